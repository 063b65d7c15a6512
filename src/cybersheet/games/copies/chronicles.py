"""Two copies' journals and chronicles as one: in the order that things happened, each told once."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from cybersheet.games.model.chronicle import EntryKind, JournalEntry, Milestone, Shift, by_time
from cybersheet.games.model.sheet import Sheet

# Merges the rows of one field, given its name, ours, theirs and those of the common versions.
MergeRows = Callable[[str, Any, Any, list[Any]], Iterable[Any]]
_Key = tuple[type, str, int]  # with a count, as a file that was edited by hand may repeat an id
_Telling = tuple[str, Shift]  # with its entry's id


def joined(
    ours: Sheet, theirs: Sheet, bases: Sequence[Sheet], merge_rows: MergeRows
) -> dict[str, tuple[JournalEntry, ...]]:
    """The new value of whichever of `journal` and `chronicle` the copies differ in."""
    if (ours.journal, ours.chronicle) == (theirs.journal, theirs.chronicle):
        return {}
    orders, fields = _agreed_orders(ours, theirs, bases), {}
    for field in "journal", "chronicle":
        own, other, *were = (
            tuple(_reordered(getattr(sheet, field).root, orders))
            for sheet in (ours, theirs, *bases)
        )
        fields[field] = by_time(merge_rows(field, own, other, were))
    copies = ours.chronicle.root, theirs.chronicle.root
    once = _each_advance_once(_each_mission_once(fields["chronicle"], copies), copies)
    return fields | {"chronicle": tuple(once)}


def _keyed(entries: Iterable[JournalEntry]) -> dict[_Key, JournalEntry]:
    seen, keyed = Counter[tuple[type, str]](), {}
    for entry in entries:
        name = type(entry), entry.id
        keyed[*name, seen[name]] = entry
        seen[name] += 1
    return keyed


def _entries(sheet: Sheet) -> dict[_Key, JournalEntry]:
    return _keyed(by_time((*sheet.chronicle.root, *sheet.journal.root)))


def _reordered(entries: Iterable[JournalEntry], orders: dict[_Key, int]) -> Iterator[JournalEntry]:
    for key, entry in _keyed(by_time(entries)).items():
        order = orders.get(key, entry.order)
        yield entry if order == entry.order else entry.but(order=order)


def _agreed_orders(ours: Sheet, theirs: Sheet, bases: Sequence[Sheet]) -> dict[_Key, int]:
    """One `order` for each entry, so that it is never a question. The earlier of two counts."""
    own, other, *were = map(_entries, (ours, theirs, *bases))
    orders = {key: entry.order for key, entry in (own | other).items()}
    for key in own.keys() & other.keys():
        both = {own[key].order, other[key].order}
        orders[key] = min(both - {base[key].order for base in were if key in base} or both)
    # What a copy wrote before its own start of a mission stays before that mission.
    for copy, rest in (own, other), (other, own):
        limits: dict[datetime.date, int] = {}
        for key, entry in reversed(copy.items()):
            if key not in rest and (limit := limits.get(entry.date)):
                orders[key] = limits[entry.date] = min(entry.order, limit - 1)
            elif _is_mission(entry) and orders[key] < entry.order:
                limits[entry.date] = orders[key]
    return orders


def _is_mission(entry: JournalEntry) -> bool:
    return isinstance(entry, Milestone) and entry.kind is EntryKind.MISSION


def _each_mission_once(
    entries: Iterable[Milestone], copies: Sequence[Sequence[Milestone]]
) -> Iterator[Milestone]:
    """Without the later start of a named mission that each copy started for itself."""
    own, other = ({entry.id for entry in copy} for copy in copies)
    unpaired = set[tuple[str, bool]]()  # each title, with whether it is our copy's
    for entry in entries:
        is_ours = entry.id in own
        if _is_mission(entry) and entry.title and is_ours != (entry.id in other):
            if (twin := (entry.title, not is_ours)) in unpaired and not entry.text:
                unpaired.remove(twin)
                continue
            unpaired.add((entry.title, is_ours))
        yield entry


def _each_advance_once(
    entries: Iterable[Milestone], copies: Sequence[Sequence[Milestone]]
) -> Iterator[Milestone]:
    """Without the changes that an earlier entry, from the other copy, has told.

    An advance with none left stays, unseen, so that the other copy can still add to it.
    """
    held = [{(entry.id, shift) for entry in copy for shift in entry.changes} for copy in copies]
    told: dict[tuple[str, str], list[_Telling]] = defaultdict(list)

    def untold(telling: _Telling) -> Shift | None:
        shift = telling[1]
        earlier = told[shift.key]
        if not earlier or earlier[-1][1].after == shift.before:
            return shift
        apart = [each for each in earlier if not any({each, telling} <= copy for copy in held)]
        if any(_reaches(other, shift.after) for _, other in apart):
            return None
        if apart[-1:] == earlier[-1:] and _reaches(shift, reached := earlier[-1][1].after):
            return shift.but(before=reached, effects=())
        return shift

    for entry in entries:
        if entry.kind is EntryKind.ADVANCE:
            news = tuple(filter(None, (untold((entry.id, shift)) for shift in entry.changes)))
            for shift in news:
                told[shift.key].append((entry.id, shift))
            entry = entry if news == entry.changes else entry.but(changes=news)
        yield entry


def _reaches(shift: Shift, value: object) -> bool:
    """Whether the shift ends at this value, or passes it on the way."""
    before, after = shift.before, shift.after
    if isinstance(before, int) and isinstance(after, int) and isinstance(value, int):
        return before < value <= after or after <= value < before
    return after == value
