"""Telling two copies apart that have one file name: where each is, and when it was saved."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path

from cybersheet.common.text import printable
from cybersheet.common.words import day_and_time
from cybersheet.games.copies.lineage import digest_of
from cybersheet.storage.app_data.versions import Versions
from cybersheet.ui.documents.arrivals import Arrival
from cybersheet.ui.documents.document import AnyDocument


def where_and_when(arrival: Arrival) -> str:
    """A line for Yours and one for Theirs, if the other copy is a file."""
    if arrival.home is None or arrival.path is None:
        return ""
    theirs = _saved(_time_of(arrival.path), f"in {printable(str(arrival.path))}")
    return f"Yours: {_ours(arrival.home, arrival.is_own_file)}\nTheirs: {theirs}"


def _ours(document: AnyDocument, is_replaced: bool) -> str:
    path, version = document.path, document.file.version
    if path is None:
        return "in this window, and never saved"
    edits = ", with edits since" * document.has_edits
    if not (is_replaced or document.file.differs):
        return _saved(_time_of(path), f"in {printable(str(path))}") + edits
    entry = version and Versions(version, path).entry_for(digest_of(version))
    return _saved(entry.time if entry else None, "in this window") + edits


def _saved(time: datetime | None, where: str) -> str:
    return f"{where}, saved {day_and_time(time)}" if time else where


def _time_of(path: Path) -> datetime | None:
    with suppress(OSError, OverflowError, ValueError):
        return datetime.fromtimestamp(path.stat().st_mtime)
    return None
