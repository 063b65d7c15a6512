"""Pictures are decoded on a thread of their own, as a huge PNG takes a second in one call."""

from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path

from PySide6.QtGui import QImage

from cybersheet.games.sheet import Portrait
from cybersheet.printing.portrait import Picture, portrait_from, stored_picture
from cybersheet.progress import report
from cybersheet.storage.disk import read_bytes
from cybersheet.storage.errors import naming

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
    with naming(path):
        return portrait_from(decoding.result())
