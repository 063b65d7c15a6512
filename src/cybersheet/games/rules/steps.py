"""What a player can do next, as data: the rules say what applies, and views only draw it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Concatenate, Generic, NamedTuple, Protocol

from cybersheet.common.tone import Tone
from cybersheet.games.model.sheet import S
from cybersheet.games.rules.die import roll_die
from cybersheet.games.rules.receipt import Outcome
from cybersheet.games.rules.table import Played, Table, Who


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

    def roll(self) -> int:
        return roll_die(self.sides)


class Rollable(Protocol):
    def roll(self) -> int: ...


class AskRoll(NamedTuple):
    """What several dice show, or a total that has them in it. Left empty, its answer is None."""

    key: str
    label: str
    low: int
    high: int
    dice: Rollable | None = None  # where the app can roll it
    added: int = 0  # to what it rolls

    def roll(self) -> int | None:
        return None if self.dice is None else self.dice.roll() + self.added


# Its `key` is the name of the rule's parameter that takes the answer.
Ask = AskNumber | AskAmount | AskOptionalNumber | AskFlag | AskText | AskChoice | AskDie | AskRoll


@dataclass(frozen=True)
class Step(Generic[S]):
    """A rule ready to run: `rule(sheet, *given, **answers)`, with one answer for each ask.

    An index among what is `given` is a `RowIndex`, so that it outlasts a correction.
    """

    label: str
    rule: Callable[Concatenate[S, ...], Outcome[S]]
    given: tuple[object, ...] = ()
    asks: tuple[Ask, ...] = ()
    note: str = ""
    called_out: int = 0  # how many of the first asks have no useful start, so Enter visits each
    dice: tuple[AskDie | AskRoll, ...] = ()  # which the app rolls unasked, before the rule runs
    is_edit: bool = False  # it sets values by hand, so a correction carries it over by the merge
    symbol: str = ""  # a key of `symbols.STEPS`, for its dialog

    @property
    def key(self) -> object:
        """What makes it the same step on another sheet."""
        return self.rule, *(getattr(each, "key", each) for each in self.given)

    def rolled(self) -> dict[str, object]:
        return {each.key: each.roll() for each in self.dice}

    def take(self, sheet: S, /, **answers: object) -> Outcome[S]:
        """Any of its dice that are not among the answers are rolled first."""
        answers = {each.key: each.roll() for each in self.dice if each.key not in answers} | answers
        return self.rule(sheet, *self.given, **self._checked(answers))

    def play(self, table: Table, who: Who, answers: Mapping[str, object]) -> Played:
        return {who: self.take(table.sheet(who), **answers)}

    def on_the_table(self, rule: Callable[..., Any], *given: object) -> "TableStep[Any]":
        """With the same words and asks, and a rule that reaches other sheets."""
        return replace(TableStep(**vars(self)), rule=rule, given=given)

    def _checked(self, answers: Mapping[str, object]) -> Mapping[str, object]:
        if answers.keys() != (keys := {ask.key for ask in (*self.asks, *self.dice)}):
            raise TypeError(f"{self.label} asks {sorted(keys)}, not {[*answers]}")
        return answers


@dataclass(frozen=True)
class TableStep(Step[S]):
    """One that reaches other sheets: `rule(table, who, *given, **answers)` gives each's outcome."""

    rule: Callable[..., Any]

    def play(self, table: Table, who: Who, answers: Mapping[str, object]) -> Played:
        played: Played = self.rule(table, who, *self.given, **self._checked(answers))
        return played


def for_every_member(step: Step[Any]) -> TableStep[Any]:
    """The same step with the same answers, as a squad's."""
    return step.on_the_table(_on_each, step)


def _on_each(table: Table, squad: Who, step: Step[Any], /, **answers: object) -> Played:
    members = table.members(squad).values()
    return {who: step.take(table.sheet(who), **answers) for who in members}


class Prompt(NamedTuple):
    """Something that waits for the player and blocks nothing, with the steps that answer it."""

    title: str
    detail: str
    steps: tuple[Step[Any], ...] = ()
    tone: Tone = Tone.WARN

    def find(self, step: Step[Any]) -> Step[Any] | None:
        """Its own step that is the same as that one, which may be another sheet's."""
        return next((each for each in self.steps if each.key == step.key), None)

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
