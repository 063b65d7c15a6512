"""The log: its newest entries beside the sheet, and all of it in a dialog."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QGuiApplication, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from cybersheet.games.log import LOG_LENGTH, Log, LogEntry, Tone, as_text
from cybersheet.ui.documents.binding import Binder
from cybersheet.ui.documents.editor import AnyEditor
from cybersheet.ui.widgets.buttons import Button
from cybersheet.ui.widgets.card import Note
from cybersheet.ui.widgets.dialog import Dialog
from cybersheet.ui.widgets.layout import STRETCH, column, discard, row
from cybersheet.ui.widgets.menus import Menu, MenuButton
from cybersheet.ui.widgets.scrolling import ScrollBar
from cybersheet.ui.widgets.text import Label, caption, hint, tip
from cybersheet.ui.widgets.theme import em

_SHOWN = 8
_KEPT = f"The sheet keeps the newest {LOG_LENGTH:,} entries."


def copy_entries(editor: AnyEditor, entries: Sequence[LogEntry]) -> None:
    if entries:
        QGuiApplication.clipboard().setText(as_text(entries))
    editor.say("Copied as text." if entries else "The log is empty.")


def show_whole_log(editor: AnyEditor, parent: QWidget) -> None:
    entries = editor.sheet.log.root
    dialog = Dialog(parent, "Log", "Close", width=46)
    text = QPlainTextEdit(as_text(entries), readOnly=True, tabChangesFocus=True)
    text.setAccessibleName("Log")
    text.setVerticalScrollBar(ScrollBar())
    text.setMinimumHeight(em(28))
    text.moveCursor(QTextCursor.MoveOperation.End)
    copy = Button("Copy all", lambda: copy_entries(editor, entries))
    dialog.set_content(column((text, 1), hint(_KEPT)), copy, cancel=False)
    dialog.open()


class LogView(QWidget):
    def __init__(self, binder: Binder[Log]) -> None:
        super().__init__()
        self._editor = binder.editor
        self._notes: list[_EntryNote] = []
        self._entries = column(gap=0.7)
        self._foot = hint()
        menu = MenuButton("Copy", self._fill_menu)
        heading = row(caption("Log"), STRETCH, Button("All…", self._show_all), menu, gap=0.4)
        self.setLayout(column(heading, self._entries, self._foot))
        binder.watch(lambda log: log.root[: -_SHOWN - 1 : -1], self._show)

    def _show_all(self) -> None:
        show_whole_log(self._editor, self)

    def _fill_menu(self, menu: Menu) -> None:
        entries = self._editor.sheet.log.root
        menu.add_item("The newest entry", lambda: copy_entries(self._editor, entries[-1:]))
        menu.add_item("The whole log", lambda: copy_entries(self._editor, entries))

    def _show(self, newest_first: tuple[LogEntry, ...]) -> None:
        """Entries that stay keep their widgets, and a new one takes the widget that fell off."""
        wanted = set(map(id, newest_first))
        kept = {id(note.entry): note for note in self._notes if id(note.entry) in wanted}
        spare = [note for note in self._notes if id(note.entry) not in wanted]
        for note in spare:
            self._entries.removeWidget(note)
        self._notes = []
        for index, entry in enumerate(newest_first):
            if id(entry) not in kept:
                kept[id(entry)] = note = spare.pop() if spare else _EntryNote(self._editor)
                note.show_entry(entry)
                self._entries.insertWidget(index, note)
            self._notes.append(kept[id(entry)])
        for note in spare:
            discard(note)
        feet = {0: "Rolls and their results will appear here.", _SHOWN: _KEPT}
        self._foot.setText(feet.get(len(newest_first), ""))


class _EntryNote(Note):
    entry: LogEntry

    def __init__(self, editor: AnyEditor) -> None:
        self._title, self._when = Label(bold=True, wrap=True), Label(scale=0.93, muted=True)
        self._lines = hint()
        super().__init__(Tone.PLAIN, row((self._title, 1), self._when), self._lines)
        copy = QAction("Copy", self)
        copy.triggered.connect(lambda: copy_entries(editor, [self.entry]))
        self.addAction(copy)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)

    def show_entry(self, entry: LogEntry) -> None:
        self.entry, self.tone = entry, entry.tone
        self._title.setText(entry.title)
        self._when.setText(f"round {entry.round}" if entry.round else "")
        self._lines.show_text("\n".join(entry.lines))
        self.setToolTip(tip(entry.when))
        self.update()
