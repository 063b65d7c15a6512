"""Which row of the corrected evening is which row of the evening as it was played.

A wound has no id, so a row is known by the step that brought it.
"""

import operator
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from cybersheet.games.copies.rows import identity
from cybersheet.games.corrections.events import Event, EventOrigin
from cybersheet.games.rules.table import Who

# The number of the step that brought a row, or None if it was there before, and which of them.
RowOrigin = tuple[int | None, int]


class RowOrigins:
    """Follows one evening. A list is traced only once somebody asks about it."""

    def __init__(self) -> None:
        self._events = defaultdict[Who, list[Event]](list)
        self._traced: dict[tuple[Who, str], tuple[int, list[RowOrigin]]] = {}

    def follow(self, event: Event) -> None:
        for who in event.before:
            self._events[who].append(event)

    def of(self, who: Who, field: str, length: int) -> list[RowOrigin]:
        """The origin of each row of a list, which has this length by now."""
        done, origins = self._traced.get((who, field), (0, []))
        for event in self._events[who][done:]:
            before, after = (getattr(each[who], field) for each in (event.before, event.after))
            origins = _after(event, _fitted(origins, len(before)), before, after)
        self._traced[who, field] = len(self._events[who]), origins
        return _fitted(origins, length)


def _fitted(origins: list[RowOrigin], length: int) -> list[RowOrigin]:
    return origins if len(origins) == length else [(None, place) for place in range(length)]


def _after(
    event: Event, origins: list[RowOrigin], before: Sequence[Any], after: Sequence[Any]
) -> list[RowOrigin]:
    if before == after:
        return origins
    at = {id(row): index for index, row in enumerate(before)}
    has_moved = any(at.get(id(row), index) != index for index, row in enumerate(after))
    # A rule that takes no row out changes them where they are, and adds at the end.
    if event.origin is EventOrigin.ACT and len(after) >= len(before) and not has_moved:
        places = {index: index for index in range(len(before))}
    else:
        places = _matched(before, after)
    brought = [index for index in range(len(after)) if index not in places]
    return [
        origins[places[index]] if index in places else (event.number, brought.index(index))
        for index in range(len(after))
    ]


def _matched(before: Sequence[Any], after: Sequence[Any]) -> dict[int, int]:
    """From each row's new index to its old one, by the surest likeness first."""
    places, free = dict[int, int](), dict(enumerate(before))
    for is_same in operator.is_, operator.eq, lambda one, other: identity(one) == identity(other):
        for index, row in enumerate(after):
            alike = (old for old, each in free.items() if is_same(each, row))
            if index not in places and (old := next(alike, None)) is not None:
                places[index] = old
                del free[old]
    return places | {index: index for index in free if index not in places and index < len(after)}
