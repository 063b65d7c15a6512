"""Pictures are decoded on a thread of their own, as a huge PNG takes a second in one call."""

import base64
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice
from PySide6.QtGui import QImage, QImageWriter

from cybersheet.games.sheet import Portrait
from cybersheet.printing.portrait import Picture, stored_picture
from cybersheet.progress import report
from cybersheet.storage.disk import read_bytes
from cybersheet.storage.errors import BadContent, StorageError

MOST_IMPORTED_PIXELS = 64_000_000
_MOMENT = 0.03  # seconds; enough for any portrait that the app itself stores

_decoder = ThreadPoolExecutor(max_workers=1)


def image_to_come(portrait: Portrait) -> Future[QImage | None]:
    """A usual one has come already, so that the first paint has it. A damaged one is None."""
    image = _decoder.submit(stored_picture(portrait).image)
    wait([image], _MOMENT)
    return image


def import_portrait(path: Path) -> Portrait:
    decoding = _decoder.submit(Picture(read_bytes(path), MOST_IMPORTED_PIXELS).decode)
    while wait([decoding], _MOMENT).not_done:
        report("Scaling the picture down")
    try:
        image = decoding.result()
    except BadContent as error:
        raise StorageError(path, str(error)) from None
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QImageWriter(buffer, b"png" if image.hasAlphaChannel() else b"jpeg")
    writer.setQuality(-1 if image.hasAlphaChannel() else 88)
    if not writer.write(image):
        raise StorageError(path, writer.errorString())
    return Portrait(base64.b64encode(buffer.data().data()).decode())
