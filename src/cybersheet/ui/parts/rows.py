"""Lists whose rows follow a part of the sheet."""

from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from cybersheet.games.editing import FieldPath
from cybersheet.ui.documents.binding import Binder
from cybersheet.ui.widgets.layout import as_widget, discard, set_shown
from cybersheet.ui.widgets.text import hint
from cybersheet.ui.widgets.theme import em

T = TypeVar("T")
MakeRow = Callable[[Binder[Any]], QWidget | QLayout]


def each_item(items: Any) -> list[FieldPath]:
    return [(key,) for key in (items if isinstance(items, dict) else range(len(items)))]


def index_of(binder: Binder[Any]) -> int:
    return int(binder.path[-1])


class Rows(QWidget):
    """A row for each path that `paths` gives. Rows that stay are kept, along with their focus."""

    def __init__(
        self,
        binder: Binder[T],
        make_row: MakeRow,
        paths: Callable[[T], list[FieldPath]] = each_item,
        *,
        columns: int = 1,
        gap: float = 0.4,
        empty: str = "",
    ) -> None:
        super().__init__()
        self._binder: Binder[Any] = binder
        self._make_row, self._columns = make_row, columns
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

    def rows(self) -> list[QWidget]:
        return [widget for _, _, widget in self._rows]

    def _show_rows(self, paths: list[FieldPath]) -> None:
        while [path for path, _, _ in self._rows] != paths[: len(self._rows)]:
            _, binder, widget = self._rows.pop()
            binder.release()
            discard(widget)
        for path in paths[len(self._rows) :]:
            binder = self._binder.at(*path)
            made = self._make_row(binder)
            widget = as_widget(made) if isinstance(made, QLayout) else made
            self._grid.addWidget(widget, *divmod(len(self._rows), self._columns))
            self._rows.append((path, binder, widget))
        if self._empty:
            self._empty.setVisible(not paths)
        set_shown(self, bool(paths or self._empty))
