"""Each way of losing a character, caused for real, for both games."""

import errno
import os
import sys

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from cybersheet.games.sheet import Game
from cybersheet.printing.options import PrintOptions
from cybersheet.printing.pdf import export_pdf
from cybersheet.storage import folders, settings
from cybersheet.storage.samples import sample_sheet
from cybersheet.storage.sheet_files import open_file, save_sheet
from cybersheet.ui.documents.saving import DISCARD, OVERWRITE, SAVE, SAVE_AS
from cybersheet.ui.shell.crash import CrashGuard
from tests.characters import sheet, written
from tests.processes import disk_full_at, linux_only, running

TYPIST = """
import sys
from pathlib import Path
from PySide6.QtTest import QTest
from cybersheet.ui.app import create_application
from tests.ui.player import Player
application = create_application()
player = Player(Path(sys.argv[1]))
player.fill({"Name": "Edited"})
player.press("Ctrl+N", "Return")
player.type("Never saved")
print("typed", flush=True)
application.exec()
"""


@pytest.fixture
def player(start, path):
    return start(path)


@pytest.fixture
def edited(player):
    player.fill({"Name": "Edited"})
    return player


def name_in(path):
    return open_file(path).sheets[0].name


def recovery_copies():
    return sorted(map(name_in, folders.recovery_folder().glob("*/*.json")))


@pytest.mark.parametrize("keys", ["Ctrl+W", "Ctrl+Q"])
@pytest.mark.parametrize("answer", [SAVE, DISCARD, "Cancel"])
def test_unsaved_work_is_never_closed_unasked(edited, path, keys, answer):
    assert edited.window.windowHandle().title() == "Edited* – Cybersheet"
    with edited.answering(answer):
        edited.press(keys)
    still_open = edited.window.isVisible() and edited.document is not None
    assert (name_in(path) == "Edited", still_open) == (answer == SAVE, answer == "Cancel")


@linux_only
def test_a_failed_save_keeps_the_edits_and_offers_save_as(edited, path):
    before = path.read_bytes()
    with edited.answering(SAVE, "Cancel") as asked, disk_full_at(100):
        edited.press("Ctrl+W")
    assert os.strerror(errno.EFBIG) in asked[1]
    assert (path.read_bytes(), edited.sheet.name, edited.document.modified) == (
        before,
        "Edited",
        True,
    )
    path.chmod(0o444)
    with edited.answering(SAVE_AS, other := path.with_name("other.json")):
        edited.press("Ctrl+S")
    assert (name_in(other), edited.document.path, edited.document.modified) == (
        "Edited",
        other,
        False,
    )


def test_after_a_kill_every_sheet_comes_back_as_unsaved_changes(start, path, qtbot):
    before = path.read_bytes()
    with running(TYPIST, path):
        qtbot.waitUntil(lambda: recovery_copies() == ["Edited", "Never saved"], timeout=20_000)
        assert start().window.workspace.documents == []
    player = start()
    assert [(d.sheet.name, d.path, d.modified) for d in player.window.workspace.documents] == [
        ("Edited", path, True),
        ("Never saved", None, True),
    ]
    assert ("recovered" in player.text, path.read_bytes()) == (True, before)


def test_steady_typing_does_not_hold_off_the_copy_and_saving_removes_it(edited, qtbot):
    def typing():
        edited.type("x")
        return recovery_copies() != []

    qtbot.waitUntil(typing, timeout=20_000)
    edited.press("Ctrl+S")
    edited.window.workspace.autosave.flush()
    assert recovery_copies() == []


def test_reverting_is_one_undo_step(edited, character):
    edited.press("Ctrl+S")
    edited.menu("File", "Revert To", 1)
    assert (edited.sheet, edited.document.modified) == (sheet(character), True)
    edited.press("Ctrl+Z")
    assert (edited.sheet.name, edited.document.modified) == ("Edited", False)


def test_a_version_of_the_other_game_is_not_reverted_to(start, tmp_path):
    save_sheet(path := written(tmp_path, "griffin"), sheet("mara"))
    player = start(path)
    player.menu("File", "Revert To", 1)
    assert ("is a Cybercore sheet" in player.text, player.sheet.name) == (True, "Mara")


