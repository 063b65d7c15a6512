"""The panels that pages are made of."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QWidget

from cybersheet.games.log import Tone
from cybersheet.ui.widgets.layout import Item, column
from cybersheet.ui.widgets.painting import painting, plate
from cybersheet.ui.widgets.theme import colours, em


class Card(QWidget):
    def __init__(self, *items: Item, gap: float = 0.55) -> None:
        super().__init__()
        self._tone: Tone | None = None
        self._column = column(*items, gap=gap)
        self.setLayout(self._column)
        self.set_padding(1, 0.8, 1)

    def set_padding(self, left: float, vertical: float, right: float) -> None:
        self._column.setContentsMargins(em(left), em(vertical), em(right), em(vertical))

    def set_tone(self, tone: Tone | None) -> None:
        """A coloured edge."""
        self._tone = tone
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            corner = em(0.6)
            sides = em(0.3) if self._tone else 1
            if self.rect().adjusted(sides, corner, -1, -corner).contains(event.rect()):
                painter.fillRect(event.rect(), QColor(colours().card))  # most repaints, and quick
                return
            plate(painter, self.rect(), colours().card, colours().border, corner)
            if self._tone:
                painter.setClipRect(0, 0, em(0.3), self.height())
                plate(painter, self.rect(), colours().of(self._tone), radius=corner)


class Note(QWidget):
    """Items beside a coloured bar."""

    def __init__(self, tone: Tone, *items: Item, gap: float = 0.15) -> None:
        super().__init__()
        self.tone = tone
        self.setLayout(layout := column(*items, gap=gap))
        layout.setContentsMargins(em(0.9), em(0.1), 0, em(0.1))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            bar = QRect(0, 0, em(0.25), self.height())
            painter.fillRect(bar, QColor(colours().of(self.tone)))
