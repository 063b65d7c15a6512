"""Checks on what a page says."""

from collections import defaultdict
from itertools import combinations

from cybersheet.printing.pages import MARGIN


def missing_from(pdf, words):
    text = "".join(pdf.text.lower().split())
    return [word for word in words if "".join(word.lower().split()) not in text]


def assert_tidy(pdf):
    """No text leaves the margins, or lies over other text."""
    for (width, height), glyphs in zip(pdf.sizes, pdf.glyphs, strict=True):
        for left, bottom, right, top in glyphs:
            assert min(left, width - right, height - top) > MARGIN - 2
            assert bottom > MARGIN - 10
        near = defaultdict(list)  # by square of a grid, as a page has thousands of glyphs
        for glyph in glyphs:
            for square in {(x // 16, y // 16) for x in glyph[::2] for y in glyph[1::2]}:
                near[square].append(glyph)
        for one, other in (pair for each in near.values() for pair in combinations(each, 2)):
            across = min(one[2], other[2]) - max(one[0], other[0])
            down = min(one[3], other[3]) - max(one[1], other[1])
            assert min(across, down) < 1.5, (one, other)
