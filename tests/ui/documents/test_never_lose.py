"""Each way of losing a character, caused for real, for both games."""

import errno
import os
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from PySide6.QtCore import QTimer

from cybersheet.games.model.sheet import Game, as_separate
from cybersheet.printing.options import PrintOptions
from cybersheet.printing.pdf import export_pdf
from cybersheet.storage.app_data import folders, settings
from cybersheet.storage.sheets.samples import sample_sheet
from cybersheet.storage.sheets.sheet_files import open_file
from cybersheet.ui.documents import disk_watch
from cybersheet.ui.documents.saving import DISCARD, OVERWRITE, SAVE, SAVE_AS
from cybersheet.ui.shell.crash import CrashGuard
from tests.characters import contents_of, save_sheet, sheet, written
from tests.processes import byte_names, disk_full_at, full_disk, running, unix_files
from tests.ui.hands import drop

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

# It dies at the first moment that it could after a save, with an older recovery copy made.
SAVER = """
import os, sys
from pathlib import Path
from cybersheet.ui.app import create_application
from tests.ui.player import Player
application = create_application()
player = Player(Path(sys.argv[1]))
player.fill({"Name": "Older"})
player.window.workspace.autosave.flush()
player.fill({"Name": "Newer"})
player.document.undo_stack.cleanChanged.connect(lambda: (print(flush=True), os._exit(1)))
player.press("Ctrl+S")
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


@contextmanager
def unreadable(path):
    """As when another program holds it. Permissions would not stop root."""
    real_open = Path.open

    def refusing(file, *arguments, **keywords):
        if file == path:
            raise OSError(errno.EACCES, os.strerror(errno.EACCES))
        return real_open(file, *arguments, **keywords)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "open", refusing)
        yield


@pytest.mark.parametrize("keys", ["Ctrl+W", "Ctrl+Q"])
@pytest.mark.parametrize("answer", [SAVE, DISCARD, "Cancel"])
def test_unsaved_work_is_never_closed_unasked(edited, path, keys, answer):
    assert edited.window.windowHandle().title() == "Edited* – Cybersheet"
    with edited.answering(answer):
        edited.press(keys)
    still_open = edited.window.isVisible() and edited.document is not None
    assert (name_in(path) == "Edited", still_open) == (answer == SAVE, answer == "Cancel")


@full_disk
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


def test_a_kill_just_after_a_save_brings_back_no_older_work(start, path):
    with running(SAVER, path) as process:
        process.wait()
    player = start(path)
    [document] = player.window.workspace.documents
    assert (document.sheet.name, document.modified, document.alert) == ("Newer", False, None)


def test_members_who_have_no_file_have_a_copy_though_they_are_untouched(start):
    (player := start()).menu("File", "Open Sample", "Nightjar")
    player.window.workspace.autosave.flush()
    assert len(recovery_copies()) == 1 + len(player.sheet.members)


def test_a_second_window_neither_reopens_nor_forgets_the_tabs_of_the_first(player, path, start):
    second = start()
    assert second.window.workspace.tabs == []
    second.press("Ctrl+Q")
    assert [tab.path for tab in settings.load().tabs] == [str(path)]


@pytest.mark.parametrize(
    ("typed", "saved"), [("Dr. Who", "Dr. Who.json"), ("kit.", "kit.json"), ("K.JSON", "K.JSON")]
)
def test_save_as_adds_the_suffix(edited, tmp_path, typed, saved):
    with edited.answering(tmp_path / typed):
        edited.press("Ctrl+Shift+S")
    assert (edited.document.path.name, name_in(tmp_path / saved)) == (saved, "Edited")


@pytest.mark.parametrize("answer", ["Cancel", "Replace", "Choose another name"])
def test_a_name_that_exists_once_it_has_its_suffix_is_asked_about(edited, tmp_path, answer):
    vex, again = written(tmp_path, "vex"), [tmp_path / "other"] * answer.startswith("Choose")
    with edited.answering(tmp_path / "vex", answer, *again) as asked:
        edited.press("Ctrl+Shift+S")
    assert "vex.json already exists" in asked[1]
    assert name_in(vex) == ("Edited" if answer == "Replace" else "Vex")
    assert (tmp_path / "other.json").exists() == bool(again)


def test_an_export_asks_about_the_name_with_its_suffix(player, tmp_path):
    (pdf := tmp_path / "vex.pdf").write_bytes(b"the rulebook")
    player.press("Ctrl+E")
    with player.answering(tmp_path / "vex", "Cancel"):
        player.press("Return")
    assert pdf.read_bytes() == b"the rulebook"
    with player.answering(tmp_path / "Dr. Who"):
        player.press("Return")
    assert contents_of(tmp_path / "Dr. Who.pdf") == [player.sheet]


@unix_files
def test_a_recent_file_in_a_folder_that_cannot_be_entered_stops_no_save(start, tmp_path):
    # Too long a name fails like a forbidden folder, and for root too.
    settings.add_recent(tmp_path / ("x" * 300) / "vex.json")
    player = start()
    player.press("Ctrl+N", "Return")
    player.type("Kit")
    with player.answering(SAVE, kept := tmp_path / "kit.json"):
        player.press("Ctrl+Q")
    assert (name_in(kept), player.window.isVisible()) == ("Kit", False)


def test_an_error_while_closing_leaves_the_window_open(edited, qtbot, monkeypatch):
    monkeypatch.setattr("cybersheet.ui.documents.saving.save_sheets", lambda *_: 1 / 0)
    with qtbot.captureExceptions() as raised, edited.answering(SAVE):
        edited.press("Ctrl+Q")
    assert [kind for kind, *_ in raised] == [ZeroDivisionError]
    edited.window.workspace.autosave.flush()
    assert (edited.window.isVisible(), recovery_copies()) == (True, ["Edited"])


def test_an_unreadable_file_is_called_so_until_it_can_be_read(edited, path, qtbot, monkeypatch):
    monkeypatch.setattr(disk_watch, "RETRY", 1)
    monkeypatch.setattr("time.sleep", lambda _: None)
    with unreadable(path):
        path.touch()
        qtbot.waitUntil(lambda: "cannot be read" in edited.text)
        with edited.answering("Cancel") as asked:
            edited.press("Ctrl+S")
        assert "cannot be read" in asked[0]
        assert "another program" not in asked[0] + edited.text
    qtbot.waitUntil(lambda: edited.document.alert is None)


def test_a_file_held_for_a_moment_does_not_reopen_a_settled_conflict(edited, path, qtbot):
    save_sheet(path, edited.sheet.but(name="Theirs"))
    qtbot.waitUntil(lambda: edited.sees("Keep mine"))
    watch = edited.window.workspace.disk_watch
    edited.click("Keep mine")
    with unreadable(path):
        watch.check()
    watch.check()
    assert edited.document.alert is None


def test_after_keep_mine_no_undo_shows_the_sheet_as_saved(edited, path, qtbot, character):
    save_sheet(path, edited.sheet.but(name="Theirs"))
    qtbot.waitUntil(lambda: edited.sees("Keep mine"))
    edited.click("Keep mine")
    edited.press("Ctrl+Z")
    assert (edited.sheet, edited.window.isWindowModified()) == (sheet(character), True)


def test_steady_typing_does_not_hold_off_the_copy_and_saving_removes_it(edited, qtbot):
    def typing():
        edited.type("x")
        return recovery_copies() != []

    qtbot.waitUntil(typing, timeout=20_000)
    edited.press("Ctrl+S")
    edited.window.workspace.autosave.flush()
    assert recovery_copies() == []


def test_each_change_on_disk_is_reloaded_while_there_are_no_edits(player, path, qtbot):
    for name in "First", "Second":
        save_sheet(path, player.sheet.but(name=name))
        qtbot.waitUntil(lambda name=name: player.find("Name").text() == name)
    assert not player.document.modified


@pytest.mark.parametrize(("answer", "kept"), [("Cancel", "Theirs"), (OVERWRITE, "Edited")])
def test_a_change_on_disk_is_never_overwritten_unasked(edited, path, qtbot, answer, kept):
    save_sheet(path, edited.sheet.but(name="Theirs"))
    qtbot.waitUntil(lambda: edited.sees("Keep mine"))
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
    player, before = start(), pdf.read_bytes()
    drop(player, pdf)
    assert (as_separate(player.sheet), player.document.modified) == (sheet(character), True)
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


@byte_names
def test_a_dropped_file_whose_name_is_not_utf8(start, path):
    odd = path.rename(path.with_name(os.fsdecode(b"caf\xe9.json")))
    drop(player := start(), odd)
    assert [each.path for each in player.window.workspace.tabs] == [odd]
