"""The parts that pages are built from. A strip is the least that a page break never splits."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from cybersheet.printing.ink import BODY, FAINT, SMALL, Canvas, Paragraph, Style

BOX = 13.0  # 4.6 mm: room for a pencil
MOST_BOXES = 300
_BOX_GAP, _GROUP_GAP, _GROUP = 2.5, 4.0, 5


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


def fitted(text: str, width: float, style: Style, height: float) -> list[Strip]:
    """In smaller type if it would be taller than `height`, but never too small to read."""
    while height_of(strips := lines(text, width, style)) > height and style.size > SMALL.size:
        style = style._replace(size=max(SMALL.size, style.size * 0.8))
    return strips


def beside(*cells: tuple[float, Sequence[Strip]], middle: bool = False) -> Strip:
    """Columns, each at its own offset, as one strip."""
    height = max(height_of(strips) for _, strips in cells)

    def draw(canvas: Canvas, x: float, y: float) -> None:
        for offset, strips in cells:
            drop = (height - height_of(strips)) / 2 if middle else 0
            draw_down(strips, canvas, x + offset, y + drop)

    return Strip(height, draw)


def table_row(widths: Sequence[float], *cells: tuple[str, Style]) -> Strip:
    return beside(
        *(
            (sum(widths[:index]), lines(text, widths[index] - 6, style))
            for index, (text, style) in enumerate(cells)
        )
    )


def boxes(count: int, marked: int, width: float, side: float = BOX) -> list[Strip]:
    """Rows of boxes in groups of five."""
    if count > MOST_BOXES:
        return [*lines(f"Too many for boxes. Marked: {marked or ''}", width), write_in(width, side)]
    groups = int((width + _GROUP_GAP) // _span(_GROUP, side))
    per_row = max(1, count) if _span(count, side) <= width else _GROUP * max(1, groups)

    def draw(first: int, canvas: Canvas, x: float, y: float) -> None:
        for place in range(min(per_row, count - first)):
            left = x + _span(place, side)
            canvas.box(left, y + _BOX_GAP / 2, side, first + place < marked)

    return [Strip(side + _BOX_GAP, partial(draw, first)) for first in range(0, count, per_row)]


def _span(count: int, side: float) -> float:
    return count * (side + _BOX_GAP) + count // _GROUP * _GROUP_GAP


def ticks(width: float, *items: tuple[str, int, int]) -> list[Strip]:
    """Labelled runs of boxes, each `(label, count, marked)`, wrapping like words."""
    rows: list[list[tuple[float, Sequence[Strip]]]] = [[]]
    x = 0.0
    for label, count, marked in items:
        label_width = Paragraph(label, BODY, width).widest + 4
        run_width = min(width - label_width, _span(count, BOX))
        if x and x + label_width + run_width > width:
            rows.append([])
            x = 0
        rows[-1] += [
            (x, lines(label, label_width)),
            (x + label_width, boxes(count, marked, run_width)),
        ]
        x += label_width + run_width + 9
    return [beside(*row, middle=True) for row in rows]
