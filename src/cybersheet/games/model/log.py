"""The log: finished text of what happened, kept in the sheet."""

from collections.abc import Iterable
from itertools import groupby
from typing import Annotated

from pydantic import Field

from cybersheet.common.tone import Tone
from cybersheet.common.words import capitalised
from cybersheet.games.model.base import Count, Line, Model, Sealed

LOG_LENGTH = 20_000
MOST_LINES = 100
MOST_CORRECTIONS = 20


class LogEntry(Model):
    time: Annotated[str, Field(max_length=40)] = ""
    round: Count = 0
    title: Line = ""  # what happened to whom
    summary: Line | None = None  # its effects; None in format 1, whose titles name nobody
    tone: Tone = Tone.PLAIN
    lines: Annotated[tuple[Line, ...], Field(max_length=MOST_LINES)] = ()  # the arithmetic
    symbol: Annotated[str, Field(max_length=20)] = ""  # the kind of roll, such as "dodge"
    die: Count | None = None  # of a roll that has only one
    # What each correction was to, and what the entry said before it, the latest first.
    was: Annotated[tuple[Line, ...], Field(max_length=MOST_CORRECTIONS)] = ()

    @property
    def clock(self) -> str:
        return self.time[:16].replace("T", " ")

    @property
    def effects(self) -> str:
        return " · ".join(self.lines[:2]) if self.summary is None else self.summary

    @property
    def corrections(self) -> list[str]:
        """A sentence for each. A file may hold only the old words, with no cause."""
        return [x if x.startswith("Before ") else f"Before a correction: {x}" for x in self.was]

    @property
    def correction(self) -> str:
        return " ".join(self.corrections)

    def title_in_log_of(self, owner: str) -> str:
        """Without the owner's name where that is only a label. A sentence keeps its subject."""
        if self.summary is not None and self.title.startswith(label := f"{owner}: "):
            return capitalised(self.title.removeprefix(label))
        return self.title

    def told(self, owner: str) -> str:
        """In a sentence or two that stand alone, from the log of the sheet named `owner`."""
        title = f"{owner}: {self.title}" if self.summary is None else self.title
        return f"{title}. {self.summary or ''}".strip()


class Log(Sealed[Annotated[tuple[LogEntry, ...], Field(max_length=LOG_LENGTH)]]):
    """Oldest first."""

    def with_entries(self, *entries: LogEntry) -> "Log":
        """As many as there is room for. Only the player takes any out."""
        return Log.model_construct((*self.root, *entries[: LOG_LENGTH - len(self.root)]))

    @property
    def is_full(self) -> bool:
        return len(self.root) >= LOG_LENGTH


def not_logged(owner: str) -> str:
    return f"{owner}’s log is full, so play goes on without being logged."


def round_heading(number: int) -> str:
    return f"Round {number}" if number else "Out of the fight"


def fight_clock(number: int) -> str:
    return f"Round {number}" if number else "No fight"


def by_round(entries: Iterable[LogEntry]) -> list[tuple[str, list[LogEntry]]]:
    """Each run of one round, under its heading. A log that has no rounds needs none."""
    runs = [(number, list(run)) for number, run in groupby(entries, lambda entry: entry.round)]
    headed = any(number for number, _ in runs)
    return [(round_heading(number) if headed else "", run) for number, run in runs]


def as_text(owner: str, entries: Iterable[LogEntry]) -> str:
    lines = []
    for heading, run in by_round(entries):
        lines += [heading] if heading else []
        for entry in run:
            details = filter(None, (entry.correction, *entry.lines))
            lines += [entry.told(owner), *(f"  {line}" for line in details)]
    return "\n".join(lines)
