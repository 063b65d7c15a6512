"""Drawing, for the few widgets that paint the game themselves."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QWidget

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


def plate(
    painter: QPainter,
    area: QRect | QRectF,
    fill: str | None,
    edge: str | None = None,
    radius: float | None = None,
    weight: float = 1,
) -> None:
    """A rounded rectangle that stays inside `area`."""
    radius = em(0.4) if radius is None else radius
    inset = weight / 2 if edge else 0
    painter.setPen(QPen(QColor(edge), weight) if edge else QPen(Qt.PenStyle.NoPen))
    painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(QRectF(area).adjusted(inset, inset, -inset, -inset), radius, radius)


def focus_ring(painter: QPainter, widget: QWidget, radius: float | None = None) -> None:
    if widget.hasFocus():
        plate(painter, widget.rect(), None, colours().text, radius, weight=2)


def write(
    painter: QPainter,
    area: QRect | QRectF,
    text: str,
    colour: str,
    align: Qt.AlignmentFlag = CENTRE,
) -> None:
    painter.setPen(QColor(colour))
    fitting = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(area.width()))
    painter.drawText(QRectF(area), align | Qt.TextFlag.TextSingleLine, fitting)


def stroke(painter: QPainter, colour: str, centre: QPointF, *points: tuple[float, float]) -> None:
    """A small sign, its points in text sizes from its centre. It needs no glyph from any font."""
    pen = QPen(QColor(colour), em(1) / 8)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.setPen(pen)
    painter.drawPolyline([centre + QPointF(x, y) * em(1) for x, y in points])


def cross(painter: QPainter, colour: str, centre: QPointF, reach: float = 0.27) -> None:
    stroke(painter, colour, centre, (-reach, -reach), (reach, reach))
    stroke(painter, colour, centre, (-reach, reach), (reach, -reach))
