"""What a character can use, in one panel: a line for each thing, grouped by its kind."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from cybersheet.artwork.icons import Icon
from cybersheet.games.forms.tracks import AnyTrack
from cybersheet.printing.drawing.flow import Band, Panel, inner_width, is_narrow
from cybersheet.printing.drawing.ink import BODY, SMALL, STRONG, Style
from cybersheet.printing.drawing.strips import (
    BOX_GAP,
    Strip,
    beside,
    boxes,
    gap,
    indented,
    kept_together,
    lines,
    rule,
    run_of,
    width_of,
    with_icon,
)

_KIND_WIDTH, _NAME_WIDTH = 66.0, 88.0
_SPACE = 7.0
_LEAST_TEXT = 160.0  # narrower than this, text goes under what it would have stood beside


class Usable(NamedTuple):
    name: str
    figures: str = ""
    note: str = ""
    uses: AnyTrack | None = None


class Group(NamedTuple):
    kind: str
    icon: Icon
    things: Sequence[Usable]


def bands(groups: Iterable[Group], page_width: float, side: float) -> list[Band]:
    """No band for a character who has nothing. `side` is that of the boxes."""
    width = inner_width(page_width, 1)
    strips = [
        strip
        for group in groups
        if group.things
        for strip in (rule(width, 4), *_group(group, width, side))
    ]
    return [Band([Panel("", strips[1:])], runs_on=True)] if strips else []


def _group(group: Group, width: float, side: float) -> list[Strip]:
    indent = 0 if is_narrow(width) else _KIND_WIDTH
    kind = with_icon(group.icon, group.kind.upper(), indent or width)
    first, *more = (
        strip
        for thing in group.things
        for strip in (*_thing(thing, width - indent, side), gap(1.5))
    )
    # One strip, so that a page never ends on a kind.
    if indent:
        opening = beside((0, kind), (indent, [first]), middle=first.height <= side + BOX_GAP)
    else:
        opening = beside((0, [*kind, gap(2), first]))
    return [opening, *indented(indent, more[:-1])]


def _thing(thing: Usable, width: float, side: float) -> list[Strip]:
    """Its name, figures, boxes and note, each beside the one before if it has room there."""
    strips: list[Strip] = []
    margin, x = 0.0, 0.0

    def add(part: Callable[[float], list[Strip]], needs: float, least: float) -> None:
        nonlocal x
        is_beside = bool(strips) and width - x >= min(needs, least)
        x = x if is_beside else margin
        first, *more = part(width - x)
        if is_beside:
            strips[-1] = beside((0, strips[-1:]), (x, [first]), middle=True)
        strips.extend(indented(x, more if is_beside else [first, *more]))
        x = width if more else x + needs + _SPACE

    def add_text(text: str, style: Style) -> None:
        if text.strip():
            needs = width_of(text, width, style) + 1
            add(lambda room: lines(text, room, style), needs, _LEAST_TEXT)

    add_text(thing.name, STRONG)
    if thing.name and not is_narrow(width):
        margin, x = _NAME_WIDTH, max(x, _NAME_WIDTH)
    add_text(thing.figures, BODY)
    if uses := thing.uses:
        add(lambda room: boxes(uses, room, side), run_of(uses, side), width)
    add_text(thing.note, SMALL)
    return kept_together(strips)
