"""SPEED: every widget of a page reads the same status, which an edit must work out only once."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from cybersheet.games.model.sheet import S

T = TypeVar("T")
_KEPT = 20


def remembered(formula: Callable[[S], T]) -> Callable[[S], T]:
    """For a squad's sheets, before an act and after it. `lru_cache` would hash each."""
    last: list[tuple[S, T]] = []

    @wraps(formula)
    def look_up(sheet: S) -> T:
        for known, value in last:
            if known is sheet:
                return value
        last[:] = (sheet, value := formula(sheet)), *last[: _KEPT - 1]
        return value

    return look_up
