"""An act as a value: its rule and every input, dice included, so that it can be played again."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any, NamedTuple, Self

from cybersheet.common.refusal import Refusal
from cybersheet.games.model.base import Model
from cybersheet.games.model.editing import without
from cybersheet.games.rules.row_index import RowIndex
from cybersheet.games.rules.steps import Ask, AskChoice, Prompt, Step
from cybersheet.games.rules.table import Played, Table, Who


class PartRefused(Refusal):
    def __init__(self, index: int, reason: Refusal) -> None:
        super().__init__(str(reason))
        self.index = index


class Replay(NamedTuple):
    """The table as an act first found it, and as it finds it after a correction."""

    then: Table
    now: Table
    # Where a row of someone's list is now. It refuses one that is not there.
    find_row: Callable[[Who, str, int], int]
    prompts: Callable[[Any], Iterable[Prompt]]  # those of a sheet

    def step_now(self, step: Step[Any], who: Who) -> Step[Any]:
        """The step with its rows found. One that answered a prompt is looked up anew."""
        moved = replace(step, given=self.with_rows_found(step.given, who))
        then = self.prompts(self.then.sheet(who))
        if (prompt := next((each for each in then if each.find(step)), None)) is None:
            return moved
        for each in self.prompts(self.now.sheet(who)):
            if found := each.find(moved):
                return found
        raise Refusal(f"“{prompt.title}” no longer applies to {self.now.names[who]}.")

    def with_rows_found(self, value: Any, who: Who) -> Any:
        """The value with each `RowIndex` in it, or in its tuples and mappings, found anew."""
        if isinstance(value, RowIndex):
            index = self.find_row(value.owner or who, value.field, value)
            return RowIndex(value.field, index, value.owner)
        if isinstance(value, dict):
            pairs = self.with_rows_found(tuple(value.items()), who)
            return dict(pairs)
        if not isinstance(value, tuple):
            return value
        items = [self.with_rows_found(each, who) for each in value]
        return getattr(type(value), "_make", tuple)(items)


@dataclass(frozen=True)
class Deed:
    """A subclass has a field for each input. It holds no sheet, and it rolls no die."""

    who: Who  # whose act or roll it is

    def play(self, table: Table) -> Played:
        """What it does to each sheet, or a Refusal."""
        raise NotImplementedError

    def asks(self, table: Table) -> Sequence[Ask]:
        """The inputs that can be corrected, the die first. A key is a path, such as `attack.tl`."""
        return ()

    @property
    def is_edit(self) -> bool:
        """Whether it sets values by hand, and so is carried over a correction by the merge."""
        return False

    def answer(self, key: str) -> object:
        value: Any = self
        for name in key.split("."):
            value = value[int(name)] if name.isdecimal() else getattr(value, name)
        return value

    def answered(self, answers: Mapping[str, object]) -> Self:
        for key, value in answers.items():
            self = _with_value(self, key.split("."), value)
        return self

    def again(self, replay: Replay) -> Self:
        """The same act, for the table as it is now. It refuses if nothing calls for it there."""
        values = {each.name: getattr(self, each.name) for each in fields(self)}
        return replace(self, **replay.with_rows_found(values, self.who))


@dataclass(frozen=True)
class Several(Deed):
    """One act of several rolls, such as a grenade's. Each can be corrected or taken back alone."""

    parts: tuple[Deed, ...]

    def play_part(self, index: int, table: Table) -> Played:
        return self.parts[index].play(table)

    def without(self, index: int) -> Self:
        return replace(self, parts=without(self.parts, index))

    def each_played(self, table: Table) -> Iterator[tuple[Table, Played]]:
        """Each part meets what the last one left, which is the table that comes with it."""
        for index in range(len(self.parts)):
            try:
                played = self.play_part(index, table)
            except Refusal as refusal:
                raise PartRefused(index, refusal) from None
            yield table, played
            table = table.after(played)

    def sharing(self, index: int, key: str) -> list[int]:
        """The other parts that were given this input together with that one."""
        return []

    def again(self, replay: Replay) -> Self:
        parts = []
        for index, part in enumerate(self.parts):
            try:
                parts.append(part.again(replay))
            except Refusal as refusal:
                raise PartRefused(index, refusal) from None
        return replace(super().again(replay), parts=tuple(parts))


def ask_whom(key: str, label: str, table: Table, among: Sequence[Who]) -> list[AskChoice]:
    """Nothing where there is no choice."""
    options = tuple((table.names[each], each) for each in among)
    return [AskChoice(key, label, options)] if options[1:] else []


def _with_value(owner: Any, path: Sequence[str], value: object) -> Any:
    name, *rest = path
    if name.isdecimal():
        index = int(name)
        item = _with_value(owner[index], rest, value) if rest else value
        return (*owner[:index], item, *owner[index + 1 :])
    change = {name: _with_value(getattr(owner, name), rest, value) if rest else value}
    if isinstance(owner, Model):
        return owner.but(**change)
    return owner._replace(**change) if hasattr(owner, "_replace") else replace(owner, **change)
