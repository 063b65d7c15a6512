"""Merging any two values by their fields' traits, so that a new field needs no code here."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from cybersheet.common.refusal import Refusal
from cybersheet.games.copies import rows
from cybersheet.games.copies.counts import merged_count, merged_gauge
from cybersheet.games.copies.findings import Findings
from cybersheet.games.copies.part_words import Part, in_words, row_in_words, title_of
from cybersheet.games.copies.parts import Difference, Pick, bases_agree, side_that_changed
from cybersheet.games.copies.texts import both_texts
from cybersheet.games.model.base import Gauge, Model
from cybersheet.games.model.chronicle import JournalEntry, Milestone
from cybersheet.games.model.editing import bounds
from cybersheet.games.model.traits import Trait, has_trait, prose_of

M = TypeVar("M", bound=Model)


class FieldMerge:
    """Each method takes ours, theirs and the bases' values, and gives the result."""

    def __init__(self, found: Findings, lead: Pick) -> None:
        self.found = found
        self.passed: list[str] = []  # what came in with the fight
        self.lead = lead  # whose fight counts where both have moved on
        self.is_fight_whole = False  # then it is all the lead's
        self.has_own_fight = False

    def model(
        self, part: Part, ours: M, theirs: M, bases: Sequence[M], settled: Mapping[str, Any]
    ) -> M:
        values = dict(settled)
        if isinstance(ours, Gauge):
            values |= merged_gauge(self.found, part, ours, theirs, bases)
        for key, own in ours:
            other, were = getattr(theirs, key), [getattr(base, key) for base in bases]
            if key not in values and not _is_untouched(own, other, were):
                values[key] = self._field(part.inside(key), ours, theirs, were)
        if not _fits(ours, values):
            for key, value in values.items():
                if key != "current" and not _fits(ours, {key: value}):
                    sides = getattr(ours, key), getattr(theirs, key)
                    values[key] = self.found.choose_whole(part.inside(key), *sides)
        fits = _fits(ours, values)
        result: M = ours.but(**values) if fits else self.found.choose_whole(part, ours, theirs)
        return result

    def value(self, part: Part, ours: Any, theirs: Any, bases: Sequence[Any]) -> Any:
        if _is_untouched(ours, theirs, bases):
            return ours
        if all(isinstance(each, Model) for each in (ours, theirs, *bases)):
            return self.model(part, ours, theirs, bases, {})
        if isinstance(ours, dict) or isinstance(theirs, dict):
            return self._mapping(part, ours or {}, theirs or {}, [each or {} for each in bases])
        if isinstance(ours, tuple):
            return self._list(part, ours, theirs, bases)
        return self.found.choose(part, ours, theirs, bases)

    def _field(self, part: Part, owner: Model, other: Model, bases: list[Any]) -> Any:
        key = str(part.key[-1])
        ours, theirs = getattr(owner, key), getattr(other, key)
        if rows.passes(owner, key) and rows.passes(other, key):
            return self._passing(part, ours, theirs, bases)
        if has_trait(owner, key, Trait.LATEST):
            return self.found.latest(ours, theirs, bases)
        if prose := prose_of(owner, key):
            both = both_texts(ours, theirs, bases[0] * bases_agree(bases), prose.gap)
            fits = _fits(owner, {key: both})
            return self.found.choose(part, ours, theirs, bases, both=both if fits else None)
        if has_trait(owner, key, Trait.WEAR):
            part = part._replace(is_wear=True)
        if type(ours) is int and (part.is_wear or has_trait(owner, key, Trait.SUPPLY)):
            return merged_count(self.found, part, ours, theirs, bases, bounds(owner, key))
        return self.value(part, ours, theirs, bases)

    def _passing(self, part: Part, ours: Any, theirs: Any, bases: list[Any]) -> Any:
        if ours == theirs:
            return ours
        side = None if self.is_fight_whole else side_that_changed(ours, theirs, bases)
        self.has_own_fight |= side is not Pick.THEIRS
        if (side or self.lead) is Pick.OURS:
            return ours
        self.passed.append(part.label)
        return theirs

    def _mapping(
        self, part: Part, ours: dict[str, Any], theirs: dict[str, Any], bases: list[dict[str, Any]]
    ) -> dict[str, Any]:
        merged = {}
        for key in ours | theirs:
            were = [base.get(key) for base in bases]
            value = self.value(part.under(key), ours.get(key), theirs.get(key), were)
            # A group that is left empty stays only if no side has removed it.
            is_wanted = (key in ours and key in theirs) or not all(key in base for base in bases)
            if value is not None and (value != {} or is_wanted):
                merged[key] = value
        return merged

    def _list(
        self, part: Part, ours: Sequence[Any], theirs: Sequence[Any], bases: Sequence[Any]
    ) -> tuple[Any, ...]:
        own, other, *were = (rows.slotted(each, bases[0]) for each in (ours, theirs, *bases))
        other = rows.with_new_namesakes_paired(other, own, were)
        merged = [
            (slot, row)
            for slot in rows.interleaved(self._order(part, own, other, were), own, other)
            for row in self._row(part, slot, *(_at(each, slot) for each in (own, other, *were)))
        ]
        flag = next((f for _, row in merged[:1] for f in rows.keys_with(row, Trait.ONLY_ONE)), "")
        flagged = [(slot, row) for slot, row in merged if getattr(row, flag, False)]
        if len(flagged) < 2:
            return tuple(row for _, row in merged)
        (_, one), (_, two) = sorted(
            flagged, key=lambda each: not getattr(own.get(each[0]), flag, 0)
        )
        holder = self.found.choose(
            part.inside(flag), one, two, [None], say=lambda row, _: title_of(row)
        )
        return tuple(row.but(**{flag: row is holder}) for _, row in merged)

    def _order(
        self, part: Part, own: rows.Rows, other: rows.Rows, were: list[rows.Rows]
    ) -> list[rows.Slot]:
        """The order of the rows that both have."""
        ours, theirs, *bases = (
            [slot for slot in each if slot in own and slot in other] for each in (own, other, *were)
        )
        if ours == theirs:
            return ours
        unmoved = [
            order
            for order in (ours, theirs)
            if all([slot for slot in order if slot in set(base)] == base for base in bases)
        ]
        # Dated rows are sorted afterwards, so their order is never worth a question.
        if len(unmoved) == 2 or (not unmoved and isinstance(own[ours[0]], JournalEntry)):
            return min(ours, theirs)
        order = Part(part.labels, (*part.key, "order"), label=f"{part.name}: order")
        text = f"{part.name} in a new order"
        chosen: list[rows.Slot] = self.found.choose(
            order,
            ours,
            theirs,
            unmoved or [ours, theirs],
            say=lambda slots, _: in_words(tuple(own[slot] for slot in slots)),
            tell=lambda *_: Difference(order.key, part.name, text, text),
        )
        return chosen

    def _row(
        self, part: Part, slot: rows.Slot, ours: Any, theirs: Any, *bases: Any
    ) -> Sequence[Any]:
        """Each argument is a tuple of the one row, or empty where that copy lacks it."""
        if ours == theirs and not (all(bases) and bases_agree(bases) and bases[0] != ours):
            return tuple(ours)
        inside = part.of_row(slot, title_of((ours or theirs)[0]))
        own, other, *were = map(rows.without_fight, (ours, theirs, *bases))
        both = None
        if ours and theirs:
            (one,), (two,), common = ours, theirs, [row for base in bases for row in base]
            is_old = len(common) == len(bases)
            if isinstance(one, Milestone) and side_that_changed(ours, theirs, bases) is None:
                combined = one.combined(two, common[0] if is_old and bases_agree(common) else None)
                if common:  # then only a player can have moved it to another day
                    dates = one.date, two.date, [each.date for each in common]
                    combined = combined.but(date=self.found.choose(inside.inside("date"), *dates))
                if combined != one:
                    self.found.changes.append(_row_change(part, slot, ours, (combined,)))
                return (combined,)
            if rows.identity(one) == rows.identity(two) and (is_old or own == other):
                return (self.value(inside, one, two, common if is_old else [one, two]),)
            if ours == theirs:  # renamed alike
                return tuple(ours)
            if not common and rows.differ_only_by_id(one, two):
                is_twice = self.found.happened_twice(inside, "added once", "added twice")
                return (one, two) if is_twice else (one,)
            both = _both_rows(one, two, common) if rows.keys_with(one, Trait.NAME) else None

        def say(these: tuple[Any, ...], those: tuple[Any, ...] | None) -> str:
            beside = None if those is None else next(iter(those or bases[0]), None)
            return " and ".join(row_in_words(row, beside) for row in these) or "not there"

        # What passes with a fight is no edit to a row that the other side has removed.
        side = side_that_changed(own, other, were)
        unchanged = bases if side is None else [theirs if side is Pick.OURS else ours]
        chosen: Sequence[Any] = self.found.choose(
            inside._replace(row=f"{part.name}: {title_of((ours or theirs)[0])}"),
            ours,
            theirs,
            unchanged,
            both=both,
            say=say,
            tell=lambda old, new: _row_change(part, slot, old, new),
        )
        return chosen


