"""Matching what a player types into a search box, however either text was spelt or typed."""

import re
import unicodedata
from collections.abc import Callable

# Latin, Greek and Cyrillic accents, Hebrew and Arabic vowel marks, and signs that have no width.
# The marks of other scripts make another letter, so they stay.
_IGNORED = re.compile(
    "[\u0300-\u036f\u0591-\u05bd\u05bf-\u05c7\u064b-\u0655\u00ad\u200b-\u200f\ufe0f]"
)
_PLAIN = {
    **dict.fromkeys('"`\u00b4\u02b9\u02bb\u02bc\u2032\u2033', "'"),
    **dict.fromkeys("\u2018\u2019\u201a\u201c\u201d\u201e\u00ab\u00bb\u2039\u203a", "'"),
    **dict.fromkeys("\u2010\u2011\u2013\u2014\u2212", "-"),
    # The letters that Unicode does not split into a plain one and its accent.
    **dict(zip("øłđðħıæœ", (*"olddhi", "ae", "oe"), strict=True)),
}


def searchable(text: str) -> str:
    """The text without its letter case, its accents, or the kind of each quote or dash."""
    text = _IGNORED.sub("", unicodedata.normalize("NFD", text)).casefold()
    for sign, plain in _PLAIN.items():  # SPEED: `translate` is too slow for a long log
        text = text.replace(sign, plain)
    return unicodedata.normalize("NFKC", text)


def finder(search: str) -> Callable[[str], bool]:
    """A test of whether a text holds what was searched for. An empty search finds everything."""
    wanted = searchable(search)
    return lambda text: not wanted or wanted in searchable(text)
