"""The round, and the buttons that move a fight on, for the heading of a sheet or a board."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtGui import QFontMetrics, QPaintEvent
from PySide6.QtWidgets import QWidget

from cybersheet.games.model.log import fight_clock
from cybersheet.games.model.sheet import S
from cybersheet.ui.documents.binding import Binder
from cybersheet.ui.parts.acts import Act
from cybersheet.ui.widgets.controls.labels import Label
from cybersheet.ui.widgets.layout.boxes import set_shown
from cybersheet.ui.widgets.style import theme
from cybersheet.ui.widgets.style.painting import painting, write
from cybersheet.ui.widgets.style.theme import colours, em


def fight_controls(
    binder: Binder[S], round_of: Callable[[S], int], onward: Act[S], end: Act[S]
) -> list[QWidget]:
    """With no fight, only the first button shows, and it offers to start one."""
    clock, next_round, end_fight = (
        RoundClock(),
        onward.button(binder, accented=True),
        end.button(binder),
    )

    def show(number: int) -> None:
        clock.show_round(number)
        next_round.set_label(onward.label if number else "Start a fight")
        set_shown(end_fight, bool(number))

    binder.watch(round_of, show)
    return [clock, next_round, end_fight]


class RoundClock(Label):
    """A large number under the word Round. Outside a fight it takes no room."""

    _number = 0

    def show_round(self, number: int) -> None:
        self._number = number
        self.show_text(fight_clock(number) if number else "")

    def sizeHint(self) -> QSize:
        figure = QFontMetrics(theme.display_font(2.1)).horizontalAdvance(str(self._number))
        return QSize(max(em(4), figure + em(0.5)), em(3.1))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            painter.setFont(theme.display_font(0.82, spaced=True))
            write(painter, self.rect().adjusted(0, 0, 0, -em(2)), "ROUND", colours().muted)
            painter.setFont(theme.display_font(2.1))
            write(
                painter, self.rect().adjusted(0, em(0.9), 0, 0), str(self._number), colours().text
            )
