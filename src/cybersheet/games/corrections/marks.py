"""Marking what a correction changed in a log, and keeping a digest of what it replaced."""

from collections import Counter
from collections.abc import Sequence

from cybersheet.games.copies.withdrawn import digest_of_entry, with_withdrawn
from cybersheet.games.model.base import LONGEST_LINE
from cybersheet.games.model.log import MOST_CORRECTIONS, Log, LogEntry, round_heading
from cybersheet.games.model.sheet import S, Sheet

NOT_THERE = "no entry."


def entries_added(before: Sheet, after: Sheet) -> list[LogEntry]:
    was, now = before.log.root, after.log.root
    if now[: len(was)] == was:
        return list(now[len(was) :])
    return list((Counter(now) - Counter(was)).elements())


def marked(first: tuple[S, S], again: tuple[S, S]) -> S:
    """The sheet after a step that was played again. Each pair is a before and an after."""
    (before, after), old = again, entries_added(*first)
    new, replaced = _paired(entries_added(*again), old)
    if new:
        after = after.but(log=Log.model_construct((*before.log.root, *new)))
    digests = list(map(digest_of_entry, replaced))
    if first[0].chronicle is not first[1].chronicle:
        had, has = ({digest_of_entry(e) for e in each.chronicle.root} for each in (first[0], after))
        digests += sorted({digest_of_entry(e) for e in first[1].chronicle.root} - had - has)
    return with_withdrawn(after, digests)


def _paired(
    new: Sequence[LogEntry], old: Sequence[LogEntry]
) -> tuple[list[LogEntry], list[LogEntry]]:
    """The entries to write, and those of the old that are not among them."""
    left, kept = list(old), dict[int, LogEntry]()
    for index, entry in enumerate(new):
        if same := next((each for each in left if _content(each) == _content(entry)), None):
            kept[index] = same
            left.remove(same)
    replaced = list(left)
    for index, entry in enumerate(new):
        if index not in kept:
            # A squad's log has an entry for each member, which opens with their name.
            was = max(left, key=lambda each: _shared_start(each.title, entry.title), default=None)
            left = [each for each in left if each is not was]
            readings = (_as_it_was(was, entry), *was.was) if was else (NOT_THERE,)
            kept[index] = entry.but(was=readings[:MOST_CORRECTIONS])
    return [kept[index] for index in range(len(new))], replaced


def _content(entry: LogEntry) -> tuple[object, ...]:
    return entry.round, entry.title, entry.summary, entry.lines


def _shared_start(one: str, other: str) -> int:
    return next((i for i, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), len(one))


def _as_it_was(old: LogEntry, new: LogEntry) -> str:
    """Only as much of the old entry as differs."""
    lines = [line for line in old.lines if line not in new.lines]
    told = [
        f"{old.title}." * (old.title != new.title),
        (old.summary or "") * (old.summary != new.summary),
    ]
    if any(told):
        told += (f"{line}." for line in old.lines[:1] if line in lines and " = " in line)
    elif lines:
        told = [f"{'; '.join(lines)}."]
    elif old.round != new.round:
        told = [f"{round_heading(old.round)}."]
    return (" ".join(filter(None, told)) or old.told(""))[:LONGEST_LINE]
