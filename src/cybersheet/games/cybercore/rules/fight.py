"""The fight's clock, and the conditions that are set by hand."""

from cybersheet.common.refusal import Refusal
from cybersheet.common.words import listed_briefly
from cybersheet.games.cybercore.formulas import health
from cybersheet.games.cybercore.formulas.defence_tables import DEFLECT_BONUS
from cybersheet.games.cybercore.formulas.state import (
    State,
    coma_clock_runs,
    coma_has_run_out,
    is_wounded,
    state,
)
from cybersheet.games.cybercore.model.abilities import AbilityKind, Moment
from cybersheet.games.cybercore.model.sheet import CybercoreSheet, Fight
from cybersheet.games.cybercore.rules.effects import ended
from cybersheet.games.cybercore.wording.receipts import Result, result
from cybersheet.games.model.editing import put


def next_round(sheet: CybercoreSheet, number: int | None = None) -> Result:
    """A squad gives the `number`, so that all of its members agree on it."""
    number = sheet.fight.round + 1 if number is None else number
    after = sheet.but(
        fight=Fight.checked(round=number, deflect_bonus=sheet.fight.deflect_bonus_next)
    )
    after = after.recharged(Moment.ROUND)
    if number > 1:  # the step that starts a fight ends no round
        after = after.with_time_passed(1)
    if coma_clock_runs(sheet) and not coma_has_run_out(sheet):
        after = put(after, ("coma", "rounds_ended"), sheet.coma.rounds_ended + 1)
    return result(
        sheet,
        after,
        "Next round" if number > 1 else "Start a fight",
        does="is still in a coma" if state(sheet) is State.COMA else "starts the round",
        effects=[
            f"+{DEFLECT_BONUS} AF this round" if after.fight.deflect_bonus else "",
            *times_effects(sheet, after),
        ],
        warnings=[
            *["The coma clock has run out."] * coma_has_run_out(after),
            *(f"{name} has ended." for name in ended(sheet, after)),
        ],
        routine=True,
    )


def set_round(sheet: CybercoreSheet, number: int) -> Result:
    """To agree with their squad. No time passes."""
    return result(sheet, put(sheet, ("fight", "round"), number), "Set the round", routine=True)


def end_fight(sheet: CybercoreSheet) -> Result:
    """Only those who can act get up."""
    after = sheet.but(fight=Fight(), bother=0, prone=sheet.prone and not state(sheet).is_active)
    after = after.recharged(Moment.FIGHT).with_time_passed()
    effects = ["no longer Prone" * (sheet.prone and not after.prone), *times_effects(sheet, after)]
    return result(sheet, after, "End fight", does="ends the fight", effects=effects, routine=True)


def times_effects(before: CybercoreSheet, after: CybercoreSheet) -> list[str]:
    """What has ended, and what has come back."""
    refilled = [
        new.title
        for kind in AbilityKind
        for old, new in zip(before.abilities(kind), after.abilities(kind), strict=True)
        if new.recharge and new.uses != old.uses
    ]
    return [
        *(f"{name} ends" for name in ended(before, after)),
        f"{listed_briefly(refilled)} refilled" if refilled else "",
    ]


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
        effects.append(f"Bane({health.bane(after).total})")
    if bonus != sheet.fight.deflect_bonus:
        effects.append(f"{'' if bonus else 'no '}+{DEFLECT_BONUS} AF this round")
    if sheet.fight.deflect_bonus_next and not bonus_next:  # gaining it is told for every rule
        effects.append(f"no +{DEFLECT_BONUS} AF next round")
    if aed_used != sheet.aed_used:
        effects.append(f"Advanced AED {'used' if aed_used else 'ready again'}")
    return result(sheet, after, "Set by hand", effects=effects)
