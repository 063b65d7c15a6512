"""What the pages of both games have: a heading, a row of figures, lists, notes and the log."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QRectF

from cybersheet.common.keywords import one_line
from cybersheet.games.model.log import by_round
from cybersheet.games.model.sheet import Character, Sheet, portrait_of
from cybersheet.printing.drawing.flow import ROOM_FOR_NOTES, Band, Panel, inner_width, unframed
from cybersheet.printing.drawing.ink import (
    BLACK,
    BODY,
    CAPTION,
    CENTRE,
    RIGHT,
    SMALL,
    STRONG,
    Canvas,
    Style,
)
from cybersheet.printing.drawing.portrait import portrait_image
from cybersheet.printing.drawing.strips import Strip, beside, fitted, gap, lines, rule, write_in

_PORTRAIT = 50.0
_GAME_WIDTH = 90.0


def heading(sheet: Sheet, identity: str, width: float, blank: bool) -> Band:
    image = portrait_image(portrait_of(sheet))
    left = _PORTRAIT + 9 if image or blank else 0
    room = width - left - _GAME_WIDTH

    def draw_portrait(canvas: Canvas, x: float, y: float) -> None:
        frame = QRectF(x, y, _PORTRAIT, _PORTRAIT)
        if image:
            canvas.picture(image, frame.adjusted(1, 1, -1, -1))
        canvas.frame(frame, radius=1)

    if isinstance(sheet, Character) and (player := one_line(sheet.player)):
        identity = " · ".join(filter(None, (identity, f"Played by {player}")))
    name = fitted(sheet.title, room, Style(21, bold=True), 52)
    if blank:
        name = [beside((0, [gap(13), *lines("Name", 30)]), (30, [write_in(room - 36, 25)])), gap(9)]
    row = beside(
        (0, [Strip(_PORTRAIT, draw_portrait)] if left else []),
        (left, [*name, *fitted(identity, room + _GAME_WIDTH * blank, Style(9.5), 26)]),
        (left + room, lines(sheet.game.label.upper(), _GAME_WIDTH, Style(9, True, align=RIGHT))),
        middle=True,
    )
    return unframed(row, gap(4), rule(width, 1.5, BLACK, 1.5))


def figures(cells: Sequence[tuple[str, str]], width: float) -> Band:
    """A row of small panels, each a large value over its caption."""
    inner = inner_width(width, len(cells))
    value, caption = Style(15, bold=True, align=CENTRE), Style(7, align=CENTRE)
    return Band(
        [
            Panel("", [*lines(figure or " ", inner, value), *lines(label, inner, caption)])
            for figure, label in cells
        ]
    )


def listed(title: str, items: Iterable[object], width: float) -> list[Strip]:
    """A run-in list, or nothing if it is empty."""
    texts = [text for item in items if (text := str(item))]
    if not texts:
        return []
    # Bare names share a line; anything with a note gets its own.
    joint = "\n" if any(": " in text for text in texts) else " · "
    body = lines(joint.join(texts), width)
    # One strip, so that a page never ends on a title.
    opening = beside((0, [*lines(title, width, SMALL._replace(bold=True)), *body[:1]]))
    return [opening, *body[1:], gap(2)]


def gear_and_notes(title: str, gear: list[Strip], sheet: Sheet, width: float) -> Band:
    notes = lines(sheet.notes, inner_width(width, 2), BODY)
    return Band([Panel(title, gear), Panel("Notes", [*notes, ROOM_FOR_NOTES])], ruled=True)


def log(sheet: Sheet, width: float) -> Band:
    inner = inner_width(width, 1)
    strips = []
    for title, run in by_round(sheet.log.root):
        strips += lines(title.upper(), inner, CAPTION)
        for entry in run:
            details = "\n".join((*entry.lines, entry.clock))
            strips += [
                *lines(entry.told(sheet.title), inner, STRONG),
                *lines(details, inner, SMALL),
                gap(3),
            ]
    return Band([Panel("Log", strips)], new_page=True)
