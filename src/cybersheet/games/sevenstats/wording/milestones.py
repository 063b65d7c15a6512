"""What a Seven Stats character's chronicle counts as an advance, a fall and an ending."""

from cybersheet.games.chronicle.life import Life, Traits, owned
from cybersheet.games.model.chronicle import Shift
from cybersheet.games.model.editing import put
from cybersheet.games.sevenstats.formulas.movement import movement
from cybersheet.games.sevenstats.formulas.ratings import Rating
from cybersheet.games.sevenstats.formulas.state import State, state
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet
from cybersheet.games.sevenstats.model.stats import Stat

_MISSILE = "missile skill"
_SUBSTATS = {f"{stat.label} substat": stat for stat in Stat}
_FALLS = {
    State.KNOCKED_OUT: "Knocked out",
    State.COMA: "Put in a coma",
    State.MEDICALLY_DEAD: "Left medically dead",
    State.DEAD: "Killed",
}


def _traits(sheet: SevenStatsSheet) -> Traits:
    scores = {group: sheet.substats.get(stat, {}) for group, stat in _SUBSTATS.items()}
    scores |= {_MISSILE: sheet.missile_skills, "skill": sheet.skills}
    moves = "flying" * sheet.flies, f"adapted to {sheet.adapted}" if sheet.adapted else ""
    return {
        **{("", stat.label): getattr(sheet.stats, stat) for stat in Stat},
        **{(group, name): score for group, own in scores.items() for name, score in own.items()},
        **owned("movement", ((move, "") for move in moves)),
        **owned("weapon", ((weapon.name, "") for weapon in sheet.weapons)),
        **owned("armour", ((piece.name, "") for piece in sheet.armour)),
    }


def _taken_back(sheet: SevenStatsSheet, shift: Shift) -> SevenStatsSheet:
    def as_before(scores: dict[str, int]) -> dict[str, object]:
        return {k: v for k, v in (scores | {shift.name: shift.before}).items() if v is not None}

    if not shift.group:
        return put(sheet, ("stats", shift.name.lower()), shift.before)
    if shift.group == _MISSILE:
        return sheet.but(missile_skills=as_before(sheet.missile_skills))
    if stat := _SUBSTATS.get(shift.group):
        return put(sheet, ("substats", stat), as_before(sheet.substats.get(stat, {})))
    return sheet


def _figures(sheet: SevenStatsSheet) -> dict[str, int]:
    """As they are when the day's wounds have healed."""
    well = sheet.rested().but(in_combat=True, aim=None)
    return {each.label: each.of(well).total for each in Rating} | {"Walk": movement(well).walk}


def _fall(before: SevenStatsSheet, after: SevenStatsSheet, cause: str) -> str:
    was, now = state(before), state(after)
    if was is now:
        return ""
    if before.death and not after.death:
        return "Revived"
    if before.coma and not (after.coma or after.death):
        return "Came out of the coma"
    if now is State.DEAD and not cause:
        return "Died"
    return " by ".join(filter(None, (_FALLS[now], cause))) if now in _FALLS else ""


LIFE = Life[SevenStatsSheet](
    ("stats", "substats", "missile_skills", "skills", "flies", "adapted", "weapons", "armour"),
    (
        *(stat.label for stat in Stat),
        *(*_SUBSTATS, _MISSILE, "skill", "movement", "weapon", "armour"),
        *(each.label for each in Rating),
    ),
    _traits,
    _taken_back,
    _figures,
    harm=lambda sheet: {"State": state(sheet).value},
    fall=_fall,
    ending=lambda sheet: ("The end", sheet.epitaph) if sheet.epitaph.strip() else None,
)
