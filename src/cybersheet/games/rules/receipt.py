"""What a rule gives back: the new sheet, and a receipt that says how it came about."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Generic, NamedTuple

from cybersheet.common.tone import Tone
from cybersheet.common.words import sentence
from cybersheet.games.model.base import LONGEST_LINE
from cybersheet.games.model.log import MOST_LINES, LogEntry
from cybersheet.games.model.sheet import S, plays_alike
from cybersheet.games.model.traits import Trait, values_with
from cybersheet.games.rules.changes import Change, Reasons


class Seen(NamedTuple):
    """What the whole table sees of a character's roll. It holds nothing of the other side's."""

    verdict: str  # "Grazed", or with a target "hits"
    symbol: str  # a key of `symbols.ON_SCREEN`
    roll: str = ""  # their own, such as "23 + DF 19 = 42"
    about: str = ""  # what they used, or rolled for
    # The players' screen looks these names up, and never shows them as they stand.
    attacker: str | None = None  # None unless it is a defence
    target: str = ""


class Receipt(NamedTuple):
    title: str  # the act, as Undo names it
    headline: str  # what happened to whom
    summary: str = ""  # one line of effects
    tone: Tone = Tone.PLAIN
    arithmetic: str = ""
    notes: tuple[str, ...] = ()
    changes: tuple[Change, ...] = ()
    warnings: tuple[str, ...] = ()
    round: int = 0
    worth_logging: bool = True
    for_squad: bool = True  # False where another receipt of the same act tells the squad's log
    mission: str | None = None  # the name of one that this act starts, for the chronicle
    cause: str = ""  # who or what did it
    by_hand: bool = False  # marked or corrected, so it may be a slip, or put one right
    total: int | None = None  # of a check, for a rule that builds on it
    die: int | None = None  # of a roll that has only one
    seen: tuple[Seen, ...] = ()  # all of it that the players' screen may use

    @property
    def details(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.arithmetic, *self.notes, *map(str, self.changes))))

    @property
    def symbol(self) -> str:
        """The kind of roll, such as "dodge", if it is one."""
        return self.seen[0].symbol if self.seen else ""

    def log_entry(self, time: datetime) -> LogEntry:
        lines = (*self.details, *self.warnings)[:MOST_LINES]
        return LogEntry(
            time=time.isoformat(timespec="seconds"),
            round=self.round,
            title=self.headline[:LONGEST_LINE],
            summary=self.summary[:LONGEST_LINE],
            tone=self.tone,
            lines=tuple(line[:LONGEST_LINE] for line in lines),
            symbol=self.symbol,
            die=self.die,
        )


@dataclass(frozen=True)
class Outcome(Generic[S]):
    source: S  # what it was worked out from; it may replace only a sheet that plays alike
    sheet: S
    receipt: Receipt

    def told_of(self, label: str) -> Receipt:
        """With a label such as "Husk 2" in place of the name that opens its headline."""
        rest = self.receipt.headline.removeprefix(self.sheet.title)
        return self.receipt._replace(headline=label + rest)

    def on(self, sheet: S) -> "Outcome[S] | None":
        """For its source as it is now, as after a reload. None if that has made it stale."""
        if sheet is self.source:
            return self
        records = values_with(sheet, Trait.NO_RULE_READS)
        since = {k: v for k, v in records.items() if v != getattr(self.source, k)}
        clash = any(getattr(self.sheet, key) != getattr(self.source, key) for key in since)
        if clash or not plays_alike(self.source, sheet):
            return None
        return Outcome(sheet, self.sheet.but(**since), self.receipt)

    def logged(self, time: datetime) -> S:
        """The new sheet with the receipt in its log."""
        if not self.receipt.worth_logging:
            return self.sheet
        return self.sheet.but(log=self.sheet.log.with_entries(self.receipt.log_entry(time)))


class Story(NamedTuple):
    """What a game finds worth telling when it compares two sheets."""

    changes: tuple[Change, ...]
    new_state: tuple[str, Tone] | None = None  # such as "is DOWN"
    effects: Sequence[str] = ()  # on the character
    asides: Sequence[str] = ()  # on their gear, and what they now owe
    round: int = 0


@dataclass(frozen=True)
class Reporter(Generic[S]):
    """Called by a rule with a before and an after, it gives the outcome."""

    story: Callable[[S, S, Reasons], Story]

    def __call__(
        self,
        before: S,
        after: S,
        title: str,
        tone: Tone = Tone.PLAIN,
        *,
        does: str = "",
        cause: str = "",
        attacker: str = "",
        effects: Iterable[str] = (),
        arithmetic: str = "",
        notes: Iterable[str] = (),
        warnings: Iterable[str] = (),
        why: Reasons | None = None,
        routine: bool = False,
        by_hand: bool = False,
        die: int | None = None,
        seen: Seen | None = None,
    ) -> Outcome[S]:
        """`does` follows the character's name, as in "stands up", unless their state changes.

        `cause` is who or what did it to them; an `attacker` is one whom the effects name already.
        A `routine` act is logged only if it has effects.
        """
        story = self.story(before, after, why or {})
        headline = f"{after.title} {does}" if does else f"{after.title}: {title}"
        lead = cause
        if story.new_state:
            state, tone = story.new_state
            headline, lead = f"{after.title} {state}", f"{title} from {cause}" if cause else title
        told = ", ".join(filter(None, (*effects, *story.effects)))
        sentences = (": ".join(filter(None, (lead, told))), "; ".join(story.asides))
        summary = " ".join(sentence(each) for each in sentences if each)
        receipt = Receipt(
            title,
            headline,
            summary,
            tone,
            arithmetic,
            tuple(filter(None, notes)),
            story.changes,
            tuple(warnings),
            story.round,
            worth_logging=bool(summary) or not routine,
            cause=attacker or cause,
            by_hand=by_hand,
            die=die,
            seen=(seen,) if seen else (),
        )
        return Outcome(before, after, receipt)


def gm_decides(doubt: str) -> str:
    """The warning for an act that the rules may not allow. The app warns, and never blocks."""
    return f"{doubt}, so check with the GM."
