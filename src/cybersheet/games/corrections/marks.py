"""Marking what a correction changed in a log, and keeping a digest of what it replaced."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cybersheet.common.words import listed
from cybersheet.games.copies.withdrawn import digest_of_entry, with_withdrawn
from cybersheet.games.model.base import LONGEST_LINE
from cybersheet.games.model.log import MOST_CORRECTIONS, Log, LogEntry, round_heading
from cybersheet.games.model.sheet import Character, S, Sheet


class Cause(NamedTuple):
    """Why a step's entries have changed."""

    is_its_own: bool  # the step itself was corrected, and not an earlier one
    is_taken_back: bool = False
    former_owners: Sequence[str] = ()  # whom the step no longer touches

    def before(self, words: str) -> str:
        act = "this" if self.is_its_own else "an earlier act"
        done = "taken back" if self.is_taken_back else "corrected"
        return f"Before {act} was {done}: {words}"[:LONGEST_LINE]

    @property
    def of_a_new_entry(self) -> str:
        others = listed(self.former_owners)
        return self.before(f"it was entered for {others}." if others else "it was not in the log.")


def entries_added(before: Sheet, after: Sheet) -> list[LogEntry]:
    was, now = before.log.root, after.log.root
    if now[: len(was)] == was:
        return list(now[len(was) :])
    return list((Counter(now) - Counter(was)).elements())


def marked(first: tuple[S, S], again: tuple[S, S], cause: Cause) -> S:
    """The sheet after a step that was played again. Each pair is a before and an after."""
    (before, after), old = again, entries_added(*first)
    owner = after.title if isinstance(after, Character) else ""
    new, replaced = _paired(entries_added(*again), old, cause, owner)
    if new:
        after = after.but(log=Log.model_construct((*before.log.root, *new)))
    digests = list(map(digest_of_entry, replaced))
    if first[0].chronicle is not first[1].chronicle:
        had, has = ({digest_of_entry(e) for e in each.chronicle.root} for each in (first[0], after))
        digests += sorted({digest_of_entry(e) for e in first[1].chronicle.root} - had - has)
    return with_withdrawn(after, digests)


def _paired(
    new: Sequence[LogEntry], old: Sequence[LogEntry], cause: Cause, owner: str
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
            readings = [cause.of_a_new_entry]
            if was:
                readings = [cause.before(_as_it_was(was, entry, owner)), *was.was]
            kept[index] = entry.but(was=readings[:MOST_CORRECTIONS])
    return [kept[index] for index in range(len(new))], replaced


def _content(entry: LogEntry) -> tuple[object, ...]:
    return entry.round, entry.title, entry.summary, entry.lines


def _shared_start(one: str, other: str) -> int:
    return next((i for i, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), len(one))


def _as_it_was(old: LogEntry, new: LogEntry, owner: str) -> str:
    """Only as much of the old entry as differs."""
    lines = [line for line in old.lines if line not in new.lines]
    told = [
        f"{old.title_in_log_of(owner)}." * (old.title != new.title),
        (old.summary or "") * (old.summary != new.summary),
    ]
    if any(told):
        told += (f"{line}." for line in old.lines[:1] if line in lines and " = " in line)
        return " ".join(filter(None, told))
    if lines:
        return f"the same result, but with {'; '.join(lines).rstrip('.')}."
    if old.round != new.round:
        return f"the same result, but under “{round_heading(old.round)}”."
    return old.told(owner)
