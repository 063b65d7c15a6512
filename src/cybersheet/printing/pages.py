"""Sheets as numbered pages on any paged device: a PDF, a printer or its preview."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QLocale, QSizeF
from PySide6.QtGui import QPagedPaintDevice, QPageSize, QPainter

from cybersheet.common.progress import Cancelled, counted
from cybersheet.games.catalogue import rules_of
from cybersheet.games.model.base import LONGEST_NAME
from cybersheet.games.model.sheet import Character, Game, Sheet
from cybersheet.games.model.squad import squad_round
from cybersheet.printing import chronicle, roster
from cybersheet.printing.cybercore import game as cybercore
from cybersheet.printing.drawing import sections
from cybersheet.printing.drawing.flow import Band, is_narrow, paginate
from cybersheet.printing.drawing.ink import BLACK, RIGHT, SMALL, Blank, Canvas, Style
from cybersheet.printing.drawing.portrait import is_portrait_damaged
from cybersheet.printing.drawing.strips import (
    FINGER,
    PENCIL,
    THUMB,
    Strip,
    beside,
    clipped,
    draw_down,
    gap,
    height_of,
    lines,
    rule,
)
from cybersheet.printing.options import Lineup, Paper, PrintOptions
from cybersheet.printing.sevenstats import game as sevenstats
from cybersheet.storage.files.picture_files import DAMAGED_PORTRAIT

MARGIN, PHONE_MARGIN = 30.0, 8.0
_PHONE = QSizeF(240, 500)  # in points: on a screen 390 wide, the smallest type is 12 high
_PAGE_NUMBER = 60.0  # its width
_HOW_TO_BRING_IN = (
    "To update your sheet, save this PDF and open it in Cybersheet. "
    "In a number, +5 or -5 adjusts it."
)


_LAYOUTS = {Game.CYBERCORE: cybercore.LAYOUT, Game.SEVENSTATS: sevenstats.LAYOUT}


_LETTER_COUNTRIES = {"US", "CA", "MX", "PH", "CL", "CO", "CR", "GT", "PA", "PR", "SV", "VE"}


class PrintError(Exception):
    """The pages could not be drawn. The message is for the player."""


def local_paper() -> Paper:
    country = QLocale.territoryToCode(QLocale.system().territory())
    return "letter" if country in _LETTER_COUNTRIES else "a4"


def page_size(paper: Paper) -> QPageSize:
    if paper == "phone":
        return QPageSize(
            _PHONE, QPageSize.Unit.Point, "Phone", QPageSize.SizeMatchPolicy.ExactMatch
        )
    return QPageSize(QPageSize.PageSizeId.Letter if paper == "letter" else QPageSize.PageSizeId.A4)


class Drawn(NamedTuple):
    warnings: list[str]
    blanks: list[Blank]


class _Page(NamedTuple):
    sheet: int
    strips: list[Strip]
    footer: str


# From how many pages there are, to the numbers of those to draw, in order.
PageChoice = Callable[[int], Sequence[int]]


def every_page(count: int) -> Sequence[int]:
    return range(1, count + 1)


def draw_sheets(
    device: QPagedPaintDevice,
    sheets: Sequence[Character],
    options: PrintOptions,
    lineup: Lineup | None = None,
    choose: PageChoice = every_page,
    abort: Callable[[], object] = lambda: None,
) -> Drawn:
    """Draw on the whole of the device's pages. `abort` withdraws a job that is cancelled."""
    paper = device.pageLayout().fullRectPoints()
    if options.paper == "phone":
        shrink, margin = 1.0, PHONE_MARGIN
    else:  # paper smaller than A4 gets an A4 page's layout, scaled down
        shrink, margin = min(1.0, paper.width() / 595, paper.height() / 792), MARGIN
    width = paper.width() / shrink - 2 * margin
    is_form = options.fillable and options.carries_sheets
    way_home = lines(_HOW_TO_BRING_IN * is_form, width - _PAGE_NUMBER, SMALL)
    height = paper.height() / shrink - 2 * margin - max(6, height_of(way_home) - 2)
    on_roster = bool(lineup and lineup.as_roster)
    shown = [
        rules_of(each.game).new_sheet()
        if options.blank
        else options.shown(each, on_roster=on_roster)
        for each in sheets
    ]
    pages = _lay_out(shown, options, lineup, width, height)
    if not (chosen := [pages[number - 1] for number in choose(len(pages))]):
        raise PrintError(f"none of those pages exists; the last is page {len(pages)}")
    painter = QPainter()
    if not painter.begin(device):
        raise PrintError("the printer or file could not be opened")
    try:
        painter.scale(device.logicalDpiX() / 72 * shrink, device.logicalDpiY() / 72 * shrink)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        canvas = Canvas(painter, options.fillable)
        for index, page in enumerate(counted("Drawing page", chosen)):
            if index:
                device.newPage()
            canvas.page, canvas.sheet = index, page.sheet
            draw_down(page.strips, canvas, margin, margin)
            number = lines(page.footer, _PAGE_NUMBER, SMALL._replace(align=RIGHT))
            footer = beside((0, way_home), (width - _PAGE_NUMBER, number))
            draw_down([rule(width) if is_form else gap(3), footer], canvas, margin, margin + height)
    except Cancelled:
        abort()
        raise
    finally:
        finished = painter.end()
    if not finished:
        raise PrintError("the pages could not be finished")
    return Drawn(_warnings(() if options.blank else sheets, canvas), canvas.blanks)


