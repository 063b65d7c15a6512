"""From a picture's bytes, or the portrait stored in a sheet, to an image to draw."""

from contextlib import suppress
from functools import lru_cache
from threading import Lock

from PySide6.QtCore import QBuffer, QByteArray, QSize
from PySide6.QtGui import QImage, QImageReader

from cybersheet.games.sheet import Portrait, Sheet, portrait_of
from cybersheet.storage.errors import BadContent
from cybersheet.storage.sheet_files import portrait_bytes

STORED_SIDE = 512
MOST_STORED_PIXELS = 4096 * 4096


class Picture:
    """Decode it once. That is the slow part, and the only one that may go to another thread."""

    def __init__(self, data: bytes, most_pixels: int) -> None:
        self._buffer, self._most_pixels = QBuffer(), most_pixels
        self._buffer.setData(QByteArray(data))
        self._reader = QImageReader(self._buffer)
        # This holds a lock of Qt's while it waits for Python's, so two threads could deadlock.
        self._size = self._reader.size()

    def decode(self) -> QImage:
        """Upright, and no larger than a stored portrait."""
        try:
            return _decoded(self._reader, self._size, self._most_pixels)
        finally:  # it must let go before the buffer dies
            self._reader.setDevice(None)  # type: ignore[arg-type]


class _StoredPicture:
    def __init__(self, portrait: Portrait) -> None:
        self._undecoded = [Picture(portrait_bytes(portrait) or b"", MOST_STORED_PIXELS)]
        self._image: QImage | None = None
        self._lock = Lock()

    def image(self) -> QImage | None:
        """None if it is damaged. Whichever thread asks first decodes it."""
        with self._lock, suppress(BadContent):
            if self._undecoded:
                self._image = self._undecoded.pop().decode()
        return self._image


stored_picture = lru_cache(4)(_StoredPicture)  # it is shown in several places, and printed


def portrait_image(portrait: Portrait | None) -> QImage | None:
    """None if there is none, or it is damaged."""
    return stored_picture(portrait).image() if portrait else None


def is_portrait_damaged(sheet: Sheet) -> bool:
    portrait = portrait_of(sheet)
    return portrait is not None and portrait_image(portrait) is None


def _decoded(reader: QImageReader, size: QSize, most_pixels: int) -> QImage:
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
