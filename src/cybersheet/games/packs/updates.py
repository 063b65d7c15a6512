"""Bringing what a pack has changed into the things that came from it.

A thing's record has a digest of each part as it was taken. A part that differs from that in the
pack is the pack's change, and one that differs on the sheet is the player's.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from cybersheet.common.words import listed_briefly, number, sentence
from cybersheet.games.catalogue import rules_of
from cybersheet.games.copies.part_words import Part, in_words, title_of
from cybersheet.games.model.base import LONGEST_LINE, FromPack, Gauge
from cybersheet.games.model.editing import put
from cybersheet.games.model.pack import Pack
from cybersheet.games.model.sheet import S, Sheet
from cybersheet.games.packs.on_sheets import figure_changes, things_on
from cybersheet.games.packs.parts import digest, digests_of, path_of, record_of, value_at, with_part
from cybersheet.games.packs.shelves import Shelf
from cybersheet.games.packs.taking import Offer
from cybersheet.games.rules.receipt import Outcome, Receipt

_TOLD_LAST = "modifiers", "note"


class Take(Enum):
    """Whose value a part ends with."""

    THEIRS = auto()  # the pack's
    OURS = auto()  # so the change is declined for good
    BOTH = auto()


class PartChange(NamedTuple):
    path: tuple[str, ...]
    label: str
    ours: str  # in words
    theirs: str
    is_conflict: bool  # the player has changed it too
    both: str = ""  # for a note that both have changed, one that keeps what each wrote

    @property
    def text(self) -> str:
        return f"{self.label} {self.ours} → {self.theirs}"

    @property
    def logged(self) -> str:
        """A note's words stay out of the log, which an export may carry without the notes."""
        return "Note changed" if self.path == ("note",) else self.text


class Update(NamedTuple):
    """One thing on a sheet, and what its entry has changed since it was taken."""

    offer: Offer
    place: int  # in its list
    thing: Any
    changes: tuple[PartChange, ...]

    @property
    def title(self) -> str:
        return title_of(self.thing)

    def applied(self, sheet: S, answers: Mapping[PartChange, Take]) -> S:
        """The sheet with what is taken, and a record that says that it has seen every change."""
        _, shelf, entry = self.offer
        thing = self.thing
        for change, take in answers.items():
            if take is Take.THEIRS:
                thing = thing.but(**with_part(thing, change.path, entry))
            elif take is Take.BOTH:
                thing = thing.but(note=change.both)
        return put(sheet, (shelf.home, self.place), thing.but(from_pack=record_of(shelf, entry)))


class Entries:
    """The entries of some packs, to look up by a thing's record."""

    def __init__(self, packs: Iterable[Pack]) -> None:
        self._by_id: dict[tuple[str, str], list[tuple[Pack, Any]]] = {}
        for pack in packs:
            for key, entry in pack.entries():
                self._by_id.setdefault((key, entry.id), []).append((pack, entry))

    def updates_for(self, sheet: Sheet) -> list[Update]:
        found = (self.update_for(sheet, *each) for each in things_on(sheet))
        return [each for each in found if each]

    def update_for(self, sheet: Sheet, shelf: Shelf, index: int, thing: Any) -> Update | None:
        if not (thing.from_pack and (offer := self._newer(shelf, thing.from_pack))):
            return None
        taken, ours = thing.from_pack.digests, digests_of(shelf, thing)
        theirs = digests_of(shelf, shelf.thing_of(offer.entry))
        top, changes = Part(rules_of(sheet.game).copies.labels), []
        for part in ours | theirs:
            if theirs.get(part) not in (taken.get(part), ours.get(part)):
                path = path_of(part, thing, offer.entry)
                label, own, new = _told(top, shelf, path, thing, offer.entry)
                is_conflict = ours.get(part) != taken.get(part)
                both = _both_notes(thing, offer.entry) if is_conflict and part == "note" else ""
                changes.append(PartChange(path, label, own, new, is_conflict, both))
        order = list(type(thing).model_fields)
        changes.sort(key=lambda each: (each.path[0] in _TOLD_LAST, order.index(each.path[0])))
        return Update(offer, index, thing, tuple(changes)) if changes else None

    def _newer(self, shelf: Shelf, record: FromPack) -> Offer | None:
        """The entry at its highest revision, if that is above the record's.

        Entries written by hand have no revision, and two packs may know theirs by one name.
        """
        found = self._by_id.get((shelf.key, record.entry), [])
        newer = [
            Offer(pack, shelf, entry)
            for pack, entry in found
            if entry.revision > record.revision or entry.revision == record.revision == 0
        ]
        if record.revision == 0 and any(
            record_of(shelf, each.entry) == record for each in newer if len(found) > 1
        ):
            return None
        return max(newer, key=lambda each: each.entry.revision, default=None)


def updated(
    sheet: S, updates: Sequence[Update], answer: Callable[[Update, PartChange], Take]
) -> Outcome[S]:
    after, taken = sheet, dict[str, list[str]]()
    for update in updates:
        after = update.applied(after, answers := {c: answer(update, c) for c in update.changes})
        if wanted := [each.logged for each, take in answers.items() if take is not Take.OURS]:
            taken.setdefault(update.title, []).extend(wanted)
    packs = listed_briefly(list(dict.fromkeys(each.offer.pack.title for each in updates)))
    figures = figure_changes(sheet, after).items()
    told = (f"{name} {number(old)} → {number(new)}" for name, (old, new) in figures)
    receipt = Receipt(
        f"Update from {packs}",
        f"{sheet.title} takes changes from {packs}",
        " ".join(map(sentence, filter(None, (listed_briefly(list(taken)), ", ".join(told))))),
        notes=tuple(f"{title}: {', '.join(texts)}" for title, texts in taken.items()),
        round=sheet.own_round,
        worth_logging=bool(taken),
    )
    return Outcome(sheet, after, receipt)


def _both_notes(ours: Any, theirs: Any) -> str:
    """The pack's note and the player's own words, less the old note if they only added to it."""
    note, taken = ours.note, ours.from_pack.digests.get("note")
    ends = (found.start() for found in re.finditer(r"\W", note))
    end = next((each for each in ends if digest(note[:each]) == taken), 0)
    both = theirs.note + (note[end:] if end else f"\n{note}")
    return both if note and theirs.note and len(both) <= LONGEST_LINE else ""


def _told(
    top: Part, shelf: Shelf, path: tuple[str, ...], ours: Any, theirs: Any
) -> tuple[str, str, str]:
    """A part's name, and its two values, in the words of its column where it has one."""
    key = type(ours).model_fields[path[0]].alias or path[0]
    one, other = (value_at(each, path) for each in (ours, theirs))
    column = next((each for each in shelf.columns if each.key == key and not path[1:]), None)
    if column and key not in ("name", "note") and column.show(ours) != column.show(theirs):
        was, now = (column.show(each).split("; ") for each in (ours, theirs))
        gone, come = (
            [each for each in was if each not in now],
            [each for each in now if each not in was],
        )
        sides = (gone, come) if gone or come else (was, now)  # of a list, only what differs
        return column.label, "; ".join(sides[0]) or "none", "; ".join(sides[1]) or "none"
    part = top.inside(path[0]).under(path[1]) if path[1:] else top.inside(path[0])
    one, other = (each.max if isinstance(each, Gauge) else each for each in (one, other))
    if isinstance(one, tuple) and in_words(one) == in_words(other):
        return part.name, "as it is", "with other figures"
    return part.name, in_words(one, other), in_words(other, one)
