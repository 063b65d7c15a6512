"""Rolls as they were given. Their dice stay as they fell, whatever becomes of the ratings."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self, cast

from cybersheet.common.refusal import Unanswered
from cybersheet.common.text import shortened
from cybersheet.common.words import number
from cybersheet.games.rules.deeds import Deed, Replay
from cybersheet.games.rules.derived_values import Derived, Term
from cybersheet.games.rules.steps import Ask, AskNumber, AskRoll
from cybersheet.games.rules.table import Played, Table
from cybersheet.games.sevenstats.model.contest import TOTALS, Total
from cybersheet.games.sevenstats.model.dice import Dice
from cybersheet.games.sevenstats.rules.rolls import ask_for_dice


class Throw(NamedTuple):
    number: int | None = None  # None until it is rolled
    is_dice: bool = False  # it is what the dice show, and not the whole total
    dice: Dice | None = None
    modifier: int = 0

    def total(self, rating: Derived | None) -> Total | None:
        """None with no number, or for dice that have no rating to add."""
        if self.number is None:
            return None
        if not self.is_dice:
            total = Total(self.number)
        elif rating is None:
            return None
        elif self.dice:
            total = self.dice.total(self.number + self.dice.plus, rating)
        else:
            total = Total.of(Term("dice", self.number), *rating.terms)
        return total.modified(self.modifier)

    def possible_totals(self, rating: Derived | None) -> str:
        """What the dice could come to, if this is a whole total that they cannot."""
        if self.number is None or self.is_dice or not (self.dice and rating):
            return ""
        least, most = self.dice.totals(rating.total)
        if least <= self.number <= most:
            return ""
        return f"{number(rating.total)} + {self.dice} gives {number(least)} to {number(most)}"


class Rated(NamedTuple):
    """One of a deed's throws, with the rating that it has on a table."""

    key: str
    name: str  # such as "Mara’s parry"
    rating: Derived | None  # None where the app does not know it
    link: str = " "  # between the name and the rating

    @property
    def title(self) -> str:
        return f"{self.name}{self.link}{number(self.rating.total)}" if self.rating else self.name


def whose(name: str, what: str) -> str:
    return f"{shortened(name, 24)}’s {shortened(what, 40)}"


def rating_of(score: int | None) -> Derived | None:
    """That of someone with no sheet."""
    return None if score is None else Derived((Term("score", score),))


@dataclass(frozen=True)
class Rolled(Deed):
    """A subclass lists its throws once, in `rolls`. Its totals, asks and warnings follow."""

    def rolls(self, table: Table) -> Sequence[Rated]:
        """Those that count, as far as the answers go."""
        raise NotImplementedError

    def settled(self, table: Table) -> Played:
        raise NotImplementedError

    def choices(self, table: Table) -> Sequence[Ask]:
        """Its inputs besides the throws."""
        return ()

    def throw(self, roll: Rated) -> Throw:
        return cast(Throw, self.answer(roll.key))

    def total(self, roll: Rated) -> Total | None:
        return self.throw(roll).total(roll.rating)

    def required(self, roll: Rated) -> Total:
        if (total := self.total(roll)) is None:
            raise Unanswered(f"Type the roll for {roll.name}.")
        return total

    def play(self, table: Table) -> Played:
        """It warns of a total that the table's dice cannot make: most often, the dice alone."""
        played = self.settled(table)
        doubts = [
            f"A total of {number(throw.number or 0)} is not possible for {roll.title}, as {reach}."
            for roll in self.rolls(table)
            if (reach := (throw := self.throw(roll)).possible_totals(roll.rating))
        ]
        own = played[self.who]
        receipt = own.receipt._replace(warnings=(*own.receipt.warnings, *doubts))
        return {**played, self.who: replace(own, receipt=receipt)}

    def asks(self, table: Table) -> Sequence[Ask]:
        rolls = self.rolls(table)
        modifiers = (
            AskNumber(f"{roll.key}.modifier", f"{roll.name}: modifier", -999, 999)
            for roll in rolls
            if self.throw(roll).modifier or roll is rolls[0]
        )
        return [*map(self._ask, rolls), *self.choices(table), *modifiers]

    def again(self, replay: Replay) -> Self:
        """A whole total had the rating of its time in it, so it moves as that rating does."""
        moved = self.moved(replay)
        was = {roll.key: roll.rating for roll in self.rolls(replay.then)}
        for key in was:  # one by one, as each total decides which of the later ones count
            roll = next((each for each in moved.rolls(replay.now) if each.key == key), None)
            if roll and roll.rating and (old := was[key]):
                throw = moved.throw(roll)
                if throw.number is not None and not throw.is_dice:
                    total = throw.number + roll.rating.total - old.total
                    moved = moved.answered({f"{key}.number": total})
        return moved

    def moved(self, replay: Replay) -> Self:
        """`again`, but for its totals."""
        return super().again(replay)

    def _ask(self, roll: Rated) -> AskRoll:
        _, is_dice, dice, _ = self.throw(roll)
        key, rating = f"{roll.key}.number", roll.rating
        if is_dice:
            return ask_for_dice(key, f"{roll.name}: dice", dice)
        added = rating.total if rating else 0
        return AskRoll(key, f"{roll.name}: total", *TOTALS, dice if rating else None, added)
