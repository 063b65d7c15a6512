"""All of a log, in a dialog and on the clipboard."""

import re
from collections.abc import Sequence

from PySide6.QtGui import (
    QColor,
    QGuiApplication,
    QSyntaxHighlighter,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
)
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from cybersheet.artwork import symbols
from cybersheet.artwork.icons import Icon
from cybersheet.common.text import left_to_right
from cybersheet.games.model.log import LogEntry, as_text, round_heading
from cybersheet.ui.documents.editor import AnyEditor
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.choice import Choice
from cybersheet.ui.widgets.controls.text_area import make_readable
from cybersheet.ui.widgets.layout.boxes import column, set_shown
from cybersheet.ui.widgets.layout.card import reading_card
from cybersheet.ui.widgets.style.theme import colours, display_font
from cybersheet.ui.widgets.windows.dialog import Dialog

EMPTY = "Rolls and their results will appear here."
_HEADING = re.compile(rf"{round_heading(0)}|Round \d+")
_PART_WEIGHT, _LINE_WEIGHT = 2_500_000, 100  # in characters: what Qt lays out without a pause


def copy_entries(editor: AnyEditor, entries: Sequence[LogEntry]) -> None:
    if entries:
        QGuiApplication.clipboard().setText(as_text(editor.sheet.title, entries))
    editor.say("Copied as text." if entries else "The log is empty.")


def show_whole_log(editor: AnyEditor, parent: QWidget) -> None:
    entries = editor.sheet.log.root
    dialog = Dialog(parent, "Log", "Close", width=46)
    dialog.icon = symbols.LOG
    make_readable(text := QPlainTextEdit(), "Log")
    text.setPlaceholderText(EMPTY)
    _Highlighter(text.document())
    dialog.make_tall(text, 28)
    parts = Choice(
        "Part of the log", ((f"Entries {p.start + 1:,} to {p.stop:,}", p) for p in _parts(entries))
    )

    def show_part() -> None:
        text.setPlainText(left_to_right(as_text(editor.sheet.title, entries[parts.value()])))
        text.moveCursor(QTextCursor.MoveOperation.End)

    show_part()
    parts.activated.connect(show_part)
    set_shown(parts, parts.count() > 1)
    copy = Button("Copy all", lambda: copy_entries(editor, entries), icon=Icon("copy"))
    dialog.set_content(column((reading_card(text), 1)), copy, parts, cancel=False)
    dialog.open()


class _Highlighter(QSyntaxHighlighter):
    """It sets a round as a heading, and an entry's indented details in the muted colour."""

    def __init__(self, document: QTextDocument) -> None:
        super().__init__(document)
        self._heading, self._details = QTextCharFormat(), QColor(colours().muted)
        self._heading.setFont(display_font(1.15, spaced=True))
        self._heading.setForeground(QColor(colours().accent))

    def highlightBlock(self, text: str) -> None:
        if text.startswith(" "):
            self.setFormat(0, 2 * len(text), self._details)  # Qt counts an emoji as two
        elif _HEADING.fullmatch(text):
            self.setFormat(0, len(text), self._heading)


def _parts(entries: Sequence[LogEntry]) -> list[slice]:
    """Newest first. SPEED: Qt takes seconds to lay out the longest log that a file can hold."""
    parts, end, weight = [], len(entries), 0
    for index in reversed(range(len(entries))):
        lines = entries[index].lines
        weight += sum(map(len, lines)) + _LINE_WEIGHT * (len(lines) + 1)
        if weight > _PART_WEIGHT and index:
            parts.append(slice(index, end))
            end, weight = index, 0
    return [*parts, slice(0, end)]
