"""Which row of one copy's list is which row of another's, and the order that they end in."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from cybersheet.common.keywords import Keyword
from cybersheet.games.model.base import Model
from cybersheet.games.model.traits import Trait, fields_with, has_trait

Slot = tuple[str, int]  # what the row was known by, and its place among its namesakes
Rows = dict[Slot, Any]


def keys_with(row: object, trait: Trait) -> tuple[str, ...]:
    return fields_with(type(row), trait) if isinstance(row, Model) else ()


def id_of(row: object) -> str:
    return next((str(getattr(row, key) or "") for key in keys_with(row, Trait.ID)), "")


def name_of(row: object) -> str:
    return str(next((getattr(row, key) for key in keys_with(row, Trait.NAME)), row))


def identity(row: object) -> str:
    """What a row is known by: its id, its name, or for one that needs no name, its subject."""
    return id_of(row) or name_of(row) or getattr(row, "subject", "")


def renamed(row: Any, after: object) -> Any:
    return row.but(**dict.fromkeys(keys_with(row, Trait.NAME), name_of(after)))


def passes(row: Model, key: str) -> bool:
    """Whether this field of the row passes with a fight."""
    is_timer = has_trait(row, key, Trait.FIGHT_IF_TIMED) and getattr(row, "is_timed", False)
    return is_timer or has_trait(row, key, Trait.FIGHT)


def without_fight(value: object) -> object:
    """A value to compare, with nothing in it that passes with a fight."""
    if isinstance(value, Model):
        return {key: without_fight(each) for key, each in value if not passes(value, key)}
    return tuple(map(without_fight, value)) if isinstance(value, tuple) else value


def differ_only_by_id(one: Any, other: Any) -> bool:
    ids = {key: getattr(one, key) for key in keys_with(one, Trait.ID)}
    return bool(ids) and without_fight(one) == without_fight(other.but(**ids))


def slotted(rows: Sequence[Any], base: Sequence[Any]) -> Rows:
    """The rows in their own order, each in the slot of the base's row that it is."""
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
    left = {slot: _besides_its_name(old) for group in free.values() for slot, old in group.items()}

    def but_for_its_name(row: Any) -> Iterable[Slot]:
        rest = _besides_its_name(row)
        return (
            slot for slot, old in left.items() if rest and slot in free[slot[0]] and old == rest
        )

    def nameless(row: Any) -> Iterable[Slot]:
        """In a list that is as long as it was, one whose subject has changed was edited."""
        if name_of(row) or len(rows) != len(base) or not hasattr(row, "subject"):
            return ()
        return (slot for group in free.values() for slot, old in group.items() if not name_of(old))

    match(but_for_its_name)
    match(nameless)
    for index, row in enumerate(rows):
        if index not in slots:
            slots[index] = identity(row), had[identity(row)]
            had[identity(row)] += 1
    return {slots[index]: row for index, row in enumerate(rows)}


def with_new_namesakes_paired(theirs: Rows, ours: Rows, bases: Sequence[Rows]) -> Rows:
    """Their rows, where each that both added under one name and two ids has the slot of ours."""

    def added(side: Rows, other: Rows) -> dict[str, Slot]:
        return {
            name_of(row): slot
            for slot, row in side.items()
            if id_of(row)
            and keys_with(row, Trait.NAME)
            and not any(slot in each for each in (other, *bases))
        }

    own = added(ours, theirs)
    pairs = {slot: own[name] for name, slot in added(theirs, ours).items() if name in own}
    return {pairs.get(slot, slot): row for slot, row in theirs.items()}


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


def _besides_its_name(row: Any) -> dict[str, object] | None:
    """The rest of a row, if that could show a rename: a blank or a default would fit any row."""
    if keys_with(row, Trait.ID) or not (names := keys_with(row, Trait.NAME)):
        return None
    rest = {key: value for key, value in row if key not in names}
    entered = (rest.get(key) for key in row.model_dump(exclude_defaults=True, by_alias=False))
    return rest if any(value and not isinstance(value, Keyword) for value in entered) else None
