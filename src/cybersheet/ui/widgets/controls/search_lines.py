"""The lines of a search list: what each says, and the two ways to paint them."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QColor, QPainter, QRegion

from cybersheet.artwork.icons import Icon
from cybersheet.common.search import found_spans
from cybersheet.common.text import left_to_right, shortened
from cybersheet.ui.widgets.controls.icon_labels import Fact, paint_facts, paint_icon_plate
from cybersheet.ui.widgets.style import theme
from cybersheet.ui.widgets.style.painting import (
    LEFT,
    RIGHT,
    draw_icon,
    elided,
    key_cap,
    text_width,
    write,
)
from cybersheet.ui.widgets.style.theme import colours, em

LINE_HEIGHT = 3.7


class Line(NamedTuple):
    """What the list shows of one item."""

    title: str
    icon: Icon
    kind: str = ""  # after the title, such as "Heavy suit"
    facts: Sequence[Fact] = ()
    place: str = ""  # at the right: where the item is
    keys: str = ""  # its shortcut
    found: str = ""  # the words to mark, if they are not those that were typed

    def __str__(self) -> str:
        parts = self.title, self.kind, *map(str, self.facts), self.place, self.keys
        return ", ".join(filter(None, parts))


class Section(NamedTuple):
    """A heading among the items, which cannot be chosen."""

    title: str


class LinePainter:
    """A title over its facts, beside an icon on a plate."""

    height, section_height = LINE_HEIGHT, 2.5

    def paint(self, painter: QPainter, area: QRect, line: Line, is_current: bool) -> None:
        now = colours()
        painter.fillRect(QRect(area.x(), area.y(), area.width(), 1), QColor(now.border))
        badge = QRect(area.x() + em(0.8), area.y() + em(0.6), em(2.5), em(2.5))
        paint_icon_plate(painter, badge, line.icon, now.accent)
        text = area.adjusted(em(4.1), em(0.3), -em(0.8), -em(0.3))
        upper, lower = QRect(text), text.adjusted(0, text.height() // 2, 0, 0)
        upper.setHeight(text.height() // 2 if line.facts or line.place else text.height())
        if is_current:
            lower.setRight(key_cap(painter, lower if line.place else text, "Enter") - em(0.6))
        upper.setRight(_paint_place(painter, upper, line.place))
        _paint_detail(painter, _paint_title(painter, upper, line), line.kind, "")
        paint_facts(painter, lower, line.facts)

    def paint_section(self, painter: QPainter, area: QRect, section: Section) -> None:
        area, title = area.adjusted(em(1), em(0.5), -em(0.9), 0), section.title.upper()
        painter.setFont(theme.display_font(0.87, spaced=True))
        write(painter, area, left_to_right(title), colours().muted, LEFT)
        left = area.x() + text_width(painter.font(), title) + em(0.6)
        rule = QRect(left, area.center().y() + 1, max(0, area.right() - left), 1)
        painter.fillRect(rule, QColor(colours().border))


class BriefPainter(LinePainter):
    """Everything on one line, for a list of many kinds of item."""

    height = 2.8

    def paint(self, painter: QPainter, area: QRect, line: Line, is_current: bool) -> None:
        now, icon = colours(), QRect(area.x() + em(0.9), area.y(), em(1.5), area.height())
        draw_icon(painter, line.icon, icon, now.accent if is_current else now.muted, 1.3)
        text = area.adjusted(em(3.2), 0, -em(0.9), 0)
        if line.keys:
            text.setRight(key_cap(painter, text, line.keys) - em(0.7))
        else:
            text.setRight(_paint_place(painter, text, line.place))
        detail = " · ".join(filter(None, (line.kind, *map(str, line.facts))))
        _paint_detail(painter, _paint_title(painter, text, line), detail, line.found)


def _paint_place(painter: QPainter, area: QRect, place: str) -> int:
    """Gives the right edge of the room that is left. It never takes more than a third."""
    if not place:
        return area.right()
    painter.setFont(theme.font(0.93))
    shown = elided(left_to_right(place), painter.font(), area.width() // 3)
    write(painter, area, shown, colours().muted, RIGHT)
    return area.right() - text_width(painter.font(), shown) - em(0.8)


def _paint_title(painter: QPainter, area: QRect, line: Line) -> QRect:
    """Gives the room after it."""
    painter.setFont(theme.font(1.08, bold=True))
    title = elided(left_to_right(shortened(line.title, 80)), painter.font(), area.width())
    _write_marked(painter, area, title, colours().text, line.found)
    return area.adjusted(text_width(painter.font(), title) + em(0.75), 1, 0, 0)


def _paint_detail(painter: QPainter, area: QRect, detail: str, found: str) -> None:
    if detail and area.width() > em(3):
        painter.setFont(theme.font(0.93))
        text = left_to_right(shortened(detail, 120))
        text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, area.width())
        _write_marked(painter, area, text, colours().muted, found)


def _write_marked(painter: QPainter, area: QRect, text: str, colour: str, found: str) -> None:
    """For a text that fits. The words that were found are in the accent, and underlined."""
    metrics, accent = painter.fontMetrics(), QColor(colours().accent)
    start = QPoint(area.x(), area.y() + (area.height() - metrics.height()) // 2 + metrics.ascent())
    marked = QRegion()
    for span in _spans(found, text):
        left, right = (area.x() + metrics.horizontalAdvance(text[:end]) for end in span)
        marked += QRect(left, area.y(), right - left, area.height())
        painter.fillRect(QRect(left, start.y() + em(0.2), right - left, em(0.1)), accent)
    for region, ink in (QRegion(area) - marked, QColor(colour)), (marked, accent):
        if not region.isEmpty():
            painter.setClipRegion(region)
            painter.setPen(ink)
            painter.drawText(start, text)
    painter.setClipping(False)


def _spans(found: str, text: str) -> list[tuple[int, int]]:
    """The first place of the whole search, or else of each of its words."""
    if (whole := found_spans(found, text)) or " " not in found:
        return whole[:1]
    return [span for word in found.split() for span in found_spans(word, text)[:1]]
