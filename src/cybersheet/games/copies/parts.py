"""What a merge finds: the differences that it settles, and the conflicts that the player must."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Generic, NamedTuple

from cybersheet.common.keywords import Keyword
from cybersheet.games.model.sheet import C

Key = tuple[Hashable, ...]  # of a part, the same at each run of one merge


class Pick(Keyword):
    """An answer to a conflict."""

    OURS = "ours"
    THEIRS = "theirs"
    BOTH = "both"


Picks = Mapping[Key, Pick]


class Difference(NamedTuple):
    """A part that only one copy has changed."""

    key: Key
    part: str
    text: str  # "Rank 3 → 4"
    brief: str  # "Rank 4"


class Conflict(NamedTuple):
    """A part that needs the player's answer."""

    key: Key
    part: str
    options: Mapping[Pick, str]  # in words
    was: str = ""
    # The answers to offer, where Yours, Theirs and Both would not say what they mean.
    labels: Mapping[Pick, str] = {}


class CopyRules(NamedTuple, Generic[C]):
    """A game's words for a merge. Its rules are the traits of the game's fields."""

    harm_in_words: Callable[[C], str]
    labels: Mapping[str, str]  # where a key is not the player's word; {} is a key inside it
    rank: Callable[[C], int] = lambda _: 0


def side_that_changed(ours: object, theirs: object, bases: Sequence[object]) -> Pick | None:
    """The side whose value counts. None if both changed it, or if nobody can tell."""
    if ours == theirs or all(base == theirs for base in bases):
        return Pick.OURS
    return Pick.THEIRS if all(base == ours for base in bases) else None


def bases_agree(bases: Sequence[object]) -> bool:
    return all(base == bases[0] for base in bases)
