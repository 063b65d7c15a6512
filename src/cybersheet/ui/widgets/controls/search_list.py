"""A search field over a list of its matches, for any number of items of any kind."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, Protocol, TypeVar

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
from PySide6.QtGui import QColor, QHideEvent, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QFrame,
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from cybersheet.artwork.icons import Icon
from cybersheet.common.search import SearchIndex
from cybersheet.ui.widgets.access.speech import for_the_ear, speak
from cybersheet.ui.widgets.controls.buttons import ENTER
from cybersheet.ui.widgets.controls.labels import tip
from cybersheet.ui.widgets.controls.line_field import SearchField
from cybersheet.ui.widgets.controls.search_lines import LINE_HEIGHT, Line, LinePainter, Section
from cybersheet.ui.widgets.layout.boxes import column
from cybersheet.ui.widgets.style import theme
from cybersheet.ui.widgets.style.painting import painting, plate
from cybersheet.ui.widgets.style.theme import colours, em

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)
Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
_STEPS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1, Qt.Key.Key_PageUp: -6, Qt.Key.Key_PageDown: 6}


class Searchable(Protocol[T_co]):
    def search(self, text: str) -> Sequence[T_co | Section]: ...


class SearchList(QWidget, Generic[T]):
    """The focus stays in the field, where the arrows move among the matches and Enter takes one.

    `describe` is called only for the items in view. With a `last_line`, that stays under the
    matches and stands for the text itself.
    """

    chosen = Signal(object)
    last_line_chosen = Signal(str)
    searched = Signal()
    moved = Signal(bool)  # whether a line is now current

    def __init__(
        self,
        name: str,
        placeholder: str,
        describe: Callable[[T], Line],
        last_line: Callable[[str], Line] | None = None,
        painter: type[LinePainter] = LinePainter,
    ) -> None:
        super().__init__()
        self._index: Searchable[T] = SearchIndex(())
        self._at_first: Sequence[T | Section] = ()
        self.field = _Field(name, placeholder, self._take_key)
        self.matches = _Matches(f"{name}: matches", describe, painter())
        self.matches.clicked.connect(lambda index: self._choose(index.row()))
        self.last = _Matches(f"{name}: something new", last_line or _no_line, painter())
        self.last.clicked.connect(lambda: self._choose(len(self.matches.items)))
        self.last.setFixedHeight(em(LINE_HEIGHT) if last_line else 0)
        self.last.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._has_last_line = last_line is not None
        lists = column((self.matches, 1), self.last, gap=0)
        lists.setContentsMargins(1, 0, 1, 1)
        self.setLayout(column(self.field, (lists, 1), gap=0))
        self.setFocusProxy(self.field)
        self.field.textChanged.connect(self._search)

    def set_items(self, index: Searchable[T], at_first: Sequence[T | Section] = ()) -> None:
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
            plate(painter, self.rect(), colours().card, colours().outline, cut=0)

    def hideEvent(self, event: QHideEvent) -> None:
        speak(self, "match", "")  # or a quick Enter would be followed by the line that it took

    def height_within(self, most: int) -> int:
        """The height that shows every match, or as many whole lines as fit."""
        around = self.field.minimumHeight() + self.last.height() + 1
        return around + self.matches.height_within(most - around)

    def step(self, by: int) -> None:
        """A single step goes round the ends, and no step stops on a heading."""
        items = *self.matches.items, *self.last.items
        if stops := [place for place, each in enumerate(items) if not isinstance(each, Section)]:
            now = (-1 if by > 0 else 0) if self._current is None else stops.index(self._current)
            to = (now + by) % len(stops) if abs(by) == 1 else min(max(now + by, 0), len(stops) - 1)
            self._move_to(stops[to])

    def choose_current(self) -> None:
        if self._current is not None:
            self._choose(self._current)

    def _search(self, text: str) -> None:
        found = self._index.search(text) if text.strip() else self._at_first
        self.matches.show_items(found, text)
        self.last.show_items([text.strip()] * self._has_last_line, "")
        is_blank = self._has_last_line and not text.strip()
        first = int(bool(found) and isinstance(found[0], Section))
        self.searched.emit()
        self._move_to(len(found) if is_blank else first)

    def _take_key(self, event: QKeyEvent) -> bool:
        if event.key() in ENTER:
            if not event.isAutoRepeat():
                self.choose_current()
        elif (step := _STEPS.get(Qt.Key(event.key()))) is None:
            return False
        else:
            self.step(step)
        return True

    def _move_to(self, place: int | None) -> None:
        count = len(self.matches.items)
        self._current = (
            place if place is not None and place < count + len(self.last.items) else None
        )
        line = self.matches.mark(place) or self.last.mark(None if place is None else place - count)
        if self._current is not None and self._current < count:
            self.last.mark(None)
        self.moved.emit(self._current is not None)
        if self.field.hasFocus():
            speak(self, "match", str(line or ("Nothing matches." if self.field.text() else "")))

    def _choose(self, place: int) -> None:
        if place >= len(self.matches.items):
            self.last_line_chosen.emit(self.field.text().strip())
        elif not isinstance(item := self.matches.items[place], Section):
            self.chosen.emit(item)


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
            line = self._describe(self.items[row])
            self._lines[row] = line._replace(found=line.found or self.search)
        return self._lines[row]

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else len(self.items)

    def flags(self, index: Index) -> Qt.ItemFlag:
        is_section = index.isValid() and isinstance(self.items[index.row()], Section)
        return Qt.ItemFlag.NoItemFlags if is_section else super().flags(index)

    def data(self, index: Index, role: int = Role.DisplayRole) -> str | None:
        if role not in (Role.DisplayRole, Role.AccessibleTextRole, Role.ToolTipRole):
            return None
        item = self.items[index.row()]
        text = item.title if isinstance(item, Section) else str(self.line(index.row()))
        return tip(text) if role == Role.ToolTipRole else for_the_ear(text)


class _Matches(QListView):
    def __init__(self, name: str, describe: Callable[[Any], Line], painter: LinePainter) -> None:
        super().__init__()
        self._lines = _Lines(describe, self)
        self.setAccessibleName(name)
        self.setModel(self._lines)
        self._delegate = _Delegate(self._lines, painter, self)
        self.setItemDelegate(self._delegate)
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
        self.setUniformItemSizes(not (items and isinstance(items[0], Section)))
        self._lines.reset(items, search)

    def height_within(self, most: int) -> int:
        height = whole = 0
        for item in self.items:
            if (height := height + self._delegate.height_of(item)) > most:
                break
            whole = whole if isinstance(item, Section) else height
        return whole

    def mark(self, row: int | None) -> Line | None:
        """Make this row the current one, if there is such a row."""
        if row is None or not 0 <= row < len(self.items):
            self.clearSelection()
            return None
        if row and isinstance(self.items[row - 1], Section):
            self.scrollTo(self._lines.index(row - 1))
        self.setCurrentIndex(self._lines.index(row))
        return self._lines.line(row)


class _Delegate(QStyledItemDelegate):
    def __init__(self, lines: _Lines, painter: LinePainter, parent: QObject) -> None:
        super().__init__(parent)
        self._lines, self._painter = lines, painter

    def height_of(self, item: object) -> int:
        is_section = isinstance(item, Section)
        return em(self._painter.section_height if is_section else self._painter.height)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(em(10), self.height_of(self._lines.items[index.row()]))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        now, area, item = colours(), option.rect, self._lines.items[index.row()]
        is_current = QStyle.StateFlag.State_Selected in option.state
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if isinstance(item, Section):
            self._painter.paint_section(painter, area, item)
        else:
            if is_current or QStyle.StateFlag.State_MouseOver in option.state:
                painter.fillRect(area, QColor(now.band if is_current else now.button))
            self._painter.paint(painter, area, self._lines.line(index.row()), is_current)
        if is_current:
            painter.fillRect(QRect(area.x(), area.y(), em(0.23), area.height()), QColor(now.accent))
        painter.restore()
