"""Keeping a player's text harmless where it is shown."""

import re
from itertools import pairwise

LONGEST_PIECE = 10_000  # characters
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def printable(text: str) -> str:
    """With control codes spelt out, so that a terminal shows them instead of obeying them."""
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text.replace("\r\n", "\n"))


def without_controls(text: str) -> str:
    """For paper, where they would mean nothing."""
    return _CONTROL.sub("", text)


def shortened(text: str, length: int) -> str:
    """On one line, and cut short if it must be."""
    text = " ".join(text[: length * 4].split())
    return text if len(text) <= length else text[: length - 1] + "…"


def in_pieces(text: str) -> list[str]:
    """Cut inside its enormous paragraphs, after a space if one is near.

    The time that Qt takes to wrap a word grows with the square of its length.
    """
    cuts = [0]
    for paragraph in re.finditer(f"(?m)^.{{{LONGEST_PIECE}}}.+", text):
        cut = paragraph.start()
        while (latest := cut + LONGEST_PIECE) < paragraph.end():
            cut = text.rfind(" ", latest - LONGEST_PIECE // 2, latest) + 1 or latest
            cuts.append(cut)
    return [text[start:end] for start, end in pairwise((*cuts, len(text)))]
