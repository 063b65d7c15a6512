"""What the player does to the chronicle: write, reword, redate and remove."""

import datetime
import secrets
from contextlib import suppress

from cybersheet.common import clock
from cybersheet.common.keywords import one_line
from cybersheet.common.refusal import Refusal
from cybersheet.games.chronicle.wording import words_of
from cybersheet.games.model.base import LONGEST_NAME, LONGEST_NOTES
from cybersheet.games.model.chronicle import (
    CHRONICLE_LENGTH,
    JOURNAL_LENGTH,
    EntryKind,
    JournalEntry,
    Milestone,
    by_time,
    order_at,
)
from cybersheet.games.model.editing import without
from cybersheet.games.model.sheet import Game, S, Sheet

_LENGTHS = {"journal": JOURNAL_LENGTH, "chronicle": CHRONICLE_LENGTH}


def new_entry(date: datetime.date, title: str, text: str, *, mission: bool) -> JournalEntry:
    entry = JournalEntry(id=secrets.token_hex(8), date=date, order=order_at(clock.now()))
    if mission:
        entry = Milestone(**dict(entry), kind=EntryKind.MISSION)
    return _reworded(entry, title, text)


def as_written(entry: JournalEntry, game: Game) -> tuple[str, str]:
    """The title and text that the player starts from, to edit it."""
    return words_of(entry, game) if isinstance(entry, Milestone) else (entry.title, entry.text)


def edited(
    entry: JournalEntry, date: datetime.date, title: str, text: str, game: Game
) -> JournalEntry:
    entry = entry.but(date=date)
    return entry if (title, text) == as_written(entry, game) else _reworded(entry, title, text)


def _reworded(entry: JournalEntry, title: str, text: str) -> JournalEntry:
    """A milestone that is reworded says just what the player wrote, from then on."""
    is_mission = isinstance(entry, Milestone) and entry.kind is EntryKind.MISSION
    if not (title.strip() or text.strip() or is_mission):
        raise Refusal("Give the entry a title, or write something in it.")
    for name, words, longest in ("title", title, LONGEST_NAME), ("text", text, LONGEST_NOTES):
        if len(words) > longest:
            raise Refusal(f"The {name} has {len(words):,} letters, and {longest:,} is the most.")
    entry = entry.but(title=one_line(title), text=text.strip())
    return entry.but(changes=()) if isinstance(entry, Milestone) else entry


def with_entry(sheet: S, entry: JournalEntry, in_place_of: JournalEntry | None = None) -> S:
    field, entries = _list_for(sheet, entry)
    if in_place_of is not None:
        index = _index(entries, in_place_of)
        entries = (*entries[:index], entry, *entries[index + 1 :])
    elif problem := lack_of_room(sheet, field):
        raise Refusal(problem)
    else:
        entries = (*entries, entry.after((*sheet.journal.root, *sheet.chronicle.root)))
    return sheet.but(**{field: by_time(entries)})


def lack_of_room(sheet: Sheet, field: str) -> str:
    """Why the sheet's `journal` or `chronicle` can take no more, or nothing if it can."""
    if len(getattr(sheet, field).root) < (most := _LENGTHS[field]):
        return ""
    return f"{sheet.title}’s {field} is full, at {most:,} entries. Remove some to make room."


def with_draft(sheet: S, draft: JournalEntry, in_place_of: JournalEntry | None) -> S:
    """As `with_entry`, but never refused: a draft whose entry has changed is a new one."""
    with suppress(Refusal):
        return with_entry(sheet, draft, in_place_of)
    with suppress(Refusal):
        return with_entry(sheet, new_entry(draft.date, draft.title, draft.text, mission=False))
    return sheet


def without_entry(sheet: S, entry: JournalEntry) -> S:
    field, entries = _list_for(sheet, entry)
    return sheet.but(**{field: without(entries, _index(entries, entry))})


def _list_for(sheet: S, entry: JournalEntry) -> tuple[str, tuple[JournalEntry, ...]]:
    if isinstance(entry, Milestone):
        return "chronicle", sheet.chronicle.root
    return "journal", sheet.journal.root


def _index(entries: tuple[JournalEntry, ...], entry: JournalEntry) -> int:
    if entry not in entries:
        raise Refusal("That entry has changed meanwhile. Copy your words, and open it again.")
    return entries.index(entry)
