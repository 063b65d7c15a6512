"""Harm in words that depend on the rest of the sheet."""

from cybersheet.common.words import number
from cybersheet.games.sevenstats.model.harm import Wound
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet


def condition(sheet: SevenStatsSheet, wound: Wound) -> str:
    """How the wound stands. On the dead it neither bleeds nor heals."""
    return wound.marks if sheet.death else wound.condition


def difficulty(sheet: SevenStatsSheet, figure: int) -> str:
    """Such as "20 + 2d6", where the table's difficulties get dice."""
    return number(figure) + sheet.table.added_to_difficulties
