"""A roll against a stored difficulty, and the ways to answer it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from cybersheet.common.refusal import Refusal
from cybersheet.common.words import number
from cybersheet.games.rules.derived_values import Derived, Term
from cybersheet.games.rules.steps import AskNumber, AskRoll, Step
from cybersheet.games.sevenstats.model.contest import TOTALS, Total
from cybersheet.games.sevenstats.model.dice import Dice
from cybersheet.games.sevenstats.model.sheet import Difficulties, SevenStatsSheet
from cybersheet.games.sevenstats.rules import checks
from cybersheet.games.sevenstats.wording.receipts import Result


class Verdict(NamedTuple):
    passed: bool
    arithmetic: str = ""
    healer: str = ""


class Roll(NamedTuple):
    """`rule(sheet, *given, verdict)` says what comes of it."""

    title: str
    rating: Derived | None  # None where a healer rolls
    difficulty: int
    rule: Callable[..., Result]
    given: tuple[object, ...] = ()
    other_ratings: tuple[Derived, ...] = ()  # which the GM may name instead

    @property
    def key(self) -> object:
        """What it is rolled for, whatever its figures."""
        return self.rule, self.given

    @property
    def opposition(self) -> Derived:
        return Derived((Term("difficulty", self.difficulty),))

    def in_words(self, sheet: SevenStatsSheet, rating: Derived | None) -> str:
        """Such as "STR 10 + 2d6 against 9 + 2d6". A healer's `rating` may be unknown."""
        dice = sheet.table.added_to_difficulties
        own = rating.working + dice if rating else "A healer’s roll"
        return f"{own} against {number(self.difficulty)}{dice}"

    def chance(self, sheet: SevenStatsSheet, dice: Dice, rating: Derived) -> Fraction:
        chance = dice.chance_against if is_difficulty_rolled(sheet) else dice.chance_of
        return chance(rating.total, self.difficulty)

    def require_whole(self, against: int, dice: Dice | None) -> None:
        """A total below the bare difficulty can only be its dice, typed in the wrong place."""
        if against < self.difficulty + (min(0, dice.number + dice.plus) if dice else 0):
            raise Refusal(
                f"The difficulty is {number(self.difficulty)} before its dice, so its total "
                f"cannot be {number(against)}. If that is what the dice show, type "
                f"{number(self.difficulty + against + (dice.plus if dice else 0))}, "
                "or choose “What the dice show”."
            )

    def settle(
        self, sheet: SevenStatsSheet, total: Total, against: Total | None, healer: str = ""
    ) -> Result:
        """`against` is the difficulty with its dice, where it gets them."""
        against = against or Total(self.difficulty)
        verdict = Verdict(checks.is_met(total, against.value), f"{total} against {against}", healer)
        return self.rule(sheet, *self.given, verdict)


@dataclass(frozen=True)
class RollStep(Step[SevenStatsSheet]):
    """A step that asks for a roll's totals."""

    roll: Roll = field(kw_only=True)


def is_difficulty_rolled(sheet: SevenStatsSheet) -> bool:
    return sheet.table.difficulties is Difficulties.ROLLED


def by_total(sheet: SevenStatsSheet, label: str, roll: Roll) -> RollStep:
    asks = [AskNumber("total", "Total", *TOTALS)]
    if is_difficulty_rolled(sheet):
        asks.append(AskNumber("against", "Against", *TOTALS, roll.difficulty))
    return RollStep(label, _typed, (roll,), tuple(asks), roll=roll)


def by_verdict(rule: Callable[..., Result], *given: object) -> list[Step[SevenStatsSheet]]:
    return [
        Step("Passed", rule, (*given, Verdict(passed=True))),
        Step("Failed", rule, (*given, Verdict(passed=False))),
    ]


def answers(sheet: SevenStatsSheet, roll: Roll) -> tuple[Step[SevenStatsSheet], ...]:
    rolled = []
    if dice := sheet.dice:
        asks = [ask_for_dice("own", "Dice", dice)]
        if is_difficulty_rolled(sheet):
            asks.append(ask_for_dice("against", "The difficulty’s dice", dice))
        rolled = [Step(f"Roll {dice}", _rolled, (roll, dice), dice=tuple(asks))]
    return (*by_verdict(roll.rule, *roll.given), by_total(sheet, "Type the roll", roll), *rolled)


def _typed(sheet: SevenStatsSheet, roll: Roll, total: int, against: int | None = None) -> Result:
    return roll.settle(sheet, Total(total), None if against is None else Total(against))


def _rolled(
    sheet: SevenStatsSheet, roll: Roll, dice: Dice, own: int | None, against: int | None = None
) -> Result:
    assert roll.rating is not None
    if own is None or (against is None and is_difficulty_rolled(sheet)):
        raise Refusal("Type what the dice show.")
    theirs = None if against is None else dice.total(against + dice.plus, roll.opposition)
    return roll.settle(sheet, dice.total(own + dice.plus, roll.rating), theirs)


def ask_for_dice(key: str, label: str, dice: Dice | None) -> AskRoll:
    """For what they show, before their `plus`."""
    return AskRoll(key, label, *(dice.faces if dice else TOTALS), dice, -dice.plus if dice else 0)
