"""The chronicle on paper, and a page to keep for a character whose story has ended."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt

from cybersheet.common.text import shortened
from cybersheet.games.chronicle.memorial import memorial_of
from cybersheet.games.chronicle.reading import Passage, chapters, story
from cybersheet.games.chronicle.wording import short_date
from cybersheet.games.model.chronicle import EntryKind
from cybersheet.games.model.sheet import Sheet, portrait_of
from cybersheet.printing.drawing.flow import Band, Panel, is_narrow, paginate, unframed
from cybersheet.printing.drawing.ink import BLACK, CENTRE, GREY, LEFT, RIGHT, Canvas, Style
from cybersheet.printing.drawing.portrait import portrait_image
from cybersheet.printing.drawing.strips import (
    Strip,
    beside,
    clipped,
    fitted,
    gap,
    height_of,
    indented,
    lines,
    rule,
)

_DATE, _INDENT = Style(8.5, colour=GREY), 78.0
_TITLE, _TEXT = Style(9.5, bold=True), Style(9.5)
_PORTRAIT, _INSET, _NARROW_INSET = 170.0, 62.0, 12.0
_BRIEF_LINE = 15.0


def bands(sheet: Sheet, width: float) -> list[Band]:
    """Oldest first, from a new page."""
    if not (passages := story(sheet)):
        return []
    title = [gap(4), *lines("Chronicle", width, Style(18, display=True))]
    found = [Band([Panel("", title)], framed=False, new_page=True)]
    for chapter in chapters(passages):
        entries = [_entry(passage, width) for passage in chapter.passages] or [[]]
        if mission := chapter.mission:  # in one band with its first entry, so it ends no page
            entries[0] = [
                gap(8),
                *lines(mission.title, width, Style(12.5, display=True)),
                *lines(chapter.span, width, Style(8.5, colour=GREY)),
                rule(width, 7),
                *lines(mission.text.rstrip(), width, _TEXT),
                gap(4),
                *entries[0],
            ]
        found += [unframed(*strips) for strips in entries]
    return found


def _entry(passage: Passage, width: float) -> list[Strip]:
    room = width if is_narrow(width) else width - _INDENT
    style = _TEXT._replace(colour=GREY, size=8.5) if passage.kind == EntryKind.ADVANCE else _TEXT
    title = _TITLE
    if passage.kind == EntryKind.JOURNAL:
        title, style = title.as_note(), style.as_note()
    body = [*lines(passage.title, room, title), *_paragraphs(passage.text.rstrip(), room, style)]
    if is_narrow(width):
        return [beside((0, [*_date(passage, LEFT), *body[:1]])), *body[1:]]
    first = beside((0, [gap(1), *_date(passage)]), (_INDENT, body[:1]))
    return [first, *indented(_INDENT, body[1:]), gap(2)]


def _paragraphs(text: str, width: float, style: Style) -> list[Strip]:
    return [strip for line in text.splitlines() for strip in lines(line, width, style) or [gap(6)]]


def _date(passage: Passage, align: Qt.AlignmentFlag = RIGHT) -> list[Strip]:
    day = passage.date
    return lines(
        f"{short_date(day)} {day.year}" if day else "", _INDENT - 12, _DATE._replace(align=align)
    )


def ending_pages(sheet: Sheet, width: float, height: float) -> list[list[Strip]]:
    """One page, unless the epitaph is very long. None for a character with no ending."""
    if (memorial := memorial_of(sheet)) is None:
        return []
    inset = _NARROW_INSET if is_narrow(width) else _INSET
    inner, quiet = width - 2 * inset, Style(10, colour=GREY, align=CENTRE)
    head = [
        *_portrait(sheet, inner),
        *fitted(memorial.name, inner, Style(34, align=CENTRE, prose=True, display=True), 84),
        gap(3),
        *clipped(memorial.identity, inner, quiet._replace(colour=BLACK, size=11), 28),
        gap(2),
        *lines(memorial.span, inner, quiet),
        gap(14),
        beside((inner / 2 - 24, [rule(48, 3, BLACK, 1.2)])),
        gap(14),
        *lines(memorial.ending.upper(), inner, Style(12, align=CENTRE, display=True)),
        gap(7),
        *fitted(memorial.epitaph, inner, Style(16, align=CENTRE, prose=True), height / 5),
        gap(24),
    ]
    foot = [
        gap(14),
        *lines(memorial.tally, inner, quiet),
        *clipped(memorial.played_by, inner, quiet, 14),
    ]
    room = height - 72 - height_of([*head, *foot])
    moments = memorial.in_brief(int(room // _BRIEF_LINE) - 1)
    strips = [*head, *_a_line_each(moments, inner), *foot]
    column = indented(inset, strips)
    if (spare := height - height_of(strips)) < 40:
        return paginate([unframed(*column)], width, height, [])

    def draw_border(canvas: Canvas, x: float, y: float) -> None:
        for step, cut in (0, 24), (4, 22.3):
            canvas.frame(QRectF(x + step, y + step, width - 2 * step, height - 2 * step), cut)

    return [[Strip(0, draw_border), gap(spare * 0.45), *column]]


def _portrait(sheet: Sheet, width: float) -> list[Strip]:
    if (image := portrait_image(portrait_of(sheet))) is None:
        return []

    side = min(_PORTRAIT, width / 2)

    def draw(canvas: Canvas, x: float, y: float) -> None:
        canvas.picture(image, QRectF(x + (width - side) / 2, y, side, side))

    return [Strip(side, draw), gap(16)]


def _a_line_each(passages: Sequence[Passage], width: float) -> list[Strip]:
    strips = []
    for passage in passages:
        style = _TITLE if passage.kind == EntryKind.MISSION else _TEXT
        title = clipped(shortened(passage.title, 120), width - _INDENT, style, 1)
        strips.append(
            beside((0, _date(passage)), (_INDENT, title), (0, [gap(_BRIEF_LINE)]), middle=True)
        )
    return [rule(width, 10), *strips, rule(width, 10)] if strips else []
