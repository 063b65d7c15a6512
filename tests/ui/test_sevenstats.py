"""Playing Seven Stats through the real widgets."""

import re

import pytest

from tests.characters import mara, written


@pytest.fixture
def play(start, tmp_path):
    return lambda **keys: start(written(tmp_path, "mara", **keys))


def enter(player, *numbers):
    for number in numbers:
        player.type(number)
        player.press("Return")


def test_mara_from_a_graze_to_a_triple_and_back_by_undo(play):
    player = play()
    player.press("Ctrl+1")
    assert not player.sees("Stun: their total")
    enter(player, 14, 14, 13, 10, 13)
    player.type(10)
    assert "Graze" in player.text
    assert "Flesh wound (margin 0)" in player.text
    player.press("Return")
    assert (player.sheet.stun.level, player.sheet.wounds[-1].severity) == ("tie", "flesh")

    player.press("Ctrl+3")
    player.click("Margins only: the GM hides totals")
    enter(player, 8, 1, 4)
    assert "Critical wound This result needs the attacker’s stun score" in player.text
    enter(player, 11)
    player.type(14)
    assert "Medically dead: revive at 29" in player.text
    player.press("Return")
    assert player.sees("MEDICALLY DEAD")
    assert "Part may be lost Critical wound: STR 10 against 17" in player.text

    player.click("Revive…")
    enter(player, 40, 39)
    player.click("Coma length…")
    enter(player, 30)
    assert "Treat at 17; wakes after 330 days" in player.text
    player.click("A minute passes")
    assert "bleeds out in 2 min" in player.text

    player.press(*["Ctrl+Z"] * 5)
    assert (player.sheet, player.sees("UP")) == (mara(), True)


def test_a_miss_says_what_it_allows_and_asks_no_more(play):
    player = play()
    player.press("Ctrl+1")
    player.fill({"Attack: their total": 10, "Attack: your total": 15})
    assert "Mara may counter attack" in player.text
    assert not player.sees("Stun: their total")


def test_an_aimed_unskilled_shot_harms_only_the_target(play):
    player = play(weapons=[{"name": "Bow", "kind": "missile", "wound": 2, "in_hand": True}])
    before = player.sheet
    player.press("Ctrl+4")
    player.click("Aimed")
    player.fill({"Aim bonus": 2})
    assert "attack 5 AWA 9 − wounds 3 − unskilled 3 + aim 2" in player.text
    player.press("Return")
    enter(player, 12, 10, 9, 10, 15, 10)
    assert player.sheet.log.root[0].summary == "Normal hit: deep wound."
    assert player.sheet.but(log=before.log) == before


def test_the_combat_switch_changes_the_penalty(play):
    player = play()
    player.click("In combat")
    assert player.sees("Wound penalty −6")


def test_the_app_rolls_and_gives_odds_only_once_the_dice_are_named(play):
    player = play()
    player.press("Ctrl+5")
    assert "Name your dice" in player.text
    player.press("Escape", "Alt+5")
    player.fill({"Dice": "9999d6"})
    player.press("Return")
    assert ("too large" in player.text, player.sheet.table.dice) == (True, None)
    player.fill({"Dice": "D20"})
    player.press("Return")
    assert "too large" not in player.text
    player.press("Ctrl+5")
    player.choose("Stat", "Prowess: sword")
    player.fill({"Difficulty or their total": 28})
    assert "Success 25%" in player.find("Odds").accessibleDescription()
    player.press("Return", "Return")
    assert "+ Sword 15 − wounds 3" in player.sheet.log.root[0].lines[0]

    player.press("Ctrl+1")
    player.fill({"Attack: their score": 10})
    assert "Graze 5%" in player.find("Attack odds").accessibleDescription()
    player.click("Attack: roll")
    assert all(11 <= player.find(f"Attack: {n} total").number() <= 30 for n in ("their", "your"))


def test_a_new_character_with_a_substat_and_a_weapon(start):
    player = start()
    player.press("Ctrl+N", "Right", "Return", "Alt+2")
    player.fill({"New PRO substat": "Axe"})
    player.press("Return")
    player.type(14)
    player.press("Alt+3")
    player.click("Add weapon")
    player.type("Axe")
    player.fill({"Weapon wound bonus": 4})
    player.press("Alt+1")
    assert "ATTACK 14 Axe 14" in player.text
    assert "Wound damage 13 STR 9 + Axe 4" in player.text
    player.choose("Weapon in hand", "Unarmed")
    assert "ATTACK 9 PRO 9" in player.text


def test_a_roll_keeps_a_typed_total_and_a_score_is_asked_once(play):
    player = play(table={"dice": "1d2"})
    player.press("Ctrl+1")
    player.fill({"Attack: their total": 19, "Attack: their score": 3})
    player.click("Attack: roll")
    player.fill({"Stun: their score": 12, "Wound: their score": 12})
    player.click("Stun: roll", "Wound: roll")
    player.press("Return")
    assert player.sheet.coma.difficulty == 18
    assert re.search(r"19 against 1[12] \(1d2 rolled", player.sheet.log.root[0].lines[0])


def test_a_stun_is_pointed_out_before_the_attack_is_typed(play):
    player = play(stun={"level": "normal"})
    player.press("Ctrl+4")
    assert "This action was lost to a stun" in player.text
