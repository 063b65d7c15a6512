"""The strip across the top of a page or a dialog, and the slanted band that leads it."""

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QLayout, QWidget

from cybersheet.ui.widgets.style.painting import painting
from cybersheet.ui.widgets.style.theme import colours, em

_LEAN = 0.36  # across, for each pixel down
_MOST_LEAN = 2
# Each stripe's distance from the band and its width, in text sizes, and its opacity.
_STRIPES = (0, 0.5, 1), (0.85, 0.3, 0.55), (1.45, 0.16, 0.3)


class Header(QWidget):
    """It runs from edge to edge, and holds a `Band` and whatever stands beside that."""

    def __init__(self, content: QLayout) -> None:
        super().__init__()
        self.setLayout(content)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            painter.fillRect(self.rect(), QColor(colours().card))
            painter.fillRect(QRect(0, self._edge(), self.width(), 1), QColor(colours().border))

    def _edge(self) -> int:
        return self.height() - 1


class Footer(Header):
    """The strip at the foot of a dialog, which holds its buttons."""

    def _edge(self) -> int:
        return 0


class Band(QWidget):
    """Who or what a page is about. It ends in a slant and three stripes."""

    def __init__(self, content: QLayout) -> None:
        super().__init__()
        content.setContentsMargins(em(0.8), em(0.35), em(_MOST_LEAN + 1.8), em(0.35) + 2)
        self.setLayout(content)

    def paintEvent(self, event: QPaintEvent) -> None:
        height, accent = self.height(), QColor(colours().accent)
        lean = min(height * _LEAN, em(_MOST_LEAN))
        foot = self.width() - lean - em(1.7)

        def slanted(left: float, right: float) -> list[QPointF]:
            corners = (left + lean, 0), (right + lean, 0), (right, height), (left, height)
            return [QPointF(*corner) for corner in corners]

        with painting(self) as painter:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours().band))
            painter.drawPolygon(slanted(-lean, foot + 1))
            painter.fillRect(QRect(0, height - 2, round(foot) + 1, 2), accent)
            painter.setBrush(accent)
            for distance, width, opacity in _STRIPES:
                painter.setOpacity(opacity)
                painter.drawPolygon(slanted(left := foot + em(distance), left + em(width)))
