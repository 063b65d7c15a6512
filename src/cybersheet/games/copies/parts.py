"""What a merge finds: the parts that come in, and those that the player must choose."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Generic, NamedTuple

from cybersheet.common.keywords import Keyword
from cybersheet.games.model.sheet import C

Key = tuple[Hashable, ...]  # of a part, the same at each run of one merge


class Side(Keyword):
    OURS = "ours"
    THEIRS = "theirs"
    BOTH = "both"


Picks = Mapping[Key, Side]


class Change(NamedTuple):
    key: Key
    part: str
    text: str  # "Rank 3 → 4"
    brief: str  # "Rank 4"


class Conflict(NamedTuple):
    key: Key
    part: str
    options: Mapping[Side, str]  # in words
    was: str = ""


class CopyRules(NamedTuple, Generic[C]):
    """All that a merge needs to know of a game. Each name is a key in its files."""

    harm: Sequence[str]  # one part, as half of each evening is a state that nobody played
    harm_in_words: Callable[[C], str]
    passing: frozenset[str]  # with the fight, and so never a question
    counts: frozenset[str]  # whose two changes can be added up
    only_one: Mapping[str, str]  # lists, and the flag that only one of their rows may have
    labels: Mapping[str, str]  # where a key is not the player's word; {} is a key inside it
    rank: Callable[[C], int] = lambda _: 0


def changer(ours: object, theirs: object, bases: Sequence[object]) -> Side | None:
    """The side whose value counts. None if both changed it, or if nobody can tell."""
    if ours == theirs or all(base == theirs for base in bases):
        return Side.OURS
    return Side.THEIRS if all(base == ours for base in bases) else None
