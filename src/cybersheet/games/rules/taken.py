"""A step that has been taken. Every step can be corrected through its asks, with no more code."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from cybersheet.common.refusal import Refusal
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
        """An answer to a prompt is looked up anew. What was left as it stood follows the sheet."""
        moved = replace(self.step, given=replay.with_rows_found(self.step.given, self.who))
        answers = replay.with_rows_found(dict(self.answers), self.who)
        step = offered_again(self.step, moved, self.who, replay)
        starts = {ask.key: getattr(ask, "start", None) for ask in self.step.asks}
        if step is not moved:
            answers = {die.key: answers[die.key] for die in step.dice} | {
                ask.key: getattr(ask, "start", None)
                if answers.get(ask.key) == starts.get(ask.key)
                else answers[ask.key]
                for ask in step.asks
            }
        return replace(self, step=step, answers=answers)

    def _other_answers(self, sheet: Sheet) -> list[Step[Any]]:
        """Such as Passed and Failed: the steps of its prompt that differ only in what is given."""
        return next(
            (
                [each for each in prompt.steps if each.rule is self.step.rule and not each.asks]
                for prompt, step in _offered(sheet)
                if step.key == self.step.key
            ),
            [],
        )


def offered_again(old: Step[Any], moved: Step[Any], who: Who, replay: Replay) -> Step[Any]:
    """The step that a prompt now offers for `old`, or `moved` if no prompt had offered it.

    `moved` is `old` with its rows found.
    """
    then = (prompt for prompt, step in _offered(replay.then.sheet(who)) if step.key == old.key)
    if (prompt := next(then, None)) is None:
        return moved
    for _, step in _offered(replay.now.sheet(who)):
        if step.key == moved.key:
            return step
    raise Refusal(f"“{prompt.title}” no longer applies to {replay.now.names[who]}.")


def _offered(sheet: Sheet) -> Iterator[tuple[Prompt, Step[Any]]]:
    prompts = rules_of(sheet.game).replays.prompts(sheet) if isinstance(sheet, Character) else ()
    return ((prompt, step) for prompt in prompts for step in prompt.steps)
