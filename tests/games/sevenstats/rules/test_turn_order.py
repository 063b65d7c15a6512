"""A squad's order of turns, and what it does for all of its members at once."""

from datetime import datetime
from itertools import permutations

import pytest

from cybersheet.common.refusal import Refusal
from cybersheet.games.catalogue import new_squad
from cybersheet.games.model.sheet import Game
from cybersheet.games.model.squad import Member
from cybersheet.games.rules.steps import AskText
from cybersheet.games.sevenstats.model.contest import Total
from cybersheet.games.sevenstats.rules import squad_acts, turn_order
from cybersheet.games.sevenstats.rules.duel import Named
from cybersheet.games.sevenstats.wording import squad_offers
from cybersheet.storage.sheets.sheet_format import decode, encode
from tests.characters import mara
from tests.games.receipts import told
from tests.games.sevenstats.fights import LOST, OUT, STUNNED, TIED, holding, struck, taken, unhurt


class Fight:
    """A squad of members named A, B and so on. A member given as None has no file."""

    def __init__(self, *members):
        paths = tuple(Member(path=f"{index}.json") for index in range(len(members)))
        self.squad = new_squad(Game.SEVENSTATS).but(members=paths)
        self.members = {
            index: Named(unhurt(name=name, in_combat=False, **keys), name)
            for index, (name, keys) in enumerate(zip("ABCDE", members, strict=False))
            if keys is not None
        }

    def do(self, rule, *arguments):
        act = rule(self.squad, self.members, *arguments)
        assert act.squad.source is self.squad
        assert act.squad.receipt.title, "Undo would have no name for it"
        self.squad = act.squad.sheet
        for index, outcome in act.members.items():
            assert outcome.source is self.members[index].sheet
            self.members[index] = self.members[index]._replace(sheet=outcome.sheet)
        return act

    def roll(self, **totals):
        rolled = {"ABCDE".index(name): Total(total) for name, total in totals.items()}
        return self.do(turn_order.roll_initiative, rolled)

    def change(self, index, **keys):
        member = self.members[index]
        self.members[index] = member._replace(sheet=member.sheet.but(**keys))

    @property
    def order(self):
        return "".join("ABCDE"[index] for index in turn_order.order(self.squad))

    @property
    def turn(self):
        return f"{'ABCDE'[turn_order.whose_turn(self.squad)]}{self.squad.round}"

    def turns(self, count):
        return [self.do(turn_order.next_turn) and self.turn for _ in range(count)]


