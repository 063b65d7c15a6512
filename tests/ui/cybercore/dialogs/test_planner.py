"""What if…, and the suit chooser."""

import re

import pytest
from PySide6.QtWidgets import QScrollArea

from cybersheet.games.cybercore.odds import forecast_limits
from tests.characters import modifier, suit, values
from tests.squads import written_squad
from tests.ui import hands

SLASH = {"tl": 60, "hits": 3, "type": "slash"}


def ranking(player, qtbot):
    qtbot.waitUntil(lambda: player.top.is_complete, timeout=20_000)
    player.settle()
    return player.text


def takes(player):
    buttons = [each for each in player.widgets() if each.accessibleName().startswith("Take: ")]
    buttons.sort(key=lambda each: each.mapTo(player.top, each.rect().center()).y())
    return [each.accessibleName().removeprefix("Take: ") for each in buttons]


def test_typed_attacks_rank_every_change_and_looking_changes_nothing(play, qtbot):
    player = play()
    player.press("Ctrl+7")
    hands.enter(player, 60, 3, "sl")
    player.menu("Add an attack", "Type one")
    player.press("Return", "Return", "Return")
    text = ranking(player, qtbot)
    assert "As you are: Syntheleather Vest AF 14, DF 16, HITS 15 72.9% now" in text
    assert "No armour AF −9, DF +5 72.4% −0.5" in text
    assert (takes(player)[0], "+1 Willpower" in takes(player)) == ("Rank 2", False)
    player.click("No difference to the odds: 4 changes")
    assert takes(player)[-4:-1] == ["+1 Reflex", "+1 Foresight", "+1 Willpower"]
    player.click("Close")
    assert not player.document.modified


def test_one_click_takes_an_option_on_the_sheet_as_it_is_and_undo_takes_it_back(play, qtbot):
    stim = modifier("df", 20, source="Stim", rounds=2, active=False)
    player = play("vex", recent_attacks=[SLASH], modifiers=[stim])
    before = player.sheet
    player.press("Ctrl+7")
    ranking(player, qtbot)
    player.click("Take: Stim on for 2 rounds", "Take: Rank 4")
    assert (player.sheet.rank, player.sheet.modifiers[0].rounds_left) == (4, 2)
    assert (player.sheet.hits_marked, player.sees("Take: Rank 5")) == (before.hits_marked, True)
    player.click("Take: Get Syntheleather Vest (example)")
    assert [each.worn for each in player.sheet.armour] == [False, True]
    player.press("Ctrl+Z", "Escape", "Ctrl+Z", "Ctrl+Z")
    assert player.sheet == before


def test_attacks_come_from_an_open_squad_and_are_kept_for_next_time(start, tmp_path):
    player = start(written_squad(tmp_path, threats=[SLASH | {"name": "Pack", "attacks": 3}]))
    player.click("Open Vex")
    player.press("Ctrl+7")
    player.menu("Add an attack", "Pack")
    player.click("Remove Pack: TL 60, 3 Slash")
    player.press("Escape", "Ctrl+7")
    assert sum(w.accessibleName().startswith("Remove Pack") for w in player.widgets()) == 2
    player.top.resize(660, 600)
    player.settle()
    assert not any(area.horizontalScrollBar().maximum() for area in player.widgets(QScrollArea))


@pytest.mark.parametrize(
    ("figures", "said"), [((0, 3), "Threat Level"), ((60, 3, 55), "55 is a number")]
)
def test_a_mistyped_attack_is_not_added(play, figures, said):
    player = play()
    player.press("Ctrl+7")
    hands.enter(player, *figures)
    player.click("Add")
    assert (player.text.count(said) > (said == "Threat Level"), takes(player)) == (True, [])


def test_a_plan_that_is_too_large_compares_the_rounds_that_it_finished(play, qtbot, monkeypatch):
    monkeypatch.setattr(forecast_limits, "_MOST_KEPT", 400)
    player = play(recent_attacks=[SLASH])
    player.press("Ctrl+7")
    text = ranking(player, qtbot)
    assert re.search(r"these figures stop at ([1-4]) round.* DOWN WITHIN \1 ROUND", text), text


def test_the_suit_chooser_says_what_each_would_do(play):
    plate = suit("heavy", keys={"name": "Plate", "worn": False}, slash=30)
    choice = play(armour=[*values("griffin")["armour"], plate]).find("Worn suit")
    choice.showPopup()
    assert list(map(choice.itemText, range(3))) == [
        "No armour · AF −9, DF +5",
        "Syntheleather Vest",
        "Plate · AF +6, DF −10, dodges −5",
    ]
    choice.hidePopup()
    assert choice.itemText(2) == "Plate"


def test_a_difference_too_small_to_show_has_no_points(play, qtbot):
    player = play("vex", hits_marked=0)
    player.press("Ctrl+7")
    hands.enter(player, 40, 2, "sl")
    text = ranking(player, qtbot)
    assert ("<0.1%" in text, "−0.0" in text, "+0.0" in text) == (True, False, False)
