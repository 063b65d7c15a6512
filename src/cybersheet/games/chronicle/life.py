"""What a game counts as an advance, a fall or an ending."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Generic, NamedTuple

from cybersheet.common.text import shortened
from cybersheet.games.model.chronicle import Shift
from cybersheet.games.model.sheet import C

# By group and name, as in a `Shift`. A thing that has no figure has an empty text.
Traits = dict[tuple[str, str], int | str]

ABOUT_AN_ENDING = "The sheet will open on a memorial. Nothing is locked, and you can still play."


class Life(NamedTuple, Generic[C]):
    fields: tuple[str, ...]  # of the sheet: those that `traits` reads
    order: tuple[str, ...]  # as on the sheet: what everyone has, the groups, the derived values
    traits: Callable[[C], Traits]  # who the character is
    taken_back: Callable[[C, Shift], C]  # as far as derived values go, and with today's gear
    figures: Callable[[C], dict[str, int]]  # the derived values
    harm: Callable[[C], dict[str, int | str]]  # what a fall changes
    fall: Callable[[C, C, str], str]  # a title or nothing, from a before, an after and a cause
    identity: Callable[[C], str] = lambda _: ""
    ending: Callable[[C], tuple[str, str] | None] = lambda _: None  # its title, and the epitaph


def owned(group: str, things: Iterable[tuple[str, str]]) -> Traits:
    """From each one's name and figure. Namesakes are numbered, and the nameless wait for one."""
    traits: Traits = {}
    seen = Counter[str]()
    for written, figure in things:
        if name := shortened(written, 100):
            seen[name] += 1
            traits[group, name if seen[name] == 1 else f"{name} ({seen[name]})"] = figure
    return traits
