"""The log: its newest entries beside the sheet, and all of it in a dialog."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QGuiApplication, QTextCursor
from PySide6.QtWidgets import QMenu, QPlainTextEdit, QWidget

from cybersheet.games.log import LOG_LENGTH, Log, LogEntry, as_text
from cybersheet.ui.binding import Binder
from cybersheet.ui.document import Document
from cybersheet.ui.theme import em
from cybersheet.ui.widgets.buttons import Button, MenuButton, add_item
from cybersheet.ui.widgets.card import Note
from cybersheet.ui.widgets.dialog import Dialog
from cybersheet.ui.widgets.layout import STRETCH, column, discard, row
from cybersheet.ui.widgets.text import Label, caption, hint, tip

_SHOWN = 12
_KEPT = f"The sheet keeps the newest {LOG_LENGTH:,} entries."


def copy_entries(document: Document, entries: Sequence[LogEntry]) -> None:
    if entries:
        QGuiApplication.clipboard().setText(as_text(entries))
    document.notice.emit("Copied as text." if entries else "The log is empty.")


def show_whole_log(document: Document, parent: QWidget) -> None:
    entries = document.sheet.log.root
    dialog = Dialog(parent, "Log", "Close", width=46)
    text = QPlainTextEdit(as_text(entries), readOnly=True, tabChangesFocus=True)
    text.setAccessibleName("Log")
    text.setMinimumHeight(em(28))
    text.moveCursor(QTextCursor.MoveOperation.End)
    copy = Button("Copy all", lambda: copy_entries(document, entries))
    dialog.set_content(column((text, 1), hint(_KEPT)), copy, cancel=False)
    dialog.open()


class LogView(QWidget):
    def __init__(self, binder: Binder[Log]) -> None:
        super().__init__()
        self._document = binder.document
        self._notes: list[tuple[LogEntry, QWidget]] = []
        self._entries = column(gap=0.7)
        self._foot = hint()
        menu = MenuButton("Copy", self._fill_menu)
        heading = row(caption("Log"), STRETCH, Button("All…", self._show_all), menu, gap=0.4)
        self.setLayout(column(heading, self._entries, self._foot))
        binder.watch(lambda log: log.root[: -_SHOWN - 1 : -1], self._show)

    def _show_all(self) -> None:
        show_whole_log(self._document, self)

    def _fill_menu(self, menu: QMenu) -> None:
        entries = self._document.sheet.log.root
        add_item(menu, "The newest entry", lambda: copy_entries(self._document, entries[-1:]))
        add_item(menu, "The whole log", lambda: copy_entries(self._document, entries))

    def _show(self, newest_first: tuple[LogEntry, ...]) -> None:
        """Entries that stay keep their widgets, so a roll builds one and an undo drops one."""
        old = {id(entry): note for entry, note in self._notes}
        self._notes = [(e, old.pop(id(e)) if id(e) in old else self._note(e)) for e in newest_first]
        for note in old.values():
            self._entries.removeWidget(note)
            discard(note)
        for index, (_, note) in enumerate(self._notes):
            if self._entries.indexOf(note) < 0:
                self._entries.insertWidget(index, note)
        self._foot.setText(_KEPT if newest_first else "Rolls and their results will appear here.")

    def _note(self, entry: LogEntry) -> QWidget:
        when = Label(f"round {entry.round}" if entry.round else "", scale=0.93, muted=True)
        title = row((Label(entry.title, bold=True, wrap=True), 1), when)
        note = Note(entry.tone, title, *([hint("\n".join(entry.lines))] if entry.lines else []))
        note.setToolTip(tip(entry.when))
        copy = QAction("Copy", note)
        copy.triggered.connect(lambda: copy_entries(self._document, [entry]))
        note.addAction(copy)
        note.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        return note
