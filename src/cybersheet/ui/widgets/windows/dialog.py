"""The frame of every dialog: a title band, content that scrolls if it must, and buttons."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QSize, Qt, QTimer
from PySide6.QtGui import QAction, QPaintEvent
from PySide6.QtWidgets import QDialog, QLayout, QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.common.text import left_to_right
from cybersheet.ui.widgets.access.focus import finish_layouts, order_tabs
from cybersheet.ui.widgets.access.orca import unread_pane
from cybersheet.ui.widgets.access.shortcuts import Shortcuts
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.unfinished_typing import finish_typing
from cybersheet.ui.widgets.layout.band import Band, Footer, Header
from cybersheet.ui.widgets.layout.boxes import STRETCH, column, row
from cybersheet.ui.widgets.layout.scrolling import Scrolling
from cybersheet.ui.widgets.platform.double_clicks import guard_double_clicks
from cybersheet.ui.widgets.platform.keys import own_sequence
from cybersheet.ui.widgets.platform.wayland import on_wayland
from cybersheet.ui.widgets.style.painting import (
    LEFT,
    control_height,
    draw_icon,
    painting,
    text_width,
    write,
)
from cybersheet.ui.widgets.style.theme import colours, display_font, em

_MARGIN, _GAP, _HEADER, _FOOT, _NARROWEST = 1.1, 0.8, 3, 0.55, 49


class Dialog(QDialog):
    """Open it with `open()`. It deletes itself when it closes."""

    speaks_for_itself = False
    blocks_the_window = True
    icon = Icon("hexagon")  # in its band: set it in a subclass, or before `set_content`

    def __init__(self, parent: QWidget, title: str, confirm: str, width: float) -> None:
        finish_typing(parent.window())  # before a subclass reads the sheet
        super().__init__(parent.window())
        self._width = em(width)
        self._window = parent.window()
        self._content: QWidget | None = None
        self._fitted = QSize()  # the last size that it gave itself
        self._band_title = _Title(self)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.cancel = Button("Cancel", self.reject)
        self.confirm = Button(confirm, self.accept, primary=True)
        self.confirm.setDefault(True)

    def setWindowTitle(self, title: str) -> None:
        super().setWindowTitle(left_to_right(title))
        self._band_title.updateGeometry()
        self._band_title.update()

    def set_content(self, content: QLayout, *extra: QWidget, cancel: bool = True) -> None:
        """`extra` goes at the left of the buttons."""
        self._content = unread_pane() if self.speaks_for_itself else QWidget()
        self._content.setLayout(content)
        answers = (self.cancel, self.confirm) if cancel else (self.confirm,)
        scrolling = Scrolling(self._content)
        scrolling.verticalScrollBar().rangeChanged.connect(self._overflowed)
        buttons, body = row(*extra, STRETCH, *answers), column(scrolling)
        buttons.setContentsMargins(em(_MARGIN), em(_FOOT), em(_MARGIN), em(_FOOT))
        body.setContentsMargins(em(_MARGIN), em(_GAP), em(_MARGIN), em(_GAP))
        header = Header(row(Band(row(self._band_title)), STRETCH))
        header.setFixedHeight(em(_HEADER))
        self.setLayout(column(header, (body, 1), Footer(buttons), gap=0))

    def sizeHint(self) -> QSize:
        if self._content is None:
            return super().sizeHint()
        frame = QSize(2 * em(_MARGIN), em(_HEADER) + 2 * (em(_GAP) + em(_FOOT)) + control_height())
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
        self._fitted = self.size()
        if self.width() < self._width:  # so its columns may have gone one under another
            self._grow()
        guard_double_clicks(self)
        if self.actions():
            Shortcuts(self, self.actions)

    def make_tall(self, text: QWidget, height: float) -> None:
        """For one that scrolls by itself: never so tall that the dialog would scroll too."""
        text.setMinimumHeight(
            min(em(height), self.screen().availableSize().height() - em(12 + _HEADER))
        )

    def add_shortcut(self, keys: str, run: Callable[[], object]) -> None:
        action = QAction(self)
        action.setShortcut(own_sequence(keys))
        action.triggered.connect(lambda: run())
        self.addAction(action)

    def grow_to_fit(self) -> None:
        """It never shrinks, so that it holds still while the player types."""
        QTimer.singleShot(0, self, self._grow)

    def _overflowed(self, _least: int, excess: int) -> None:
        """Grow for content that came late, unless the player has chosen the size."""
        if excess and self.size() == self._fitted:
            self.grow_to_fit()

    def _grow(self) -> None:
        """It widens only for what would be cut off, as the player may have made it narrow."""
        finish_layouts()
        wanted = self.sizeHint()
        if self._content:
            needed = self._content.minimumSizeHint().width() + 2 * em(_MARGIN)
            wanted.setWidth(min(wanted.width(), needed))
        self.resize(self.size().expandedTo(wanted))
        self._fitted = self.size()
        below = self.frameGeometry().bottom() - self.screen().availableGeometry().bottom()
        if below > 0:
            self.move(self.x(), max(0, self.y() - below))

    def focusNextPrevChild(self, forwards: bool) -> bool:
        order_tabs(self)
        return super().focusNextPrevChild(forwards)


class _Title(QWidget):
    """A dialog's icon and title. It is no label, as a screen reader has the window's title."""

    def __init__(self, dialog: Dialog) -> None:
        super().__init__(dialog)
        self._dialog = dialog
        self.setFont(display_font(1.3))

    def sizeHint(self) -> QSize:
        text = text_width(self.font(), self._dialog.windowTitle())
        return QSize(text + em(2.8), em(2))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            icon = QRect(0, 0, em(2), self.height())
            draw_icon(painter, self._dialog.icon, icon, colours().accent, 1.5)
            text = self.rect().adjusted(em(2.5), 0, 0, 0)
            write(painter, text, self._dialog.windowTitle(), colours().text, LEFT)
