"""What the pages of both games have: a heading, a row of figures, lists, notes and the log."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF

from cybersheet.artwork import symbols
from cybersheet.artwork.icons import Icon
from cybersheet.common.keywords import one_line
from cybersheet.games.model.log import by_round
from cybersheet.games.model.sheet import Character, Game, Sheet, portrait_of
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
    RULING,
    SMALL,
    STRONG,
    TITLE,
    Canvas,
    Style,
)
from cybersheet.printing.drawing.portrait import portrait_image
from cybersheet.printing.drawing.strips import (
    AFTER_ICON,
    Strip,
    beside,
    fitted,
    gap,
    height_of,
    icon_strip,
    indented,
    lines,
    rule,
    width_of,
    with_icon,
    write_in,
)

_PORTRAIT, _PORTRAIT_CUT = 50.0, 7.0
_NAME = Style(24, prose=True, display=True)
_GAME_WIDTH, _EMBLEM = 112.0, 18.0
_STRIPES = (0, 5), (8, 2.5), (13.5, 1)  # where each starts, and its width


def heading(sheet: Sheet, identity: str, width: float, blank: bool) -> Band:
    image = portrait_image(portrait_of(sheet))
    left = _PORTRAIT + 9 if image or blank else 0
    narrow = is_narrow(width)
    room = width - left - (0 if narrow else _GAME_WIDTH)

    def draw_portrait(canvas: Canvas, x: float, y: float) -> None:
        frame = QRectF(x, y, _PORTRAIT, _PORTRAIT)
        if image:
            canvas.picture(image, frame.adjusted(1, 1, -1, -1), _PORTRAIT_CUT)
        canvas.frame(frame, _PORTRAIT_CUT)

    if isinstance(sheet, Character) and (player := one_line(sheet.player)):
        identity = " · ".join(filter(None, (identity, f"Played by {player}")))
    name = fitted(sheet.title, room, _NAME, 52)
    if blank:
        name = [beside((0, [gap(13), *lines("Name", 30)]), (30, [write_in(room - 36, 25)])), gap(9)]
    portrait = [Strip(_PORTRAIT, draw_portrait)] if left else []
    if narrow:
        game = with_icon(symbols.GAMES[sheet.game], sheet.game.label.upper(), room)
        top = beside((0, portrait), (left, [*game, *name]), middle=True)
        rows = [top, gap(2), *lines(identity, width, BODY), gap(4)]
    else:
        about = fitted(identity, room, Style(9.5), 26)
        who = [beside((0, portrait), (left, [*name, *about]), middle=True), gap(4)]
        rows = [beside((0, who), (left + room, [_emblem(sheet.game, height_of(who))]))]
    return unframed(*rows, rule(width, 1.5, BLACK, 1.5))


def _emblem(game: Game, height: float) -> Strip:
    """The slanted end of the header band, and the game's icon and name beyond it."""
    name = game.label.upper()
    name_width = width_of(name, _GAME_WIDTH, TITLE) + 1
    sign = [
        *indented((name_width - _EMBLEM) / 2, [icon_strip(symbols.GAMES[game], _EMBLEM)]),
        gap(2),
    ]
    sign += lines(name, name_width, TITLE)
    tall = min(height, _PORTRAIT + 4)

    def draw_stripes(canvas: Canvas, x: float, y: float) -> None:
        for start, width in _STRIPES:
            canvas.stripe(QRectF(x + start, y + height - tall, width, tall + 0.5))

    stripes = [Strip(height, draw_stripes)]
    return beside(
        (_GAME_WIDTH - name_width - 42, stripes), (_GAME_WIDTH - name_width, sign), middle=True
    )


def blanks(*questions: str) -> str:
    """Words with gaps to write in, of which a line never splits one."""
    return "  ".join(each.replace(" ", "\u00a0") for each in questions)


class Figure(NamedTuple):
    icon: Icon
    value: str  # empty on a blank sheet
    caption: str


def figures(cells: Sequence[Figure], width: float) -> list[Band]:
    """Rows of small panels, each an icon and a large value over its caption."""
    large, spill = Style(17, display=True), PADDING - 1  # what is centred may use the padding

    def panel(figure: Figure, room: float) -> Panel:
        value = fitted(figure.value or "  ", room - AFTER_ICON - 2, large, 21)
        taken = min(room, AFTER_ICON + 2 + width_of(figure.value or "000", room, large))
        left = (room - taken) / 2
        icon = [icon_strip(figure.icon, 11)]
        top = beside((left, icon), (left + AFTER_ICON + 2, value), middle=True)
        caption = lines(figure.caption, room, SMALL._replace(align=CENTRE))
        return Panel("", indented(-spill, [gap(-2), top, *caption]))

    def row(cells: Sequence[Figure]) -> Band:
        return Band([panel(each, inner_width(width, len(cells)) + 2 * spill) for each in cells])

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
    notes = Panel("Notes", [*written, ROOM_FOR_NOTES], symbols.NOTES)
    if not is_narrow(width):
        return [Band([Panel(title, gear, symbols.GEAR), notes], ruled=True)]
    gear = gear or [write_in(inner, RULING)] * 8
    return [Band([Panel(title, gear, symbols.GEAR)]), Band([notes], ruled=True)]


def log(sheet: Sheet, width: float) -> Band:
    inner = inner_width(width, 1)
    strips = []
    for title, run in by_round(sheet.log.root):
        strips += lines(title.upper(), inner, CAPTION)
        for entry in run:
            details = "\n".join(filter(None, (*entry.lines, entry.correction, entry.clock)))
            strips += [
                *lines(entry.told(sheet.title), inner, STRONG),
                *lines(details, inner, SMALL),
                gap(3),
            ]
    return Band([Panel("Log", strips, symbols.LOG)], new_page=True)
