"""The journal, the milestones and the log, as one story that can be searched."""

import datetime
import heapq
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import count
from typing import NamedTuple

from cybersheet.common.keywords import one_line
from cybersheet.common.search import finder, searchable
from cybersheet.games.chronicle.wording import date_span, words_of
from cybersheet.games.model.chronicle import EntryKind, JournalEntry, by_time, order_at
from cybersheet.games.model.log import Log, LogEntry
from cybersheet.games.model.sheet import Sheet

LOG = "log"  # the kind of a log's entry


class Passage(NamedTuple):
    """An entry as it is read."""

    date: datetime.date | None  # a log that was written by hand may have none
    kind: str
    title: str
    text: str
    entry: JournalEntry | None = None  # None for the log's, which cannot be edited
    order: int = 0  # within its day


class Chapter(NamedTuple):
    mission: Passage | None  # None for what came before the first
    passages: list[Passage]

    @property
    def span(self) -> str:
        dates = [each.date for each in (self.mission, *self.passages) if each and each.date]
        return date_span(min(dates), max(dates)) if dates else ""


def story(sheet: Sheet, *, log: bool = False, search: str = "") -> list[Passage]:
    """Oldest first."""
    is_found = finder(search)
    own = [each for each in _chronicle(sheet) if is_found(f"{each.title}\n{each.text}")]
    return in_time_order(own, map(from_log, LogSearch(sheet.log).found(search) if log else ()))


class LogSearch:
    """SPEED: it folds a log's text once, which for a long log takes longer than a key may."""

    def __init__(self, log: Log) -> None:
        self.log = log

    def found(self, search: str) -> Sequence[LogEntry]:
        if not (wanted := searchable(search)):
            return self.log.root
        pairs = zip(self.log.root, self._texts, strict=True)
        return [entry for entry, text in pairs if wanted in text]

    @cached_property
    def _texts(self) -> list[str]:
        return [searchable(f"{each.title}\n{_log_text(each)}") for each in self.log.root]


def from_log(entry: LogEntry) -> Passage:
    date, order = None, 0
    with suppress(ValueError, OverflowError, OSError):
        date = datetime.date.fromisoformat(entry.time[:10])
        # The log's time is cut to the second, so it follows any milestone of the same act.
        order = order_at(datetime.datetime.fromisoformat(entry.time)) + 999
    return Passage(date, LOG, entry.title, _log_text(entry), order=order)


def in_time_order(own: Iterable[Passage], rolls: Iterable[Passage]) -> list[Passage]:
    """Within a day the rolls keep the log's order, whatever its clock did."""

    def day(passage: Passage) -> datetime.date:
        return passage.date or datetime.date.min

    def moment(passage: Passage) -> tuple[datetime.date, bool, int]:
        has_last_word = passage.kind == EntryKind.ENDING and not passage.order
        return day(passage), has_last_word, passage.order

    return list(heapq.merge(sorted(own, key=moment), sorted(rolls, key=day), key=moment))


def chapters(passages: Sequence[Passage]) -> list[Chapter]:
    """Each mission, with what followed it. Oldest first."""
    found = [Chapter(None, [])]
    for passage in passages:
        if passage.kind == EntryKind.MISSION:
            found.append(Chapter(passage, []))
        else:
            found[-1].passages.append(passage)
    return found if found[0].passages else found[1:]


def _chronicle(sheet: Sheet) -> Iterator[Passage]:
    missions = count(1)
    for milestone in by_time(sheet.chronicle.root):
        title, text = words_of(milestone, sheet.game)
        if milestone.kind is EntryKind.MISSION:
            title = ": ".join(filter(None, (f"Mission {next(missions)}", one_line(title))))
        if title or text:
            yield Passage(milestone.date, milestone.kind, title, text, milestone, milestone.order)
    for entry in sheet.journal.root:
        yield Passage(entry.date, EntryKind.JOURNAL, entry.title, entry.text, entry, entry.order)


def _log_text(entry: LogEntry) -> str:
    return "\n".join((entry.summary, *entry.lines) if entry.summary else entry.lines)
