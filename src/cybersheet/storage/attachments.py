"""The sheets that an exported PDF carries."""

import io
import logging

from cybersheet.storage.disk import LARGEST_FILE, TOO_LARGE
from cybersheet.storage.errors import BadContent

SUFFIX = ".cybersheet.json"


def is_pdf(data: bytes) -> bool:
    return data.startswith(b"%PDF-")


def attached_sheets(pdf: bytes) -> list[bytes]:
    import pypdf  # slow to load, and seldom needed

    # It logs what it repairs; the player needs only our verdict.
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    found: list[bytes] = []
    try:
        with pypdf.apply_configuration(zlib_maximum_output_length=LARGEST_FILE):
            for file in pypdf.PdfReader(io.BytesIO(pdf)).attachment_list:
                if file.name.endswith(SUFFIX):
                    found.append(file.content)
                if sum(map(len, found)) > LARGEST_FILE:
                    raise pypdf.errors.LimitReachedError
    except pypdf.errors.LimitReachedError:
        raise BadContent(f"is a PDF whose content {TOO_LARGE}") from None
    except Exception:  # on damaged input pypdf raises built-in errors of many kinds
        raise BadContent("is a PDF that is damaged or locked, and cannot be read") from None
    if not found:
        raise BadContent(
            "is a PDF with no character inside; only one that Cybersheet exported with the sheet "
            "attached can be opened"
        )
    return found
