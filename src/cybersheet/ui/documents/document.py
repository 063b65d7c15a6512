"""One loaded file: its present value, where it is kept, and its undo stack."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Generic, NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoStack

from cybersheet.games.model.sheet import S
from cybersheet.storage.app_data.recovery import new_key
from cybersheet.ui.documents.file_state import Clash, FileState


class Alert(NamedTuple):
    """A message that stays above the sheet until it is answered."""

    text: str
    answers: tuple[tuple[str, Callable[[], object]], ...] = ()


class Document(QObject, Generic[S]):
    """Only its workspace's History changes the sheet."""

    changed = Signal()  # the sheet
    renamed = Signal()
    status_changed = Signal()  # its name, its file, or whether it is modified
    edits_undone = Signal(bool)
    alert_changed = Signal()
    page_changed = Signal()

    def __init__(self, sheet: S, file: FileState[S] | None = None) -> None:
        super().__init__()
        self.sheet, self.file = sheet, file or FileState(sheet)
        self.is_loaded = True
        self.is_spare = False  # made on a board and never opened, so nothing was typed into it
        self.key = new_key()
        # What tells it, and its file, from the others that are loaded.
        self.label, self.file_label = sheet.title, self.path.name if self.path else ""
        self.page = 0
        self.remembered: dict[object, Any] = {}  # by its views; neither saved nor undone
        self.own_alert: Alert | None = None
        self.clash_alert: Alert | None = None  # for its file, or for any of its members'
        self.undo_stack = QUndoStack(self)
        self.undo_stack.cleanChanged.connect(self.status_changed)
        self.undo_stack.cleanChanged.connect(self.edits_undone)

    @property
    def path(self) -> Path | None:
        return self.file.path

    @property
    def alert(self) -> Alert | None:
        return self.clash_alert or self.own_alert

    @property
    def modified(self) -> bool:
        return self.has_edits or self.file.differs

    @property
    def has_edits(self) -> bool:
        return not self.undo_stack.isClean()

    @property
    def traced(self) -> S:
        """Its sheet, with the id and the ancestry that it has come to."""
        return self.file.head.traced(self.sheet)

    def make_separate(self) -> None:
        self.file.separated(self.sheet)
        self.mark_unsaved()

    def replace_sheet(self, sheet: S) -> None:
        renamed = sheet.name != self.sheet.name
        self.sheet = sheet
        self.changed.emit()
        if renamed:
            self.renamed.emit()
            self.status_changed.emit()

    def mark_saved(self, path: Path, fingerprint: str, version: S) -> None:
        self.file.saved(self.sheet, path, fingerprint, version)
        self.undo_stack.setClean()
        self._tell_of_file(None)

    def mark_reloaded(self, fingerprint: str, version: S) -> None:
        self.file.reloaded(self.sheet, fingerprint, version)
        self.undo_stack.setClean()
        self._tell_of_file(None)

    def mark_merged(self, fingerprint: str, version: S) -> None:
        """Its sheet has taken in what another program put in its file."""
        self.file.merged(fingerprint, version)
        self.mark_unsaved()
        self._tell_of_file(None)

    def keep_over_file(self) -> None:
        """The player wants this sheet, and not the one that another program put in its file."""
        if clash := self.file.clash:
            self.file.given_up(clash.fingerprint)
            self.mark_unsaved()
            self._tell_of_file(None)

    def mark_clash(self, clash: Clash) -> None:
        self.file.found(differs=True, clash=clash)
        self._tell_of_file(None)

    def mark_file_problem(self, problem: Alert | None) -> None:
        """Its file is gone or holds no such sheet. With None, the file is as it was again."""
        self.file.found(differs=problem is not None)
        self._tell_of_file(problem)

    def _tell_of_file(self, alert: Alert | None) -> None:
        self.set_alert(alert)
        self.status_changed.emit()

    def mark_unsaved(self) -> None:
        """No step of its history is what the file holds."""
        self.undo_stack.resetClean()

    def set_alert(self, alert: Alert | None) -> None:
        self.own_alert = alert
        self.alert_changed.emit()

    def set_clash_alert(self, alert: Alert | None) -> None:
        self.clash_alert = alert
        self.alert_changed.emit()

    def turn_to(self, page: int) -> None:
        self.page = page
        self.page_changed.emit()

    def dispose(self) -> None:
        self.is_loaded = False
        self.blockSignals(True)
        self.undo_stack.clear()  # its commands refer back to this document
        self.deleteLater()


AnyDocument = Document[Any]
