"""What Explorer shows of a program: its icon, name and version."""

import struct
from pathlib import Path

from PySide6.QtCore import QBuffer, QSize
from PySide6.QtGui import QImageReader
from windows.installer import PUBLISHER

_ICON_SIZES = (16, 24, 32, 48, 64, 256)
_ENGLISH, _UTF_16 = 0x0409, 1200


def write_icon(svg: Path, path: Path) -> Path:
    """Each size is drawn afresh. Qt's own writer would store only one."""
    pictures = [_png(svg, size) for size in _ICON_SIZES]
    index, offset = struct.pack("<3H", 0, 1, len(pictures)), 6 + 16 * len(pictures)
    for size, png in zip(_ICON_SIZES, pictures, strict=True):
        index += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(png), offset)
        offset += len(png)
    path.write_bytes(index + b"".join(pictures))
    return path


def write_version(version: str, path: Path) -> Path:
    from PyInstaller.utils.win32 import versioninfo as vs  # which loads only on Windows

    numbers = (*map(int, version.split(".")), 0)
    texts = {
        "CompanyName": PUBLISHER,
        "FileDescription": "Cybersheet",  # its name under Open with
        "FileVersion": version,
        "ProductName": "Cybersheet",
        "ProductVersion": version,
    }
    strings = [vs.StringStruct(*each) for each in texts.items()]
    parts = [
        vs.StringFileInfo([vs.StringTable(f"{_ENGLISH:04X}{_UTF_16:04X}", strings)]),
        vs.VarFileInfo([vs.VarStruct("Translation", [_ENGLISH, _UTF_16])]),
    ]
    path.write_text(str(vs.VSVersionInfo(vs.FixedFileInfo(numbers, numbers), parts)), "utf-8")
    return path


def _png(svg: Path, size: int) -> bytes:
    reader, buffer = QImageReader(str(svg)), QBuffer()
    reader.setScaledSize(QSize(size, size))
    if not reader.read().save(buffer, "PNG"):
        raise SystemExit(f"{svg} could not be drawn")
    return bytes(buffer.data().data())
