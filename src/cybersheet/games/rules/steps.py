"""What a player can do next, as data: the rules say what applies, and views only draw it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Concatenate, Generic, NamedTuple

from cybersheet.common.tone import Tone
from cybersheet.games.model.sheet import S
from cybersheet.games.rules.receipt import Outcome


class AskNumber(NamedTuple):
    key: str
    label: str
    low: int
    high: int
    start: int = 0
    running: bool = False  # a count that goes up and down from its start, so a sign adjusts it


class AskAmount(NamedTuple):
    """How much of something, from none to all of it."""

    key: str
    label: str
    all: int  # the answer that stands for all of it, and the highest
    start: int = 0


class AskOptionalNumber(NamedTuple):
    """Left empty, its answer is None."""

    key: str
    label: str
    low: int
    high: int
    start: int | None = None
    empty: str = "none"  # what it shows then


class AskFlag(NamedTuple):
    key: str
    label: str
    start: bool = False


class AskText(NamedTuple):
    key: str
    label: str
    start: str = ""
    suggestions: tuple[str, ...] = ()


class AskChoice(NamedTuple):
    key: str
    label: str
    options: tuple[tuple[str, object], ...]
    start: object = None


class AskDie(NamedTuple):
    key: str
    sides: int

    @property
    def label(self) -> str:
        return f"d{self.sides}"


# Its `key` is the name of the rule's parameter that takes the answer.
Ask = AskNumber | AskAmount | AskOptionalNumber | AskFlag | AskText | AskChoice | AskDie


@dataclass(frozen=True)
class Step(Generic[S]):
    """A rule ready to run: `rule(sheet, *given, **answers)`, with one answer for each ask."""

    label: str
    rule: Callable[Concatenate[S, ...], Outcome[S]]
    given: tuple[object, ...] = ()
    asks: tuple[Ask, ...] = ()
    note: str = ""
    called_out: int = 0  # how many of the first asks have no useful start, so Enter visits each

    def take(self, sheet: S, /, **answers: object) -> Outcome[S]:
        if answers.keys() != {ask.key for ask in self.asks}:
            raise TypeError(f"{self.label} asks {[a.key for a in self.asks]}, not {[*answers]}")
        return self.rule(sheet, *self.given, **answers)


class Prompt(NamedTuple):
    """Something that waits for the player and blocks nothing, with the steps that answer it."""

    title: str
    detail: str
    steps: tuple[Step[Any], ...] = ()
    tone: Tone = Tone.WARN

    def __str__(self) -> str:
        return f"{self.title}: {self.detail.removesuffix('.')}"


def owed_lines(prompts: tuple[Prompt, ...]) -> list[str]:
    """For a page or a terminal, which has no list of its own for them."""
    return [f"Owed: {prompt.title} ({prompt.detail})" for prompt in prompts]


def owed_in_brief(prompts: tuple[Prompt, ...]) -> str:
    titles = dict.fromkeys(prompt.title for prompt in prompts)
    return f"owed: {', '.join(titles)}" if titles else ""


class Setting(NamedTuple):
    """A table rule: a place where the book leaves the group a choice."""

    key: str
    title: str
    reason: str
    options: tuple[tuple[str, object], ...] = ()
