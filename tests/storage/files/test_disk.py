"""Reading and writing bytes, on a disk that other programs use and whose power can fail."""

import errno
import os
import stat
import time
import tracemalloc
from pathlib import Path

import pytest

from cybersheet.storage.files.disk import LARGEST_FILE, read_bytes, same_file, write_safely
from cybersheet.storage.files.errors import AccessError, StorageError
from cybersheet.storage.sheets.sheet_files import fingerprint_on_disk
from tests.processes import unix_files


@pytest.fixture
def file(tmp_path):
    (file := tmp_path / "file").write_bytes(b"old")
    return file


@pytest.fixture
def hold(monkeypatch, pauses):
    """Makes a method of Path fail with this error, until the code has waited so many seconds."""

    def hold(method, code, seconds):
        real = getattr(Path, method)

        def held(*arguments):
            if sum(pauses) < seconds:
                raise OSError(code, os.strerror(code))
            return real(*arguments)

        monkeypatch.setattr(Path, method, held)

    return hold


@pytest.mark.parametrize("code", [errno.EACCES, errno.EBUSY])
@pytest.mark.parametrize("seconds", [0, 0.01, 1, 1.99])
class TestAFileHeldForAMoment:
    def test_is_written(self, file, hold, pauses, code, seconds):
        hold("replace", code, seconds)
        write_safely(file, b"new")
        assert (file.read_bytes(), list(file.parent.iterdir())) == (b"new", [file])
        assert seconds <= sum(pauses) <= seconds * 1.25 + 0.05

    def test_is_read_before_a_save(self, file, hold, code, seconds):
        hold("open", code, seconds)
        assert read_bytes(file, wait_if_held=True) == b"old"


@pytest.mark.parametrize(("code", "waited"), [(errno.EACCES, 2), (errno.ENOSPC, 0)])
def test_a_write_gives_up_soon_and_at_once_if_waiting_is_no_use(file, hold, pauses, code, waited):
    hold("replace", code, 60)
    with pytest.raises(AccessError) as raised:
        write_safely(file, b"new")
    assert (raised.value.cause, sum(pauses)) == (os.strerror(code), pytest.approx(waited))
    assert (file.read_bytes(), list(file.parent.iterdir())) == (b"old", [file])


@pytest.mark.parametrize("read", [read_bytes, fingerprint_on_disk])
def test_a_mere_look_at_a_held_file_never_waits(file, hold, pauses, read):
    hold("open", errno.EACCES, 1)
    with pytest.raises(AccessError) as raised:
        read(file)
    assert (raised.value.path, raised.value.missing, pauses) == (file, False, [])


@unix_files
def test_all_the_data_is_synced_before_the_rename_and_the_folder_after(file, monkeypatch):
    synced, fsync = [], os.fsync

    def note(descriptor):
        status = os.fstat(descriptor)
        size = status.st_size if stat.S_ISREG(status.st_mode) else None
        synced.append((status.st_ino, size, file.read_bytes()))
        fsync(descriptor)

    monkeypatch.setattr(os, "fsync", note)
    write_safely(file, b"newer")
    assert synced == [(file.stat().st_ino, 5, b"old"), (file.parent.stat().st_ino, None, b"newer")]


@pytest.mark.parametrize("failing", [stat.S_ISREG, stat.S_ISDIR])
def test_a_failed_sync_stops_the_write_unless_it_is_the_folders(file, monkeypatch, failing):
    def fsync(descriptor):
        if failing(os.fstat(descriptor).st_mode):
            raise OSError(errno.EIO, "Input/output error")

    monkeypatch.setattr(os, "fsync", fsync)
    if failing is stat.S_ISREG:
        with pytest.raises(AccessError, match="Input/output"):
            write_safely(file, b"new")
    else:
        write_safely(file, b"new")
    assert file.read_bytes() == (b"old" if failing is stat.S_ISREG else b"new")


def test_a_folder_is_made_only_if_asked(tmp_path):
    file = tmp_path / "a" / "b" / "file"
    with pytest.raises(AccessError) as raised:
        write_safely(file, b"new")
    assert (raised.value.missing, list(tmp_path.iterdir())) == (True, [])
    write_safely(file, b"new", make_folder=True)
    assert file.read_bytes() == b"new"


@unix_files
def test_what_is_not_a_file_is_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with pytest.raises(StorageError, match="not a file") as raised:
        write_safely(pipe, b"new")
    assert (raised.value.path, pipe.is_fifo()) == (pipe, True)


