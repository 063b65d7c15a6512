"""Bringing a table's rows onto a shelf: what each row would do, and the pack that results."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum
from itertools import zip_longest
from typing import Any, NamedTuple

from pydantic import ValidationError

from cybersheet.common.keywords import one_line
from cybersheet.common.progress import still_working
from cybersheet.common.refusal import Refusal
from cybersheet.games.model.invalid_values import cause_of
from cybersheet.games.model.pack import MOST_ENTRIES, Pack, name_key, new_entry_id
from cybersheet.games.packs import cells
from cybersheet.games.packs.columns import NOTE, Column, missing, values_of
from cybersheet.games.packs.shelves import Shelf
from cybersheet.games.packs.tables import CellRow, CellTable, TableLayout, Unmapped

_FOOT = re.compile("(grand )?totals?:?|```", re.IGNORECASE)


class RowStatus(Enum):
    NEW = "New"
    CHANGED = "Changed"
    UNCHANGED = "Same"
    REPEATED = "Repeat"  # of an earlier row, figure for figure
    LEFT_OUT = "Left out"


class Problem(NamedTuple):
    table: str
    row: int | None
    place: int | None  # of its cell in the row
    column: str | None  # as the table heads it
    text: str


class ReadRow(NamedTuple):
    row: CellRow
    status: RowStatus
    entry: Any = None
    old: Any = None  # the entry that it replaces
    problems: Sequence[Problem] = ()


class Import:
    """Any number of tables, read into one pack in turn. The pack itself is not changed."""

    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._taken: dict[Shelf, dict[str, tuple[CellTable, ReadRow]]] = {}  # by name

    def read(self, table: CellTable, layout: TableLayout) -> list[ReadRow]:
        reader = _RowReader(table, layout, self._pack)
        taken, results = self._taken.setdefault(layout.shelf, {}), []
        for row in reader.rows():
            still_working()
            if (result := reader.read(row)).entry:
                first = taken.setdefault(name_key(result.entry.name), (table, result))
                result = result if first[1] is result else reader.repeated(result, *first)
            results.append(result)
        return results

    def result(self) -> Pack:
        """The pack with every row that could be read. Nothing is removed from it."""
        shelves = {}
        for shelf, taken in self._taken.items():
            entries = {entry.id: entry for entry in self._pack.shelf(shelf.key)}
            entries |= {each.entry.id: each.entry for _, each in taken.values()}
            shelves[shelf.key] = tuple(entries.values())
        more = sum(len(new) - len(self._pack.shelf(key)) for key, new in shelves.items())
        if (size := self._pack.size + more) > MOST_ENTRIES:
            raise Refusal(f"A pack has room for {MOST_ENTRIES:,} entries, and this makes {size:,}.")
        return self._pack.but(**shelves)


class _RowReader:
    def __init__(self, table: CellTable, layout: TableLayout, pack: Pack) -> None:
        self._table, self._layout, self._shelf = table, layout, layout.shelf
        self._old = {name_key(e.name): e for e in reversed(pack.shelf(layout.shelf.key))}
        header = () if layout.header is None else table.rows[layout.header].cells
        self._headers = [one_line(cells.cleaned(each)) for each in header]
        self._headers += [""] * (len(layout.columns) - len(header))
        # In the shelf's own order, as one column may build on another.
        known = [(n, c) for n, c in enumerate(layout.columns) if isinstance(c, Column)]
        self._name_place = next((n for n, column in known if column.key == "name"), None)
        self._fields = sorted(
            ((n, column) for n, column in known if column is not NOTE),
            key=lambda each: _place_among(layout.shelf.columns, each[1]),
        )
        self._notes = [n for n, column in known if column is NOTE]
        # A margin or a spacer is no column, and so must not reset a note.
        rows = table.rows[layout.header or 0 :]
        self._extras = [
            n
            for n, each in enumerate(layout.columns)
            if each is Unmapped.JOINS_NOTE and any(_is_filled(row, n) for row in rows)
        ]

    def rows(self) -> Iterator[CellRow]:
        """Those under the header, but for any that repeat it or a title, and a total at the end."""
        start = 0 if self._layout.header is None else self._layout.header + 1
        above = {tuple(map(cells.keyword, row.cells)) for row in self._table.rows[:start]}
        firsts = {each[0] for each in above}
        for row in self._table.rows[start:]:
            is_like = cells.keyword(row.cells[0]) in firsts
            is_repeat = is_like and tuple(map(cells.keyword, row.cells)) in above
            is_foot = row is self._table.rows[-1] and _is_foot(row)
            if not (is_repeat or is_foot) and any(map(cells.cleaned, row.cells)):
                yield row

    def read(self, row: CellRow) -> ReadRow:
        width = len(self._layout.columns)
        texts = [cells.cleaned(c) for c, _ in zip_longest(row.cells, range(width), fillvalue="")]
        if problems := list(self._faults_of_the_row(row, texts)):
            return ReadRow(row, RowStatus.LEFT_OUT, problems=problems)
        assert self._name_place is not None
        old = self._old.get(name_key(texts[self._name_place]))
        values = values_of(old) if old else {"id": new_entry_id()}
        for place, column in self._fields:
            try:
                column.put(values, texts[place])
            except Refusal as refusal:
                problems.append(self._problem(row, place, str(refusal)))
        if self._notes or self._extras:
            NOTE.put(values, self._note(texts))
        try:
            entry = None if problems else self._shelf.entry.model_validate(values)
        except ValidationError as error:
            problems += self._invalid(row, error)
        if problems:
            return ReadRow(row, RowStatus.LEFT_OUT, problems=problems)
        if entry == old:
            return ReadRow(row, RowStatus.UNCHANGED, old, old)
        return ReadRow(row, RowStatus.CHANGED if old else RowStatus.NEW, entry, old)

    def repeated(self, later: ReadRow, table: CellTable, first: ReadRow) -> ReadRow:
        if later.entry.but(id=first.entry.id, name=first.entry.name) == first.entry:
            return ReadRow(later.row, RowStatus.REPEATED)
        where = f"row {first.row.number}" + f" of {table.name}" * (table is not self._table)
        text = f"{cells.quoted(later.entry.name)} is also in {where}, and the two rows differ."
        problem = self._problem(later.row, self._name_place, text)
        return ReadRow(later.row, RowStatus.LEFT_OUT, problems=[problem])

    def _faults_of_the_row(self, row: CellRow, texts: Sequence[str]) -> Iterator[Problem]:
        columns = self._layout.columns
        if beyond := [place for place in range(len(columns), len(texts)) if texts[place]]:
            text = f"{cells.quoted(texts[beyond[0]])} is beyond the last header."
            yield self._problem(row, beyond[0], f"This row has too many cells: {text}")
        elif self._name_place is None or not texts[self._name_place]:
            yield self._problem(row, self._name_place, "This row has no name.")
        for place, (cell, column) in enumerate(zip(row.cells, columns, strict=False)):
            try:
                if column is not Unmapped.LEFT_OUT:
                    cells.check_result(cell)
            except Refusal as refusal:
                yield self._problem(row, place, str(refusal))

    def _note(self, texts: Sequence[str]) -> str:
        parts = [texts[place] for place in self._notes if texts[place]]
        for place in self._extras:
            if texts[place]:
                parts.append(": ".join(filter(None, (self._headers[place], texts[place]))))
        gaps = (" " if part.endswith((".", "!", "?")) else "; " for part in parts[:-1])
        return "".join(part + gap for part, gap in zip_longest(parts, gaps, fillvalue=""))

    def _invalid(self, row: CellRow, error: ValidationError) -> Iterator[Problem]:
        """What the thing's own model refuses, at the column that sets that field."""
        places = {column.key: place for place, column in self._fields}
        places["note"] = next(iter((*self._notes, *self._extras)), 0)
        for fault in error.errors(include_url=False):
            key = str(next(iter(fault["loc"]), ""))
            label = next((each.label for each in self._shelf.columns if each.key == key), "It")
            is_missing = fault["type"] == "missing"
            text = missing(label, self._shelf.noun) if is_missing else f"{label} {cause_of(fault)}."
            problem = self._problem(row, places.get(key), str(text))
            yield problem._replace(column=problem.column or label)

    def _problem(self, row: CellRow, place: int | None, text: str) -> Problem:
        header = self._headers[place] if place is not None and place < len(self._headers) else ""
        return Problem(self._table.name, row.number, place, header or None, text)


def _is_filled(row: CellRow, place: int) -> bool:
    return place < len(row.cells) and bool(cells.cleaned(row.cells[place]))


def _is_foot(row: CellRow) -> bool:
    return bool(_FOOT.fullmatch(next(filter(None, map(cells.cleaned, row.cells)), "")))


def _place_among(columns: Sequence[Column], column: Column) -> int:
    labels = [each.label for each in columns]
    return labels.index(column.label) if column.label in labels else len(labels)
