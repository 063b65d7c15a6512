"""Two copies' logs as one: in time order, each entry once, and none that either has removed."""

from collections import Counter
from collections.abc import Hashable, Sequence
from contextlib import suppress
from datetime import datetime
from operator import attrgetter

from cybersheet.games.model.log import Log, LogEntry
from cybersheet.games.model.sheet import S

_Keyed = dict[tuple[Hashable, int], LogEntry]
_content = attrgetter("time", "round", "title", "summary", "lines")


def joined(ours: Log, theirs: Log, bases: Sequence[Log]) -> tuple[tuple[LogEntry, ...], int, int]:
    """With the number of entries that come in, and of ours that the other has removed."""
    start = _shared_start([each.root for each in (ours, theirs, *bases)])
    own, other, *known = (_keyed(each.root[start:]) for each in (ours, theirs, *bases))
    removed = (own.keys() ^ other.keys()) & set().union(*known)
    coming, going = other.keys() - own.keys() - removed, own.keys() & removed
    if not coming:
        entries = [entry for key, entry in own.items() if key not in removed]
    elif own.keys() - other.keys() <= removed:
        entries = [entry for key, entry in other.items() if key not in removed]
    else:
        places, others = _places(own), _places(other)
        places |= {key: max(place, places.get(key, place)) for key, place in others.items()}
        every = other | own
        order = sorted(
            every.keys() - removed,
            key=lambda key: (places[key], every[key].title, key[1], every[key].lines),
        )
        entries = [every[key] for key in order]
    return (*ours.root[:start], *entries), len(coming), len(going)


def as_stand_in(copy: S) -> S:
    """A copy that stands in for a missing base. With a log, it would show entries as removed."""
    return copy.but(log=())


def _shared_start(logs: Sequence[Sequence[LogEntry]]) -> int:
    """How many entries all of them begin with, which is nearly all of a long log."""
    columns = zip(*(map(_content, log) for log in logs), strict=False)
    differing = (index for index, each in enumerate(columns) if each.count(each[0]) < len(each))
    return next(differing, min(map(len, logs)))


def _keyed(log: Sequence[LogEntry]) -> _Keyed:
    """Entries that are alike, as two ticks within a second are, count in order."""
    seen, keyed = Counter[Hashable](), _Keyed()
    for entry in log:
        content = _content(entry)
        keyed[content, seen[content]] = entry
        seen[content] += 1
    return keyed


def _places(log: _Keyed) -> dict[tuple[Hashable, int], tuple[float, int]]:
    """One with no time, or from a clock that was set back, stays after the one before it."""
    places, place = {}, (0.0, 0)
    for key, entry in log.items():
        place = place[0], place[1] + 1
        with suppress(ValueError, OverflowError, OSError):
            place = max(place, (datetime.fromisoformat(entry.time).timestamp(), 0))
        places[key] = place
    return places
