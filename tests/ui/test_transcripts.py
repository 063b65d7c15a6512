"""All that each page and dialog shows and says, against the texts in `transcripts`.

After a change that is meant, run this with REWRITE_TRANSCRIPTS=1, and read the difference.
"""

import os
import re
import sys
from datetime import datetime
from itertools import groupby
from pathlib import Path
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QScreen
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSlider,
    QComboBox,
    QLabel,
    QLineEdit,
    QListView,
    QPlainTextEdit,
    QPushButton,
    QScrollBar,
    QTableView,
)

from cybersheet.common import clock
from cybersheet.games.model.sheet import Game
from cybersheet.storage.app_data import settings, versions
from tests.frozen import NEWEST
from tests.ui.player import name_of
from tests.ui.tour import FILES, full_pack, shelves, stops, way_in, with_packs

pytestmark = pytest.mark.skipif(sys.platform == "darwin", reason="its keys have other names")

TRANSCRIPTS = Path(__file__).with_name("transcripts")
ROOM = QSize(1500, 3000)  # so that no font changes what is in view


@pytest.fixture(autouse=True)
def _anywhere_and_any_day(monkeypatch):
    monkeypatch.setattr(QScreen, "availableSize", lambda _: ROOM)
    evening = datetime(2026, 12, 12, 20).astimezone()
    monkeypatch.setattr(clock, "now", lambda: evening)
    stopped = SimpleNamespace(time_ns=lambda: int(evening.timestamp()) * 10**9)
    monkeypatch.setattr(versions, "time", stopped)
    settings.update(paper="a4")


def items_of(menu):
    menu.aboutToShow.emit()
    items = (
        each.text().replace("&", "")
        + (f" {items_of(each.menu())}" if each.menu() else "")
        + " (disabled)" * (not each.isEnabled())
        for each in menu.actions()
        if each.text()
    )
    return f"<{'; '.join(items)}>"


def value_of(widget):
    match widget:
        case QPushButton() if widget.menu():
            return items_of(widget.menu())
        case QAbstractButton():
            return "on" * widget.isChecked()
        case QComboBox():
            options = ", ".join(map(widget.itemText, range(widget.count())))
            shown = value_of(widget.lineEdit()) if widget.isEditable() else widget.currentText()
            return f"{shown} of ({options})"
        case QLineEdit():
            return widget.text() + (widget.placeholderText() and f" ({widget.placeholderText()})")
        case QPlainTextEdit():
            return widget.toPlainText()
        case QAbstractSlider():
            return f"{widget.value()} of {widget.maximum()}"
    return ""


def rows_of(widget):
    if isinstance(widget, QListView | QTableView):
        model = widget.model()
        columns = range(model.columnCount() if isinstance(widget, QTableView) else 1)
        for row in range(model.rowCount()):
            yield " | ".join(str(model.index(row, each).data() or "") for each in columns)


def lines_for(widget):
    if isinstance(widget, QLabel):
        parts = widget.text(), widget.accessibleName()
    elif name_of(widget) and not isinstance(widget, QScrollBar):
        name = f"[{name_of(widget)}{', disabled' * (not widget.isEnabled())}]"
        parts = name, value_of(widget), widget.accessibleDescription()
    else:
        parts = ()
    for line in " | ".join(filter(None, parts)), *rows_of(widget):
        yield " ".join(line.replace("\u200b", "").split())


def transcript(player, qtbot):
    def is_worked_out():
        texts = (each.text() for each in player.widgets(QLabel))
        return getattr(player.top, "is_complete", True) and "…" not in texts

    qtbot.waitUntil(is_worked_out, timeout=20_000)
    player.window.toast.hide()
    lines = (line for widget in player.widgets() for line in lines_for(widget) if line)
    return [line for line, _ in groupby(lines)]


def check(name, player, places, qtbot):
    """A line that an earlier page has shown is left out, as the heading is on all of them."""
    player.window.resize(ROOM)
    player.settle()
    text, heading = "", None
    for place in places:
        lines = transcript(player, qtbot)
        if player.top is player.window:
            lines, heading = [x for x in lines if x not in (heading or ())], heading or lines
        text += f"# {place}\n" + "".join(f"{line}\n" for line in lines) + "\n"
    text = re.sub(r"in \S+[/\\](.+?\.json), saved .+? \d\d:\d\d", r"in …/\1, saved at a time", text)
    path = TRANSCRIPTS / f"{name.replace(' ', '-')}.txt"
    if os.environ.get("REWRITE_TRANSCRIPTS"):
        path.write_text(text, encoding="utf-8")
    assert text == path.read_text(encoding="utf-8")


def pages(player):
    tabs = player.window.view.tabs
    for index in range(tabs.count()):
        if tabs.isTabVisible(index):
            player.press(f"Alt+{index + 1}")
            yield tabs.tabText(index)


@pytest.mark.parametrize("subject", FILES)
def test_a_full_sheet_or_board(start, tmp_path, qtbot, subject):
    player = start(FILES[subject](tmp_path))
    places = (each for each in stops(player) if each != "F1" or subject == "cybercore")
    check(subject, player, places, qtbot)


@pytest.mark.parametrize("game", Game)
def test_a_new_character_is_shown_nothing_for_what_they_lack(start, qtbot, game):
    (player := start()).window.files.new(game)
    check(f"{game} new", player, pages(player), qtbot)


@pytest.mark.parametrize("game", Game)
def test_a_life_that_has_a_chronicle(start, qtbot, game):
    player = start(NEWEST / f"lived-{game}.json")
    check(f"{game} lived", player, (each for each in pages(player) if each == "Chronicle"), qtbot)


def test_the_way_in_and_meeting_a_copy(start, tmp_path, qtbot):
    player = start()
    check("copies", player, way_in(player, tmp_path), qtbot)


@pytest.mark.parametrize("game", Game)
def test_a_full_pack(start, tmp_path, qtbot, game):
    player = start(full_pack(tmp_path, game))
    check(f"{game} pack", player, shelves(player), qtbot)


def test_making_and_using_a_pack(start, tmp_path, qtbot):
    player = start()
    check("packs", player, with_packs(player, tmp_path), qtbot)
