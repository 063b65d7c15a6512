"""The dice that the table has named: the book's extract never says what is rolled."""

import re
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from cybersheet.common.typed_numbers import with_plain_signs
from cybersheet.games.model.invalid_values import quoted
from cybersheet.games.rules.derived_values import Derived, Term
from cybersheet.games.sevenstats.model.contest import Total
from cybersheet.games.sevenstats.model.margins import R

if TYPE_CHECKING:
    import icepool

MOST_DICE = 20
HIGHEST_SUM = 400

_FULL_WIDTH_D = "\uff44"

_NOTATION = re.compile(r"(\d{0,9})d(\d{1,9})(?:([+-])(\d{1,3}))?")


class Dice(NamedTuple):
    number: int
    sides: int
    plus: int = 0

    @classmethod
    def read(cls, text: str) -> "Dice":
        plain = with_plain_signs(text.lower().strip()).replace(_FULL_WIDTH_D, "d")
        found = _NOTATION.fullmatch(re.sub(r"\s*([d+-])\s*", r"\1", plain))
        if not found:
            raise ValueError(f"{quoted(text)} is not dice; write them like 1d20, 3d6 or 2d10+1")
        dice = cls(int(found[1] or 1), int(found[2]), int(f"{found[3] or ''}{found[4] or 0}"))
        if dice.number < 1 or dice.sides < 2:
            raise ValueError(f"{dice} is not dice; it takes at least one die of two sides")
        if dice.number > MOST_DICE or dice.number * dice.sides > HIGHEST_SUM:
            raise ValueError(
                f"{dice} is too large; the limit is {MOST_DICE} dice that total {HIGHEST_SUM}"
            )
        return dice

    def __str__(self) -> str:
        return f"{self.number}d{self.sides}" + (f"{self.plus:+}" if self.plus else "")

    @property
    def faces(self) -> tuple[int, int]:
        """The least and the most that they can show, before their `plus`."""
        return self.number, self.number * self.sides

    def totals(self, rating: int) -> tuple[int, int]:
        """The least and the most that a roll with this rating can come to."""
        least, most = self.faces
        return least + self.plus + rating, most + self.plus + rating

    def roll(self) -> int:
        return int(_sum_of(self).sample())

    def total(self, rolled: int, rating: Derived) -> Total:
        return Total.of(Term(f"{self} rolled", rolled), *rating.terms)

    def chance_of(self, score: int, difficulty: int) -> Fraction:
        """Meeting the difficulty succeeds."""
        return Fraction(_sum_of(self).probability(">=", difficulty - score))

    def chance_against(self, score: int, theirs: int) -> Fraction:
        """Of meeting the other side's total, when both roll."""
        return Fraction(_gap(self).probability(">=", theirs - score))

    def contest_odds(self, table: Sequence[R], lead: int) -> dict[R, Fraction]:
        """The chance of each row, when both sides roll and the attacker's score leads by `lead`."""
        reached = [
            Fraction(1) if row.lowest is None else self.chance_against(lead, row.lowest)
            for row in table
        ]
        chances = (this - above for this, above in pairwise([*reached, Fraction(0)]))
        return dict(zip(table, chances, strict=True))


@lru_cache(maxsize=8)
def _sum_of(dice: Dice) -> "icepool.Die[int]":
    import icepool  # slow to load, and many tables never name their dice

    return dice.number @ icepool.d(dice.sides) + dice.plus


@lru_cache(maxsize=8)
def _gap(dice: Dice) -> "icepool.Die[int]":
    return _sum_of(dice) - _sum_of(dice)
