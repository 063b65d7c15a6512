"""From a picture's bytes, or the portrait stored in a sheet, to an image to draw."""

from contextlib import suppress
from functools import lru_cache

from PySide6.QtCore import QBuffer, QByteArray, QIODevice, QSize
from PySide6.QtGui import QImage, QImageIOHandler, QImageReader, QImageWriter, QTransform

from cybersheet.games.model.sheet import Portrait, Sheet, portrait_of
from cybersheet.storage.files.errors import BadContent
from cybersheet.storage.files.picture_files import (
    UPRIGHT,
    as_portrait,
    orientation,
    pixels_alone,
    portrait_bytes,
    unopened_kind,
)

STORED_SIDE = 512
MOST_STORED_PIXELS = 4096 * 4096


# By EXIF orientation: whether it is mirrored, and then how far it is turned clockwise.
_TURNS = {2: (1, 0), 3: (0, 180), 4: (1, 180), 5: (1, 270), 6: (0, 90), 7: (1, 90), 8: (0, 270)}


class Picture:
    """Decode it once. That is the slow part, and the only one that may go to another thread."""

    def __init__(self, data: bytes, most_pixels: int) -> None:
        self._buffer, self._most_pixels = QBuffer(), most_pixels
        self._buffer.setData(QByteArray(data))
        self._reader = QImageReader(self._buffer)
        # This holds a lock of Qt's while it waits for Python's, so two threads could deadlock.
        self._size = self._reader.size()
        self._orientation, self._unopened = orientation(data), unopened_kind(data)

    def decode(self) -> QImage:
        """Its pixels alone: upright, and no larger than a stored portrait."""
        try:
            if self._unopened and not self._size.isValid():
                raise BadContent(
                    f"is {self._unopened} picture, which cannot be opened here; "
                    "save or share it as a JPEG or PNG first"
                )
            return _bare(
                _turned(_decoded(self._reader, self._size, self._most_pixels), self._orientation)
            )
        finally:  # it must let go before the buffer dies
            self._reader.setDevice(None)  # type: ignore[arg-type]


@lru_cache(4)  # it is shown in several places, and printed
def portrait_image(portrait: Portrait | None) -> QImage | None:
    """None if there is none, or it is damaged."""
    with suppress(BadContent):
        if portrait and (data := portrait_bytes(portrait)):
            return Picture(data, MOST_STORED_PIXELS).decode()
    return None


def is_portrait_damaged(sheet: Sheet) -> bool:
    portrait = portrait_of(sheet)
    return portrait is not None and portrait_image(portrait) is None


def portrait_from(image: QImage) -> Portrait:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QImageWriter(buffer, b"png" if image.hasAlphaChannel() else b"jpeg")
    writer.setQuality(-1 if image.hasAlphaChannel() else 88)
    if not writer.write(image):
        raise BadContent(writer.errorString())
    return as_portrait(bytes(buffer.data().data()))


def to_hand_over(portrait: Portrait | None) -> Portrait | None:
    """Its pixels alone. One that is damaged has none, and could hold anything."""
    if not (
        portrait and (data := portrait_bytes(portrait)) and (image := portrait_image(portrait))
    ):
        return None
    if is_upright(data):
        return as_portrait(pixels_alone(data))
    return portrait_from(image)


def is_upright(data: bytes) -> bool:
    (buffer := QBuffer()).setData(QByteArray(data))
    turn = QImageReader(buffer).transformation()
    return (
        turn == QImageIOHandler.Transformation.TransformationNone and orientation(data) == UPRIGHT
    )


def _turned(image: QImage, exif_orientation: int) -> QImage:
    mirrored, angle = _TURNS.get(exif_orientation, (0, 0))
    return image.transformed(QTransform().rotate(angle).scale(-1 if mirrored else 1, 1))


def _bare(image: QImage) -> QImage:
    """Qt carries a picture's text and profile along, and writes them into files and PDFs."""
    kind = QImage.Format.Format_ARGB32 if image.hasAlphaChannel() else QImage.Format.Format_RGB32
    image = image.convertToFormat(kind)
    return QImage(image.constBits(), image.width(), image.height(), kind).copy()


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
