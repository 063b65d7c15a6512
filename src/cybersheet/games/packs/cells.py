"""Reading one cell of a table. Each reader raises `Refusal` with a reason for the player."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from typing import TypeVar

from cybersheet.common.keywords import respelt
from cybersheet.common.refusal import Refusal
from cybersheet.common.text import shortened
from cybersheet.common.typed_numbers import whole_number, with_plain_signs
from cybersheet.common.words import MONTHS, number

T = TypeVar("T")

_NOTHING = re.compile(r"-*|n/?a|none", re.IGNORECASE)
_UNSEEN = re.compile("[\u200b\u2060\ufeff\u00ad]")
_SPREADSHEET_ERROR = re.compile(r"#(REF!|NAME\?|VALUE!|DIV/0!|NUM!|NULL!|N/A|ERROR!|#+)|Err:\d+")
_DICE = re.compile(r"(?<![a-z])\d*d\d+", re.IGNORECASE)
_MONTH = "|".join(f"{month[:3]}({month[3:]})?" for month in MONTHS)
_DATE = re.compile(rf"\d+([-/.])\d+\1\d+.*|\d+[- ]({_MONTH})\b.*|({_MONTH})[- ]\d+", re.IGNORECASE)
_YES = "yes", "y", "true", "1", "1.0", "x", "✓", "✔", "vrai", "wahr", "verdadero"
_NO = "no", "n", "false", "0", "0.0", "faux", "falsch", "falso"


class Formula(str):
    """A workbook's formula that was saved without its result."""


def cleaned(cell: str) -> str:
    """The cell's text, which is empty if it says nothing."""
    text = cell if cell.isascii() else unicodedata.normalize("NFC", _UNSEEN.sub("", cell))
    text = text.replace("\r\n", "\n").strip()
    return "" if len(text) < 5 and _NOTHING.fullmatch(with_plain_signs(text)) else text


def check_result(cell: str) -> None:
    """Refuse what a spreadsheet holds in place of a result."""
    if isinstance(cell, Formula):
        raise Refusal(
            f"{quoted(cell)} is a formula with no result. Open and save it in a spreadsheet first."
        )
    if _SPREADSHEET_ERROR.fullmatch(cell.strip()):
        raise Refusal(f"{quoted(cell)} is a spreadsheet’s error, and not a value.")


@lru_cache(maxsize=4_096)  # SPEED: each of a table's first rows is tried as its header
def keyword(text: str) -> str:
    """A header or a keyword as it is matched: in any case, and with any spaces."""
    return re.sub(r"[\s_]+", "", respelt(cleaned(text)))


def quoted(text: str) -> str:
    return f"“{shortened(text, 40)}”"


def whole(text: str, low: int, high: int | None) -> int:
    """A whole number, as `3`, `+3` or `3.0`. It is never guessed from dice, a range or a date."""
    plain = text.removeprefix("'")  # which keeps a spreadsheet from dropping a plus sign
    if (high is None or high > 999) and re.fullmatch(r"\D?\d{1,3}[.,]000", plain):
        raise Refusal(
            f"{quoted(text)} could be {plain[:-4]} or {plain[:-4]}000. Write one of those."
        )
    value = whole_number(re.sub(r"(?<=\d)[.,]0+$", "", plain))
    if value is None:
        is_dice, is_date = _DICE.search(text), _DATE.fullmatch(text)
        what = "dice, and " if is_dice else "a date, and " if is_date else ""
        raise Refusal(f"{quoted(text)} is {what}not a whole number.")
    if value < low:
        raise Refusal(f"{number(value)} is too low: the least is {number(low)}.")
    if high is not None and value > high:
        raise Refusal(f"{number(value)} is too high: the most is {number(high, grouped=True)}.")
    return value


def is_date(text: str) -> bool:
    return bool(_DATE.fullmatch(text))


def flag(text: str) -> bool:
    if keyword(text) not in (*_YES, *_NO):
        raise Refusal(f"{quoted(text)} is neither yes nor no.")
    return keyword(text) in _YES


def one_of(text: str, choices: Mapping[str, T], padding: str = "") -> T:
    """The choice with these words. `padding` is a pattern for words that may stand beside them."""
    typed = re.sub(padding, "", keyword(text)) if padding else keyword(text)
    for words, choice in choices.items():
        if keyword(words) == typed:
            return choice
    *others, last = choices
    raise Refusal(f"{quoted(text)} is not {', '.join(others)} or {last}.")
