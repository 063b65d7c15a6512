"""Merging any two values by their models' fields, so that a new field needs no code here."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from cybersheet.common.refusal import Refusal
from cybersheet.games.copies import rows
from cybersheet.games.copies.part_words import Part, in_words, row_in_words, title_of
from cybersheet.games.copies.parts import Change, Conflict, CopyRules, Picks, Side, changer
from cybersheet.games.copies.texts import PARAGRAPHS, both_texts
from cybersheet.games.model.base import Gauge, Model
from cybersheet.games.model.chronicle import JournalEntry, Milestone

M = TypeVar("M", bound=Model)
Say = Callable[[Any, Any], str]  # a value in words, beside another
Tell = Callable[[Any, Any], Change]  # of an old value and a new one


class FieldMerge:
    """Each method takes ours, theirs and the common versions' values, and gives the result."""

    def __init__(self, rules: CopyRules[Any], picks: Picks, unpicked: Side, lead: Side) -> None:
        self.changes: list[Change] = []
        self.kept: list[Change] = []  # our own
        self.conflicts: list[Conflict] = []
        self.passed: list[str] = []  # what came in with the fight
        self.lead = lead  # whose fight counts where both have moved on
        self.is_fight_whole = False  # then it is all the lead's
        self.has_own_fight = False
        self._rules, self._picks, self._unpicked = rules, picks, unpicked

    def model(
        self, part: Part, ours: M, theirs: M, bases: Sequence[M], settled: Mapping[str, Any]
    ) -> M:
        values = dict(settled)
        if isinstance(ours, Gauge):
            values |= self._gauge(part, ours, theirs, bases)
        for key, own in ours:
            if key not in values and own != (other := getattr(theirs, key)):
                were = [getattr(base, key) for base in bases]
                values[key] = self._field(part.inside(key), ours, own, other, were)
        if not _fits(ours, values):
            for key, value in values.items():
                if key != "current" and not _fits(ours, {key: value}):
                    values[key] = self.at_odds(
                        part.inside(key), *(getattr(m, key) for m in (ours, theirs))
                    )
        result: M = ours.but(**values) if _fits(ours, values) else self.at_odds(part, ours, theirs)
        return result

    def choose(
        self,
        part: Part,
        ours: Any,
        theirs: Any,
        bases: Sequence[Any],
        *,
        both: Any = None,
        say: Say = in_words,
        tell: Tell | None = None,
    ) -> Any:
        """For one part."""
        side, tell = changer(ours, theirs, bases), tell or part.change
        options = {Side.OURS: ours, Side.THEIRS: theirs}
        if side is Side.THEIRS:
            self.changes.append(tell(ours, theirs))
        elif side is Side.OURS and ours != theirs:
            self.kept.append(tell(theirs, ours))
        elif side is None:
            words = {Side.OURS: say(ours, theirs), Side.THEIRS: say(theirs, ours)}
            if both is not None and both not in (ours, theirs):
                options[Side.BOTH] = both
                words[Side.BOTH] = (
                    "one after the other" if isinstance(both, str) else say(both, None)
                )
            was = say(bases[0], None) if _is_agreed(bases) and type(bases[0]) is int else ""
            self.conflicts.append(Conflict(part.key, part.name, words, was))
            side = self._picks.get(part.key, self._unpicked)
        return options.get(side, ours)

    def at_odds(self, part: Part, ours: Any, theirs: Any) -> Any:
        """Changes that are each valid, and together are not: one side's, whole."""
        for found in self.changes, self.kept, self.conflicts:
            found[:] = [each for each in found if each.key[: len(part.key)] != part.key]  # type: ignore[misc]
        return self.choose(part, ours, theirs, [ours, theirs])

    def value(self, part: Part, ours: Any, theirs: Any, bases: Sequence[Any]) -> Any:
        if ours == theirs:
            return ours
        if all(isinstance(each, Model) for each in (ours, theirs, *bases)):
            return self.model(part, ours, theirs, bases, {})
        if isinstance(ours, dict) or isinstance(theirs, dict):
            return self._mapping(part, ours or {}, theirs or {}, [each or {} for each in bases])
        if isinstance(ours, tuple):
            return self._list(part, ours, theirs, bases)
        return self.choose(part, ours, theirs, bases)

    def _field(self, part: Part, owner: Model, ours: Any, theirs: Any, bases: list[Any]) -> Any:
        key, both = str(part.key[-1]), None
        if key in self._rules.passing:
            side = None if self.is_fight_whole else changer(ours, theirs, bases)
            self.has_own_fight |= side is not Side.THEIRS
            if (side or self.lead) is Side.OURS:
                return ours
            self.passed.append(part.label)
            return theirs
        if key in PARAGRAPHS:
            both = both_texts(ours, theirs, bases[0] * _is_agreed(bases), PARAGRAPHS[key])
        elif key in self._rules.counts and all(type(n) is int for n in (ours, theirs, *bases)):
            both = ours + theirs - bases[0] if _is_agreed(bases) else None
        else:
            return self.value(part, ours, theirs, bases)
        fits = both is not None and _fits(owner, {key: both})
        return self.choose(part, ours, theirs, bases, both=both if fits else None)

    def _gauge(self, part: Part, ours: Any, theirs: Any, bases: Sequence[Any]) -> dict[str, int]:
        """Its max and what is spent are two parts, so a new max undoes no spending."""
        most = self.choose(part.inside("max"), ours.max, theirs.max, [each.max for each in bases])
        own, other, *were = (each.max - each.current for each in (ours, theirs, *bases))

        def left(spent: int) -> int:
            return int(max(0, most - spent))

        both = own + other - were[0]
        spent = self.choose(
            part._replace(key=(*part.key, "spent")),
            own,
            other,
            were,
            both=both if both >= 0 and _is_agreed(were) else None,
            say=lambda spent, _: f"{left(spent):,} left",
            tell=lambda old, new: part.change(left(old), left(new)),
        )
        return {"max": most, "current": left(spent)}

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
        merged = [
            (slot, row)
            for slot in rows.interleaved(self._order(part, own, other, were), own, other)
            for row in self._row(part, slot, *(_at(each, slot) for each in (own, other, *were)))
        ]
        flag = self._rules.only_one.get(str(part.key[-1]), "")
        flagged = [(slot, row) for slot, row in merged if getattr(row, flag, False)]
        if len(flagged) < 2:
            return tuple(row for _, row in merged)
        (_, one), (_, two) = sorted(
            flagged, key=lambda each: not getattr(own.get(each[0]), flag, 0)
        )
        holder = self.choose(part.inside(flag), one, two, [None], say=lambda r, _: title_of(r))
        return tuple(row.but(**{flag: row is holder}) for _, row in merged)

    def _order(
        self, part: Part, own: rows.Rows, other: rows.Rows, were: list[rows.Rows]
    ) -> list[rows.Slot]:
        """Of the rows that both have."""
        ours, theirs, *bases = (
            [slot for slot in each if slot in own and slot in other] for each in (own, other, *were)
        )
        unmoved = (
            [
                order
                for order in (ours, theirs)
                if all([slot for slot in order if slot in set(base)] == base for base in bases)
            ]
            if ours != theirs
            else [ours, theirs]
        )
        # Dated rows are sorted afterwards, so their order is never worth a question.
        if len(unmoved) == 2 or (not unmoved and isinstance(own[ours[0]], JournalEntry)):
            return min(ours, theirs)
        order = Part(part.labels, (*part.key, "order"), label=f"{part.name}: order")
        text = f"{part.name} in a new order"
        chosen: list[rows.Slot] = self.choose(
            order,
            ours,
            theirs,
            unmoved or [ours, theirs],
            say=lambda slots, _: in_words(tuple(own[slot] for slot in slots)),
            tell=lambda *_: Change(order.key, part.name, text, text),
        )
        return chosen

    def _row(
        self, part: Part, slot: rows.Slot, ours: Any, theirs: Any, *bases: Any
    ) -> Sequence[Any]:
        """Each is a tuple of the one row, or empty where that copy lacks it."""
        if ours == theirs:
            return tuple(ours)
        inside = part.of_row(slot, title_of((ours or theirs)[0]))
        own, other, *were = (tuple(map(self._lasting, each)) for each in (ours, theirs, *bases))
        both = None
        if ours and theirs:
            (one,), (two,), common = ours, theirs, [row for base in bases for row in base]
            is_old = len(common) == len(bases)
            if isinstance(one, Milestone) and changer(ours, theirs, bases) is None:
                if (combined := one.combined(two, common[0] if is_old else None)) != one:
                    self.changes.append(_row_change(part, slot, ours, (combined,)))
                return (combined,)
            if rows.identity(one) == rows.identity(two) and (is_old or own == other):
                return (self.value(inside, one, two, common if is_old else [one, two]),)
            both = _both_rows(one, two, common) if rows.name_key(one) else None

        def say(these: tuple[Any, ...], those: tuple[Any, ...] | None) -> str:
            beside = None if those is None else next(iter(those or bases[0]), None)
            return " and ".join(row_in_words(row, beside) for row in these) or "not there"

        # What passes with a fight is no edit to a row that the other side has removed.
        side = changer(own, other, were)
        unchanged = bases if side is None else [theirs if side is Side.OURS else ours]
        chosen: Sequence[Any] = self.choose(
            inside._replace(row=f"{part.name}: {title_of((ours or theirs)[0])}"),
            ours,
            theirs,
            unchanged,
            both=both,
            say=say,
            tell=lambda old, new: _row_change(part, slot, old, new),
        )
        return chosen

    def _lasting(self, row: Any) -> object:
        is_model = isinstance(row, Model)
        return {k: v for k, v in row if k not in self._rules.passing} if is_model else row


def _at(slotted: rows.Rows, slot: rows.Slot) -> tuple[Any, ...]:
    return (slotted[slot],) if slot in slotted else ()


def _both_rows(ours: Any, theirs: Any, common: Sequence[Any]) -> tuple[Any, ...]:
    """One side's edits under the other's new name, or else two rows."""
    names = set(map(rows.identity, common))
    for edited, named in (ours, theirs), (theirs, ours):
        if names == {rows.identity(edited)} != {rows.identity(named)}:
            return (rows.renamed(edited, named),)
    return ours, theirs


def _row_change(part: Part, slot: rows.Slot, old: Sequence[Any], new: Sequence[Any]) -> Change:
    title, *others = dict.fromkeys(map(title_of, (*old, *new)))
    news = (
        f"is now {others[0]}"
        if others
        else "changed"
        if old and new
        else "added"
        if new
        else "removed"
    )
    return Change((*part.key, slot), part.name, f"{part.name}: {title} {news}", f"{title} {news}")


def _is_agreed(bases: Sequence[Any]) -> bool:
    return all(base == bases[0] for base in bases)


def _fits(model: Model, values: Mapping[str, Any]) -> bool:
    try:
        model.but(**values)
    except Refusal:
        return False
    return True
