"""Making up for what Orca 43 misses or overdoes in Qt's widgets."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QAccessible, QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from cybersheet.ui.widgets.access.speech import (
    FOR_ORCA,
    PAUSE,
    PAUSE_FOR_A_WINDOW,
    is_listened_to,
    speak,
    widget_in_role,
)

TABS = Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason
_NOT_EDITING = (
    *(Qt.Key.Key_Tab, Qt.Key.Key_Backtab, Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Escape),
    *(Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt),
)


def is_orca_listening() -> bool:
    return FOR_ORCA and is_listened_to()


def unread_pane() -> QWidget:
    """As a dialog opens, Orca reads out every label in it, but for those in a split pane."""
    return widget_in_role(QAccessible.Role.Splitter) if is_orca_listening() else QWidget()


def entered_by_ear(field: QLineEdit, event: QFocusEvent) -> QFocusEvent:
    """Gives the event that Qt should act on."""
    QTimer.singleShot(PAUSE, field, partial(_read_out, field, field.text()))
    if event.reason() not in TABS:
        return event
    _LateSelection(field)
    return QFocusEvent(event.type())


def _read_out(field: QLineEdit, text: str) -> None:
    """Orca leaves out the last character, so Vex is heard as Ve. A drop-down's is read whole."""
    if text and text == field.text() and field.hasFocus() and not field.focusProxy():
        speak(field, "field", text, pause=0)


def introduce(field: QLineEdit) -> None:
    """Orca follows the cursor into a field that has only just been filled, and does not name it."""

    def say() -> None:
        if field.hasFocus():
            speak(field, "field", f"{field.accessibleName()}, {field.text()}", pause=0)

    if is_orca_listening() and field.text():
        QTimer.singleShot(PAUSE_FOR_A_WINDOW, field, say)


class _LateSelection(QObject):
    """Qt selects before it tells of the focus, and Orca then follows the cursor in silence.

    A drop-down's text would be read a second time, so it is selected only as it is edited.
    """

    def __init__(self, field: QLineEdit) -> None:
        super().__init__(field)
        self._field, self._is_due = field, True
        if not field.focusProxy():
            QTimer.singleShot(0, self, self._select)
        (field.focusProxy() or field).installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            if event.key() not in _NOT_EDITING or not self._field.focusProxy():
                self._select()
        elif event.type() == QEvent.Type.FocusOut:
            self._is_due = False
            self.deleteLater()
        return False

    def _select(self) -> None:
        if self._is_due and self._field.hasFocus():
            self._field.selectAll()
        self._is_due = False
        self.deleteLater()
