"""Dashing, running and jumping, and setting the dice from Play."""

import pytest

from cybersheet.storage.app_data import settings
from tests.ui.hands import enter

ATHLETE = {"athleticism": {"speed": 14, "jumping": 8}}


@pytest.mark.parametrize(
    ("move", "total", "told"),
    [
        ("Dash", 21, "Mara dashes"),
        ("Run", 18, "Mara runs"),
        ("Jump", 15, "Mara misses the mark on a jump"),
    ],
)
def test_each_is_a_roll_of_ath_or_its_substat_and_is_no_action(play, move, total, told):
    player = play("mara", substats=ATHLETE, wounds=[], stun={"level": "normal"})
    player.click(f"{move}…")
    player.press("Ctrl+D")
    enter(player, 16, 7)
    entry = player.sheet.log.root[-1]
    assert (entry.title, entry.summary) == (told, f"{total} against 16.")
    assert player.sheet.stun.level == "normal"


def test_play_says_that_no_dice_are_set_and_sets_them(play):
    player = play("mara")
    assert "No dice are set" in player.text
    player.click("Set the dice…")
    enter(player, "3d6")
    assert (player.sheet.table.dice, "Your table rolls 3d6." in player.text) == ("3d6", True)
    assert settings.new_sheet(player.sheet.game).table.dice == "3d6"
