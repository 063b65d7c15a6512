"""A fighter's row says each fact once, and in a fight only what matters to it."""

import pytest

from cybersheet.games.sevenstats.wording.row_chips import row_chips
from tests.games.sevenstats.fights import LOST, STUNNED, TIED, hit, unhurt

DUE = {"severity": "deep", "tended": True, "days_passed": 7}
FRESH = {"severity": "deep", "infection_roll": 10, "bone_roll": 9}
COMA = {"difficulty": 17, "stun_score": 11, "die": 100}


def chips(sheet, in_a_fight, is_foe=False):
    """Those that are owed end in a star."""
    found = row_chips(sheet, in_a_fight=in_a_fight, is_foe=is_foe)
    return [each.text + "*" * each.is_owed for each in found]


@pytest.mark.parametrize(
    ("keys", "in_a_fight", "afterwards"),
    [
        ({}, [], []),
        (LOST, ["Loses next action*"], ["Loses next action*"]),
        (TIED, ["Next action −1*"], ["Next action −1*"]),
        (STUNNED, ["Stunned*"], ["Stunned*"]),
        ({"wounds": [DUE]}, ["Deep wound"], ["Deep: has had time to heal*"]),
        (
            {"wounds": [FRESH]},
            ["Deep wound", "Bone may break*"],
            ["Deep: heals in a month", "2 rolls owed*"],
        ),
        (
            {"wounds": [FRESH, FRESH, FRESH]},
            ["3 × Deep wound", "3 rolls owed*"],
            ["3 × Deep: heals in a month", "6 rolls owed*"],
        ),
        (
            {"wounds": [{"severity": "mortal", "minutes_bled": 5}]},
            ["Mortal wound: bleeding out*"],
            ["Mortal: bleeding out*"],
        ),
        ({"coma": COMA}, ["Coma*"], ["Coma: wakes after 11 × d100 days*"]),
        ({"wounds": [FRESH], "death": {}}, ["Dead"], ["Dead"]),
    ],
)
def test_each_fact_has_one_chip(keys, in_a_fight, afterwards):
    assert [chips(unhurt(**keys), now) for now in (True, False)] == [in_a_fight, afterwards]


def test_two_bad_hits_come_to_five_chips_and_a_foe_owes_nothing():
    sheet = hit(hit(attack=1, stun=1, wound=4), attack=7, wound=1)
    shown = ["Loses next action", "Deep wound", "Mortal wound: bleeds out in 5 min"]
    assert chips(sheet, True, is_foe=True) == [*shown, "Maimed: part or bone?", "2 rolls"]


def test_a_wound_that_has_bled_out_offers_both_ways_on():
    sheet = unhurt(wounds=[{"severity": "mortal", "minutes_bled": 5}])
    [chip] = row_chips(sheet, in_a_fight=True, is_foe=False)
    assert [step.label for step in chip.prompts[0].steps][:2] == ["Confirm death", "Tend"]
