"""Lists whose rows follow a part of the sheet."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from PySide6.QtWidgets import QGridLayout, QLayout, QLineEdit, QWidget

from cybersheet.games.editing import FieldPath, without
from cybersheet.games.model import Entry, folded
from cybersheet.games.problems import Refusal
from cybersheet.ui.documents.binding import Binder
from cybersheet.ui.parts.fields import text_field
from cybersheet.ui.widgets.buttons import Button, CrossButton
from cybersheet.ui.widgets.card import Card
from cybersheet.ui.widgets.focus import focus_newest
from cybersheet.ui.widgets.inputs import Choice
from cybersheet.ui.widgets.layout import STRETCH, discard, enclosing, holding, row, set_shown
from cybersheet.ui.widgets.text import caption, hint
from cybersheet.ui.widgets.theme import em

T = TypeVar("T")

MakeRow = Callable[[Binder[Any]], QWidget | QLayout]


def each_item(items: Sequence[object] | dict[str, object]) -> list[FieldPath]:
    return [(key,) for key in (items if isinstance(items, dict) else range(len(items)))]


class Rows(QWidget):
    """A row for each path that `paths` gives. Rows that stay are kept, along with their focus."""

    def __init__(
        self,
        binder: Binder[Any],
        make_row: MakeRow,
        paths: Callable[[Any], list[FieldPath]] = each_item,
        *,
        columns: int = 1,
        gap: float = 0.4,
        empty: str = "",
    ) -> None:
        super().__init__()
        self._binder, self._make_row, self._columns = binder, make_row, columns
        self._rows: list[tuple[FieldPath, Binder[Any], QWidget]] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setVerticalSpacing(em(gap))
        self._grid.setHorizontalSpacing(em(1.6) if columns > 1 else 0)
        for column in range(columns):
            self._grid.setColumnStretch(column, 1)
        self._empty = hint(empty) if empty else None
        if self._empty:
            self._grid.addWidget(self._empty, 0, 0, 1, columns)
        binder.watch(paths, self._show_rows)

    def focus_last(self) -> None:
        """The player has just added a row, and will want to fill it in."""
        if field := self._rows[-1][2].findChild(QLineEdit):
            self._rows[-1][2].show()
            field.setFocus()
            field.selectAll()

    def _show_rows(self, paths: list[FieldPath]) -> None:
        while [path for path, _, _ in self._rows] != paths[: len(self._rows)]:
            _, binder, widget = self._rows.pop()
            binder.release()
            discard(widget)
        for path in paths[len(self._rows) :]:
            binder = self._binder.at(*path)
            made = self._make_row(binder)
            widget = holding(made) if isinstance(made, QLayout) else made
            self._grid.addWidget(widget, *divmod(len(self._rows), self._columns))
            self._rows.append((path, binder, widget))
        if self._empty:
            self._empty.setVisible(not paths)
        set_shown(self, bool(paths or self._empty))


def index_of(binder: Binder[Any]) -> int:
    return int(binder.path[-1])


def remove_button(items: Binder[Any], item: Binder[Any], noun: str) -> CrossButton:
    key = item.path[-1]

    def remove(old: Any) -> object:
        if isinstance(old, dict):
            return {name: value for name, value in old.items() if name != key}
        return without(old, int(key))

    return CrossButton(f"Remove {noun}", lambda: items.update(f"Remove {noun}", remove))


class ListEditor(Rows):
    """Editable rows, each with a button that removes it."""

    def __init__(
        self, items: Binder[Any], noun: str, make_row: MakeRow, *, empty: str = ""
    ) -> None:
        def removable(item: Binder[Any]) -> QLayout:
            return row((make_row(item), 1), remove_button(items, item, noun), gap=0.3)

        super().__init__(items, removable, empty=empty)
        self._noun = noun

    def append(self, item: object) -> None:
        if self._binder.update(f"Add {self._noun}", lambda old: (*old, item)):
            self.focus_last()

    def add_button(self, new: Callable[[], object]) -> Button:
        button = Button("Add", lambda: self.append(new()))
        button.setAccessibleName(f"Add {self._noun}")
        return button


def list_card(
    title: str,
    items: Binder[Any],
    noun: str,
    make_row: MakeRow,
    new: Callable[[], object],
    empty: str = "",
) -> Card:
    editor = ListEditor(items, noun, make_row, empty=empty)
    return Card(row(caption(title), STRETCH, editor.add_button(new)), editor)


def entries_card(title: str, items: Binder[Any], noun: str) -> Card:
    def entry(item: Binder[Entry]) -> QLayout:
        name = text_field(item.at("name"), f"{noun} name", "Name")
        return row((name, 2), (text_field(item.at("note"), f"{noun} note", "Note"), 3), gap=0.4)

    return list_card(title, items, noun, entry, Entry)


def with_key(mapping: dict[str, T], name: str, value: T) -> dict[str, T]:
    if folded(name) in mapping:
        raise Refusal(f"{name.strip()} is already there.")
    return {**mapping, name: value}


def name_adder(
    noun: str,
    suggestions: Sequence[str],
    add: Callable[[str], bool],
    width: float,
    then: str = "{}",
) -> QLayout:
    """A name to pick or type, for a list whose names are its keys.

    `then` is the pattern of the new row's field that gets the focus.
    """
    field = Choice(f"New {noun}", [(name.capitalize(), name) for name in suggestions], typed=width)
    field.setCurrentIndex(-1)
    editor = field.lineEdit()
    assert editor is not None
    editor.setPlaceholderText(f"New {noun}")

    def submit() -> None:
        if not (name := field.currentText().strip()):
            field.setFocus()
        elif add(name):
            field.setCurrentIndex(-1)
            field.clearEditText()
            focus_newest(enclosing(Card, field), then.format(folded(name).capitalize()))

    editor.returnPressed.connect(submit)
    field.activated.connect(submit)
    button = Button("Add", submit)
    button.setAccessibleName(f"Add {noun}")
    return row(field, button, gap=0.4)
