"""A table of cells: where its header is, and what each of its columns is taken as."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from cybersheet.games.packs import cells
from cybersheet.games.packs.columns import NOTE, Column
from cybersheet.games.packs.shelves import PackRules, Shelf

MOST_ROWS, MOST_COLUMNS = 5_000, 100
TITLE_ROWS = 50  # that may stand above a header


class CellRow(NamedTuple):
    number: int  # the spreadsheet's own
    cells: Sequence[str]  # without the empty ones at its end


class CellTable(NamedTuple):
    name: str  # of its worksheet, or else of its file
    rows: Sequence[CellRow]  # none of them empty
    file_stem: str = ""
    code_page: str = ""  # if it was read in one, and not as Unicode

    def with_cell(self, number: int, place: int, text: str) -> "CellTable":
        def changed(row: CellRow) -> CellRow:
            padded = [*row.cells, *[""] * (place - len(row.cells))]
            return CellRow(number, (*padded[:place], text, *padded[place + 1 :]))

        return self._replace(rows=[changed(r) if r.number == number else r for r in self.rows])


class Unmapped(Enum):
    JOINS_NOTE = "Into the note"
    LEFT_OUT = "Leave out"


class TableLayout(NamedTuple):
    """How a table is read. A preview lets the player change any of it."""

    shelf: Shelf
    header: int | None  # its index among the table's rows
    columns: tuple[Column | Unmapped, ...]

    @property
    def known(self) -> list[Column]:
        return [each for each in self.columns if isinstance(each, Column)]

    @property
    def has_names(self) -> bool:
        return any(each.key == "name" for each in self.known)

    def options(self, header: str) -> list[Column | Unmapped]:
        """What a column with this header can be taken as. Any word can be a damage type."""
        found: dict[str, Column] = {}
        for column in self.shelf.columns:
            named = column.of_header and (
                column.of_header(header) or column.of_header(f"{header} DR")
            )
            if option := named if column.of_header else column:
                found.setdefault(option.label, option)
        return [*found.values(), *Unmapped]

    def with_column(self, place: int, column: Column | Unmapped) -> "TableLayout":
        """A column that was taken as the same field until now joins the note."""
        label = column.label if isinstance(column, Column) and column is not NOTE else None
        columns = [
            Unmapped.JOINS_NOTE if isinstance(each, Column) and each.label == label else each
            for each in self.columns
        ]
        return self._replace(columns=(*columns[:place], column, *columns[place + 1 :]))


def named_shelf(table: CellTable, rules: PackRules) -> Shelf | None:
    return rules.shelf_named(table.name) or rules.shelf_named(table.file_stem)


def layout_for(table: CellTable, shelf: Shelf) -> TableLayout:
    """The header is the row with the most known headers, or else the first of the widest."""
    top = table.rows[:TITLE_ROWS]
    layouts = [under_header(table, shelf, index) for index in range(len(top))]
    best = max(layouts, key=_fit, default=TableLayout(shelf, None, ()))
    if best.known or not top:
        return best
    return max(layouts, key=lambda each: len(each.columns))


def likeliest_layout(table: CellTable, shelves: Sequence[Shelf]) -> TableLayout:
    """For a table whose name says nothing. Of shelves that fit alike, the first is taken."""
    return max((layout_for(table, shelf) for shelf in shelves if shelf.columns), key=_fit)


def first_layout(
    table: CellTable, rules: PackRules, in_view: Shelf | None, is_one_of_several: bool
) -> TableLayout | None:
    """Where a preview starts. Of several worksheets, one that seems no list is left out."""
    if (shelf := named_shelf(table, rules)) and shelf.columns:
        return layout_for(table, shelf)
    title = rules.shelf_named(table.rows[0].cells[0]) if len(table.rows[0].cells) == 1 else None
    layout = likeliest_layout(table, [*filter(None, (title, in_view)), *rules.shelves])
    return None if is_one_of_several and not layout.has_names else layout


def under_header(table: CellTable, shelf: Shelf, index: int | None) -> TableLayout:
    if index is None:
        width = max((len(row.cells) for row in table.rows), default=1)
        return TableLayout(shelf, None, (shelf.columns[0], *(Unmapped.JOINS_NOTE,) * (width - 1)))
    return TableLayout(shelf, index, columns_for(table.rows[index].cells, shelf))


def columns_for(headers: Sequence[str], shelf: Shelf) -> tuple[Column | Unmapped, ...]:
    """A second header for one field joins the note, so that nothing is dropped."""
    found = [_column_named(header, shelf) for header in headers]
    labels = {each.label for each in found if each}
    places: dict[str, int] = {}
    for place, column in enumerate(found):
        if column and (not column.needs or column.needs in labels):
            is_own_name = cells.keyword(headers[place]) == cells.keyword(column.label)
            first = cells.keyword(headers[places.setdefault(column.label, place)])
            if is_own_name and first != cells.keyword(column.label):
                places[column.label] = place
    return tuple(
        column if column and (column is NOTE or place in places.values()) else Unmapped.JOINS_NOTE
        for place, column in enumerate(found)
    )


def is_known_header(text: str, rules: PackRules) -> bool:
    return any(_column_named(text, shelf) for shelf in rules.shelves)


def _column_named(header: str, shelf: Shelf) -> Column | None:
    if len(header) > 120:
        return None
    typed = cells.keyword(header)
    for column in shelf.columns:
        if column.of_header:
            if named := column.of_header(header):
                return named
        elif typed in map(cells.keyword, (column.label, *column.other_names)):
            return column
    return None


def _fit(layout: TableLayout) -> tuple[bool, int]:
    return layout.has_names, len(layout.known)
