"""What a picture's file holds beside its pixels, which Qt can neither remove nor fully read."""

import base64
import re
import struct
from collections.abc import Iterator
from contextlib import suppress

from cybersheet.games.model.sheet import Portrait

DAMAGED_PORTRAIT = "the portrait is damaged and is not shown; the rest of the sheet is whole"
UPRIGHT = 1
_PNG, _JPEG = b"\x89PNG\r\n\x1a\n", b"\xff\xd8"
_PNG_PIXELS = b"IHDR", b"PLTE", b"tRNS", b"pHYs", b"IDAT", b"IEND"
_JPEG_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")
_SCAN, _END, _COMMENT, _APPLICATIONS = 0xDA, 0xD9, 0xFE, range(0xE0, 0xF0)
# The two that say how to read the colours, at their usual lengths: JFIF's with no thumbnail.
_JPEG_COLOURS = b"\xff\xe0\x00\x10JFIF\x00", b"\xff\xee\x00\x0eAdobe"
_ORIENTATION_TAG = 0x0112


def portrait_bytes(portrait: Portrait) -> bytes | None:
    """None if it is plainly not a picture. Subtler damage shows only when it is drawn."""
    try:
        data = base64.b64decode(portrait.root)
    except ValueError:
        return None
    return data if data.startswith((_JPEG, _PNG)) else None


def as_portrait(data: bytes) -> Portrait:
    return Portrait(base64.b64encode(data).decode())


def pixels_alone(data: bytes) -> bytes:
    """A PNG or JPEG with no text, EXIF, XMP or profile. Encoding it anew would blur a JPEG."""
    if data.startswith(_PNG):
        return _PNG + b"".join(chunk for name, chunk in _png_chunks(data) if name in _PNG_PIXELS)
    return _JPEG + b"".join(_jpeg_pixels(data))


def unopened_kind(data: bytes) -> str:
    """What phones take, and Qt has no reader for."""
    brand = data[8:12] if data[4:8] == b"ftyp" else b""
    if brand in (b"avif", b"avis"):
        return "an AVIF"
    return "a HEIC" if brand.startswith((b"he", b"mif", b"msf")) else ""


def orientation(data: bytes) -> int:
    """EXIF's 1 to 8, for a PNG or a WebP. Qt reads only a JPEG's."""
    exif = _exif(data).removeprefix(b"Exif\0\0")
    order = "<" if exif.startswith(b"II") else ">"
    with suppress(struct.error):
        [start] = struct.unpack_from(f"{order}I", exif, 4)
        [count] = struct.unpack_from(f"{order}H", exif, start)
        for place in range(start + 2, start + 2 + 12 * count, 12):
            tag, value = struct.unpack_from(f"{order}H6xH", exif, place)
            if tag == _ORIENTATION_TAG and 1 <= value <= 8:
                return int(value)
    return UPRIGHT


def _exif(data: bytes) -> bytes:
    if data.startswith(_PNG):
        return next((chunk[8:-4] for name, chunk in _png_chunks(data) if name == b"eXIf"), b"")
    place = 12
    while data[8:12] == b"WEBP" and place < len(data):
        size = int.from_bytes(data[place + 4 : place + 8], "little")
        if data[place : place + 4] == b"EXIF":
            return data[place + 8 : place + 8 + size]
        place += 8 + size + size % 2
    return b""


def _png_chunks(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Each name, with the whole chunk."""
    place, name = len(_PNG), b""
    while place < len(data) and name != b"IEND":
        name, size = data[place + 4 : place + 8], int.from_bytes(data[place : place + 4])
        yield name, data[place : (place := place + 12 + size)]


def _jpeg_pixels(data: bytes) -> Iterator[bytes]:
    place, kind = len(_JPEG), 0
    while found := _JPEG_MARKER.search(data, place):
        if kind == _SCAN:  # whose pixels run on to the next marker
            yield data[place : found.start()]
        if (kind := found[0][1]) == _END:
            yield found[0]
            return
        place = found.end() + int.from_bytes(data[found.end() : found.end() + 2])
        segment = data[found.start() : place]
        if segment.startswith(_JPEG_COLOURS) or kind not in (_COMMENT, *_APPLICATIONS):
            yield segment
    if kind == _SCAN:  # cut short
        yield data[place:]
