"""Several sheets at once: their order, their names, Duplicate and Save All."""

import os
from pathlib import Path

import pytest
from PySide6.QtWidgets import QTabBar

from cybersheet.storage.sheets.sheet_files import open_file
from cybersheet.ui.documents.saving import SAVE
from tests.characters import contents_of, save_sheet, sheet, written
from tests.processes import byte_names
from tests.ui.hands import double_click, drag, overwrite, place_of, toast


@pytest.fixture
def three(start, tmp_path):
    return start(*(written(tmp_path, each) for each in ("griffin", "mara", "vex")))


def titles(player):
    tabs = player.window.tabs
    return [tabs.tabText(index) for index in range(tabs.count())]


def tab(player, index):
    tabs = player.window.tabs
    return place_of(player, tabs, tabs.tabRect(index).center())


def in_folders(tmp_path, character, *folders):
    for folder in folders:
        (tmp_path / folder).mkdir(parents=True)
    return [written(tmp_path / folder, character, name="Kit") for folder in folders]


def test_a_dragged_tab_keeps_its_sheet_and_its_place_after_a_quit(three, start):
    drag(three, tab(three, 0), tab(three, 2))
    assert (titles(three), three.sheet.name) == (["Mara", "Vex", "Griffin"], "Griffin")
    three.press("Ctrl+Q")
    assert titles(start()) == ["Mara", "Vex", "Griffin"]


def test_tabs_move_and_turn_by_keys(three):
    three.press("Ctrl+Shift+PgDown", *["Ctrl+Shift+PgUp"] * 3)
    assert (titles(three), three.sheet.name) == (["Vex", "Griffin", "Mara"], "Vex")
    three.press("Ctrl+Shift+PgDown", "Ctrl+Tab")
    assert (titles(three), three.sheet.name) == (["Griffin", "Vex", "Mara"], "Mara")
    three.press("Ctrl+Shift+Tab")
    assert three.sheet.name == "Vex"


def test_a_double_click_closes_one_tab(start, tmp_path):
    player = start(*in_folders(tmp_path, "vex", "a", "b", "c"))
    double_click(player, player.window.tabs.tabButton(0, QTabBar.ButtonPosition.RightSide))
    assert [each.path.parent.name for each in player.window.workspace.tabs] == ["b", "c"]


def test_a_duplicate_is_a_new_sheet_with_all_that_was_typed(start, path, character):
    before, player = path.read_bytes(), start(path)
    overwrite(player, "Name", "Kit")
    player.press("Ctrl+D")
    assert (titles(player), player.sheet) == (
        ["Kit •", "Kit copy •"],
        sheet(character, name="Kit copy"),
    )
    with player.answering(copy := path.with_name("copy.json")):
        player.press("Ctrl+S")
    assert (contents_of(copy), path.read_bytes()) == ([player.sheet], before)


def test_save_all_saves_all_or_none(three, tmp_path):
    def names_on_disk():
        return sorted(open_file(each).sheets[0].name for each in tmp_path.glob("*.json"))

    for name in "Aa", "Bb", "Cc":
        three.press("Ctrl+Tab")
        overwrite(three, "Name", name)
    (tmp_path / "griffin.json").chmod(0o444)
    three.press("Ctrl+D")
    with three.answering(tmp_path / "new.json", "Cancel"):
        three.press("Ctrl+Shift+A")
    assert names_on_disk() == ["Griffin", "Mara", "Vex"]
    assert toast(three) == "Not saved: Aa, Bb, Cc and Cc copy."
    with three.answering(tmp_path / "new.json", "Save as…", tmp_path / "aa.json"):
        three.press("Ctrl+Shift+A")
    assert names_on_disk() == ["Aa", "Bb", "Cc", "Cc copy", "Griffin"]
    assert titles(three) == ["Aa", "Bb", "Cc", "Cc copy"]


def test_files_of_one_name_are_told_apart(start, tmp_path, character):
    player = start(*in_folders(tmp_path, character, "monday", "friday"))
    monday, friday = (f"Kit ({Path(day, character)}.json)" for day in ("monday", "friday"))
    assert titles(player) == [monday, friday]
    assert player.window.windowHandle().title() == f"{friday} – Cybersheet"
    overwrite(player, "Mass" if character == "griffin" else "Prowess", 5)
    with player.answering(SAVE) as asked:
        player.press("Ctrl+W")
    assert (friday in asked[0], titles(player)) == (True, ["Kit"])


def test_namesakes_deep_in_like_folders_are_told_apart(start, tmp_path):
    folders = (f"{year}/{day}/sheets" for year in ("old", "new") for day in ("mon", "fri"))
    player = start(*in_folders(tmp_path, "vex", *folders))
    player.press("Ctrl+D", "Ctrl+Shift+Tab", "Ctrl+D")
    assert len(set(titles(player))) == 6


@byte_names
def test_a_name_that_is_not_utf8_opens_shows_and_is_remembered(start, path, character, qtbot):
    odd = path.with_name(os.fsdecode(b"caf\xe9.json"))
    save_sheet(odd, sheet(character))
    first = start(path, odd)
    assert titles(first)[1].endswith(r"(caf\udce9.json)")
    save_sheet(odd, sheet(character, name="Theirs"))
    qtbot.waitUntil(lambda: first.sheet.name == "Theirs")
    overwrite(first, "Name", "Mine")
    first.press("Ctrl+S", "Ctrl+Q")
    second = start()
    assert [each.path for each in second.window.workspace.tabs] == [path, odd]
    second.press("Ctrl+W")
    second.menu("File", "Open Recent", "caf")
    assert (second.document.path, second.sheet.name) == (odd, "Mine")
