"""A double-click acts once.

Qt gives its second half to whatever is under the pointer by then: the same button, the row that
has moved up, or the sheet below a dialog or menu that the first half closed.
"""

import time
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QCursor, QGuiApplication, QMouseEvent, QWindow
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSlider,
    QComboBox,
    QScrollBar,
    QToolButton,
    QWidget,
)

from cybersheet.ui.widgets.platform.wayland import on_wayland


def guard_double_clicks(top_level: QWidget) -> None:
    """Each window is filtered, as one filter on the whole app would slow every event."""
    top_level.winId()  # which makes its native window
    top_level.windowHandle().installEventFilter(_guard())


def note_unseen_click() -> None:
    """As a file dialog closes. Its clicks may be the system's, which no filter of ours sees."""
    _guard().unseen = time.monotonic(), QPointF(QCursor.pos())


class _Press(NamedTuple):
    time: int
    place: QPointF
    window: QWindow
    origin: QWindow | None
    widget: QWidget | None


class _Guard(QObject):
    def __init__(self) -> None:
        super().__init__()
        self._last: _Press | None = None
        self.unseen: tuple[float, QPointF] | None = None

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent) or not isinstance(window, QWindow):
            return False
        last = self._last
        if event.type() == QEvent.Type.MouseButtonDblClick:
            widget = _widget_under(window, event)
            return last is None or widget is not last.widget or _acts_once(widget)
        if event.type() != QEvent.Type.MouseButtonPress:
            return False
        unseen, self.unseen = self.unseen, None
        origin = _origin(window)
        if unseen:
            milliseconds = 1000 * (time.monotonic() - unseen[0])
            if _is_second_half(event, milliseconds, None if origin else unseen[1]):
                return True
        place = last.place if last and last.origin is origin else None
        if last and _is_second_half(event, event.timestamp() - last.time, place):
            # Within one window, Qt holds this press back itself and sends the event above.
            return window is not last.window
        widget = _widget_under(window, event)
        self._last = _Press(event.timestamp(), event.globalPosition(), window, origin, widget)
        return False


@cache
def _guard() -> _Guard:
    return _Guard()


def _origin(window: QWindow) -> QWindow | None:
    """What its "global" places are measured from: the screen, but on Wayland a framed window."""
    if not on_wayland():
        return None
    while window.type() == Qt.WindowType.Popup and (owner := window.transientParent()):
        window = owner
    return window


def _is_second_half(event: QMouseEvent, milliseconds: float, first: QPointF | None) -> bool:
    """Where the first half's place cannot be known, time alone decides."""
    hints = QGuiApplication.styleHints()
    soon = 0 < milliseconds < hints.mouseDoubleClickInterval()
    moved = 0 if first is None else (event.globalPosition() - first).manhattanLength()
    return soon and moved <= 2 * hints.mouseDoubleClickDistance()


def _widget_under(window: QWindow, event: QMouseEvent) -> QWidget | None:
    top_level = QWidget.find(window.winId())
    return top_level.childAt(event.position()) if top_level else None


def _acts_once(widget: QWidget | None) -> bool:
    """Text and number fields, and whatever scrolls, take every click."""
    scrolls = isinstance(widget, QScrollBar | QToolButton)
    return isinstance(widget, QAbstractButton | QAbstractSlider | QComboBox) and not scrolls
