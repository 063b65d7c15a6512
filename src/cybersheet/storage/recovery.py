"""Copies of unsaved work, for the start after a crash.

Each running app has a folder of its own, held by a lock. A folder whose lock is free belongs to
an app that has died. A copy is an ordinary sheet file, with a note beside it of where it belongs.
"""

import os
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QLockFile

from cybersheet.games.model import Model
from cybersheet.games.sheet import Sheet
from cybersheet.storage import folders
from cybersheet.storage.disk import write_safely
from cybersheet.storage.errors import BadContent, StorageError
from cybersheet.storage.own_files import read_model, write_model
from cybersheet.storage.settings import PathText
from cybersheet.storage.sheet_files import open_file
from cybersheet.storage.sheet_format import encode_in_background


class Home(Model):
    """The player's file that a copy belongs to, and that file's content when last seen."""

    path: PathText | None = None
    fingerprint: str | None = None


class Recovered(NamedTuple):
    key: str
    sheet: Sheet
    home: Home


def new_key() -> str:
    """Unique, and in the order of asking, so that tabs come back in their order."""
    return f"{time.time_ns()}-{os.urandom(3).hex()}"


class RecoveryStore:
    def __init__(self) -> None:
        self.folder = folders.recovery_folder() / new_key()
        self._lock = _lock_of(self.folder)

    def write(self, key: str, sheet: Sheet, home: Home) -> None:
        self._claim()
        copy = self.folder / f"{key}.json"
        try:
            write_safely(copy, encode_in_background(sheet))
        except BadContent as error:
            raise StorageError(copy, f"the sheet {error}") from None
        # After the sheet: an old note makes a save ask needlessly, a new one beside an old sheet
        # would let it overwrite unasked.
        write_model(copy.with_suffix(".home"), home)

    def discard(self, key: str) -> None:
        _remove(self.folder / f"{key}.json")

    def close(self) -> None:
        with suppress(OSError):
            self.folder.rmdir()
        self._lock.unlock()

    def adopt_orphans(self) -> tuple[list[Recovered], list[StorageError]]:
        """Take over the copies of apps that died; also report those that cannot be read."""
        recovered: list[Recovered] = []
        problems: list[StorageError] = []
        for folder in _listed(folders.recovery_folder(), "*[0-9a-f]"):
            lock = _lock_of(folder)
            if folder == self.folder or not lock.tryLock(0):
                continue
            for copy in _listed(folder, "*.json"):
                try:
                    recovered.append(self._adopt(copy))
                except StorageError as error:
                    problems.append(_set_aside(copy, error))
            with suppress(OSError):
                folder.rmdir()
            lock.unlock()
        return recovered, problems

    def _adopt(self, copy: Path) -> Recovered:
        sheet, home = open_file(copy).sheets[0], Home()
        with suppress(StorageError):
            home = read_model(copy.with_suffix(".home"), Home)
        with suppress(StorageError):  # on a full disk the old copy simply stays
            self.write(copy.stem, sheet, home)
            _remove(copy)
        return Recovered(copy.stem, sheet, home)

    def _claim(self) -> None:
        try:
            self.folder.parent.mkdir(parents=True, exist_ok=True)
            # The lock comes first, or another app could take the new folder for an orphan.
            if not self._lock.isLocked() and not self._lock.tryLock(0):
                raise StorageError(self.folder, "cannot be locked")
            self.folder.mkdir(exist_ok=True)
        except OSError as error:
            raise StorageError(self.folder, error) from None


def _lock_of(folder: Path) -> QLockFile:
    lock = QLockFile(f"{folder}.lock")
    lock.setStaleLockTime(0)  # stale only when its process is gone, however old it is
    return lock


def _listed(folder: Path, pattern: str) -> list[Path]:
    try:
        return sorted(folder.glob(pattern))
    except OSError:
        return []


def _remove(copy: Path) -> None:
    for file in copy, copy.with_suffix(".home"):
        with suppress(OSError):
            file.unlink()


def _set_aside(copy: Path, error: StorageError) -> StorageError:
    """Kept for the player to mend, where it is not reported at every start."""
    aside = folders.recovery_folder() / f"damaged-{copy.name}"
    try:
        copy.rename(aside)
    except OSError:
        return error
    _remove(copy)
    return StorageError(aside, error.cause)
