"""Importing a picture. SPEED: a huge one takes over a second in one call, so it gets a thread."""

from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

from cybersheet.common.progress import report
from cybersheet.games.model.sheet import Portrait
from cybersheet.printing.drawing.portrait import Picture, portrait_from
from cybersheet.storage.files.disk import read_bytes
from cybersheet.storage.files.errors import naming

MOST_IMPORTED_PIXELS = 64_000_000
_MOMENT = 0.03  # seconds
_decoder = ThreadPoolExecutor(max_workers=1)


def import_portrait(path: Path) -> Portrait:
    decoding = _decoder.submit(Picture(read_bytes(path), MOST_IMPORTED_PIXELS).decode)
    while wait([decoding], _MOMENT).not_done:
        report("Scaling the picture down")
    with naming(path):
        return portrait_from(decoding.result())
