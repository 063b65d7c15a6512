"""One open sheet: its value, its file and its undo history. The only thing that changes."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from cybersheet.games.editing import FieldPath
from cybersheet.games.problems import Refusal
from cybersheet.games.receipt import Outcome
from cybersheet.games.sheet import Sheet
from cybersheet.storage.recovery import new_key
from cybersheet.text import shortened

T = TypeVar("T")


class Alert(NamedTuple):
    """A message that stays above the sheet until it is answered."""

    text: str
    answers: tuple[tuple[str, Callable[[], object]], ...] = ()


class Document(QObject):
    changed = Signal()  # the sheet
    status_changed = Signal()  # its name, its file, or whether it is modified
    alert_changed = Signal()
    notice = Signal(str)  # an empty one withdraws the last

    def __init__(
        self, sheet: Sheet, path: Path | None = None, fingerprint: str | None = None
    ) -> None:
        super().__init__()
        self.sheet = sheet
        self.path = path
        self.fingerprint = fingerprint  # of the file as it was last read or written
        self.key = new_key()
        self.page = 0
        self._refused = False
        self.alert: Alert | None = None
        self.undo_stack = QUndoStack(self)
        self.undo_stack.cleanChanged.connect(self.status_changed)

    @property
    def modified(self) -> bool:
        return not self.undo_stack.isClean()

    def change(
        self, label: str, rule: Callable[[Any], Sheet], field: FieldPath | None = None
    ) -> bool:
        """One undo step; consecutive changes to one `field` merge. False if it was refused."""
        if (after := self._attempt(rule)) is not None and after != self.sheet:
            self.undo_stack.push(_Change(self, shortened(label, 60), after, field))
        return after is not None

    def perform(self, rule: Callable[[Any], Outcome[Any]]) -> bool:
        """Record what the rule comes to, and pass on its warnings. False if it was refused."""
        if (outcome := self._attempt(rule)) is None or not self.record(outcome):
            return False
        if outcome.receipt.warnings:
            self.notice.emit("\n".join(outcome.receipt.warnings))
        return True

    def record(self, outcome: Outcome[Any]) -> bool:
        """One undo step, named after its receipt, which goes into the log."""
        now = datetime.now().astimezone()
        return self.change(outcome.receipt.title, lambda _: outcome.logged(now))

    def undo(self) -> None:
        step = self.undo_stack.undoText()
        self.undo_stack.undo()
        self.notice.emit(f"Undone: {step}" if step else "Nothing to undo.")

    def redo(self) -> None:
        step = self.undo_stack.redoText()
        self.undo_stack.redo()
        self.notice.emit(f"Redone: {step}" if step else "Nothing to redo.")

    def before_last_change(self) -> Sheet | None:
        last = self.undo_stack.command(self.undo_stack.index() - 1)
        return last.before if isinstance(last, _Change) else None

    def match_file(self, path: Path, fingerprint: str) -> None:
        """The sheet and this file now hold the same."""
        self.path, self.fingerprint = path, fingerprint
        self.undo_stack.setClean()
        self.set_alert(None)
        self.status_changed.emit()

    def mark_unsaved(self) -> None:
        self.undo_stack.resetClean()

    def set_alert(self, alert: Alert | None) -> None:
        self.alert = alert
        self.alert_changed.emit()

    def dispose(self) -> None:
        self.blockSignals(True)
        self.undo_stack.clear()  # its commands refer back to this document
        self.deleteLater()

    def _attempt(self, rule: Callable[[Any], T]) -> T | None:
        try:
            result = rule(self.sheet)
        except Refusal as refusal:
            self._refused = True
            self.notice.emit(str(refusal))
            return None
        if self._refused:
            self._refused = False
            self.notice.emit("")
        return result


class _Change(QUndoCommand):
    def __init__(
        self, document: Document, label: str, after: Sheet, field: FieldPath | None
    ) -> None:
        super().__init__(label)
        self._document, self._field = document, field
        self.before, self._after = document.sheet, after

    def redo(self) -> None:
        self._show(self._after)

    def undo(self) -> None:
        self._show(self.before)

    def id(self) -> int:
        return -1 if self._field is None else 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Change) or other._field != self._field:
            return False
        self._after = other._after
        self.setObsolete(self._after == self.before)
        return True

    def _show(self, sheet: Sheet) -> None:
        renamed = sheet.name != self._document.sheet.name
        self._document.sheet = sheet
        self._document.changed.emit()
        if renamed:
            self._document.status_changed.emit()
