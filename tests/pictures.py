"""Pictures as cameras and editors save them, with more in them than pixels."""

import base64
import struct
import zlib

from PySide6.QtCore import QBuffer, QIODevice
from PySide6.QtGui import QColor, QImage, QImageWriter

SECRET = "C:/Users/secret-place"


def encoded(kind, text=""):
    """40 × 20 and blue, with a red corner at the top left."""
    image = QImage(40, 20, QImage.Format.Format_RGB32)
    for x in range(40):
        for y in range(20):
            image.setPixelColor(x, y, QColor("red" if x < 10 and y < 10 else "blue"))
    if text:
        image.setText("Author", text)
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    assert QImageWriter(buffer, kind.encode()).write(image)
    return bytes(buffer.data().data())


def exif(orientation, order):
    start = b"II*\0" if order == "<" else b"MM\0*"
    return start + struct.pack(f"{order}IHHHIHHI", 8, 1, 0x0112, 3, 1, orientation, 0, 0)


def picture(kind, orientation=1, order=">"):
    data, tags, secret = encoded(kind, SECRET), exif(orientation, order), SECRET.encode()
    if kind == "jpeg":
        parts = b"Exif\0\0" + tags, b"http://ns.adobe.com/xap/1.0/\0" + secret
        segments = (b"\xff\xe1" + (len(each) + 2).to_bytes(2) + each for each in parts)
        return data[:2] + b"".join(segments) + data[2:] + secret
    if kind == "png":
        parts = b"eXIf" + tags, b"iTXtXML:com.adobe.xmp\0\0\0\0\0" + secret
        chunks = (
            (len(each) - 4).to_bytes(4) + each + zlib.crc32(each).to_bytes(4) for each in parts
        )
        return data[:33] + b"".join(chunks) + data[33:] + secret
    pixels = data[data.index(b"VP8 ") :]
    heading = b"VP8X" + struct.pack("<II", 10, 8) + b"\x27\0\0\x13\0\0"
    content = b"WEBP" + heading + pixels + b"EXIF" + struct.pack("<I", len(tags)) + tags
    return b"RIFF" + struct.pack("<I", len(content)) + content


def stored(data):
    return base64.b64encode(data).decode()


def red_corner(data):
    image = QImage.fromData(data)
    corners = {
        f"{row} {column}": image.pixelColor(x, y)
        for row, y in (("top", 3), ("bottom", image.height() - 4))
        for column, x in (("left", 3), ("right", image.width() - 4))
    }
    [red] = (name for name, colour in corners.items() if colour.red() > colour.blue())
    return red, image.width()
