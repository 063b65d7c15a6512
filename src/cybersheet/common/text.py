"""Keeping a player's text harmless where it is shown."""

import re
from itertools import pairwise

LONGEST_PIECE = 10_000  # characters
_TURNING = re.compile("[\u202a-\u202e\u2066-\u2069]")  # these turn the text after them round
_CONTROL = re.compile(f"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff{_TURNING.pattern[1:]}")
_LAST_NUMBER = re.compile(r" (\d{1,3}|\(\d{1,3}\))\Z")
_ENGLISH, _MARK = re.compile("[A-Za-z·−×]"), "\N{LEFT-TO-RIGHT MARK}"
_LETTER = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]"  # of a script that runs from the right
# A phrase ends where English goes on, or at a sign that joins our sums and lists. A comma before
# three more words is the player's, and no list of names.
_WITHIN = f"[^A-Za-z·+−×→;:,()\\n{_LETTER[1:]}|,(?=(?: {_LETTER}+){{3}})"
_RIGHT_TO_LEFT = re.compile(f"{_LETTER}(?:(?:{_WITHIN})*{_LETTER})*")


def printable(text: str) -> str:
    """With control codes spelt out, so that a terminal shows them instead of obeying them."""
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text.replace("\r\n", "\n"))


def without_controls(text: str) -> str:
    """For paper and file names, where they would mean nothing or mislead."""
    return _CONTROL.sub("", text)


def split_number(label: str) -> tuple[str, str]:
    """Its words, and any number at its end, which is all that tells two drones apart."""
    number = found[0] if (found := _LAST_NUMBER.search(label[-8:])) else ""
    return label.removesuffix(number), number


def shortened(text: str, length: int) -> str:
    """On one line, and cut short if it must be. A number at its end is kept."""
    line = " ".join(text[: length * 4].split())
    if len(line) <= length:
        return line
    number = split_number(text)[1]
    return f"{line[: max(0, length - 1 - len(number))]}…{number}"


def left_to_right(text: str) -> str:
    """So that a name in Hebrew or Arabic does not reorder the English around it.

    Such a name would turn a line that it begins, and draw in the numbers and names next to it.
    """
    if text.isascii() or not _ENGLISH.search(text):
        return text
    return _RIGHT_TO_LEFT.sub(f"{_MARK}\\g<0>{_MARK}", _TURNING.sub("", text))


def is_mostly_right_to_left(text: str) -> bool:
    count = len(re.findall(_LETTER, text))
    return count > 0 and 2 * count > sum(map(str.isalpha, text))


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
