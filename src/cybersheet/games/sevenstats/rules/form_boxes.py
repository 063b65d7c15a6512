"""The boxes of a Seven Stats page."""

from collections.abc import Iterator
from functools import partial

from cybersheet.common.words import plural
from cybersheet.games.forms.tracks import FormRules, FormTrack, Marks, Reconciled
from cybersheet.games.model.editing import without
from cybersheet.games.sevenstats.formulas import injury, ratings
from cybersheet.games.sevenstats.model.attack_table import Guard
from cybersheet.games.sevenstats.model.harm import Death, Stunned, Wound
from cybersheet.games.sevenstats.model.sheet import AVERAGE_SCORE, SevenStatsSheet, Substats
from cybersheet.games.sevenstats.model.stun_table import STUN_ROWS, Stun
from cybersheet.games.sevenstats.model.wound_table import WOUND_ROWS, Severity
from cybersheet.games.sevenstats.wording.receipts import result

SheetTrack = FormTrack[SevenStatsSheet]

_WOUND_BOXES = 3
_STUN_KEYS = {level: f"{level}stun" for level in Stun if level is not Stun.NONE}


def tracks(sheet: SevenStatsSheet) -> dict[str, SheetTrack]:
    every = (*wounds(sheet).values(), *stuns(sheet).values(), *fates(sheet))
    return {track.key: track for track in every}


def wounds(sheet: SevenStatsSheet) -> dict[Severity, SheetTrack]:
    return {severity: _wound_track(sheet, severity) for severity in Severity}


def _wound_track(sheet: SevenStatsSheet, severity: Severity) -> SheetTrack:
    name, had = WOUND_ROWS[severity].name, [w for w in sheet.wounds if w.severity is severity]

    def news(count: int) -> str:
        if count > len(had):
            return plural(count - len(had), f"new {name.lower()}")
        return ", ".join(f"{wound.title} healed" for wound in had[count:])

    size = max(_WOUND_BOXES, len(had) + 1)
    return FormTrack(
        f"{severity}wound", name, size, len(had), partial(_with_wounds, severity), news
    )


def _with_wounds(severity: Severity, sheet: SevenStatsSheet, count: int) -> SevenStatsSheet:
    """The newest are the first to go, as their boxes are the last."""
    kept = sheet.wounds
    places = [index for index, wound in enumerate(kept) if wound.severity is severity]
    for index in reversed(places[count:]):
        kept = without(kept, index)
    return sheet.but(wounds=(*kept, *[Wound(severity=severity)] * (count - len(places))))


def stuns(sheet: SevenStatsSheet) -> dict[Stun, SheetTrack]:
    return {
        level: FormTrack(key, STUN_ROWS[level].name, 1, int(sheet.stun.level is level))
        for level, key in _STUN_KEYS.items()
    }


def fates(sheet: SevenStatsSheet) -> tuple[SheetTrack, SheetTrack]:
    return (
        FormTrack("coma", "Coma", 1, int(bool(sheet.coma)), _with_coma),
        FormTrack("dead", "Dead", 1, int(bool(sheet.death)), _with_death),
    )


def _with_coma(sheet: SevenStatsSheet, crossed: int) -> SevenStatsSheet:
    return sheet.but(coma=injury.new_coma(0, AVERAGE_SCORE) if crossed else None)


def _with_death(sheet: SevenStatsSheet, crossed: int) -> SevenStatsSheet:
    return sheet.but(death=Death() if crossed else None)


def on_roster(sheet: SevenStatsSheet) -> SevenStatsSheet:
    skill = sheet.weapon.skill_name if sheet.weapon else ""
    used = {*Guard, ratings.REACTION, "damage", "toughness", skill}

    def in_use(scores: Substats) -> Substats:
        return {name: score for name, score in scores.items() if name in used}

    return sheet.but(
        substats={stat: in_use(own) for stat, own in sheet.substats.items()},
        missile_skills=in_use(sheet.missile_skills),
        skills=in_use(sheet.skills),
        weapons=[weapon for weapon in sheet.weapons if weapon.in_hand],
        armour=[piece for piece in sheet.armour if piece.worn],
    )


def reconcile(
    before: SevenStatsSheet, after: SevenStatsSheet, marks: Marks
) -> Reconciled[SevenStatsSheet]:
    """A sheet has one stun, so the heaviest that is crossed counts."""
    boxes = {level: marks[key] for level, key in _STUN_KEYS.items() if key in marks}
    crossed = [level for level, mark in boxes.items() if mark.now]
    level, effects, doubts = (Stun.NONE, *crossed)[-1], [], []
    if any(mark.changed for mark in boxes.values()):
        name = STUN_ROWS[level].name.lower()
        if level is not after.stun.level:
            after = after.but(stun=Stunned(level=level))
            effects.append(name)
        if len(crossed) > 1:
            doubts.append(f"{len(crossed)} stuns are crossed. The heaviest counts: the {name}.")
    return Reconciled(after, effects, [*doubts, *_not_on_a_form(before, after)])


def _not_on_a_form(before: SevenStatsSheet, after: SevenStatsSheet) -> Iterator[str]:
    for severity, track in wounds(after).items():
        row = WOUND_ROWS[severity]
        follows = row.breaks_bone or (row.infection, row.bone, row.part) != (None, None, None)
        if follows and track.value > wounds(before)[severity].value:
            yield f"No rolls are added for the {row.name.lower()}; the table makes those."
    stun = STUN_ROWS[after.stun.level]
    if stun.lasting and after.stun.level is not before.stun.level:
        yield f"A {stun.name.lower()} also means {stun.lasting}, which the form does not add."
    if after.coma and not before.coma:
        yield f"A box cannot say how deep a coma is. It is taken as the lightest: {after.coma}."
    if after.death and not before.death:
        yield "A box cannot say whether revival is possible. The death is taken as final."


FORM = FormRules(tracks, on_roster, reconcile, result)
