"""The row of open sheets."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QSignalBlocker, Qt
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QTabBar, QToolTip

from cybersheet.artwork import symbols
from cybersheet.common.text import printable
from cybersheet.ui.documents.document import AnyDocument
from cybersheet.ui.documents.workspace import Workspace
from cybersheet.ui.shell.games import ui_for
from cybersheet.ui.widgets.controls.buttons import CrossButton
from cybersheet.ui.widgets.controls.labels import literal, tip
from cybersheet.ui.widgets.controls.tabs import UNSAVED, Tabs


class SheetTabs(Tabs):
    def __init__(self, workspace: Workspace, close: Callable[[AnyDocument], object]) -> None:
        super().__init__("Open sheets")
        self._workspace, self._close = workspace, close
        self._shown: list[AnyDocument] = []
        self.setMovable(True)
        self.tabMoved.connect(self._moved)
        self.currentChanged.connect(self._choose)
        workspace.tabs_changed.connect(self._show_tabs)
        workspace.status_changed.connect(self._show_titles)
        workspace.sheet_changed.connect(self._show_title)
        self._show_tabs()

    def event(self, event: QEvent) -> bool:
        """Not setTabToolTip, whose markup a screen reader would be given."""
        if isinstance(event, QHelpEvent) and (index := self.tabAt(event.pos())) >= 0:
            place = printable(str(self._shown[index].path or "Not saved yet"))
            QToolTip.showText(event.globalPos(), tip(place), self, self.tabRect(index))
            return True
        return super().event(event)

    def _moved(self, index: int, to: int) -> None:
        self._shown.insert(to, document := self._shown.pop(index))
        self._workspace.move_tab(document, to)

    def _choose(self, index: int) -> None:
        self._workspace.show(self._shown[index])

    def _show_tabs(self) -> None:
        tabs, current = self._workspace.tabs, self._workspace.current
        with QSignalBlocker(self):
            for gone in [each for each in self._shown if each not in tabs]:
                self.removeTab(self._shown.index(gone))
                self._shown.remove(gone)
            for index, document in enumerate(tabs):
                if document not in self._shown:
                    self._add_tab(document)
                if (old := self._shown.index(document)) != index:
                    self.moveTab(old, index)
                    self._shown.insert(index, self._shown.pop(old))
            self._show_titles()
            if current in self._shown:
                self.setCurrentIndex(self._shown.index(current))

    def _add_tab(self, document: AnyDocument) -> None:
        button = CrossButton("Close sheet", partial(self._close, document), side=1.3)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._shown.append(document)
        self.setTabButton(self.addTab(""), QTabBar.ButtonPosition.RightSide, button)

    def _show_titles(self) -> None:
        for document in self._shown:
            self._show_title(document)

    def _show_title(self, document: AnyDocument) -> None:
        if document in self._shown:
            unsaved = self._workspace.has_unsaved_changes(document)
            title = literal(document.label, 80) + UNSAVED * unsaved
            alarm = ui_for(document.sheet).alarm(document.sheet)
            icon = symbols.KINDS[document.sheet.noun]
            self.set_tab(self._shown.index(document), title, icon, alarm.upper())
