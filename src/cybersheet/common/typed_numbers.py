"""A whole number as people type or paste it."""

import re

from cybersheet.common.refusal import Refusal
from cybersheet.common.text import shortened
from cybersheet.common.words import number

# Hyphens, dashes and the true minus; then the full-width signs.
_SIGNS = str.maketrans("\u2010\u2011\u2012\u2013\u2014\u2212\ufe63\uff0d\uff0b", "--------+")
_GROUP_MARK = r"[,.'\u2019\uff0c \u00a0\u2009\u202f]"
_WHOLE = re.compile(
    rf"(?P<sign>[+-]?) *(?P<digits>\d{{1,30}}|\d{{1,3}}({_GROUP_MARK})\d{{3}}(\3\d{{3}}){{0,9}})"
)


def with_plain_signs(text: str) -> str:
    return text.translate(_SIGNS)


def sign_of(text: str) -> str:
    """`+` or `-` if the text starts with one, in any of its forms."""
    first = with_plain_signs(text.strip())[:1]
    return first if first in "+-" else ""


def whole_number(text: str) -> int | None:
    """None unless all of the text is one number."""
    if not (found := _WHOLE.fullmatch(with_plain_signs(text.strip()))):
        return None
    digits = re.sub(_GROUP_MARK, "", found["digits"])
    if digits != found["digits"] and int(digits[0]) == 0:  # 0,800 is a fraction
        return None
    return int(found["sign"] + digits)


def number_in_range(text: str, name: str, low: int, high: int) -> int:
    value = whole_number(text)
    if value is None or not low <= value <= high:
        typed = f", not “{shortened(text, 20)}”" if text.strip() else ""
        span = f"{number(low, grouped=True)} to {number(high, grouped=True)}"
        raise Refusal(f"{name} must be a whole number from {span}{typed}.")
    return value


def adjusted(text: str, name: str, had: int, low: int, high: int) -> int:
    """A running count. A sign adjusts it, and anything else replaces it, as `=−5` does."""
    if not sign_of(text):
        return number_in_range(text.strip().removeprefix("="), name, low, high)
    name = f"{name} is {number(had, grouped=True)}, so a change"
    return had + number_in_range(text, name, low - had, high - had)
