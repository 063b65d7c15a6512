"""A step that has been taken. Every step can be corrected through its asks, with no more code."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from cybersheet.games.catalogue import rules_of
from cybersheet.games.model.sheet import Character, Sheet
from cybersheet.games.rules.deeds import Deed, Replay
from cybersheet.games.rules.steps import Ask, AskChoice, AskDie, Prompt, Step
from cybersheet.games.rules.table import Played, Table, Who

_OTHER_STEP = "/"  # the key of the choice among a prompt's answers, which no parameter can have


@dataclass(frozen=True)
class Taken(Deed):
    step: Step[Any]
    answers: Mapping[str, object]

    @classmethod
    def of(cls, who: Who, step: Step[Any], /, **answers: object) -> Self:
        """The app's own dice are rolled here, once."""
        return cls(who, step, {**step.rolled(), **answers})

    @property
    def is_edit(self) -> bool:
        return self.step.is_edit

    def play(self, table: Table) -> Played:
        return self.step.play(table, self.who, self.answers)

    def asks(self, table: Table) -> Sequence[Ask]:
        asks = [*self.step.dice, *self.step.asks]
        if not asks and (others := self._other_answers(table.sheet(self.who)))[1:]:
            return [AskChoice(_OTHER_STEP, "Answer", tuple((each.label, each) for each in others))]
        return sorted(asks, key=lambda ask: not isinstance(ask, AskDie))

    def answer(self, key: str) -> object:
        return self.step if key == _OTHER_STEP else self.answers[key]

    def answered(self, answers: Mapping[str, Any]) -> Self:
        if _OTHER_STEP in answers:
            return replace(self, step=answers[_OTHER_STEP])
        return replace(self, answers={**self.answers, **answers})

    def again(self, replay: Replay) -> Self:
        """Where the step is asked anew, an answer that was left as it stood follows the sheet."""
        step = replay.step_now(self.step, self.who)
        answers = replay.with_rows_found(dict(self.answers), self.who)
        starts = {ask.key: _start_of(ask) for ask in self.step.asks}
        for ask in step.asks:
            if answers.get(ask.key) == starts.get(ask.key):
                answers[ask.key] = _start_of(ask)
        answers = {ask.key: answers.get(ask.key) for ask in (*step.dice, *step.asks)}
        return replace(self, step=step, answers=answers)

    def _other_answers(self, sheet: Sheet) -> list[Step[Any]]:
        """Such as Passed and Failed: the steps of its prompt that differ only in what is given."""
        own = next((each.steps for each in prompts_of(sheet) if each.find(self.step)), ())
        return [each for each in own if each.rule is self.step.rule and not each.asks]


def prompts_of(sheet: Sheet) -> Iterable[Prompt]:
    return rules_of(sheet.game).replays.prompts(sheet) if isinstance(sheet, Character) else ()


def _start_of(ask: Ask) -> object:
    return getattr(ask, "start", None)
