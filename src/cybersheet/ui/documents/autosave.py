"""Keeping a recovery copy of all unsaved work, about a second behind the player."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QThreadPool, QTimer, Signal

from cybersheet.common.progress import still_working
from cybersheet.games.model.sheet import Sheet
from cybersheet.storage.app_data.recovery import Home, RecoveryCopy, RecoveryStore
from cybersheet.storage.files.errors import AccessError, StorageError
from cybersheet.ui.documents.document import AnyDocument

DELAY, RETRY, _BETWEEN_REPORTS = 800, 3_000, 50  # milliseconds


class Autosave(QObject):
    problem_changed = Signal(str)

    def __init__(self, stored: Callable[[AnyDocument], Sheet], parent: QObject) -> None:
        super().__init__(parent)
        self._stored = stored
        self.store = RecoveryStore()
        self.problem = ""  # why the latest copies could not be written
        self._pending: set[AnyDocument] = set()
        self._drafts: dict[AnyDocument, Callable[[Sheet], Sheet]] = {}
        self._unwritten: dict[str, RecoveryCopy] = {}  # touched by the disk's thread alone
        # One thread: typing never waits for the disk, and writes and removals keep their order.
        self._disk = QThreadPool(self, maxThreadCount=1)
        self._timer = QTimer(self, singleShot=True)
        self._timer.setInterval(DELAY)  # as a keyword, it fails in a Turkish locale
        self._timer.timeout.connect(self._write_pending)
        self._retry = QTimer(self)
        self._retry.timeout.connect(self._write_pending)
        self.problem_changed.connect(self._retry_while_failing)

    def note(self, document: AnyDocument) -> None:
        self._pending.add(document)
        if not self._timer.isActive():  # never restarted, or steady typing would hold it off
            self._timer.start()

    def keep_draft(self, document: AnyDocument, add: Callable[[Sheet], Sheet]) -> None:
        """Have the recovery copy include what is being written in a dialog, until it is dropped."""
        self._drafts[document] = add
        self.note(document)

    def drop_draft(self, document: AnyDocument) -> None:
        if self._drafts.pop(document, None):
            self.note(document)

    def forget(self, document: AnyDocument) -> None:
        self._drafts.pop(document, None)
        self._pending.discard(document)
        self._disk.start(partial(self._keep, [], [document.key]))

    def flush(self) -> None:
        self._write_pending()
        while not self._disk.waitForDone(_BETWEEN_REPORTS):
            still_working()

    def close(self) -> None:
        self.flush()
        self._retry.stop()
        self.store.close()

    def _retry_while_failing(self, problem: str) -> None:
        if problem:
            self._retry.start(RETRY)
        else:
            self._retry.stop()

    def _write_pending(self) -> None:
        """As one batch, so that a shared act is in all of its copies or in none."""
        copies, saved = [], []
        while self._pending:
            document = self._pending.pop()
            add_draft = self._drafts.get(document)
            if document.modified or document.path is None or add_draft:
                path = str(document.path) if document.path else None
                home = Home.model_construct(path=path, fingerprint=document.file.may_overwrite)
                sheet = self._stored(document)
                copies.append(
                    RecoveryCopy(document.key, add_draft(sheet) if add_draft else sheet, home)
                )
            else:
                saved.append(document.key)
        self._disk.start(partial(self._keep, copies, saved))

    def _keep(self, copies: list[RecoveryCopy], discarded: list[str]) -> None:
        """What a failed batch could not write goes with the next."""
        wanted = self._unwritten | {copy.key: copy for copy in copies}
        self._unwritten = {key: copy for key, copy in wanted.items() if key not in discarded}
        try:
            self.store.keep(list(self._unwritten.values()), discarded)
            if self.problem:  # with nothing to write, that proved nothing
                self.store.claim()
        except StorageError as error:
            problem = f"The folder {self.store.folder.parent} cannot be written to ({error.cause})."
            if not isinstance(error, AccessError):
                problem = str(error)
        else:
            problem, self._unwritten = "", {}
        if problem != self.problem:
            self.problem = problem
            self.problem_changed.emit(problem)
