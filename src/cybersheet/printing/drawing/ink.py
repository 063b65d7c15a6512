"""Type and lines on a page, in points, whatever the device, theme or screen scale."""

import unicodedata
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QImage,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
    QTextLayout,
    QTextOption,
)

from cybersheet.artwork.families import DISPLAY_FAMILIES, TEXT
from cybersheet.artwork.fonts import load_fonts
from cybersheet.artwork.icons import Icon
from cybersheet.common.progress import still_working
from cybersheet.common.text import (
    in_pieces,
    is_mostly_right_to_left,
    left_to_right,
    without_controls,
)
from cybersheet.games.forms.tracks import AnyTrack

# Fonts come in whole pixels, so type is set ten times too large and drawn scaled down.
_FINE = 10
_LINE_SEPARATOR = "\u2028"
# In type sizes. They are FiraGO's for every line, so a letter from another font moves nothing.
_LINE_HEIGHT, _BASELINE = 1.2, 0.935
_SLANT = 0.42  # across, for each point down

CROSS_WEIGHT = 0.9
RULING = 16.0
BLACK, GREY, FAINT = "#000000", "#4a4a4a", "#b8b8b8"
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignAbsolute
CENTRE = Qt.AlignmentFlag.AlignHCenter
LEADING = Qt.AlignmentFlag.AlignLeading  # on the right, for prose that runs from there


class Style(NamedTuple):
    size: float
    bold: bool = False
    colour: str = BLACK
    align: Qt.AlignmentFlag = LEFT
    prose: bool = False  # the player's words alone, which run the way that their language does
    display: bool = False  # in the face of headings and large figures, which is always bold

    def as_note(self) -> "Style":
        return self._replace(prose=True, align=LEADING)


BODY = Style(8.5)
STRONG = Style(8.5, bold=True)
CAPTION = Style(7.5, bold=True)
SMALL = Style(7.5)  # nothing is smaller
TITLE = Style(8.5, display=True)
FIGURE = Style(26, display=True)


@cache
def _font(size: float, bold: bool, display: bool) -> QFont:
    load_fonts()
    font = QFont(DISPLAY_FAMILIES if display else [TEXT])
    font.setPixelSize(round(size * _FINE))
    font.setBold(bold or display)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    # Qt gives a ligature or an alternate no text, so a search would miss Griffin's ffi, or "left".
    for feature in "liga", "calt":
        font.setFeature(QFont.Tag(feature), 0)
    return font


def _pen(colour: str, weight: float) -> QPen:
    return QPen(QColor(colour), weight)


def _plate(area: QRectF, cut: float) -> QPolygonF:
    across, down = QPointF(cut, 0), QPointF(0, cut)
    first, last = area.topLeft(), area.bottomRight()
    return QPolygonF(
        [
            first + across,
            area.topRight(),
            last - down,
            last - across,
            area.bottomLeft(),
            first + down,
        ]
    )


class Paragraph:
    """Text broken into lines that can be drawn one by one. A long word breaks anywhere."""

    def __init__(self, text: str, style: Style, width: float) -> None:
        still_working()
        self.text, self.style = without_controls(text).replace("\t", "    "), style
        from_the_right = style.prose and is_mostly_right_to_left(self.text)
        option = QTextOption(RIGHT if from_the_right and style.align == LEADING else style.align)
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        option.setUseDesignMetrics(True)
        directions = Qt.LayoutDirection
        option.setTextDirection(
            directions.RightToLeft if from_the_right else directions.LeftToRight
        )
        font = _font(style.size, style.bold, style.display)
        lines = "\n".join(in_pieces(self.text if from_the_right else left_to_right(self.text)))
        self.layout = QTextLayout(lines.replace("\n", _LINE_SEPARATOR), font)
        self.layout.setTextOption(option)
        self.layout.setCacheEnabled(True)
        self.layout.beginLayout()
        self.heights: list[float] = []
        while (line := self.layout.createLine()).isValid():
            line.setLineWidth(width * _FINE)
            self.heights.append(style.size * _LINE_HEIGHT)
        self.layout.endLayout()

    @property
    def widest(self) -> float:
        lines = map(self.layout.lineAt, range(len(self.heights)))
        return max(line.naturalTextWidth() for line in lines) / _FINE


class Blank(NamedTuple):
    """A place on a page that a form's field takes."""

    page: int  # from 0
    sheet: int  # from 1
    area: QRectF
    track: AnyTrack | None  # None for the notes
    box: int  # from 1, or 0 where there is text to type


