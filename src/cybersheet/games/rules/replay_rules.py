"""What a game gives a correction."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from cybersheet.common.tone import Tone
from cybersheet.games.rules.steps import Prompt


class Reading(NamedTuple):
    """One line of how a sheet stands, such as its HITS left."""

    label: str
    text: str = ""
    track: tuple[int, int] | None = None  # the boxes that are filled, of how many
    tone: Tone = Tone.PLAIN  # of the track
    chips: tuple[tuple[str, Tone], ...] = ()
    kind: str = ""  # which picks its icon: a key of `symbols.READINGS`, or a gauge's name

    def __str__(self) -> str:
        return ", ".join(filter(None, (self.text, *(text for text, _ in self.chips)))) or "none"


class ReplayRules(NamedTuple):
    # Those of a character whose steps have no meaning once the prompt has gone.
    prompts: Callable[[Any], Iterable[Prompt]]
    character: Callable[[Any], Iterable[Reading]]
    squad: Callable[[Any, Mapping[str, str]], Iterable[Reading]]  # given its members' names by path
