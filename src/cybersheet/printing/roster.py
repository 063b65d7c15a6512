"""A squad's own page: what each member has left, and room for notes."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

from PySide6.QtCore import QRectF

from cybersheet.common.text import shortened
from cybersheet.common.words import plural
from cybersheet.games.model.log import round_heading
from cybersheet.games.model.squad import Squad
from cybersheet.printing.drawing import sections
from cybersheet.printing.drawing.flow import (
    GUTTER,
    PADDING,
    Band,
    Panel,
    inner_width,
    is_narrow,
    unframed,
)
from cybersheet.printing.drawing.ink import (
    BODY,
    CAPTION,
    CENTRE,
    RIGHT,
    RULING,
    SMALL,
    STRONG,
    Canvas,
    Style,
)
from cybersheet.printing.drawing.strips import (
    PENCIL,
    THUMB,
    Strip,
    Tick,
    beside,
    clipped,
    draw_down,
    fitted,
    gap,
    height_of,
    lines,
    ticks,
    width_of,
)

_MOST_ROWS, _FEWEST_ROWS = 8, 4  # on a page
_SIDES = 16, PENCIL, 11, 9.5, 8
_WRITE_IN = 28.0
_STATE_WIDTH = 90.0
_LINE = 10.0
_NOTES_SHARE = 0.14  # of a row's width
_NAME = Style(11.5, prose=True, display=True)


class Summary(NamedTuple):
    state: str  # empty for one who is up
    figures: str
    tracks: Sequence[Tick]
    rest: str  # the most pressing first, as its end may not fit
    gear: str = ""  # beside the name
    write_in: str = ""  # the label of a box before the name
    written: str = ""  # what that box holds already
    side: str = ""  # such as "FOE", before the name
    wear: Sequence[Tick] = ()  # only its labels, if its boxes do not fit


def bands(
    squad: Squad,
    news: tuple[int, str],
    key: str,
    members: Sequence[tuple[str, Summary]],
    width: float,
    height: float,
) -> list[Band]:
    round_number, threats = news
    about = f"{plural(len(members), 'member')} · {round_heading(round_number)}"
    named = squad.but(name=shortened(squad.title, 60))
    head = [sections.heading(named, about, width, blank=False)]
    head += [unframed(*lines(key, width, SMALL))] if key else []
    if is_narrow(width):
        head += [unframed(*clipped(threats, width, SMALL, 8 * _LINE))] if threats else []
        return head + [
            Band(
                [
                    Panel(
                        f"Member {n} of {len(members)}", _screen(n, *member, inner_width(width, 1))
                    )
                ],
                new_page=n > 1,
            )
            for n, member in enumerate(members, 1)
        ]
    if threats:
        head.append(unframed(*clipped(threats, width, SMALL, 2 * _LINE)))
    room = height - sum(height_of(band.panels[0].strips) + GUTTER for band in head)
    rows = min(_MOST_ROWS, max(_FEWEST_ROWS, len(members)))
    inner = inner_width(width, 1), room / rows - GUTTER - 2 * PADDING + 2
    return head + [
        Band([Panel("", [_member(number, label, summary, *inner)])])
        for number, (label, summary) in enumerate(members, 1)
    ]


def _screen(number: int, label: str, summary: Summary, width: float) -> list[Strip]:
    """A member on a narrow page, where nothing is cut short to make room."""

    def notes(canvas: Canvas, x: float, y: float) -> None:
        canvas.ruling(QRectF(x, y, width, 2 * RULING), for_notes=True)

    def draw(strip: Strip, canvas: Canvas, x: float, y: float) -> None:
        canvas.sheet = number
        strip.draw(canvas, x, y)

    strips = [
        beside(*_name(label, summary, width), middle=True),
        *lines(summary.state, width, STRONG),
        *lines(summary.gear, width),
        *lines(summary.figures, width, STRONG),
        gap(2),
        *ticks(width, THUMB, [*summary.tracks, *summary.wear]),
        gap(2),
        *lines(summary.rest, width),
        Strip(2 * RULING, notes),
    ]
    return [Strip(strip.height, partial(draw, strip)) for strip in strips]


def _member(number: int, label: str, summary: Summary, width: float, height: float) -> Strip:
    notes = width * _NOTES_SHARE
    room = width - notes - PADDING
    strips = [*_title(label, summary, room), gap(1)]
    strips += _tracks_and_rest(summary, room, height - height_of(strips))

    def draw(canvas: Canvas, x: float, y: float) -> None:
        canvas.sheet = number
        draw_down(strips, canvas, x, y)
        canvas.ruling(QRectF(x + width - notes, y, notes, height), for_notes=True)
        taken = math.ceil(height_of(strips) / RULING) * RULING
        canvas.ruling(QRectF(x, y + taken, width - notes, height - taken), for_notes=False)

    return Strip(height, draw)


def _name(label: str, summary: Summary, width: float) -> list[tuple[float, list[Strip]]]:
    cells, left = list[tuple[float, list[Strip]]](), 0.0
    if summary.write_in:
        left = width_of(summary.write_in, width, SMALL) + 4
        box = Strip(PENCIL, lambda canvas, x, y: canvas.frame(QRectF(x, y, _WRITE_IN, PENCIL)))
        written = lines(summary.written, _WRITE_IN, STRONG._replace(align=CENTRE))
        cells = [(0, lines(summary.write_in, left, SMALL)), (left, [box]), (left, written)]
        left += _WRITE_IN + PADDING
    if summary.side:
        taken = width_of(summary.side, width, CAPTION) + 4
        cells.append((left, lines(summary.side, taken, CAPTION)))
        left += taken
    return [*cells, (left, clipped(label, width - left, _NAME, 0))]


def _title(label: str, summary: Summary, width: float) -> list[Strip]:
    """The figures go beside the name if there is room, which leaves a line for more boxes."""
    right = width - _STATE_WIDTH
    aside, below, taken = summary.gear, summary.figures, right * 0.45 * bool(summary.gear)
    figures = width_of(summary.figures, width, STRONG) + PADDING
    if not summary.gear and width_of(label, width, _NAME) + PADDING + figures <= right:
        aside, below, taken = summary.figures, "", figures
    title = beside(
        *_name(label, summary, right - taken),
        (right - taken, clipped(aside, taken, BODY if summary.gear else STRONG, 0)),
        (right, clipped(summary.state, _STATE_WIDTH, STRONG._replace(align=RIGHT), 0)),
        middle=True,
    )
    return [title, *fitted(below, width, STRONG, 1.5 * _LINE)]


def _tracks_and_rest(summary: Summary, width: float, height: float) -> list[Strip]:
    """The largest boxes that fit. Failing that, words for the wear, and numbers for long tracks."""

    def above(rest: str, strips: list[Strip]) -> list[Strip]:
        return [*strips, gap(1), *clipped(rest, width, SMALL, height - height_of(strips) - 1)]

    in_words = ", ".join(each.label for each in summary.wear)
    with_wear = " · ".join(filter(None, (summary.rest, in_words)))
    apart = [[*summary.tracks], [*summary.wear]]
    run_on = [[*summary.tracks, *summary.wear]]
    for arrangements, rest, rest_lines in (
        ([apart, run_on], summary.rest, 2),
        ([run_on], summary.rest, 1),
        ([apart[:1]], with_wear, 2),
    ):
        room = height - 1 - height_of(lines(rest[:400], width, SMALL)[:rest_lines])
        for side, groups in product(_SIDES, arrangements):
            strips = [row for group in groups for row in ticks(width, side, group, SMALL)]
            if height_of(strips) <= room:
                return above(rest, strips)
    numbers = [
        Tick(f"{each.label}; marked", each.track._replace(typed=True), each.icon)
        if each.track.size > 8
        else each
        for each in summary.tracks
    ]
    return above(with_wear, ticks(width, 10, numbers, SMALL))
