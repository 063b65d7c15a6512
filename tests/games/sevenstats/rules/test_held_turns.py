"""Holding a turn, surprise, and who is marked as acting, next and done."""

import pytest

from cybersheet.common.refusal import Refusal
from cybersheet.games.sevenstats.model.contest import Total
from cybersheet.games.sevenstats.rules import squad_acts, turn_order
from cybersheet.games.sevenstats.wording.turn_marks import marks
from tests.games.sevenstats.fights import LOST, OUT
from tests.games.sevenstats.rules.test_turn_order import Fight


def begun(*members, surprised=""):
    """A, B and so on, who act in that order."""
    fight = Fight(*(members or [{}] * 4))
    totals = {index: Total(20 - index) for index in fight.members}
    fight.began = fight.do(turn_order.roll_initiative, totals, [*map("ABCDE".index, surprised)])
    return fight


def marked(fight):
    return " ".join(marks(fight.squad, fight.members).values())


def test_the_marks_follow_the_round():
    assert marked(Fight({}, {})) == ""
    fight = begun({}, {}, OUT, {}, {})
    fight.turns(1)
    assert marked(fight) == "acted acting out next waiting"
    fight.turns(2)
    assert marked(fight) == "next acted out acted acting"


def test_one_who_will_lose_their_turn_is_not_next():
    fight = begun({}, LOST, {})
    assert (marked(fight), fight.turns(1)) == ("acting waiting next", ["C1"])


def test_a_held_turn_is_taken_after_anyone_later_and_the_order_stays():
    (fight := begun()).do(turn_order.hold_turn)
    assert (fight.turn, marked(fight)) == ("B1", "holding acting next waiting")
    fight.turns(1)
    fight.do(turn_order.take_held_turn, 0)
    assert (fight.turn, marked(fight)) == ("A1", "acting acted acted next")
    assert fight.turns(3) == ["D1", "A2", "B2"]


def test_the_rounds_end_offers_a_held_turn_a_last_time():
    (fight := begun({}, {}, {})).do(turn_order.hold_turn)
    fight.do(turn_order.hold_turn)
    assert [fight.turn, *fight.turns(1)] == ["C1", "A1"]
    with pytest.raises(Refusal, match="A has held this turn once already"):
        fight.do(turn_order.hold_turn)
    assert fight.turns(2) == ["B1", "A2"]
    assert turn_order.may_hold(fight.squad, fight.members)


def test_the_last_in_a_round_has_nobody_to_wait_for():
    (fight := begun({}, {})).turns(1)
    with pytest.raises(Refusal, match="Nobody acts after B"):
        fight.do(turn_order.hold_turn)
    with pytest.raises(Refusal, match="A is not holding"):
        fight.do(turn_order.take_held_turn, 0)


def test_an_aim_lasts_to_the_end_of_the_held_turn():
    (fight := begun({"aim": 2}, {})).do(turn_order.hold_turn)
    assert (fight.turns(1), fight.members[0].sheet.aim) == (["A1"], 2)
    assert (fight.turns(1), fight.members[0].sheet.aim) == (["A2"], None)


def test_a_stun_that_comes_while_holding_costs_the_held_turn():
    (fight := begun({}, {}, {})).do(turn_order.hold_turn)
    fight.change(0, **LOST)
    fight.do(turn_order.take_held_turn, 0)
    assert [fight.turn, *fight.turns(1)] == ["C1", "A2"]


def test_the_surprised_have_no_turn_in_the_first_round():
    fight = begun(surprised="AC")
    assert fight.began.squad.receipt.summary.endswith("D (17). Surprised: A and C.")
    assert marked(fight) == "surprised acting surprised next"
    assert fight.turns(5) == ["D1", "A2", "B2", "C2", "D2"]
    assert not any(each.surprised for each in fight.squad.members)


def test_if_all_are_surprised_the_first_round_passes():
    assert begun({}, {}, surprised="AB").turn == "A2"


def test_surprise_can_be_corrected_in_the_first_round_only():
    (fight := begun({}, {}, {})).do(turn_order.set_surprised, 0, True)
    assert fight.turn == "B1"
    fight.do(turn_order.set_surprised, 0, False)
    assert fight.turns(3) == ["A1", "C1", "A2"]
    with pytest.raises(Refusal, match="first round"):
        fight.do(turn_order.set_surprised, 1, True)


def test_neither_outlasts_the_fight():
    (fight := begun(surprised="D")).do(turn_order.hold_turn)
    fight.do(squad_acts.end_fight)
    assert not any(each.held or each.surprised for each in fight.squad.members)
