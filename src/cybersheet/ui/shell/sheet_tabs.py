"""The row of open sheets."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QPoint, QSignalBlocker, Qt
from PySide6.QtGui import QHelpEvent, QMouseEvent
from PySide6.QtWidgets import QTabBar, QToolTip

from cybersheet.text import printable
from cybersheet.ui.documents.document import AnyDocument
from cybersheet.ui.documents.workspace import Workspace
from cybersheet.ui.shell.games import ui_for
from cybersheet.ui.widgets.buttons import CrossButton
from cybersheet.ui.widgets.tabs import UNSAVED, Tabs
from cybersheet.ui.widgets.text import literal, tip


class SheetTabs(Tabs):
    def __init__(self, workspace: Workspace, close: Callable[[AnyDocument], object]) -> None:
        super().__init__("Open sheets")
        self._workspace, self._close = workspace, close
        self._shown: list[AnyDocument] = []
        self._dragged: AnyDocument | None = None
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

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self.tabAt(event.position().toPoint())
        grabbed = index >= 0 and event.button() == Qt.MouseButton.LeftButton
        self._dragged = self._shown[index] if grabbed else None
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Not setMovable, under which the style paints the dragged tab in its own manner."""
        x = round(event.position().x())
        over = self.tabAt(QPoint(x, self.height() // 2))
        if self._dragged not in self._shown or over < 0 or not event.buttons():
            return
        index = self._shown.index(self._dragged)
        place, width = self.tabRect(over), self.tabRect(index).width()
        # Only once the pointer would still be on it, or a narrow tab would jump to and fro.
        if (over < index and x < place.left() + width) or (
            over > index and x > place.right() - width
        ):
            self._workspace.move_tab(self._dragged, over)

    def _choose(self, index: int) -> None:
        self._workspace.show(self._shown[index])

    def _show_tabs(self) -> None:
        tabs, current = self._workspace.tabs, self._workspace.current
        if ducking := self.isVisible() and len(tabs) > len(self._shown) + 1:
            self.hide()  # in view, Qt measures every tab again as each one is added or named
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
        if ducking:
            self.show()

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
            self.set_tab(self._shown.index(document), title, alarm.upper())
