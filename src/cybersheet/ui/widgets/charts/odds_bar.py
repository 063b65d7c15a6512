"""A bar that shows how the chances of a roll divide among its results."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from cybersheet.common.tone import Tone
from cybersheet.ui.widgets.controls.labels import explain
from cybersheet.ui.widgets.style import theme
from cybersheet.ui.widgets.style.painting import painting, plate, write
from cybersheet.ui.widgets.style.theme import colours, em


class Slice(NamedTuple):
    name: str
    figure: str
    share: float
    tone: Tone


class OddsBar(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.slices: Sequence[Slice] = ()
        self._marker: float | None = None
        self.setAccessibleName(name)
        self.setFont(theme.font(0.88, bold=True))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_odds(self, slices: Sequence[Slice], marker: float | None = None) -> None:
        """`marker` points at a place along the bar, from 0 to 1."""
        self.slices, self._marker = [each for each in slices if each.share], marker
        in_words = "\n".join(f"{each.name} {each.figure}" for each in self.slices)
        explain(self, in_words)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(em(20), em(2.6))

    def paintEvent(self, event: QPaintEvent) -> None:
        """Once the die is in, only its result stays filled."""
        now, advance, x = colours(), self.fontMetrics().horizontalAdvance, 0.0
        with painting(self) as painter:
            for each in self.slices:
                area = QRectF(x, 0, max(1, each.share * self.width() - 2), em(1.9))
                tone, end = now.of(each.tone), x + each.share * self.width()
                is_lit = self._marker is None or x <= self._marker * self.width() <= end
                plate(painter, area, tone if is_lit else now.tint(tone), tone, em(0.3))
                texts = (f"{each.name} {each.figure}", each.figure)
                text = next((text for text in texts if advance(text) + 4 <= area.width()), "")
                write(painter, area, text, now.on_tone if is_lit else tone)
                x = end
            if self._marker is not None:
                apex, size = QPointF(self._marker * self.width(), em(2)), em(0.55)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(now.text))
                painter.drawPolygon([apex, apex + QPointF(-size, size), apex + QPointF(size, size)])
