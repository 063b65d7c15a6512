"""A list of rows, of which only those in view exist.

SPEED: a list of 500 would take seconds to build.
Not an item view, as a row is several live fields, each with its own name and tab stop.
"""

from bisect import bisect_right
from collections.abc import Hashable, Iterable, Sequence
from itertools import accumulate
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QRect, QSize, QTimer, Signal
from PySide6.QtGui import QMouseEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from cybersheet.ui.widgets.access.focus import OwnTabOrder, tab_stops
from cybersheet.ui.widgets.layout.boxes import discard
from cybersheet.ui.widgets.style.theme import em

K = TypeVar("K", bound=Hashable)
_COLUMN_GAP = 1.6
_MOST_PASSED = 25  # SPEED: rows that one Tab builds on its way, as a thousand take seconds
_KEPT_BEYOND_VIEW = 40  # text sizes, so that scrolling to and fro builds nothing anew


class RowStack(OwnTabOrder, Generic[K]):
    """A row keeps its widget, and its focus, for as long as its key is listed and it is near."""

    rows_changed = Signal()  # which of them exist

    def __init__(
        self, *, column_width: float = 0, gap: float = 0.4, few: int = 8, drops: bool = True
    ) -> None:
        """Up to `few` rows are built at once. Unless it `drops`, a row stays once built.

        With a `column_width`, the rows stand in two columns where there is room for them.
        """
        super().__init__()
        self.keys: list[K] = []
        self._places: dict[K, int] = {}
        self.built: dict[K, QWidget] = {}
        self._least_column, self._gap, self._few = em(column_width), em(gap), few
        self._drops, self._follows_view = drops, True
        self._heights: dict[K, int] = {}  # as last measured, for rows that have since been dropped
        self._tops: dict[int, list[int]] = {}  # of each line and the end, by width
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def build_on_demand(self) -> None:
        """A row then comes only as the focus nears it, until the list is clicked."""
        self._few, self._follows_view = 1, False

    def build_row(self, key: K) -> QWidget:
        raise NotImplementedError

    def show_keys(self, keys: Sequence[K]) -> None:
        self.keys, self._places = list(keys), {key: index for index, key in enumerate(keys)}
        for key in self.built.keys() - self._places.keys():
            self.drop_row(key)
        self._build(range(len(keys)) if len(keys) <= self._few else [0])
        self._measure_again()
        self.update()
        self.rows_changed.emit()

    def drop_row(self, key: K) -> None:
        """If it is still listed, `show_keys` has it built again."""
        discard(self.built.pop(key))

    def row(self, index: int) -> QWidget:
        self._ensure([index])
        return self.built[self.keys[index]]

    def index_of(self, field: QWidget) -> int | None:
        holder = next((key for key, row in self.built.items() if row.isAncestorOf(field)), None)
        return None if holder is None else self._places[holder]

    def index_at(self, y: int) -> int:
        """The first on the nearest line."""
        line = bisect_right(self._line_tops(self.width()), y) - 1
        return max(0, min(line * self._columns(self.width()), len(self.keys) - 1))

    def area_of(self, index: int) -> QRect:
        line, column = divmod(index, self._columns(self.width()))
        tops, width = self._line_tops(self.width()), self._column_width(self.width())
        height = tops[line + 1] - tops[line] - self._gap
        return QRect(column * (width + em(_COLUMN_GAP)), tops[line], width, height)

    def in_tab_order(self) -> list[QWidget]:
        """With every row that one Tab could reach, from either end or from the focus."""
        indexes, focused = range(len(self.keys)), self._focused_index()
        near = () if focused is None else (indexes[focused + 1 :], indexes[:focused][::-1])
        for way in indexes, indexes[::-1], *near:
            for index in way[:_MOST_PASSED]:  # past rows that are only text
                if any(tab_stops(self.row(index))):
                    break
        return [self.built[key] for key in self.keys if key in self.built]

    def heightForWidth(self, width: int) -> int:
        return max(0, self._line_tops(width)[-1] - self._gap)

    def sizeHint(self) -> QSize:
        width = max((row.sizeHint().width() for row in self.built.values()), default=0)
        return QSize(width, self.heightForWidth(self.width()))

    def minimumSizeHint(self) -> QSize:
        widths = (row.minimumSizeHint().width() for row in self.built.values())
        return QSize(max(widths, default=0), 0)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Show):
            self._measure_again()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Being asked to paint is the one sure sign of what has come into view."""
        in_view = self._indexes_in(event.rect()) if self._follows_view else ()
        if any(self.keys[index] not in self.built for index in in_view):
            QTimer.singleShot(0, self, self._follow_view)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self._follows_view:
            self._follows_view = True
            self.update()
        super().mousePressEvent(event)

    def _follow_view(self) -> None:
        view, beyond = self.visibleRegion().boundingRect(), em(_KEPT_BEYOND_VIEW)
        kept = {0, self._focused_index(), *self._indexes_in(view.adjusted(0, -beyond, 0, beyond))}
        if self._drops and len(self.keys) > self._few:
            for key in self.built.keys() - {self.keys[i] for i in kept if i is not None}:
                self.drop_row(key)
        # One at a time, as a row may prove far taller than was guessed.
        while any(self._build([index]) for index in self._indexes_in(view)):
            self._tops.clear()
        self._measure_again()
        self.rows_changed.emit()

    def _indexes_in(self, area: QRect) -> range:
        if area.isEmpty() or not self.keys:
            return range(0)
        end = min(self.index_at(area.bottom()) + self._columns(self.width()), len(self.keys))
        return range(self.index_at(area.top()), end)

    def _focused_index(self) -> int | None:
        focused = self.window().focusWidget()
        return self.index_of(focused) if focused and self.isAncestorOf(focused) else None

    def _ensure(self, indexes: Iterable[int]) -> None:
        if self._build(indexes):
            self._measure_again()
            self.rows_changed.emit()

    def _build(self, indexes: Iterable[int]) -> bool:
        """Whether any was new."""
        count = len(self.built)
        for index in indexes:
            if 0 <= index < len(self.keys) and (key := self.keys[index]) not in self.built:
                self.built[key] = row = self.build_row(key)
                row.setParent(self)
                row.resize(self._column_width(self.width()), row.height())
                if self.isVisible():
                    row.show()
        return len(self.built) > count

    def _measure_again(self) -> None:
        self._tops.clear()
        self.updateGeometry()
        if self.isVisible():
            self._arrange()

    def _arrange(self) -> None:
        for key, row in self.built.items():
            row.setGeometry(self.area_of(self._places[key]))

    def _line_tops(self, width: int) -> list[int]:
        if width not in self._tops:
            inner = self._column_width(width)
            for key, row in self.built.items():
                wraps = row.hasHeightForWidth()
                self._heights[key] = row.heightForWidth(inner) if wraps else row.sizeHint().height()
            guess = self._heights[self.keys[0]] if self.keys else 0  # the first is always built
            heights = [self._heights.get(key, guess) + self._gap for key in self.keys]
            if (across := self._columns(width)) > 1:
                heights = [max(heights[i : i + across]) for i in range(0, len(heights), across)]
            self._tops[width] = [0, *accumulate(heights)]
        return self._tops[width]

    def _column_width(self, width: int) -> int:
        across = self._columns(width)
        return (width - (across - 1) * em(_COLUMN_GAP)) // across

    def _columns(self, width: int) -> int:
        return 2 if 0 < self._least_column <= (width - em(_COLUMN_GAP)) // 2 else 1
