"""The safe write under Windows' own rules: open files, access lists and the length of a path."""

import ctypes
import os
import time
from ctypes import byref
from pathlib import Path

import pytest

from cybersheet.storage.app_data import folders
from cybersheet.storage.app_data.recovery import Home, RecoveryCopy, RecoveryStore, new_key
from cybersheet.storage.files import disk
from cybersheet.storage.files.disk import write_safely
from cybersheet.storage.files.errors import StorageError
from tests.characters import griffin, save_sheet
from tests.processes import windows_only

pytestmark = windows_only

LONGEST_PATH = 259
ACCESS_LIST = 4


@pytest.fixture
def file(tmp_path):
    (file := tmp_path / "file").write_bytes(b"old")
    return file


@pytest.fixture
def limited(monkeypatch):
    """Holds files to the limit, which Wine and some Windows lift. Gives the paths used."""
    used = []

    def within_limit(real):
        def method(path, *arguments, **options):
            for text in (str(each) for each in (path, *arguments) if isinstance(each, Path)):
                if len(text) > LONGEST_PATH and not text.startswith("\\\\?\\"):
                    raise FileNotFoundError(2, "The system cannot find the path specified")
                used.append(text.removeprefix("\\\\?\\"))
            return real(path, *arguments, **options)

        return method

    for name in "open", "replace", "unlink":
        monkeypatch.setattr(Path, name, within_limit(getattr(Path, name)))
    return used


@pytest.fixture
def deepest(tmp_path):
    """A sheet with the longest path, and a name much shorter than a temporary one."""
    folder = tmp_path / ("x" * (LONGEST_PATH - len(str(tmp_path / "x" / "Griffin.json")) + 1))
    folder.mkdir()
    path = folder / "Griffin.json"
    assert len(str(path)) == LONGEST_PATH
    return path


def set_access(path, text):
    api, descriptor = ctypes.WinDLL("advapi32"), ctypes.c_void_p()
    parse = api.ConvertStringSecurityDescriptorToSecurityDescriptorW
    assert parse(text, 1, byref(descriptor), None)
    assert api.SetFileSecurityW(str(path), ACCESS_LIST, descriptor)


def access_of(path):
    """Its entries, each as Windows writes it down."""
    api, descriptor = ctypes.WinDLL("advapi32"), ctypes.create_string_buffer(4096)
    size, text = ctypes.c_ulong(), ctypes.c_wchar_p()
    assert api.GetFileSecurityW(str(path), ACCESS_LIST, descriptor, len(descriptor), byref(size))
    spell = api.ConvertSecurityDescriptorToStringSecurityDescriptorW
    assert spell(descriptor, 1, ACCESS_LIST, byref(text), None)
    return text.value.partition("(")[2]


def test_a_write_waits_for_a_reader_to_let_go(file, monkeypatch):
    with file.open() as reader:
        monkeypatch.setattr(time, "sleep", lambda _: reader.close())
        write_safely(file, b"new")
        assert reader.closed
    assert (file.read_bytes(), list(file.parent.iterdir())) == (b"new", [file])


def test_a_write_waits_for_a_scanner_to_let_go_of_the_new_file(file, monkeypatch):
    scans = []
    monkeypatch.setattr(
        os, "fsync", lambda _: scans.extend(f.open() for f in file.parent.glob("*.tmp"))
    )
    monkeypatch.setattr(time, "sleep", lambda _: scans.pop().close())
    write_safely(file, b"new")
    assert (file.read_bytes(), list(file.parent.iterdir()), scans) == (b"new", [file], [])


def test_a_files_own_access_list_survives_and_guards_the_new_data_too(file, monkeypatch):
    usual, while_written = access_of(file), []
    set_access(file, "D:P(A;;FA;;;WD)")  # everyone's, which Wine can store as a mode
    own = access_of(file)
    monkeypatch.setattr(
        os, "fsync", lambda _: while_written.extend(map(access_of, file.parent.glob("*.tmp")))
    )
    write_safely(file, b"new")
    assert usual != own == access_of(file)
    assert while_written == [own]


def test_a_file_that_follows_its_folders_access_list_still_does(file):
    usual = access_of(file)
    write_safely(file, b"new")
    assert access_of(file) == usual


def test_a_file_that_its_access_list_forbids_is_not_replaced(file, monkeypatch):
    # Wine enforces no list, but refuses to open a folder with the same error.
    refusal = disk.windows_files._refusal
    monkeypatch.setattr(disk.windows_files, "_refusal", lambda path: refusal(path.parent))
    with pytest.raises(StorageError, match="read-only"):
        write_safely(file, b"new")
    assert (file.read_bytes(), list(file.parent.iterdir())) == (b"old", [file])


@pytest.mark.usefixtures("limited")
def test_a_file_with_the_longest_path_is_written_and_replaced(deepest):
    for data in b"old", b"new":
        write_safely(deepest, data)
        assert (deepest.read_bytes(), list(deepest.parent.iterdir())) == (data, [deepest])


def test_the_apps_own_names_are_short_however_long_a_sheets_is(deepest, limited):
    assert save_sheet(deepest, griffin()).warning == ""
    store = RecoveryStore()
    store.keep([RecoveryCopy(new_key(), griffin(), Home(path=str(deepest)))])
    own = [Path(text) for text in limited if Path(text).is_relative_to(folders.data_folder())]
    own += folders.data_folder().rglob("*.lock")
    store.close()
    assert {path.suffix for path in own} >= {".tmp", ".json", ".staged", ".lock"}
    # Which leaves over half of a path for the data folder, whose usual one is under 60.
    assert max(len(str(path.relative_to(folders.data_folder()))) for path in own) <= 120


@pytest.mark.parametrize(
    ("path", "spelt"),
    [
        (r"C:\Zoë\a.json", r"\\?\C:\Zoë\a.json"),
        (r"\\club\sheets\a.json", r"\\?\UNC\club\sheets\a.json"),
        (r"\\?\C:\a.json", r"\\?\C:\a.json"),
        (r"\\.\NUL", r"\\.\NUL"),
    ],
)
def test_each_kind_of_path_has_its_spelling_without_the_limit(path, spelt):
    assert disk.windows_files.without_length_limit(Path(path)) == Path(spelt)
