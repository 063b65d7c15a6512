"""What a player can do next, as data: the rules say what applies, and views only draw it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from cybersheet.games.log import Tone
from cybersheet.games.receipt import Outcome
from cybersheet.games.sheet import S


@dataclass(frozen=True)
class AskNumber:
    label: str
    low: int
    high: int
    start: int = 0


@dataclass(frozen=True)
class AskFlag:
    label: str
    start: bool = False


@dataclass(frozen=True)
class AskText:
    label: str
    start: str = ""


@dataclass(frozen=True)
class AskChoice:
    label: str
    options: tuple[tuple[str, object], ...]
    start: object = None


@dataclass(frozen=True)
class AskDie:
    sides: int

    @property
    def label(self) -> str:
        return f"d{self.sides}"


Ask = AskNumber | AskFlag | AskText | AskChoice | AskDie


@dataclass(frozen=True)
class Step:
    """A rule ready to run: `rule(sheet, *given, *answers)`, with one answer for each ask."""

    label: str
    rule: Callable[..., Outcome[Any]]
    given: tuple[object, ...] = ()
    asks: tuple[Ask, ...] = ()
    note: str = ""

    def take(self, sheet: S, *answers: object) -> Outcome[S]:
        return self.rule(sheet, *self.given, *answers)


class Prompt(NamedTuple):
    """Something that waits for the player and blocks nothing, with the steps that answer it."""

    title: str
    detail: str
    steps: tuple[Step, ...] = ()
    tone: Tone = Tone.WARN


class Setting(NamedTuple):
    """A table rule: a place where the book leaves the group a choice."""

    key: str
    title: str
    reason: str
    options: tuple[tuple[str, object], ...] = ()
