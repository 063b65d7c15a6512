import pymupdf_fonts
import pytest
from PySide6.QtGui import QFont, QRawFont

from cybersheet.artwork.families import DISPLAY, TEXT
from cybersheet.artwork.fonts import font_data, load_fonts
from cybersheet.storage.app_data.folders import cache_folder


@pytest.mark.parametrize(
    ("family", "style"), [(TEXT, "Regular"), (TEXT, "Bold"), (DISPLAY, "Bold")]
)
def test_qt_has_each_face(qapp, family, style):
    load_fonts()
    font = QFont(family)
    font.setBold(style == "Bold")
    found = QRawFont.fromFont(font)
    assert (found.familyName(), found.styleName()) == (family, style)


def test_a_face_is_unpacked_only_once(monkeypatch):
    first = font_data("figo")
    monkeypatch.delattr(pymupdf_fonts, "myfont")
    assert font_data("figo") == first


def test_a_copy_that_was_cut_short_is_replaced():
    whole = font_data("figo")
    [copy] = cache_folder().iterdir()
    copy.write_bytes(whole[:1000])
    assert font_data("figo") == whole == copy.read_bytes()


def test_a_cache_folder_that_cannot_be_made_costs_only_time():
    cache_folder().parent.mkdir(parents=True, exist_ok=True)
    cache_folder().write_text("a file in its place")
    assert font_data("figo") == pymupdf_fonts.myfont("figo")
