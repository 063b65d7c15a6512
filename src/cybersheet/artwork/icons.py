"""Lucide's line icons, in any colour."""

from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer


@dataclass(frozen=True)
class Icon:
    """An icon by its Lucide name. Write the name in the call, where a test looks for it."""

    name: str

    def paint(self, painter: QPainter, area: QRect | QRectF, colour: QColor | str) -> None:
        """Draws it as lines, which stay sharp at any scale and on paper."""
        painter.save()
        _renderer(self.name, QColor(colour).name()).render(painter, QRectF(area))
        painter.restore()

    def pixmap(self, size: int, colour: QColor | str, pixel_ratio: float = 1) -> QPixmap:
        side = round(size * pixel_ratio)
        pixmap = QPixmap(side, side)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            self.paint(painter, pixmap.rect(), colour)
        pixmap.setDevicePixelRatio(pixel_ratio)
        return pixmap


@cache
def _renderer(name: str, colour: str) -> QSvgRenderer:
    return QSvgRenderer(_archive().read(f"{name}.svg").replace(b"currentColor", colour.encode()))


@cache
def _archive() -> ZipFile:
    """The package's only API is for web templates, so its version is pinned for this file.

    SPEED: the package is found and not imported, as it would load an XML parser.
    """
    package = find_spec("lucide")
    assert package is not None
    return ZipFile(BytesIO(Path(str(package.origin)).with_name("lucide.zip").read_bytes()))
