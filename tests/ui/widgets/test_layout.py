"""Where things stand, and what a dialog is called."""

from itertools import pairwise

import pytest
import shiboken6
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QLabel, QWidgetItem

from cybersheet.games.model.sheet import Game
from cybersheet.storage.app_data import settings
from cybersheet.ui.widgets.layout.card import Note
from tests.frozen import NEWEST
from tests.ui.test_every_page import tour


def in_reading_order(player, names):
    def area(name):
        widget = player.find(name)
        return widget.rect().translated(widget.mapToGlobal(QPoint()))

    def follows(one, other):
        return other.top() > one.bottom() or (
            other.left() > one.right() and other.bottom() > one.top()
        )

    return all(follows(one, other) for one, other in pairwise(map(area, names)))


def width_of_bar(note):
    image = note.grab().toImage()
    return next(x for x in range(image.width()) if image.pixel(x, 1) != image.pixel(0, 1))


@pytest.mark.parametrize("size", [100, 200])
def test_buttons_that_may_wrap_are_read_in_their_order(start, size):
    settings.update(text_size=size)
    names = ["New Cybercore character", "Sample: Griffin", "Sample squad: Nightjar"]
    assert in_reading_order(start(), names)


@pytest.mark.parametrize("size", [80, 100, 200])
def test_no_text_touches_the_coloured_bar_beside_it(start, size):
    settings.update(text_size=size)
    player = start(NEWEST / "sevenstats.json")
    player.click("Back to play")
    notes = player.widgets(Note)
    assert notes
    for note in notes:
        bar_width = width_of_bar(note)
        for label in filter(QLabel.isVisible, note.findChildren(QLabel)):
            assert label.mapTo(note, QPoint()).x() > bar_width, label.text()


@pytest.mark.parametrize("game", Game)
def test_every_dialog_has_a_title(start, game):
    player = start(NEWEST / f"{game}.json")
    titles = {stop: player.top.windowTitle() for stop in tour(player)}
    assert [stop for stop, title in titles.items() if not title] == []
    assert (titles["Ctrl+N"], titles["Ctrl+L"]) == ("New character", "Log")


def test_tab_leaves_pyside_no_record_of_a_layouts_items(play):
    """One that outlives its item can crash the app, when the window is next resized."""

    def records():
        return {id(x) for x in shiboken6.getAllValidWrappers() if isinstance(x, QWidgetItem)}

    player = play()
    before = records()
    player.press("Tab")
    assert records() <= before
