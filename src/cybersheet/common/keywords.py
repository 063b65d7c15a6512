"""Names and keywords, which match in any letter case and spacing."""

from enum import StrEnum
from functools import lru_cache
from typing import Self


def one_line(text: str) -> str:
    return " ".join(text.split())


@lru_cache  # a long list repeats a few names
def folded(text: str) -> str:
    """A name as it is compared: lower case, with single spaces and none around it."""
    return one_line(text.lower())


def respelt(keyword: str) -> str:
    """One of our own keys or keywords, in the spelling that the app stores."""
    return folded(keyword).replace("armor", "armour").replace("reflexes", "reflex")


class Keyword(StrEnum):
    """A choice among fixed words, matched in any letter case."""

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        spelt = respelt(value) if isinstance(value, str) else None
        return next((member for member in cls if member.value == spelt), None)

    @property
    def label(self) -> str:
        return self.value.replace("_", " ").capitalize()
