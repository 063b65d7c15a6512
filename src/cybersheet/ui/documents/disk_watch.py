"""Noticing when another program changes a loaded document's file."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal

from cybersheet.common.progress import is_job_running
from cybersheet.storage.files.disk import real_path
from cybersheet.storage.files.errors import StorageError
from cybersheet.storage.sheets.sheet_files import fingerprint_on_disk
from cybersheet.ui.documents.document import Alert, AnyDocument

SETTLE = 200  # milliseconds for the other program to finish writing
RETRY = 1500  # and for it to let go of a file that it holds
_UNREADABLE = "unreadable"  # in place of a fingerprint


class DiskWatch(QObject):
    about_to_reload = Signal()

    def __init__(
        self,
        documents: list[AnyDocument],
        changed: Callable[[AnyDocument], object],
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._documents, self._file_changed = documents, changed
        self._reported: dict[str, str | None] = {}  # by document, so each change is told once
        self._held: set[str] = set()  # the documents whose files could not be read last time
        self._is_paused = False
        self._watcher = QFileSystemWatcher(self)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.check)
        self._following = QTimer(self, singleShot=True)
        self._following.timeout.connect(self.follow)
        self._watcher.fileChanged.connect(self.check_soon)
        self._watcher.directoryChanged.connect(self.check_soon)

    @contextmanager
    def paused(self) -> Iterator[None]:
        self._is_paused = True
        try:
            yield
        finally:
            self._is_paused = False

    def follow_soon(self) -> None:
        """Follow the files once, however many documents come or go in one act."""
        self._following.start(0)

    def follow(self) -> None:
        """Watch each file and its folder afresh, as the watcher drops a file that is replaced."""
        files = [real_path(document.path) for document in self._documents if document.path]
        paths = (path for file in files for path in (file, file.parent))
        wanted = {str(path) for path in paths if _can_be_watched(path)}
        watched = {*self._watcher.files(), *self._watcher.directories()}
        if watched - wanted:
            self._watcher.removePaths(list(watched - wanted))
        if wanted - watched:
            self._watcher.addPaths(list(wanted - watched))

    def check(self) -> None:
        if self._is_paused or is_job_running():  # no sheet may change under it
            self.check_soon()
            return
        self.follow()
        reported, self._reported = self._reported, {}
        for document in list(self._documents):
            if document.path and document in self._documents:  # a reload can unload another
                before = reported.get(document.key, document.file.fingerprint)
                if (
                    now := self._look(document, document.path, before)
                ) != document.file.fingerprint:
                    self._reported[document.key] = now

    def was_told(self, document: AnyDocument, fingerprint: str) -> None:
        """Note a change that was there before the document was, and has been reported."""
        self._reported[document.key] = fingerprint

    def look_afresh(self, document: AnyDocument) -> None:
        self._reported.pop(document.key, None)
        self.check_soon()

    def check_soon(self) -> None:
        if not self._timer.isActive():
            self._timer.start(SETTLE)

    def _look(self, document: AnyDocument, path: Path, before: str | None) -> str | None:
        try:
            now = fingerprint_on_disk(path)
        except StorageError as error:
            self._timer.start(RETRY)
            if document.key not in self._held:  # perhaps only for a moment
                self._held.add(document.key)
                return before
            if before != _UNREADABLE:
                text = f"{document.file_label} cannot be read: {error.cause}. Your sheet is kept."
                document.set_alert(Alert(text))
            return _UNREADABLE
        self._held.discard(document.key)
        if now == before:
            return now
        if now != document.file.fingerprint:
            self._changed(document, now)
        else:  # it is ours again, which covers our own saves
            document.mark_file_problem(None)
        return now

    def _changed(self, document: AnyDocument, fingerprint: str | None) -> None:
        self.about_to_reload.emit()
        if fingerprint is None:
            text = f"{document.file_label} is no longer on disk. Save to write it again."
            document.mark_file_problem(Alert(text))
        else:
            self._file_changed(document)


def _can_be_watched(path: Path) -> bool:
    """Qt cannot spell a name that is not UTF-8. Such a file is seen to change by its folder."""
    return os.access(path, os.R_OK) and not any("\ud800" <= char <= "\udfff" for char in str(path))