def test_a_file_that_only_others_may_write_is_not_replaced(file, monkeypatch):
    monkeypatch.setattr(os, "access", lambda path, mode: (path.name, mode) != (file.name, os.W_OK))
    with pytest.raises(StorageError, match="read-only"):
        write_safely(file, b"new")
    assert file.read_bytes() == b"old"


@unix_files
@pytest.mark.parametrize("mode", [0o600, 0o755])
def test_the_owner_and_mode_stay_and_the_time_moves_on(file, mode):
    if os.geteuid() == 0:
        os.chown(file, 1234, 5678)
    file.chmod(mode)
    os.utime(file, (0, 0))
    old = file.stat()
    write_safely(file, b"new")
    new = file.stat()
    assert (new.st_uid, new.st_gid, new.st_mode) == (old.st_uid, old.st_gid, old.st_mode)
    assert new.st_mtime > 0


def test_a_disk_with_no_owners_or_modes_is_still_written(file, monkeypatch):
    def refuse(*_, **__):
        raise PermissionError(errno.EPERM, "Operation not permitted")

    if os.name == "nt":
        monkeypatch.setattr("cybersheet.storage.files.windows_files.copy_access_list", refuse)
    else:
        monkeypatch.setattr(os, "chown", refuse)
        monkeypatch.setattr(os, "chmod", refuse)
    write_safely(file, b"new")
    assert file.read_bytes() == b"new"


@pytest.mark.parametrize(("minutes", "swept"), [(59, False), (61, True)])
def test_only_our_own_long_abandoned_scraps_are_swept(file, monkeypatch, minutes, swept):
    for name in ".cybersheet-0123.tmp", "theirs.tmp":
        file.with_name(name).touch()
    later = time.time() + minutes * 60
    monkeypatch.setattr(time, "time", lambda: later)
    write_safely(file, b"new")
    left = {each.name for each in file.parent.iterdir()}
    assert left == {"file", "theirs.tmp"} | (set() if swept else {".cybersheet-0123.tmp"})


def test_a_scrap_that_cannot_be_swept_does_not_fail_the_write(file, monkeypatch):
    file.with_name(".cybersheet-0123.tmp").mkdir()
    monkeypatch.setattr(time, "time", lambda: 2.0**40)
    write_safely(file, b"new")
    assert file.read_bytes() == b"new"


def test_the_largest_file_is_read_whole_and_one_byte_more_is_refused(file):
    os.truncate(file, LARGEST_FILE)
    assert len(read_bytes(file)) == LARGEST_FILE
    os.truncate(file, LARGEST_FILE + 1)
    with pytest.raises(StorageError, match="20 MB") as raised:
        read_bytes(file)
    assert raised.value.path == file


@unix_files
def test_a_file_is_the_same_by_any_name_and_need_not_exist(file, tmp_path):
    (tmp_path / "soft").symlink_to(file)
    (tmp_path / "hard").hardlink_to(file)
    (tmp_path / "loop").symlink_to(tmp_path / "loop")
    (tmp_path / "twin").write_bytes(file.read_bytes())
    names = "soft", "hard", "twin", "loop", "gone"
    assert [name for name in names if same_file(file, tmp_path / name)] == ["soft", "hard"]
    assert same_file(tmp_path / "gone", tmp_path / "x" / ".." / "gone")


def test_a_huge_file_is_refused_without_being_read_whole(file):
    os.truncate(file, 3 * LARGEST_FILE)
    tracemalloc.start()
    with pytest.raises(StorageError, match="20 MB"):
        read_bytes(file)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 2 * LARGEST_FILE


def test_two_writes_at_once_in_one_folder_do_not_meet(file, monkeypatch):
    def write_meanwhile(_descriptor):
        patch.undo()
        write_safely(file.with_name("other"), b"theirs")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", write_meanwhile)
        write_safely(file, b"ours")
    assert (file.read_bytes(), file.with_name("other").read_bytes()) == (b"ours", b"theirs")


@unix_files
def test_one_who_may_not_give_a_file_away_still_keeps_its_group(file, monkeypatch):
    groups = []

    def chown(_path, owner, group):
        if owner != -1:
            raise PermissionError(errno.EPERM, "Operation not permitted")
        groups.append(group)

    monkeypatch.setattr(os, "chown", chown)
    write_safely(file, b"new")
    assert groups == [file.stat().st_gid]


def test_an_error_with_no_number_still_gives_its_cause(file):
    assert AccessError(file, OSError("the share went away")).cause == "the share went away"
