"""The one way that the app reads a file, and the one way that it writes one."""

import os
import shutil
import stat
import time
from contextlib import suppress
from pathlib import Path

from cybersheet.storage.errors import StorageError

LARGEST_FILE = 20 * 1024 * 1024
TOO_LARGE = f"is larger than the limit of {LARGEST_FILE // 1024**2} MB"

_TEMPORARY = ".cybersheet-{}.tmp"
_ABANDONED_AFTER = 3600  # seconds


def real_path(path: Path) -> Path:
    """With links followed. `Path.resolve` raises on a loop of links before Python 3.13."""
    return Path(os.path.realpath(path))


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise StorageError(path, error) from None
    if len(data) > LARGEST_FILE:
        raise StorageError(path, TOO_LARGE)
    return data


def write_safely(path: Path, data: bytes, *, make_folder: bool = False) -> None:
    """Afterwards the file is wholly the new data, or it is untouched and this has raised.

    Not QSaveFile: its commit() can report success after a short write.
    """
    target = real_path(path)
    temporary = target.parent / _TEMPORARY.format(os.urandom(8).hex())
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
        temporary.replace(target)
    except OSError as error:
        raise StorageError(path, error) from None
    finally:
        with suppress(OSError):
            temporary.unlink()
    _settle(target.parent)


def _replaceable(path: Path, target: Path) -> os.stat_result | None:
    """A rename would happily replace a read-only file or a device, so look first."""
    try:
        old = target.stat()
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(old.st_mode):
        raise StorageError(path, "is a folder or a device, not a file")
    if not old.st_mode & 0o222 or not os.access(target, os.W_OK):
        raise StorageError(path, "is read-only")
    return old


def _inherit(temporary: Path, target: Path, old: os.stat_result) -> None:
    # Memory sticks and some shares have no owners or modes; that must not stop a save.
    if hasattr(os, "chown"):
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
        for leftover in folder.glob(_TEMPORARY.format("*")):
            if time.time() - leftover.stat().st_ctime > _ABANDONED_AFTER:
                leftover.unlink()
