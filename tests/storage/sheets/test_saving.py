import errno
import os
import random
import signal
import stat
import tempfile
import time
from pathlib import Path

import pytest

from cybersheet.games.model.log import Log, LogEntry
from cybersheet.storage.app_data import folders
from cybersheet.storage.files.errors import StorageError
from cybersheet.storage.files.file_names import suggested_name
from cybersheet.storage.sheets.sheet_files import fingerprint_on_disk, open_file
from tests.characters import contents_of, save_sheet, sheet, written
from tests.processes import disk_full_at, full_disk, read_only, running, unix_files, windows_only

# Forked, as starting Python 50 times would take most of a minute.
SAVER = """
import os, sys
from pathlib import Path
from cybersheet.storage.sheets.sheet_files import open_file
from tests.characters import save_sheet
path = Path(sys.argv[1])
[sheet] = open_file(path).sheets
sheets = [sheet.but(notes=letter * 200_000) for letter in "ab"]
save_sheet(path, sheets[0])
print("ready", flush=True)
for _ in range(50):
    if os.fork() == 0:
        print(os.getpid(), flush=True)
        while True:
            for sheet in sheets:
                save_sheet(path, sheet)
    os.wait()
"""

LONE_SAVER = """
import itertools, sys
from pathlib import Path
from cybersheet.storage.files.disk import write_safely
for letter in itertools.cycle([b"a", b"b"]):
    write_safely(Path(sys.argv[1]), letter * 2_000_000)
    print(flush=True)
"""


@pytest.fixture
def edited(character):
    return sheet(character, notes="x" * 200_000)


def assert_refused(path, edited, cause):
    before = path.read_bytes(), list(path.parent.iterdir())
    with pytest.raises(StorageError, match=cause) as raised:
        save_sheet(path, edited)
    assert raised.value.path == path
    assert (path.read_bytes(), list(path.parent.iterdir())) == before


@full_disk
@pytest.mark.parametrize("room", [0, 1_000, 199_000])
def test_a_short_write_leaves_the_old_file(path, edited, room):
    with disk_full_at(room):
        assert_refused(path, edited, os.strerror(errno.EFBIG))


@unix_files
def test_a_read_only_folder(character, edited):
    with tempfile.TemporaryDirectory() as folder:
        path = written(Path(folder), character)
        path.chmod(0o666)
        with read_only(path.parent):
            assert_refused(path, edited, os.strerror(errno.EACCES))


def test_a_read_only_file_is_not_replaced(path, edited):
    path.chmod(0o444)
    assert_refused(path, edited, "is read-only")


@pytest.mark.parametrize("name", ["backup.pdf", "BACKUP.PDF"])
def test_a_sheet_is_never_saved_under_a_pdfs_name(path, edited, name):
    assert_refused(path.rename(path.with_name(name)), edited, "PDF")


def test_what_could_not_be_opened_again_is_not_written(path, edited):
    assert_refused(path, edited.model_copy(update={"name": "x" * 1_001}), "name: ")


def test_a_fingerprint_follows_the_files_content(path, edited):
    before = open_file(path).fingerprint
    saved = save_sheet(path, edited)
    assert before != saved.fingerprint == open_file(path).fingerprint == fingerprint_on_disk(path)
    assert fingerprint_on_disk(path.with_name("gone")) is fingerprint_on_disk(path / "in") is None
    with pytest.raises(StorageError):
        fingerprint_on_disk(path.parent)


@pytest.mark.usefixtures("pauses")
def test_a_file_that_another_program_holds(path, edited, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Access is denied")

    with path.open():
        if os.name != "nt":  # only there does an open file stop a rename
            monkeypatch.setattr(Path, "replace", refuse)
        assert_refused(path, edited, "open in another program" if os.name == "nt" else "denied")


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork; the next test does without")
def test_fifty_kills_in_mid_save_each_leave_a_whole_file(path):
    with running(SAVER, path) as process:
        for _ in range(50):
            saver = int(process.stdout.readline())
            time.sleep(random.uniform(0, 0.02))
            os.kill(saver, signal.SIGKILL)
            assert open_file(path).sheets[0].notes in ("a" * 200_000, "b" * 200_000)


@windows_only
def test_ten_kills_in_mid_write_each_leave_a_whole_file(tmp_path):
    for _ in range(10):
        with running(LONE_SAVER, file := tmp_path / "file"):
            time.sleep(random.uniform(0, 0.05))
        assert file.read_bytes() in (b"a" * 2_000_000, b"b" * 2_000_000)


@unix_files
def test_a_link_and_its_files_permissions_survive(path, edited):
    link = path.with_name("link.json")
    link.symlink_to(path)
    path.chmod(0o640)
    save_sheet(link, edited)
    assert (link.is_symlink(), stat.S_IMODE(path.stat().st_mode)) == (True, 0o640)
    assert contents_of(path) == [edited]


def test_a_sheet_too_large_to_open_again_is_not_written(path, edited):
    log = Log((LogEntry(lines=("x" * 5_000,) * 100),) * 45)
    assert_refused(path, edited.but(log=log), "limit of 20 MB")


@unix_files
def test_a_save_over_a_pipe_is_refused_without_waiting_to_read_it(tmp_path, edited):
    os.mkfifo(pipe := tmp_path / "pipe.json")
    with pytest.raises(StorageError, match="not a file"):
        save_sheet(pipe, edited)


def test_a_save_does_not_depend_on_the_data_folder(path, edited):
    folders.data_folder().mkdir(parents=True)
    folders.versions_folder().write_text("in the way")
    assert "no copy could be kept" in save_sheet(path, edited).warning
    assert contents_of(path) == [edited]


@pytest.mark.parametrize(
    ("name", "suggested"),
    [
        ("A/B", "A B.json"),
        ("CON", "_CON.json"),
        ("nul.x", "_nul.x.json"),
        ("a:b?", "a b.json"),
        ("", "Unnamed.json"),
        (" X-23 X. ", "X-23 X.json"),
        ("..", "Unnamed.json"),
        ("Vex\u202efdp\u2067\x9b", "Vexfdp.json"),
        ("\u202eCON", "_CON.json"),
        ("狼" * 300, "狼" * 33 + ".json"),
    ],
)
def test_any_name_suggests_a_valid_file_name(name, suggested):
    assert suggested_name(name, ".json") == suggested
