"""However people join, leave, fall and change initiative, each who can act has one turn a round."""

import random
from collections import Counter
from itertools import count

import pytest

from cybersheet.games.catalogue import new_squad
from cybersheet.games.model.editing import without
from cybersheet.games.model.sheet import Game
from cybersheet.games.model.squad import Member
from cybersheet.games.sevenstats.model.contest import Total
from cybersheet.games.sevenstats.rules import turn_order
from cybersheet.games.sevenstats.rules.duel import Named
from tests.games.sevenstats.fights import unhurt

EVENTS = *["next"] * 4, "join", "leave", "flee", "stun", "roll", "roll", "hold", "take"


class Table:
    """It counts turns by watching the board, and never reads what the squad has counted."""

    def __init__(self, seed):
        self.random, self.names, self.fresh = random.Random(seed), count(), unhurt()
        self.squad, self.people, self.turns = new_squad(Game.SEVENSTATS), (), Counter()
        for _ in range(4):
            self.join()
        self.do(turn_order.roll_initiative, {i: self.total() for i in range(3)}, moves_on=True)

    def total(self):
        return Total(self.random.randint(1, 6))

    def able(self):
        pairs = zip(self.people, self.squad.members, strict=True)
        return [x.name for x, m in pairs if not m.fled and x.sheet.stun.level != "exceptional"]

    def acting(self):
        return next((each.path for each in self.squad.members if each.has_turn), None)

    def do(self, rule, *arguments, moves_on=False, gone=None):
        was, was_round, people = self.acting(), self.squad.round, list(self.people)
        waiting = {name for name in self.able() if name != gone and not self.turns[name]}
        act = rule(self.squad, dict(enumerate(people)), *arguments)
        lost = []
        for index, outcome in act.members.items():
            lost += [people[index].name] * ("loses this turn" in outcome.receipt.headline)
            people[index] = people[index]._replace(sheet=outcome.sheet)
        self.squad, self.people = act.squad.sheet, tuple(people)
        if not (moves_on or (was and was == gone)):
            assert (self.acting(), self.squad.round) == (was, was_round)
            return
        if was_round and self.squad.round != was_round:
            assert waiting <= set(lost), "the round ended before everyone had their turn"
            self.turns, lost = Counter(), [name for name in lost if name not in waiting]
            if self.squad.round > was_round + 1:  # a whole round of lost actions
                lost = []
        self.turns.update(filter(None, (*lost, self.acting())))
        assert max(self.turns.values(), default=1) == 1, "someone had a second turn"

    def join(self):
        name = str(next(self.names))
        self.squad = self.squad.but(members=(*self.squad.members, Member(path=name)))
        self.people = (*self.people, Named(self.fresh, name))

    def anything(self):
        index = self.random.randrange(len(self.people))
        sheet, name = self.people[index]
        members = dict(enumerate(self.people))
        match self.random.choice(EVENTS):
            case "next" if self.able():
                foretold = next(turn_order.upcoming(self.squad, members))
                self.do(turn_order.next_turn, moves_on=True)
                assert (self.squad.round, turn_order.whose_turn(self.squad)) == foretold
            case "hold" if turn_order.may_hold(self.squad, members):
                self.turns[self.acting()] = 0
                self.do(turn_order.hold_turn, moves_on=True)
            case "take" if self.squad.members[index].is_holding and name in self.able():
                self.do(turn_order.take_held_turn, index, moves_on=True)
            case "join" if len(self.people) < 7:
                self.join()
            case "leave" if len(self.people) > 2:
                self.do(turn_order.leave, index, name, gone=name)
                self.people = without(self.people, index)
            case "flee" if self.squad.members[index].fled:
                self.do(turn_order.come_back, index)
            case "flee":
                self.do(turn_order.flee, index, gone=name)
            case "stun":
                stun = {"level": self.random.choice(("none", "none", "normal", "exceptional"))}
                changed = Named(sheet.but(stun=stun), name)
                self.people = (*self.people[:index], changed, *self.people[index + 1 :])
            case "roll":
                self.do(turn_order.roll_initiative, {index: self.total()})


@pytest.mark.parametrize("seed", range(25))
def test_everyone_who_can_act_has_exactly_one_turn_a_round(seed):
    table = Table(seed)
    for _ in range(150):
        table.anything()
    assert table.squad.round > 3
