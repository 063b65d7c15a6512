"""The documents that are open, and how they outlast a quit or a crash."""

import os
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from cybersheet.games.sheet import Sheet
from cybersheet.printing.portrait import portrait_image
from cybersheet.storage import folders, settings
from cybersheet.storage.disk import real_path
from cybersheet.storage.errors import StorageError
from cybersheet.storage.recovery import Recovered
from cybersheet.storage.sheet_files import DAMAGED_PORTRAIT, open_file
from cybersheet.ui.documents.autosave import Autosave
from cybersheet.ui.documents.disk_watch import DiskWatch
from cybersheet.ui.documents.document import Alert, Document


class Workspace(QObject):
    changed = Signal()  # which documents are open, or which is current
    removed = Signal(Document)
    status_changed = Signal()  # of any document: its name, file or modified mark
    notice = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.documents: list[Document] = []
        self.current: Document | None = None
        self.autosave = Autosave(self)
        self.autosave.failed.connect(self.notice)
        self.disk_watch = DiskWatch(self.documents, self)

    def find(self, path: Path) -> Document | None:
        return next((each for each in self.documents if _same_file(each.path, path)), None)

    def new(self, sheet: Sheet) -> Document:
        self.activate(document := self._add(Document(sheet)))
        return document

    def open(self, path: Path) -> None:
        """Raises StorageError, having changed nothing."""
        document = self.find(path) or self._load(Path(os.path.abspath(path)))  # noqa: PTH100
        if document.path:
            settings.add_recent(document.path)
        self.activate(document)
        self.remember_session()

    def activate(self, document: Document | None) -> None:
        self.current = document
        self.changed.emit()

    def close(self, document: Document) -> None:
        index = self.documents.index(document)
        self.documents.remove(document)
        self.autosave.forget(document)
        self.removed.emit(document)
        neighbours = self.documents[index : index + 1] or self.documents[-1:]
        self.activate(next(iter(neighbours), None) if document is self.current else self.current)
        self.remember_session()
        document.dispose()

    def remember_session(self) -> None:
        self.disk_watch.follow()
        tabs = [{"path": str(each.path), "page": each.page} for each in self.documents if each.path]
        current = str(self.current.path) if self.current and self.current.path else None
        settings.update(tabs=tabs, current_tab=current)

    def restore_session(self) -> list[StorageError]:
        """Reopen the last tabs and whatever a crash left. Returns what could not be read."""
        last = settings.load()
        recovered, problems = self.autosave.store.adopt_orphans()
        for tab in last.tabs:
            copy = next((each for each in recovered if each.home.path == tab.path), None)
            try:
                if copy:
                    recovered.remove(copy)
                    self._recover(copy).page = tab.page
                elif not self.find(Path(tab.path)):
                    self._load(Path(tab.path)).page = tab.page
            except StorageError as error:
                problems.append(error)
        for copy in recovered:
            self._recover(copy)
        current = self.find(Path(last.current_tab)) if last.current_tab else None
        self.activate(current or next(reversed(self.documents), None))
        self.disk_watch.follow()
        return problems

    def shut_down(self) -> None:
        """Once the player has saved or given up every change."""
        self.remember_session()
        for document in self.documents:
            self.autosave.forget(document)
        self.autosave.close()

    def _load(self, path: Path) -> Document:
        sheets, fingerprint = open_file(path)
        # The app's own copies and PDFs are opened from, and never saved to.
        copies = (real_path(folders.recovery_folder()), real_path(folders.versions_folder()))
        if fingerprint is not None and not any(map(real_path(path).is_relative_to, copies)):
            return self._add(Document(sheets[0], path, fingerprint))
        documents = [self._add(Document(sheet)) for sheet in sheets]
        for document in documents:
            document.mark_unsaved()
        self.notice.emit(f"Opened from {path.name} as a new sheet. Save it to keep it.")
        return documents[0]

    def _recover(self, copy: Recovered) -> Document:
        path = Path(copy.home.path) if copy.home.path else None
        if path and self.find(path):  # two crashed windows had it open; keep both
            path = None
        document = Document(copy.sheet, path, copy.home.fingerprint)
        document.key = copy.key
        document.mark_unsaved()
        document.alert = Alert("This is unsaved work, recovered after Cybersheet stopped.")
        return self._add(document)

    def _add(self, document: Document) -> Document:
        document.setParent(self)
        self.documents.append(document)
        for signal in document.changed, document.status_changed:
            signal.connect(self._document_changed)
        document.status_changed.connect(self.status_changed)
        document.notice.connect(self.notice)
        self.autosave.note(document)
        if document.sheet.portrait and portrait_image(document.sheet.portrait) is None:
            document.alert = Alert(f"{DAMAGED_PORTRAIT.capitalize()}.")
        return document

    def _document_changed(self) -> None:
        if isinstance(document := self.sender(), Document):
            self.autosave.note(document)


def _same_file(one: Path | None, other: Path) -> bool:
    try:
        return one is not None and (real_path(one) == real_path(other) or one.samefile(other))
    except OSError:
        return False