def _is_untouched(ours: object, theirs: object, bases: Sequence[object]) -> bool:
    """Whether there is nothing to merge. Values that both sides changed alike may hold a count."""
    return ours == theirs and (bases[0] == ours or not bases_agree(bases))


def _at(slotted: rows.Rows, slot: rows.Slot) -> tuple[Any, ...]:
    return (slotted[slot],) if slot in slotted else ()


def _both_rows(ours: Any, theirs: Any, common: Sequence[Any]) -> tuple[Any, ...] | None:
    """One side's edits under the other's new name, or else two rows."""
    names = set(map(rows.identity, common))
    for edited, named in (ours, theirs), (theirs, ours):
        is_renamed = rows.name_of(edited) != rows.name_of(named)
        if is_renamed and names == {rows.identity(edited)} != {rows.identity(named)}:
            return (rows.renamed(edited, named),)
    has_one_id = rows.id_of(ours) and rows.id_of(ours) == rows.id_of(theirs)
    return None if has_one_id else (ours, theirs)


def _row_change(part: Part, slot: rows.Slot, old: Sequence[Any], new: Sequence[Any]) -> Difference:
    title, *others = dict.fromkeys(map(title_of, (*old, *new)))
    if others:
        news = f"{title} is now {others[0]}"
    else:
        news = f"{title} {'changed' if old and new else 'added' if new else 'removed'}"
    return Difference((*part.key, slot), part.name, f"{part.name}: {news}", news)


def _fits(model: Model, values: Mapping[str, Any]) -> bool:
    try:
        model.but(**values)
    except Refusal:
        return False
    return True
