"""Exporting sheets as a PDF that carries them inside."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QIODevice, QMarginsF
from PySide6.QtGui import QFont, QPdfWriter, QRawFont

from cybersheet import __version__
from cybersheet.games.sheet import Sheet
from cybersheet.printing.options import Lineup, PrintOptions
from cybersheet.printing.pages import PrintError, draw_sheets, page_size
from cybersheet.storage.attachments import SUFFIX
from cybersheet.storage.disk import LARGEST_FILE, TOO_LARGE, same_file, write_safely
from cybersheet.storage.errors import BadContent, StorageError
from cybersheet.storage.sheet_format import encode

ATTACHMENT_NOTICE = (
    "The PDF carries everything in the sheet, notes and log included, and opens in Cybersheet "
    "as a backup."
)


def export_pdf(
    path: Path,
    sheets: Sequence[Sheet],
    options: PrintOptions,
    sources: Iterable[Path] = (),
    lineup: Lineup | None = None,
) -> list[str]:
    """Returns warnings. `sources` are the sheets' own files, which it refuses to replace."""
    if path.suffix.lower() == ".json" or any(same_file(path, source) for source in sources):
        raise StorageError(path, "an export never replaces a sheet; choose another name")
    try:
        data, warnings = render_pdf(sheets, options, lineup)
    except (PrintError, BadContent) as error:
        raise StorageError(path, str(error)) from None
    write_safely(path, data)
    return warnings


def render_pdf(
    sheets: Sequence[Sheet], options: PrintOptions, lineup: Lineup | None = None
) -> tuple[bytes, list[str]]:
    # QFontDatabase lists three generic families even when there is no font behind them.
    if not QRawFont.fromFont(QFont()).familyName():
        raise PrintError("no font is installed, so the PDF would have no text")
    # Into memory, because QPdfWriter reports success on a full disk.
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setPageSize(page_size(options.paper))
    writer.setPageMargins(QMarginsF())
    writer.setCreator(f"Cybersheet {__version__}")
    titles = (f"Blank {s.game.label} sheet" if options.blank else s.title for s in sheets)
    writer.setTitle(lineup.squad.title if lineup else ", ".join(titles))
    attached = options.carries_sheets
    for number, sheet in enumerate(sheets if attached else (), 1):
        # Plain, ordered names: Qt writes them as Latin-1, and readers expect them sorted.
        name = f"{number:03}{SUFFIX}"
        writer.addFileAttachment(
            name,
            QByteArray(encode(sheet if options.notes else sheet.but(notes=""))),
            "application/json",
        )
    warnings, _ = draw_sheets(writer, sheets, options, lineup)
    data = bytes(buffer.data().data())
    if attached and len(data) > LARGEST_FILE:
        raise PrintError(f"the PDF {TOO_LARGE} for a backup; export fewer sheets, or attach none")
    return data, warnings
