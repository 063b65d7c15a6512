"""A screen reader is given the odds with the die, and never those of an earlier attack."""

import pytest
from PySide6.QtGui import QAccessible


def said_of_the_die(player):
    return QAccessible.queryAccessibleInterface(player.find("d100")).text(
        QAccessible.Text.Description
    )


@pytest.mark.parametrize("keys", ["Ctrl+1", "Ctrl+2", "Ctrl+3"])
def test_the_die_tells_the_odds_only_of_a_sound_attack(play, keys):
    player = play()
    player.press(keys)
    player.fill({"Threat Level": 60})
    sound = said_of_the_die(player)
    assert "TL 60" in sound
    player.fill({"Threat Level": "6o"})
    assert said_of_the_die(player) == ""
    player.fill({"Threat Level": 45})
    assert "TL 45" in said_of_the_die(player)
    player.fill({"Threat Level": 60})
    assert said_of_the_die(player) == sound
