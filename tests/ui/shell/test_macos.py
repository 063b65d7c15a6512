"""What macOS does differently, imitated: none of this has run there."""

import sys
from functools import partial
from types import SimpleNamespace

import pytest
from PySide6.QtGui import QFileOpenEvent, QKeySequence
from PySide6.QtWidgets import QApplication

from cybersheet.ui.app import FileOpenEvents
from cybersheet.ui.shell.files_from_launches import HandedFiles
from cybersheet.ui.widgets.controls.markdown_view import MarkdownView
from cybersheet.ui.widgets.platform import keys
from tests.characters import written
from tests.squads import written_squad

THE_SYSTEMS = {
    *("Ctrl+H", "Ctrl+Alt+H", "Ctrl+M", "Ctrl+Space", "Ctrl+`", "Ctrl+Tab", "Ctrl+Shift+Tab"),
    *(f"Alt+{digit}" for digit in range(10)),
    *(f"Ctrl+Shift+{key}" for key in "345Q"),
}


@pytest.fixture
def macos(monkeypatch):
    monkeypatch.setattr(keys, "sys", SimpleNamespace(platform="darwin"))


@pytest.mark.parametrize("kind", ["vex", "mara", "squad"])
def test_no_command_has_a_key_of_the_systems_or_of_another_command(macos, start, tmp_path, kind):
    player = start(written_squad(tmp_path) if kind == "squad" else written(tmp_path, kind))
    actions = (each for top in player.window.menuBar().actions() for each in top.menu().actions())
    used = [sequence.toString() for action in actions for sequence in action.shortcuts()]
    assert THE_SYSTEMS & set(used) == set()
    assert len(used) == len(set(used)) > 20


def test_the_keys_in_their_place_work_and_are_in_help(macos, play):
    vex = play("vex")
    vex.press("Ctrl+Alt+2")
    assert vex.document.page == 1
    vex.menu("Help", "Keyboard Shortcuts")
    assert "Ctrl+Alt+1 to Ctrl+Alt+5" in vex.widgets(MarkdownView)[0].toPlainText()


def test_tips_and_hints_name_the_keys_as_they_are_there(macos, monkeypatch, play):
    mara = play("mara")
    monkeypatch.setattr(keys, "own_sequence", lambda _: QKeySequence("F13"))
    for open_dialog in partial(mara.click, "Attack…"), partial(mara.menu, "File", "History"):
        open_dialog()
        said = " ".join((mara.text, *(each.toolTip() for each in mara.widgets())))
        assert ("Ctrl" in said, "F13" in said) == (False, True)
        mara.press("Escape")


def test_the_command_line_is_not_opened_again_as_events(start, path, tmp_path, monkeypatch):
    (script := tmp_path / "cybersheet").write_text("#!/usr/bin/python3")
    monkeypatch.setattr(sys, "argv", [str(script), str(path)])
    player = start()
    player.window.installEventFilter(FileOpenEvents(HandedFiles(player.window)))

    def send(file):
        QApplication.sendEvent(player.window, QFileOpenEvent(str(file)))
        player.settle()

    send(script)
    send(path)
    assert (player.top, player.document) == (player.window, None)
    send(path)  # this time, from the Finder
    assert player.document.path == path
