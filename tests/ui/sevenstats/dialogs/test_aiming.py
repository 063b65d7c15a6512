"""Which attacks can be aimed."""

import pytest


def attacking_with(play, kind):
    player = play("mara", weapons=[{"name": "Spear", "kind": kind, "in_hand": True}])
    player.press("Ctrl+4")
    return player


@pytest.mark.parametrize("kind", ["thrown", "missile"])
def test_whatever_flies_can_be_aimed(play, kind):
    player = attacking_with(play, kind)
    player.click("Aimed")
    player.fill({"Aim bonus": 2})
    assert "+ aim 2" in player.text


def test_a_melee_weapon_is_aimed_only_while_it_is_thrown(play):
    player = attacking_with(play, "melee")
    assert not player.sees("Aimed")
    player.choose("Kind of attack", "Thrown")
    player.click("Aimed")
    player.fill({"Aim bonus": 2})
    assert "+ aim 2" in player.text
    player.choose("Kind of attack", "Melee")
    assert (player.sees("Aimed"), "+ aim" in player.text) == (False, False)
