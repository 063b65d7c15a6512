"""What is seen as files are chosen and opened."""

from itertools import count
from types import SimpleNamespace

import pytest
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QApplication

from cybersheet.ui.widgets.platform import double_clicks
from tests.characters import written
from tests.squads import written_squad
from tests.ui.hands import click, drop, place_of
from tests.ui.progress import watching_progress


def opening(player, folder):
    with player.answering(player.document.path):
        player.press("Ctrl+O")


def saving_as(player, folder):
    with player.answering("Share them", folder / "copy.json"):
        player.press("Ctrl+Shift+S")


def exporting_each(player, folder):
    player.press("Ctrl+E")
    with player.answering(folder):
        player.click("Export…")


@pytest.mark.parametrize("choose", [opening, saving_as, exporting_each])
def test_the_second_click_on_any_file_dialog_does_not_reach_the_board(
    start, tmp_path, monkeypatch, choose
):
    player = start(written_squad(tmp_path))
    monkeypatch.setattr(double_clicks, "time", SimpleNamespace(monotonic=count(0, 0.1).__next__))
    QCursor.setPos(place := place_of(player, "Start a fight"))
    choose(player, tmp_path)
    click(player, place)
    assert "Round 1" not in player.text
    click(player, place)
    assert "Round 1" in player.text


@pytest.mark.parametrize(
    ("more", "title"), [([], "Opening squad.json"), (["mara"], "Opening 2 files")]
)
def test_a_slow_opening_says_what_it_opens(start, tmp_path, more, title):
    player, titles = start(), []

    def read_title():
        titles.append(QApplication.activeModalWidget().windowTitle())

    with watching_progress("Reading member 2 of 4…", read_title):
        drop(player, written_squad(tmp_path), *(written(tmp_path, each) for each in more))
    assert titles == [title]
