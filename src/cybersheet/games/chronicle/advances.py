"""Changes to who a character is, as one net entry that lasts until the next day or mission."""

import datetime
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import count

from cybersheet.common.refusal import Refusal
from cybersheet.games.catalogue import rules_of
from cybersheet.games.chronicle.life import Life, Traits
from cybersheet.games.model.chronicle import Effect, EntryKind, Milestone, Shift, in_order
from cybersheet.games.model.sheet import C

MADE = "made"  # the id of the entry for making the character


def with_advance(
    entries: list[Milestone], before: C, after: C, day: datetime.date
) -> list[Milestone]:
    life: Life[C] = rules_of(after.game).life
    if all(getattr(before, field) == getattr(after, field) for field in ("name", *life.fields)):
        return entries
    was, now = life.traits(before), life.traits(after)
    if _is_being_made(entries, before, was, day):
        made = Milestone(
            id=MADE, date=day, kind=EntryKind.ADVANCE, changes=in_order(_between({}, now))
        )
        return [] if _is_blank(after, now) else [made]
    if was == now:
        return entries
    entry = _open_entry(entries, day)
    shifts = _with_effects(_net(entry.changes, was, now), after, now, life)
    place = entries.index(entry) if entry in entries else len(entries)
    kept = [entry.but(changes=shifts)] if shifts else []
    return [*entries[:place], *kept, *entries[place + 1 :]]


def _is_being_made(entries: Sequence[Milestone], sheet: C, was: Traits, day: datetime.date) -> bool:
    """From a blank sheet until the day ends, or something else happens."""
    if not entries:
        return _is_blank(sheet, was)
    return len(entries) == 1 and entries[0].id == MADE and _is_open(entries[0], day)


def _is_blank(sheet: C, traits: Traits) -> bool:
    rules = rules_of(sheet.game)
    return not sheet.name and traits == rules.life.traits(rules.new_sheet())


def _is_open(entry: Milestone, day: datetime.date) -> bool:
    """One that the player has reworded or redated is theirs, and is left alone."""
    return entry.date == day and not (entry.title or entry.text)


def _open_entry(entries: Sequence[Milestone], day: datetime.date) -> Milestone:
    """The day's advance since its last mission, or a new one.

    Its id counts the day's missions, so that two copies' advances between the same two are one.
    """
    stem, missions, latest = f"advance-{day}-", 0, None
    for entry in entries:
        if entry.date == day and entry.kind is EntryKind.MISSION:
            missions, latest = missions + 1, None
        elif entry.date == day and entry.id.startswith(stem):
            latest = entry
    if latest and _is_open(latest, day):
        return latest
    taken = {entry.id for entry in entries}
    free = next(each for number in count(missions + 1) if (each := f"{stem}{number}") not in taken)
    return Milestone(id=free, date=day, kind=EntryKind.ADVANCE)


def _between(was: Traits, now: Traits) -> list[Shift]:
    return [
        Shift(group=key[0], name=key[1], before=was.get(key), after=now.get(key))
        for key in was | now
        if was.get(key) != now.get(key)
    ]


def _net(earlier: Iterable[Shift], was: Traits, now: Traits) -> tuple[Shift, ...]:
    shifts = {shift.key: shift for shift in earlier}
    for shift in _between(was, now):
        # They join only where they meet: a merge or a restore may have moved it in between.
        follows = (last := shifts.get(shift.key)) and last.after == shift.before
        shifts[shift.key] = shift.but(before=last.before) if last and follows else shift
    return in_order(shift for shift in shifts.values() if shift.before != now.get(shift.key))


def _with_effects(shifts: Sequence[Shift], sheet: C, now: Traits, life: Life[C]) -> list[Shift]:
    """Found by taking each back in turn, so that nothing else of the day is counted in."""
    figures, gains = life.figures(sheet), {}
    for shift in reversed(shifts):
        if shift.after == now.get(shift.key):
            with suppress(Refusal):  # a file that was edited by hand may say anything
                if (earlier := life.taken_back(sheet, shift)) is not sheet:
                    old = life.figures(earlier)
                    gains[shift.key] = {name: figures[name] - old[name] for name in figures}
                    sheet, figures = earlier, old

    def effects(gained: dict[str, int]) -> list[Effect]:
        return [
            Effect(name=name, before=start, after=start + gained[name])
            for name, start in figures.items()
            if gained[name]
        ]

    return [s.but(effects=effects(gains[s.key])) if s.key in gains else s for s in shifts]
