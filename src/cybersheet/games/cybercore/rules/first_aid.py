"""One character helping another. Anyone may try; those without the skill only get a warning."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from cybersheet.common.refusal import Refusal
from cybersheet.common.tone import Tone
from cybersheet.games.cybercore.formulas.state import State, state
from cybersheet.games.cybercore.model.sheet import CybercoreSheet, Role
from cybersheet.games.cybercore.rules import armour, recovery
from cybersheet.games.cybercore.wording.receipts import Result, result
from cybersheet.games.cybercore.wording.state_words import STATE_NEWS
from cybersheet.games.rules.receipt import gm_decides
from cybersheet.games.rules.row_index import RowIndex, indexed
from cybersheet.games.rules.steps import Ask, TableStep
from cybersheet.games.rules.table import Played, Table, Who

_WITHOUT = {
    Role.MEDIC: "is not a Medic",
    Role.TRAUMA_SURGEON: "is not a Trauma Surgeon",
    Role.ADVANCED_AED: "has no Advanced AED",
    Role.ENGINEER: "is not an Engineer",
}


class Named(NamedTuple):
    """A character, and what the table calls them."""

    sheet: CybercoreSheet
    name: str


class Helped(NamedTuple):
    patient: Result
    giver: Result


class Help(NamedTuple):
    label: str
    rule: Callable[..., Helped]  # `rule(patient, giver, *given, **answers)`
    given: tuple[object, ...] = ()
    role: Role | None = None  # what the book wants of the giver
    asks: tuple[Ask, ...] = ()
    is_rescue: bool = False  # it gets one who has fallen out of that state

    def is_in_order(self, giver: CybercoreSheet) -> bool:
        return not any(_doubts(Named(giver, ""), self.role))

    def step(self, giver: Who, note: str = "") -> TableStep[CybercoreSheet]:
        """For the patient to take. The rows that it names are the giver's."""
        given = (RowIndex(x.field, x, giver) if isinstance(x, RowIndex) else x for x in self.given)
        return TableStep(self.label, _between, (giver, self.rule, *given), self.asks, note)


def _between(
    table: Table,
    patient: Who,
    giver: Who,
    rule: Callable[..., Helped],
    /,
    *given: object,
    **answers: object,
) -> Played:
    pair = (Named(table.sheet(who), table.names[who]) for who in (patient, giver))
    return dict(zip((patient, giver), rule(*pair, *given, **answers), strict=True))


def helps(patient: Named, giver: Named) -> Iterator[Help]:
    """All that would do the patient some good, the most urgent first."""
    now, by = state(patient.sheet), giver.name
    if now is State.DEAD:
        yield Help(f"Advanced AED ({by})", advanced_aed, role=Role.ADVANCED_AED, is_rescue=True)
    if now is State.DOWN:
        yield Help(f"Stabilise ({by})", stabilise, role=Role.MEDIC, is_rescue=True)
    for index, item in indexed(giver.sheet, "consumables"):
        mends = recovery.would_help(patient.sheet, item)
        if item.count and (mends or (item.modifiers and now is not State.DEAD)):
            label = f"{item.title} from {by}: {item.effects}"
            rescues = mends and (now is State.COMA or bool(item.heals))
            yield Help(label, give_item, (index,), is_rescue=rescues)
        if item.count and item.repairs and (asks := _repair_asks(patient.sheet, by_kit=True)):
            yield Help(f"{item.title} from {by}", repair, (index,), asks=asks)
    if recovery.is_treatable(patient.sheet):
        label = f"Treat a Wound ({by})"
        yield Help(label, treat_wound, role=Role.TRAUMA_SURGEON, is_rescue=now is State.COMA)
    if asks := _repair_asks(patient.sheet, by_kit=False):
        yield Help(f"Repair ({by})", repair, (None,), Role.ENGINEER, asks)


def stabilise(patient: Named, giver: Named) -> Helped:
    helped = recovery.stabilise(patient.sheet, giver.name)
    return _given(helped, giver, giver.sheet, f"stabilises {patient.name}", Role.MEDIC)


def treat_wound(patient: Named, giver: Named) -> Helped:
    helped = recovery.treat_wound(patient.sheet, giver.name)
    return _given(helped, giver, giver.sheet, f"treats {patient.name}", Role.TRAUMA_SURGEON)


def advanced_aed(patient: Named, giver: Named) -> Helped:
    helped, spent = recovery.advanced_aed(patient.sheet, giver.name), giver.sheet.but(aed_used=True)
    return _given(helped, giver, spent, f"revives {patient.name}", Role.ADVANCED_AED)


def give_item(patient: Named, giver: Named, index: int) -> Helped:
    item, paid = giver.sheet.consumables[index], recovery.with_one_used(giver.sheet, index)
    helped = recovery.receive_item(patient.sheet, item, giver.name)
    does, left = f"gives {patient.name} 1 {item.title}", f"{item.count - 1} left"
    return _given(helped, giver, paid, does, None, left)


def repair(patient: Named, giver: Named, kit: int | None, **amounts: int) -> Helped:
    """By an Engineer, or with the kit at that index in the giver's pack."""
    if (suit := patient.sheet.worn_index) is None:
        raise Refusal(f"{patient.name} is wearing no armour.")
    item = None if kit is None else giver.sheet.consumables[kit]
    helped = armour.repair_as_answered(patient.sheet, suit, None, giver.name, item, **amounts)
    does = f"repairs the {patient.sheet.armour[suit].title} of {patient.name}"
    if kit is None:
        return _given(helped, giver, giver.sheet, does, Role.ENGINEER)
    paid, used = recovery.with_one_used(giver.sheet, kit), giver.sheet.consumables[kit].title
    return _given(helped, giver, paid, does, None, f"1 {used} used")


def _given(
    helped: Result, giver: Named, paid: CybercoreSheet, does: str, role: Role | None, cost: str = ""
) -> Helped:
    title, warnings = helped.receipt.title, list(_doubts(giver, role))
    gave = result(giver.sheet, paid, title, Tone.GOOD, does=does, effects=[cost], warnings=warnings)
    return Helped(helped, gave)


def _doubts(giver: Named, role: Role | None) -> Iterator[str]:
    if role and not giver.sheet.has_role(role):
        yield gm_decides(f"{giver.name} {_WITHOUT[role]}")
    if role and not (now := state(giver.sheet)).is_active:  # anyone can reach into a fallen pack
        yield gm_decides(f"{giver.name} {STATE_NEWS[now]}")
    if role is Role.ADVANCED_AED and giver.sheet.aed_used:
        yield recovery.AED_SPENT


def _repair_asks(sheet: CybercoreSheet, *, by_kit: bool) -> tuple[Ask, ...]:
    try:
        return (
            ()
            if sheet.worn_index is None
            else armour.repair_asks(sheet, sheet.worn_index, by_kit=by_kit)
        )
    except Refusal:
        return ()
