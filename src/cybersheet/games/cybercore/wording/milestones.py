"""What a Cybercore character's chronicle counts as an advance, a fall and an ending."""

from cybersheet.common.text import shortened
from cybersheet.common.words import ordinal
from cybersheet.games.chronicle.life import Life, Traits, owned
from cybersheet.games.cybercore.formulas import defence_factors, health
from cybersheet.games.cybercore.formulas.arc import arc
from cybersheet.games.cybercore.formulas.state import State, state
from cybersheet.games.cybercore.model.abilities import AbilityKind
from cybersheet.games.cybercore.model.modifiers import Thing, in_words
from cybersheet.games.cybercore.model.sheet import STATS, CybercoreSheet, Role
from cybersheet.games.model.chronicle import Shift
from cybersheet.games.model.editing import FieldPath, put
from cybersheet.games.rules.sheet_cache import remembered

_GROUPS = {
    AbilityKind.SKILLS: "skill",
    AbilityKind.WEAPONS: "weapon",
    AbilityKind.FEATS: "Feat",
    AbilityKind.TRICKS: "Trick",
    AbilityKind.TALENTS: "Talent",
}
_IN_FORMULAS: dict[tuple[str, str], FieldPath] = {
    ("", "Rank"): ("rank",),
    ("", "Core"): ("core",),
    **{("", stat.capitalize()): ("stats", stat) for stat in STATS},
}
_FIGURES = {
    "AF": defence_factors.af,
    "DF": defence_factors.df,
    "EF": defence_factors.ef,
    "ARC": arc,
    "HITS": health.hits,
    "Max Wounds": health.max_wounds,
}


@remembered
def _traits(sheet: CybercoreSheet) -> Traits:
    traits: Traits = {
        ("", "Rank"): sheet.rank,
        ("", "Core"): sheet.core.label,
        ("", "Origin"): shortened(sheet.origin, 100),
        ("", "Move"): sheet.move,
        **{("", stat.capitalize()): value for stat, value in sheet.stats},
        **owned("role", ((role.label, "") for role in Role if getattr(sheet.roles, role))),
        **owned("suit", ((suit.name, _what_it_does(suit)) for suit in sheet.armour)),
        # Plain equipment comes and goes too often to be part of who they are.
        **owned("gear", ((e.name, _what_it_does(e)) for e in sheet.equipment if e.modifiers)),
        **owned("Tag", ((tag.name, "") for tag in sheet.tags)),
    }
    for kind, group in _GROUPS.items():
        figures = (
            (a.name, f"{a.bonus_words} {_what_it_does(a)}".strip()) for a in sheet.abilities(kind)
        )
        traits |= owned(group, figures)
    return traits


def _what_it_does(thing: Thing) -> str:
    return f"({shortened(in_words(thing.modifiers), 200)})" if thing.modifiers else ""


def _taken_back(sheet: CybercoreSheet, shift: Shift) -> CybercoreSheet:
    return put(sheet, path, shift.before) if (path := _IN_FORMULAS.get(shift.key)) else sheet


def _fall(before: CybercoreSheet, after: CybercoreSheet, cause: str) -> str:
    was, now = state(before), state(after)
    if was is now:
        return ""
    if was is State.DEAD:
        return f"Revived by {cause}" if cause else "Revived"
    if was is State.COMA and now is not State.DEAD:
        return "Came out of the coma"
    if now.is_active:
        return ""
    news, joint = {
        State.DOWN: ("Went DOWN", " to "),
        State.COMA: ("Fell into a coma", ", struck by "),
        State.DEAD: ("Died", ", struck by "),
    }[now]
    wound = f"; {ordinal(after.wounds)} Wound" if after.wounds > before.wounds else ""
    return joint.join(filter(None, (news, cause))) + wound * (now is not State.DEAD)


def _ending(sheet: CybercoreSheet) -> tuple[str, str] | None:
    if sheet.ending is None and not sheet.epitaph.strip():
        return None
    return f"{sheet.ending.label} ending" if sheet.ending else "The end", sheet.epitaph


LIFE = Life[CybercoreSheet](
    (
        "rank",
        "core",
        "origin",
        "move",
        "stats",
        "roles",
        "armour",
        "equipment",
        "tags",
        *AbilityKind,
    ),
    (
        *("Rank", "Core", "Origin", *map(str.capitalize, STATS), "Move"),
        *("role", *_GROUPS.values(), "Tag", "suit", "gear"),
        *_FIGURES,
    ),
    _traits,
    _taken_back,
    figures=lambda sheet: {name: formula(sheet).total for name, formula in _FIGURES.items()},
    harm=lambda sheet: {
        "State": state(sheet).value,
        "Wounds": sheet.wounds,
        "HITS marked": sheet.hits_marked,
    },
    fall=_fall,
    identity=lambda sheet: sheet.identity,
    ending=_ending,
)
