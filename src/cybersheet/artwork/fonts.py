"""Giving our fonts to Qt, so that a page looks the same on every system."""

from contextlib import suppress
from functools import cache

import pymupdf_fonts
from PySide6.QtGui import QFontDatabase

from cybersheet.storage.app_data.folders import cache_folder
from cybersheet.storage.files.disk import read_bytes, write_safely
from cybersheet.storage.files.errors import StorageError

FACES = ("figo", "figbo", "spacembo")  # FiraGO Regular and Bold, and Space Mono Bold


@cache
def load_fonts() -> None:
    """Registers the faces, once. The application must exist."""
    for face in FACES:
        QFontDatabase.addApplicationFontFromData(font_data(face))


def font_data(face: str) -> bytes:
    """A face's TrueType file.

    SPEED: the package holds it compressed, so a copy is kept in the cache folder.
    """
    path = cache_folder() / f"{face}.ttf"
    with suppress(StorageError):
        if len(kept := read_bytes(path)) == pymupdf_fonts.fontdescriptors[face]["size"]:
            return kept
    data: bytes = pymupdf_fonts.myfont(face)
    with suppress(StorageError):
        write_safely(path, data, make_folder=True)
    return data
