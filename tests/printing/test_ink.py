"""Where type lands on its line, and in what colour."""

import pytest
from PySide6.QtGui import QColor, QImage, QPainter

from cybersheet.printing.drawing.ink import CENTRE, GREY, LEFT, RIGHT, Canvas, Paragraph, Style

WIDTH, HEIGHT = 300, 60


def inked(text, style):
    """The lightness of each pixel that is not white, by its place."""
    image = QImage(WIDTH, HEIGHT, QImage.Format.Format_RGB32)
    image.fill(QColor("white"))
    with QPainter(image) as painter:
        Canvas(painter, fillable=False).text(Paragraph(text, style, WIDTH), 0, 0, 0)
    pixels = {(x, y): image.pixelColor(x, y).value() for x in range(WIDTH) for y in range(HEIGHT)}
    return {place: value for place, value in pixels.items() if value < 255}


@pytest.mark.parametrize("text", ["HITS", "שלום"])
@pytest.mark.parametrize(("align", "third"), [(LEFT, 0), (CENTRE, 1), (RIGHT, 2)])
def test_a_line_stands_where_its_style_says_in_any_script(qapp, text, align, third):
    assert {x * 3 // WIDTH for x, _ in inked(text, Style(24, align=align))} == {third}


def test_type_takes_its_styles_colour(qapp):
    darkest = min(inked("HITS", Style(40, bold=True, colour=GREY)).values())
    assert darkest == pytest.approx(QColor(GREY).value(), abs=8)
