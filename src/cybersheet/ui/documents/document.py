"""One loaded file: its present value, where it is kept, and its undo stack."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Generic, NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoStack

from cybersheet.games.sheet import S
from cybersheet.storage.recovery import new_key


class Alert(NamedTuple):
    """A message that stays above the sheet until it is answered."""

    text: str
    answers: tuple[tuple[str, Callable[[], object]], ...] = ()


class Document(QObject, Generic[S]):
    """Only its workspace's History changes the sheet."""

    changed = Signal()  # the sheet
    renamed = Signal()
    status_changed = Signal()  # its name, its file, or whether it is modified
    alert_changed = Signal()
    page_changed = Signal()

    def __init__(self, sheet: S, path: Path | None = None, fingerprint: str | None = None) -> None:
        super().__init__()
        self.sheet = sheet
        self.path = path
        self.fingerprint = fingerprint  # of the file as it was last read or written
        self.key = new_key()
        # What tells it, and its file, from the others that are loaded.
        self.label, self.file_label = sheet.title, path.name if path else ""
        self.page = 0
        self.remembered: dict[object, Any] = {}  # by its views; neither saved nor undone
        self.alert: Alert | None = None
        self.undo_stack = QUndoStack(self)
        self.undo_stack.cleanChanged.connect(self.status_changed)

    @property
    def modified(self) -> bool:
        return not self.undo_stack.isClean()

    def replace_sheet(self, sheet: S) -> None:
        renamed = sheet.name != self.sheet.name
        self.sheet = sheet
        self.changed.emit()
        if renamed:
            self.renamed.emit()
            self.status_changed.emit()

    def match_file(self, path: Path, fingerprint: str) -> None:
        """The sheet and this file now hold the same."""
        self.path, self.fingerprint = path, fingerprint
        self.undo_stack.setClean()
        self.set_alert(None)
        self.status_changed.emit()

    def mark_unsaved(self) -> None:
        """No step of its history is what the file holds."""
        self.undo_stack.resetClean()

    def set_alert(self, alert: Alert | None) -> None:
        self.alert = alert
        self.alert_changed.emit()

    def turn_to(self, page: int) -> None:
        self.page = page
        self.page_changed.emit()

    def dispose(self) -> None:
        self.blockSignals(True)
        self.undo_stack.clear()  # its commands refer back to this document
        self.deleteLater()


AnyDocument = Document[Any]
