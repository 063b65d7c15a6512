"""One chance as a bar, beside a mark for the one that it is compared with."""

from PySide6.QtCore import QLineF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from cybersheet.common.tone import Tone
from cybersheet.ui.widgets.style.painting import painting, plate
from cybersheet.ui.widgets.style.theme import colours, em


class ChanceBar(QWidget):
    """It only illustrates a figure that stands beside it."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[float, float, Tone] | None = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def show_chance(self, shown: tuple[float, float, Tone] | None) -> None:
        """Its length and the mark's place, each from 0 to 1, and its tone."""
        self._shown = shown
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(em(3), em(1))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._shown is None:
            return
        (length, mark, tone), thickness, width = self._shown, em(0.5), self.width() - 1
        with painting(self) as painter:
            painter.setPen(QPen(QColor(colours().outline), 1, Qt.PenStyle.DashLine))
            painter.drawLine(QLineF(mark * width, 0, mark * width, self.height()))
            top = (self.height() - thickness) / 2
            bar = QRectF(0, top, max(thickness, length * width), thickness)
            plate(painter, bar, colours().of(tone), cut=thickness / 3)
