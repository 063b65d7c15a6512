"""Lucide's line icons, in any colour."""

import json
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZipFile

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from cybersheet.storage.app_data.folders import cache_folder
from cybersheet.storage.files.disk import read_bytes, write_safely
from cybersheet.storage.files.errors import StorageError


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
    return QSvgRenderer(drawings()[name].replace("currentColor", colour).encode())


@cache
def drawings() -> dict[str, str]:
    """Each icon's SVG. The package's only API is for web templates, so its version is pinned.

    SPEED: the package is found and not imported, as it would load an XML parser. The index of its
    zip is slow to read, so a copy is kept in the cache folder.
    """
    package = find_spec("lucide")
    assert package is not None
    zipped = Path(str(package.origin)).with_name("lucide.zip")
    path = cache_folder() / f"lucide-{zipped.stat().st_size}.json"
    with suppress(StorageError, ValueError):
        return dict(json.loads(read_bytes(path)))
    with ZipFile(zipped) as archive:
        found = {Path(name).stem: archive.read(name).decode() for name in archive.namelist()}
    with suppress(StorageError):
        write_safely(path, json.dumps(found).encode(), make_folder=True)
    return found
