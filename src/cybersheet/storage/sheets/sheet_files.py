"""Opening and saving the player's own files."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from cybersheet.common.progress import counted
from cybersheet.games.copies.comparison import Copy
from cybersheet.games.copies.lineage import as_read, as_written, digest_of, with_id
from cybersheet.games.forms.filled_form import FilledForm
from cybersheet.games.model.sheet import Sheet
from cybersheet.storage.app_data import places
from cybersheet.storage.app_data.versions import Reason, Versions
from cybersheet.storage.files.disk import Writing, read_bytes
from cybersheet.storage.files.errors import (
    AccessError,
    BadContent,
    ChangedOnDisk,
    StorageError,
    naming,
)
from cybersheet.storage.pdf.attachments import is_pdf
from cybersheet.storage.pdf.pdf_files import read_pdf
from cybersheet.storage.sheets.sheet_format import decode, encode


@dataclass(frozen=True)
class Opened:
    sheets: list[Sheet]
    # Of the file's content, to tell later whether it has changed. None for a PDF, which is
    # never saved to.
    fingerprint: str | None
    forms: Sequence[FilledForm] = ()  # whose changes are in the sheets already
    unread: Sequence[str] = ()  # a word on each part of a PDF that could not be read
    in_pdf: Sequence[Copy] = ()

    @cached_property
    def copies(self) -> Sequence[Copy]:
        """Each sheet as the version that it is."""
        return self.in_pdf or [Copy(as_read(sheet)) for sheet in self.sheets]


class Save(NamedTuple):
    path: Path
    sheet: Sheet
    replaces: str | None = None  # the only fingerprint that it may overwrite, if not any
    moved_from: Path | None = None  # by Save As
    is_behind: bool = False  # a version that this file once held, which is to stay known


class Saved(NamedTuple):
    version: Sheet
    fingerprint: str
    warning: str = ""


def fingerprint_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def fingerprint_on_disk(path: Path) -> str | None:
    """None if there is no such file. One that cannot be read raises StorageError."""
    try:
        return fingerprint_of(read_bytes(path))
    except AccessError as error:
        if error.missing:
            return None
        raise


def open_file(path: Path) -> Opened:
    data = read_bytes(path)
    with naming(path):
        if is_pdf(data):
            sheets, forms, unread, copies = read_pdf(data)
            return Opened(sheets, None, forms, unread, copies)
        return Opened([decode(data)], fingerprint_of(data))


def save_sheets(saves: Sequence[Save]) -> list[Saved]:
    """All of them, or none. A StorageError names the file that stood in the way.

    Each becomes a child of the last version in its ancestry, and gets an id if it has none.
    """
    written, contents = [], []
    with Writing() as writing:
        for save in counted("Saving sheet", saves):
            written.append(save._replace(sheet=as_written(with_id(save.sheet))))
            contents.append(checked_bytes(save.path, written[-1].sheet))
            writing.add(save.path, contents[-1])
        replaced = [_replaced_by(save) for save in saves]
        writing.commit()
    return list(map(_kept_in_history, written, replaced, contents))


def checked_bytes(path: Path, sheet: Sheet) -> bytes:
    if path.suffix.lower() == ".pdf":
        raise StorageError(path, "a sheet is saved as a .json file, never over a PDF")
    try:
        decode(data := encode(sheet))  # never write what could not be opened again
    except BadContent as error:
        raise StorageError(path, f"the sheet {error}") from None
    return data


def _replaced_by(save: Save) -> bytes | None:
    """What it is about to overwrite, which another program may have written."""
    try:
        data = read_bytes(save.path, wait_if_held=True)
    except StorageError as error:
        if save.replaces is None or (isinstance(error, AccessError) and error.missing):
            return None
        raise StorageError(save.path, f"cannot be read: {error.cause}") from None
    if save.replaces not in (None, fingerprint_of(data)):
        raise ChangedOnDisk(save.path, fingerprint_of(data))
    return data


def _kept_in_history(save: Save, replaced: bytes | None, data: bytes) -> Saved:
    path, version, _, moved_from, is_behind = save
    saved, versions = Saved(version, fingerprint_of(data)), Versions(version)
    try:
        versions.take_over(moved_from or path)
        seen = places.place_at(path)
        is_kept = seen and seen.digest in version.ancestry.root
        if replaced and not (seen and is_kept and seen.fingerprint == fingerprint_of(replaced)):
            _keep_replaced(replaced, version)
        versions.keep(version, Reason.SAVED, data)
        if not is_behind:
            places.remember(path, version, saved.fingerprint)
        if moved_from:
            places.leave_behind(moved_from)
    except StorageError as error:
        return saved._replace(warning=f"Saved, but no copy could be kept in the history: {error}")
    return saved


def _keep_replaced(data: bytes, successor: Sheet) -> None:
    versions = Versions(successor)
    try:
        old = as_read(decode(data))
    except BadContent:
        versions.keep_unreadable(data)
    else:
        versions.keep(
            old, Reason.SAVED if digest_of(old) in successor.ancestry.root else Reason.THEIRS
        )
