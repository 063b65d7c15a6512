"""A life to look back on: the player's journal, and the milestones that write themselves."""

import datetime
import hashlib
from collections.abc import Callable, Iterable
from functools import partial
from typing import Annotated, Any, Self, TypeVar

from pydantic import Field, model_validator

from cybersheet.common.keywords import Keyword
from cybersheet.games.model.base import (
    LONGEST_NAME,
    LONGEST_NOTES,
    PARAGRAPH,
    WHOLE,
    Model,
    Name,
    Sealed,
)
from cybersheet.games.model.traits import Prose, Trait

JOURNAL_LENGTH = 2_000
CHRONICLE_LENGTH = 5_000
MOST_SHIFTS = 10_000
_LAST_ORDER = 10**15
_FIRST_TOLD = ("Rank", "Core", "Origin")

T = TypeVar("T")
E = TypeVar("E", bound="JournalEntry")
Reading = Annotated[int, Field(ge=-(10**12), le=10**12), WHOLE]
Value = Reading | Name | None  # None for what a character does not have


class EntryKind(Keyword):
    JOURNAL = "journal"
    ADVANCE = "advance"
    MISSION = "mission"
    FALL = "fall"
    ENDING = "ending"


class JournalEntry(Model):
    id: Annotated[str, Field(max_length=64), Trait.ID] = ""  # lasts through edits
    date: datetime.date
    # Its place in its day, among the journal's and the chronicle's alike. See `order_at`.
    order: Annotated[int, Field(ge=0, le=_LAST_ORDER), WHOLE] = 0
    title: Name = ""
    text: Annotated[str, Field(max_length=LONGEST_NOTES), Prose(PARAGRAPH)] = ""

    @model_validator(mode="before")
    @classmethod
    def _with_id(cls, data: Any) -> Any:
        """One that was written by hand gets the same id in every copy."""
        if not isinstance(data, dict) or data.get("id"):
            return data
        content = ascii([str(data.get(key, "")) for key in ("date", "title", "text")])
        return data | {"id": hashlib.sha256(content.encode()).hexdigest()[:16]}

    def after(self, others: Iterable["JournalEntry"]) -> Self:
        """The entry as the latest of its day, even if the clock has been set back."""
        orders = (each.order + 1 for each in others if each.date == self.date)
        return self.but(order=min(max((self.order, *orders)), _LAST_ORDER))


def order_at(time: datetime.datetime) -> int:
    """Milliseconds since 1970, so that the entries of two copies fall into one order."""
    return max(0, round(time.timestamp() * 1000))


def by_time(entries: Iterable[E]) -> tuple[E, ...]:
    return tuple(sorted(entries, key=lambda entry: (entry.date, entry.order)))


class Effect(Model):
    """What a shift did to one derived value, counted from where that stood as the day began."""

    name: Name
    before: Reading
    after: Reading


class Shift(Model):
    """One thing about a character, as it was and as it became."""

    group: Name = ""  # such as "Feat"; empty for what everyone has
    name: Name
    before: Value = None
    after: Value = None
    effects: Annotated[tuple[Effect, ...], Field(max_length=50)] = ()

    @property
    def key(self) -> tuple[str, str]:
        return self.group, self.name


def in_order(shifts: Iterable[Shift]) -> tuple[Shift, ...]:
    """The order of telling, which is the same in every copy."""

    def place(shift: Shift) -> tuple[object, ...]:
        rank = (*_FIRST_TOLD, shift.name).index(shift.name)
        return bool(shift.group), shift.group.lower(), rank, shift.key

    return tuple(sorted(shifts, key=place))[:MOST_SHIFTS]


class Milestone(JournalEntry):
    """An advance has no title or text until the player rewords it: its `changes` tell it."""

    kind: EntryKind
    changes: Annotated[tuple[Shift, ...], Field(max_length=MOST_SHIFTS)] = ()

    def combined(self, other: Self, common: Self | None) -> Self:
        """With another copy's account of it, such as the same day's advance. Either order."""

        def field(name: str, settle: Callable[[Any, Any], Any]) -> Any:
            values = (getattr(each, name, None) for each in (self, other, common))
            return _merged(next(values), next(values), next(values), settle)

        ours, theirs, old = (
            {shift.key: shift for shift in each.changes} if each else {}
            for each in (self, other, common)
        )
        shifts = (
            _merged_shift(ours.get(key), theirs.get(key), old.get(key)) for key in ours | theirs
        )
        return self.but(
            date=field("date", min),
            order=field("order", min),
            kind=field("kind", min),
            title=field("title", partial(_both_texts, gap=" / "))[:LONGEST_NAME],
            text=field("text", _both_texts),
            changes=in_order(filter(None, shifts)),
        )


def _merged(ours: T, theirs: T, common: T, settle: Callable[[T, T], T]) -> T:
    if ours == theirs or theirs == common:
        return ours
    return theirs if ours == common else settle(ours, theirs)


def _merged_shift(ours: Shift | None, theirs: Shift | None, common: Shift | None) -> Shift | None:
    """Where both have moved one thing differently, the account that goes further."""
    our, their, old = (each and (each.before, each.after) for each in (ours, theirs, common))
    if our != their and old in (our, their):
        return theirs if our == old else ours
    return max(filter(None, (ours, theirs)), key=lambda shift: (_reach(shift), repr(shift)))


def _reach(shift: Shift) -> int:
    before, after = shift.before, shift.after
    return abs(after - before) if isinstance(before, int) and isinstance(after, int) else 0


def _both_texts(one: str, other: str, gap: str = "\n\n") -> str:
    shorter, longer = sorted((one, other), key=lambda text: (len(text), text))
    return longer if shorter in longer else f"{longer}{gap}{shorter}"[:LONGEST_NOTES]


class Journal(Sealed[Annotated[tuple[JournalEntry, ...], Field(max_length=JOURNAL_LENGTH)]]):
    """Oldest first."""


class Chronicle(Sealed[Annotated[tuple[Milestone, ...], Field(max_length=CHRONICLE_LENGTH)]]):
    """Oldest first."""


def not_chronicled(owner: str) -> str:
    return (
        f"{owner}’s chronicle is full, at {CHRONICLE_LENGTH:,} entries, so this was not written in "
        "it. To make room, remove some on the Chronicle page."
    )
