"""The shapes that our widgets paint: plates with cut corners, slants, icons and text."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPen, QPixmap, QPixmapCache
from PySide6.QtWidgets import QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.common.text import split_number
from cybersheet.ui.widgets.style import theme
from cybersheet.ui.widgets.style.theme import colours, em

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


def control_height() -> int:
    return em(2.15)


@contextmanager
def painting(widget: QWidget) -> Iterator[QPainter]:
    with QPainter(widget) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if not widget.isEnabled():
            painter.setOpacity(0.45)
        yield painter


def cut_corners(area: QRectF, cut: float) -> list[QPointF]:
    """The outline of a plate: a rectangle without its top left and bottom right corners."""
    cut = min(cut, area.width() / 2, area.height() / 2)
    across, down = QPointF(cut, 0), QPointF(0, cut)
    first, last = area.topLeft(), area.bottomRight()
    return [
        first + down,
        first + across,
        area.topRight(),
        last - down,
        last - across,
        area.bottomLeft(),
    ]


def plate(
    painter: QPainter,
    area: QRect | QRectF,
    fill: str | None,
    edge: str | None = None,
    cut: float | None = None,
    weight: float = 1,
) -> None:
    """A rectangle with two corners cut, which stays inside `area`."""
    inner = _prepare(painter, area, fill, edge, weight)
    painter.drawConvexPolygon(cut_corners(inner, em(0.45) if cut is None else cut))


def slant(
    painter: QPainter, area: QRect | QRectF, fill: str | None, edge: str | None = None
) -> None:
    """A parallelogram that leans to the right, and stays inside `area`."""
    inner = _prepare(painter, area, fill, edge, 1)
    lean = QPointF(min(em(0.35), inner.width() / 3), 0)
    painter.drawConvexPolygon(
        [inner.topLeft() + lean, inner.topRight(), inner.bottomRight() - lean, inner.bottomLeft()]
    )


def _prepare(
    painter: QPainter, area: QRect | QRectF, fill: str | None, edge: str | None, weight: float
) -> QRectF:
    """Sets the pen and the brush, and gives the area that the pen's middle follows."""
    pen = QPen(QColor(edge), weight) if edge else QPen(Qt.PenStyle.NoPen)
    pen.setJoinStyle(Qt.PenJoinStyle.MiterJoin)
    painter.setPen(pen)
    painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
    inset = weight / 2 if edge else 0
    return QRectF(area).adjusted(inset, inset, -inset, -inset)


def focus_ring(painter: QPainter, widget: QWidget, cut: float | None = None) -> None:
    if widget.hasFocus():
        plate(painter, widget.rect(), None, colours().text, cut, weight=2)


def draw_icon(
    painter: QPainter, icon: Icon, area: QRect | QRectF, colour: str, size: float = 1.15
) -> None:
    """In the middle of `area`. Its `size` is in text sizes."""
    side, centre = em(size), QRectF(area).center()
    ratio = painter.device().devicePixelRatioF()
    pixmap = cached(
        f"{icon.name} {side} {colour} {ratio}", lambda: icon.pixmap(side, colour, ratio)
    )
    painter.drawPixmap(round(centre.x() - side / 2), round(centre.y() - side / 2), pixmap)


def cached(key: str, draw: Callable[[], QPixmap]) -> QPixmap:
    """SPEED: an edit repaints dozens of icons and boxes, and drawing each anew would show in it."""
    if not QPixmapCache.find(key, pixmap := QPixmap()):
        QPixmapCache.insert(key, pixmap := draw())
    return pixmap


@lru_cache(maxsize=2048)
def text_width(font: QFont, text: str) -> int:
    """SPEED: a layout asks for one label's width many times, and Qt shapes the text for each."""
    return QFontMetrics(font).horizontalAdvance(text)


def elided(text: str, font: QFont, width: int) -> str:
    """Cut short to fit. A number at its end is kept, as it may be all that tells two foes apart."""
    if text_width(font, text) <= width:
        return text
    words, number = split_number(text)
    room = width - text_width(font, number)
    return QFontMetrics(font).elidedText(words, Qt.TextElideMode.ElideRight, room) + number


def write(
    painter: QPainter,
    area: QRect | QRectF,
    text: str,
    colour: str,
    align: Qt.AlignmentFlag = CENTRE,
) -> None:
    painter.setPen(QColor(colour))
    fitting = elided(text, painter.font(), int(area.width()))
    painter.drawText(QRectF(area), align | Qt.TextFlag.TextSingleLine, fitting)


def key_cap(painter: QPainter, area: QRect, keys: str, *, is_quiet: bool = False) -> int:
    """A shortcut in a frame, at the right of `area`. Gives its left edge."""
    now = colours()
    painter.setFont(theme.font(0.87))
    cap = QRect(0, 0, text_width(painter.font(), keys) + em(0.85), em(1.4))
    cap.moveTopRight(QPoint(area.right(), area.y() + (area.height() - cap.height()) // 2))
    plate(painter, cap, now.field, now.border if is_quiet else now.outline, cut=0)
    write(painter, cap, keys, now.muted if is_quiet else now.text)
    return cap.left()


def stroke(painter: QPainter, colour: str, centre: QPointF, *points: tuple[float, float]) -> None:
    """A small sign, its points in text sizes from its centre. It needs no glyph from any font."""
    pen = QPen(QColor(colour), em(1) / 8)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.setPen(pen)
    painter.drawPolyline([centre + QPointF(x, y) * em(1) for x, y in points])


def cross(painter: QPainter, colour: str, centre: QPointF) -> None:
    reach = 0.27
    stroke(painter, colour, centre, (-reach, -reach), (reach, reach))
    stroke(painter, colour, centre, (-reach, reach), (reach, -reach))
