"""Searching the page of a guide that is being read."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QKeyEvent, QTextCursor
from PySide6.QtWidgets import QTextEdit, QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.common.search import found_spans
from cybersheet.ui.widgets.access.speech import speak
from cybersheet.ui.widgets.controls.buttons import ENTER, FlatButton
from cybersheet.ui.widgets.controls.labels import Label, explain
from cybersheet.ui.widgets.controls.line_field import SearchField
from cybersheet.ui.widgets.layout.boxes import STRETCH, row
from cybersheet.ui.widgets.platform.keys import FIND_KEYS, with_own_keys
from cybersheet.ui.widgets.style.painting import control_height
from cybersheet.ui.widgets.style.theme import colours, em

_MOST_MARKED = 200  # on each side of the current match, as one letter matches thousands


class TextFinder(QWidget):
    """A field that marks every match in a text. Enter goes to the next, and Shift+Enter back."""

    def __init__(self, text: QTextEdit) -> None:
        super().__init__()
        self._text, self._spans, self._current = text, list[tuple[int, int]](), 0
        placeholder = with_own_keys(f"Search this page ({FIND_KEYS})")
        self.field = SearchField("Search this page", placeholder, width=22)
        self.field.setMaximumWidth(em(22))
        self._count = Label(scale=0.93, muted=True)
        self._count.setContentsMargins(em(0.4), 0, 0, 0)
        self._steps = (
            self._step_button("Previous match", Icon("chevron-up"), -1),
            self._step_button("Next match", Icon("chevron-down"), 1),
        )
        self.setLayout(row((self.field, 100), *self._steps, self._count, STRETCH, gap=0.15))
        self.field.textChanged.connect(self.search_again)
        self.search_again()

    def begin(self) -> None:
        self.field.setFocus(Qt.FocusReason.ShortcutFocusReason)
        self.field.selectAll()

    def search_again(self) -> None:
        """From the text's cursor on, and then from its top."""
        self._spans = found_spans(self.field.text(), self._text.toPlainText())
        here = self._text.textCursor().position()
        self._show(next((n for n, (start, _) in enumerate(self._spans) if start >= here), 0))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            back = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            self._show(self._current + (-1 if back else 1))
        else:
            super().keyPressEvent(event)

    def _step_button(self, name: str, icon: Icon, by: int) -> FlatButton:
        button = FlatButton("", lambda: self._show(self._current + by), icon=icon)
        button.setAccessibleName(name)
        explain(button, name)
        button.setFixedWidth(control_height())
        return button

    def _show(self, place: int) -> None:
        count = len(self._spans)
        self._current = place % count if count else 0
        near = range(max(0, self._current - _MOST_MARKED), min(count, self._current + _MOST_MARKED))
        self._text.setExtraSelections([self._mark(each) for each in near])
        for button in self._steps:
            button.setEnabled(count > 1)
        missing = "Not on this page" if self.field.text().strip() else ""
        self._count.setText(f"{self._current + 1} of {count}" if count else missing)
        passage = self._go_to(self._spans[self._current][0]) if count else ""
        if self.field.hasFocus():
            speak(self, "found", f"{self._count.text()}\n{passage}")

    def _go_to(self, position: int) -> str:
        """Gives the paragraph there. A match that was out of view comes to the middle."""
        cursor, bar = QTextCursor(self._text.document()), self._text.verticalScrollBar()
        cursor.setPosition(position)
        place, view = self._text.cursorRect(cursor), self._text.viewport().rect()
        if not view.contains(place):
            bar.setValue(bar.value() + place.center().y() - view.center().y())
        self._text.setTextCursor(cursor)
        return cursor.block().text()

    def _mark(self, place: int) -> QTextEdit.ExtraSelection:
        now, (start, end), is_current = colours(), self._spans[place], place == self._current
        cursor, mark = QTextCursor(self._text.document()), QTextEdit.ExtraSelection()
        cursor.setPosition(start)
        cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
        mark.cursor = cursor
        mark.format.setBackground(QColor(now.accent if is_current else now.tint(now.accent, 1.8)))
        mark.format.setForeground(QColor(now.on_tone if is_current else now.text))
        mark.format.setFontUnderline(not is_current)
        return mark
