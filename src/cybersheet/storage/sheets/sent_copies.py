"""Writing each member's sheet to a folder, for the players to take home."""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from cybersheet.common.progress import counted
from cybersheet.games.copies.lineage import digest_of, have_one_id, supersedes
from cybersheet.games.model.pack import Pack
from cybersheet.games.model.sheet import Sheet
from cybersheet.storage.files.disk import Writing, same_file
from cybersheet.storage.files.errors import StorageError
from cybersheet.storage.files.file_names import free_name
from cybersheet.storage.sheets.sheet_files import checked_bytes, open_file

FOLDER = "For the players"


def apart_from(files: Sequence[Path], folder: Path) -> Path:
    """The folder, or one inside it if any of these files is there, and would get a double."""
    return folder / FOLDER if any(same_file(each.parent, folder) for each in files) else folder


def write_copies(folder: Path, versions: Mapping[str, Sheet], spared: Sequence[Path]) -> list[Path]:
    """Write a file for each, by its label: all of them, or none. Only an older copy is replaced."""
    paths: list[Path] = []
    with Writing() as writing:
        for label, version in counted("Writing copy", list(versions.items())):
            taken = [each.name for each in paths]
            while not _is_free(path := folder / free_name(label, ".json", taken), version, spared):
                taken.append(path.name)
            writing.add(path, checked_bytes(path, version), make_folder=True)
            paths.append(path)
        writing.commit()
    return paths


def _is_free(path: Path, version: Sheet, spared: Sequence[Path]) -> bool:
    if not os.path.lexists(path):
        return True
    with suppress(StorageError):
        there = open_file(path).copies[0].version
        is_older = digest_of(there) in version.ancestry.root and have_one_id(there, version)
        if isinstance(there, Pack) and isinstance(version, Pack):
            is_older = have_one_id(there, version) and supersedes(version, there)
        return is_older and not any(same_file(path, each) for each in spared)
    return False
