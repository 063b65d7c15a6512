"""Opening and saving the player's own files."""

import hashlib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from cybersheet.common.progress import counted
from cybersheet.games.forms.filled_form import FilledForm
from cybersheet.games.model.sheet import Sheet
from cybersheet.storage.app_data import versions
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


class Opened(NamedTuple):
    sheets: list[Sheet]
    # Of the file's content, to tell later whether it has changed. None for a PDF, which is
    # never saved to.
    fingerprint: str | None
    forms: Sequence[FilledForm] = ()  # whose changes are in the sheets already
    unread: Sequence[str] = ()  # a word on each part of a PDF that could not be read


class Save(NamedTuple):
    path: Path
    sheet: Sheet
    replaces: str | None = None  # the only fingerprint that it may overwrite, if not any


class Saved(NamedTuple):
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
            sheets, forms, unread = read_pdf(data)
            return Opened(sheets, None, forms, unread)
        return Opened([decode(data)], fingerprint_of(data))


def save_sheets(saves: Sequence[Save]) -> list[Saved]:
    """All of them, or none. A StorageError names the file that stood in the way."""
    contents = {}
    with Writing() as writing:
        for path, sheet, _ in counted("Saving sheet", saves):
            contents[path] = _checked_bytes(path, sheet)
            writing.add(path, contents[path])
        replaced = [_replaced_by(save) for save in saves]
        writing.commit()
    return list(map(_keep_versions, contents, replaced, contents.values()))


def _checked_bytes(path: Path, sheet: Sheet) -> bytes:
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


def _keep_versions(path: Path, replaced: bytes | None, data: bytes) -> Saved:
    try:
        versions.keep(path, [replaced, data] if replaced else [data])
    except StorageError as error:
        warning = f"Saved, but no copy could be kept for Revert To: {error}"
        return Saved(fingerprint_of(data), warning)
    return Saved(fingerprint_of(data))
