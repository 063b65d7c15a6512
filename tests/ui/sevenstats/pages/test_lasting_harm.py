"""Harm that outlasts a fight, and the time that passes on one sheet."""

import pytest

from tests.games.sevenstats.fights import owed
from tests.ui.hands import enter, toast

BOW = {"weapons": [{"name": "Bow", "kind": "missile", "in_hand": True}], "aim": 2}


@pytest.mark.parametrize(("days", "left"), [(2, 21), (80, 10), (95, 0)])
def test_late_tending_spares_no_roll_and_sets_no_bone(play, days, left):
    player = play("mara", wounds=[{"severity": "deep", "infection_roll": 10, "broken_bone": True}])
    player.press("Ctrl+8")
    enter(player, days)
    player.click("Tend")
    assert "too late to prevent infection or set the bone" in player.text
    assert (player.sheet.wounds[0].days_left, owed(player.sheet)[0]) == (
        left,
        ("Resist infection", "10"),
    )
    player.click("Healed")
    assert [loss.cause for loss in player.sheet.losses] == ["Badly set bone"]


def test_days_tell_of_wounds_that_are_alike_once(play):
    player = play("mara", wounds=[{"severity": "normal", "infection_roll": 4}] * 2)
    player.press("Ctrl+8")
    enter(player, 2)
    assert player.sheet.log.root[0].summary == "The normal wound (×2) heals in 5 days."
    assert toast(player) == "The normal wound (×2) still owes its infection roll."


def test_the_day_of_a_tending_can_be_corrected(play):
    wound = {"severity": "deep", "infection_roll": 10, "days_passed": 3}
    player = play("mara", wounds=[wound | {"tended": True, "tended_after": 3}])
    player.click("Edit wound…")
    player.fill({"Days before tending": 0})
    player.press("Return")
    assert (player.sheet.wounds[0].days_left, owed(player.sheet)) == (4, [])


def test_a_part_lost_to_a_maiming_lowers_a_stat_until_it_is_treated(play):
    player = play("mara", wounds=[])
    player.press("Ctrl+1")
    enter(player, 30, 10, 0, 20, 30, 10, 12)
    player.click("Passed")
    assert player.sheet.log.root[-1].title == "Mara loses no further body part"
    assert not player.sees("It is a bone")
    player.click("Pick the stat…")
    player.choose("Stat", "Athleticism")
    player.click("Apply to sheet")
    assert "Athleticism Now 8" in player.text
    player.click("Treat…")
    enter(player, 40, 30)
    assert "Now 8" not in player.text


def test_a_maiming_that_is_a_bone_costs_no_stat(play):
    player = play(
        "mara", maimings=[{"difficulty": 18}], wounds=[{"severity": "critical", "part_roll": 9}]
    )
    player.click("It is a bone")
    assert owed(player.sheet) == [("A body part may be lost", "9")]


@pytest.mark.parametrize(
    ("act", "row", "shown"),
    [
        (
            "Add a coma",
            "Lasts score × d1000",
            "Difficulty 19 + dice to treat; wakes after 10 × d1000 days",
        ),
        ("Add a maiming", "A major part", "A major body part; difficulty 22 + dice to treat"),
        ("Mark as dead", "Difficulty to revive: score + 15", "Difficulty 25 + dice to revive"),
        ("Mark as dead", "Final", "No recovery"),
    ],
)
def test_grave_harm_is_set_by_hand_on_the_books_rows(play, act, row, shown):
    player = play("mara")
    player.menu("Other harm", act)
    player.choose("How bad", row)
    player.click("Apply to sheet")
    assert shown in player.text


def test_the_key_for_the_next_turn_costs_no_blood_and_runs_an_aim_out(play):
    player = play("mara", wounds=[{"severity": "mortal"}], **BOW)
    player.press("Ctrl+R")
    assert (player.sheet.aim, player.sheet.wounds[0].minutes_left) == (2, 5)
    player.press("Ctrl+R", "Ctrl+9")
    assert (player.sheet.aim, player.sheet.wounds[0].minutes_left) == (None, 4)


def test_an_aim_lapses_with_a_turn_spent_on_something_else(play):
    player = play("mara", **BOW)
    player.press("Ctrl+5", "Return")
    enter(player, 12)
    assert (player.sheet.aim, player.sheet.log.root[0].summary) == (None, "The aim lapses.")


def test_a_substat_sets_the_speed_of_its_own_way_of_moving(play):
    own = {"speed": 12, "swimming": 16, "flight": 4}
    player = play("mara", substats={"athleticism": own}, flies=True)
    assert "Walk 40 ft Swim 20 ft · Climb 13 ft · Fly 20 ft" in player.text
    assert any("To swim, Swimming 16 counts" in each.toolTip() for each in player.widgets())


def test_a_maiming_that_is_a_bone_breaks_it_and_triples_the_healing(play):
    player = play("mara", wounds=[])
    player.press("Ctrl+1")
    enter(player, 17, 10, 0, 20, 11, 10, 12)
    player.click("It is a bone", "Tend")
    assert (owed(player.sheet), player.sheet.wounds[0].days_left) == ([], 90)
    assert "A major bone; difficulty 18 + dice to treat" in player.text


def test_a_special_stun_does_not_outlast_60_days(play):
    player = play("mara", wounds=[], stun={"level": "special", "score": 20})
    player.click("Days pass…")
    enter(player, 60)
    assert (player.sees("UP"), owed(player.sheet)) == (True, [])


@pytest.mark.parametrize(
    ("own", "rating"),
    [
        ({"disease resistance": 15}, "Disease resistance 15"),
        ({"disease": 7, "iron constitution": 12, "toughness": 20}, "Iron constitution 12"),
    ],
)
def test_infection_starts_on_the_best_substat_for_it_and_takes_any_other(play, own, rating):
    wounds, substats = [{"severity": "deep", "infection_roll": 10}], {"strength": own}
    player = play("mara", wounds=wounds, substats=substats, in_combat=False)
    player.click("Type the roll…")
    assert f"{rating} + dice against 10 + dice" in player.text
    player.choose("Resisted with", "STR 10")
    player.press("Ctrl+D")
    enter(player, 4, 5)
    assert player.sheet.log.root[-1].lines[0].startswith("14 (dice 4 + STR 10) against 15")
