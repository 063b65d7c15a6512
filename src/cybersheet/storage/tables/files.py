"""The one way that tables come in, from a file or from the clipboard."""

from functools import cache, partial
from pathlib import Path

from cybersheet.games.packs.shelves import PackRules
from cybersheet.games.packs.tables import MOST_ROWS, CellTable, is_known_header, likeliest_layout
from cybersheet.storage.files.disk import LARGEST_FILE, TOO_LARGE, read_bytes
from cybersheet.storage.files.errors import BadContent, naming
from cybersheet.storage.tables import text
from cybersheet.storage.tables.rows import TOO_LONG

SUFFIXES = ".csv", ".tsv", ".txt", ".xlsx"
PASTED = "Pasted cells"
_ANOTHER_KIND = (
    "is not a .csv, .tsv, .txt or .xlsx file. Save it as one of those, or copy its cells in any "
    "spreadsheet and paste them into a pack’s tab"
)


def read_tables(path: Path, rules: PackRules) -> list[CellTable]:
    """At least one. A file that has none, or cannot be read, raises StorageError."""
    with naming(path):
        if (suffix := path.suffix.lower()) not in SUFFIXES:
            raise BadContent(_ANOTHER_KIND)
        if len(data := read_bytes(path)) > LARGEST_FILE:
            raise BadContent(TOO_LARGE)
        if suffix == ".xlsx":
            from cybersheet.storage.tables.workbooks import worksheets  # SPEED: slow to load

            tables = worksheets(data, path.stem)
        else:
            content, code_page = text.decoded(data)
            rows = text.rows_of(content, _is_header(rules), "," if suffix == ".csv" else text.TAB)
            tables = [CellTable(path.name, rows, path.stem, code_page)] if rows else []
        if not tables:
            raise BadContent("has no cells")
        _check_length(tables, rules)
        return tables


def pasted_table(content: str, rules: PackRules) -> CellTable:
    """Raises BadContent, with a cause that follows "The clipboard"."""
    if len(content) > LARGEST_FILE:
        raise BadContent(TOO_LARGE)
    if not (rows := text.rows_of(content, _is_header(rules), text.TAB)):
        raise BadContent("has no cells. Copy some in a spreadsheet first, with their headers")
    _check_length([table := CellTable(PASTED, rows)], rules)
    return table


def _check_length(tables: list[CellTable], rules: PackRules) -> None:
    """Reading stops a little past the limit, which does not count titles and headers."""
    if sum(len(table.rows) for table in tables) > MOST_ROWS:
        above = ((likeliest_layout(table, rules.shelves).header or 0) + 1 for table in tables)
        if sum(len(table.rows) for table in tables) - sum(above) > MOST_ROWS:
            raise BadContent(TOO_LONG)


def _is_header(rules: PackRules) -> text.IsHeader:
    return cache(partial(is_known_header, rules=rules))
