"""A table's rows, within the limits that keep any file from costing much."""

from collections.abc import Iterable, Sequence

from cybersheet.common.progress import still_working
from cybersheet.games.packs.tables import MOST_COLUMNS, MOST_ROWS, TITLE_ROWS, CellRow
from cybersheet.storage.files.errors import BadContent

TOO_LONG = f"has more than the limit of {MOST_ROWS:,} rows"


def rows_within_limits(records: Iterable[Sequence[str]], room: int = MOST_ROWS) -> list[CellRow]:
    """The records that are not empty, numbered as the spreadsheet numbers them."""
    rows = []
    for number, record in enumerate(records, 1):
        if not record or not "".join(record).strip():
            continue
        still_working()
        width = next(n for n in range(len(record), 0, -1) if record[n - 1].strip())
        if width > MOST_COLUMNS:
            raise BadContent(f"row {number:,}: has more than the limit of {MOST_COLUMNS} columns")
        rows.append(CellRow(number, tuple(record[:width])))
        if len(rows) > room + TITLE_ROWS:
            raise BadContent(TOO_LONG)
    return rows
