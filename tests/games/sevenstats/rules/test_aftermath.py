"""Clearing the foes away, tending everyone and accepting what has healed."""

import pytest

from cybersheet.common.refusal import Refusal
from cybersheet.games.sevenstats.model.squad import Side
from cybersheet.games.sevenstats.rules import aftermath, sides, squad_acts
from tests.games.receipts import told
from tests.games.sevenstats.rules.test_turn_order import Fight

HURT = {"wounds": [{"severity": "mortal"}, {"severity": "deep", "infection_roll": 10}]}
COMA = {"coma": {"difficulty": 17, "stun_score": 11, "die": 100, "days": 20}}


def with_foes(places, *members):
    fight = Fight(*members)
    fight.squad = sides.with_side(fight.squad, places, Side.FOES)
    return fight


def test_the_foes_are_cleared_away_only_once_the_fight_is_over():
    fight = with_foes({1, 2, 3}, {}, {}, HURT, None, {})
    fight.roll(A=3)
    with pytest.raises(Refusal, match="End the fight"):
        fight.do(aftermath.clear_foes)
    fight.do(squad_acts.end_fight)
    assert told(fight.do(aftermath.clear_foes).squad) == "The foes are cleared away. B and C."
    assert [each.path for each in fight.squad.members] == ["0.json", "4.json"]


def test_tending_everyone_leaves_out_the_dead_and_the_foes_unless_asked():
    fight = with_foes(
        {2}, HURT, {}, HURT, HURT | {"death": {}}, HURT | {"death": {"difficulty": 22}}
    )
    act = fight.do(aftermath.tend_everyone)
    assert told(act.members[0]) == (
        "A is tended. The bleeding stops, the mortal wound heals in a month. "
        "The deep wound heals in a week."
    )
    assert (list(act.members), fight.members[0].sheet.wounds[1].rolls_owed) == ([0, 4], {})
    with pytest.raises(Refusal, match="Nobody in the party has a wound to tend"):
        fight.do(aftermath.tend_everyone)
    assert list(fight.do(aftermath.tend_everyone, True).members) == [2]


def test_all_that_has_run_its_course_is_accepted_and_nothing_else():
    wounds = {"wounds": [{"severity": each} for each in ("flesh", "deep", "normal")]}
    fight = Fight(wounds, {}, COMA, wounds | COMA)
    with pytest.raises(Refusal, match="No wound has had time"):
        fight.do(aftermath.accept_healing)
    fight.do(squad_acts.pass_days, 20)
    assert list(fight.do(aftermath.accept_healing).members) == [0, 2, 3]
    left = [([w.severity for w in x.sheet.wounds], x.sheet.coma) for x in fight.members.values()]
    assert left == [(["deep"], None), ([], None), ([], None), (["deep"], None)]
