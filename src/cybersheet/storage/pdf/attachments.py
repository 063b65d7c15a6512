"""What an exported PDF carries: sheets, and perhaps a form's fields."""

import io
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from cybersheet.common.progress import Cancelled, counted
from cybersheet.storage.files.disk import LARGEST_FILE, PDF_START, TOO_LARGE
from cybersheet.storage.files.errors import BadContent

if TYPE_CHECKING:
    from pypdf import PdfReader
    from pypdf.generic import DictionaryObject

FORM_KEYWORDS = "Cybersheet form"  # which outlast the fields, if a form is flattened

_NAME = re.compile(r"(\d{0,9}).*\.cybersheet\.json", re.DOTALL)
_FOOTER = re.compile(r"Page1of(\d{1,6})")
_SERIAL = re.compile(r"Form [0-9a-f]{8}")
_OBJECT = re.compile(rb"\d \d+ obj")


class FormField(NamedTuple):
    name: str
    value: str | bool
    page: int


class Carried(NamedTuple):
    sheets: list[tuple[int, bytes]]  # each with its number
    fields: list[FormField]
    was_form: bool
    serial: str | None  # of the form
    beyond: range  # the pages that follow those of its sheets
    drawn_on: list[int]  # the pages that have ink, a comment or the like


def attachment_name(number: int) -> str:
    """Padded, as readers expect them sorted."""
    return f"{number:03}.cybersheet.json"


def is_pdf(data: bytes) -> bool:
    return data.startswith(PDF_START)


def carried_by(pdf: bytes) -> Carried:
    import logging

    import pypdf  # slow to load, and seldom needed

    # A reader saves by appending, so one that is cut short can still look whole, but unticked.
    if (end := pdf.rfind(b"%%EOF")) < 0 or _OBJECT.search(pdf, end):
        raise BadContent("is a PDF that is damaged: it is cut short; copy or download it again")
    # It logs what it repairs; the player needs only our verdict.
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    try:
        with pypdf.apply_configuration(
            zlib_maximum_output_length=LARGEST_FILE,
            ascii85_maximum_output_length=LARGEST_FILE,
            brotli_maximum_output_length=LARGEST_FILE,
            lzw_maximum_output_length=LARGEST_FILE,
            run_length_maximum_output_length=LARGEST_FILE,
        ):
            carried = _read(pypdf.PdfReader(io.BytesIO(pdf)))
    except pypdf.errors.LimitReachedError:
        raise BadContent(f"is a PDF whose content {TOO_LARGE}") from None
    except Cancelled:
        raise
    except Exception:  # on damaged input pypdf raises built-in errors of many kinds
        if b"/Encrypt" in pdf:
            raise BadContent("is an encrypted PDF; save a copy with no password") from None
        raise BadContent("is a PDF that is damaged, and cannot be read") from None
    if not carried.sheets:
        raise BadContent(
            "is a PDF with no character inside: it was not exported with the sheet attached, or "
            "it has lost the attachment, as it can by being flattened or printed to a PDF"
        )
    return carried


def _read(reader: "PdfReader") -> Carried:
    from pypdf.errors import LimitReachedError

    sheets = []
    for file in reader.attachment_list:
        if found := _NAME.fullmatch(file.name):
            sheets.append((int(found[1] or 0), file.content))
        if sum(len(content) for _, content in sheets) > LARGEST_FILE:
            raise LimitReachedError
    fields, drawn_on, labels = [], set(), [reader.metadata and reader.metadata.subject]
    for page, annotation in _annotations(reader):
        if annotation.get("/Subtype") == "/Widget":
            fields.append(_field(annotation, page))
            labels.append(annotation.get("/NM"))
        elif annotation.get("/Subtype") != "/Link":
            drawn_on.add(page)
    was_form = bool(reader.metadata and reader.metadata.keywords == FORM_KEYWORDS)
    serial = next((found[0] for each in labels if (found := _SERIAL.match(str(each)))), None)
    return Carried(sheets, fields, was_form, serial, _beyond(reader, len(sheets)), sorted(drawn_on))


def _beyond(reader: "PdfReader", sheets: int) -> range:
    """Each sheet's first page says how many it has."""
    count, seen = len(reader.pages), 0
    if count <= sheets:
        return range(0)
    for _ in counted("Checking sheet", range(sheets)):
        if seen < count:
            footers = _FOOTER.findall("".join(reader.pages[seen].extract_text().split()))
            seen += int(footers[-1]) if footers else count
    return range(seen + 1, count + 1)


def _annotations(reader: "PdfReader") -> Iterator[tuple[int, "DictionaryObject"]]:
    """As the pages show them: the document's own list of fields outlives flattening."""
    from pypdf.generic import DictionaryObject

    for number, page in enumerate(counted("Reading page", reader.pages), 1):
        for each in page.annotations or ():
            if isinstance(annotation := each.get_object(), DictionaryObject):
                yield number, annotation


def _field(widget: "DictionaryObject", page: int) -> FormField:
    name, value = str(widget.get_inherited("/T", "")), widget.get_inherited("/V")
    if widget.get_inherited("/FT") == "/Btn":
        return FormField(
            name, _text(value or widget.get("/AS")).lstrip("/") not in ("", "Off"), page
        )
    return FormField(name, _text(value), page)


def _text(value: Any) -> str:
    """Readers store it as a string, or as a stream if it is long."""
    from pypdf.generic import StreamObject, create_string_object

    value = value.get_object() if value is not None else ""
    if isinstance(value, StreamObject):
        value = create_string_object(value.get_data())
    if isinstance(value, bytes):
        return value.decode("utf-8-sig", "replace")
    return value if isinstance(value, str) else ""
