"""A squad's own page: what each member has left, and room for notes."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF

from cybersheet.common.text import shortened
from cybersheet.common.words import plural
from cybersheet.games.forms.tracks import AnyTrack
from cybersheet.games.model.log import round_heading
from cybersheet.games.model.squad import Squad
from cybersheet.printing.drawing import sections
from cybersheet.printing.drawing.flow import GUTTER, PADDING, Band, Panel, inner_width, unframed
from cybersheet.printing.drawing.ink import (
    BODY,
    RIGHT,
    RULING,
    STRONG,
    Canvas,
    Paragraph,
    Style,
)
from cybersheet.printing.drawing.strips import (
    PENCIL,
    Strip,
    beside,
    clipped,
    draw_down,
    gap,
    height_of,
    lines,
    ticks,
)

_MOST_ROWS, _FEWEST_ROWS = 8, 4  # on a page
_WRITE_IN = 28.0
_STATE_WIDTH = 90.0
_LINE = 10.0
_LABEL, _REST = Style(7.5), Style(7.5)


class Summary(NamedTuple):
    state: str  # empty for one who is up
    figures: str
    tracks: list[tuple[str, AnyTrack]]
    rest: str  # the most pressing first, as its end may not fit
    gear: str = ""  # beside the name
    write_in: str = ""  # the label of an empty box before the name
    notes_share: float = 0.27  # of the row's width


def bands(
    squad: Squad,
    news: tuple[int, str],
    members: Sequence[tuple[str, Summary]],
    width: float,
    height: float,
) -> list[Band]:
    round_number, threats = news
    about = f"{plural(len(members), 'member')} · {round_heading(round_number)}"
    named = squad.but(name=shortened(squad.title, 60))
    head = [sections.heading(named, about, width, blank=False)]
    if threats:
        head.append(unframed(*clipped(threats, width, _LABEL, 2 * _LINE)))
    room = height - sum(height_of(band.panels[0].strips) + GUTTER for band in head)
    rows = min(_MOST_ROWS, max(_FEWEST_ROWS, len(members)))
    inner = inner_width(width, 1), room / rows - GUTTER - 2 * PADDING + 2
    return head + [
        Band([Panel("", [_member(number, label, summary, *inner)])])
        for number, (label, summary) in enumerate(members, 1)
    ]


def _member(number: int, label: str, summary: Summary, width: float, height: float) -> Strip:
    notes = width * summary.notes_share
    room = width - notes - PADDING
    strips = [_title(label, summary, room), *clipped(summary.figures, room, BODY, 0), gap(1)]
    kept = height_of(lines(summary.rest[:400], room, _REST)[:2])
    strips += _tracks(summary.tracks, room, height - height_of(strips) - kept - 1)
    strips += [gap(1), *clipped(summary.rest, room, _REST, height - height_of(strips) - 1)]

    def draw(canvas: Canvas, x: float, y: float) -> None:
        canvas.sheet = number
        draw_down(strips, canvas, x, y)
        canvas.ruling(QRectF(x + width - notes, y, notes, height), for_notes=True)
        taken = math.ceil(height_of(strips) / RULING) * RULING
        canvas.ruling(QRectF(x, y + taken, width - notes, height - taken), for_notes=False)

    return Strip(height, draw)


def _title(label: str, summary: Summary, width: float) -> Strip:
    cells, left = list[tuple[float, list[Strip]]](), 0.0
    if summary.write_in:
        left = Paragraph(summary.write_in, _LABEL, width).widest + 4
        box = Strip(
            PENCIL, lambda canvas, x, y: canvas.frame(QRectF(x, y - 2, _WRITE_IN, PENCIL), 2)
        )
        cells = [(0, lines(summary.write_in, left, _LABEL)), (left, [box])]
        left += _WRITE_IN + PADDING
    right = width - _STATE_WIDTH
    gear = (right - left) * 0.5 * bool(summary.gear)
    cells += [
        (left, clipped(label, right - left - gear, Style(11, bold=True), 0)),
        (right - gear, clipped(summary.gear, gear, BODY, 0)),
        (right, clipped(summary.state, _STATE_WIDTH, STRONG._replace(align=RIGHT), 0)),
    ]
    return beside(*cells, middle=True)


def _tracks(tracks: list[tuple[str, AnyTrack]], width: float, height: float) -> list[Strip]:
    """The largest boxes that fit, or else numbers for the long tracks."""
    for side in (16, PENCIL, 11, 9.5, 8):
        if height_of(strips := ticks(width, side, tracks, _LABEL)) <= height:
            return strips
    numbers = [
        (f"{label}; marked", track._replace(typed=True)) if track.size > 8 else (label, track)
        for label, track in tracks
    ]
    return ticks(width, 10, numbers, _LABEL)
