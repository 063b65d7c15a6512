"""What is left of a suit, in a few short lines. A click sets it by hand."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from cybersheet.common.text import shortened
from cybersheet.games.cybercore.model.gear import Suit
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.labels import explain
from cybersheet.ui.widgets.style import theme
from cybersheet.ui.widgets.style.painting import LEFT, focus_ring, painting, plate, write
from cybersheet.ui.widgets.style.theme import colours, em

_LINE, _TYPES_SHOWN = 1.45, 4


class WearButton(Button):
    def __init__(self) -> None:
        super().__init__("")
        self._suit: Suit | None = None
        self._threatened = ""
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_suit(self, suit: Suit | None) -> None:
        self._suit = suit
        about = f"{suit.title}: {suit.figures}" if suit else "No armour"
        explain(self, about)
        self.update()

    def show_threatened(self, damage_type: str) -> None:
        """That type is always among those shown, and in bold."""
        if damage_type != self._threatened:
            self._threatened = damage_type
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(em(10), 3 * em(_LINE))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        whole = QRect(em(0.3), 0, self.width() - em(0.3), em(_LINE))
        with painting(self) as painter:
            if self.underMouse():
                plate(painter, self.rect(), colours().button)
            painter.setFont(theme.font(0.93))
            if suit := self._suit:
                broken, quality = (
                    suit.broken,
                    f"Quality {suit.quality.current} of {suit.quality.max}",
                )
                ink = colours().bad if broken else colours().muted
                last = whole.translated(0, 2 * em(_LINE))
                write(painter, last, "Broken: no DR" if broken else quality, ink, LEFT)
                self._paint_types(painter, suit, whole)
            else:
                write(painter, whole, "No armour", colours().muted, LEFT)
            focus_ring(painter, self)

    def _paint_types(self, painter: QPainter, suit: Suit, line: QRect) -> None:
        names = [] if suit.broken else list(suit.dr)[:_TYPES_SHOWN]
        if names and self._threatened and self._threatened not in names:
            names[_TYPES_SHOWN - 1 :] = [self._threatened]
        for index, name in enumerate(names):
            below, beside = divmod(index, 2)
            cell = QRect(
                line.x() + beside * line.width() * 9 // 20, below * line.height(), 0, line.height()
            )
            cell.setRight(line.right() if beside else line.x() + line.width() * 9 // 20)
            threatened = name == self._threatened
            painter.setFont(theme.font(0.93, bold=threatened))
            text = f"{shortened(name.capitalize(), 8)} {suit.current_dr(name)}"
            write(painter, cell, text, colours().text if threatened else colours().muted, LEFT)
