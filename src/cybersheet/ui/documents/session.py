"""How the tabs outlast a quit, and unsaved work a crash."""

from collections.abc import Callable
from pathlib import Path

from cybersheet.games.model.squad import Squad
from cybersheet.storage.app_data import folders, settings
from cybersheet.storage.app_data.recovery import RecoveryCopy
from cybersheet.storage.files.errors import StorageError
from cybersheet.storage.files.locks import Lock
from cybersheet.ui.documents.document import Alert, AnyDocument, Document
from cybersheet.ui.documents.file_state import FileState
from cybersheet.ui.documents.workspace import Workspace

_RECOVERED = Alert("This is unsaved work, recovered after Cybersheet stopped.")


class Session:
    """The remembered tabs are the first window's. One launched beside it starts empty."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._lock = Lock(folders.tabs_lock())
        try:
            self._is_first = self._lock.take()
        except StorageError:  # nothing can be remembered, but what was can still be reopened
            self._is_first = True

    def remember(self) -> None:
        if self._is_first:
            tabs, current = self._workspace.tabs, self._workspace.current
            settings.update(
                tabs=[{"path": str(each.path), "page": each.page} for each in tabs if each.path],
                current_tab=str(current.path) if current and current.path else None,
            )

    def restore(self, load: Callable[[Path], list[AnyDocument]]) -> list[StorageError]:
        workspace = self._workspace
        last = settings.load() if self._is_first else settings.Settings()
        copies, problems = workspace.autosave.store.adopt_orphans()
        # Squads last, so that they seat the recovered members and not those on disk.
        copies.sort(key=lambda copy: isinstance(copy.sheet, Squad))
        recovered = [self._recover(copy) for copy in copies]
        for tab in last.tabs:
            try:
                for document in load(Path(tab.path)):
                    document.page = tab.page
                    workspace.show(document)
            except StorageError as error:
                problems.append(error)
        for document in recovered:
            if squads := workspace.squads_of(document):
                squads[0].own_alert = _RECOVERED  # said once for them all, and not on each row
                document.own_alert = None
            else:
                workspace.show(document)
        if last.current_tab and (current := workspace.find(Path(last.current_tab))):
            workspace.show(current)
        return problems

    def end(self) -> None:
        self.remember()
        self._workspace.shut_down()
        self._is_first = False
        self._lock.release()

    def _recover(self, copy: RecoveryCopy) -> AnyDocument:
        path = Path(copy.home.path) if copy.home.path else None
        if path and self._workspace.find(path):  # two crashed windows had it open; keep both
            path = None
        document = Document(copy.sheet, FileState(copy.sheet, path, copy.home.fingerprint))
        document.key = copy.key
        document.mark_unsaved()
        document.own_alert = _RECOVERED
        return self._workspace.add(document)
