"""Sheets at the file format's limits: only what is in view is built, and all stays in reach."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QApplication,
    QPlainTextEdit,
    QScrollArea,
    QWidget,
)

from cybersheet.ui.shell.games import ui_for
from tests.characters import written
from tests.limits import LIMITS, many
from tests.ui.hands import click, strike, write

ITEMS = many(500, lambda n: {"name": f"Item {n}"})


@pytest.fixture
def pack(start, tmp_path):
    player = start(written(tmp_path, "mara", equipment=ITEMS))
    player.press("Alt+3")
    return player


def names_in_view(player):
    """From the top."""
    fields = [each for each in player.widgets() if each.accessibleName().startswith("Item ")]
    seen = [each for each in fields if not each.visibleRegion().isEmpty()]
    seen.sort(key=lambda each: each.mapToGlobal(each.rect().center()).y())
    return [each.text() for each in seen]


def scroll_to(player, share):
    for area in player.widgets(QScrollArea):
        area.verticalScrollBar().setValue(int(area.verticalScrollBar().maximum() * share))
    player.settle()


@pytest.mark.parametrize("limit", LIMITS)
def test_no_page_builds_a_widget_for_every_cell(start, tmp_path, limit):
    character, keys = LIMITS[limit]
    player = start(written(tmp_path, character, **keys))
    for page in range(len(ui_for(player.sheet).pages)):
        player.document.turn_to(page)
        player.settle()
    assert len(player.window.findChildren(QWidget)) < 3_000
    assert not player.document.modified


def test_scrolling_shows_every_row_in_its_place_and_lets_far_ones_go(pack):
    for share in 0.5, 1, 0.25, 0.75, 0.1:
        scroll_to(pack, share)
        numbers = [int(name.split()[1]) for name in names_in_view(pack)]
        assert len(numbers) > 8
        assert numbers == list(range(numbers[0], numbers[0] + len(numbers)))
        assert abs(numbers[len(numbers) // 2] - 500 * share) < 20
    assert sum(each.accessibleName() == "Move item" for each in pack.widgets()) < 60


def test_tab_walks_on_into_rows_that_were_not_built(pack):
    pack.find("Item 0").setFocus()
    reached = []
    while len(reached) < 30:
        if (focused := QApplication.focusWidget()).accessibleName().startswith("Item "):
            reached.append(focused.text())
        strike(pack, Qt.Key.Key_Tab)
    pack.settle()
    assert reached == [f"Item {number}" for number in range(30)]
    assert "Item 29" in names_in_view(pack)


def test_typing_goes_on_in_a_row_that_is_scrolled_far_away(pack):
    scroll_to(pack, 0.5)
    name = names_in_view(pack)[3]
    pack.click(name)
    pack.find("item name").setFocus()
    pack.press("End")
    scroll_to(pack, 1)
    write(pack, "s")
    assert pack.sheet.equipment[int(name.split()[1])].name == f"{name}s"


def test_a_row_added_to_a_long_list_takes_the_typing(start, tmp_path):
    player = start(written(tmp_path, "mara", equipment=ITEMS[:499]))
    player.press("Alt+3")
    click(player, "Add item")
    player.press("Return")
    write(player, "Rope")
    assert (player.sheet.equipment[499].name, names_in_view(player)[-1]) == ("Rope", "Item 498")
    assert not player.window.focusWidget().visibleRegion().isEmpty()


def test_a_long_working_ends_in_the_sum_of_the_rest(start, tmp_path):
    modifiers = [{"source": "Mod", "target": "af", "value": 2}] * 200
    player = start(written(tmp_path, "vex", modifiers=modifiers))
    working = "Rank 3" + " + Mod 2" * 5 + " + the rest 390"
    assert working in player.text.replace("\u00a0", " ")


def test_two_hundred_wounds_leave_their_buttons_in_view(start, tmp_path):
    player = start(written(tmp_path, "mara", wounds=[{"severity": "deep"}] * 200))
    assert not player.find("Add a wound…").visibleRegion().isEmpty()


def test_a_long_name_in_a_working_leaves_room_for_its_figure(start, tmp_path):
    modifier = {"source": "word " * 200, "target": "af", "value": 7}
    player = start(written(tmp_path, "vex", modifiers=[modifier]))
    assert f"+ {'word ' * 7}word… 7" in player.text


def test_the_last_of_many_abilities_can_be_used(start, tmp_path):
    feats = many(40, lambda n: {"name": f"Feat {n:02}", "uses": {"current": 1, "max": 1}})
    player = start(written(tmp_path, "vex", feats=feats))
    scroll_to(player, 1)
    player.click("Feat 39")
    assert [feat.uses.current for feat in player.sheet.feats] == [1] * 39 + [0]


def test_remedies_past_the_buttons_are_in_a_menu(start, tmp_path):
    patches = many(20, lambda n: {"name": f"Patch {n:02}", "count": 1, "heals": 1})
    player = start(written(tmp_path, "vex", consumables=patches, hits_marked=19))
    player.menu("More", "Patch 19")
    assert player.sheet.consumables[19].count == 0


def test_a_huge_log_is_read_in_parts_that_leave_nothing_out(start, tmp_path):
    log = many(600, lambda n: {"title": f"Entry {n}", "lines": ["Arithmetic"] * 100})
    player = start(written(tmp_path, "vex", log=log))
    player.press("Ctrl+L")
    parts, [text], titles = player.find("Part of the log"), player.widgets(QPlainTextEdit), []
    assert parts.count() > 1
    for index in reversed(range(parts.count())):
        player.choose("Part of the log", parts.itemText(index))
        titles += [line for line in text.toPlainText().splitlines() if "Entry" in line]
    assert titles == [f"Vex: Entry {number}." for number in range(600)]
