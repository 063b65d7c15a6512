"""The frame of every dialog: content that scrolls if the screen is small, over its buttons."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QDialog, QLayout, QWidget

from cybersheet.common.text import left_to_right
from cybersheet.ui.widgets.access.focus import finish_layouts, order_tabs
from cybersheet.ui.widgets.access.orca import unread_pane
from cybersheet.ui.widgets.access.shortcuts import Shortcuts
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.unfinished_typing import finish_typing
from cybersheet.ui.widgets.layout.boxes import STRETCH, column, row
from cybersheet.ui.widgets.layout.scrolling import Scrolling
from cybersheet.ui.widgets.platform.double_clicks import guard_double_clicks
from cybersheet.ui.widgets.platform.keys import own_sequence
from cybersheet.ui.widgets.platform.wayland import on_wayland
from cybersheet.ui.widgets.style.painting import control_height
from cybersheet.ui.widgets.style.theme import em

_MARGIN, _GAP, _NARROWEST = 1.1, 0.7, 49


class Dialog(QDialog):
    """Open it with `open()`. It deletes itself when it closes."""

    speaks_for_itself = False
    blocks_the_window = True

    def __init__(self, parent: QWidget, title: str, confirm: str, width: float) -> None:
        finish_typing(parent.window())  # before a subclass reads the sheet
        super().__init__(parent.window())
        self._width = em(width)
        self._window = parent.window()
        self._content: QWidget | None = None
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.cancel = Button("Cancel", self.reject)
        self.confirm = Button(confirm, self.accept, primary=True)
        self.confirm.setDefault(True)

    def setWindowTitle(self, title: str) -> None:
        super().setWindowTitle(left_to_right(title))

    def set_content(self, content: QLayout, *extra: QWidget, cancel: bool = True) -> None:
        """`extra` goes at the left of the buttons."""
        self._content = unread_pane() if self.speaks_for_itself else QWidget()
        self._content.setLayout(content)
        answers = (self.cancel, self.confirm) if cancel else (self.confirm,)
        buttons = row(*extra, STRETCH, *answers)
        self.setLayout(column((Scrolling(self._content), 1), buttons, gap=_GAP, margin=_MARGIN))

    def sizeHint(self) -> QSize:
        if self._content is None:
            return super().sizeHint()
        frame = QSize(2 * em(_MARGIN), 2 * em(_MARGIN) + em(_GAP) + control_height())
        # For the title bar, and on Wayland for a panel, which counts as available there.
        room = self.screen().availableSize() - QSize(0, 90 if on_wayland() else 36)
        # A window on half of the screen has something beside it that should stay in view.
        room.setWidth(min(room.width(), max(self._window.width(), em(_NARROWEST))))
        least = self._content.minimumSizeHint()
        width = max(min(self._width, room.width() - frame.width()), least.width())
        height = max(self._content.heightForWidth(width), least.height())
        return (QSize(width, height) + frame).boundedTo(room)

    def open(self) -> None:
        self.resize(self.sizeHint())  # Qt's own first size stops at two thirds of the screen
        if self.blocks_the_window:
            super().open()
        else:
            self.show()
        if self.width() < self._width:  # so its columns may have gone one under another
            self._grow()
        guard_double_clicks(self)
        if self.actions():
            Shortcuts(self, self.actions)

    def make_tall(self, text: QWidget, height: float) -> None:
        """For one that scrolls by itself: never so tall that the dialog would scroll too."""
        text.setMinimumHeight(min(em(height), self.screen().availableSize().height() - em(10)))

    def add_shortcut(self, keys: str, run: Callable[[], object]) -> None:
        action = QAction(self)
        action.setShortcut(own_sequence(keys))
        action.triggered.connect(lambda: run())
        self.addAction(action)

    def grow_to_fit(self) -> None:
        """It never shrinks, so that it holds still while the player types."""
        QTimer.singleShot(0, self, self._grow)

    def _grow(self) -> None:
        """It widens only for what would be cut off, as the player may have made it narrow."""
        finish_layouts()
        wanted = self.sizeHint()
        if self._content:
            needed = self._content.minimumSizeHint().width() + 2 * em(_MARGIN)
            wanted.setWidth(min(wanted.width(), needed))
        self.resize(self.size().expandedTo(wanted))
        below = self.frameGeometry().bottom() - self.screen().availableGeometry().bottom()
        if below > 0:
            self.move(self.x(), max(0, self.y() - below))

    def focusNextPrevChild(self, forwards: bool) -> bool:
        order_tabs(self)
        return super().focusNextPrevChild(forwards)
