"""The fight's clock, and the conditions that are set by hand."""

from cybersheet.common.keywords import folded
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
from cybersheet.games.cybercore.model.gear import Modifier, Target
from cybersheet.games.cybercore.model.sheet import CybercoreSheet, Fight
from cybersheet.games.cybercore.wording.receipts import Result, result
from cybersheet.games.cybercore.wording.state_words import STATE_NEWS
from cybersheet.games.model.editing import put

_NO_TARGET = "Choose what it changes, or leave the amount at 0."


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
        "Next round",
        does="is still in a coma" if state(sheet) is State.COMA else "starts the round",
        effects=[
            f"+{DEFLECT_BONUS} AF this round" if after.fight.deflect_bonus else "",
            *times_effects(sheet, after),
        ],
        warnings=[
            *["The coma clock has run out."] * coma_has_run_out(after),
            *(f"{each.title} has ended." for each in _ended(sheet, after)),
        ],
        routine=True,
    )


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
        *(f"{each.title} ends" for each in _ended(before, after)),
        f"{listed_briefly(refilled)} refilled" if refilled else "",
    ]


def _ended(before: CybercoreSheet, after: CybercoreSheet) -> list[Modifier]:
    pairs = zip(before.modifiers_in_reach.values(), after.modifiers_in_reach.values(), strict=True)
    return [new for old, new in pairs if old.active and not new.active]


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


def switch_modifier(sheet: CybercoreSheet, suit: int | None, index: int, active: bool) -> Result:
    """One of the character's own, or of the suit at that index. It never costs a Wound."""
    holder = () if suit is None else ("armour", suit)
    modifier = (sheet if suit is None else sheet.armour[suit]).modifiers[index]
    after = put(sheet, (*holder, "modifiers", index), modifier.switched(active))
    return _switched(sheet, after, modifier, active)


def put_on_effect(
    sheet: CybercoreSheet, *, source: str, target: Target | None, value: int, rounds: int
) -> Result:
    """A timed modifier. It takes the place of a timed one of that name, and so never stacks."""
    if not source.strip():
        raise Refusal("Name it, such as Stim or Dazzled.")
    if bool(target) != bool(value):
        raise Refusal(f"Say by how much it changes {target.label}." if target else _NO_TARGET)
    new = Modifier.checked(
        source=source.strip(), target=target, value=value, rounds=rounds, rounds_left=rounds
    )
    names = [each.is_timed and folded(each.source) for each in sheet.modifiers]
    index = names.index(folded(source)) if folded(source) in names else len(names)
    return _switched(sheet, put(sheet, ("modifiers", index), new), new, True)


def _switched(
    sheet: CybercoreSheet, after: CybercoreSheet, modifier: Modifier, active: bool
) -> Result:
    lasting = f"{modifier.effect} {modifier.switched(False).duration}".strip()
    now, switch = state(after), f"{modifier.title} {'on' if active else 'off'}"
    falls = now is not state(sheet) and not now.is_active
    return result(
        sheet,
        after,
        switch,
        does=f"switches {switch}",
        effects=[lasting if active else modifier.effect and f"no more {modifier.effect}"],
        warnings=[f"With {switch}, {sheet.title} {STATE_NEWS[now]}."] if falls else [],
    )
