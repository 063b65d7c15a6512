"""The panels that pages are made of."""

from PySide6.QtCore import QPointF, QRect
from PySide6.QtGui import QColor, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractScrollArea, QWidget

from cybersheet.common.tone import Tone
from cybersheet.ui.widgets.layout.boxes import Item, column
from cybersheet.ui.widgets.style.painting import painting, plate
from cybersheet.ui.widgets.style.theme import colours, em

_CUT = 0.8


class Card(QWidget):
    """A plate with cut corners. The page's `leading` cards have one corner in the accent."""

    def __init__(self, *items: Item, gap: float = 0.55, leading: bool = False) -> None:
        super().__init__()
        self._tone: Tone | None = None
        self._is_leading = leading
        self._column = column(*items, gap=gap)
        self.setLayout(self._column)
        self.set_padding(1, 0.7, 1)

    def set_padding(self, left: float, vertical: float, right: float) -> None:
        self._column.setContentsMargins(em(left), em(vertical), em(right), em(vertical))

    def set_tone(self, tone: Tone | None) -> None:
        """A coloured edge, and a tint."""
        if tone is not self._tone:
            self._tone = tone
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        now, cut = colours(), em(_CUT)
        with painting(self) as painter:
            if self._tone in (None, Tone.PLAIN):
                plate(painter, self.rect(), now.card, now.border, cut)
            else:
                edge = now.of(self._tone)
                plate(painter, self.rect(), now.tint(edge, 0.55), edge, cut)
            if self._is_leading:
                painter.setPen(QPen(QColor(now.accent), 2))
                corner = (1, em(1.8)), (1, cut), (cut, 1), (em(4.3), 1)
                painter.drawPolyline([QPointF(*point) for point in corner])


def reading_card(view: QAbstractScrollArea) -> Card:
    """For a text or a list that scrolls by itself. It takes the card's colour."""
    view.setProperty("on_card", True)
    card = Card(view)
    card.set_padding(0.45, 0.45, 0.3)
    return card


class TableRow(Card):
    """One of several in a card. It has only a line above it, until it has a tone."""

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._tone in (None, Tone.PLAIN):
            with painting(self) as painter:
                line = QRect(em(0.5), 0, self.width() - em(1), 1)
                painter.fillRect(line, QColor(colours().border))
        else:
            super().paintEvent(event)


class Note(QWidget):
    """Items beside a coloured bar."""

    def __init__(self, tone: Tone, *items: Item, gap: float = 0.15) -> None:
        super().__init__()
        self._tone = tone
        self.setLayout(layout := column(*items, gap=gap))
        layout.setContentsMargins(em(0.9), em(0.1), 0, em(0.1))

    def set_tone(self, tone: Tone) -> None:
        self._tone = tone
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            bar = QRect(0, 0, em(0.23), self.height())
            painter.fillRect(bar, QColor(colours().of(self._tone)))


class Divider(QWidget):
    """A line between the parts of a card."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(1)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            painter.fillRect(self.rect(), QColor(colours().border))
