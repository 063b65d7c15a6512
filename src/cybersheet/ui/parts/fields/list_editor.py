"""Lists that the player adds to, reorders and removes from."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QLayout, QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.common.keywords import folded
from cybersheet.common.refusal import Refusal
from cybersheet.common.text import shortened
from cybersheet.games.model.base import Model
from cybersheet.games.model.editing import FieldPath, moved, put, without
from cybersheet.ui.documents.binding import Binder
from cybersheet.ui.parts.fields.bound_fields import focus_field
from cybersheet.ui.parts.fields.rows import MakeRow, Rows
from cybersheet.ui.widgets.access.focus import scroll_to, tab_stops
from cybersheet.ui.widgets.controls.buttons import Button, CrossButton, FlatButton
from cybersheet.ui.widgets.controls.choice import OpenChoice
from cybersheet.ui.widgets.controls.labels import NO_DESCRIPTION
from cybersheet.ui.widgets.controls.line_field import LineField
from cybersheet.ui.widgets.controls.number_fields import NumberField
from cybersheet.ui.widgets.controls.quiet import quiet
from cybersheet.ui.widgets.controls.text_area import NoteField
from cybersheet.ui.widgets.controls.unfinished_typing import finish_typing
from cybersheet.ui.widgets.layout.boxes import STRETCH, at_top, row
from cybersheet.ui.widgets.layout.reorderable import Reorderable
from cybersheet.ui.widgets.style.theme import em

T = TypeVar("T")


class ListEditor(Rows, Reorderable[FieldPath]):
    """The items are a tuple, or a mapping whose keys are their names."""

    def __init__(
        self,
        items: Binder[Any],
        noun: str,
        make_row: MakeRow,
        *,
        gap: float = 0.4,
        few: int = 8,
        empty: str = "",
    ) -> None:
        self.noun, self._make_fields = noun, make_row
        super().__init__(items, self._row, gap=gap, few=few, empty=empty)

    def append(self, item: object) -> None:
        if self._binder.update(f"Add {self.noun}", lambda old: (*old, item)):
            focus_field(self, (*self._binder.path, len(self._binder.value) - 1))

    def add_button(self, new: Callable[[], object]) -> Button:
        button = Button("Add", lambda: self.append(new()), icon=Icon("plus"))
        button.setAccessibleName(f"Add {self.noun}")
        return button

    def reorder(self, index: int, to: int, field: QWidget) -> None:
        """The focus goes with the row."""
        finish_typing(self.window())
        stops = list(tab_stops(self.row(index)))
        place = stops.index(field) if field in stops else 0
        editor, items = self._binder.editor, self._binder.value
        if isinstance(items, dict):
            items = dict(moved(tuple(items.items()), index, to))
        else:
            items = moved(items, index, to)
        # Committed outright, as mappings in another order still compare equal.
        sheet = put(editor.sheet, self._binder.path, items)
        editor.workspace.history.commit(f"Move {self.noun}", {editor.document: sheet})
        for stop in list(tab_stops(self.row(to)))[: place + 1][-1:]:
            _resume_in(stop)

    def _row(self, item: Binder[Any]) -> QWidget | QLayout:
        grip = self.new_grip(f"Move {self.noun}")
        remove = CrossButton(f"Remove {self.noun}", lambda: self._remove(item))
        for button in grip, remove:
            item.watch(
                lambda x: _row_name(item, x) or NO_DESCRIPTION, button.setAccessibleDescription
            )
        return row(at_top(grip), (self._make_fields(item), 1), at_top(remove), gap=0.25)

    def _remove(self, item: Binder[Any]) -> None:
        key = item.path[-1]
        what = _row_name(item, item.value) or f"an unnamed {self.noun}"

        def remove(old: Any) -> object:
            if isinstance(old, dict):
                return {name: value for name, value in old.items() if name != key}
            return without(old, int(key))

        if self._binder.update(f"Remove {what}", remove):
            self._binder.editor.say(f"Removed {what}. Undo brings it back.")


def _row_name(item: Binder[Any], value: Model) -> str:
    """Its key, its first text, which for a loss is its cause, or else an effect's words."""
    if isinstance(key := item.path[-1], str):
        return shortened(key.capitalize(), 60)
    first = next((text for _, text in value if type(text) is str), "")
    return shortened(first or getattr(value, "words", ""), 60)


def _resume_in(field: QWidget) -> None:
    """Typing adds to a text, and replaces a number."""
    field.setFocus(Qt.FocusReason.ShortcutFocusReason)
    if isinstance(field, NoteField):
        field.moveCursor(QTextCursor.MoveOperation.End)
    elif isinstance(field, LineField) and not isinstance(field, NumberField):
        field.end(False)
    QTimer.singleShot(0, field, lambda: scroll_to(field))


def with_key(mapping: dict[str, T], name: str, value: T) -> dict[str, T]:
    if folded(name) in mapping:
        raise Refusal(f"{name.strip()} is already there.")
    return {**mapping, name: value}


def name_adder(
    noun: str,
    suggestions: Sequence[str],
    add: Callable[[str], bool],
    path: FieldPath,
    width: float,
    *,
    is_quiet: bool = False,
) -> QLayout:
    """A name to pick or type, for the mapping at `path`."""
    field = OpenChoice(f"New {noun}", map(str.capitalize, suggestions), width=width)
    field.line.setPlaceholderText(f"New {noun}")

    def submit() -> None:
        if not (name := field.currentText().strip()):
            field.setFocus()
        elif add(name):
            field.setCurrentIndex(-1)
            field.clearEditText()
            focus_field(field, (*path, folded(name)))

    field.line.returnPressed.connect(submit)
    field.activated.connect(submit)
    button = (FlatButton if is_quiet else Button)("Add" * (not is_quiet), submit, icon=Icon("plus"))
    button.setAccessibleName(f"Add {noun}")
    if is_quiet:
        field.setMinimumWidth(em(width))
        button.setFixedWidth(em(1.4))
        return row(button, quiet(field), STRETCH, gap=0)
    return row(field, button, gap=0.4)
