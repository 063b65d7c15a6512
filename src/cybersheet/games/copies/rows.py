"""Which row of one copy's list is which row of another's, and the order that they end in."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from cybersheet.games.model.base import Model

Slot = tuple[str, int]  # what the row was called, and its place among its namesakes
Rows = dict[Slot, Any]

_NAMES = "name", "source", "cause"  # which the player may change
_IDENTITIES = "id", "path", *_NAMES, "severity"


def name_key(row: object) -> str | None:
    """The field that a rename changes, in rows that are known by one."""
    key = _identity_key(row)
    return key if key in _NAMES else None


def identity(row: object) -> str:
    return str(getattr(row, key) if (key := _identity_key(row)) else row)


def renamed(row: Any, after: object) -> Any:
    key = name_key(row)
    return row.but(**{key: identity(after)}) if key else row


def slotted(rows: Sequence[Any], base: Sequence[Any]) -> Rows:
    """In their own order, each in the slot of the base's row that it is."""
    free: dict[str, Rows] = defaultdict(dict)
    for row in base:
        free[identity(row)][identity(row), len(free[identity(row)])] = row
    had = Counter({name: len(namesakes) for name, namesakes in free.items()})
    has, slots = Counter(map(identity, rows)), dict[int, Slot]()

    def match(candidates: Callable[[Any], Iterable[Slot]]) -> None:
        for index, row in enumerate(rows):
            if index not in slots and (slot := next(iter(candidates(row)), None)):
                slots[index] = slot
                del free[slot[0]][slot]

    def unchanged(row: Any) -> Iterable[Slot]:
        """Once a namesake has come or gone, their order no longer says which is which."""
        name = identity(row)
        return (slot for slot, old in free[name].items() if had[name] != has[name] and old == row)

    match(unchanged)
    match(lambda row: free[identity(row)])
    left = {slot: _nameless(old) for group in free.values() for slot, old in group.items()}

    def but_for_its_name(row: Any) -> Iterable[Slot]:
        rest = _nameless(row)
        return (
            slot for slot, old in left.items() if rest and slot in free[slot[0]] and old == rest
        )

    match(but_for_its_name)
    for index, row in enumerate(rows):
        if index not in slots:
            slots[index] = identity(row), had[identity(row)]
            had[identity(row)] += 1
    return {slots[index]: row for index, row in enumerate(rows)}


def interleaved(shared: Sequence[Slot], *sides: Iterable[Slot]) -> list[Slot]:
    """Each side's own rows stay after the shared row that they follow, or else at the end."""
    is_shared = set(shared)
    runs: dict[Slot | None, list[list[Slot]]] = defaultdict(list)
    last: list[list[Slot]] = []
    for side in sides:
        after, run = None, list[Slot]()
        for slot in side:
            if slot in is_shared:
                runs[after].append(run)
                after, run = slot, []
            else:
                run.append(slot)
        last.append(run)
    # Sorted, so that it is the same whichever side is ours.
    order = [slot for run in sorted(runs[None]) for slot in run]
    for anchor in shared:
        order += [anchor, *(slot for run in sorted(runs[anchor]) for slot in run)]
    return [*order, *(slot for run in sorted(last) for slot in run)]


def _identity_key(row: object) -> str | None:
    fields = type(row).model_fields if isinstance(row, Model) else ()
    return next((key for key in _IDENTITIES if key in fields), None)


def _nameless(row: Any) -> dict[str, object] | None:
    return dict(row) | {key: ""} if (key := name_key(row)) else None
