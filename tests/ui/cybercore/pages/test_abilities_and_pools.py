"""Skills and feats, and the pools that they spend."""

import pytest
from PySide6.QtWidgets import QScrollArea

from tests.ui.cybercore.reading import arithmetic, told
from tests.ui.hands import click, enter, overwrite, write

GRIND = {"name": "Grind", "current": 2, "max": 3}
BURN = "Burn 1 Grind to ignore a Wound (2 left)"


@pytest.fixture
def newcomer(start):
    player = start()
    player.click("New Cybercore character")
    return player


@pytest.mark.parametrize(("keys", "offered"), [({"extra_bane": 1}, False), ({"wounds": 1}, True)])
def test_grind_is_offered_only_against_a_wound(play, keys, offered):
    player = play(pools=[GRIND], **keys)
    player.press("Ctrl+4")
    assert ("Bane(1)" in player.text, player.sees(BURN)) == (True, offered)


def test_a_skill_with_figures_is_on_play_and_takes_a_click_the_die_and_enter(play):
    player = play(
        wounds=1,
        pools=[GRIND],
        table={"bane_penalty": 10},
        skills=[{"name": "Hack"}, {"name": "Lore"}],
    )
    player.press("Alt+3")
    player.click("Hack")
    player.fill({"Skill bonus": 12, "Skill uses max": 2})
    player.choose("Skill pool", "Grind")
    player.press("Alt+1")
    assert player.find("Lore").text() == "Use"
    click(player, "Hack")
    enter(player, 50)
    assert arithmetic(player) == "50 + Hack 12 − Bane 1 × 10 = 52"
    assert told(player) == [
        "Griffin rolls 52 for Hack. Counting Bane(1), 1 use left, 1 Grind spent."
    ]
    assert (player.find("Hack").text(), player.find("Grind").text()) == ("+12", "1")
    assert "Hack Skill · 1 of 2 left · costs 1 Grind" in player.text


@pytest.mark.parametrize("kind", ["weapons", "feats", "tricks", "talents"])
def test_one_with_no_bonus_is_used_in_a_click(play, kind):
    player = play(**{kind: [{"name": "Surge", "uses": {"current": 1, "max": 1}}]})
    player.click("Surge")
    assert told(player) == ["Griffin uses Surge. No uses left."]


def test_a_renamed_pool_is_still_spent_however_its_name_was_typed(play):
    pools = [GRIND, {"name": "Ammo", "current": 5, "max": 5}]
    player = play(pools=pools, weapons=[{"name": "Gun", "pool": "Ammo"}, {"pool": "Grind"}])
    player.press("Alt+3")
    player.find("Pool name", 1).setFocus()
    player.press("Ctrl+A", "Backspace")
    write(player, "Grindx")
    player.press("Backspace")
    write(player, "stones")
    player.press("Alt+1")
    player.click("Gun")
    assert [weapon.pool for weapon in player.sheet.weapons] == ["Grindstones", "Grind"]
    assert [pool.current for pool in player.sheet.pools] == [2, 4]


def test_money_and_xp_fit_the_page_and_spending_them_is_logged(play):
    credits = {"name": "Credits", "current": 9_999_999, "max": 9_999_999}
    player = play(pools=[credits, GRIND], further_stats=[{"name": "XP", "value": 9_999_990}])
    assert [area.horizontalScrollBar().maximum() for area in player.widgets(QScrollArea)] == [
        0
    ] * len(player.widgets(QScrollArea))
    overwrite(player, "Credits", "-1500")
    overwrite(player, "XP", 9_999_999)
    player.click_box("Grind left", 3)
    assert told(player) == [
        "Griffin spends 1,500 Credits. 9,998,499 left.",
        "Griffin gains 9 XP. 9,999,999 now.",
        "Griffin gains 1 Grind. 3 now.",
    ]


def test_setting_a_pool_up_is_not_spending(play):
    player = play()
    player.press("Alt+3")
    player.click("Add pool")
    write(player, "Credits")
    player.fill({"Pool max": 9_999_999, "Pool": 250})
    assert (player.sheet.pools[0].current, told(player)) == (250, [])


def test_grind_at_0_of_0_says_what_to_do(newcomer):
    assert "Ask your GM" not in newcomer.text
    newcomer.click("About this pool’s size")
    assert "Ask your GM" in newcomer.text
    overwrite(newcomer, "Grind max", 12)
    assert (newcomer.sees("About this pool’s size"), newcomer.find("Grind").text()) == (False, "12")
