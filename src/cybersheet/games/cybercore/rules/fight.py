"""The fight's clock, and the conditions that are set by hand."""

from cybersheet.common.refusal import Refusal
from cybersheet.games.cybercore.formulas import derived
from cybersheet.games.cybercore.formulas.defences import DEFLECT_BONUS
from cybersheet.games.cybercore.formulas.state import (
    State,
    coma_clock_runs,
    coma_has_run_out,
    is_wounded,
    state,
)
from cybersheet.games.cybercore.model.sheet import CybercoreSheet, Fight
from cybersheet.games.cybercore.wording.receipts import Result, result
from cybersheet.games.model.editing import put


def next_round(sheet: CybercoreSheet, number: int | None = None) -> Result:
    """A squad gives the `number`, so that all of its members agree on it."""
    number = sheet.fight.round + 1 if number is None else number
    after = sheet.but(
        fight=Fight.checked(round=number, deflect_bonus=sheet.fight.deflect_bonus_next)
    )
    if coma_clock_runs(sheet) and not coma_has_run_out(sheet):
        after = put(after, ("coma", "rounds_ended"), sheet.coma.rounds_ended + 1)
    return result(
        sheet,
        after,
        "Next round",
        does="is still in a coma" if state(sheet) is State.COMA else "starts the round",
        effects=[f"+{DEFLECT_BONUS} AF this round" if after.fight.deflect_bonus else ""],
        warnings=["The coma clock has run out."] if coma_has_run_out(after) else [],
        routine=True,
    )


def end_fight(sheet: CybercoreSheet) -> Result:
    """Only those who can act get up."""
    after = sheet.but(fight=Fight(), bother=0, prone=sheet.prone and not state(sheet).is_active)
    effects = ["no longer Prone" if sheet.prone and not after.prone else ""]
    return result(sheet, after, "End fight", does="ends the fight", effects=effects, routine=True)


def set_prone(sheet: CybercoreSheet, prone: bool) -> Result:
    title, does = ("Fall Prone", "goes to ground") if prone else ("Stand up", "stands up")
    return result(sheet, sheet.but(prone=prone), title, does=does)


def with_wounded(sheet: CybercoreSheet, wounded: bool) -> CybercoreSheet:
    """Set to what the track would give anyway, it follows the track again."""
    follows = sheet.but(wounded=None)
    return follows if is_wounded(follows) == wounded else sheet.but(wounded=wounded)


def set_wounded(sheet: CybercoreSheet, wounded: bool) -> Result:
    after = with_wounded(sheet, wounded)
    does = "is Wounded" if wounded else "is no longer Wounded"
    return result(sheet, after, "Set Wounded by hand", does=does)


def set_by_hand(
    sheet: CybercoreSheet,
    *,
    bother: int,
    extra_bane: int,
    round_number: int,
    bonus: bool,
    bonus_next: bool,
    aed_used: bool,
    condition: str,
) -> Result:
    added = (condition.strip(),) if condition.strip() else ()
    after = sheet.but(
        bother=bother,
        extra_bane=extra_bane,
        fight=sheet.fight.but(
            round=round_number, deflect_bonus=bonus, deflect_bonus_next=bonus_next
        ),
        aed_used=aed_used,
        conditions=(*sheet.conditions, *added),
    )
    if after == sheet:
        raise Refusal("Nothing has been changed yet.")
    effects = list(added)
    if round_number != sheet.fight.round:
        effects.append(f"round {round_number}" if round_number else "no fight")
    if extra_bane != sheet.extra_bane:
        effects.append(f"Bane({derived.bane(after).total})")
    if bonus != sheet.fight.deflect_bonus:
        effects.append(f"{'' if bonus else 'no '}+{DEFLECT_BONUS} AF this round")
    if sheet.fight.deflect_bonus_next and not bonus_next:  # gaining it is told for every rule
        effects.append(f"no +{DEFLECT_BONUS} AF next round")
    if aed_used != sheet.aed_used:
        effects.append(f"Advanced AED {'used' if aed_used else 'ready again'}")
    return result(sheet, after, "Set by hand", effects=effects)


def switch_modifier(sheet: CybercoreSheet, suit: int | None, index: int, active: bool) -> Result:
    """One of the character's own, or of the suit at that index. It never costs a Wound."""
    holder = () if suit is None else ("armour", suit)
    modifier = (sheet if suit is None else sheet.armour[suit]).modifiers[index]
    after = put(sheet, (*holder, "modifiers", index, "active"), active)
    now, switch = state(after), f"{modifier.title} {'on' if active else 'off'}"
    falls = now is not state(sheet) and not now.is_active
    return result(
        sheet,
        after,
        switch,
        does=f"switches {switch}",
        effects=[f"{'' if active else 'no more '}{modifier.effect}"],
        warnings=[f"With {switch}, {sheet.title} {now.news}."] if falls else [],
    )
