"""The fight's clock, and the conditions that are set by hand."""

from collections.abc import Mapping

from cybersheet.common.keywords import folded
from cybersheet.common.refusal import Refusal
from cybersheet.common.words import listed, listed_briefly, plural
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

# Where a modifier is: the index of its suit, or None for the character's own, and then its own.
Place = tuple[int | None, int]
Placed = Mapping[Place, Modifier]
USUAL_ROUNDS = 2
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
    parts = _parts_of(_modifiers(sheet), (suit, index))
    return _switched(sheet, {place: each.switched(active) for place, each in parts.items()})


def put_on_effect(
    sheet: CybercoreSheet, *, source: str, target: Target | None, value: int, rounds: int | None
) -> Result:
    """A timed modifier. One that they have already restarts, with whatever is not given anew."""
    if not (name := folded(source)):
        raise Refusal("Name it, such as Stim or Dazzled.")
    if bool(target) != bool(value):
        raise Refusal(f"Say by how much it changes {target.label}." if target else _NO_TARGET)
    namesakes = {
        place: each
        for place, each in sheet.modifiers_in_reach.items()
        if folded(each.source) == name and (each.is_timed or not each.active)
    }
    if namesakes and not target:
        # The one that is running, or else one with figures.
        first = max(namesakes, key=lambda p: (namesakes[p].active, bool(namesakes[p].target)))
        restarted = {
            place: each.but(active=True, rounds_left=rounds or each.rounds or USUAL_ROUNDS)
            for place, each in _parts_of(namesakes, first).items()
        }
        return _switched(sheet, restarted)
    own = [place for place, each in namesakes.items() if place[0] is None and each.rounds]
    place = max(own, key=lambda p: namesakes[p].target is target, default=None)
    rounds = rounds or next((each.rounds for each in namesakes.values() if each.rounds), None)
    new = Modifier.checked(
        source=source.strip(), target=target, value=value, rounds=rounds or USUAL_ROUNDS
    )
    return _switched(sheet, {place or (None, len(sheet.modifiers)): new.switched(True)})


def _modifiers(sheet: CybercoreSheet) -> Placed:
    """Their own and every suit's."""
    holders = (None, sheet.modifiers), *enumerate(suit.modifiers for suit in sheet.armour)
    return {(suit, i): each for suit, held in holders for i, each in enumerate(held)}


def _parts_of(modifiers: Placed, place: Place) -> Placed:
    """A timed effect is one modifier for each figure that it changes, all of one name and list."""
    chosen = modifiers[place]
    name, parts = folded(chosen.source), {chosen.target: place}
    for other, each in modifiers.items() if name and chosen.is_timed else ():
        if other[0] == place[0] and each.is_timed and folded(each.source) == name:
            parts.setdefault(each.target, other)
    return {each: modifiers[each] for each in parts.values()}


def _switched(sheet: CybercoreSheet, parts: Placed) -> Result:
    """Starting an effect ends any other of its name that is running, so that it never stacks."""
    effect, after = next(iter(parts.values())), sheet
    name = folded(effect.source) if effect.active else ""
    earlier = {
        place: each.switched(False)
        for place, each in _modifiers(sheet).items()
        if name and each.countdown and folded(each.source) == name and place not in parts
    }
    for (suit, index), each in {**earlier, **parts}.items():
        after = put(after, (*(() if suit is None else ("armour", suit)), "modifiers", index), each)
    figures = listed([each.effect for each in parts.values() if each.effect])
    lasting = f"for {plural(effect.countdown, 'round')}" if effect.countdown else ""
    now, switch = state(after), f"{effect.title} {'on' if effect.active else 'off'}"
    falls = now is not state(sheet) and not now.is_active
    return result(
        sheet,
        after,
        switch,
        does=f"switches {switch}",
        effects=[
            f"{figures} {lasting}".strip() if effect.active else figures and f"no more {figures}",
            f"the earlier {effect.title} ends" if earlier else "",
        ],
        warnings=[f"With {switch}, {sheet.title} {STATE_NEWS[now]}."] if falls else [],
    )
