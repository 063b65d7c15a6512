"""The row of open sheets."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QTabBar

from cybersheet.ui.documents.document import Document
from cybersheet.ui.documents.workspace import Workspace
from cybersheet.ui.widgets.buttons import CrossButton
from cybersheet.ui.widgets.tabs import Tabs
from cybersheet.ui.widgets.text import literal, tip


class SheetTabs(Tabs):
    def __init__(self, workspace: Workspace, close: Callable[[Document], object]) -> None:
        super().__init__("Open sheets")
        self._workspace, self._close = workspace, close
        self._shown: list[Document] = []
        self.currentChanged.connect(self._choose)
        workspace.changed.connect(self._show_documents)
        workspace.status_changed.connect(self._show_titles)
        self._show_documents()

    def _choose(self, index: int) -> None:
        self._workspace.activate(self._shown[index])

    def _show_documents(self) -> None:
        documents, current = self._workspace.documents, self._workspace.current
        with QSignalBlocker(self):
            for gone in [each for each in self._shown if each not in documents]:
                self.removeTab(self._shown.index(gone))
                self._shown.remove(gone)
            for document in documents[len(self._shown) :]:
                button = CrossButton("Close sheet", partial(self._close, document), side=1.3)
                button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
                self._shown.append(document)
                self.setTabButton(self.addTab(""), QTabBar.ButtonPosition.RightSide, button)
            self._show_titles()
            if current in self._shown:
                self.setCurrentIndex(self._shown.index(current))

    def _show_titles(self) -> None:
        for index, document in enumerate(self._shown):
            title = literal(document.sheet.title, 28) + (" •" if document.modified else "")
            if title != self.tabText(index):
                self.setTabText(index, title)
            self.setTabToolTip(index, tip(str(document.path or "Not saved yet")))