class TestASquad:
    def test_the_highest_acts_first_then_the_higher_rating_then_as_listed(self):
        quick = {"substats": {"awareness": {"reaction": 10}}}
        fight = Fight({}, {}, {}, quick, {})
        act = fight.roll(B=-2, C=-2, D=-2, E=15)
        assert (fight.order, fight.turn) == ("EDBCA", "E1")
        assert (told(act.squad), act.squad.receipt.round) == (
            "The fight begins. E (15), D (−2), B (−2), C (−2).",
            1,
        )
        assert [each.sheet.in_combat for each in fight.members.values()] == [False, *[True] * 4]
        assert decode(encode(fight.squad)) == fight.squad

    def test_turns_go_round_and_count_the_rounds(self):
        fight = Fight({}, {}, {})
        fight.roll(A=1, B=3, C=2)
        assert fight.turns(6) == ["C1", "A1", "B2", "C2", "A2", "B3"]
        assert not fight.do(turn_order.next_turn).squad.receipt.worth_logging

    def test_the_unconscious_and_the_missing_are_passed_over_but_not_the_stunned(self):
        fight = Fight(OUT, STUNNED, None, {})
        fight.roll(A=9, B=8, D=7)
        assert [fight.turn, *fight.turns(2)] == ["B1", "D1", "B2"]

    def test_a_lost_action_is_spent_as_its_turn_comes(self):
        fight = Fight({}, LOST, TIED)
        fight.roll(A=9, B=8, C=7)
        assert fight.members[1].sheet.stun.level == "normal"
        assert fight.turns(3) == ["C1", "A2", "B2"]
        assert [each.sheet.stun.level for each in fight.members.values()] == ["none", "none", "tie"]

    def test_all_may_lose_the_first_round(self):
        fight = Fight(LOST, LOST)
        act = fight.roll(A=9)
        assert (fight.turn, fight.members[0].sheet) == ("A2", unhurt(name="A"))
        assert act.members[0].receipt.notes == ("A rolls 9 for initiative",)
        assert fight.members[1].sheet.stun.level == "none"

    def test_a_latecomer_takes_a_place_and_not_the_turn(self):
        fight = Fight({}, {}, {})
        fight.roll(A=9, B=8)
        fight.turns(1)
        assert fight.roll(C=20).squad.receipt.headline == "The order changes"
        assert (fight.order, fight.turn, fight.turns(1)) == ("CAB", "B1", ["C1"])

    def test_a_wound_does_not_reorder_a_tie(self):
        fight = Fight({}, {})
        fight.roll(A=9, B=9)
        fight.change(0, wounds=mara().wounds)
        assert fight.turns(2) == ["B1", "A2"]

    def test_the_end_clears_the_order_for_all(self):
        fight = Fight({}, {})
        before = fight.squad
        fight.roll(B=9)
        fight.turns(2)
        assert fight.do(squad_acts.end_fight).squad.receipt.round == 2
        assert (fight.squad, fight.members[1].sheet.in_combat) == (before, False)

    def test_a_fight_that_had_no_initiative_can_end_too(self):
        fight = Fight({}, {})
        with pytest.raises(Refusal):
            fight.do(squad_acts.end_fight)
        fight.change(1, in_combat=True)
        fight.do(squad_acts.end_fight)
        assert not fight.members[1].sheet.in_combat

    def test_a_minute_passes_for_those_who_bleed(self):
        fight = Fight({}, {"wounds": [{"severity": "mortal"}]})
        act = fight.do(squad_acts.pass_minute)
        assert (list(act.members), fight.members[1].sheet.wounds[0].minutes_left) == ([1], 4)
        assert (act.squad.sheet, act.squad.receipt.worth_logging) == (act.squad.source, False)
        with pytest.raises(Refusal):
            Fight({}).do(squad_acts.pass_minute)

    def test_days_pass_for_all_and_end_the_fight(self):
        fight = Fight({}, {"wounds": [{"severity": "deep"}]})
        before = fight.squad
        fight.roll(A=9)
        assert fight.squad.own_round == 1
        assert fight.do(squad_acts.pass_days, 7).squad.receipt.headline == "7 days pass"
        assert (fight.squad, fight.members[1].sheet.wounds[0].days_left) == (before, 23)

    def test_table_rules_are_asked_once_and_open_as_they_are(self):
        table = {"dice": "3d6", "wound_penalties": "sum", "difficulties": "fixed"}
        for source, other in permutations((mara(table=table), mara())):
            outcome = taken(other, squad_offers.choose(source.table))
            assert (outcome.sheet, outcome.receipt.worth_logging) == (source, False)

    def test_the_dice_are_asked_first_and_the_other_table_rules_are_choices(self):
        dice, *others = squad_offers.choose(mara().table).asks
        assert (type(dice), dice.key) == (AskText, "dice")
        assert [len(ask.options) for ask in others] == [2, 2]

    def test_an_extra_has_the_originals_gear_and_none_of_their_past(self):
        fresh = holding("missile", wounds=[], in_combat=False)
        veteran = struck(fresh.but(aim=2), 10, 1, 1).logged(datetime(2026, 1, 1))
        assert veteran.as_extra() == fresh

    def test_there_is_no_turn_before_initiative_or_with_nobody_awake(self):
        fight = Fight({})
        with pytest.raises(Refusal, match="initiative"):
            fight.turns(1)
        fight.roll(A=1)
        fight.change(0, **OUT)
        with pytest.raises(Refusal, match="Nobody"):
            fight.turns(1)
