"""Type and lines on a page, in points, whatever the device, theme or screen scale."""

import unicodedata
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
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

from cybersheet.text import printable

# Fonts come in whole pixels, so type is set ten times too large and drawn scaled down.
_FINE = 10
_LINE_SEPARATOR = "\u2028"

BLACK, GREY, FAINT = "#000000", "#4a4a4a", "#b8b8b8"
LEFT, CENTRE, RIGHT = (
    Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute,
    Qt.AlignmentFlag.AlignHCenter,
    Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignAbsolute,
)


class Style(NamedTuple):
    size: float
    bold: bool = False
    colour: str = BLACK
    align: Qt.AlignmentFlag = LEFT


BODY = Style(8.5)
STRONG = Style(8.5, bold=True)
CAPTION = Style(7.5, bold=True)
SMALL = Style(7, colour=GREY)
FIGURE = Style(22, bold=True)


@cache
def _font(size: float, bold: bool) -> QFont:
    font = QFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont).family())
    font.setPixelSize(round(size * _FINE))
    font.setBold(bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setFeature(QFont.Tag("liga"), 0)  # or a search for Griffin misses its ffi
    return font


class Paragraph:
    """Text broken into lines that can be drawn one by one. A long word breaks anywhere."""

    def __init__(self, text: str, style: Style, width: float) -> None:
        self.text, self.style = printable(text).replace("\t", "    "), style
        option = QTextOption(style.align)
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        option.setUseDesignMetrics(True)
        font = _font(style.size, style.bold)
        self.layout = QTextLayout(self.text.replace("\n", _LINE_SEPARATOR), font)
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


class Canvas:
    """A painter that works in points, and remembers the characters that it was given."""

    def __init__(self, painter: QPainter) -> None:
        self._painter = painter
        self._characters: set[str] = set()

    def text(self, paragraph: Paragraph, line: int, x: float, y: float) -> None:
        if line == 0:
            self._characters.update(paragraph.text)
        painter = self._painter
        painter.save()
        painter.setPen(QColor(paragraph.style.colour))
        painter.translate(x, y)
        painter.scale(1 / _FINE, 1 / _FINE)
        paragraph.layout.lineAt(line).draw(painter, QPointF())
        painter.restore()

    def rule(
        self, x: float, y: float, width: float, colour: str = FAINT, weight: float = 0.5
    ) -> None:
        self._pen(colour, weight)
        self._painter.drawLine(QLineF(x, y, x + width, y))

    def frame(self, area: QRectF, radius: float = 4) -> None:
        self._pen(BLACK, 0.6)
        self._painter.drawRoundedRect(area, radius, radius)

    def box(self, x: float, y: float, side: float, marked: bool) -> None:
        area = QRectF(x, y, side, side)
        self._pen(BLACK, 0.6)
        self._painter.drawRect(area)
        if marked:
            cross = area.adjusted(side / 4, side / 4, -side / 4, -side / 4)
            self._pen(GREY, 0.9)
            self._painter.drawLine(cross.topLeft(), cross.bottomRight())
            self._painter.drawLine(cross.topRight(), cross.bottomLeft())

    def picture(self, image: QImage, frame: QRectF) -> None:
        """Whole, in proportion, and centred in the frame."""
        size = QSizeF(image.size()).scaled(frame.size(), Qt.AspectRatioMode.KeepAspectRatio)
        area = QRectF(QPointF(), size)
        area.moveCenter(frame.center())
        self._painter.drawImage(area, image)

    def missing_characters(self) -> str:
        return "".join(sorted(char for char in self._characters if not _has_glyph(char)))

    def _pen(self, colour: str, weight: float) -> None:
        self._painter.setPen(QPen(QColor(colour), weight))


@cache
def _has_glyph(character: str) -> bool:
    if character.isascii() or unicodedata.category(character) in ("Cf", "Zl", "Zp", "Zs"):
        return True
    # Shaping is the only test that tries the same fallback fonts as drawing does.
    runs = Paragraph(character, BODY, 100).layout.glyphRuns()
    return all(index for run in runs for index in run.glyphIndexes())
