"""A small line chart of chances over rounds."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from cybersheet.common.tone import Tone
from cybersheet.common.words import percent
from cybersheet.ui.widgets.access.focus import HeardOnTab
from cybersheet.ui.widgets.controls.labels import explain
from cybersheet.ui.widgets.style import theme
from cybersheet.ui.widgets.style.painting import LEFT, RIGHT, focus_ring, painting, write
from cybersheet.ui.widgets.style.theme import colours, em

# Each line has its own dashes, so that colour is never the only difference.
_PENS = (
    (Tone.WARN, Qt.PenStyle.SolidLine),
    (Tone.BEST, Qt.PenStyle.DashLine),
    (Tone.GOOD, Qt.PenStyle.DotLine),
)


class Series(NamedTuple):
    name: str
    chances: Sequence[float]


class Chart(QWidget, HeardOnTab):
    def __init__(self, name: str, rounds: int) -> None:
        super().__init__()
        self._rounds = rounds
        self.series: Sequence[Series] = ()
        self._marked = 1
        self.setAccessibleName(name)
        self.setFont(theme.font(0.85))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.MinimumExpanding)

    def show_series(self, series: Sequence[Series], marked_round: int) -> None:
        self.series, self._marked = series, marked_round
        in_words = "\n".join(f"{s.name}: {', '.join(map(percent, s.chances))}" for s in series)
        explain(self, in_words)
        self.update()

    def prepare_to_be_heard(self) -> None:
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def sizeHint(self) -> QSize:
        return QSize(em(22), em(7))

    def paintEvent(self, event: QPaintEvent) -> None:
        plot = QRectF(self.rect()).adjusted(em(3), em(0.6), -em(7.4), -em(1.4))
        with painting(self) as painter:
            focus_ring(painter, self)
            self._paint_axes(painter, plot)
            for index, series in enumerate(self.series):
                tone, dashes = _PENS[index]
                painter.setPen(QPen(QColor(colours().of(tone)), em(1) / 6, dashes))
                points = [self._point(plot, n, p) for n, p in enumerate(series.chances, 1)]
                painter.drawPolyline(points)
                key = QPointF(plot.right() + em(0.8), plot.top() + em(0.4 + 1.4 * index))
                painter.drawLine(key, key + QPointF(em(1.5), 0))
                name = QRectF(key.x() + em(1.9), key.y() - em(0.7), em(4.7), em(1.4))
                write(painter, name, series.name, colours().text, LEFT)

    def _point(self, plot: QRectF, round_number: int, chance: float) -> QPointF:
        across = (round_number - 1) / (self._rounds - 1)
        return QPointF(plot.left() + across * plot.width(), plot.bottom() - chance * plot.height())

    def _paint_axes(self, painter: QPainter, plot: QRectF) -> None:
        for chance in 0, 0.5, 1:
            y = self._point(plot, 1, chance).y()
            painter.setPen(QColor(colours().border))
            painter.drawLine(QLineF(plot.left(), y, plot.right(), y))
            label = QRectF(0, y - em(0.6), em(2.7), em(1.2))
            write(painter, label, percent(chance), colours().muted, RIGHT)
        for number in range(1, self._rounds + 1):
            x = self._point(plot, number, 0).x()
            label = QRectF(x - em(1), plot.bottom() + em(0.2), em(2), em(1.2))
            write(painter, label, str(number), colours().muted)
        painter.setPen(QColor(colours().outline))
        painter.drawLine(self._point(plot, self._marked, 0), self._point(plot, self._marked, 1))
