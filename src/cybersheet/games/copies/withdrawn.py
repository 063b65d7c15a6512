"""The entries that a correction has replaced or withdrawn, which no merge may bring back."""

from collections import Counter
from collections.abc import Sequence
from typing import TypeVar

from cybersheet.common.digests import short_digest
from cybersheet.games.model.chronicle import Chronicle, Milestone
from cybersheet.games.model.log import Log, LogEntry
from cybersheet.games.model.sheet import MOST_WITHDRAWN, S, Sheet

Entry = TypeVar("Entry", LogEntry, Milestone)


def digest_of_entry(entry: LogEntry | Milestone) -> str:
    """A milestone's leaves out its text and its changes, which grow without making it another."""
    if isinstance(entry, Milestone):
        parts: tuple[object, ...] = entry.id, entry.order, entry.title
    else:
        parts = entry.time, entry.round, entry.title, entry.summary, entry.lines, entry.was
    return short_digest(parts, 24)


def with_withdrawn(sheet: S, digests: Sequence[str]) -> S:
    return sheet.but(withdrawn=(*sheet.withdrawn, *digests)[-MOST_WITHDRAWN:]) if digests else sheet


def agreed_on_withdrawals(ours: S, theirs: S, bases: Sequence[S]) -> tuple[S, S, list[S]]:
    """Each copy with every digest, and without the entries that only another had withdrawn.

    A digest is counted, as two entries of one second may be alike, and only one of them withdrawn.
    """
    own, other = Counter(ours.withdrawn), Counter(theirs.withdrawn)
    if all(each.withdrawn == ours.withdrawn for each in (theirs, *bases)):
        return ours, theirs, list(bases)
    agreed = (own | other) - _undone(ours, bases) - _undone(theirs, bases)
    first, second, *were = (_holding(each, agreed) for each in (ours, theirs, *bases))
    return first, second, were


def _undone(side: Sheet, bases: Sequence[Sheet]) -> Counter[str]:
    """What every base had withdrawn and this side has again, as it has undone the correction."""
    lost = [Counter(base.withdrawn) - Counter(side.withdrawn) for base in bases]
    if not lost or not all(lost):
        return Counter()
    found = Counter(
        [*map(digest_of_entry, side.log.root), *map(digest_of_entry, side.chronicle.root)]
    )
    for each in lost:
        found &= each
    return found


def _holding(sheet: S, digests: Counter[str]) -> S:
    own = Counter(sheet.withdrawn)
    if own == digests:
        return sheet
    new = digests - own
    return sheet.but(
        withdrawn=sorted(digests.elements())[-MOST_WITHDRAWN:],
        log=Log.model_construct(_without(sheet.log.root, new)),
        chronicle=Chronicle.model_construct(_without(sheet.chronicle.root, new)),
    )


def _without(entries: Sequence[Entry], digests: Counter[str]) -> tuple[Entry, ...]:
    """Each digest that finds its entry is used up."""
    kept = []
    for entry in reversed(entries):
        if digests.total() and digests[digest := digest_of_entry(entry)]:
            digests[digest] -= 1
        else:
            kept.append(entry)
    return tuple(reversed(kept))
