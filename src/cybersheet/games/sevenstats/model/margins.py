"""Finding a margin's row in the attack, stun or wound table."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from cybersheet.common.words import number


class MarginRow(Protocol):
    @property
    def lowest(self) -> int | None: ...

    @property
    def name(self) -> str: ...


R = TypeVar("R", bound=MarginRow)


def row_for(table: Sequence[R], margin: int) -> R:
    return next(row for row in reversed(table) if row.lowest is None or margin >= row.lowest)


def margins(table: Sequence[R], row: R) -> str:
    """A row's range in words: `4 to 6`."""
    above = table[table.index(row) + 1 :]
    highest = above[0].lowest - 1 if above and above[0].lowest is not None else None
    if row.lowest is None:
        return f"≤ {number(highest or 0)}"
    if highest is None:
        return f"≥ {row.lowest}"
    return (
        number(highest) if highest == row.lowest else f"{number(row.lowest)} to {number(highest)}"
    )
