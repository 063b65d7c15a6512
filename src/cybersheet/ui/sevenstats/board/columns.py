"""The board's columns, which the headings and every row share."""

from collections.abc import Sequence

from PySide6.QtWidgets import QLayout, QWidget

from cybersheet.common.tone import Tone
from cybersheet.games.sevenstats.wording.status import IN_AN_EXCHANGE
from cybersheet.ui.parts.board.member_row import over_rows
from cybersheet.ui.widgets.controls.labels import Label, caption
from cybersheet.ui.widgets.layout.boxes import STRETCH, column, row, sized
from cybersheet.ui.widgets.layout.reflow import Reflow
from cybersheet.ui.widgets.style.theme import em

# The widths. Harm takes what is left.
ORDER, NAME, FIGURE, BUTTONS = 4.5, 14.6, 3.7, 8.4
_GAP, _LEAST_FOR_HARM = 0.4, 14
_ON_ONE_LINE = 66  # the least width for it


def headings(order: Label, owed: Label) -> QLayout:
    """`order` stands over the initiative, and `owed` over the harm, whose rolls it adds up."""
    who = sized(order, ORDER), sized(caption("Member"), NAME)
    titles = *(each.label for each in IN_AN_EXCHANGE), "Move"
    figures = [sized(caption(title), FIGURE) for title in titles]
    owed.set_tone(Tone.BEST)

    def on_one_line() -> QLayout:
        harm = row(caption("Harm"), owed, STRETCH, gap=0.7)
        return row(*who, (harm, 1), *figures, sized(row(), BUTTONS), gap=_GAP)

    def on_two_lines() -> QLayout:
        return column(owed, row(*who, *figures, STRETCH, gap=_GAP), gap=0.1)

    return over_rows(Reflow((_ON_ONE_LINE, on_one_line), (0, on_two_lines)))


def in_columns(
    who: tuple[QWidget, QWidget, QWidget], figures: Sequence[QWidget], buttons: QWidget
) -> Reflow:
    """Where there is little room, the harm and the buttons take a second line."""
    order, name, harm = who
    harm.setMinimumWidth(em(_LEAST_FOR_HARM))

    def on_two_lines() -> QLayout:
        second = row((harm, 1), buttons, gap=_GAP)
        return column(row(order, name, *figures, STRETCH, gap=_GAP), second, gap=0.2)

    return Reflow(
        (_ON_ONE_LINE, lambda: row(order, name, (harm, 1), *figures, buttons, gap=_GAP)),
        (0, on_two_lines),
    )
