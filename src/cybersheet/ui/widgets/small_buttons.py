"""Buttons for where there is little room, as on a squad's board."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPaintEvent

from cybersheet.games.log import Tone
from cybersheet.ui.widgets import theme
from cybersheet.ui.widgets.buttons import Button, Chip
from cybersheet.ui.widgets.layout import set_shown
from cybersheet.ui.widgets.painting import LEFT, focus_ring, painting, write
from cybersheet.ui.widgets.theme import colours, em


class LinkButton(Button):
    """A name that leads to its owner."""

    def __init__(self, on_click: Callable[[], object], about: str) -> None:
        super().__init__("", on_click, about=about)
        self.setFont(theme.font(1.15, bold=True))
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def sizeHint(self) -> QSize:
        return QSize(self.fontMetrics().horizontalAdvance(self.label) + em(0.6), em(1.7))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(em(3), em(1.7)))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            ink = colours().accent if self.underMouse() else colours().text
            write(painter, self.rect().adjusted(em(0.2), 0, 0, 0), self.label, ink, LEFT)
            focus_ring(painter, self)


class SmallChip(Chip):
    """A condition that is in force. Without a tone it takes no room."""

    def show_state(self, text: str, tone: Tone | None, about: str = "") -> None:
        super().show_state(text, tone, about)
        self.setFont(theme.font(0.8, bold=True))
        set_shown(self, tone is not None)

    def sizeHint(self) -> QSize:
        return QSize(self.fontMetrics().horizontalAdvance(self.label) + em(1.2), em(1.45))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(em(5), em(1.45)))
