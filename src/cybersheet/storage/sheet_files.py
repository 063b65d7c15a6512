"""Opening and saving the player's own files."""

import base64
import hashlib
from collections.abc import Callable, Iterator
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from cybersheet.games.sheet import Character, Portrait, Sheet
from cybersheet.progress import counted
from cybersheet.storage import versions
from cybersheet.storage.attachments import carried_by, is_pdf
from cybersheet.storage.disk import read_bytes, write_safely
from cybersheet.storage.errors import AccessError, BadContent, StorageError
from cybersheet.storage.sheet_format import decode, encode

if TYPE_CHECKING:
    from cybersheet.games.homecoming import FilledForm

DAMAGED_PORTRAIT = "the portrait is damaged and is not shown; the rest of the sheet is whole"


class Opened(NamedTuple):
    sheets: list[Sheet]
    # Of the file's content, to tell later whether it has changed. None for a PDF, which is
    # never saved to.
    fingerprint: str | None


class Saved(NamedTuple):
    fingerprint: str
    warning: str = ""


def fingerprint_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def fingerprint_on_disk(path: Path, *, wait_if_held: bool = False) -> str | None:
    """None if there is no such file. One that cannot be read raises StorageError."""
    try:
        return fingerprint_of(read_bytes(path, wait_if_held=wait_if_held))
    except AccessError as error:
        if error.missing:
            return None
        raise


def open_file(path: Path, on_form: Callable[["FilledForm"], object] = lambda _: None) -> Opened:
    """A form's changes are applied, and it is handed to `on_form`, to be told of."""
    data = read_bytes(path)
    try:
        if is_pdf(data):
            return Opened(list(_sheets_in_pdf(data, on_form)), None)
        return Opened([decode(data)], fingerprint_of(data))
    except BadContent as error:
        raise StorageError(path, str(error)) from None


def _sheets_in_pdf(pdf: bytes, on_form: Callable[["FilledForm"], object]) -> Iterator[Sheet]:
    from cybersheet.storage.form_fields import filled_form, owner_name  # start-up needs no forms

    attached, fields = carried_by(pdf)
    for number, file in counted("Reading sheet", attached):
        sheet = decode(file)
        if fields is not None and isinstance(sheet, Character):
            on_form(form := filled_form(sheet, owner_name(number, file), fields))
            sheet = form.outcome().logged(datetime.now().astimezone())
        yield sheet


def save_sheet(path: Path, sheet: Sheet) -> Saved:
    if path.suffix.lower() == ".pdf":
        raise StorageError(path, "a sheet is saved as a .json file, never over a PDF")
    try:
        data = encode(sheet)
        decode(data)  # never write what could not be opened again
    except BadContent as error:
        raise StorageError(path, f"the sheet {error}") from None
    replaced = _sheet_at(path)
    write_safely(path, data)
    try:
        versions.keep(path, [replaced, data] if replaced else [data])
    except StorageError as error:
        return Saved(
            fingerprint_of(data), f"Saved, but no copy could be kept for Revert To: {error}"
        )
    return Saved(fingerprint_of(data))


def _sheet_at(path: Path) -> bytes | None:
    """What a save is about to replace, which another program may have written."""
    try:
        return read_bytes(path) if path.is_file() else None
    except (StorageError, OSError):
        return None


def portrait_bytes(portrait: Portrait) -> bytes | None:
    """None if it is plainly not a picture. Subtler damage shows only when it is drawn."""
    try:
        data = base64.b64decode(portrait.root)
    except ValueError:
        return None
    return data if data.startswith((b"\xff\xd8\xff", b"\x89PNG")) else None
