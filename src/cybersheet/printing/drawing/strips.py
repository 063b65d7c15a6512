"""The parts that pages are built from. A strip is the least that a page break never splits."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF

from cybersheet.artwork.icons import Icon
from cybersheet.common.text import shortened
from cybersheet.games.forms.tracks import AnyTrack
from cybersheet.printing.drawing.ink import BODY, FAINT, SMALL, TITLE, Canvas, Paragraph, Style

PENCIL, FINGER = 13.0, 20.0  # the side of a box: 4.6 mm and 7 mm
THUMB = 22.0  # over a twelfth of a phone's page, and six fit beside a label
BOX_GAP = 2.5
ICON = 9.5
AFTER_ICON = ICON + 3.5  # where the words beside one start
_GROUP_GAP, _GROUP = 4.0, 5
_NUMBER_WIDTH = 54.0
_TALLEST_STRIP = 200.0
_TALLEST_LABEL = 40.0  # beside its boxes


class Strip(NamedTuple):
    height: float
    draw: Callable[[Canvas, float, float], None]


def height_of(strips: Iterable[Strip]) -> float:
    return sum(strip.height for strip in strips)


def draw_down(strips: Iterable[Strip], canvas: Canvas, x: float, y: float) -> None:
    for strip in strips:
        strip.draw(canvas, x, y)
        y += strip.height


def gap(height: float) -> Strip:
    return Strip(height, lambda canvas, x, y: None)


def rule(width: float, height: float = 3, colour: str = FAINT, weight: float = 0.5) -> Strip:
    return Strip(height, lambda canvas, x, y: canvas.rule(x, y + height / 2, width, colour, weight))


def write_in(width: float, height: float) -> Strip:
    """A line to write on."""
    return Strip(height, lambda canvas, x, y: canvas.rule(x, y + height - 2, width))


def lines(text: str, width: float, style: Style = BODY) -> list[Strip]:
    # A paragraph apiece, so that each finds its own direction of writing.
    paragraphs = (Paragraph(part, style, width) for part in text.splitlines())
    return [
        Strip(height, partial(_draw_line, paragraph, index))
        for paragraph in paragraphs
        for index, height in enumerate(paragraph.heights)
    ]


def _draw_line(paragraph: Paragraph, index: int, canvas: Canvas, x: float, y: float) -> None:
    canvas.text(paragraph, index, x, y)


def width_of(text: str, width: float, style: Style) -> float:
    """That of its longest line, when it has `width` to wrap in."""
    return Paragraph(text, style, width).widest


def fitted(text: str, width: float, style: Style, height: float) -> list[Strip]:
    """In smaller type if it would be taller than `height`, but never too small to read."""
    while height_of(strips := lines(text, width, style)) > height and style.size > SMALL.size:
        style = style._replace(size=max(SMALL.size, style.size * 0.8))
    return strips


def clipped(text: str, width: float, style: Style, height: float) -> list[Strip]:
    """Cut short if it would be taller than `height`, but never to less than a line."""
    length = 2_000
    while True:
        strips = lines(text := shortened(text, length), width, style)
        if height_of(strips) <= height or len(strips) <= 1:
            return strips
        length = int(len(text) * 0.9)


def beside(*cells: tuple[float, Sequence[Strip]], middle: bool = False) -> Strip:
    """Columns, each at its own offset, as one strip."""
    height = max(height_of(strips) for _, strips in cells)

    def draw(canvas: Canvas, x: float, y: float) -> None:
        for offset, strips in cells:
            drop = (height - height_of(strips)) / 2 if middle else 0
            draw_down(strips, canvas, x + offset, y + drop)

    return Strip(height, draw)


def indented(indent: float, strips: Iterable[Strip]) -> list[Strip]:
    return [beside((indent, [strip])) for strip in strips]


def icon_strip(icon: Icon, side: float = ICON) -> Strip:
    return Strip(side, lambda canvas, x, y: canvas.icon(icon, QRectF(x, y, side, side)))


def with_icon(icon: Icon | None, text: str, width: float, style: Style = TITLE) -> list[Strip]:
    """Lines of text, the first of which has the icon before it."""
    if icon is None:
        return lines(text, width, style)
    first, *more = lines(text or " ", width - AFTER_ICON, style)
    opening = beside((0, [icon_strip(icon)]), (AFTER_ICON, [first]), middle=True)
    return [opening, *indented(AFTER_ICON, more)]


def kept_together(strips: list[Strip]) -> list[Strip]:
    """As one strip, unless it is so tall that a page may have to end inside it."""
    return [beside((0, strips))] if height_of(strips) <= _TALLEST_STRIP else strips


def table_row(widths: Sequence[float], *cells: tuple[str, Style]) -> Strip:
    return beside(
        *(
            (sum(widths[:index]), lines(text, widths[index] - 6, style))
            for index, (text, style) in enumerate(cells)
        )
    )


def boxes(track: AnyTrack, width: float, side: float) -> list[Strip]:
    """Rows in groups of five. A finger's boxes shrink towards a pencil's to stay in one."""
    if track.is_number:
        return [Strip(side + BOX_GAP, partial(_draw_number, track, side))]
    count = track.size
    while PENCIL < side <= FINGER and _span(count, side) > width + 1e-6:
        side -= 1
    groups = int((width + _GROUP_GAP) // _span(_GROUP, side))
    per_row = max(1, count) if _span(count, side) <= width + 1e-6 else _GROUP * max(1, groups)

    def draw(first: int, canvas: Canvas, x: float, y: float) -> None:
        for place in range(min(per_row, count - first)):
            area = QRectF(x + _span(place, side), y + BOX_GAP / 2, side, side)
            canvas.box(area, track, first + place + 1)

    return [Strip(side + BOX_GAP, partial(draw, first)) for first in range(0, count, per_row)]


def _draw_number(track: AnyTrack, height: float, canvas: Canvas, x: float, y: float) -> None:
    canvas.number(QRectF(x, y + BOX_GAP / 2, _NUMBER_WIDTH - BOX_GAP, height), track)


def _span(count: int, side: float) -> float:
    return count * (side + BOX_GAP) + count // _GROUP * _GROUP_GAP


def run_of(track: AnyTrack, side: float) -> float:
    """Its width in one row."""
    return _NUMBER_WIDTH if track.is_number else _span(track.size, side)


def labelled(
    label: list[Strip], indent: float, track: AnyTrack, width: float, side: float
) -> list[Strip]:
    """A track beside its label, or under it if that saves a row or there is no room."""
    run, group = run_of(track, side), _span(_GROUP, side) - _GROUP_GAP
    least = run if side > FINGER and run <= width else min(run, group)
    if indent + least > width + 1e-6 or height_of(label) > _TALLEST_LABEL:
        rows = boxes(track, width, side)
        return [*kept_together([gap(2), *label, *rows[:1]]), *rows[1:]]
    first, *more = boxes(track, width - indent, side) or [gap(PENCIL + BOX_GAP)]
    return [beside((0, label), (indent, [first]), middle=True), *indented(indent, more)]


class Tick(NamedTuple):
    label: str
    track: AnyTrack
    icon: Icon | None = None


def ticks(width: float, side: float, items: Iterable[Tick], style: Style = BODY) -> list[Strip]:
    """Tracks after their labels, wrapping like words."""
    strips: list[Strip] = []
    x = width
    for text, track, icon in items:
        before = AFTER_ICON if icon else 0
        indent = before + width_of(text, width - before - 4, style) + 4
        first, *more = labelled(with_icon(icon, text, indent, style), indent, track, width, side)
        run = indent + run_of(track, side)
        if x + run <= width and not more:
            strips[-1] = beside((0, strips[-1:]), (x, [first]), middle=True)
        else:
            strips += [first, *more]
            x = 0
        x = width if more else x + run + 9
    return strips
