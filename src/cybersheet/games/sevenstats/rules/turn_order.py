"""A squad's time: initiative, turns, minutes and days. Members go by their listed place."""

from collections.abc import Mapping
from typing import NamedTuple

from cybersheet.common.refusal import Refusal
from cybersheet.common.words import number
from cybersheet.games.rules.receipt import Outcome, Receipt
from cybersheet.games.sevenstats.formulas import derived
from cybersheet.games.sevenstats.model.contest import Total
from cybersheet.games.sevenstats.model.squad import Initiative, SevenStatsSquad
from cybersheet.games.sevenstats.rules import checks, clock, turns
from cybersheet.games.sevenstats.rules.duel import Named
from cybersheet.games.sevenstats.wording.receipts import Result

# A member whose file could not be read has no entry.
Members = Mapping[int, Named]


class SquadAct(NamedTuple):
    squad: Outcome[SevenStatsSquad]
    members: dict[int, Result]


def order(squad: SevenStatsSquad) -> list[int]:
    """The highest first; ties go to the higher rating, then stay as listed. Latecomers go last."""

    def rank(index: int) -> tuple[bool, int, int]:
        rolled = squad.members[index].initiative
        return (False, -rolled.total, -rolled.rating) if rolled else (True, 0, 0)

    return sorted(range(len(squad.members)), key=rank)


def whose_turn(squad: SevenStatsSquad) -> int | None:
    return next((index for index, each in enumerate(squad.members) if each.has_turn), None)


def roll_initiative(
    squad: SevenStatsSquad, members: Members, totals: Mapping[int, Total]
) -> SquadAct:
    """It starts the fight. Once that is under way, it only changes places in the order."""
    fighters, rolled = list(squad.members), {}
    for index, total in totals.items():
        sheet = members[index].sheet
        place = Initiative(total=total.value, rating=checks.initiative(sheet).rating.total)
        fighters[index] = fighters[index].but(initiative=place)
        rolled[index] = checks.roll_initiative(sheet, total)
    after = squad.but(members=tuple(fighters))
    if not squad.round:
        ready = {**members, **{i: members[i]._replace(sheet=r.sheet) for i, r in rolled.items()}}
        after, passed = _turn_moved(after, ready)
        rolled |= {i: _followed_by(rolled.get(i), each) for i, each in passed.items()}
    places = ", ".join(
        f"{members[index].name} ({number(initiative.total)})"
        for index in order(after)
        if index in members and (initiative := after.members[index].initiative)
    )
    headline = "The order changes" if squad.round else "The fight begins"
    receipt = Receipt("Initiative", headline, f"{places}.", round=after.round)
    return SquadAct(Outcome(squad, after, receipt), rolled)


def next_turn(squad: SevenStatsSquad, members: Members) -> SquadAct:
    if not squad.round:
        raise Refusal("Roll initiative to start the fight.")
    after, passed = _turn_moved(squad, members)
    return SquadAct(Outcome(squad, after, Receipt("Next turn", "", worth_logging=False)), passed)


def end_fight(squad: SevenStatsSquad, members: Members) -> SquadAct:
    receipt = Receipt("End the fight", "The fight ends", round=squad.round)
    if not squad.round and not any(member.sheet.in_combat for member in members.values()):
        raise Refusal("Nobody is in a fight.")
    ended = {index: turns.end_fight(member.sheet) for index, member in members.items()}
    return SquadAct(Outcome(squad, _at_peace(squad), receipt), ended)


def pass_minute(squad: SevenStatsSquad, members: Members) -> SquadAct:
    bleeding = {i: each.sheet for i, each in members.items() if clock.is_bleeding(each.sheet)}
    if not bleeding:
        raise Refusal("Nobody has a bleeding clock running.")
    receipt = Receipt("A minute passes", "", worth_logging=False)
    bled = {index: clock.pass_minute(sheet) for index, sheet in bleeding.items()}
    return SquadAct(Outcome(squad, squad, receipt), bled)


def pass_days(squad: SevenStatsSquad, members: Members, days: int) -> SquadAct:
    """No fight lasts that long."""
    receipt = Receipt(title := clock.days_pass(days), title)
    aged = {index: clock.pass_days(member.sheet, days) for index, member in members.items()}
    return SquadAct(Outcome(squad, _at_peace(squad), receipt), aged)


def _at_peace(squad: SevenStatsSquad) -> SevenStatsSquad:
    members = tuple(each.but(initiative=None, has_turn=False) for each in squad.members)
    return squad.but(members=members, round=0)


def _turn_moved(
    squad: SevenStatsSquad, members: Members
) -> tuple[SevenStatsSquad, dict[int, Result]]:
    """On to the next who can use it. The unconscious are passed over, and a lost action spent."""
    if not any(derived.is_conscious(member.sheet) for member in members.values()):
        raise Refusal("Nobody is able to take a turn.")
    places, now = order(squad), whose_turn(squad)
    passed: dict[int, Result] = {}
    place, round_number = -1 if now is None else places.index(now), max(1, squad.round)
    while True:
        laps, place = divmod(place + 1, len(places))
        round_number, index = round_number + laps, places[place]
        if index not in members or not derived.is_conscious(sheet := members[index].sheet):
            continue
        if index in passed or not turns.has_lost_action(sheet):
            fighters = tuple(each.but(has_turn=i == index) for i, each in enumerate(squad.members))
            return squad.but(members=fighters, round=round_number), passed
        passed[index] = turns.pass_turn(sheet)


def _followed_by(first: Result | None, second: Result) -> Result:
    """Two things that happen to one sheet in one act, told as the second."""
    if first is None:
        return second
    notes = (first.receipt.headline, *second.receipt.notes)
    return Outcome(first.source, second.sheet, second.receipt._replace(notes=notes))
