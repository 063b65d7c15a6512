"""The panels that pages are made of."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from cybersheet.common.tone import Tone
from cybersheet.ui.widgets.layout.boxes import Item, column
from cybersheet.ui.widgets.style.style_sheet import restyle
from cybersheet.ui.widgets.style.theme import em


class Card(QWidget):
    def __init__(self, *items: Item, gap: float = 0.55) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self._column = column(*items, gap=gap)
        self.setLayout(self._column)
        self.set_padding(1, 0.8, 1)

    def set_padding(self, left: float, vertical: float, right: float) -> None:
        self._column.setContentsMargins(em(left), em(vertical), em(right), em(vertical))

    def set_tone(self, tone: Tone | None) -> None:
        """A coloured edge."""
        restyle(self, "tone", str(tone))


class Note(QWidget):
    """Items beside a coloured bar."""

    def __init__(self, tone: Tone, *items: Item, gap: float = 0.15) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.set_tone(tone)
        self.setLayout(layout := column(*items, gap=gap))
        layout.setContentsMargins(em(0.9), em(0.1), 0, em(0.1))

    def set_tone(self, tone: Tone) -> None:
        restyle(self, "tone", str(tone))
