"""Reading a recent sheet for its card, without waiting on a drive that may be gone."""

import datetime
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from cybersheet.games.model.sheet import Sheet
from cybersheet.storage.files.disk import read_bytes
from cybersheet.storage.files.errors import AccessError, BadContent, StorageError
from cybersheet.storage.sheets.sheet_format import decode

_MOMENT = 40  # milliseconds
_LARGEST = 2 * 1024**2  # SPEED: decoding more would hold up the window


class Recent(NamedTuple):
    sheet: Sheet | None = None
    saved: datetime.date | None = None
    problem: str = ""


class RecentReader(QObject):
    """It emits `read` once, or never if the drive does not answer.

    The disk is left to a daemon thread, as a pool's would keep the app from quitting.
    """

    read = Signal(Recent)

    def __init__(self, path: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._fetched: SimpleQueue[tuple[bytes, Recent]] = SimpleQueue()
        self._thread = Thread(target=_fetch, args=(path, self._fetched), daemon=True)
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._look)

    def start(self) -> None:
        """Only the first call does anything."""
        if self._thread.ident is None:
            self._thread.start()
            self._timer.start(_MOMENT)

    def _look(self) -> None:
        if self._fetched.empty():
            return
        self._timer.stop()
        data, recent = self._fetched.get()
        if not recent.problem and len(data) <= _LARGEST:
            try:
                recent = recent._replace(sheet=decode(data))
            except BadContent:
                recent = recent._replace(problem="Cannot be read")
        self.read.emit(recent)


def _fetch(path: Path, fetched: SimpleQueue[tuple[bytes, Recent]]) -> None:
    try:
        data = read_bytes(path)
        fetched.put((data, Recent(saved=datetime.date.fromtimestamp(path.stat().st_mtime))))
    except (StorageError, OSError) as error:
        is_missing = isinstance(error, AccessError) and error.missing
        fetched.put((b"", Recent(problem="Not found" if is_missing else "Cannot be read")))
