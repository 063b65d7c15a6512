"""File > History: a character's earlier versions, each with what changed."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    Signal,
)
from PySide6.QtWidgets import QListView, QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.common.text import left_to_right, shortened
from cybersheet.common.words import day_and_time, plural
from cybersheet.games.copies.relation_words import what_changed
from cybersheet.games.model.sheet import Sheet
from cybersheet.games.model.squad import Squad
from cybersheet.storage.app_data.versions import Reason, Version, Versions
from cybersheet.storage.files.errors import StorageError
from cybersheet.storage.sheets.copies import kind_of
from cybersheet.storage.sheets.member_files import moved_to
from cybersheet.ui.documents import opening
from cybersheet.ui.documents.document import AnyDocument
from cybersheet.ui.documents.saving import Answer
from cybersheet.ui.documents.workspace import Workspace
from cybersheet.ui.parts.dialogs.questions import Questions
from cybersheet.ui.widgets.access.speech import for_the_ear
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.labels import hint, tip
from cybersheet.ui.widgets.layout.boxes import column
from cybersheet.ui.widgets.layout.card import reading_card
from cybersheet.ui.widgets.layout.flow import Flow
from cybersheet.ui.widgets.platform.keys import with_own_keys
from cybersheet.ui.widgets.style.theme import em
from cybersheet.ui.widgets.windows.dialog import Dialog

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole


class _Rows(QAbstractListModel):
    """A version is read only when its row comes into view."""

    def __init__(self, versions: Sequence[Version], parent: QObject) -> None:
        super().__init__(parent)
        self.versions = versions
        self._texts: dict[int, str] = {}
        self._read = lru_cache(2)(Version.read)

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else len(self.versions)

    def data(self, index: Index, role: int = Role.DisplayRole) -> str | None:
        if role not in (Role.DisplayRole, Role.ToolTipRole, Role.AccessibleTextRole):
            return None
        if (row := index.row()) not in self._texts:
            self._texts[row] = f"{day_and_time(self.versions[row].time)}  ·  {self._news(row)}"
        if role == Role.AccessibleTextRole:
            return for_the_ear(self._texts[row].replace("  ·  ", ": "))
        return (tip if role == Role.ToolTipRole else left_to_right)(self._texts[row])

    def _news(self, row: int) -> str:
        version, *earlier = self.versions[row:]
        try:
            sheet = self._read(version)
        except StorageError:
            return "Cannot be read"
        if not version.is_ours:
            return f"Another copy of {shortened(sheet.title, 40)}"
        if (before := next((each for each in earlier if each.is_ours), None)) is None:
            return "The earliest that is kept"
        try:
            return shortened(what_changed(self._read(before), sheet), 300)
        except StorageError:
            return "Saved"


class VersionList(QListView):
    def __init__(self, rows: _Rows) -> None:
        super().__init__(uniformItemSizes=True)
        self.setAccessibleName("Earlier versions, newest first")
        self.setModel(rows)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumHeight(em(18))
        self.setCurrentIndex(rows.index(0))


class HistoryDialog(Dialog):
    icon = Icon("history")
    comparison_wanted = Signal(object, str)  # with a version, and what it goes by

    def __init__(self, workspace: Workspace, document: AnyDocument, parent: QWidget) -> None:
        super().__init__(parent, f"History of {document.label}", "Restore", width=44)
        self._workspace, self._document = workspace, document
        self._versions = Versions(document.traced, document.path)
        self._rows = _Rows(
            [each for each in self._versions.all() if each.reason is not Reason.PARTIAL], self
        )
        self.list = VersionList(self._rows)
        self.list.doubleClicked.connect(lambda: self._use(self._compare))
        ways = (
            Button("Compare…", partial(self._use, self._compare), icon=Icon("git-compare")),
            Button(
                "Open it just to look",
                partial(self._use, self._look, of_any_kind=True),
                icon=Icon("eye"),
            ),
            Button("Delete the history…", self._delete, icon=Icon("trash")),
        )
        about = with_own_keys("Restoring keeps today’s log and chronicle. Ctrl+Z undoes a restore.")
        if not self._rows.versions:
            about = "No versions are kept yet. Each save adds one."
        for each in self.list, self.confirm, *ways:
            each.setEnabled(bool(self._rows.versions))
        self.cancel.set_label("Close")
        self.set_content(column((reading_card(self.list), 1), hint(about), Flow(*ways)))
        self.list.setFocus()

    def accept(self) -> None:
        self._use(self._restore)

    def _use(self, use: Callable[[Sheet, str], None], *, of_any_kind: bool = False) -> None:
        version = self._rows.versions[self.list.currentIndex().row()]
        try:
            sheet = version.read()
            if not of_any_kind and type(sheet) is not type(self._document.sheet):
                raise StorageError(version.file, f"is {kind_of(sheet)}; open it just to look")
        except StorageError as error:
            Questions(self).tell("That version could not be brought back.", str(error))
            return
        super().accept()
        use(sheet, f"the version of {day_and_time(version.time)}")

    def _compare(self, version: Sheet, name: str) -> None:
        self.comparison_wanted.emit(version, name)

    def _look(self, version: Sheet, name: str) -> None:
        if isinstance(version, Squad):
            version = moved_to(version, self._document.path, None)
        opening.look_at(self._workspace, version, name)

    def _restore(self, version: Sheet, name: str) -> None:
        self._workspace.restore(self._document, f"Restore {name}", version)
        members = " Its members’ sheets each have a history of their own."
        self._workspace.notice.emit(f"Restored {name}.{members * isinstance(version, Squad)}")

    def _delete(self) -> None:
        count, questions = plural(len(self._rows.versions), "version"), Questions(self)
        text = f"Delete the history of {self._document.label}?"
        detail = f"Its {count} cannot be brought back. The sheet and its file stay as they are."
        if questions.ask(text, detail, "Keep it", "Delete") is Answer.RISKY:
            try:
                self._versions.delete()
            except StorageError as error:
                questions.tell("Some of the history could not be deleted.", str(error))
                return
            self.reject()
            self._workspace.notice.emit(f"Deleted the history of {self._document.label}.")
