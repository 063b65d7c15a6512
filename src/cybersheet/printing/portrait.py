"""Between a picture file, the portrait stored in a sheet, and an image to draw."""

import base64
from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QIODevice, QSize
from PySide6.QtGui import QImage, QImageReader, QImageWriter

from cybersheet.games.sheet import Portrait, Sheet, portrait_of
from cybersheet.storage.disk import read_bytes
from cybersheet.storage.errors import BadContent, StorageError
from cybersheet.storage.sheet_files import portrait_bytes

STORED_SIDE = 512
MOST_STORED_PIXELS = 4096 * 4096
MOST_IMPORTED_PIXELS = 64_000_000


def import_portrait(path: Path) -> Portrait:
    try:
        image = _read(read_bytes(path), MOST_IMPORTED_PIXELS)
    except BadContent as error:
        raise StorageError(path, str(error)) from None
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QImageWriter(buffer, b"png" if image.hasAlphaChannel() else b"jpeg")
    writer.setQuality(-1 if image.hasAlphaChannel() else 88)
    if not writer.write(image):
        raise StorageError(path, writer.errorString())
    return Portrait(base64.b64encode(buffer.data().data()).decode())


@lru_cache(4)  # it is checked, and then shown in several places
def portrait_image(portrait: Portrait | None) -> QImage | None:
    """None if there is none, or it is damaged."""
    data = portrait_bytes(portrait) if portrait else None
    try:
        return _read(data, MOST_STORED_PIXELS) if data else None
    except BadContent:
        return None


def is_portrait_damaged(sheet: Sheet) -> bool:
    portrait = portrait_of(sheet)
    return portrait is not None and portrait_image(portrait) is None


def _read(data: bytes, most_pixels: int) -> QImage:
    """Upright, and no larger than a stored portrait."""
    buffer = QBuffer()
    buffer.setData(QByteArray(data))
    reader = QImageReader(buffer)
    try:
        return _decoded(reader, most_pixels)
    finally:
        reader.setDevice(None)  # type: ignore[arg-type]  # it must let go before the buffer dies


def _decoded(reader: QImageReader, most_pixels: int) -> QImage:
    size = reader.size()
    if not size.isValid():
        raise BadContent("is not a picture")
    pixels, sides = size.width() * size.height(), f"{size.width():,} × {size.height():,} pixels"
    if pixels > most_pixels:
        raise BadContent(f"is {sides}, over the limit of {most_pixels // 1_000_000} megapixels")
    # Qt allows for 32 bits a pixel at least, and reports a refusal as if it were damage.
    bits = max(32, QImage.toPixelFormat(reader.imageFormat()).bitsPerPixel())
    too_deep = pixels * bits / 8 > QImageReader.allocationLimit() * 2**20
    reader.setAutoTransform(True)
    if (longest := max(size.width(), size.height())) > STORED_SIDE:
        reader.setScaledSize((size * (STORED_SIDE / longest)).expandedTo(QSize(1, 1)))
    if not (image := reader.read()).isNull():
        return image
    if too_deep:
        raise BadContent(f"needs too much memory at {sides}; save a smaller copy of it")
    raise BadContent("is a picture that is damaged or cut short")
