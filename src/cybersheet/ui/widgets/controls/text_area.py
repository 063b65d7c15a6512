"""Fields for text that wraps."""

from os.path import commonprefix

from PySide6.QtCore import QMimeData, QSignalBlocker, QSize, QStringListModel, Qt, QTimer
from PySide6.QtGui import (
    QFocusEvent,
    QInputMethodEvent,
    QKeyEvent,
    QResizeEvent,
    QShowEvent,
    QTextCursor,
)
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit

from cybersheet.ui.widgets.access.focus import finish_layouts
from cybersheet.ui.widgets.controls.buttons import ENTER
from cybersheet.ui.widgets.controls.long_paragraphs import Seams
from cybersheet.ui.widgets.controls.typing_runs import ERASE, TypingRuns
from cybersheet.ui.widgets.style.painting import control_height
from cybersheet.ui.widgets.style.theme import em

_SLOW_TO_WRAP = 20_000  # characters


class TextArea(QPlainTextEdit):
    def __init__(self, name: str, placeholder: str) -> None:
        super().__init__(tabChangesFocus=True, undoRedoEnabled=False)
        self.runs = TypingRuns()
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setAcceptDrops(False)
        self.selectionChanged.connect(self._selection_changed)
        self._seams = Seams(self.document())
        self._held_back = ""  # a long text, until the field is shown

    def text(self) -> str:
        return self._held_back or self._seams.text()

    def createMimeDataFromSelection(self) -> QMimeData:
        # Made by Qt: one made in Python crashes the exit if Qt's own clipboard still holds it.
        model = QStringListModel([""])
        copied = model.mimeData([model.index(0)])
        copied.clear()
        copied.setText(self._seams.text_of(self.textCursor()))
        return copied

    def insertFromMimeData(self, source: QMimeData) -> None:
        if pasted := source.text():
            self._seams.insert(self.textCursor(), pasted)
            self.ensureCursorVisible()

    def show_text(self, text: str) -> None:
        """Only what differs is replaced, so Undo keeps the player's place in a long text."""
        if (old := self.text()) == text:
            return
        if self.document().isEmpty():
            self._held_back = text
            if self.isVisible() or len(text) < _SLOW_TO_WRAP:
                self._fill()
            return
        head = _shared_start(old, text)
        tail = _shared_start(old[head:][::-1], text[head:][::-1])
        start, end = map(self._seams.place_after, (old[:head], old[: len(old) - tail]))
        cursor = self._seams.span(start, end)
        self._seams.insert(cursor, text[head : len(text) - tail])
        if self.hasFocus():
            self.setTextCursor(cursor)

    def showEvent(self, event: QShowEvent) -> None:
        """SPEED: Qt wraps a paragraph anew at each width, so a long text waits for the last."""
        super().showEvent(event)
        if self._held_back:
            QTimer.singleShot(0, self, self._fill_at_last_width)

    def _fill_at_last_width(self) -> None:
        finish_layouts()
        if self._held_back:
            policy = self.verticalScrollBarPolicy()
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
            self._fill()
            self.setVerticalScrollBarPolicy(policy)

    def _fill(self) -> None:
        text, self._held_back = self._held_back, ""
        with QSignalBlocker(self):
            self._seams.insert(self.textCursor(), text)
        self.moveCursor(QTextCursor.MoveOperation.Start)

    def finish(self) -> bool:
        self.runs.end()
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ERASE:
            self._step_over_seam(forwards=event.key() == Qt.Key.Key_Delete)
        self.runs.note_key(event)
        super().keyPressEvent(event)

    def _step_over_seam(self, forwards: bool) -> None:
        cursor = self.textCursor()
        place = self._seams.past_any(cursor.position(), forwards)
        if place != cursor.position() and not cursor.hasSelection():
            self.setTextCursor(self._seams.span(place, place))

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self.runs.note_composed(event)
        super().inputMethodEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.finish()
        super().focusOutEvent(event)

    def _selection_changed(self) -> None:
        if self.textCursor().hasSelection():
            self.runs.end()


class NoteField(TextArea):
    """It looks like a line, and grows taller to show all of its text."""

    def __init__(self, name: str, placeholder: str) -> None:
        super().__init__(name, placeholder)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDocumentMargin((control_height() - self.fontMetrics().height()) // 2 - 2)
        self.setFixedHeight(control_height())
        self.document().contentsChanged.connect(self._fit_height)

    def sizeHint(self) -> QSize:
        return QSize(em(10), self.height())

    def minimumSizeHint(self) -> QSize:
        return QSize(em(5), self.height())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self.finish()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_height()

    def _fit_height(self) -> None:
        text = self.document()
        blocks = map(text.findBlockByNumber, range(text.blockCount()))
        height = sum(self.blockBoundingRect(block).height() for block in blocks)
        self.setFixedHeight(max(control_height(), round(height + text.documentMargin()) + 5))


def _shared_start(one: str, other: str) -> int:
    return len(commonprefix((one, other)))  # noqa: RUF071  # these are texts, not paths


def make_readable(view: QPlainTextEdit | QTextEdit, name: str) -> None:
    """Read only, but with a cursor, which is what a screen reader follows."""
    flags = Qt.TextInteractionFlag
    view.setTextInteractionFlags(flags.TextSelectableByMouse | flags.TextSelectableByKeyboard)
    view.setTabChangesFocus(True)
    view.setAccessibleName(name)
