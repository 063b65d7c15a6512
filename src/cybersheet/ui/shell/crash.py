"""What happens on an exception that nothing expected: keep the work, say so, and carry on."""

import sys
import traceback
from contextlib import suppress
from datetime import datetime
from types import TracebackType

from PySide6.QtCore import QObject, QSysInfo, Qt, Signal, qVersion
from PySide6.QtWidgets import QWidget

from cybersheet import __version__
from cybersheet.storage.app_data import folders
from cybersheet.storage.files.disk import read_bytes, write_safely
from cybersheet.storage.files.errors import StorageError
from cybersheet.ui.documents.workspace import Workspace
from cybersheet.ui.parts.dialogs.questions import Questions

_LOG_SIZE = 200_000  # bytes of earlier reports to keep


class CrashGuard(QObject):
    _caught = Signal(str)

    def __init__(self, workspace: Workspace, window: QWidget) -> None:
        super().__init__(window)
        self._workspace, self._window = workspace, window
        self._telling = False
        # Queued, as the fault may be in a paint event or on another thread.
        self._caught.connect(self._rescue, Qt.ConnectionType.QueuedConnection)
        sys.excepthook = self._hook

    def _hook(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        self._caught.emit("".join(traceback.format_exception(kind, error, trace)))

    def _rescue(self, report: str) -> None:
        if self._telling:  # a fault that repeats must not bury the player in messages
            return
        self._telling = True
        autosave = self._workspace.autosave
        for document in self._workspace.documents:
            autosave.note(document)
        autosave.flush()
        copies = f"Recovery copies of unsaved work are in:\n{autosave.store.folder}"
        if autosave.problem:
            copies = f"No recovery copy could be written, so save now: {autosave.problem}"
        elif not any(each.modified or not each.path for each in self._workspace.documents):
            copies = "There is no unsaved work."
        text = "Something went wrong in Cybersheet. Your sheets are still open."
        box = Questions(self._window).tell(text, f"{copies}\n\n{_write_log(report)}")
        box.finished.connect(self._told)

    def _told(self) -> None:
        self._telling = False


def _write_log(report: str) -> str:
    """Returns a sentence on where it is."""
    path, earlier = folders.error_log(), b""
    with suppress(StorageError):
        earlier = read_bytes(path)[-_LOG_SIZE:]
    versions = f"Cybersheet {__version__}, Qt {qVersion()}, {QSysInfo.prettyProductName()}"
    entry = f"{datetime.now():%Y-%m-%d %H:%M:%S} {versions}\n{report}\n"
    try:
        write_safely(path, earlier + entry.encode(errors="backslashreplace"), make_folder=True)
    except StorageError as error:
        return f"The details could not be written down ({error}):\n{report[-600:]}"
    return f"The details are in:\n{path}"
