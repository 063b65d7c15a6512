"""The log: finished text of what happened, kept in the sheet and never replayed."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import ConfigDict, Field, RootModel

from cybersheet.games.model import Count, Keyword, Line, Model

LOG_LENGTH = 2_000
MOST_LINES = 100


class Tone(Keyword):
    """How a result went. Views colour by it, and always say it in words as well."""

    PLAIN = "plain"
    BEST = "best"
    GOOD = "good"
    WARN = "warn"
    BAD = "bad"


class LogEntry(Model):
    time: Annotated[str, Field(max_length=40)] = ""
    round: Count = 0
    title: Line = ""
    tone: Tone = Tone.PLAIN
    lines: Annotated[tuple[Line, ...], Field(max_length=MOST_LINES)] = ()

    @property
    def when(self) -> str:
        clock = self.time[:16].replace("T", " ")
        return " · ".join(filter(None, (f"round {self.round}" if self.round else "", clock)))

    def __str__(self) -> str:
        heading = " · ".join(filter(None, (self.title, self.when)))
        return "\n".join((heading, *(f"  {line}" for line in self.lines)))


class Log(RootModel[Annotated[tuple[LogEntry, ...], Field(max_length=LOG_LENGTH)]]):
    """Oldest first. A model of its own, so an edit to the sheet neither copies nor checks it."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    def adding(self, entry: LogEntry) -> "Log":
        return Log.model_construct((*self.root, entry)[-LOG_LENGTH:])


def as_text(entries: Iterable[LogEntry]) -> str:
    return "\n".join(map(str, entries))
