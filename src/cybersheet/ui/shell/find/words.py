"""The words that players bring from other games and spellings, and what Cybersheet calls them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cybersheet.common.search import searchable

_LEAST_START = 3  # letters of a word, from which the rest is guessed
_ENDING = re.compile(r"(?<=[a-z]{4})(ing|ed|s)\b")
_SPELLINGS = {"armor": "armour", "defense": "defence"}
# A word may stand for something in each game. Whatever is not on the sheet in front finds nothing.
OUR_WORDS = {
    "defence": ("roll armour", "dodge", "parry"),
    "hp": ("hits", "wound"),
    "hit points": ("hits", "wound"),
    "health": ("hits", "heal", "wound"),
    "damage": ("take hits", "add a wound", "add a stun"),
    "hurt": ("take hits", "add a wound"),
    "injury": ("wound",),
    "cure": ("heal", "tend"),
    "level": ("rank",),
    "advance": ("rank up",),
    "rest": ("downtime", "days pass"),
    "sleep": ("downtime", "days pass"),
    "combat": ("fight",),
    "battle": ("fight",),
    "shoot": ("attack",),
    "status": ("conditions", "how things stand"),
    "buff": ("effect", "modifier"),
    "inventory": ("gear",),
    "money": ("credits", "add stat"),
    "enemy": ("foe",),
    "enemies": ("foes",),
    "monster": ("foe", "threat"),
    "npc": ("foe", "threat"),
    "party": ("squad",),
    "kill": ("dead", "ending"),
    "death": ("dead", "ending"),
    "retire": ("ending",),
    "picture": ("portrait",),
    "photo": ("portrait",),
    "avatar": ("portrait",),
    "journal": ("chronicle", "write an entry"),
    "diary": ("chronicle", "write an entry"),
    "mistake": ("correct", "undo"),
    "fix": ("correct", "repair"),
    "house rules": ("table rules",),
    "settings": ("table rules", "theme", "text size"),
    "options": ("table rules", "theme", "text size"),
    "zoom": ("larger text", "smaller text"),
    "font": ("text size",),
    "dark mode": ("theme: dark",),
    "hotkeys": ("shortcuts",),
    "manual": ("guide",),
    "update": ("review changes",),
    "sync": ("review changes", "send copies"),
    "library": ("pack",),
    "homebrew": ("pack",),
    "excel": ("workbook", "spreadsheet"),
    "exit": ("quit",),
}


class Readings(NamedTuple):
    """What a search may mean."""

    typed: list[str]  # in our spelling, and in the player's
    guessed: list[str]  # with a word in ours, or without its ending


def readings(search: str) -> Readings:
    typed = " ".join(searchable(search).split())
    ours = " ".join(_SPELLINGS.get(word, word) for word in typed.split())
    guessed = dict.fromkeys((*_in_our_words(ours), _ENDING.sub("", ours)))
    return Readings(list(dict.fromkeys((ours, typed))), [each for each in guessed if each != ours])


def _in_our_words(typed: str) -> Iterator[str]:
    for word, meanings in OUR_WORDS.items():
        if word[:_LEAST_START] in typed:
            starts = "|".join(word[:end] for end in range(_LEAST_START, len(word))) or word
            if found := re.search(rf"\b({word}s?\b|({starts})$)", typed):
                yield from (
                    typed[: found.start()] + ours + typed[found.end() :] for ours in meanings
                )
