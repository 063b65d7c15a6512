"""Noticing when another program changes an open sheet's file."""

import os
from functools import partial
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal

from cybersheet.storage.disk import real_path
from cybersheet.storage.errors import StorageError
from cybersheet.storage.sheet_files import fingerprint_on_disk, open_file
from cybersheet.ui.documents.document import Alert, Document

SETTLE = 200  # milliseconds for the other program to finish writing


class DiskWatch(QObject):
    about_to_reload = Signal()

    def __init__(self, documents: list[Document], parent: QObject) -> None:
        super().__init__(parent)
        self._documents = documents
        self._reported: dict[str, str | None] = {}  # by document, so each change is told once
        self._watcher = QFileSystemWatcher(self)
        self._timer = QTimer(self, singleShot=True)
        self._timer.setInterval(SETTLE)  # as a keyword, it fails in a Turkish locale
        self._timer.timeout.connect(self.check)
        self._watcher.fileChanged.connect(self.check_soon)
        self._watcher.directoryChanged.connect(self.check_soon)

    def follow(self) -> None:
        """Folders too, and afresh after each change: the watcher drops a file that is replaced."""
        files = [real_path(document.path) for document in self._documents if document.path]
        wanted = {
            str(path) for file in files for path in (file, file.parent) if os.access(path, os.R_OK)
        }
        watched = {*self._watcher.files(), *self._watcher.directories()}
        if watched - wanted:
            self._watcher.removePaths(list(watched - wanted))
        if wanted - watched:
            self._watcher.addPaths(list(wanted - watched))

    def check(self) -> None:
        self.follow()
        reported, self._reported = self._reported, {}
        for document in self._documents:
            if document.path is None:
                continue
            now = fingerprint_on_disk(document.path)
            if now == document.fingerprint:  # which covers our own saves
                if document.key in reported:
                    document.set_alert(None)
                continue
            self._reported[document.key] = now
            if (document.key, now) not in reported.items():
                self._changed(document, document.path, now)

    def check_soon(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def _changed(self, document: Document, path: Path, fingerprint: str | None) -> None:
        self.about_to_reload.emit()
        if fingerprint is None:
            document.mark_unsaved()
            document.set_alert(Alert(f"{path.name} is no longer on disk. Save to write it again."))
        elif document.modified:
            answers = (
                ("Load that version", partial(_reload, document, path)),
                ("Keep mine", partial(document.set_alert, None)),
            )
            text = f"{path.name} was changed by another program, and you have unsaved edits."
            document.set_alert(Alert(text, answers))
        else:
            _reload(document, path)


def _reload(document: Document, path: Path) -> None:
    """One undo step, so even this loses nothing."""
    try:
        (sheet, *_), fingerprint = open_file(path)
        if fingerprint is None or sheet.game is not document.sheet.game:
            raise StorageError(path, "now holds another kind of sheet")
    except StorageError as error:
        document.mark_unsaved()
        document.set_alert(Alert(f"The file changed, so your sheet is kept as it was. {error}"))
        return
    document.change("Reload from disk", lambda _: sheet)
    document.match_file(path, fingerprint)
    document.notice.emit(f"Reloaded {path.name}, which was changed by another program.")
