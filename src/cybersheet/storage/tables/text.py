"""A table from separated text: a CSV file, or cells that were copied from a spreadsheet."""

import codecs
import csv
import io
import locale
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice

from cybersheet.games.packs.tables import TITLE_ROWS, CellRow
from cybersheet.storage.files.errors import BadContent
from cybersheet.storage.tables.rows import rows_within_limits

IsHeader = Callable[[str], bool]
TAB = "\t"


def decoded(data: bytes) -> tuple[str, str]:
    """The text, and the code page that it was read in unless it is Unicode."""
    from charset_normalizer import from_bytes  # SPEED: slow to load

    code_page = codecs.lookup(locale.getencoding() if sys.platform == "win32" else "cp1252").name
    matches = from_bytes(data, cp_isolation=["utf_8", "utf_16", code_page], threshold=1)
    match = next((each for each in matches if each.encoding == "utf_8"), matches.best())
    if match is None or "\x00" in str(match):
        raise BadContent(f"is not text in UTF-8, UTF-16 or {code_page}; save it as CSV UTF-8")
    return str(match), "" if match.encoding.startswith("utf") else match.encoding


def rows_of(text: str, is_header: IsHeader, usual: str) -> list[CellRow]:
    """Split by whichever separator gives the most known headers, and else the most cells."""
    separator = max((usual, ",", ";", TAB, "|"), key=lambda each: _fit(text, each, is_header))
    try:
        return rows_within_limits(_records(text, separator))
    except BadContent:
        if separator != TAB:
            raise
        # A spreadsheet copies a cell that only starts with a quotation mark as it is.
        return rows_within_limits(line.rstrip("\r").split(TAB) for line in text.split("\n"))


def _fit(text: str, separator: str, is_header: IsHeader) -> tuple[int, int]:
    top = []
    with suppress(BadContent):  # if this is the separator, reading it all will say so
        for record in islice(filter(any, _records(text, separator)), TITLE_ROWS):
            top.append(record[:200])
    headers = max((sum(map(is_header, record)) for record in top), default=0)
    return headers, 0 if headers else sum(len(record) > 1 for record in top)


def _records(text: str, separator: str) -> Iterator[list[str]]:
    lines = io.StringIO(text, newline="")
    number = 1
    try:
        for record in csv.reader(lines, delimiter=separator, strict=True, skipinitialspace=True):
            yield record
            number += 1
    except csv.Error as error:
        cause = 'has a quotation mark (") that is out of place or never closed'
        if "field limit" in str(error):
            cause = f"has a cell that is far too long, or {cause.removeprefix('has ')}"
        raise BadContent(f"row {number:,}: {cause}") from None
