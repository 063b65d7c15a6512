"""A search field over a list of its matches, for any number of items of any kind."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QRect,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QFrame,
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from cybersheet.artwork.icons import Icon
from cybersheet.common.search import SearchIndex, found_span
from cybersheet.common.text import left_to_right, shortened
from cybersheet.ui.widgets.access.speech import for_the_ear, speak
from cybersheet.ui.widgets.controls.buttons import ENTER
from cybersheet.ui.widgets.controls.icon_labels import Fact, paint_facts, paint_icon_plate
from cybersheet.ui.widgets.controls.labels import tip
from cybersheet.ui.widgets.controls.line_field import LineField
from cybersheet.ui.widgets.layout.boxes import column
from cybersheet.ui.widgets.style import theme
from cybersheet.ui.widgets.style.painting import LEFT, RIGHT, draw_icon, painting, plate, write
from cybersheet.ui.widgets.style.theme import colours, em

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
LINE_HEIGHT = 3.7
_STEPS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1, Qt.Key.Key_PageUp: -6, Qt.Key.Key_PageDown: 6}


class Line(NamedTuple):
    """What the list shows of one item."""

    title: str
    icon: Icon
    kind: str = ""  # after the title, such as "Heavy suit"
    facts: Sequence[Fact] = ()  # under it
    place: str = ""  # at the right: where the item is

    def __str__(self) -> str:
        return ", ".join(filter(None, (self.title, self.kind, *map(str, self.facts), self.place)))


class SearchField(LineField):
    """A field with a magnifying glass."""

    def __init__(self, name: str, placeholder: str, *, width: float = 16) -> None:
        super().__init__(name, placeholder, width=width)
        self.setTextMargins(em(2), 0, em(0.3), 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with painting(self) as painter:
            ink = colours().accent if self.hasFocus() else colours().muted
            draw_icon(painter, Icon("search"), QRect(0, 0, em(2.4), self.height()), ink)


class SearchList(QWidget, Generic[T]):
    """The focus stays in the field, where the arrows move among the matches and Enter takes one.

    `describe` is called only for the items in view. With a `last_line`, that stays under the
    matches and stands for the text itself.
    """

    chosen = Signal(object)
    last_line_chosen = Signal(str)

    def __init__(
        self,
        name: str,
        placeholder: str,
        describe: Callable[[T], Line],
        last_line: Callable[[str], Line] | None = None,
    ) -> None:
        super().__init__()
        self._index: SearchIndex[T] = SearchIndex(())
        self._at_first: Sequence[T] = ()
        self.field = _Field(name, placeholder, self._take_key)
        self.matches = _Matches(f"{name}: matches", describe)
        self.matches.clicked.connect(lambda index: self._choose(index.row()))
        self.last = _Matches(f"{name}: something new", last_line or _no_line)
        self.last.clicked.connect(lambda: self._choose(len(self.matches.items)))
        self.last.setFixedHeight(em(LINE_HEIGHT) if last_line else 0)
        self.last.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._has_last_line = last_line is not None
        lists = column((self.matches, 1), self.last, gap=0)
        lists.setContentsMargins(1, 0, 1, 1)
        self.setLayout(column(self.field, (lists, 1), gap=0))
        self.setFocusProxy(self.field)
        self.field.textChanged.connect(self._search)

    def set_items(self, index: SearchIndex[T], at_first: Sequence[T] = ()) -> None:
        """`at_first` are listed while the field is empty."""
        self._index, self._at_first = index, at_first
        self._search(self.field.text())

    def start_again(self) -> None:
        """Empty the field and leave no line current, so that a spare Enter does nothing."""
        self.field.clear()
        self._search("")
        self._move_to(None)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            plate(painter, self.rect(), colours().card, colours().border, cut=0)

    def choose_current(self) -> None:
        if self._current is not None:
            self._choose(self._current)

    def _search(self, text: str) -> None:
        found = self._index.search(text) if text.strip() else self._at_first
        self.matches.show_items(found, text)
        self.last.show_items([text.strip()] * self._has_last_line, "")
        is_blank = self._has_last_line and not text.strip()
        self._move_to(len(found) if is_blank else 0)

    def _take_key(self, event: QKeyEvent) -> bool:
        count = len(self.matches.items) + len(self.last.items)
        if event.key() in ENTER:
            if not event.isAutoRepeat():
                self.choose_current()
        elif (step := _STEPS.get(Qt.Key(event.key()))) is None:
            return False
        elif count:
            place = (-1 if step > 0 else 0) if self._current is None else self._current
            wraps = abs(step) == 1
            self._move_to((place + step) % count if wraps else min(max(place + step, 0), count - 1))
        return True

    def _move_to(self, place: int | None) -> None:
        count = len(self.matches.items)
        self._current = (
            place if place is not None and place < count + len(self.last.items) else None
        )
        line = self.matches.mark(place) or self.last.mark(None if place is None else place - count)
        if self._current is not None and self._current < count:
            self.last.mark(None)
        if self.field.hasFocus():
            speak(self, "match", str(line or ("Nothing matches." if self.field.text() else "")))

    def _choose(self, place: int) -> None:
        if place < len(self.matches.items):
            self.chosen.emit(self.matches.items[place])
        else:
            self.last_line_chosen.emit(self.field.text().strip())


def _no_line(text: str) -> Line:
    return Line(text, Icon("plus"))


class _Field(SearchField):
    def __init__(self, name: str, placeholder: str, take_key: Callable[[QKeyEvent], bool]) -> None:
        super().__init__(name, placeholder)
        self._take_key = take_key
        self.setFont(theme.font(1.2))
        self.setMinimumHeight(em(2.8))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._take_key(event):
            super().keyPressEvent(event)


class _Lines(QAbstractListModel):
    def __init__(self, describe: Callable[[Any], Line], parent: QObject) -> None:
        super().__init__(parent)
        self.items: Sequence[Any] = ()
        self.search = ""
        self._describe, self._lines = describe, dict[int, Line]()

    def reset(self, items: Sequence[Any], search: str) -> None:
        self.beginResetModel()
        self.items, self.search, self._lines = items, search, {}
        self.endResetModel()

    def line(self, row: int) -> Line:
        if row not in self._lines:
            self._lines[row] = self._describe(self.items[row])
        return self._lines[row]

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else len(self.items)

    def data(self, index: Index, role: int = Role.DisplayRole) -> str | None:
        if role in (Role.DisplayRole, Role.AccessibleTextRole):
            return for_the_ear(str(self.line(index.row())))
        return tip(str(self.line(index.row()))) if role == Role.ToolTipRole else None


class _Matches(QListView):
    def __init__(self, name: str, describe: Callable[[Any], Line]) -> None:
        super().__init__(uniformItemSizes=True)
        self._lines = _Lines(describe, self)
        self.setAccessibleName(name)
        self.setModel(self._lines)
        self.setItemDelegate(_LinePainter(self._lines, self))
        self.setLayoutMode(QListView.LayoutMode.Batched)  # SPEED: a key lays out only what shows
        self.setBatchSize(200)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.viewport().setAutoFillBackground(False)

    @property
    def items(self) -> Sequence[Any]:
        return self._lines.items

    def show_items(self, items: Sequence[Any], search: str) -> None:
        self._lines.reset(items, search)

    def mark(self, row: int | None) -> Line | None:
        """Make this row the current one, if there is such a row."""
        if row is None or not 0 <= row < len(self.items):
            self.clearSelection()
            return None
        self.setCurrentIndex(self._lines.index(row))
        return self._lines.line(row)


class _LinePainter(QStyledItemDelegate):
    def __init__(self, lines: _Lines, parent: QObject) -> None:
        super().__init__(parent)
        self._lines = lines

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(em(10), em(LINE_HEIGHT))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        now, area, line = colours(), option.rect, self._lines.line(index.row())
        is_current = QStyle.StateFlag.State_Selected in option.state
        painter.save()
        if is_current or QStyle.StateFlag.State_MouseOver in option.state:
            painter.fillRect(area, QColor(now.band if is_current else now.button))
        painter.fillRect(QRect(area.x(), area.y(), area.width(), 1), QColor(now.border))
        if is_current:
            painter.fillRect(QRect(area.x(), area.y(), em(0.23), area.height()), QColor(now.accent))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        badge = QRect(area.x() + em(0.8), area.y() + em(0.6), em(2.5), em(2.5))
        paint_icon_plate(painter, badge, line.icon, now.accent)
        text = area.adjusted(em(4.1), em(0.3), -em(0.8), -em(0.3))
        upper, lower = QRect(text), text.adjusted(0, text.height() // 2, 0, 0)
        upper.setHeight(text.height() // 2 if line.facts or line.place else text.height())
        if is_current:
            lower.setRight(self._paint_enter(painter, lower if line.place else text) - em(0.6))
        self._paint_title(painter, upper, line)
        paint_facts(painter, lower, line.facts)
        painter.restore()

    def _paint_enter(self, painter: QPainter, area: QRect) -> int:
        key = QRect(area.right() - em(3.2), area.center().y() - em(0.65), em(3.2), em(1.4))
        plate(painter, key, colours().field, colours().outline, cut=0)
        painter.setFont(theme.font(0.85))
        write(painter, key, "Enter", colours().text)
        return key.left()

    def _paint_title(self, painter: QPainter, area: QRect, line: Line) -> None:
        now, place = colours(), left_to_right(shortened(line.place, 24))
        painter.setFont(theme.font(0.93))
        write(painter, area, place, now.muted, RIGHT)
        area = area.adjusted(0, 0, -painter.fontMetrics().horizontalAdvance(place) - em(0.8), 0)
        bold, title = theme.font(1.08, bold=True), left_to_right(shortened(line.title, 80))
        width_of = QFontMetrics(bold).horizontalAdvance
        if (kind := area.adjusted(width_of(title) + em(0.6), 0, 0, 0)).width() > em(2):
            write(painter, kind, line.kind, now.muted, LEFT)
        painter.setFont(bold)
        write(painter, area, title, now.text, LEFT)
        if (span := found_span(self._lines.search, title)) and not title.isspace():
            left, right = (min(width_of(title[:end]), area.width()) for end in span)
            under = QRect(area.x() + left, area.center().y() + em(0.65), right - left, 2)
            painter.fillRect(under, QColor(now.accent))
