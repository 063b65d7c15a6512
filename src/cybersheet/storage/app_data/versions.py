"""The last few saved versions of each sheet, kept in the user's data folder."""

import hashlib
import os
import time
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from cybersheet.storage.app_data import folders
from cybersheet.storage.files.disk import read_bytes, real_path, write_safely
from cybersheet.storage.files.errors import AccessError

KEPT = 10


class Version(NamedTuple):
    saved: datetime
    file: Path


def versions_of(sheet_path: Path) -> list[Version]:
    """Newest first."""
    try:
        files = sorted(_folder(sheet_path).glob("[0-9]" * 19 + ".json"), reverse=True)
    except OSError:
        return []
    return [Version(datetime.fromtimestamp(int(file.stem) / 1e9), file) for file in files]


def keep(sheet_path: Path, contents: list[bytes]) -> None:
    """Add these versions, oldest first, leaving out any that repeats the one before it."""
    for data in contents:
        newest = next((version.file for version in versions_of(sheet_path)), None)
        if newest is None or read_bytes(newest) != data:
            # A clock that is coarse or was set back must not reorder them.
            stamp = max(time.time_ns(), int(newest.stem) + 1 if newest else 0)
            write_safely(_folder(sheet_path) / f"{stamp:019}.json", data, make_folder=True)
    for old in versions_of(sheet_path)[KEPT:]:
        try:
            old.file.unlink(missing_ok=True)
        except OSError as error:
            raise AccessError(old.file, error) from None


def _folder(sheet_path: Path) -> Path:
    key = hashlib.sha256(os.fsencode(os.path.normcase(real_path(sheet_path)))).hexdigest()
    return folders.versions_folder() / key[:24]
