"""Keeping a player's text harmless where it is shown."""

import re

_LONGEST_WORD = 2_000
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


def has_enormous_word(text: str) -> bool:
    """Qt takes quadratic time to wrap one, unless it may break anywhere."""
    return len(text) > _LONGEST_WORD and max(map(len, text.split()), default=0) > _LONGEST_WORD
