"""How a character stands, in words that read as well aloud."""

from cybersheet.games.sevenstats import clock, derived, offers
from cybersheet.games.sevenstats.derived import Rating, State
from cybersheet.games.sevenstats.sheet import SevenStatsSheet
from cybersheet.games.steps import owed_in_brief, owed_lines
from cybersheet.games.terms import number, plural

IN_AN_EXCHANGE = Rating.ATTACK, Rating.PARRY, Rating.BLOCK, Rating.DODGE


def in_full(sheet: SevenStatsSheet, name: str) -> list[str]:
    return [
        _health(sheet, name),
        " · ".join(of_rating(sheet, each) for each in IN_AN_EXCHANGE),
        f"In hand: {sheet.weapon.title}" if sheet.weapon else "Unarmed",
        *map(str, (*offers.state_prompts(sheet), *offers.wounds(sheet))),
        *owed_lines(offers.owed(sheet)),
    ]


def in_brief(sheet: SevenStatsSheet, name: str) -> str:
    minutes = clock.minutes_left(sheet) if clock.is_bleeding(sheet) else None
    parts = (
        _health(sheet, name),
        f"bleeds out in {plural(minutes, 'minute')}" if minutes else "",
        owed_in_brief(offers.owed(sheet)),
    )
    return " · ".join(filter(None, parts))


def _health(sheet: SevenStatsSheet, name: str) -> str:
    now = derived.state(sheet)
    parts = (
        f"{name} {'is up' if now is State.UP else now.news}",
        plural(len(sheet.wounds), "wound") if sheet.wounds else "no wounds",
        f"penalty {of_penalty(sheet)}" if derived.penalty(sheet).total else "",
    )
    return " · ".join(filter(None, parts))


def of_penalty(sheet: SevenStatsSheet) -> str:
    return f"{number(derived.penalty(sheet).total)} {'in' if sheet.in_combat else 'out of'} combat"


def of_rating(sheet: SevenStatsSheet, rating: Rating) -> str:
    return f"{rating.label} {number(rating.of(sheet).total)}"
