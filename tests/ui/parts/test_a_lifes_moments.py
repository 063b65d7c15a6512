"""Ranking up, resting in full and ending a story, at the real window."""

import pytest
from PySide6.QtWidgets import QApplication

from cybersheet.games.model.chronicle import EntryKind


def from_the_play_menu(player, item):
    player.window.view.tabs.setCurrentIndex(1)  # as the page in front is called Play too
    player.settle()
    player.menu("Play", item)


def page_of(player):
    tabs = player.window.view.tabs
    return tabs.tabText(tabs.currentIndex())


def test_rank_up_is_one_undo_step_and_one_advance(play):
    player = play(skills=[{"name": "Hack", "bonus": 5}])
    before = player.sheet
    player.click("Rank up…")
    assert "DF 16 → 27" in player.text
    player.fill({"Agility": before.stats.agility + 1, "Hack": 10})
    assert "DF 16 → 28" in player.text
    player.menu("Gain a new one", "Feat")
    player.type("Grit")
    player.press("Return")
    after = player.sheet
    assert (after.rank, after.skills[0].bonus, after.feats[-1].name) == (2, 10, "Grit")
    [advance] = after.chronicle.root
    assert advance.kind is EntryKind.ADVANCE
    assert {shift.name for shift in advance.changes} == {"Rank", "Agility", "Hack", "Grit"}
    player.press("Ctrl+Z")
    assert player.sheet == before


def test_a_mistyped_stat_holds_up_the_rank(play):
    player = play()
    from_the_play_menu(player, "Rank Up")
    player.fill({"Mass": "3o"})
    player.press("Return")
    assert (player.sheet.rank, player.top is player.window) == (1, False)


def test_at_the_highest_rank_it_says_so_and_opens_nothing(play):
    player = play(rank=10)
    assert not player.sees("Rank up…")
    from_the_play_menu(player, "Rank Up")
    assert player.top is player.window
    assert "the highest" in player.window.toast.label.text()


def test_all_is_pressed_or_typed_and_is_kept_for_next_time(play):
    player = play(hits_marked=9)
    player.menu("Downtime", "Stim Break")
    player.fill({"HITS": 2})
    player.click("All: HITS")
    assert "9 HITS back" in player.text
    player.click("All: HITS")
    assert "2 HITS back" in player.text
    player.fill({"HITS": "a", "Quality": "ALL"})
    player.press("Return")
    assert player.sheet.hits_marked == 0
    player.menu("Downtime", "Stim Break")
    assert [player.find(name).text() for name in ("HITS", "Quality")] == ["all", "all"]
    assert player.find("All: HITS").isChecked()


@pytest.mark.parametrize("character", ["griffin", "mara"])
def test_the_living_can_be_given_an_ending_which_undo_takes_back(play, character):
    player = play(character)
    before = player.sheet
    from_the_play_menu(player, "Give an Ending")
    player.fill({"Epitaph": "<b>Went home.</b>"})
    player.press("Return")
    assert (page_of(player), "<b>Went home.</b>" in player.text) == ("Memorial", True)
    tabs = player.window.view.tabs
    assert all(tabs.rect().contains(tabs.tabRect(each)) for each in range(tabs.count()))
    player.press("Ctrl+Z")
    assert (page_of(player), tabs.isTabVisible(tabs.count() - 1)) == ("Play", False)
    assert player.sheet == before


def test_a_memorial_with_no_story_tells_what_they_were_known_for(play):
    player = play(ending="heroic", feats=[{"name": "Steady hands"}])
    assert "KNOWN FOR Syntheleather Vest · Steady hands" in player.text


def test_an_ended_sheet_opens_on_its_memorial_with_play_a_click_away(play):
    missions = [{"id": "m", "date": "2026-03-07", "kind": "mission", "title": "Dockside"}]
    player = play(ending="heroic", epitaph="Held the door.", player="Sam", chronicle=missions)
    for words in "HEROIC ENDING Held the door.", "1 mission · Played by Sam", "Mission 1: Dockside":
        assert words in player.text
    player.click("Copy as a picture")
    assert QApplication.clipboard().pixmap().width() > 600
    player.click("Change the ending…")
    player.fill({"Epitaph": "Shut it."})
    player.press("Return")
    assert "HEROIC ENDING Shut it." in player.text
    player.click("Back to play")
    player.press("Ctrl++")  # which builds the pages again
    assert page_of(player) == "Play"
