"""The columns of a Cybercore board: their widths, their headings, and a row on one line or two."""

from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from cybersheet.common.words import plural
from cybersheet.games.cybercore.formulas.defence_tables import Defence
from cybersheet.games.cybercore.model.words import spelled_out
from cybersheet.ui.parts.board.member_row import over_rows
from cybersheet.ui.widgets.controls.labels import Label, caption, explain
from cybersheet.ui.widgets.layout.boxes import (
    STRETCH,
    Item,
    as_widget,
    column,
    row,
    set_shown,
    sized,
)
from cybersheet.ui.widgets.layout.reflow import Reflow
from cybersheet.ui.widgets.style.theme import em

# The columns' widths, which the headings share. HITS takes what is left.
TICK, NAME, _AF, _DF, _EF, WEAR, _OUTLOOK = 2, 14.4, 2.9, 4.8, 4, 10.9, 6.3
TURN, MENUS = 5.4, 2.15
GAP, _LEAST_FOR_HITS = 0.4, 11.5
_ON_ONE_LINE = 67.7  # the least width for it
FACTOR_WIDTHS = dict(zip(Defence, (_AF, _DF, _EF), strict=True))


def outlook_heading(rounds: int) -> str:
    return f"DOWN in {plural(rounds, 'round')}".upper()


def headings() -> tuple[QLayout, Label]:
    """With the heading of the last column, which follows the chosen rounds."""
    outlook = caption("")
    outlook.setFixedWidth(em(_OUTLOOK) + em(TURN) + em(MENUS) + 2 * em(GAP))  # over the buttons too
    hits = caption("HITS and Wounds")
    hits.setMinimumWidth(em(_LEAST_FOR_HITS))
    figures = _factor_titles(), sized(_title("DR", " left"), WEAR), outlook
    line = as_widget(_indented(sized(caption("Member"), NAME), (hits, 1), *figures))

    def arrange(shown: bool) -> QLayout:
        set_shown(line, shown)
        return row(line)

    # A row on two lines has its own titles.
    cells = Reflow((_ON_ONE_LINE, partial(arrange, True)), (0, partial(arrange, False)))
    return over_rows(cells), outlook


def _title(abbreviation: str, rest: str = "") -> Label:
    explain(title := caption(abbreviation + rest), spelled_out(abbreviation))
    return title


def _factor_titles() -> QLayout:
    titles = (sized(_title(each.factor_name), width) for each, width in FACTOR_WIDTHS.items())
    return row(*titles, gap=GAP)


def _indented(*cells: Item) -> QLayout:
    line = row(*cells, gap=GAP)
    line.setContentsMargins(em(TICK) + em(GAP), 0, 0, 0)
    return line


def in_columns(
    who: tuple[QWidget, QWidget, QWidget],
    figures: tuple[QWidget, QWidget, QWidget],
    outlook_title: QWidget,
    *buttons: QWidget,
) -> Reflow:
    """Where there is little room, the figures take a second line."""
    tick, name, hits = who
    factors, wear, outlook = figures
    hits.setMinimumWidth(em(_LEAST_FOR_HITS))

    def on_one_line() -> QLayout:
        set_shown(outlook_title, False)
        sized(outlook, _OUTLOOK)
        return row(tick, name, (hits, 1), *figures, outlook_title, *buttons, gap=GAP)

    def on_two_lines() -> QLayout:
        set_shown(outlook_title, True)
        second = _indented(
            column(_factor_titles(), (factors, 1), gap=0),
            wear,
            column(outlook_title, (sized(outlook, 2 * _OUTLOOK), 1), gap=0),
            STRETCH,
        )
        return column(row(tick, name, (hits, 1), *buttons, gap=GAP), second, gap=0.1)

    return Reflow((_ON_ONE_LINE, on_one_line), (0, on_two_lines))
