"""A field for one line of text."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QInputMethodEvent,
    QKeyEvent,
    QPaintEvent,
)
from PySide6.QtWidgets import QLineEdit

from cybersheet.ui.widgets.buttons import ENTER
from cybersheet.ui.widgets.orca import entered_by_ear, is_orca_listening
from cybersheet.ui.widgets.painting import control_height, field_plate, painting, see_through
from cybersheet.ui.widgets.theme import em
from cybersheet.ui.widgets.typing_runs import TypingRuns


class LineField(QLineEdit):
    finished = Signal()  # by Enter, by leaving the field, or by a command

    def __init__(self, name: str, placeholder: str = "", *, width: float = 10) -> None:
        super().__init__()
        self._width = self._needed = em(width)
        self.runs = TypingRuns()
        self.key: tuple[object, ...] = ()  # what it edits, for finding it
        self.quiet = False  # a heading, which looks like a field only when approached
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setTextMargins(em(0.45), 0, em(0.45), 0)
        self.setAcceptDrops(False)  # a dropped sheet should reach the window
        self.setFrame(False)
        see_through(self)
        self.selectionChanged.connect(self._selection_changed)

    def finish(self) -> bool:
        self.finished.emit()
        self.runs.end()
        return True

    def make_room_for(self, text: str) -> None:
        """Up to twice its usual width."""
        self._needed = min(self.fontMetrics().horizontalAdvance(text) + em(1.5), 2 * self._width)
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        height = max(control_height(), self.fontMetrics().height() + em(0.4))
        return QSize(max(self._width, self._needed), height)

    def minimumSizeHint(self) -> QSize:
        return QSize(min(self._width, em(5)), self.sizeHint().height())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self.finish()
        else:
            self._note_key(event)
        super().keyPressEvent(event)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self._note_composed(event)
        super().inputMethodEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(entered_by_ear(self, event) if is_orca_listening() else event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if event.reason() != Qt.FocusReason.PopupFocusReason:  # such as its own Paste menu
            self.finish()
        super().focusOutEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._paint_plate()
        super().paintEvent(event)

    def _note_key(self, event: QKeyEvent) -> None:
        self.runs.note_key(event)

    def _note_composed(self, event: QInputMethodEvent) -> None:
        self.runs.note_composed(event)

    def _selection_changed(self) -> None:
        if self.hasSelectedText():  # what replaces it must be an undo step of its own
            self.runs.end()

    def _paint_plate(self) -> None:
        if not self.quiet or self.hasFocus() or self.underMouse():
            with painting(self) as painter:
                field_plate(painter, self)
