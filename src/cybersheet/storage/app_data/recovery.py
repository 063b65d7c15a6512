"""Copies of unsaved work, for the start after a crash.

Each running app has a folder of its own, held by a lock. A folder whose lock is free belongs to
an app that has died. A copy is an ordinary sheet file, with a note beside it of where it belongs.

One act can change several sheets, so copies change together: new ones are staged, a list of the
batch is written, and only then do they replace the old. After a crash, a batch with a list is
finished and one without is dropped.
"""

import os
import time
from collections.abc import Collection, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from cybersheet.games.copies.lineage import as_read, with_lineage_of
from cybersheet.games.model.base import Model
from cybersheet.games.model.sheet import Sheet
from cybersheet.storage.app_data import folders
from cybersheet.storage.app_data.own_files import PathText, read_model, write_model
from cybersheet.storage.files.disk import TEMPORARY_FILES, once_released, write_safely
from cybersheet.storage.files.errors import AccessError, BadContent, NewerFile, StorageError
from cybersheet.storage.files.locks import Lock
from cybersheet.storage.sheets.sheet_files import open_file
from cybersheet.storage.sheets.sheet_format import encode

_BATCH, _STAGED = "batch", ".staged"


class Home(Model):
    """The player's file that a copy belongs to, and that file's content when last seen."""

    path: PathText | None = None
    fingerprint: str | None = None


class RecoveryCopy(NamedTuple):
    key: str
    sheet: Sheet
    home: Home


class _Batch(Model):
    discarded: tuple[str, ...] = ()


def new_key() -> str:
    """Unique, and in the order of asking, so that tabs come back in their order."""
    return f"{time.time_ns()}-{os.urandom(3).hex()}"


class RecoveryStore:
    def __init__(self) -> None:
        self.folder = folders.recovery_folder() / new_key()
        self._lock = Lock(self.folder)

    def keep(self, copies: Sequence[RecoveryCopy], discarded: Collection[str] = ()) -> None:
        """Write these copies and drop those of the `discarded` keys: all of it, or none."""
        _finish_batch(self.folder)
        discarded = [key for key in discarded if os.path.lexists(self.folder / f"{key}.json")]
        if not copies and not discarded:
            return
        self.claim()
        try:
            for copy in copies:
                self._stage(copy)
            write_model(self.folder / _BATCH, _Batch(discarded=tuple(discarded)))
        except StorageError:
            # Even on a full disk, work that was saved or given up must not come back.
            for key in discarded:
                _remove(self.folder / f"{key}.json")
            raise
        finally:
            _finish_batch(self.folder)

    def close(self) -> None:
        with suppress(OSError):
            self.folder.rmdir()
        self._lock.release()

    def adopt_orphans(self) -> tuple[list[RecoveryCopy], list[StorageError]]:
        """Take over the copies of apps that died; also report those that cannot be read."""
        orphans: dict[Path, list[RecoveryCopy]] = {}
        problems: list[StorageError] = []
        with ExitStack() as held:
            for folder in _listed(folders.recovery_folder(), "*[0-9a-f]"):
                held.callback((lock := Lock(folder)).release)
                try:
                    if folder != self.folder and lock.take():
                        orphans[folder] = _read_orphan(folder, problems)
                except StorageError as error:
                    problems.append(error)
            # An adoption that was cut short leaves a key in two folders. The later one is newer.
            newest = {copy.key: copy for copies in orphans.values() for copy in copies}
            unsaved = [_traced(copy) for _, copy in sorted(newest.items()) if not _was_saved(copy)]
            with suppress(StorageError):  # on a full disk the old copies simply stay
                self.keep(unsaved)
                for folder, copies in orphans.items():
                    _clear_orphan(folder, copies)
        return unsaved, problems

    def _stage(self, copy: RecoveryCopy) -> None:
        file = self.folder / f"{copy.key}.json{_STAGED}"
        try:
            write_safely(file, encode(copy.sheet))
        except BadContent as error:
            raise StorageError(file, f"the sheet {error}") from None
        write_model(self.folder / f"{copy.key}.home{_STAGED}", copy.home)

    def claim(self) -> None:
        # The lock comes first, or another app could take the new folder for an orphan.
        if not self._lock.take():
            raise StorageError(self.folder, "is locked by another program")
        try:
            self.folder.mkdir(exist_ok=True)
        except OSError as error:
            raise AccessError(self.folder, error) from None


def _finish_batch(folder: Path) -> None:
    """Put staged copies in place if their batch was listed, and otherwise drop them."""
    listing, staged = folder / _BATCH, _listed(folder, f"*{_STAGED}")
    try:
        if os.path.lexists(listing):
            for file in staged:
                once_released(partial(file.replace, file.with_suffix("")))
            with suppress(StorageError):
                for key in read_model(listing, _Batch).discarded:
                    _remove(folder / f"{key}.json")
            once_released(listing.unlink)
        else:
            for file in staged:
                file.unlink()
    except OSError as error:
        raise AccessError(folder, error) from None


def _read_orphan(folder: Path, problems: list[StorageError]) -> list[RecoveryCopy]:
    _finish_batch(folder)
    copies = []
    for file in _listed(folder, "*.json"):
        try:
            copies.append(_read_copy(file))
        except (AccessError, NewerFile) as error:  # it may well be whole, so it waits
            problems.append(error)
        except StorageError as error:
            problems.append(_set_aside(file, error))
    return copies


def _clear_orphan(folder: Path, adopted: list[RecoveryCopy]) -> None:
    for copy in adopted:
        _remove(folder / f"{copy.key}.json")
    if not _listed(folder, "*.json"):
        with suppress(OSError):
            for scrap in _listed(folder, "*.home") + _listed(folder, TEMPORARY_FILES):
                scrap.unlink()
            folder.rmdir()


def _read_copy(file: Path) -> RecoveryCopy:
    home = Home()
    with suppress(StorageError):
        home = read_model(file.with_suffix(".home"), Home)
    return RecoveryCopy(file.stem, open_file(file).sheets[0], home)


def _was_saved(copy: RecoveryCopy) -> bool:
    """The app died between a save and dropping the copy."""
    with suppress(StorageError):
        if copy.home.path is not None:
            saved = open_file(Path(copy.home.path)).sheets[0]
            is_child = set(saved.ancestry.root).issuperset(copy.sheet.ancestry.root)
            return is_child and with_lineage_of(saved, copy.sheet) == copy.sheet
    return False


def _traced(copy: RecoveryCopy) -> RecoveryCopy:
    """One from a release before ancestry descends from its file, if that has not changed."""
    with suppress(StorageError):
        if copy.home.path is not None and not copy.sheet.ancestry.root:
            saved = open_file(Path(copy.home.path))
            if saved.fingerprint == copy.home.fingerprint:
                return copy._replace(sheet=with_lineage_of(copy.sheet, as_read(saved.sheets[0])))
    return copy


def _listed(folder: Path, pattern: str) -> list[Path]:
    try:
        return sorted(folder.glob(pattern))
    except OSError:
        return []


def _remove(copy: Path) -> None:
    for file in copy, copy.with_suffix(".home"):
        with suppress(OSError):
            once_released(file.unlink)


def _set_aside(copy: Path, error: StorageError) -> StorageError:
    """Kept for the player to mend, where it is not reported at every start."""
    aside = folders.recovery_folder() / f"damaged-{copy.name}"
    try:
        copy.rename(aside)
    except OSError:
        return error
    _remove(copy)
    return StorageError(aside, error.cause)