class Canvas:
    """A painter that works in points, and remembers the characters and blanks that it drew."""

    def __init__(self, painter: QPainter, fillable: bool) -> None:
        self._painter = painter
        self._fillable = fillable  # then the fields show the crosses and numbers
        self.page, self.sheet = 0, 1
        self.blanks: list[Blank] = []
        self._characters: set[str] = set()

    def text(self, paragraph: Paragraph, line: int, x: float, y: float) -> None:
        if line == 0:
            self._characters.update(paragraph.text)
        painter = self._painter
        painter.save()
        painter.translate(x, y + paragraph.style.size * _BASELINE)
        painter.scale(1 / _FINE, 1 / _FINE)
        painter.setPen(QColor(paragraph.style.colour))
        drawn = paragraph.layout.lineAt(line)
        drawn.draw(painter, QPointF(0, -drawn.ascent()))
        painter.restore()

    def rule(
        self, x: float, y: float, width: float, colour: str = FAINT, weight: float = 0.5
    ) -> None:
        self._line(QPointF(x, y), QPointF(x + width, y), _pen(colour, weight))

    def icon(self, icon: Icon, area: QRectF) -> None:
        icon.paint(self._painter, area, BLACK)

    def frame(self, area: QRectF, cut: float = 2.5) -> None:
        """An outline, with its top left and bottom right corners cut off."""
        self._painter.setPen(_pen(BLACK, 0.6))
        self._painter.drawPolygon(_plate(area, cut))

    def card(self, area: QRectF) -> None:
        """A frame with one heavy corner, like a card in the window."""
        self.frame(area, cut := 6)
        steps = (0, cut + 7), (0, cut), (cut, 0), (cut + 18, 0)
        self._painter.setPen(_pen(BLACK, 1.6))
        self._painter.drawPolyline([area.topLeft() + QPointF(*step) for step in steps])

    def stripe(self, area: QRectF) -> None:
        """A solid bar that stands on the foot of `area`, and leans to the right."""
        lean = QPointF(area.height() * _SLANT, 0)
        corners = (
            area.topLeft() + lean,
            area.topRight() + lean,
            area.bottomRight(),
            area.bottomLeft(),
        )
        self._painter.save()
        self._painter.setPen(Qt.PenStyle.NoPen)
        self._painter.setBrush(QColor(BLACK))
        self._painter.drawPolygon(QPolygonF(corners))
        self._painter.restore()

    def box(self, area: QRectF, track: AnyTrack, number: int) -> None:
        self._blank(area, track, number)
        self.frame(area, cut=area.width() / 6)
        if number <= track.value and not self._fillable:
            inset = area.width() / 4
            cross = area.adjusted(inset, inset, -inset, -inset)
            self._line(cross.topLeft(), cross.bottomRight(), _pen(GREY, CROSS_WEIGHT))
            self._line(cross.topRight(), cross.bottomLeft(), _pen(GREY, CROSS_WEIGHT))

    def number(self, area: QRectF, track: AnyTrack) -> None:
        self._blank(area, track)
        self.frame(area)
        if not self._fillable:
            figure = Paragraph(str(track.value), BODY, area.width())
            self.text(figure, 0, area.left() + 2, area.center().y() - figure.heights[0] / 2)

    def ruling(self, area: QRectF, *, for_notes: bool) -> None:
        """Lines to write on."""
        if for_notes:
            self._blank(area, None)
        for line in range(1, int((area.height() + 2) // RULING) + 1):
            self.rule(area.left(), area.top() + line * RULING - 2, area.width())

    def picture(self, image: QImage, frame: QRectF, cut: float = 0) -> None:
        """In proportion, and centred in the frame. It is whole but for the corners that are cut."""
        scale = min(frame.width() / image.width(), frame.height() / image.height())
        area = QRectF(QPointF(), QSizeF(image.size()) * scale)
        area.moveCenter(frame.center())
        (outline := QPainterPath()).addPolygon(_plate(frame, cut))
        self._painter.save()
        self._painter.setClipPath(outline)
        self._painter.drawImage(area, image)
        self._painter.restore()

    def missing_characters(self) -> str:
        return "".join(sorted(char for char in self._characters if not _has_glyph(char)))

    def _blank(self, area: QRectF, track: AnyTrack | None, box: int = 0) -> None:
        self.blanks.append(Blank(self.page, self.sheet, area, track, box))

    def _line(self, start: QPointF, end: QPointF, pen: QPen) -> None:
        self._painter.setPen(pen)
        self._painter.drawLine(start, end)


@cache
def _has_glyph(character: str) -> bool:
    if character.isascii() or unicodedata.category(character) in ("Cf", "Zl", "Zp", "Zs"):
        return True
    # Shaping is the only test that tries the same fallback fonts as drawing does.
    runs = Paragraph(character, BODY, 100).layout.glyphRuns()
    return all(index for run in runs for index in run.glyphIndexes())
