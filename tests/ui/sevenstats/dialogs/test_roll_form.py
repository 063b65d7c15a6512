"""Typing dice or totals, modifiers, and rolls against people and difficulties."""

import pytest

from cybersheet.games.sevenstats.model.dice import Dice
from tests.ui.hands import enter, paste
from tests.ui.player import seated_sheets

DICE = "What the dice show"


def attack(player, attacker="Mara", target="Bandit"):
    player.menu(f"Attack by {attacker}", target)


def last(player):
    return player.sheet.log.root[-1]


def test_totals_are_typed_until_dice_are_chosen_and_that_is_remembered(play):
    player = play("mara")
    player.press("Ctrl+6")
    player.type(11)
    assert ("Total" in player.text, "Mara rolls 11" in player.text) == (True, True)
    player.click(DICE)
    assert "Dice + 6 = 17" in player.text
    player.press("Return", "Ctrl+1")
    assert last(player).lines[0] == "dice 11 + AWA 9 − wounds 3"
    assert (player.sees("Attack: your dice"), player.sees("Attack: their total")) == (True, True)


def test_a_whole_attack_takes_only_what_the_dice_show(board):
    attack(player := board(table={"dice": "2d10+1"}))
    player.click(DICE)
    player.type(21)
    assert "2d10 shows 2 to 20" in player.text
    player.press("Ctrl+A")
    enter(player, 8, 12, 2, 20, 10)
    player.type(8)
    assert "Dice + 16 = 24" in player.text
    player.press("Return")
    assert last(player).title == "Bandit takes a deep wound"


def test_rolled_dice_are_the_same_roll_whichever_is_shown(play, monkeypatch):
    monkeypatch.setattr(Dice, "roll", lambda _: 12)
    player = play("mara", table={"dice": "2d10+1"})
    player.press("Ctrl+6", "Return")
    assert player.find("Your total").number() == 18
    player.press("Ctrl+D")
    assert (player.find("Your dice").number(), "rolls 18" in player.text) == (11, True)


def test_a_typed_total_stays_one_when_their_score_is_given(play):
    player = play("mara")
    player.press("Ctrl+1", "Ctrl+D")
    player.fill({"Attack: their total": 12, "Attack: their score": 9, "Attack: your dice": 3})
    assert "12 against 13" in player.text


def test_a_modifier_counts_on_either_side_for_one_roll_and_only_while_shown(board):
    attack(player := board(table={"dice": "1d20"}))
    player.click("Modifiers")
    player.fill({"Modifier to Attack: your total": -2, "Modifier to Attack: their total": 3})
    assert "52% to be hit" in player.text
    player.fill({"Attack: your total": 20, "Attack: their total": 16})
    assert "18 (20 − modifier 2) against 19 (16 + modifier 3)" in player.text
    player.click("Modifiers")
    assert "Special hit" in player.text
    player.click("Modifiers", "Apply to both sheets")
    attack(player)
    assert "74% to be hit" in player.text


def test_a_difficultys_dice_are_never_taken_for_its_total(play):
    player = play("mara", death={"difficulty": 28})
    player.click("Revive…")
    enter(player, 20, 10)
    assert "its total cannot be 10. If that is what the dice show, type 38" in player.text
    player.click(DICE)
    assert ("Mara is not revived" in player.text, "+ 28 = 38" in player.text) == (True, True)
    player.press("Return")
    assert player.sheet.death


def test_a_helpless_target_has_no_defence_and_is_told_only_what_holds(board):
    player = board()
    player.menu("More for Bandit", "Add a stun")
    player.choose("Stun", "Exceptional")
    player.click("Apply to sheet")
    attack(player, target="Bandit (knocked out)")
    assert not player.sees("Attack: your total")
    player.choose("The hit", "Special")
    enter(player, 10, 11, 0, 20)
    assert last(player).summary == "Special hit from Mara: no further harm."
    assert last(player).lines[:2] == (
        "No defence: special hit, by the GM’s word",
        "Stun: 10 against 11, with +3 for the hit",
    )
    assert "next action" not in " ".join(last(player).lines)


def test_a_counter_attack_spends_no_lost_action(board):
    attack(player := board(stun={"level": "normal"}))
    player.fill({"Attack: your total": 10, "Attack: their total": 15})
    player.click("Apply and counter attack")
    assert "was lost" not in player.text
    enter(player, 5, 6)
    sheets = seated_sheets(player)
    assert (sheets["Bandit"].stun.level, sheets["Mara"].stun.level) == ("normal", "none")


@pytest.mark.parametrize(
    ("dice", "news"), [(9, "Mara beats Bandit on a tie"), (8, "Mara loses to Bandit by 1")]
)
def test_an_opposed_check_reaches_both_sheets_and_is_one_entry(board, dice, news):
    player = board(stun={"level": "tie"})
    player.menu("More for Mara", "Roll a stat")
    player.choose("Stat", "Stealth")
    player.choose("Against", "Bandit")
    player.choose("Their stat", "Awareness")
    player.press("Ctrl+D", "Return")
    enter(player, 6, dice)
    bandit = seated_sheets(player)["Bandit"]
    assert [entry.title for entry in player.sheet.log.root] == [news]
    assert (len(bandit.log.root), bandit.stun.level) == (1, "tie")


def test_a_foe_with_no_sheet_is_remembered_until_there_is_another(play):
    player = play("mara")
    player.press("Ctrl+1")
    enter(player, 11, 10, 0, 20, 15, 10, 14)
    player.press("Ctrl+2")
    enter(player, 11, 10, 0, 20, 15, 10)
    assert [wound.bone_roll for wound in player.sheet.wounds[-2:]] == [11, 11]
    player.press("Ctrl+1")
    player.click("Another foe")
    enter(player, 11, 10, 0, 20, 15, 10)
    assert "needs the attacker’s wound score" in player.text


def test_the_dice_setting_takes_what_a_number_field_does(play):
    player = play("mara")
    player.press("Alt+6")
    player.find("Dice").setFocus()
    paste(player, "\uff13\uff44\uff16 \u2212 \uff11")
    player.press("Return")
    assert player.sheet.table.dice == "3d6-1"
