"""What a whole squad does or rolls at once."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from cybersheet.common.refusal import Refusal
from cybersheet.games.rules.derived_values import Derived
from cybersheet.games.rules.steps import Ask, AskChoice, AskFlag, AskOptionalNumber, Step, TableStep
from cybersheet.games.rules.table import Played, Table, Who
from cybersheet.games.sevenstats.deeds.checks import named
from cybersheet.games.sevenstats.deeds.throws import Rated, Rolled, Throw
from cybersheet.games.sevenstats.model.contest import TOTALS, Total
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet
from cybersheet.games.sevenstats.model.squad import SevenStatsSquad
from cybersheet.games.sevenstats.rules import checks, squad_acts, turn_order
from cybersheet.games.sevenstats.rules.turn_order import Members, SquadAct


def in_the_fight(step: Step[Any]) -> TableStep[SevenStatsSquad]:
    """For a step whose rule is `rule(squad, members, *given, **answers)`."""
    return step.on_the_table(_with_members, step.rule, *step.given)


def _with_members(
    table: Table, squad: Who, rule: Callable[..., SquadAct], /, *given: object, **answers: object
) -> Played:
    places = _places(table, squad)
    act = rule(table.sheet(squad), _members(table, squad), *given, **answers)
    return {squad: act.squad, **{places[place]: each for place, each in act.members.items()}}


def _places(table: Table, squad: Who) -> dict[int, Who]:
    """By their place in the squad's list, where a file may stand twice."""
    paths = [member.path for member in table.sheet(squad).members]
    return {paths.index(path): who for path, who in table.members(squad).items() if path in paths}


def _members(table: Table, squad: Who) -> Members:
    return {place: named(table, who) for place, who in _places(table, squad).items()}


class RollLine(NamedTuple):
    """One member's part in a group's roll."""

    who: Who
    throw: Throw
    surprised: bool = False


@dataclass(frozen=True)
class _GroupRoll(Rolled):
    """`who` is the squad. Only those of its lines count whose members are able."""

    lines: tuple[RollLine, ...]

    def rating(self, sheet: SevenStatsSheet) -> Derived | None:
        raise NotImplementedError

    def rolls(self, table: Table) -> Sequence[Rated]:
        return list(self._rolls(table).values())

    def _able(self, table: Table) -> dict[int, int]:
        """From a member's place to the index of their line."""
        able = turn_order.able(table.sheet(self.who), _members(table, self.who))
        places = {who: place for place, who in _places(table, self.who).items() if place in able}
        return {places[line.who]: i for i, line in enumerate(self.lines) if line.who in places}

    def _rolls(self, table: Table) -> dict[int, Rated]:
        rolls = {}
        for place, index in self._able(table).items():
            sheet, name = named(table, self.lines[index].who)
            rolls[place] = Rated(f"lines.{index}.throw", name, self.rating(sheet), ", rated ")
        return rolls

    def _totals(self, table: Table) -> dict[int, Total]:
        rolls = self._rolls(table).items()
        if totals := {place: total for place, roll in rolls if (total := self.total(roll))}:
            return totals
        raise Refusal("Nobody who rolled is able to.")


@dataclass(frozen=True)
class RollInitiative(_GroupRoll):
    def rating(self, sheet: SevenStatsSheet) -> Derived:
        return checks.initiative(sheet).rating

    def settled(self, table: Table) -> Played:
        starts = not table.sheet(self.who).round  # only then can anyone be surprised
        surprised = [p for p, i in self._able(table).items() if starts and self.lines[i].surprised]
        totals = self._totals(table)
        return _with_members(table, self.who, turn_order.roll_initiative, totals, surprised)

    def choices(self, table: Table) -> Sequence[Ask]:
        return [
            AskFlag(
                f"lines.{index}.surprised", f"{table.names[self.lines[index].who]} is surprised"
            )
            for index in self._able(table).values()
            if not table.sheet(self.who).round
        ]


@dataclass(frozen=True)
class GroupCheck(_GroupRoll):
    check: checks.Check
    difficulty: int | None

    def rating(self, sheet: SevenStatsSheet) -> Derived | None:
        own = checks.counterpart(sheet, self.check)
        return own.rating if own else None

    def settled(self, table: Table) -> Played:
        given = self.check, self._totals(table), self.difficulty
        return _with_members(table, self.who, squad_acts.group_check, *given)

    def choices(self, table: Table) -> Sequence[Ask]:
        sheets = (table.sheets[line.who] for line in self.lines if line.who in table.sheets)
        known = {each.label: each for sheet in sheets for each in checks.every_check(sheet)}
        return [
            AskOptionalNumber("difficulty", "Difficulty", *TOTALS),
            AskChoice("check", "Stat", tuple((known | {self.check.label: self.check}).items())),
        ]
