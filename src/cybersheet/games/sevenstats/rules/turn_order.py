"""A fight's order: initiative, turns, and who leaves it. Members go by their listed place."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import NamedTuple

from cybersheet.common.refusal import Refusal
from cybersheet.common.words import number
from cybersheet.games.model.editing import put, without
from cybersheet.games.rules.receipt import Outcome, Receipt
from cybersheet.games.sevenstats.formulas.state import is_conscious
from cybersheet.games.sevenstats.model.contest import Total
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet
from cybersheet.games.sevenstats.model.squad import Initiative, SevenStatsSquad
from cybersheet.games.sevenstats.rules import checks, turns
from cybersheet.games.sevenstats.rules.duel import Named
from cybersheet.games.sevenstats.wording.receipts import Result, result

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


def able(squad: SevenStatsSquad, members: Members) -> dict[int, Named]:
    """Those who are here, and conscious."""
    return {
        index: member
        for index, member in members.items()
        if is_conscious(member.sheet) and not squad.members[index].fled
    }


def roll_initiative(
    squad: SevenStatsSquad, members: Members, totals: Mapping[int, Total]
) -> SquadAct:
    """It starts the fight. Once that is under way, it only changes places in the order."""
    after, rolled = _with_turns_counted(squad), {}
    for index, total in totals.items():
        sheet = members[index].sheet
        place = Initiative(total=total.value, rating=checks.initiative(sheet).rating.total)
        after = put(after, ("members", index, "initiative"), place)
        rolled[index] = checks.roll_initiative(sheet, total)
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
    after, passed = _turn_moved(_with_turns_counted(squad), members)
    return SquadAct(Outcome(squad, after, Receipt("Next turn", "", worth_logging=False)), passed)


def flee(squad: SevenStatsSquad, members: Members, index: int) -> SquadAct:
    """They keep their initiative, and the turn that they have had, for if they come back."""
    after, passed = _stepped_out(squad, members, index)
    sheet, name = members[index]
    if sheet.aim is not None:
        passed[index] = _turn_change(sheet, sheet.without_aim())
    receipt = Receipt("Flee", f"{name} flees", round=squad.round)
    return SquadAct(Outcome(squad, after, receipt), passed)


def come_back(squad: SevenStatsSquad, members: Members, index: int) -> SquadAct:
    after = put(_with_turns_counted(squad), ("members", index, "fled"), False)
    receipt = Receipt("Return", f"{members[index].name} returns to the fight", round=squad.round)
    return SquadAct(Outcome(squad, after, receipt), {})


def leave(squad: SevenStatsSquad, members: Members, index: int, name: str) -> SquadAct:
    """For good: they are no longer listed."""
    others = {place: member for place, member in members.items() if place != index}
    after, passed = _stepped_out(squad, others, index)
    after = after.but(members=without(after.members, index))
    receipt = Receipt(f"Remove {name}", "", worth_logging=False)
    return SquadAct(Outcome(squad, after, receipt), passed)


def at_peace(squad: SevenStatsSquad) -> SevenStatsSquad:
    members = tuple(
        each.but(initiative=None, has_turn=False, had_turn=False, fled=False)
        for each in squad.members
    )
    return squad.but(members=members, round=0)


def _stepped_out(
    squad: SevenStatsSquad, members: Members, index: int
) -> tuple[SevenStatsSquad, dict[int, Result]]:
    """If it was their turn, it is now the next one's."""
    counted = _with_turns_counted(squad)
    after = put(counted, ("members", index), counted.members[index].but(fled=True, has_turn=False))
    if squad.members[index].has_turn and able(after, members):
        return _turn_moved(after, members)
    return after, {}


def _with_turns_counted(squad: SevenStatsSquad) -> SevenStatsSquad:
    """A file may say only whose turn it is. Those ahead of them have then had theirs."""
    now = whose_turn(squad)
    if now is None or squad.members[now].had_turn:
        return squad
    places = order(squad)
    return _with_turn(squad, now, places[: places.index(now) + 1])


def _with_turn(squad: SevenStatsSquad, now: int, had: Collection[int]) -> SevenStatsSquad:
    fighters = (x.but(has_turn=i == now, had_turn=i in had) for i, x in enumerate(squad.members))
    return squad.but(members=tuple(fighters))


def _turn_moved(
    squad: SevenStatsSquad, members: Members
) -> tuple[SevenStatsSquad, dict[int, Result]]:
    """On to the first in the order who has not had a turn this round, and can use it."""
    ready = able(squad, members)
    if not (places := [index for index in order(squad) if index in ready]):
        raise Refusal("Nobody is able to take a turn.")
    sheets = {index: member.sheet for index, member in members.items()}
    for index, sheet in sheets.items():
        if index == whose_turn(squad) or index not in ready:
            sheets[index] = turns.with_turn_ended(sheet)
    had = {index for index, each in enumerate(squad.members) if each.had_turn and squad.round}
    round_number, passed = max(1, squad.round), dict[int, Result]()
    while True:
        if had.issuperset(places):
            round_number, had = round_number + 1, set()
        had.add(now := next(index for index in places if index not in had))
        if not turns.has_lost_action(sheets[now]):
            break
        passed[now] = turns.pass_turn(members[now].sheet)
        sheets[now] = passed[now].sheet
    sheets[now] = turns.with_turn_begun(sheets[now])
    for index, sheet in sheets.items():
        if index not in passed and sheet != members[index].sheet:
            passed[index] = _turn_change(members[index].sheet, sheet)
    return _with_turn(squad, now, had).but(round=round_number), passed


def _turn_change(before: SevenStatsSheet, after: SevenStatsSheet) -> Result:
    """It is told only if an aim lapses."""
    return result(before, after, "Next turn", does="takes no shot", routine=True)


def _followed_by(first: Result | None, second: Result) -> Result:
    """Two things that happen to one sheet in one act, told as the second if it is worth it."""
    if first is None:
        return second
    if not second.receipt.worth_logging:
        return replace(first, sheet=second.sheet)
    notes = (first.receipt.headline, *second.receipt.notes)
    return Outcome(first.source, second.sheet, second.receipt._replace(notes=notes))
