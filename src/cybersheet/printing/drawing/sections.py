"""What the pages of both games have: a heading, a row of figures, lists, notes and the log."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QRectF

from cybersheet.common.keywords import one_line
from cybersheet.games.model.log import by_round
from cybersheet.games.model.sheet import Character, Sheet, portrait_of
from cybersheet.printing.drawing.flow import (
    PADDING,
    ROOM_FOR_NOTES,
    Band,
    Panel,
    inner_width,
    is_narrow,
    panel_width,
    unframed,
)
from cybersheet.printing.drawing.ink import (
    BLACK,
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
from cybersheet.printing.drawing.portrait import portrait_image
from cybersheet.printing.drawing.strips import (
    Strip,
    beside,
    fitted,
    gap,
    indented,
    lines,
    rule,
    write_in,
)

_PORTRAIT = 50.0
_GAME_WIDTH = 90.0


def heading(sheet: Sheet, identity: str, width: float, blank: bool) -> Band:
    image = portrait_image(portrait_of(sheet))
    left = _PORTRAIT + 9 if image or blank else 0
    narrow = is_narrow(width)
    room = width - left - (0 if narrow else _GAME_WIDTH)

    def draw_portrait(canvas: Canvas, x: float, y: float) -> None:
        frame = QRectF(x, y, _PORTRAIT, _PORTRAIT)
        if image:
            canvas.picture(image, frame.adjusted(1, 1, -1, -1))
        canvas.frame(frame, radius=1)

    if isinstance(sheet, Character) and (player := one_line(sheet.player)):
        identity = " · ".join(filter(None, (identity, f"Played by {player}")))
    name = fitted(sheet.title, room, Style(21, bold=True, prose=True), 52)
    if blank:
        name = [beside((0, [gap(13), *lines("Name", 30)]), (30, [write_in(room - 36, 25)])), gap(9)]
    portrait = [Strip(_PORTRAIT, draw_portrait)] if left else []
    game = sheet.game.label.upper()
    if narrow:
        rows = [
            beside((0, portrait), (left, [*lines(game, room, CAPTION), *name]), middle=True),
            gap(2),
            *lines(identity, width, BODY),
        ]
    else:
        about = fitted(identity, room + _GAME_WIDTH * blank, Style(9.5), 26)
        corner = lines(game, _GAME_WIDTH, Style(9, True, align=RIGHT))
        rows = [beside((0, portrait), (left, [*name, *about]), (left + room, corner), middle=True)]
    return unframed(*rows, gap(4), rule(width, 1.5, BLACK, 1.5))


def blanks(*questions: str) -> str:
    """Words with gaps to write in, of which a line never splits one."""
    return "  ".join(each.replace(" ", "\u00a0") for each in questions)


def figures(cells: Sequence[tuple[str, str]], width: float) -> list[Band]:
    """Rows of small panels, each a large value over its caption."""
    value, caption = Style(15, bold=True, align=CENTRE), SMALL._replace(align=CENTRE)
    spill = PADDING - 1  # a caption is centred, so it may use the padding

    def row(cells: Sequence[tuple[str, str]]) -> Band:
        room = inner_width(width, len(cells)) + 2 * spill
        texts = ([*lines(n or " ", room, value), *lines(text, room, caption)] for n, text in cells)
        return Band([Panel("", indented(-spill, each)) for each in texts])

    most = 4 if is_narrow(width) else len(cells)
    return [row(cells[first : first + most]) for first in range(0, len(cells), most)]


def listed(title: str, items: Iterable[object], width: float) -> list[Strip]:
    """A run-in list, or nothing if it is empty."""
    texts = [text for item in items if (text := str(item))]
    if not texts:
        return []
    # Bare names share a line; anything with a note gets its own.
    joint = "\n" if any(": " in text for text in texts) else " · "
    body = lines(joint.join(texts), width)
    # One strip, so that a page never ends on a title.
    opening = beside((0, [gap(1), *lines(title, width, CAPTION), *body[:1]]))
    return [opening, *body[1:]]


def gear_and_notes(title: str, gear: list[Strip], sheet: Sheet, width: float) -> list[Band]:
    inner = panel_width(width, 2)
    written = lines(sheet.notes.rstrip(), inner, BODY.as_note())
    notes = Panel("Notes", [*written, ROOM_FOR_NOTES])
    if not is_narrow(width):
        return [Band([Panel(title, gear), notes], ruled=True)]
    return [Band([Panel(title, gear or [write_in(inner, RULING)] * 8)]), Band([notes], ruled=True)]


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