def _lay_out(
    sheets: list[Character],
    options: PrintOptions,
    lineup: Lineup | None,
    width: float,
    height: float,
) -> list[_Page]:
    if lineup and lineup.as_roster:
        squad, layout = lineup.squad, _LAYOUTS[lineup.squad.game]
        summaries = map(layout.summary, sheets, lineup.members)
        members = list(zip(lineup.labels, summaries, strict=True))
        news = squad_round((squad, *sheets)), layout.squad_news(squad)
        bands = roster.bands(squad, news, layout.roster_key, members, width, height)
        pages = paginate(bands, width, height, _running_head(squad.title, width))
        return _numbered(1, pages + _past_pages(squad, options, width, height))
    if lineup:
        named = zip(sheets, lineup.labels, strict=True)
        sheets = [sheet.but(name=label[:LONGEST_NAME]) for sheet, label in named]
    return [
        page
        for number, sheet in enumerate(counted("Laying out sheet", sheets), 1)
        for page in _numbered(number, _sheet_pages(sheet, options, width, height))
    ]


def _sheet_pages(
    sheet: Sheet, options: PrintOptions, width: float, height: float
) -> list[list[Strip]]:
    keepsake = chronicle.ending_pages(sheet, width, height) if options.chronicle else []
    pages = _playing_pages(sheet, options.blank, width, height)
    return keepsake + pages + _past_pages(sheet, options, width, height)


def _playing_pages(sheet: Sheet, blank: bool, width: float, height: float) -> list[list[Strip]]:
    """With boxes for a finger, unless smaller ones keep it all on one page, or else the fight."""
    layout = _LAYOUTS[sheet.game]
    head = _running_head(sheet.game.label if blank else sheet.title, width)
    rest = layout.rest(sheet, width, blank)

    def flowed(bands: list[Band]) -> list[list[Strip]]:
        return paginate(bands, width, height, head)

    if is_narrow(width):
        return flowed(layout.fight(sheet, width, THUMB, blank) + rest)
    fights = [layout.fight(sheet, width, FINGER, blank)]
    if len(pages := flowed(fights[0] + rest)) == 1:
        return pages
    if len(flowed(fights[0])) <= 2:
        fights += (layout.fight(sheet, width, s, blank) for s in ((FINGER + PENCIL) / 2, PENCIL))
    choices = [flowed(fight + rest) for fight in fights if len(flowed(fight)) == 1] or [pages]
    return next((each for each in choices if len(each) == 1), choices[0])


def _past_pages(
    sheet: Sheet, options: PrintOptions, width: float, height: float
) -> list[list[Strip]]:
    bands = chronicle.bands(sheet, width) if options.chronicle else []
    if options.log and sheet.log.root:
        bands.append(sections.log(sheet, width))
    head = _running_head(sheet.title, width)
    return paginate(bands, width, height, head)[1:]  # each starts a new page


def _running_head(title: str, width: float) -> list[Strip]:
    name = clipped(title, width, Style(12, prose=True, display=True), 28)
    return [*name, rule(width, 4, BLACK, 1), gap(4)]


def _numbered(sheet: int, pages: list[list[Strip]]) -> list[_Page]:
    return [_Page(sheet, page, f"Page {n} of {len(pages)}") for n, page in enumerate(pages, 1)]


def _warnings(sheets: Sequence[Character], canvas: Canvas) -> list[str]:
    warnings = [f"{s.title}: {DAMAGED_PORTRAIT}." for s in sheets if is_portrait_damaged(s)]
    if missing := canvas.missing_characters():
        listed = ", ".join(f"{char} (U+{ord(char):04X})" for char in missing[:8])
        more = f" and {len(missing) - 8} more" if len(missing) > 8 else ""
        warnings.append(f"No installed font has a glyph for {listed}{more}; they print as boxes.")
    return warnings
