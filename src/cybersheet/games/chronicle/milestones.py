"""The chronicle writes itself, by comparing a sheet before and after each change."""

import datetime
from collections.abc import Callable, Iterable, Sequence
from itertools import count

from cybersheet.common.digests import short_digest
from cybersheet.common.text import shortened
from cybersheet.games.catalogue import rules_of
from cybersheet.games.chronicle.advances import with_advance
from cybersheet.games.chronicle.life import Life
from cybersheet.games.model.base import LONGEST_NAME
from cybersheet.games.model.chronicle import (
    CHRONICLE_LENGTH,
    Chronicle,
    EntryKind,
    Milestone,
    Shift,
    by_time,
    order_at,
)
from cybersheet.games.model.sheet import C, Character, S, Sheet
from cybersheet.games.rules.receipt import Outcome, Receipt

_ENDING = "ending"  # an id: a life has one

WhenFull = Callable[[], object]  # called if the chronicle has no room for an entry


def recorded(outcome: Outcome[S], time: datetime.datetime, when_full: WhenFull = lambda: None) -> S:
    """The new sheet, with the act in its log and anything memorable in its chronicle."""
    return chronicled(outcome.source, outcome.logged(time), time, outcome.receipt, when_full)


def chronicled(
    before: S,
    after: S,
    time: datetime.datetime,
    receipt: Receipt | None = None,
    when_full: WhenFull = lambda: None,
) -> S:
    entries, day = list(after.chronicle.root), time.date()
    if receipt and receipt.mission is not None:
        entries.append(_next(entries, EntryKind.MISSION, day, receipt.mission))
    if isinstance(before, Character) and isinstance(after, Character):
        entries = with_advance(entries, before, after, day)
        entries = _with_fall(entries, before, after, day, receipt)
        entries = _with_ending(entries, before, after, day)
    return _holding(after, entries, time, when_full)


def with_members_milestones(
    squad: S,
    members: Iterable[tuple[str, Sheet, Sheet]],
    time: datetime.datetime,
    when_full: WhenFull = lambda: None,
) -> S:
    """The squad with what one act did to each member, given their label, a before and an after."""
    entries, missions = list(squad.chronicle.root), set()
    for label, before, after in members:
        was, now = before.chronicle.root, after.chronicle.root
        if was is now:
            continue
        whose = short_digest(label, 8)
        taken_back = {f"{entry.id}-{whose}" for entry in set(was) - set(now)}
        entries = [entry for entry in entries if entry.id not in taken_back]
        for new in sorted(set(now) - set(was), key=now.index):
            if new.kind is EntryKind.MISSION and new.title not in missions:
                missions.add(new.title)
                entries.append(_next(entries, new.kind, new.date, new.title))
            elif new.kind in (EntryKind.FALL, EntryKind.ENDING):
                title = f"{shortened(label, 60)}: {new.title}"
                copy = new.but(id=f"{new.id}-{whose}", title=title, changes=())
                entries = [*(entry for entry in entries if entry.id != copy.id), copy]
    return _holding(squad, entries, time, when_full)


def _holding(sheet: S, entries: list[Milestone], time: datetime.datetime, when_full: WhenFull) -> S:
    """The sheet with these entries. Each new one is the latest of its day."""
    if tuple(entries) == sheet.chronicle.root:
        return sheet
    known, placed = {entry.id for entry in sheet.chronicle.root}, list[Milestone]()
    room = CHRONICLE_LENGTH - sum(entry.id in known for entry in entries)
    for entry in entries:
        if entry.id in known:
            placed.append(entry)
        elif room > 0:
            room -= 1
            others = (*sheet.journal.root, *sheet.chronicle.root, *placed)
            placed.append(entry.but(order=order_at(time)).after(others))
        else:
            when_full()
    return sheet.but(chronicle=Chronicle.model_construct(by_time(placed)))


def _next(
    entries: Sequence[Milestone], kind: EntryKind, day: datetime.date, title: str
) -> Milestone:
    """Two copies that are told of the same event give it the same id."""
    taken = {entry.id for entry in entries}
    free = next(each for number in count(1) if (each := f"{kind}-{day}-{number}") not in taken)
    return Milestone(id=free, date=day, kind=kind, title=title[:LONGEST_NAME])


def _with_fall(
    entries: list[Milestone], before: C, after: C, day: datetime.date, receipt: Receipt | None
) -> list[Milestone]:
    """One that was marked by hand goes again if, that day, a hand puts everything back."""
    life: Life[C] = rules_of(after.game).life
    was, now = life.harm(before), life.harm(after)
    if was == now:
        return entries
    by_hand = receipt is None or receipt.by_hand
    if by_hand and (slips := _corrected(entries, now, day)):
        return [entry for entry in entries if entry not in slips]
    if not (title := life.fall(before, after, shortened(receipt.cause, 100) if receipt else "")):
        return entries
    marks = [Shift(name=name, before=was[name], after=now[name]) for name in was if by_hand]
    return [*entries, _next(entries, EntryKind.FALL, day, title).but(changes=marks)]


def _corrected(
    entries: Sequence[Milestone], harm: dict[str, int | str], day: datetime.date
) -> list[Milestone]:
    slips = []
    for entry in reversed(entries):
        if entry.kind is EntryKind.FALL and entry.date == day:
            if not entry.changes:
                break
            slips.append(entry)
            if {shift.name: shift.before for shift in entry.changes} == harm:
                return slips
    return []


def _with_ending(
    entries: list[Milestone], before: C, after: C, day: datetime.date
) -> list[Milestone]:
    life: Life[C] = rules_of(after.game).life
    if (ending := life.ending(after)) == life.ending(before):
        return entries
    others = [entry for entry in entries if entry.id != _ENDING]
    if ending is None:
        return others
    new = Milestone(id=_ENDING, date=day, kind=EntryKind.ENDING)
    title, text = ending
    told = next((entry for entry in entries if entry.id == _ENDING), new)
    return [*others, told.but(title=title, text=text)]
