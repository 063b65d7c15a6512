"""The cards that both games' Profile pages have."""

from typing import Any

from PySide6.QtWidgets import QPlainTextEdit

from cybersheet.ui.documents.binding import Binder
from cybersheet.ui.parts.fields import bind, text_field
from cybersheet.ui.parts.portrait import PortraitButton
from cybersheet.ui.widgets.buttons import Button
from cybersheet.ui.widgets.card import Card
from cybersheet.ui.widgets.flow import Flow
from cybersheet.ui.widgets.layout import STRETCH, column, row
from cybersheet.ui.widgets.scrolling import ScrollBar
from cybersheet.ui.widgets.text import caption, hint
from cybersheet.ui.widgets.theme import em


def identity_card(binder: Binder[Any]) -> Card:
    portrait, stored = PortraitButton(binder, side=9.5), binder.at("portrait")
    remove = Button("Remove portrait", lambda: stored.put("Remove portrait", None, merge=False))
    stored.watch(lambda value: value is not None, remove.setEnabled)
    details = column(
        caption("Player"),
        text_field(binder.at("player"), "Player", "Your name"),
        STRETCH,
        Flow(Button("Choose portrait…", portrait.choose), remove),
        hint("The picture is scaled down and stored in the sheet."),
        gap=0.4,
    )
    return Card(row(portrait, (details, 1), gap=1))


def notes_card(binder: Binder[Any]) -> Card:
    editor = QPlainTextEdit(tabChangesFocus=True, undoRedoEnabled=False)
    editor.setVerticalScrollBar(ScrollBar())
    editor.setAccessibleName("Notes")
    editor.setPlaceholderText("Background, contacts, debts, grudges")
    editor.setMinimumHeight(em(10))
    editor.setAcceptDrops(False)

    def typed() -> str:
        # Not toPlainText, which would turn the player's no-break spaces into plain ones.
        return editor.document().toRawText().replace("\u2029", "\n")

    def show(notes: str) -> None:
        if notes != typed():
            position = editor.textCursor().position()
            editor.setPlainText(notes)
            cursor = editor.textCursor()
            cursor.setPosition(min(position, editor.document().characterCount() - 1))
            editor.setTextCursor(cursor)

    edit = bind(binder.at("notes"), editor, show)
    editor.textChanged.connect(lambda: edit(typed()))
    return Card(caption("Notes"), (editor, 1))
