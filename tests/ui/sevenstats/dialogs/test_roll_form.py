"""Typing dice or totals, modifiers, and rolls against people and difficulties."""

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QScreen
from PySide6.QtWidgets import QApplication

from cybersheet.common.tone import Tone
from cybersheet.games.sevenstats.model.dice import Dice
from cybersheet.storage.app_data import settings
from tests.ui.hands import enter, paste, toast, write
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
    player.fill({"Attack: their total": 12, "Attack: their rating": 9, "Attack: your dice": 3})
    assert "12 against 13" in player.text


def test_a_modifier_counts_on_either_side_for_one_roll_and_only_while_shown(board):
    attack(player := board(table={"dice": "1d20"}))
    player.click("Modifiers")
    player.fill({"Modifier to Attack: your total": -2, "Modifier to Attack: their total": 3})
    assert "52% to hit" in player.text
    player.fill({"Attack: your total": 20, "Attack: their total": 16})
    assert "18 (20 − modifier 2) against 19 (16 + modifier 3)" in player.text
    player.click("Modifiers")
    assert "Special hit" in player.text
    player.click("Modifiers", "Apply to both sheets")
    attack(player)
    assert "74% to hit" in player.text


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
        "Stun: 13 (10 + special hit 3) against 11",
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


@pytest.mark.parametrize(
    ("keys", "typed", "shown"),
    [((), (20, 15, 18), "Total + 3 = 21"), (("Ctrl+D",), (6, 6, 7), "Dice + 11 + 3 = 21")],
)
def test_a_hits_damage_modifier_is_in_the_sum(board, keys, typed, shown):
    attack(player := board())
    player.press(*keys)
    enter(player, *typed, 10 if keys else 20, 1)
    player.type(1)
    assert shown in player.text
    assert "special hit 3) against 20" in player.text
    assert "Stun: 21 (" in player.text


def test_it_is_in_the_sum_of_an_attacker_with_no_sheet_and_of_a_margin(play):
    player = play("mara")
    player.press("Ctrl+1")
    enter(player, 15, 10, 18)
    assert "Total + 3 = 21 The attacker’s dice and rating" in player.text
    player.click("Margins only: the GM hides totals")
    enter(player, 5, -2)
    assert "defender’s + 3 = 1" in player.text


@pytest.mark.parametrize(
    ("total", "warns"), [(9, True), (14, True), (15, False), (25, False), (26, True)]
)
def test_a_total_that_the_dice_cannot_make_is_taken_with_a_warning(play, total, warns):
    player = play("mara", wounds=[], table={"dice": "2d6"})
    player.press("Ctrl+1")
    enter(player, total - 1)
    write(player, total)
    assert (f"A total of {total} is not possible" in player.text) == warns
    assert ("13 + 2d6 gives 15 to 25. Are these only the dice?" in player.text) == warns
    player.press("Return")
    warning = f"A total of {total} is not possible for Mara’s parry 13, as 13 + 2d6 gives 15 to 25."
    assert (last(player).title, warning in last(player).lines) == ("Mara parries", warns)


def test_so_is_one_in_a_groups_roll(board):
    player = board(table={"dice": "2d6"})
    player.press("Ctrl+6")
    enter(player, 12, 7, 13, 14, 15)
    assert "7 is not possible for Ilse, rated 9" in toast(player)


@pytest.mark.parametrize(
    ("table", "difficulty"),
    [({}, "20 + dice"), ({"dice": "2d6"}, "20 + 2d6"), ({"difficulties": "fixed"}, "20")],
)
def test_a_stuns_difficulty_is_told_with_its_dice(play, table, difficulty):
    player = play("mara", wounds=[], table=table)
    player.press("Ctrl+1")
    enter(player, 20, 18, 20, 16, 2, 20, 20)
    assert last(player).summary.endswith(f"cannot act until a WIL roll meets {difficulty}.")


def test_enter_on_a_parry_goes_on_to_its_counter_attack(board):
    attack(player := board())
    enter(player, 16, 20)
    assert (last(player).title, player.top.windowTitle()) == (
        "Bandit parries Mara’s attack",
        "Bandit: Counter attack",
    )
    player.press("Return")
    enter(player, 12, 14)
    assert (last(player).title, player.top) == ("Mara parries Bandit’s attack", player.window)


def test_a_counter_attack_can_be_passed_up(play):
    player = play("mara")
    player.press("Ctrl+1")
    player.fill({"Attack: their total": 10, "Attack: your total": 15})
    player.click("Apply only")
    assert (last(player).title, player.top) == ("Mara parries", player.window)


def test_each_die_is_typed_in_view_in_large_text(board, monkeypatch):
    monkeypatch.setattr(QScreen, "availableSize", lambda _: QSize(1366, 768))
    settings.update(text_size=200)
    attack(player := board())
    for figure in 20, 15, 18, 20, 14, 12:
        field = QApplication.focusWidget()
        assert field.visibleRegion().boundingRect() == field.rect(), field.accessibleName()
        enter(player, figure)
    assert last(player).title == "Bandit takes a deep wound"


def test_a_slip_is_told_of_in_a_whole_sentence_and_each_contest_names_its_result(play):
    (player := play("mara", wounds=[])).press("Ctrl+4", "Ctrl+D")
    enter(player, "x")
    assert "This roll must be a whole number" in player.text
    enter(player, 3, 12, 2)
    player.type(12)
    assert (player.sees("Special hit"), player.sees("Normal stun")) == (True, True)


def test_a_first_digit_is_doubted_only_once_the_field_is_left(play):
    player = play("mara", wounds=[], table={"dice": "2d6"})
    player.press("Ctrl+1")
    enter(player, 1)
    write(player, 2)  # of 20 to 25
    assert "Are these only the dice?" not in player.text
    player.press("Shift+Tab")
    assert "Are these only the dice?" in player.text


def test_tab_runs_down_all_six_rolls_and_the_dialog_asks_for_what_is_left(play):
    player = play("mara", wounds=[], table={"dice": "2d6"})
    player.press("Ctrl+1")
    for total in 20, 18, 12, 19:
        player.type(total)
        player.press("Tab")
    assert "Normal hit. Now roll wound." in player.text
    assert player.find("Wound: their total").hasFocus()


def test_enter_is_offered_only_while_it_has_something_to_roll(play):
    player = play("mara", table={"dice": "2d6"})
    player.press("Ctrl+4")
    assert "press Enter to roll" in player.text
    player.press("Return")
    assert "press Enter to roll" not in player.text


def test_a_score_that_is_needed_is_asked_for_by_its_place(play):
    player = play("mara", wounds=[])
    player.press("Ctrl+1")
    enter(player, 12, 10, 5, 10, 15, 10)
    assert "Type it as Their rating, beside Wound." in player.text


def test_between_two_sheets_a_wound_is_never_good_news(board):
    attack(player := board())
    enter(player, 12, 10, 5, 10, 15)
    player.type(10)
    assert [player.find(each).tone for each in ("No stun", "Deep wound")] == [Tone.GOOD, Tone.WARN]


@pytest.mark.parametrize(("total", "is_doubted"), [(4, True), (13, False)])
def test_with_no_dice_set_a_total_below_the_rating_is_doubted(play, total, is_doubted):
    player = play("mara", wounds=[])
    player.press("Ctrl+1")
    enter(player, 20, total)
    assert ("That is less than the rating. Are these only the dice?" in player.text) == is_doubted
