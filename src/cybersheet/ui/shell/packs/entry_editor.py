"""An entry's editor. It has a field for each column of its shelf, and none for wear."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.common.words import capitalised
from cybersheet.games.model.editing import FieldPath
from cybersheet.games.model.sheet import Character
from cybersheet.games.packs.columns import NO, YES, Column, with_cell
from cybersheet.games.packs.shelves import Shelf
from cybersheet.ui.documents.binding import Binder
from cybersheet.ui.documents.document import Document
from cybersheet.ui.parts.fields.bound_fields import labelled, show_untyped
from cybersheet.ui.parts.fields.rows import Rows
from cybersheet.ui.parts.fields.thing_list import editor_line, name_line, note_line
from cybersheet.ui.parts.game_ui import EntryEditors
from cybersheet.ui.widgets.controls.buttons import Button, Check
from cybersheet.ui.widgets.controls.choice import Choice
from cybersheet.ui.widgets.controls.labels import explain, hint
from cybersheet.ui.widgets.controls.line_field import LineField
from cybersheet.ui.widgets.layout.boxes import STRETCH, Item, as_widget, column, row
from cybersheet.ui.widgets.layout.flow import Flow

_WIDTHS = {"type": 7, "adds": 11, "pool": 7, "skill": 9}


def entry_editor(shelf: Shelf, editors: Callable[[], EntryEditors], entry: Binder[Any]) -> QLayout:
    noun = capitalised(shelf.short_noun)
    if not shelf.columns:
        return column(name_line(entry, noun), *_made_elsewhere(shelf, entry), gap=0.45)
    own, lines = editors(), list[Item]()
    plain = [each for each in shelf.columns if each.key not in ("name", "note", "dr", *own)]
    if plain:
        fields = (_field(entry, each) for each in plain)
        lines.append(editor_line("Figures", (Flow(*fields, gap=1, line_gap=0.45), 1)))
    if any_dr := next((each for each in shelf.columns if each.of_header), None):
        lines.append(editor_line("DR", (_dr_fields(shelf, any_dr, entry), 1)))
    lines += [own[each.key](entry) for each in shelf.columns if each.key in own]
    return column(name_line(entry, noun), *lines, note_line(entry, noun), gap=0.45)


def _made_elsewhere(shelf: Shelf, entry: Binder[Any]) -> list[Item]:
    def open_a_copy() -> None:
        workspace = entry.editor.workspace
        workspace.show(workspace.add(Document(shelf.as_new(shelf.thing_of(entry.value)))))

    how, buttons = "add it to a squad, change it on the board", []
    if isinstance(entry.value, Character):
        how = "open a copy, change that"
        buttons = [Button("Open a copy", open_a_copy, icon=Icon("user"))]
    about = hint(f"To change anything else, {how}, and save it to this pack again.")
    return [editor_line("", *buttons, (about, 1))]


def _dr_fields(shelf: Shelf, any_dr: Column, entry: Binder[Any]) -> QWidget:
    """One for each of the book's types and each that the entry has, and a way to add another."""
    assert any_dr.of_header is not None
    column_of = any_dr.of_header
    books = [each for each in shelf.columns if each.key == "dr" and each is not any_dr]

    book_types = {each.label.removesuffix(" DR").lower() for each in books}

    def add_type() -> None:
        if name := new_type.text().strip():
            new_type.clear()
            if (new := column_of(f"{name} DR")) and not new.show(entry.value):
                _put(entry, new, "0")

    def paths(value: Any) -> list[FieldPath]:
        return [("dr", name) for name in value.dr if name not in book_types]

    def other_type(dr: Binder[Any]) -> QWidget:
        """Its row goes when its cell is emptied."""
        cell = column_of(f"{dr.path[-1]} DR")
        assert cell is not None
        own = entry.at()
        made = as_widget(row(_field(own, cell, cell.label.removesuffix(" DR")), STRETCH))
        made.destroyed.connect(lambda: own.release())
        return made

    new_type = LineField("New damage type", "Another type", width=8)
    new_type.finished.connect(add_type)
    fields = (_field(entry, each, each.label.removesuffix(" DR")) for each in books)
    usual = Flow(*fields, new_type, gap=1, line_gap=0.45)
    return as_widget(column(usual, Rows(entry, other_type, paths, gap=0.45), gap=0.45))


def _field(entry: Binder[Any], column: Column, label: str = "") -> QWidget:
    put = partial(_put, entry, column)
    if column.options == (YES, NO):
        check = Check(column.label)
        entry.watch(lambda value: column.show(value) == YES, check.setChecked)
        check.clicked.connect(lambda on: put(YES if on else NO))
        return check
    if column.options:
        choice = Choice(
            column.label, ((capitalised(each or "none"), each) for each in column.options)
        )
        entry.watch(column.show, choice.set_value)
        choice.activated.connect(lambda: put(choice.value()))
        explain(choice, column.about)
        return labelled(column.label, choice)
    field = LineField(column.label, width=_WIDTHS.get(column.key, 3.8))
    explain(field, column.about)
    field.key = (*entry.path, column.key)

    def finish() -> None:
        if field.isModified():
            put(field.text())
            field.setText(column.show(entry.value))

    entry.watch(column.show, partial(show_untyped, field))
    field.finished.connect(finish)
    return labelled(label or column.label, field)


def _put(entry: Binder[Any], column: Column, text: str) -> None:
    entry.update(f"Edit {column.label}", lambda old: with_cell(old, column, text))
