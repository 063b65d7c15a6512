"""The log beside the sheet, and what is copied from it."""

import shutil

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QLabel, QPlainTextEdit

from cybersheet.artwork import symbols
from cybersheet.ui.widgets.controls.icon_labels import IconPlate
from cybersheet.ui.widgets.style.theme import colours
from tests.frozen import FORMAT_1
from tests.ui.cybercore.reading import told
from tests.ui.hands import click, enter


def test_the_whole_log_sets_rounds_and_details_apart(play):
    player = play(log=[{"title": "Dodge", "round": 2, "lines": ["30 + DF 16"]}])
    player.press("Ctrl+L")
    text = player.top.findChild(QPlainTextEdit).document()
    lines = map(text.findBlockByNumber, range(text.blockCount()))
    inks = [[f.format.foreground().color().name() for f in x.layout().formats()] for x in lines]
    assert inks == [[colours().accent], [], [colours().muted]]


def test_the_log_beside_the_sheet_agrees_with_undo(play):
    player = play()

    def rounds_shown():
        labels = [label for label in player.widgets(QLabel) if label.text().startswith("ROUND ")]
        labels.sort(key=lambda label: label.mapTo(player.window, QPoint()).y())
        return [int(label.text().split()[1]) for label in labels]

    for number in range(10):
        player.press("Ctrl+R")
        player.click_box("HITS marked", number + 1)
    assert rounds_shown() == [10, 9, 8, 7, 6, 5, 4, 3]
    player.press("Ctrl+Z", "Ctrl+Z")
    assert rounds_shown() == [9, 8, 7, 6, 5, 4, 3, 2]
    player.press(*["Ctrl+Z"] * 13, "Ctrl+Y")
    assert rounds_shown() == [3, 2, 1]


def test_the_log_leads_with_what_happened_and_keeps_the_arithmetic_a_click_or_a_key_away(play):
    player = play(hits_marked=11)
    player.press("Ctrl+R", "Ctrl+R", "Ctrl+1")
    enter(player, 40, 2, "sl", 3)
    effects = "Punishing: 4 Hits, first Wound. Syntheleather Vest damaged; Glitch Check owed."
    assert told(player) == [f"Griffin is DOWN. {effects}"]
    assert (effects in player.text, "against TL" in player.text) == (True, False)
    click(player, "Griffin is DOWN")
    assert "3 + AF 14 = 17 against TL 40 Natural 3" in player.text
    player.find("Copy").setFocus()
    player.press("Tab", "Space")
    assert "against TL" not in player.text
    player.press("Return")
    assert "against TL" in player.text
    player.menu("Copy", "The newest entry")
    assert QApplication.clipboard().text().splitlines()[:2] == ["Round 2", told(player)[0]]


def test_a_format_1_entry_stays_readable_and_is_copied_with_the_name(start, tmp_path):
    player = start(shutil.copy(FORMAT_1 / "cybercore.json", tmp_path / "old.json"))
    player.click("Back to play")
    assert "Advanced AED HITS left 0 → 6 · Wounds 7 → 6" in player.text
    player.menu("Copy", "The whole log")
    assert QApplication.clipboard().text().splitlines() == [
        "Round 3",
        f"{player.sheet.title}: Advanced AED.",
        "  HITS left 0 → 6",
        "  Wounds 7 → 6",
    ]
    assert not player.document.modified


def test_a_roll_shows_its_die_and_its_defence_and_keeps_them_in_the_file(play, start):
    player = play()
    player.press("Ctrl+2")
    enter(player, 40, 2, "sl", 44)
    player.press("Ctrl+S")
    path = player.document.path
    player.press("Ctrl+W")
    player = start(path)
    assert "Dodge die 44" in player.text
    [icon] = player.find(player.sheet.log.root[-1].title).findChildren(IconPlate)
    assert icon._icon == symbols.DEFENCES["dodge"]
    player.click_box("HITS marked", 1)
    assert player.text.count("die ") == 1
