"""Milestones and dates, in words."""

import datetime
from collections.abc import Callable, Sequence

from cybersheet.common.text import shortened
from cybersheet.common.words import MONTHS, capitalised, number
from cybersheet.games.catalogue import rules_of
from cybersheet.games.chronicle.advances import MADE
from cybersheet.games.model.base import LONGEST_NAME
from cybersheet.games.model.chronicle import EntryKind, Milestone, Shift
from cybersheet.games.model.sheet import Game

_MOST_IN_A_TITLE = 6


def words_of(entry: Milestone, game: Game) -> tuple[str, str]:
    """Its title and its text."""
    if entry.kind is not EntryKind.ADVANCE or not entry.changes:
        return entry.title, entry.text
    order = rules_of(game).life.order

    def place(name: str) -> int:
        return (*order, name).index(name)

    shifts = sorted(entry.changes, key=lambda shift: place(shift.group or shift.name))
    if entry.id == MADE:
        return entry.title or "The story begins", _lines(entry.text, _as_made(shifts))
    told = list(map(_told, shifts))
    first = 0 if entry.title else _MOST_IN_A_TITLE
    title = entry.title or shortened(_clauses(told[:first]), LONGEST_NAME)
    return title, _lines(entry.text, _clauses(told[first:]), _effects(entry.changes, place))


def _lines(*lines: str) -> str:
    return "\n".join(filter(None, lines))


def _clauses(clauses: Sequence[str]) -> str:
    return capitalised("; ".join(clauses))


def _value(value: int | str | None) -> str:
    return number(value) if isinstance(value, int) else value or ""


def _named(shift: Shift, *, with_value: int | str | None = None) -> str:
    return " ".join(filter(None, (shift.group, shift.name, _value(with_value))))


def _told(shift: Shift) -> str:
    if shift.before is None:
        return f"gained {_named(shift, with_value=shift.after)}"
    if shift.after is None:
        return f"lost {_named(shift, with_value=shift.before)}"
    before, after = (_value(each) or "none" for each in (shift.before, shift.after))
    return f"{_named(shift)} {before} → {after}"


def _as_made(shifts: Sequence[Shift]) -> str:
    groups: dict[str, list[str]] = {}
    for shift in shifts:
        if shift.group or shift.after != "":
            groups.setdefault(shift.group, []).append(f"{shift.name} {_value(shift.after)}".strip())
    return _lines(
        *(
            _clauses([f"{group}: " * bool(group) + ", ".join(each)])
            for group, each in groups.items()
        )
    )


def _effects(shifts: Sequence[Shift], place: Callable[[str], int]) -> str:
    """Each derived value once: where it started, and all that was added to it."""
    spans: dict[str, tuple[int, int]] = {}
    for effect in (effect for shift in shifts for effect in shift.effects):
        start, end = spans.get(effect.name, (effect.before, effect.before))
        spans[effect.name] = start, end + effect.after - effect.before
    return ", ".join(
        f"{name} {number(start)} → {number(end)}"
        for name, (start, end) in sorted(spans.items(), key=lambda span: place(span[0]))
        if start != end
    )


def long_date(day: datetime.date) -> str:
    """In English, as the rest of the page is, whatever the locale."""
    return f"{day.day} {MONTHS[day.month - 1]} {day.year}"


def short_date(day: datetime.date) -> str:
    return f"{day.day} {MONTHS[day.month - 1][:3]}"


def date_span(first: datetime.date, last: datetime.date) -> str:
    """`7 to 28 November 2026`: what both ends share is said once."""
    if first == last:
        return long_date(last)
    parts = 3 if first.year != last.year else 2 if first.month != last.month else 1
    return f"{' '.join(long_date(first).split()[:parts])} to {long_date(last)}"
