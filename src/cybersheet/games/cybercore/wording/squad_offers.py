"""What a squad's board offers beyond each member's own sheet."""

from collections.abc import Sequence
from dataclasses import replace

from cybersheet.common.refusal import Refusal
from cybersheet.common.words import plural
from cybersheet.games.cybercore.model.gear import BOOK_TYPES
from cybersheet.games.cybercore.model.sheet import LOWEST_TL, MOST_ATTACKS, CybercoreSheet, Role
from cybersheet.games.cybercore.model.squad import CybercoreSquad, Threat
from cybersheet.games.cybercore.model.table_rules import Downtime
from cybersheet.games.cybercore.model.words import dr_label
from cybersheet.games.cybercore.rules import fight
from cybersheet.games.cybercore.rules.armour import DR_KEY
from cybersheet.games.cybercore.rules.attack import read_damage_type
from cybersheet.games.cybercore.rules.downtime import downtime_step
from cybersheet.games.cybercore.wording.receipts import Result, result
from cybersheet.games.model.base import MOST_COUNT
from cybersheet.games.model.editing import put
from cybersheet.games.model.squad import squad_round
from cybersheet.games.rules.receipt import Outcome, Receipt
from cybersheet.games.rules.steps import AskChoice, AskNumber, AskText, Step

_NEEDED = {
    Downtime.STIM_BREAK: (Role.ENGINEER,),
    Downtime.LOCKDOWN: (Role.ENGINEER, Role.TRAUMA_SURGEON),
    Downtime.NEW_MISSION: (),
}


def next_round(members: Sequence[CybercoreSheet]) -> Step[CybercoreSheet]:
    return Step("Next round", fight.next_round, (squad_round(members) + 1,))


def end_fight(_members: Sequence[CybercoreSheet]) -> Step[CybercoreSheet]:
    return Step("End fight", fight.end_fight)


def downtime(kind: Downtime, members: Sequence[CybercoreSheet]) -> Step[CybercoreSheet]:
    step = downtime_step(kind, members)
    missing = [role.label for role in _NEEDED[kind] if not any(m.has_role(role) for m in members)]
    warning = f" The squad has no {' and no '.join(missing)} of its own." if missing else ""
    return replace(step, note=step.note + warning)


def enter_threat(squad: CybercoreSquad, index: int | None = None) -> Step[CybercoreSquad]:
    """A new one, or the one at that index."""
    old = (
        Threat(tl=LOWEST_TL, hits=1, type=BOOK_TYPES[0]) if index is None else squad.threats[index]
    )
    types = dict.fromkeys(
        name.capitalize() for name in (*BOOK_TYPES, *(t.type for t in squad.threats))
    )
    radii = sorted({*range(10), old.radius or 0})
    blasts = (("Not a blast", None), *((plural(radius, "square"), radius) for radius in radii))
    asks = (
        AskText("name", "Threat name", old.name),
        AskNumber("tl", "Threat Level", 1, max(MOST_COUNT, old.tl), old.tl),
        AskNumber("hits", "Hits", 0, MOST_COUNT, old.hits),
        AskText("damage_type", "Damage type", old.type.capitalize(), tuple(types)),
        AskNumber("attacks", "Attacks a round, at one target", 1, MOST_ATTACKS, old.attacks),
        AskChoice("radius", "Blast radius", blasts, old.radius),
    )
    if index is None:
        return Step("New threat", _with_threat, (index,), asks, called_out=4)
    return Step("Edit threat", _with_threat, (index,), asks)


def _with_threat(
    squad: CybercoreSquad, index: int | None, *, damage_type: str, **figures: object
) -> Outcome[CybercoreSquad]:
    threat = Threat.checked(type=read_damage_type(damage_type), **figures)
    if index is None:
        after, title = squad.but(threats=(*squad.threats, threat)), f"Add {threat.title}"
    else:
        after, title = put(squad, ("threats", index), threat), f"Edit {threat.title}"
    return Outcome(squad, after, Receipt(title, threat.title, threat.figures, worth_logging=False))


def set_wear(sheet: CybercoreSheet) -> Step[CybercoreSheet]:
    """The board has no room for a field for each DR."""
    if (suit := sheet.suit) is None:
        raise Refusal(f"{sheet.title} is wearing no armour.")
    asks = (
        *(
            AskNumber(DR_KEY + name, dr_label(name), 0, dr.max, dr.current, running=True)
            for name, dr in suit.dr.items()
        ),
        AskNumber("quality", "Quality", 0, suit.quality.max, suit.quality.current, running=True),
    )
    return Step(suit.title, _with_wear, asks=asks, note="What is left of each.")


def _with_wear(sheet: CybercoreSheet, *, quality: int, **dr: int) -> Result:
    suit = ("armour", sheet.worn_index or 0)
    after = put(sheet, (*suit, "quality", "current"), quality)
    for key, current in dr.items():
        after = put(after, (*suit, "dr", key.removeprefix(DR_KEY), "current"), current)
    if after == sheet:
        raise Refusal("Nothing has been changed yet.")
    return result(sheet, after, "Set by hand")
