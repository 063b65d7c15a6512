"""A fight's order: initiative, turns, and who leaves it. Members go by their listed place."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from cybersheet.common.refusal import Refusal
from cybersheet.common.words import listed, number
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


class Turn(NamedTuple):
    round: int
    place: int  # in the squad's list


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


def upcoming(squad: SevenStatsSquad, members: Members) -> Iterator[Turn]:
    """The turns after this one, as far as the round after next, less those lost to a stun."""
    losing = {index for index, member in members.items() if turns.has_lost_action(member.sheet)}
    for turn in _queue(with_turns_counted(squad), members):
        if turn.round > squad.round + 2:
            return
        if turn.place not in losing:
            yield turn
        losing.discard(turn.place)


def may_hold(squad: SevenStatsSquad, members: Members) -> bool:
    """Whether the one who is acting can wait: once a round, and only for someone still to come."""
    now, ahead = whose_turn(squad), next(upcoming(squad, members), None)
    if now is None or ahead is None or now not in able(squad, members):
        return False
    return ahead.round == squad.round and not squad.members[now].held


def roll_initiative(
    squad: SevenStatsSquad,
    members: Members,
    totals: Mapping[int, Total],
    surprised: Collection[int] = (),
) -> SquadAct:
    """It starts the fight. Once that is under way, it only changes places in the order."""
    after, rolled = with_turns_counted(squad), {}
    for index in surprised:
        after = put(after, ("members", index, "surprised"), True)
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
    caught = listed([members[index].name for index in order(after) if index in surprised])
    summary = f"{places}." + (f" Surprised: {caught}." if surprised else "")
    receipt = Receipt("Initiative", headline, summary, round=after.round)
    return SquadAct(Outcome(squad, after, receipt), rolled)


def next_turn(squad: SevenStatsSquad, members: Members) -> SquadAct:
    if not squad.round:
        raise Refusal("Roll initiative to start the fight.")
    after, passed = _turn_moved(with_turns_counted(squad), members)
    return SquadAct(Outcome(squad, after, Receipt("Next turn", "", worth_logging=False)), passed)


def hold_turn(squad: SevenStatsSquad, members: Members) -> SquadAct:
    """The one who is acting waits. Their turn has not ended, so their aim holds."""
    if (now := whose_turn(squad)) is None or now not in able(squad, members):
        raise Refusal("It is nobody’s turn, so there is none to hold.")
    name = members[now].name
    if squad.members[now].held:
        raise Refusal(f"{name} has held this turn once already.")
    if not may_hold(squad, members):
        raise Refusal(f"Nobody acts after {name} in this round, so the turn cannot be held.")
    counted = with_turns_counted(squad)
    waiting = counted.members[now].but(held=True, has_turn=False, had_turn=False)
    after, passed = _turn_moved(put(counted, ("members", now), waiting), members, last=now)
    receipt = Receipt("Hold the turn", f"{name} holds the turn", round=squad.round)
    return SquadAct(Outcome(squad, after, receipt), passed)


def take_held_turn(squad: SevenStatsSquad, members: Members, index: int) -> SquadAct:
    """The turn that is under way ends, and the held one comes next."""
    name = members[index].name
    if not squad.members[index].is_holding or index not in able(squad, members):
        raise Refusal(f"{name} is not holding a turn.")
    after, passed = _turn_moved(with_turns_counted(squad), members, first=index)
    receipt = Receipt("Take a held turn", f"{name} takes the held turn", round=squad.round)
    return SquadAct(Outcome(squad, after, receipt), passed)


def set_surprised(
    squad: SevenStatsSquad, members: Members, index: int, surprised: bool
) -> SquadAct:
    """For one who was missed, or wrongly marked, when initiative was rolled."""
    if squad.round != 1:
        raise Refusal("Surprise counts only in a fight’s first round.")
    counted, passed = with_turns_counted(squad), dict[int, Result]()
    fighter = counted.members[index].but(surprised=surprised)
    if surprised and fighter.has_turn:
        unspent = put(counted, ("members", index), fighter.but(has_turn=False, had_turn=False))
        after, passed = _turn_moved(unspent, members)
    else:
        after = put(counted, ("members", index), fighter)
    headline = f"{members[index].name} is {'surprised' if surprised else 'not surprised'}"
    return SquadAct(Outcome(squad, after, Receipt("Surprise", headline, round=1)), passed)


def flee(squad: SevenStatsSquad, members: Members, index: int) -> SquadAct:
    """They keep their initiative, and the turn that they have had, for if they come back."""
    after, passed = _stepped_out(squad, members, index)
    sheet, name = members[index]
    if sheet.aim is not None:
        passed[index] = _turn_change(sheet, sheet.without_aim())
    receipt = Receipt("Flee", f"{name} flees", round=squad.round)
    return SquadAct(Outcome(squad, after, receipt), passed)


def come_back(squad: SevenStatsSquad, members: Members, index: int) -> SquadAct:
    after = put(with_turns_counted(squad), ("members", index, "fled"), False)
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
    members = tuple(each.but(initiative=None, fled=False) for each in _in_round(squad, 0).members)
    return squad.but(members=members, round=0)


def _stepped_out(
    squad: SevenStatsSquad, members: Members, index: int
) -> tuple[SevenStatsSquad, dict[int, Result]]:
    """If it was their turn, it is now the next one's."""
    counted = with_turns_counted(squad)
    after = put(counted, ("members", index), counted.members[index].but(fled=True, has_turn=False))
    if squad.members[index].has_turn and able(after, members):
        return _turn_moved(after, members)
    return after, {}


