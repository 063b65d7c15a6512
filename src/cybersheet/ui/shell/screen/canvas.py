"""What the screen is drawn with. Lengths are pixels of a 1920×1080 display, and are scaled."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple
from zlib import crc32

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QPainter, QPainterPath

from cybersheet.artwork import families, symbols
from cybersheet.common.text import left_to_right, shortened
from cybersheet.common.tone import Tone
from cybersheet.games.model.sheet import Portrait
from cybersheet.games.rules.players_screen import ShownBadge
from cybersheet.ui.widgets.style.colours import Colours
from cybersheet.ui.widgets.style.painting import CENTRE, LEFT, cut_corners, elided, plate

_LEAST_SHARE = 0.72  # of its size, to which a text shrinks before it is cut short
_LEAST_BADGE = 0.8
_FIRST_HUE, _HUES = 70, 240  # which leave out the red and amber of harm
_LONGEST = 300  # characters, which is more than any line has room for


class Type(NamedTuple):
    size: float
    bold: bool = False
    is_display: bool = False
    is_struck: bool = False

    def width_of(self, text: str) -> float:
        return _width(self, shortened(text, _LONGEST))

    def fitting(self, text: str, width: float) -> "Type":
        share = width / max(1, self.width_of(text) + 2)
        return self._replace(size=int(self.size * max(_LEAST_SHARE, min(1, share))))


@lru_cache(1_000)
def _width(kind: Type, text: str) -> float:
    """SPEED: most texts are the same as at the last act."""
    return QFontMetricsF(_font(kind)).horizontalAdvance(text)


@cache
def _font(kind: Type) -> QFont:
    font = QFont(families.DISPLAY_FAMILIES if kind.is_display else [families.TEXT])
    font.setPixelSize(round(kind.size))
    font.setBold(kind.bold or kind.is_display)
    font.setStrikeOut(kind.is_struck)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)  # so that it scales evenly
    if kind.is_display:
        font.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 106)
    return font


@dataclass(frozen=True)
class Canvas:
    painter: QPainter
    colours: Colours
    image_of: Callable[[Portrait], QImage | None]

    @contextmanager
    def scaled_into(self, area: QRectF, scale: float) -> Iterator[QRectF]:
        """Gives the same area from its own corner, in units that are `scale` times as large."""
        self.painter.save()
        self.painter.translate(area.topLeft())
        self.painter.scale(scale, scale)
        yield QRectF(0, 0, area.width() / scale, area.height() / scale)
        self.painter.restore()

    def text(
        self, area: QRectF, text: str, kind: Type, colour: str, align: Qt.AlignmentFlag = LEFT
    ) -> float:
        """One line, which shrinks and then is cut short to fit. Gives the width that it took."""
        kind, shown = kind.fitting(text, area.width()), shortened(text, _LONGEST)
        if kind.width_of(shown) > area.width() + 1:
            shown = elided(shown, _font(kind), int(area.width()))
        self.painter.setFont(_font(kind))
        self.painter.setPen(QColor(colour))
        self.painter.drawText(area, align | Qt.TextFlag.TextDontClip, left_to_right(shown))
        return kind.width_of(shown)

    def plate(
        self, area: QRectF, fill: str | None, edge: str | None, cut: float = 24, weight: float = 2
    ) -> None:
        plate(self.painter, area, fill, edge, cut, weight)

    def slant(self, area: QRectF, fill: str | QColor, lean: float) -> None:
        shift = QPointF(lean, 0)
        self.painter.setPen(Qt.PenStyle.NoPen)
        self.painter.setBrush(QColor(fill))
        self.painter.drawConvexPolygon(
            [area.topLeft() + shift, area.topRight(), area.bottomRight() - shift, area.bottomLeft()]
        )

    def rule(self, x: float, y: float, width: float, colour: str) -> None:
        self.painter.fillRect(QRectF(x, y, width, 2), QColor(colour))

    def icon(self, symbol: str, centre: QPointF, side: float, colour: str) -> None:
        area = QRectF(0, 0, side, side)
        area.moveCenter(centre)
        symbols.ON_SCREEN[symbol].paint(self.painter, area, colour)

    def badge(self, area: QRectF, badge: ShownBadge) -> None:
        height, now = area.height(), self.colours
        tone = now.of(badge.tone)
        ink = now.on_tone if badge.is_loud else now.text if badge.tone is Tone.PLAIN else tone
        ground = QColor(tone)
        ground.setAlphaF(1 if badge.is_loud else now.tint_strength * 1.2)  # cards have tints too
        self.slant(area, ground, height * 0.2)
        words = area.adjusted(height * 0.4, 0, -height * 0.35, 0)
        if badge.symbol:
            centre = QPointF(words.left() + height * 0.3, area.center().y())
            self.icon(badge.symbol, centre, height * 0.64, ink)
            words.setLeft(words.left() + height * 0.76)
        self.text(words, badge.text, _badge_type(height), ink)

    def badges(self, area: QRectF, badges: Sequence[ShownBadge]) -> None:
        """From the left. To fit they shrink, then lose their icons, and at last are counted."""
        if badges_width(badges, area.height() * _LEAST_BADGE) > area.width():
            badges = [each._replace(symbol="") for each in badges]
        needed = badges_width(badges, area.height())
        height = int(area.height() * max(_LEAST_BADGE, min(1, area.width() / max(1, needed + 8))))
        x, y, count = area.left(), area.center().y() - height / 2, Type(height * 0.62, bold=True)
        for place, each in enumerate(badges):
            width, room = badge_width(each, height), area.right() - x
            room -= count.width_of("+00") * (badges_width(badges[place:], height) > room + 4)
            if width > room and place:
                rest = QRectF(x + 4, y, 2 * height, height)
                self.text(rest, f"+{len(badges) - place}", count, self.colours.muted)
                return
            self.badge(QRectF(x, y, min(width, room), height), each)
            x += min(width, room) + 4

    def portrait(
        self, area: QRectF, portrait: Portrait | None, name: str, tone: str | None
    ) -> None:
        """Without one, the name's initial stands for it. Without a `tone`, the name has a hue."""
        edge = tone or self._hue_of(name)
        painter, now, cut = self.painter, self.colours, area.width() / 6
        outline = QPainterPath()
        outline.addPolygon(cut_corners(area.adjusted(1, 1, -1, -1), cut))
        painter.save()
        painter.setClipPath(outline)
        painter.fillRect(area, QColor(now.tint(edge, 1.2)))
        if portrait and (image := self.image_of(portrait)):
            size = image.size().toSizeF().scaled(area.size(), Qt.AspectRatioMode.KeepAspectRatio)
            fitted = QRectF(QPointF(), size)
            fitted.moveCenter(area.center())
            painter.drawImage(fitted, image)
        else:
            lit = QRectF(
                area.left() + area.width() / 4, area.top(), 3 * area.width(), area.height()
            )
            self.slant(lit, now.tint(edge, 1.9), area.width())
            self.text(area, name[:1].upper(), Type(area.height() / 2, bold=True), now.text, CENTRE)
        painter.restore()
        self.plate(area, None, edge, cut, weight=2.5)

    def _hue_of(self, name: str) -> str:
        outline = QColor(self.colours.outline)
        if not self.colours.tint_strength:  # a contrast theme
            return outline.name()
        hue = _FIRST_HUE + crc32(name.encode()) % _HUES
        return QColor.fromHsl(hue, 120, QColor(self.colours.muted).lightness()).name()


def badge_width(badge: ShownBadge, height: float) -> float:
    return _badge_type(height).width_of(badge.text) + height * (0.8 + 0.76 * bool(badge.symbol)) + 2


def badges_width(badges: Sequence[ShownBadge], height: float) -> float:
    return sum(badge_width(each, height) + 4 for each in badges)


def _badge_type(height: float) -> Type:
    return Type(int(height * 0.66), bold=True)
