"""One loaded file: its present value, where it is kept, and its undo stack."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Generic, NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoStack

from cybersheet.games.copies.lineage import Descent, as_written, with_id
from cybersheet.games.model.sheet import S, as_separate
from cybersheet.storage.app_data.recovery import new_key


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

    def __init__(
        self,
        sheet: S,
        path: Path | None = None,
        fingerprint: str | None = None,
        version: S | None = None,
    ) -> None:
        """`version` is what it was read as, from its file or from a PDF or the history."""
        super().__init__()
        self.filed = version if path else None  # the version that its file holds
        self.descent = Descent(
            version or (as_written(sheet) if sheet.ancestry.root else sheet), sheet
        )
        self.is_glance = False  # only opened to look at, so no other copy comes into it
        self.sheet = sheet
        self.path = path
        self.fingerprint = fingerprint  # of the file as it was last read or written
        self.file_differs = False  # it is gone, or has changed and was not reloaded
        self.was_reloaded = False  # since the last save
        # The steps, such as an Undo of a reload, that took back what another program had saved.
        self.taken_back: set[object] = set()
        self.is_loaded = True
        self.key = new_key()
        # What tells it, and its file, from the others that are loaded.
        self.label, self.file_label = sheet.title, path.name if path else ""
        self.page = 0
        self.remembered: dict[object, Any] = {}  # by its views; neither saved nor undone
        self.alert: Alert | None = None
        self.undo_stack = QUndoStack(self)
        self.undo_stack.cleanChanged.connect(self.status_changed)
        self.undo_stack.cleanChanged.connect(self.edits_undone)

    @property
    def modified(self) -> bool:
        return self.has_edits or self.file_differs

    @property
    def has_edits(self) -> bool:
        return not self.undo_stack.isClean()

    @property
    def may_overwrite(self) -> str:
        """The fingerprint of what a save needs no question to replace."""
        return "" if self.taken_back else self.fingerprint or ""

    @property
    def traced(self) -> S:
        """Its sheet, with the id and the ancestry that it has come to."""
        return self.descent.traced(self.sheet)

    def make_separate(self) -> None:
        """From every other copy. Its file keeps the old id until it is saved."""
        self.descent = Descent(with_id(as_separate(self.sheet)), self.sheet)
        self.is_glance = False
        self.mark_unsaved()

    def replace_sheet(self, sheet: S) -> None:
        renamed = sheet.name != self.sheet.name
        self.sheet = sheet
        self.changed.emit()
        if renamed:
            self.renamed.emit()
            self.status_changed.emit()

    def match_file(
        self, path: Path, fingerprint: str, version: S, *, reloaded: bool = False
    ) -> None:
        """The sheet and this file now hold the same."""
        self.path, self.was_reloaded = path, reloaded
        self.descent = Descent(version, self.sheet)
        self.is_glance = self.is_glance and reloaded
        self.undo_stack.setClean()
        self.account_for(fingerprint, version)

    def account_for(self, fingerprint: str, version: S) -> None:
        """All that its file holds has been seen, so a save may replace it."""
        self.fingerprint, self.filed = fingerprint, version
        self.taken_back.clear()
        self.tell_of_file(None)

    def tell_of_file(self, difference: Alert | None) -> None:
        """How its file now differs from what was last read or written, if it does."""
        self.file_differs = difference is not None
        self.set_alert(difference)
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
        self.is_loaded = False
        self.blockSignals(True)
        self.undo_stack.clear()  # its commands refer back to this document
        self.deleteLater()


AnyDocument = Document[Any]
