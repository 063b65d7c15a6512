import struct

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


@pytest.mark.parametrize(
    "content", [b"plain text", b"P4 9000 9000\n" + bytes(9000 * 1125)], ids=len
)
def test_what_is_no_picture_or_is_enormous_is_refused(tmp_path, content):
    (path := tmp_path / "photo.png").write_bytes(content)
    with pytest.raises(StorageError, match="not a picture, or is over the limit"):
        import_portrait(path)
