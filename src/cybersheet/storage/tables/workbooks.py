"""The visible worksheets of an .xlsx workbook, as tables."""

import datetime
import io
import warnings
from collections.abc import Iterator
from contextlib import closing
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook

from cybersheet.common.progress import Cancelled
from cybersheet.games.packs.cells import Formula
from cybersheet.games.packs.tables import MOST_ROWS, CellRow, CellTable
from cybersheet.storage.files.errors import BadContent
from cybersheet.storage.tables.rows import rows_within_limits

_MOST_UNPACKED = 100 * 1024**2
_MOST_TAGS = 3_000_000  # a full table has 2 million
_MOST_TAGS_AT_ONCE = 300_000  # in what is held in memory whole: a row, a text, or the styles
_LAST_ROW = 1_048_576
_TOO_LARGE = "holds far more than a pack can; copy the cells that you want, and paste them"


def worksheets(data: bytes, file_stem: str) -> list[CellTable]:
    try:
        _check_size(data)
        with warnings.catch_warnings(action="ignore"):  # of styles and such that it cannot keep
            tables = _tables(data, file_stem)
            is_computed = any(
                isinstance(c, Formula) for t in tables for r in t.rows for c in r.cells
            )
            return _with_results(tables, data) if is_computed else tables
    except (BadContent, Cancelled):
        raise
    except Exception:  # openpyxl raises whatever the damaged part happens to cause
        raise BadContent("is damaged, has a password, or is not an .xlsx workbook") from None


def _check_size(data: bytes) -> None:
    with ZipFile(io.BytesIO(data)) as archive:
        parts = [each for each in archive.infolist() if "/media/" not in each.filename]
        if sum(each.file_size for each in parts) > _MOST_UNPACKED:
            raise BadContent(_TOO_LARGE)
        tags = 0
        for xml in map(archive.read, parts):
            if (tags := tags + xml.count(b"<")) > _MOST_TAGS or b"<!ENTITY" in xml:
                raise BadContent(_TOO_LARGE)
            pieces = xml.split(b"row>" if b"sheetData" in xml else b"si>")
            if max(piece.count(b"<") for piece in pieces) > _MOST_TAGS_AT_ONCE:
                raise BadContent(_TOO_LARGE)


def _tables(data: bytes, file_stem: str) -> list[CellTable]:
    tables: list[CellTable] = []
    with closing(load_workbook(io.BytesIO(data), read_only=True, keep_links=False)) as book:
        for sheet in book.worksheets:
            if sheet.sheet_state == "visible":
                records = (row and [*map(_text, row)] for row in _cells(sheet))
                room = MOST_ROWS - sum(len(table.rows) - 1 for table in tables)
                if rows := rows_within_limits(records, room):
                    tables.append(CellTable(sheet.title, rows, file_stem))
    return tables


def _with_results(tables: list[CellTable], data: bytes) -> list[CellTable]:
    """The formulas' results come only from a second reading, where a missing one looks empty."""
    book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    with closing(book):
        computed = (each._replace(rows=_results(each.rows, book[each.name])) for each in tables)
        return [each for each in computed if each.rows]


def _results(rows: Any, sheet: Any) -> list[CellRow]:
    typed = {row.number: row.cells for row in rows}

    def result(text: str, cell: Any) -> str:
        has_result = cell.value is not None or cell.data_type == "str"
        return _text(cell) if isinstance(text, Formula) and has_result else text

    return rows_within_limits(
        [*map(result, typed.get(number, ()), row)] for number, row in enumerate(_cells(sheet), 1)
    )


def _cells(sheet: Any) -> Iterator[Any]:
    sheet.reset_dimensions()  # some programs state them wrongly
    rows: Iterator[Any] = sheet.iter_rows(max_row=_LAST_ROW)
    return rows


def _text(cell: Any) -> str:
    match value := cell.value:
        case None:
            return ""
        case _ if cell.data_type == "f":
            return Formula(value if isinstance(value, str) else "=…")
        case bool():
            return "yes" if value else "no"
        case float():
            return f"{value:.15g}"
        case datetime.datetime() if value.time() == datetime.time():
            return value.date().isoformat()
    return str(value)
