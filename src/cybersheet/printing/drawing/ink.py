"""Type and lines on a page, in points, whatever the device, theme or screen scale."""

import unicodedata
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontDatabase,
    QImage,
    QPainter,
    QPen,
    QTextLayout,
    QTextOption,
)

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

    def as_note(self) -> "Style":
        return self._replace(prose=True, align=LEADING)


BODY = Style(8.5)
STRONG = Style(8.5, bold=True)
CAPTION = Style(7.5, bold=True)
SMALL = Style(7.5)  # nothing is smaller
FIGURE = Style(22, bold=True)


@cache
def _font(size: float, bold: bool) -> QFont:
    font = QFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont).family())
    font.setPixelSize(round(size * _FINE))
    font.setBold(bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setFeature(QFont.Tag("liga"), 0)  # or a search for Griffin misses its ffi
    return font


def _pen(colour: str, weight: float) -> QPen:
    return QPen(QColor(colour), weight)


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
        font = _font(style.size, style.bold)
        lines = "\n".join(in_pieces(self.text if from_the_right else left_to_right(self.text)))
        self.layout = QTextLayout(lines.replace("\n", _LINE_SEPARATOR), font)
        self.layout.setTextOption(option)
        self.layout.setCacheEnabled(True)
        self.layout.beginLayout()
        self.heights: list[float] = []
        while (line := self.layout.createLine()).isValid():
            line.setLineWidth(width * _FINE)
            self.heights.append(line.height() / _FINE)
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
        painter.translate(x, y)
        painter.scale(1 / _FINE, 1 / _FINE)
        painter.setPen(QColor(paragraph.style.colour))
        paragraph.layout.lineAt(line).draw(painter, QPointF())
        painter.restore()

    def rule(
        self, x: float, y: float, width: float, colour: str = FAINT, weight: float = 0.5
    ) -> None:
        self._line(QPointF(x, y), QPointF(x + width, y), _pen(colour, weight))

    def frame(self, area: QRectF, radius: float = 4) -> None:
        self._painter.setPen(_pen(BLACK, 0.6))
        self._painter.drawRoundedRect(area, radius, radius)

    def box(self, area: QRectF, track: AnyTrack, number: int) -> None:
        self._blank(area, track, number)
        self.frame(area, radius=0)
        if number <= track.value and not self._fillable:
            inset = area.width() / 4
            cross = area.adjusted(inset, inset, -inset, -inset)
            self._line(cross.topLeft(), cross.bottomRight(), _pen(GREY, CROSS_WEIGHT))
            self._line(cross.topRight(), cross.bottomLeft(), _pen(GREY, CROSS_WEIGHT))

    def number(self, area: QRectF, track: AnyTrack) -> None:
        self._blank(area, track)
        self.frame(area, radius=2)
        if not self._fillable:
            figure = Paragraph(str(track.value), BODY, area.width())
            self.text(figure, 0, area.left() + 2, area.center().y() - figure.heights[0] / 2)

    def ruling(self, area: QRectF, *, for_notes: bool) -> None:
        """Lines to write on."""
        if for_notes:
            self._blank(area, None)
        for line in range(1, int((area.height() + 2) // RULING) + 1):
            self.rule(area.left(), area.top() + line * RULING - 2, area.width())

    def picture(self, image: QImage, frame: QRectF) -> None:
        """Whole, in proportion, and centred in the frame."""
        scale = min(frame.width() / image.width(), frame.height() / image.height())
        area = QRectF(QPointF(), QSizeF(image.size()) * scale)
        area.moveCenter(frame.center())
        self._painter.drawImage(area, image)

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
