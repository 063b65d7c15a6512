"""Matching what a player types into a search box, however either text was spelt or typed."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import accumulate
from typing import Generic, TypeVar

T = TypeVar("T")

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
    if text.isascii():
        return text.lower().replace('"', "'").replace("`", "'")
    text = _IGNORED.sub("", unicodedata.normalize("NFD", text)).casefold()
    for sign, plain in _PLAIN.items():  # SPEED: `translate` is too slow for a long log
        text = text.replace(sign, plain)
    return unicodedata.normalize("NFKC", text)


def finder(search: str) -> Callable[[str], bool]:
    """A test of whether a text holds what was searched for. An empty search finds everything."""
    wanted = searchable(search)
    return lambda text: not wanted or wanted in searchable(text)


_searchable_letter = lru_cache(1024)(searchable)


def found_spans(search: str, text: str) -> list[tuple[int, int]]:
    """Each place where a search stands in a text, by the text's own characters."""
    if not (wanted := searchable(search.strip())):
        return []
    letters = list(map(_searchable_letter, text))
    ends = list(accumulate(map(len, letters)))
    return [
        (bisect_right(ends, found.start()), bisect_left(ends, found.end()) + 1)
        for found in re.finditer(re.escape(wanted), "".join(letters))
    ]


def excerpt(search: str, text: str, before: int = 16, length: int = 100) -> str:
    """The text from a word or two before the search, or its first word. Empty if it has neither."""
    for wanted in search, *search.split()[:1]:
        for place, _ in found_spans(wanted, text)[:1]:
            start = 0 if place <= before else text.find(" ", place - before, place) + 1 or place
            return "…" * bool(start) + text[start : start + length]
    return ""


class SearchIndex(Generic[T]):
    """Items to search as the player types, each with its name and any other text to find it by."""

    def __init__(self, items: Iterable[tuple[T, str, str]]) -> None:
        self._items = [
            (item, name := f" {' '.join(searchable(own).split())} ", name + searchable(other))
            for item, own, other in items
        ]

    def search(self, text: str) -> list[T]:
        """Those that hold every word, the closest first."""
        return [item for rank in self.ranked(text) for item in rank]

    def ranked(self, text: str) -> tuple[list[T], ...]:
        """Those that hold every word, in their own order within each of these ranks.

        The whole name; its start; the start of a word in it; anywhere in it; the other text.
        """
        words, found = searchable(text).split(), self._items
        for word in words:
            found = [each for each in found if word in each[2]]
        phrase = " ".join(words)
        whole, opening = f" {phrase} ", f" {phrase}"
        ranks: tuple[list[T], ...] = [], [], [], [], []
        for item, name, _ in found:
            if name.startswith(opening):
                ranks[name != whole].append(item)
            elif opening in name:
                ranks[2].append(item)
            else:
                ranks[3 if all(map(name.__contains__, words)) else 4].append(item)
        return ranks
