"""The odds of one attack, against playing every die through the real rules."""

from collections import Counter

import pytest

from cybersheet.games.cybercore.formulas.defence_tables import Blast, Defence
from cybersheet.games.cybercore.model.sheet import Attack
from cybersheet.games.cybercore.odds.one_attack import faces_text, odds
from cybersheet.games.cybercore.rules.attack import defend
from tests.characters import griffin, suit, vex

ATTACK = Attack(tl=55, hits=4, type="slash", modifier=-2)
SHEETS = {
    "worn rig": lambda: vex(),
    "suit about to break": lambda: griffin(
        hits_marked=8, armour=[suit(quality=2, slash=3)], table={"armour_af_from": "current"}
    ),
    "no dodges": lambda: griffin(hits_marked=9, armour=[suit("heavy", slash=2)]),
    "unarmoured, mid-fight": lambda: griffin(
        hits_marked=6, armour=[], bother=1, fight={"round": 2, "deflect_bonus_next": True}
    ),
}


@pytest.mark.parametrize("name", SHEETS)
@pytest.mark.parametrize("defence", Defence)
def test_the_odds_count_the_faces_of_the_die(name, defence):
    sheet = SHEETS[name]()
    rolls = [defend(sheet, defence, ATTACK, die) for die in range(1, 101)]
    found = odds(sheet, defence, ATTACK)
    assert Counter({key: round(p * 100) for key, p in found.results.items()}) == Counter(
        roll.row.key for roll in rolls
    )
    assert found.expected_hits == sum(roll.blow.through for roll in rolls) / 100
    assert found.unharmed == sum(not roll.blow.through for roll in rolls) / 100
    assert found.down == sum(roll.outcome.sheet.wounds > sheet.wounds for roll in rolls) / 100


def test_a_full_track_cannot_go_down():
    sheet = griffin(hits_marked=15, wounds=1)
    assert odds(sheet, Defence.ARMOUR, ATTACK).down == 0


def test_a_run_of_faces_reads_as_its_ends():
    runs = range(1, 6), range(6, 8), range(8, 9), range(96, 101)
    assert list(map(faces_text, runs)) == ["1–5", "6–7", "8", "96+"]


def test_the_odds_of_a_blast_follow_where_you_stand():
    grenade = Attack(tl=60, hits=8, type="acid")
    # Direct Hit on 1–15, Caught to 45, Partial to 75, and Clear above.
    unharmed = [
        odds(griffin(), Defence.EVADE, grenade, Blast(2, away, 2)).unharmed for away in (0, 1, 2)
    ]
    assert unharmed == [0, 0.25, 0.55]
    assert odds(griffin(), Defence.EVADE, grenade).unharmed == 0


def test_a_row_out_of_reach_has_no_chance_and_the_last_box_can_still_be_marked():
    found = odds(griffin(hits_marked=14), Defence.ARMOUR, Attack(tl=500, hits=1, type="acid"))
    assert [(row.key, faces) for row, faces in found.faces] == [
        ("punishing", range(1, 96)),
        ("critical_deflect", range(96, 101)),
    ]
    assert (found.results["deflect"], found.down) == (0, 0.95)
