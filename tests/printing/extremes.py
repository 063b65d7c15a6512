"""Sheets that strain a page."""

import base64

from PySide6.QtCore import QBuffer, QIODevice
from PySide6.QtGui import QColor, QImage

from tests.characters import griffin, mara, modifier, sheet, suit

WORDS = [f"w{n}x" for n in range(5_000)]
ITEMS = [f"item{n}x" for n in range(200)]
TYPES = [f"type{letter}" for letter in "abcdefghijklmno"]


def picture(width, height, kind="png"):
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(QColor("teal"))
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    image.save(buffer, kind)
    return bytes(buffer.data().data())


def portrait(width, height, kind="png"):
    return base64.b64encode(picture(width, height, kind)).decode()


def of_both(**keys):
    return [sheet(character, **keys) for character in ("griffin", "mara")]


# Each with the words that must all be printed.
EXTREMES = {
    "5,000 words": (of_both(notes=" ".join(WORDS)), WORDS),
    "200 items": (of_both(equipment=[{"name": item, "note": "spare"} for item in ITEMS]), ITEMS),
    "15 types": ([griffin(armour=[suit(**dict.fromkeys(TYPES, 12))])], TYPES),
    "100 HITS": ([griffin(hits_marked=37, modifiers=[modifier("hits", 85)])], ["HITS 100"]),
    "200 modifiers": ([griffin(modifiers=[modifier("af", 1, source=i) for i in ITEMS])], ITEMS),
    "200 wounds": ([mara(wounds=[{"severity": "deep", "note": item} for item in ITEMS])], ITEMS),
    "one word": (of_both(notes="W" * 6_000 + "end"), ["W" * 6_000 + "end"]),
    "a long name": (of_both(name=" ".join(WORDS[:150]), player="P" * 1_000), WORDS[:150]),
}
