"""The one way that the app reads a file, and the one way that it writes one."""

import errno
import os
import shutil
import stat
import sys
import time
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple, Self, TypeVar

from cybersheet.storage.files.errors import AccessError, StorageError

if sys.platform == "win32":
    from cybersheet.storage.files import windows_files

LARGEST_FILE = 20 * 1024 * 1024
TOO_LARGE = f"is larger than the limit of {LARGEST_FILE // 1024**2} MB"
# A reader embeds a whole font for a note in Chinese. The sheets inside have the usual limit.
LARGEST_PDF = 200 * 1024 * 1024
PDF_START = b"%PDF-"

TEMPORARY_FILES = ".cybersheet-*.tmp"
_ABANDONED_AFTER = 3600  # seconds
_RETRY_PAUSES = (0.05, 0.1, 0.15, 0.2, 0.25, 0.25, 0.25, 0.25, 0.25, 0.25)  # seconds
T = TypeVar("T")


def real_path(path: Path) -> Path:
    """With links followed. `Path.resolve` raises on a loop of links before Python 3.13."""
    try:
        return Path(os.path.realpath(path))
    except OSError:  # on Windows, for a drive that is gone
        return Path(os.path.abspath(path))  # noqa: PTH100


def file_identity(path: Path) -> object:
    """The same for every spelling of a file and every link to it, whether or not it exists."""
    real = real_path(path)
    try:
        found = real.stat()
    except OSError:
        return real
    if not found.st_ino:
        return real
    # Some network drives give many files one id, so the id alone proves nothing.
    if found.st_nlink > 1 and stat.S_ISREG(found.st_mode):
        return found.st_dev, found.st_ino, found.st_size, found.st_mtime_ns
    return found.st_dev, found.st_ino, unicodedata.normalize("NFC", str(real)).casefold()


def same_file(one: Path, other: Path) -> bool:
    return file_identity(one) == file_identity(other)


def read_bytes(path: Path, *, wait_if_held: bool = False) -> bytes:
    def read() -> bytes:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
            if data.startswith(PDF_START) and len(data) > LARGEST_FILE:
                data += file.read(LARGEST_PDF - LARGEST_FILE)
            return data

    try:
        data = once_released(read) if wait_if_held else read()
    except OSError as error:
        raise AccessError(path, error) from None
    if len(data) > LARGEST_PDF:
        raise StorageError(path, f"is larger than a PDF’s limit of {LARGEST_PDF // 1024**2} MB")
    if len(data) > LARGEST_FILE and not data.startswith(PDF_START):
        raise StorageError(path, TOO_LARGE)
    return data


def write_safely(path: Path, data: bytes, *, make_folder: bool = False) -> None:
    """Afterwards the file is wholly the new data, or it is untouched and this has raised.

    Not QSaveFile: its commit() can report success after a short write.
    """
    with Writing() as writing:
        writing.add(path, data, make_folder=make_folder)
        writing.commit()


class _Staged(NamedTuple):
    path: Path  # as the player knows it
    target: Path
    temporary: Path


class Writing:
    """Several files as one: each is written beside its place, and renamed only once all are."""

    def __init__(self) -> None:
        self._staged: list[_Staged] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for each in self._staged:
            with suppress(OSError):
                each.temporary.unlink()

    def add(self, path: Path, data: bytes, *, make_folder: bool = False) -> None:
        target = real_path(path)
        if sys.platform == "win32":  # the temporary name may be the longer one
            target = windows_files.without_length_limit(target)
        temporary = target.parent / TEMPORARY_FILES.replace("*", os.urandom(8).hex())
        self._staged.append(staged := _Staged(path, target, temporary))
        try:
            if make_folder:
                target.parent.mkdir(parents=True, exist_ok=True)
            old = _replaceable(path, target)
            with temporary.open("xb") as file:
                if old:
                    _inherit(temporary, target, old)
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
        except OSError as error:
            raise _refusal(staged, error) from None

    def commit(self) -> None:
        """Even a rename can be refused, and then those before it are taken back."""
        earlier = {each.path: _content(each.path) for each in self._staged[:-1]}
        for done, each in enumerate(self._staged):
            try:
                once_released(partial(each.temporary.replace, each.target))
            except OSError as error:
                refusal = _refusal(each, error)
                if stuck := [p.name for p in [*earlier][:done] if not _put_back(p, earlier[p])]:
                    cause = f"{refusal.cause}; but these were written: {', '.join(stuck)}"
                    raise StorageError(each.path, cause) from None
                raise refusal from None
        for folder in {each.target.parent for each in self._staged}:
            _settle(folder)


def _refusal(staged: _Staged, error: OSError) -> StorageError:
    # Windows' own words for it are "Access is denied".
    if sys.platform == "win32" and windows_files.is_held(staged.target):
        return StorageError(staged.path, "is open in another program; close it there")
    return AccessError(staged.path, error)


def _content(path: Path) -> bytes | None:
    return read_bytes(path, wait_if_held=True) if os.path.lexists(path) else None


def _put_back(path: Path, data: bytes | None) -> bool:
    try:
        path.unlink() if data is None else write_safely(path, data)
    except (OSError, StorageError):
        return False
    return True


def once_released(action: Callable[[], T]) -> T:
    """A virus scanner or sync client holds a file for a moment, which Windows calls forbidden."""
    for pause in _RETRY_PAUSES:
        try:
            return action()
        except OSError as error:
            if error.errno not in (errno.EACCES, errno.EBUSY):
                raise
        time.sleep(pause)
    return action()


def _replaceable(path: Path, target: Path) -> os.stat_result | None:
    """A rename would happily replace a read-only file or a device, so look first."""
    try:
        old = target.stat()
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(old.st_mode):
        raise StorageError(path, "is a folder or a device, not a file")
    if not old.st_mode & 0o222 or not _may_write(target):
        raise StorageError(path, "is read-only")
    return old


def _may_write(target: Path) -> bool:
    if sys.platform == "win32" and windows_files.is_forbidden(target):
        return False
    return os.access(target, os.W_OK)


def _inherit(temporary: Path, target: Path, old: os.stat_result) -> None:
    # Memory sticks and some shares have no owners or modes; that must not stop a save.
    if sys.platform == "win32":
        with suppress(OSError):
            windows_files.copy_access_list(target, temporary)
    else:
        for owner, group in (-1, old.st_gid), (old.st_uid, -1):
            with suppress(OSError):
                os.chown(temporary, owner, group)
        with suppress(OSError):
            shutil.copystat(target, temporary)


def _settle(folder: Path) -> None:
    """Make the rename outlast a power cut, and sweep up after saves that were killed."""
    with suppress(OSError):  # Windows cannot open a folder
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
    with suppress(OSError):
        for leftover in folder.glob(TEMPORARY_FILES):
            if time.time() - leftover.stat().st_ctime > _ABANDONED_AFTER:
                leftover.unlink()
