"""The installer's two pictures, drawn from the app's icon at the sizes that NSIS gives them."""

from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QPen
from PySide6.QtSvg import QSvgRenderer

_DARK, _AMBER, _PALE = QColor("#1b212b"), QColor("#f2a63b"), QColor("#e4e9f1")  # the icon's


def write(svg: Path, folder: Path) -> None:
    icon = QSvgRenderer(str(svg))

    header = _filled(150, 57, QColor("white"))
    with QPainter(header) as painter:
        icon.render(painter, QRectF(98, 6, 45, 45))

    side = _filled(164, 314, _DARK)
    with QPainter(side) as painter:
        icon.render(painter, QRectF(12, 44, 140, 140))
        _draw_track(painter)

    for name, picture in {"header.bmp": header, "side.bmp": side}.items():
        if not picture.save(str(folder / name)):
            raise SystemExit(f"{folder / name} could not be written")


def _filled(width: int, height: int, colour: QColor) -> QImage:
    picture = QImage(width, height, QImage.Format.Format_RGB32)
    picture.fill(colour)
    return picture


def _draw_track(painter: QPainter) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for box in range(12):
        row, column = divmod(box, 6)
        marked = box < 8
        painter.setPen(QPen(_AMBER if marked else _PALE, 1))
        painter.setBrush(_AMBER if marked else _DARK)
        painter.drawRoundedRect(QRectF(25.5 + 20 * column, 240.5 + 20 * row, 13, 13), 3, 3)