def with_turns_counted(squad: SevenStatsSquad) -> SevenStatsSquad:
    """A file may say only whose turn it is. Those ahead of them have then had theirs."""
    now = whose_turn(squad)
    if now is None or squad.members[now].had_turn:
        return squad
    places = order(squad)
    had = places[: places.index(now) + 1]
    return squad.but(members=tuple(x.but(had_turn=i in had) for i, x in enumerate(squad.members)))


def _queue(squad: SevenStatsSquad, members: Members, last: int | None = None) -> Iterator[Turn]:
    """The rest of this round, where held turns come at the end, and then every later round."""
    ready, fighters = able(squad, members), squad.members
    if not (places := [index for index in order(squad) if index in ready]):
        return
    now = max(1, squad.round)
    left = (
        index
        for index in places
        if not (squad.round and fighters[index].had_turn)
        and not (now == 1 and fighters[index].surprised)
    )
    for index in sorted(left, key=lambda index: (fighters[index].held, index == last)):
        yield Turn(now, index)
    for later in count(now + 1):
        yield from (Turn(later, index) for index in places)


def _in_round(squad: SevenStatsSquad, number: int) -> SevenStatsSquad:
    """As that round begins. Only the first has surprise."""
    fighters = (
        x.but(has_turn=False, had_turn=False, held=False, surprised=x.surprised and number == 1)
        for x in squad.members
    )
    return squad.but(members=tuple(fighters), round=number)


def _turn_moved(
    squad: SevenStatsSquad, members: Members, *, first: int | None = None, last: int | None = None
) -> tuple[SevenStatsSquad, dict[int, Result]]:
    """On to the next who can use a turn. `first` goes ahead of the queue, and `last` behind it."""
    if not (ready := able(squad, members)):
        raise Refusal("Nobody is able to take a turn.")
    sheets = {index: member.sheet for index, member in members.items()}
    for index, sheet in sheets.items():
        if index == whose_turn(squad) or index not in ready:
            sheets[index] = turns.with_turn_ended(sheet)
    after, passed = squad, dict[int, Result]()
    while True:
        round_number, now = next(_queue(after, members, last))
        now, first = now if first is None else first, None
        if round_number != after.round:
            after = _in_round(after, round_number)
        after = put(after, ("members", now, "had_turn"), True)
        if not turns.has_lost_action(sheets[now]):
            break
        passed[now] = turns.pass_turn(members[now].sheet)
        sheets[now] = passed[now].sheet
    sheets[now] = turns.with_turn_begun(sheets[now])
    for index, sheet in sheets.items():
        if index not in passed and sheet != members[index].sheet:
            passed[index] = _turn_change(members[index].sheet, sheet)
    fighters = (each.but(has_turn=index == now) for index, each in enumerate(after.members))
    return after.but(members=tuple(fighters)), passed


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
