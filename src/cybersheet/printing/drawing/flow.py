"""Flowing rows of panels onto as many pages as they need."""

from collections import deque
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF

from cybersheet.artwork.icons import Icon
from cybersheet.printing.drawing.ink import RULING, Canvas
from cybersheet.printing.drawing.strips import Strip, beside, draw_down, gap, height_of, with_icon

GUTTER = 5.0
PADDING = 7.0
_NARROW = 400.0  # a page with less room than this has one column
_LEAST_PANEL = 56.0  # less than this at the foot of a page is not worth starting a panel in

# It ends a panel of a ruled band, and takes all that is left of it.
ROOM_FOR_NOTES = gap(2 * RULING)


class Panel(NamedTuple):
    title: str
    strips: list[Strip]
    icon: Icon | None = None


class Band(NamedTuple):
    """Panels of equal width, side by side."""

    panels: list[Panel]
    framed: bool = True
    ruled: bool = False  # it takes the page's spare room, as lines to write on
    new_page: bool = False
    runs_on: bool = False  # a list that starts where it is, even if the next page would hold it all


def unframed(*strips: Strip) -> Band:
    return Band([Panel("", list(strips))], framed=False)


def inner_width(page_width: float, columns: int) -> float:
    """The room for strips in each panel of a framed band."""
    return (page_width - GUTTER * (columns - 1)) / columns - 2 * PADDING


def is_narrow(page_width: float) -> bool:
    return page_width < _NARROW


def panel_width(page_width: float, count: int) -> float:
    """The room for strips in each of so many panels that are `side_by_side`."""
    return inner_width(page_width, 1 if is_narrow(page_width) else count)


def side_by_side(panels: list[Panel], page_width: float) -> list[Band]:
    """On a narrow page, one under another."""
    return [Band([panel]) for panel in panels] if is_narrow(page_width) else [Band(panels)]


@dataclass
class _Pages:
    width: float
    height: float
    running_head: list[Strip]
    pages: list[list[Strip]] = field(default_factory=lambda: [[]])

    @property
    def room(self) -> float:
        return self.height - height_of(self.pages[-1])

    def turn(self) -> None:
        self.pages.append(list(self.running_head))


def paginate(
    bands: list[Band], width: float, height: float, running_head: list[Strip]
) -> list[list[Strip]]:
    pages = _Pages(width, height, running_head)
    for band in bands:
        _place(band, pages)
    return pages.pages


def _place(band: Band, pages: _Pages) -> None:
    columns = len(band.panels)
    width = inner_width(pages.width, columns) if band.framed else pages.width
    border = 2 * PADDING - 2 if band.framed else 0
    # Tables and tracks move to the next page whole, if that keeps them in one piece.
    tallest = border + max(height_of(_titled(p, width) + p.strips) for p in band.panels)
    moves_whole = not (band.ruled or band.runs_on) and pages.room < tallest < pages.height / 2
    opening = border + max(height_of(_titled(p, width) + p.strips[:1]) for p in band.panels)
    if band.new_page or moves_whole or pages.room < max(opening, min(tallest, _LEAST_PANEL)):
        pages.turn()

    waiting = [(panel, deque(panel.strips)) for panel in band.panels]
    filled = [_fill(_titled(p, width), strips, pages.room - border) for p, strips in waiting]
    while True:
        unfinished = any(strips for _, strips in waiting)
        full = band.ruled or unfinished
        height = pages.room if full else border + max(map(height_of, filled))
        pages.pages[-1] += [_row(band, filled, width, height), gap(GUTTER)]
        if not unfinished:
            return
        # What is left runs on through every column, like a newspaper.
        pages.turn()
        filled = []
        for _ in range(columns):
            panel, strips = next((each for each in waiting if each[1]), (Panel("", []), deque()))
            title = _titled(panel, width, ", continued")
            filled.append(_fill(title, strips, pages.room - border, at_least_one=True))


def _titled(panel: Panel, width: float, ending: str = "") -> list[Strip]:
    if not panel.title:
        return []
    return [*with_icon(panel.icon, (panel.title + ending).upper(), width), gap(2.5)]


def _fill(
    title: list[Strip], strips: deque[Strip], room: float, at_least_one: bool = False
) -> list[Strip]:
    """The title, and as many as fit, which are taken from `strips`."""
    taken = list(title)
    room -= height_of(taken)
    while strips and (at_least_one or strips[0].height <= room + 1e-6):
        room -= strips[0].height
        taken.append(strips.popleft())
        at_least_one = False
    return taken


def _row(band: Band, columns: list[list[Strip]], width: float, height: float) -> Strip:
    if not band.framed:
        return beside((0, columns[0]))
    outer = width + 2 * PADDING

    def draw(strips: list[Strip], canvas: Canvas, x: float, y: float) -> None:
        canvas.card(QRectF(x, y, outer, height))
        draw_down(strips, canvas, x + PADDING, y + PADDING - 1)
        if band.ruled:
            for_notes = ROOM_FOR_NOTES in strips
            top = PADDING + height_of(strips) - for_notes * ROOM_FOR_NOTES.height
            area = QRectF(x + PADDING, y + top, width, height - top - PADDING + 1)
            canvas.ruling(area, for_notes=for_notes)

    return beside(
        *(
            (index * (outer + GUTTER), [Strip(height, partial(draw, strips))])
            for index, strips in enumerate(columns)
            if strips or band.ruled
        )
    )
