"""A field for one line of text."""

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QInputMethodEvent,
    QKeyEvent,
    QPaintEvent,
)
from PySide6.QtWidgets import QLineEdit

from cybersheet.artwork.icons import Icon
from cybersheet.ui.widgets.access.focus import HeardOnTab
from cybersheet.ui.widgets.access.orca import entered_by_ear, is_orca_listening
from cybersheet.ui.widgets.controls.buttons import ENTER
from cybersheet.ui.widgets.controls.labels import NO_DESCRIPTION
from cybersheet.ui.widgets.controls.quiet import quiet_height
from cybersheet.ui.widgets.controls.typing_runs import TypingRuns
from cybersheet.ui.widgets.style.painting import (
    LEFT,
    control_height,
    draw_icon,
    painting,
    text_width,
    write,
)
from cybersheet.ui.widgets.style.theme import colours, em


class LineField(QLineEdit, HeardOnTab):
    finished = Signal()  # by Enter, by leaving the field, or by a command

    def __init__(self, name: str, placeholder: str = "", *, width: float = 10) -> None:
        super().__init__()
        self._width = self._needed = em(width)
        self.runs = TypingRuns()
        self.key: tuple[object, ...] = ()  # what it edits, for finding it
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setTextMargins(em(0.3), 0, em(0.3), 0)
        self.setAcceptDrops(False)  # a dropped sheet should reach the window
        self.selectionChanged.connect(self._selection_changed)

    def finish(self) -> bool:
        self.finished.emit()
        self.runs.end()
        return True

    def make_room_for(self, text: str, most: float = 28) -> None:
        """Wider than usual for this text, up to `most` text sizes."""
        self._needed = min(text_width(self.font(), text) + em(1.6), em(most))
        self.updateGeometry()

    def prepare_to_be_heard(self) -> None:
        """A placeholder is said only while it is shown."""
        is_bare = self.accessibleDescription() in ("", NO_DESCRIPTION)
        if is_bare and self.placeholderText() and not self.hasFocus():
            self.setAccessibleDescription(NO_DESCRIPTION if self.text() else "")

    def sizeHint(self) -> QSize:
        height = max(control_height(), self.fontMetrics().height() + em(0.4))
        if self.property("quiet"):
            height = quiet_height(self)
        return QSize(max(self._width, self._needed), height)

    def minimumSizeHint(self) -> QSize:
        return QSize(min(self._width, em(5)), self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        """A quiet one that is at rest ends a long text in an ellipsis, as a label would."""
        is_resting = self.property("quiet") and not (self.underMouse() or self.hasFocus())
        area = self.contentsRect().marginsRemoved(self.textMargins()).adjusted(2, 0, -2, 0)
        if is_resting and text_width(self.font(), self.text()) > area.width():
            with painting(self) as painter:
                write(painter, area, self.text(), colours().text, LEFT)
        else:
            super().paintEvent(event)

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
        super().focusInEvent(self._entered_by_ear(event) if is_orca_listening() else event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if event.reason() != Qt.FocusReason.PopupFocusReason:  # such as its own Paste menu
            self.finish()
        super().focusOutEvent(event)

    def _entered_by_ear(self, event: QFocusEvent) -> QFocusEvent:
        return entered_by_ear(self, event)

    def _note_key(self, event: QKeyEvent) -> None:
        self.runs.note_key(event)

    def _note_composed(self, event: QInputMethodEvent) -> None:
        self.runs.note_composed(event)

    def _selection_changed(self) -> None:
        if self.hasSelectedText():  # what replaces it must be an undo step of its own
            self.runs.end()


class SearchField(LineField):
    """A field with a magnifying glass."""

    def __init__(self, name: str, placeholder: str, *, width: float = 16) -> None:
        super().__init__(name, placeholder, width=width)
        self.setTextMargins(em(2), 0, em(0.3), 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with painting(self) as painter:
            ink = colours().accent if self.hasFocus() else colours().muted
            draw_icon(painter, Icon("search"), QRect(0, 0, em(2.4), self.height()), ink)
