"""What a rule gives back: the new sheet, and a receipt that says how it came about."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Generic, NamedTuple

from cybersheet.games.log import MOST_LINES, LogEntry, Tone
from cybersheet.games.model import LONGEST_LINE
from cybersheet.games.sheet import S

NOTHING = "none"


class Change(NamedTuple):
    label: str
    before: str
    after: str
    why: str = ""

    def __str__(self) -> str:
        return f"{self.label} {self.before} → {self.after}" + (f" · {self.why}" if self.why else "")


def changes_between(
    before: Mapping[str, object], after: Mapping[str, object], why: Mapping[str, str]
) -> tuple[Change, ...]:
    """The readings that differ. Comparing whole sheets means that no change goes unreported."""
    pairs = (
        (label, before.get(label, NOTHING), after.get(label, NOTHING))
        for label in {**after, **before}
    )
    return tuple(
        Change(label, _reading(old), _reading(new), why.get(label, ""))
        for label, old, new in pairs
        if old != new
    )


def _reading(value: object) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


@dataclass(frozen=True)
class Receipt:
    title: str
    tone: Tone = Tone.PLAIN
    arithmetic: str = ""
    notes: tuple[str, ...] = ()
    changes: tuple[Change, ...] = ()
    warnings: tuple[str, ...] = ()
    round: int = 0

    @property
    def lines(self) -> tuple[str, ...]:
        lines = (self.arithmetic, *self.notes, *map(str, self.changes), *self.warnings)
        return tuple(filter(None, lines))


@dataclass(frozen=True)
class Outcome(Generic[S]):
    source: S  # what it was worked out from, and the only sheet that it may replace
    sheet: S
    receipt: Receipt

    def logged(self, time: datetime) -> S:
        """The new sheet with the receipt in its log."""
        entry = LogEntry(
            time=time.isoformat(timespec="seconds"),
            round=self.receipt.round,
            title=self.receipt.title[:LONGEST_LINE],
            tone=self.receipt.tone,
            lines=tuple(line[:LONGEST_LINE] for line in self.receipt.lines[:MOST_LINES]),
        )
        return self.sheet.but(log=self.sheet.log.adding(entry))
