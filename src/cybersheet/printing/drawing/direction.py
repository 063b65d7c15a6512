"""Hebrew and Arabic among English."""

import re

_LETTER = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]"
# It ends where English goes on, or at one of the signs that join our sums and lists.
_RUN = re.compile(f"{_LETTER}(?:[^A-Za-z·+−×;()]*{_LETTER})?")
_LEFT_TO_RIGHT_MARK = "\u200e"


def as_english(text: str) -> str:
    """Marked, so that the figures after such a name do not move in front of it."""
    return _RUN.sub(rf"\g<0>{_LEFT_TO_RIGHT_MARK}", text)


def is_mostly_right_to_left(text: str) -> bool:
    count = len(re.findall(_LETTER, text))
    return count > 0 and 2 * count > sum(map(str.isalpha, text))
