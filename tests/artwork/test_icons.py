import ast
from pathlib import Path

from PySide6.QtGui import QColor

import cybersheet
from cybersheet.artwork.icons import Icon


def names_in_the_source():
    for file in Path(cybersheet.__file__).parent.rglob("*.py"):
        if "Icon(" not in (text := file.read_text("utf-8")):
            continue
        for node in ast.walk(ast.parse(text)):
            if isinstance(node, ast.Call) and ast.unparse(node.func) == "Icon":
                [name] = node.args
                assert isinstance(name, ast.Constant), f"{file}:{node.lineno} works a name out"
                yield name.value


def opaque_colours(pixmap):
    image = pixmap.toImage()
    pixels = (image.pixelColor(x, y) for x in range(image.width()) for y in range(image.height()))
    return {pixel.name() for pixel in pixels if pixel.alpha() == 255}


def test_every_icon_that_we_name_is_drawn_in_the_colour_asked_for(qapp):
    for name in {"shield", *names_in_the_source()}:
        assert "#3fd6e4" in opaque_colours(Icon(name).pixmap(36, "#3fd6e4")), name


def test_a_dense_screen_gets_more_pixels_in_the_same_room(qapp):
    pixmap = Icon("shield").pixmap(16, QColor("red"), 2)
    assert (pixmap.width(), pixmap.deviceIndependentSize().width()) == (32, 16)
