"""Checks on what a page says."""

from collections import defaultdict
from ctypes import c_double, c_uint
from itertools import combinations
from typing import NamedTuple

import pypdfium2

from cybersheet.printing.pages import MARGIN, PHONE_MARGIN


class Letter(NamedTuple):
    text: str
    x: float
    baseline: float
    size: float
    is_black: bool


def letters(path, page=0):
    """Each where it is drawn, whatever order it is read in."""
    found, raw = [], pypdfium2.raw
    with pypdfium2.PdfDocument(path) as document:
        text = document[page].get_textpage()
        for index in range(text.count_chars()):
            if (character := chr(raw.FPDFText_GetUnicode(text, index))).isspace():
                continue
            x, y, scale = c_double(), c_double(), raw.FS_MATRIX()
            colour = [c_uint() for _ in "rgba"]
            raw.FPDFText_GetCharOrigin(text, index, x, y)
            raw.FPDFText_GetMatrix(text, index, scale)
            raw.FPDFText_GetFillColor(text, index, *colour)
            size = raw.FPDFText_GetFontSize(text, index) * scale.a
            found.append(Letter(character, x.value, round(y.value), size, not colour[0].value))
    return found


def lines_as_seen(path, page=0):
    """From left to right, with no spaces."""
    rows = defaultdict(str)
    for letter in sorted(letters(path, page), key=lambda each: each.x):
        rows[letter.baseline] += letter.text
    return list(rows.values())


def missing_from(pdf, words):
    text = "".join(pdf.text.lower().split())
    return [word for word in words if "".join(word.lower().split()) not in text]


def assert_tidy(pdf):
    """No text leaves the margins, or lies over other text."""
    for (width, height), glyphs in zip(pdf.sizes, pdf.glyphs, strict=True):
        margin = PHONE_MARGIN if width < 400 else MARGIN
        for left, bottom, right, top in glyphs:
            assert min(left, width - right, height - top) > margin - 2
            assert bottom > max(1, margin - 10)
        near = defaultdict(list)  # by square of a grid, as a page has thousands of glyphs
        for glyph in glyphs:
            for square in {(x // 16, y // 16) for x in glyph[::2] for y in glyph[1::2]}:
                near[square].append(glyph)
        for one, other in (pair for each in near.values() for pair in combinations(each, 2)):
            across = min(one[2], other[2]) - max(one[0], other[0])
            down = min(one[3], other[3]) - max(one[1], other[1])
            assert min(across, down) < 1.5, (one, other)
