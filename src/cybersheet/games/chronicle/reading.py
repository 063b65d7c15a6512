"""The journal, the milestones and the log, as one story that can be searched."""

import datetime
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from cybersheet.common.keywords import one_line
from cybersheet.games.chronicle.wording import date_span, words_of
from cybersheet.games.model.chronicle import EntryKind, JournalEntry
from cybersheet.games.model.log import LogEntry
from cybersheet.games.model.sheet import Sheet

LOG = "log"  # the kind of a log's entry


class Passage(NamedTuple):
    """An entry as it is read."""

    date: datetime.date | None  # a log that was written by hand may have none
    kind: str
    title: str
    text: str
    entry: JournalEntry | None = None  # None for the log's, which cannot be edited


class Chapter(NamedTuple):
    mission: Passage | None  # None for what came before the first
    passages: list[Passage]

    @property
    def span(self) -> str:
        dates = [each.date for each in (self.mission, *self.passages) if each and each.date]
        return date_span(min(dates), max(dates)) if dates else ""


def story(sheet: Sheet, *, log: bool = False, search: str = "") -> list[Passage]:
    """Oldest first."""
    passages = [each for each in _chronicle(sheet) if holds(search, each.title, each.text)]
    return in_time_order(passages, map(from_log, found_in_log(sheet, search) if log else ()))


def holds(search: str, title: str, text: str) -> bool:
    return not search or search.casefold() in f"{title}\n{text}".casefold()


def found_in_log(sheet: Sheet, search: str) -> list[LogEntry]:
    return [each for each in sheet.log.root if holds(search, each.title, _log_text(each))]


def from_log(entry: LogEntry) -> Passage:
    try:
        date = datetime.date.fromisoformat(entry.time[:10])
    except ValueError:
        date = None
    return Passage(date, LOG, entry.title, _log_text(entry))


def in_time_order(*passages: Iterable[Passage]) -> list[Passage]:
    """Within a day, in the order given, but that an ending has the last word."""
    return sorted(
        (each for part in passages for each in part),
        key=lambda each: (each.date or datetime.date.min, each.kind == EntryKind.ENDING),
    )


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
    for milestone in sorted(sheet.chronicle.root, key=lambda each: each.date):
        title, text = words_of(milestone)
        if milestone.kind is EntryKind.MISSION:
            title = ": ".join(filter(None, (f"Mission {next(missions)}", one_line(title))))
        if title or text:
            yield Passage(milestone.date, milestone.kind, title, text, milestone)
    for entry in sheet.journal.root:
        yield Passage(entry.date, EntryKind.JOURNAL, entry.title, entry.text, entry)


def _log_text(entry: LogEntry) -> str:
    return "\n".join((entry.summary, *entry.lines) if entry.summary else entry.lines)
