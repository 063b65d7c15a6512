"""Sheets as numbered pages on any paged device: a PDF, a printer or its preview."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QLocale
from PySide6.QtGui import QPagedPaintDevice, QPageSize, QPainter

from cybersheet.games.catalogue import rules_of
from cybersheet.games.sheet import Game, Sheet
from cybersheet.printing import cybercore, parts, sevenstats
from cybersheet.printing.flow import Band, paginate
from cybersheet.printing.ink import BLACK, RIGHT, SMALL, Canvas, Style
from cybersheet.printing.options import Paper, PrintOptions
from cybersheet.printing.portrait import is_portrait_damaged
from cybersheet.printing.strips import draw_down, fitted, gap, lines, rule
from cybersheet.storage.sheet_files import DAMAGED_PORTRAIT

MARGIN = 30.0
_FOOTER = 6.0

_LAYOUTS: dict[Game, Callable[[Any, float, PrintOptions], list[Band]]] = {
    Game.CYBERCORE: cybercore.bands,
    Game.SEVENSTATS: sevenstats.bands,
}

_LETTER_COUNTRIES = {"US", "CA", "MX", "PH", "CL", "CO", "CR", "GT", "PA", "PR", "SV", "VE"}


class PrintError(Exception):
    """The pages could not be drawn. The message is for the player."""


def local_paper() -> Paper:
    country = QLocale.territoryToCode(QLocale.system().territory())
    return "letter" if country in _LETTER_COUNTRIES else "a4"


def page_size(paper: Paper) -> QPageSize:
    return QPageSize(QPageSize.PageSizeId.Letter if paper == "letter" else QPageSize.PageSizeId.A4)


def draw_sheets(
    device: QPagedPaintDevice, sheets: Sequence[Sheet], options: PrintOptions
) -> list[str]:
    """Draw on the whole of the device's pages. Returns warnings for the player."""
    paper = device.pageLayout().fullRectPoints()
    # Paper smaller than A4 gets an A4 page's layout, scaled down.
    shrink = min(1.0, paper.width() / 595, paper.height() / 792)
    width = paper.width() / shrink - 2 * MARGIN
    height = paper.height() / shrink - 2 * MARGIN - _FOOTER
    painter = QPainter()
    if not painter.begin(device):
        raise PrintError("the printer or file could not be opened")
    try:
        painter.scale(device.logicalDpiX() / 72 * shrink, device.logicalDpiY() / 72 * shrink)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        canvas = Canvas(painter)
        for index, sheet in enumerate(sheets):
            if index:
                device.newPage()
            _draw_sheet(device, canvas, sheet, options, width, height)
    finally:
        finished = painter.end()
    if not finished:
        raise PrintError("the pages could not be finished")

    warnings = [
        f"{sheet.title}: {DAMAGED_PORTRAIT}."
        for sheet in sheets
        if not options.blank and is_portrait_damaged(sheet)
    ]
    if missing := canvas.missing_characters():
        listed = ", ".join(f"{char} (U+{ord(char):04X})" for char in missing[:8])
        more = f" and {len(missing) - 8} more" if len(missing) > 8 else ""
        warnings.append(f"No installed font has a glyph for {listed}{more}; they print as boxes.")
    return warnings


def _draw_sheet(
    device: QPagedPaintDevice,
    canvas: Canvas,
    sheet: Sheet,
    options: PrintOptions,
    width: float,
    height: float,
) -> None:
    if options.blank:
        sheet = rules_of(sheet.game).new_sheet()
    bands = _LAYOUTS[sheet.game](sheet, width, options)
    if options.log and sheet.log.root:
        bands.append(parts.log(sheet, width))
    head = [*fitted(sheet.title, width, Style(11, bold=True), 28), rule(width, 4, BLACK, 1), gap(4)]
    pages = paginate(bands, width, height, head)
    for number, page in enumerate(pages, 1):
        if number > 1:
            device.newPage()
        draw_down(page, canvas, MARGIN, MARGIN)
        footer = lines(f"Page {number} of {len(pages)}", width, SMALL._replace(align=RIGHT))
        draw_down(footer, canvas, MARGIN, MARGIN + height + 3)
