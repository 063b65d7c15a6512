"""The round, and the buttons that move a fight on, for the heading of a sheet or a board."""

from collections.abc import Callable

from PySide6.QtCore import QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from cybersheet.games.model.log import fight_clock
from cybersheet.games.model.sheet import S
from cybersheet.ui.documents.binding import Binder
from cybersheet.ui.parts.acts import Act
from cybersheet.ui.widgets.controls.labels import Label
from cybersheet.ui.widgets.layout.boxes import set_shown
from cybersheet.ui.widgets.style import theme
from cybersheet.ui.widgets.style.painting import painting, text_width, write
from cybersheet.ui.widgets.style.theme import colours, em


class FightControls:
    """With no fight, only the first button shows, and it offers to start one."""

    def __init__(self, binder: Binder[S], onward: Act[S], end: Act[S]) -> None:
        self.clock, self._next_label = RoundClock(), onward.label
        self._onward, self._end = onward.button(binder, accented=True), end.button(binder)
        self.widgets: list[QWidget] = [self.clock, self._onward, self._end]

    def show_round(self, number: int, *, has_foes: bool = False) -> None:
        """A board's foes can be sent away before the first round."""
        self.clock.show_round(number)
        self._onward.set_label(self._next_label if number else "Start a fight")
        set_shown(self._end, bool(number) or has_foes)


def fight_controls(
    binder: Binder[S], round_of: Callable[[S], int], onward: Act[S], end: Act[S]
) -> list[QWidget]:
    """For a sheet that holds its own round."""
    controls = FightControls(binder, onward, end)
    binder.watch(round_of, controls.show_round)
    return controls.widgets


class RoundClock(Label):
    """A large number under the word Round. Outside a fight it takes no room."""

    _number = 0

    def show_round(self, number: int) -> None:
        self._number = number
        self.show_text(fight_clock(number) if number else "")

    def sizeHint(self) -> QSize:
        figure = text_width(theme.display_font(2.1), str(self._number))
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
