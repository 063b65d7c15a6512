"""Counts drawn as boxes and pips. They are sliders, so a screen reader gets their value."""

from math import ceil

from PySide6.QtCore import QMarginsF, QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPixmap, QWheelEvent
from PySide6.QtWidgets import QAbstractSlider, QSizePolicy

from cybersheet.artwork.icons import Icon
from cybersheet.common.tone import Tone
from cybersheet.ui.widgets.style.painting import (
    cached,
    cross,
    draw_icon,
    focus_ring,
    painting,
    plate,
    slant,
)
from cybersheet.ui.widgets.style.theme import colours, em

_GROUP = 5


class Track(QAbstractSlider):
    """A click fills up to a cell, or clears from it. Too many cells for the room become a bar."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._inset = em(0.25)  # room for the focus ring
        self.setMaximum(0)
        self.setOrientation(Qt.Orientation.Horizontal)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setPageStep(_GROUP)

    def show_count(self, value: int, cells: int) -> None:
        with QSignalBlocker(self):
            self.setMaximum(cells)
            self.setValue(value)

    def sliderChange(self, change: QAbstractSlider.SliderChange) -> None:
        if change is QAbstractSlider.SliderChange.SliderRangeChange:
            self.updateGeometry()
        self.update()

    def cells(self, width: int) -> list[QRectF]:
        """Empty when there is no room for them."""
        raise NotImplementedError

    def paint_cell(self, painter: QPainter, cell: QRectF, index: int) -> None:
        raise NotImplementedError

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        cells, reach = self.cells(self.width()), QMarginsF(*[em(0.12), em(0.3)] * 2)
        if not cells:
            self.setValue(round(event.position().x() / self.width() * self.maximum()))
        place = event.position()
        under = [i for i, cell in enumerate(cells) if (cell + reach).contains(place)]
        if under:
            index = min(under, key=lambda i: (cells[i].center() - place).manhattanLength())
            self.setValue(index if index < self.value() else index + 1)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            cells = self.cells(self.width())
            for index, cell in enumerate(cells):
                self.paint_cell(painter, cell, index)
            if self.maximum() and not cells:
                bar = QRectF(self._inset, 0, self.width() - 2 * self._inset, em(0.75))
                bar.moveTop((self.height() - bar.height()) / 2)
                slant(painter, bar, None, colours().outline)
                bar.setWidth(bar.width() * self.value() / self.maximum())
                slant(painter, bar, colours().accent)
            focus_ring(painter, self)


class BoxTrack(Track):
    """Boxes to mark, in groups of five that wrap."""

    _MOST_BOXES = 300

    def __init__(self, name: str, tone: Tone, *, last_is_fatal: bool = False) -> None:
        super().__init__(name)
        self._tone, self._last_is_fatal = tone, last_is_fatal
        self._side, self._step = em(1.65), em(1.65) + em(0.2)
        self._least_step, self._between_groups = em(1.25), em(0.45)
        self._group = _GROUP * self._step + self._between_groups
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def cells(self, width: int) -> list[QRectF]:
        per_row, step = self._per_row_and_step(width)
        places = (divmod(index, per_row) for index in range(self._boxes()))
        return [
            QRectF(
                self._inset + place * step + place // _GROUP * self._between_groups,
                self._inset + line * self._step,
                self._side + step - self._step,
                self._side,
            )
            for line, place in places
        ]

    def paint_cell(self, painter: QPainter, cell: QRectF, index: int) -> None:
        now, is_marked = colours(), index < self.value()
        if self._last_is_fatal and index == self.maximum() - 1 and not is_marked:
            draw_icon(painter, Icon("skull"), cell, now.muted, 1.4)
        else:
            size, ratio = cell.size().toSize().toTuple(), self.devicePixelRatioF()
            inks = (
                (now.of(self._tone), None, now.on_tone)
                if is_marked
                else (now.field, now.outline, None)
            )
            painter.drawPixmap(cell.topLeft(), _box(*size, ratio, *inks))

    def heightForWidth(self, width: int) -> int:
        lines = max(1, -(-self._boxes() // self._per_row_and_step(width)[0]))
        return (lines - 1) * self._step + self._side + 2 * self._inset

    def sizeHint(self) -> QSize:
        groups = min(3, -(-self.maximum() // _GROUP))
        return self.minimumSizeHint().expandedTo(QSize(groups * self._group, 0))

    def minimumSizeHint(self) -> QSize:
        return QSize(self._group, self._side + 2 * self._inset)

    def _boxes(self) -> int:
        return self.maximum() if self.maximum() <= self._MOST_BOXES else 0

    def _per_row_and_step(self, width: int) -> tuple[int, int]:
        """They narrow a little to save a line."""
        count = max(1, self._boxes())
        for lines in range(1, count // _GROUP + 2):
            per_row = min(count, _GROUP * ceil(count / lines / _GROUP))
            room = width - self._inset - (per_row - 1) // _GROUP * self._between_groups
            if room // per_row >= self._least_step:
                return per_row, min(self._step, room // per_row)
        return _GROUP, self._least_step


def _box(
    width: int, height: int, ratio: float, fill: str, edge: str | None, mark: str | None
) -> QPixmap:
    def draw() -> QPixmap:
        pixmap, area = QPixmap(QSize(width, height) * ratio), QRectF(0, 0, width, height)
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            plate(painter, area, fill, edge, em(0.35))
            if mark:
                cross(painter, mark, area.center())
        return pixmap

    return cached(f"box {width} {height} {ratio} {fill} {edge} {mark}", draw)


class Pips(Track):
    """What is left of something, on one line: a gauge in the accent, or else plain `dots`."""

    def __init__(self, name: str, *, dots: bool = False) -> None:
        super().__init__(name)
        self._dots = dots
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def cells(self, width: int) -> list[QRectF]:
        step = min(em(1.3), (width - 2 * self._inset - em(0.2)) // max(1, self.maximum()))
        if step < em(0.6):
            return []
        length, height = step + em(0.15), em(0.75)  # they lean, so their areas overlap
        top = (self.height() - height) // 2
        return [QRectF(self._inset + i * step, top, length, height) for i in range(self.maximum())]

    def paint_cell(self, painter: QPainter, cell: QRectF, index: int) -> None:
        if index < self.value():
            slant(painter, cell, colours().text if self._dots else colours().accent)
        else:
            slant(painter, cell, None, colours().outline)

    def sizeHint(self) -> QSize:
        return QSize(min(self.maximum() * em(1.3) + em(0.8), em(6.2)), em(1.6))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(em(2.5), em(1.6)))


class SlimTrack(Track):
    """Boxes to mark, on one line however many there are."""

    def __init__(self, name: str, tone: Tone, *, last_is_fatal: bool = False) -> None:
        super().__init__(name)
        self._tone, self._last_is_fatal = tone, last_is_fatal
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def cells(self, width: int) -> list[QRectF]:
        step = min(em(1.15), (width - self._inset) // max(1, self.maximum()))
        if step < em(0.35):
            return []
        height, length = self.height() - 2 * self._inset, step - max(1, step // 7)
        return [
            QRectF(self._inset + i * step, self._inset, length, height)
            for i in range(self.maximum())
        ]

    def paint_cell(self, painter: QPainter, cell: QRectF, index: int) -> None:
        cut = cell.width() / 5
        if index < self.value():
            plate(painter, cell, colours().of(self._tone), cut=cut)
        elif self._last_is_fatal and index == self.maximum() - 1:
            draw_icon(painter, Icon("skull"), cell, colours().muted, 1)
        else:
            plate(painter, cell, colours().field, colours().outline, cut)

    def sizeHint(self) -> QSize:
        return QSize(em(6), em(1.45))

    def minimumSizeHint(self) -> QSize:
        return QSize(em(4), em(1.45))
