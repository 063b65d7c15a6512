"""Buttons for where there is little room, as on a squad's board."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFont, QPainter

from cybersheet.artwork.icons import Icon
from cybersheet.common.tone import Tone
from cybersheet.ui.widgets.controls.buttons import Button, Chip, Look
from cybersheet.ui.widgets.layout.boxes import set_shown
from cybersheet.ui.widgets.style import theme
from cybersheet.ui.widgets.style.painting import slant
from cybersheet.ui.widgets.style.theme import colours, em


class LinkButton(Button):
    """A name that leads to its owner."""

    padding, is_centred = 0.3, False

    def __init__(self, on_click: Callable[[], object], about: str) -> None:
        super().__init__("", on_click, about=about)
        self.setFont(theme.font(1.15, bold=True))
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def look(self) -> Look:
        return Look(None, None, colours().accent if self.underMouse() else colours().text)

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width(), em(1.7))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(em(3), em(1.7)))


class SmallChip(Chip):
    """A slanted badge for a state that is in force. Without a tone it takes no room."""

    def show_state(
        self, text: str, tone: Tone | None, about: str = "", icon: Icon | None = None
    ) -> None:
        super().show_state(text, tone, about, icon)
        set_shown(self, tone is not None)

    def look(self) -> Look:
        now = colours()
        ink = now.of(self.tone or Tone.PLAIN)
        return Look(now.tint(ink), now.tint(ink, 2.2) if now.tint_strength else ink, ink)

    def _paint_ground(self, painter: QPainter, fill: str | None, edge: str | None) -> None:
        slant(painter, self.rect(), fill, edge)

    def _font(self) -> QFont:
        return theme.font(0.85, bold=True)

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width(), em(1.45))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(em(5), em(1.45)))


class StateChip(SmallChip):
    """How a character stands, beside their name. It is larger, and filled with its tone."""

    padding = 0.8

    def look(self) -> Look:
        return Chip.look(self)

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width(), em(1.7))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def _font(self) -> QFont:
        return theme.font(0.93, bold=True)
