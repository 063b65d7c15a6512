"""Between a picture file, the portrait stored in a sheet, and an image to draw."""

import base64
from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QIODevice, Qt
from PySide6.QtGui import QImage, QImageReader, QImageWriter

from cybersheet.games.sheet import Portrait
from cybersheet.storage.disk import read_bytes
from cybersheet.storage.errors import StorageError
from cybersheet.storage.sheet_files import portrait_bytes

STORED_SIDE = 512
MOST_STORED_PIXELS = 4096 * 4096
MOST_IMPORTED_PIXELS = 64_000_000


def import_portrait(path: Path) -> Portrait:
    image = _read(read_bytes(path), MOST_IMPORTED_PIXELS)
    if image is None:
        limit = MOST_IMPORTED_PIXELS // 1_000_000
        raise StorageError(path, f"is not a picture, or is over the limit of {limit} megapixels")
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QImageWriter(buffer, b"png" if image.hasAlphaChannel() else b"jpeg")
    writer.setQuality(-1 if image.hasAlphaChannel() else 88)
    if not writer.write(image):
        raise StorageError(path, writer.errorString())
    return Portrait(base64.b64encode(buffer.data().data()).decode())


def portrait_image(portrait: Portrait | None) -> QImage | None:
    """None if there is none, or it is damaged."""
    data = portrait_bytes(portrait) if portrait else None
    return _read(data, MOST_STORED_PIXELS) if data else None


def _read(data: bytes, most_pixels: int) -> QImage | None:
    """Upright, and no larger than a stored portrait."""
    buffer = QBuffer()
    buffer.setData(QByteArray(data))
    reader = QImageReader(buffer)
    reader.setAutoTransform(True)
    size = reader.size()
    image = QImage()
    if size.isValid() and size.width() * size.height() <= most_pixels:
        if max(size.width(), size.height()) > STORED_SIDE:
            size.scale(STORED_SIDE, STORED_SIDE, Qt.AspectRatioMode.KeepAspectRatio)
            size.setWidth(max(1, size.width()))
            size.setHeight(max(1, size.height()))
            reader.setScaledSize(size)
        image = reader.read()
    reader.setDevice(None)  # type: ignore[arg-type]  # it must let go before the buffer dies
    return None if image.isNull() else image
