"""Opening an exported PDF: its sheets, what was ticked on them, and what could not be read."""

from collections.abc import Sequence
from typing import NamedTuple

from cybersheet.common import clock
from cybersheet.common.progress import counted
from cybersheet.common.words import listed_briefly
from cybersheet.games.chronicle.milestones import recorded
from cybersheet.games.copies.comparison import Copy
from cybersheet.games.forms.filled_form import FilledForm
from cybersheet.games.model.sheet import Character, Sheet
from cybersheet.storage.pdf.attachments import carried_by
from cybersheet.storage.pdf.form_fields import filled_form, owner_name, sorted_fields
from cybersheet.storage.sheets.sheet_format import decode


class PdfContent(NamedTuple):
    sheets: list[Sheet]  # with any form's changes applied
    forms: list[FilledForm]
    unread: list[str]
    copies: list[Copy]


def read_pdf(pdf: bytes) -> PdfContent:
    carried = carried_by(pdf)
    files = {owner_name(number, file): file for number, file in carried.sheets}
    values, strays = sorted_fields(carried.fields, files)
    sheets, forms, copies = [], [], []
    for owner, file in counted("Reading sheet", list(files.items())):
        sheet, form = decode(file), None
        inside = sheet
        if (values[owner] or carried.was_form) and isinstance(sheet, Character):
            forms.append(form := filled_form(sheet, values[owner]))
            sheet = recorded(form.outcome(), clock.now())
        sheets.append(sheet)
        copies.append(Copy.of_pdf(inside, form, carried.serial))
    unread = []
    if carried.drawn_on:
        unread.append(
            f"What was drawn or written on {_pages(carried.drawn_on)} cannot be read; only a "
            "form’s own boxes can. Look at it in a PDF reader, and enter it by hand."
        )
    if foreign := sorted({*strays, *carried.beyond}):
        unread.append(
            f"What is on {_pages(foreign)} cannot be read: joining PDFs has lost its character. "
            "Open the file that it came from."
        )
    return PdfContent(sheets, forms, unread, copies)


def _pages(numbers: Sequence[int]) -> str:
    return f"page{'s' * (len(numbers) > 1)} {listed_briefly([str(each) for each in numbers])}"
