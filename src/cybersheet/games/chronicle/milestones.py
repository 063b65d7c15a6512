"""The chronicle writes itself, by comparing a sheet before and after each change."""

import datetime
import hashlib
from collections.abc import Iterable, Sequence
from itertools import count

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
)
from cybersheet.games.model.sheet import C, Character, S, Sheet
from cybersheet.games.rules.receipt import Outcome, Receipt

_ENDING = "ending"  # an id: a life has one


def recorded(outcome: Outcome[S], time: datetime.datetime) -> S:
    """The new sheet, with the act in its log and anything memorable in its chronicle."""
    return chronicled(outcome.source, outcome.logged(time), time.date(), outcome.receipt)


def chronicled(before: S, after: S, day: datetime.date, receipt: Receipt | None = None) -> S:
    entries = list(after.chronicle.root)
    if receipt and receipt.mission is not None:
        entries.append(_next(entries, EntryKind.MISSION, day, receipt.mission))
    if isinstance(before, Character) and isinstance(after, Character):
        entries = with_advance(entries, before, after, day)
        entries = _with_fall(entries, before, after, day, receipt)
        entries = _with_ending(entries, before, after, day)
    return _holding(after, entries)


def witnessed(squad: S, members: Iterable[tuple[str, Sheet, Sheet]]) -> S:
    """With what one act did to each member, given their label, a before and an after."""
    entries, missions = list(squad.chronicle.root), set()
    for label, before, after in members:
        was, now = before.chronicle.root, after.chronicle.root
        if was is now:
            continue
        whose = hashlib.sha256(ascii(label).encode()).hexdigest()[:8]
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
    return _holding(squad, entries)


def _holding(sheet: S, entries: list[Milestone]) -> S:
    if tuple(entries) == sheet.chronicle.root or len(entries) > CHRONICLE_LENGTH:
        return sheet
    by_date = sorted(entries, key=lambda entry: entry.date)
    return sheet.but(chronicle=Chronicle.model_construct(tuple(by_date)))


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
    date = next((entry.date for entry in entries if entry.id == _ENDING), day)
    title, text = ending
    return [
        *others,
        Milestone(id=_ENDING, date=date, kind=EntryKind.ENDING, title=title, text=text),
    ]
