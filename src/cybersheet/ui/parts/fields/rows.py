"""Lists whose rows follow a part of the sheet."""

from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtWidgets import QLayout, QWidget

from cybersheet.games.model.editing import FieldPath
from cybersheet.ui.documents.binding import Binder
from cybersheet.ui.widgets.controls.labels import hint
from cybersheet.ui.widgets.layout.boxes import as_widget, set_shown
from cybersheet.ui.widgets.layout.row_stack import RowStack

T = TypeVar("T")
MakeRow = Callable[[Binder[Any]], QWidget | QLayout]


_NO_ITEM: FieldPath = ()


def each_item(items: Any) -> list[FieldPath]:
    return [(key,) for key in (items if isinstance(items, dict) else range(len(items)))]


def index_of(binder: Binder[Any]) -> int:
    return int(binder.path[-1])


class Rows(RowStack[FieldPath]):
    """A row for each path that `paths` gives. With none it shows `empty`, or takes no room."""

    def __init__(
        self,
        binder: Binder[T],
        make_row: MakeRow,
        paths: Callable[[T], list[FieldPath]] = each_item,
        *,
        column_width: float = 0,
        gap: float = 0.4,
        few: int = 8,
        empty: str = "",
    ) -> None:
        super().__init__(column_width=column_width, gap=gap, few=few)
        self._binder: Binder[Any] = binder
        self._make_row, self._empty = make_row, empty
        self._binders: dict[FieldPath, Binder[Any]] = {}
        binder.watch(paths, self._show_paths)

    @property
    def paths(self) -> list[FieldPath]:
        """Of each row's value, from the top of the sheet."""
        return [(*self._binder.path, *key) for key in self.keys if key != _NO_ITEM]

    def build_row(self, key: FieldPath) -> QWidget:
        if key == _NO_ITEM:
            return hint(self._empty)
        self._binders[key] = binder = self._binder.at(*key)
        made = self._make_row(binder)
        return as_widget(made) if isinstance(made, QLayout) else made

    def reveal(self, path: FieldPath) -> None:
        """Bring out the fields for the value at `path`, in a list that keeps them out of sight."""

    def drop_row(self, key: FieldPath) -> None:
        if binder := self._binders.pop(key, None):
            binder.release()
        super().drop_row(key)

    def _show_paths(self, paths: list[FieldPath]) -> None:
        self.show_keys(paths or ([_NO_ITEM] if self._empty else []))
        set_shown(self, bool(self.keys))
