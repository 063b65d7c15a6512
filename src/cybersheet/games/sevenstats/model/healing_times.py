"""How long a wound of each severity takes to heal."""

from typing import NamedTuple

from cybersheet.games.sevenstats.model.wound_table import Severity

BROKEN_BONE_TIMES = 3


class HealingTime(NamedTuple):
    """Each pair is tended, and untended. None is never."""

    days: tuple[int, int | None]
    words: tuple[str, str | None]  # the book's
    words_with_bone: tuple[str, str | None] | None = None  # where a broken bone triples it


HEALING_TIMES = {
    Severity.FLESH: HealingTime((1, 1), ("about a day", "about a day")),
    Severity.NORMAL: HealingTime((3, 7), ("a few days", "a week")),
    Severity.DEEP: HealingTime((7, 30), ("a week", "a month"), ("3 weeks", "3 months")),
    Severity.MORTAL: HealingTime((30, None), ("a month", None), ("3 months", None)),
    Severity.CRITICAL: HealingTime((365, None), ("a year", None)),
}