def test_each_change_on_disk_is_reloaded_while_there_are_no_edits(player, path, qtbot):
    for name in "First", "Second":
        save_sheet(path, player.sheet.but(name=name))
        qtbot.waitUntil(lambda name=name: player.find("Name").text() == name)
    assert not player.document.modified


@pytest.mark.parametrize(("answer", "kept"), [("Cancel", "Theirs"), (OVERWRITE, "Edited")])
def test_a_change_on_disk_is_never_overwritten_unasked(edited, path, qtbot, answer, kept):
    save_sheet(path, edited.sheet.but(name="Theirs"))
    qtbot.waitUntil(lambda: edited.sees("Keep mine"))
    edited.click("Keep mine")
    with edited.answering(answer):
        edited.press("Ctrl+S")
    assert (name_in(path), edited.sheet.name) == (kept, "Edited")


@pytest.mark.parametrize("harm", [lambda path: path.write_text("{"), lambda path: path.unlink()])
def test_a_file_damaged_or_deleted_leaves_the_sheet_open_and_unsaved(player, path, qtbot, harm):
    before = player.sheet
    harm(path)
    qtbot.waitUntil(player.window.isWindowModified)
    assert player.sheet == before


def test_opening_an_open_file_goes_to_its_tab(edited, path):
    edited.press("Ctrl+N", "Return")
    with edited.answering(path):
        edited.press("Ctrl+O")
    assert (edited.sheet.name, edited.window.tabs.count()) == ("Edited", 2)


def test_a_bad_file_costs_no_open_work(edited, tmp_path):
    edited.window.files.open([bad := written(tmp_path, "vex", rank=0)])
    assert f"{bad} rank: must be at least 1, not 0" in edited.text
    assert edited.sheet.name == "Edited"


def test_a_dropped_pdf_is_a_new_sheet_that_is_never_saved_over_it(start, tmp_path, character):
    export_pdf(pdf := tmp_path / "backup.pdf", [sheet(character)], PrintOptions())
    player, data, before = start(), QMimeData(), pdf.read_bytes()
    data.setUrls([QUrl.fromLocalFile(pdf)])
    rest = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    QApplication.sendEvent(player.window, QDragEnterEvent(QPointF(9, 99), *rest))
    QApplication.sendEvent(player.window, QDropEvent(QPointF(9, 99), *rest))
    assert (player.sheet, player.document.modified) == (sheet(character), True)
    with player.answering(pdf.with_suffix(".json")):
        player.press("Ctrl+S")
    assert pdf.read_bytes() == before


def test_an_unexpected_exception_keeps_the_work_and_says_where(edited, qtbot, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    CrashGuard(edited.window.workspace, edited.window)
    QTimer.singleShot(0, lambda: 1 / 0)
    qtbot.waitUntil(lambda: "Something went wrong" in edited.text)
    assert str(folders.error_log()) in edited.text
    assert "ZeroDivisionError" in folders.error_log().read_text()
    assert recovery_copies() == ["Edited"]
    edited.press("Return")
    edited.fill({"Name": "Still here"})
    assert edited.sheet.name == "Still here"


@pytest.mark.parametrize("junk", [b"\xff\x00junk", b'{"geometry": "00ff", "suits": 1}'])
def test_damaged_files_of_the_apps_own_never_stop_it(start, junk):
    orphan = folders.recovery_folder() / "1-a" / "1.json"
    for file in folders.settings_file(), folders.library_file(), orphan:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(junk)
    player = start()
    assert "could not be opened" in player.text
    player.press("Return")
    player.click("Sample: Griffin")
    player.press("Alt+2")
    assert player.sheet == sample_sheet(Game.CYBERCORE)


def test_a_position_on_a_monitor_that_is_gone(start):
    first = start()
    first.window.move(9_000, 9_000)
    first.press("Ctrl+Q")
    assert settings.load().geometry
    window = start().window
    assert window.screen().geometry().contains(window.geometry().topLeft())
