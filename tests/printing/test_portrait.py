import struct
import zlib

import pytest

from cybersheet.printing.portrait import import_portrait, portrait_image
from cybersheet.storage.errors import StorageError
from tests.printing.extremes import picture

pytestmark = pytest.mark.usefixtures("qapp")


def test_a_phones_photo_is_scaled_down_and_turned_upright(tmp_path):
    orientation = struct.pack(">HHIHH", 0x0112, 3, 1, 6, 0)  # a quarter turn
    exif = b"Exif\0\0MM\0*" + struct.pack(">IH", 8, 1) + orientation + bytes(4)
    jpeg = picture(2000, 1000, "jpeg")
    path = tmp_path / "photo.jpg"
    path.write_bytes(jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + jpeg[2:])
    assert portrait_image(import_portrait(path)).size().toTuple() == (256, 512)


def test_a_portrait_is_decoded_once_for_all_that_show_it(tmp_path):
    (path := tmp_path / "face.png").write_bytes(picture(60, 60, "png"))
    first, second = (portrait_image(import_portrait(path)) for _ in range(2))
    assert first.cacheKey() == second.cacheKey()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: b"plain text", "is not a picture$"),
        (lambda: b"P4 9000 9000\n" + bytes(9000 * 1125), "over the limit of 64 megapixels"),
        (lambda: png_heading(7000, 7000, depth=16), "needs too much memory at 7,000 × 7,000"),
        (lambda: png_heading(70, 70, depth=16), "damaged or cut short"),
    ],
)
@pytest.mark.qt_log_ignore(".*", extend=True)
def test_a_picture_that_is_refused_is_told_why(tmp_path, content, cause):
    (path := tmp_path / "photo.png").write_bytes(content())
    with pytest.raises(StorageError, match=cause):
        import_portrait(path)


def png_heading(width, height, depth):
    """A PNG in colour with transparency, whose pixels are missing."""

    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    heading = struct.pack(">IIBBBBB", width, height, depth, 6, 0, 0, 0)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", heading) + chunk(b"IDAT", zlib.compress(b""))
