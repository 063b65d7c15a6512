"""The two kinds of number that the table calls out."""

from cybersheet.games.sevenstats.contest import RATINGS, TOTALS
from cybersheet.ui.widgets.numbers import NumberField


def total_field(name: str, scale: float = 1) -> NumberField:
    return NumberField(name, *TOTALS, scale=scale)


def rating_field(name: str) -> NumberField:
    return NumberField(name, *RATINGS)
