"""A maiming that is taken as a bone, and a change of mind about it."""

import pytest

from cybersheet.games.sevenstats.model.stats import Stat
from tests.games.sevenstats.fights import answer, hit, offered, owed, press, unhurt

MAIMED = 7, -20, 1


def as_bone(sheet, title="What the maiming took", **answers):
    return answer(sheet, title, "It is a bone", **answers)


def test_it_breaks_its_own_hits_bone_among_other_wounds():
    sheet = hit(hit(hit(wound=7, scores=(1, 20)), *MAIMED), wound=4)
    assert offered(sheet, "What the maiming took", "It is a bone").asks == ()
    after = as_bone(sheet)
    assert [wound.broken_bone for wound in after.wounds] == [False, True, False]
    assert [figure for title, figure in owed(after) if title == "Bone may break"] == ["20", "9"]


def test_it_breaks_a_bone_that_the_roll_had_spared():
    sheet = answer(hit(None, *MAIMED), "Bone may break", "Passed")
    assert as_bone(sheet).wounds[0].broken_bone


@pytest.mark.parametrize(
    ("sheet", "start"),
    [
        (hit(answer(hit(wound=7), "Mortal wound", "Tend"), *MAIMED), 1),
        (
            unhurt(
                wounds=[{"severity": "flesh"}, {"severity": "deep"}], maimings=[{"difficulty": 9}]
            ),
            None,
        ),
    ],
)
def test_it_asks_which_wound_where_it_cannot_tell(sheet, start):
    [ask] = offered(sheet, "What the maiming took", "It is a bone").asks
    assert ask.start == start
    assert [wound.broken_bone for wound in as_bone(sheet, wound=0).wounds] == [True, False]
    assert as_bone(sheet, wound=None).wounds == sheet.wounds


def test_either_choice_can_be_changed_for_the_other():
    sheet, cost = hit(None, *MAIMED), {"stat": Stat.PROWESS, "amount": -3}
    part, bone = answer(sheet, "What the maiming took", "Pick the stat", **cost), as_bone(sheet)
    assert as_bone(part, "Maimed") == bone
    assert (
        answer(answer(bone, "Mortal wound", "Edit wound"), "Maimed", "Change the stat", **cost)
        == part
    )


def test_a_bone_that_its_own_roll_broke_stays_broken():
    sheet = as_bone(answer(hit(None, *MAIMED), "Bone may break", "Failed"))
    outcome = press(sheet, "Maimed", "Change the stat", stat=Stat.PROWESS)
    assert outcome.sheet.wounds[0].broken_bone
    assert outcome.receipt.warnings == ("The bone stays broken until you edit the wound.",)
