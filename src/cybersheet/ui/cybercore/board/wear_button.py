"""What is left of a suit, in a few short lines. A click sets it by hand."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from cybersheet.games.cybercore.model.gear import Suit
from cybersheet.games.model.base import Gauge
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.labels import explain
from cybersheet.ui.widgets.style import theme
from cybersheet.ui.widgets.style.painting import (
    LEFT,
    focus_ring,
    painting,
    plate,
    text_width,
    write,
)
from cybersheet.ui.widgets.style.theme import colours, em

_LINE, _TYPES_SHOWN = 1.45, 5
_NONE = Gauge(current=0, max=0)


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
        """That type is always among those shown, and stands out."""
        if damage_type != self._threatened:
            self._threatened = damage_type
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(em(10), 3 * em(_LINE))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        now, suit = colours(), self._suit
        with painting(self) as painter:
            if self.underMouse():
                plate(painter, self.rect(), now.button)
            painter.setFont(theme.font(0.93))
            if suit is None or suit.broken:
                words, ink = ("Broken: no DR", now.bad) if suit else ("No armour", now.muted)
                write(painter, QRect(0, 0, self.width(), em(_LINE)), words, ink, LEFT)
            else:
                for place, name in enumerate(self._types_shown(suit)):
                    self._paint_gauge(painter, place, name, suit.dr.get(name, _NONE))
                self._paint_gauge(painter, _TYPES_SHOWN, "quality", suit.quality)
            focus_ring(painter, self)

    def _types_shown(self, suit: Suit) -> list[str]:
        names = list(suit.dr)[:_TYPES_SHOWN]
        if names and self._threatened and self._threatened not in names:
            names[_TYPES_SHOWN - 1 :] = [self._threatened]
        return names

    def _paint_gauge(self, painter: QPainter, place: int, name: str, gauge: Gauge) -> None:
        """What is left of it, and its name. The places run across two columns."""
        now, (below, beside) = colours(), divmod(place, 2)
        cell = QRect(beside * em(4.8), below * em(_LINE), em(5.9 if beside else 4.8), em(_LINE))
        painter.setFont(theme.font(bold=True))
        figure, ink = str(gauge.current), now.warn if gauge.current < gauge.max else now.text
        write(painter, cell, figure, ink, LEFT)
        cell.setLeft(cell.left() + text_width(painter.font(), figure) + em(0.35))
        is_threatened = name == self._threatened
        painter.setFont(theme.font(0.88, bold=is_threatened))
        write(painter, cell, name.capitalize(), now.accent if is_threatened else now.muted, LEFT)
