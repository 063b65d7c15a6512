"""The button that opens Find, and teaches its key."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter

from cybersheet.artwork.icons import Icon
from cybersheet.ui.widgets.controls.buttons import Button, Look
from cybersheet.ui.widgets.platform.keys import FIND_KEYS, with_own_keys
from cybersheet.ui.widgets.style.painting import LEFT, draw_icon, key_cap, text_width, write
from cybersheet.ui.widgets.style.theme import colours, em


class FindButton(Button):
    """It looks like the field that it opens."""

    def __init__(self, text: str, open_find: Callable[[], object], height: float = 2.15) -> None:
        about = "Any act, anything on this sheet, another sheet, or a section of the manual"
        super().__init__(text, open_find, about=about)
        self.setAccessibleName("Find")
        self._height = em(height)

    def sizeHint(self) -> QSize:
        return QSize(text_width(self.font(), self.label) + em(7.4), self._height)

    def look(self) -> Look:
        now = colours()
        return Look(now.field, now.outline if self.underMouse() else now.border, now.muted)

    def _paint_label(self, painter: QPainter, ink: str) -> None:
        area = self.rect().adjusted(em(0.6), 0, -em(0.55), 0)
        draw_icon(
            painter, Icon("search"), area.adjusted(0, 0, em(1.1) - area.width(), 0), ink, 1.05
        )
        area.setRight(key_cap(painter, area, with_own_keys(FIND_KEYS), is_quiet=True))
        painter.setFont(self.font())
        write(painter, area.adjusted(em(1.55), 0, 0, 0), self.label, ink, LEFT)
