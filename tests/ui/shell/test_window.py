"""The window itself: what it remembers, its Help, and files that the system hands it."""

import re

import pytest
from PySide6.QtWidgets import QTextEdit

from cybersheet.storage.app_data import settings
from cybersheet.ui.widgets.style import theme
from tests.characters import written
from tests.ui.tour import FILES


def test_size_tabs_pages_theme_and_text_size_come_back(start, tmp_path):
    first = start(written(tmp_path, "vex"), written(tmp_path, "mara"))
    first.press("Ctrl+Tab", "Alt+2", "Ctrl+=")
    first.menu("View", "Theme", "Light")
    first.window.resize(700, 500)
    first.press("Ctrl+Q")
    theme.set_theme("dark")
    again = start()
    assert [each.sheet.name for each in again.window.workspace.documents] == ["Vex", "Mara"]
    assert (again.sheet.name, again.sees("Move suit"), again.window.appearance.text_size) == (
        "Vex",
        True,
        110,
    )
    assert again.window.size().toTuple() == (700, 500)
    assert again.window.palette().window().color().name() == theme.LIGHT.window


@pytest.mark.parametrize(
    ("item", "words"),
    [
        ("Keyboard Shortcuts", "Roll Dodge"),
        ("Cybercore Rules", "Glitch Check"),
        ("Seven Stats Rules", "Maimed"),
        ("About", "unofficial"),
    ],
)
def test_help(start, item, words):
    player = start()
    player.menu("Help", item)
    assert words in player.text + "".join(b.toPlainText() for b in player.widgets(QTextEdit))


@pytest.mark.parametrize(
    ("subject", "first"),
    [
        ("sevenstats", ["Seven Stats", "Seven Stats squad"]),
        ("sevenstats board", ["Seven Stats squad", "Seven Stats"]),
        ("cybercore board", ["Cybercore squad", "Cybercore"]),
    ],
)
def test_f1_opens_on_the_keys_of_the_sheet_in_front(start, tmp_path, subject, first):
    player = start(FILES[subject](tmp_path))
    player.press("F1")
    [page] = player.widgets(QTextEdit)
    assert re.findall("^Play: (.*)", page.toPlainText(), re.MULTILINE)[:2] == first


def test_a_position_on_a_monitor_that_is_gone(start):
    first = start()
    first.window.move(9_000, 9_000)
    first.press("Ctrl+Q")
    assert settings.load().geometry
    window = start().window
    assert window.screen().geometry().contains(window.geometry().topLeft())
