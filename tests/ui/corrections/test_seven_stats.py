"""Correcting Seven Stats rolls, with real keys."""

import pytest
from PySide6.QtWidgets import QAbstractButton

from cybersheet.games.sevenstats.model.dice import Dice
from cybersheet.games.sevenstats.model.wound_table import Severity
from tests.ui import hands
from tests.ui.ambush import written_ambush, written_sheets
from tests.ui.player import seated_sheets


@pytest.fixture
def mara(start, tmp_path):
    return lambda **keys: start(*written_sheets(tmp_path, "mara", **keys))


def parry(player, *totals):
    """The foe's total and then Mara's, for each contest."""
    player.press("Ctrl+1")
    hands.enter(player, *totals)
    player.press("Escape")  # any counter attack


def add_wound(player, severity, note=""):
    player.press("Ctrl+T")
    player.choose("Severity", severity)
    player.fill({"Where or how": note})
    player.press("Return")


def test_a_miss_that_becomes_a_hit_asks_for_the_rolls_that_it_now_needs(mara):
    player = mara()
    parry(player, 10, 12)
    player.press("Ctrl+B")
    hands.enter(player, 14)
    assert "Now roll stun and wound." in player.text
    assert player.find("The foe’s stun damage: total").hasFocus()
    hands.enter(player, 5, 15, 17)
    assert player.sheet.wounds == ()
    hands.enter(player, 15)
    assert [each.severity for each in player.sheet.wounds] == [Severity.NORMAL]


def test_it_asks_for_the_foes_score_once_the_wound_needs_it(mara):
    player = mara()
    parry(player, 10, 12)
    player.press("Ctrl+B")
    hands.enter(player, 14, 5, 15, 20, 15)
    assert player.find("Their wound score").hasFocus()
    hands.enter(player, 12)
    assert [(each.severity, each.bone_roll) for each in player.sheet.wounds] == [(Severity.DEEP, 9)]


def test_a_later_total_moves_with_its_rating_and_may_need_dice_of_its_own(mara, monkeypatch):
    player = mara(table={"dice": "2d6"})
    add_wound(player, "Flesh")
    parry(player, 19, 20)
    player.press("Ctrl+B", "Down")
    player.choose("Severity", "Deep")
    assert "A later act now needs more rolls: Parry" in player.text
    monkeypatch.setattr(Dice, "roll", lambda _: 12)
    player.press("Return")
    hands.enter(player, 5, "", 5, "")  # Enter rolls Mara's own
    assert player.top is not player.window
    player.press("Return")
    hit = player.sheet.log.root[-1]
    assert hit.title == "Mara is hit"
    assert hit.correction.startswith("Before an earlier act was corrected: Mara parries.")
    assert "19 against 17" in hit.lines[0]


def test_a_later_act_stays_with_its_own_wound_when_an_earlier_one_goes(mara):
    player = mara()
    for note in "arm", "leg", "side":
        add_wound(player, "Normal", note)
    hands.click(player, player.find("Tend", 1))
    hands.click(player, player.find("Tend", 0))
    player.press("Ctrl+B", *["Down"] * 4, "Alt+T")
    assert "is not on Mara’s sheet by then." in player.text
    player.press("Return")
    assert [(each.note, each.tended) for each in player.sheet.wounds] == [
        ("leg", True),
        ("side", False),
    ]


def test_turns_follow_a_corrected_initiative(start, tmp_path):
    player = start(written_ambush(tmp_path))
    player.press("Ctrl+6")
    hands.enter(player, 20, 2, 15, 12, 10)
    player.press("Ctrl+R", "Ctrl+R", "Ctrl+B", "Down", "Down")
    player.fill({"Ilse: total": 21})
    assert "Whose turn Bandit Doc" in player.text
    player.press("Return")
    assert [each.has_turn for each in player.sheet.members] == [False, False, True, False, False]


def test_an_attack_moves_to_the_target_that_was_meant(start, tmp_path):
    player = start(written_ambush(tmp_path))
    player.press("Ctrl+6")
    hands.enter(player, 20, 2, 15, 12, 10)
    player.press("Ctrl+4")
    hands.enter(player, 14, 12, 5, 15, 17, 15)
    player.press("Ctrl+B")
    player.choose("Target", "Bandit 2")
    player.press("Return")
    assert [name for name, sheet in seated_sheets(player).items() if sheet.wounds] == ["Bandit 2"]


def test_a_spare_enter_after_correcting_from_the_log_does_nothing(mara):
    player = mara()
    parry(player, 20, 4, 16, 20, 17, 15, 11, 12)
    player.click(player.sheet.log.root[-1].title, "Correct…")
    player.press("Tab")
    hands.enter(player, 16)
    corrected = player.sheet
    assert corrected.log.root[-1].was
    player.press("Return")
    assert (player.sheet, player.top) == (corrected, player.window)
    assert not isinstance(player.window.focusWidget(), QAbstractButton)
