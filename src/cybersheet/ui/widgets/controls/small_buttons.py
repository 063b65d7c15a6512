"""Buttons for where there is little room, as on a squad's board."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt

from cybersheet.common.tone import Tone
from cybersheet.ui.widgets.controls.buttons import Button, Chip
from cybersheet.ui.widgets.layout.boxes import set_shown
from cybersheet.ui.widgets.style import theme
from cybersheet.ui.widgets.style.theme import em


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


class SmallChip(Chip):
    """A condition that is in force. Without a tone it takes no room."""

    def show_state(self, text: str, tone: Tone | None, about: str = "") -> None:
        super().show_state(text, tone, about)
        self.setFont(theme.font(0.8, bold=True))
        set_shown(self, tone is not None)

    def sizeHint(self) -> QSize:
        padding = em(2.2 if self.menu() else 1.2)
        return QSize(self.fontMetrics().horizontalAdvance(self.label) + padding, em(1.45))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(em(5), em(1.45)))
