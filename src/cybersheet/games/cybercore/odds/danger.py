"""Best play against a mix of attacks: for one character, and for a whole squad."""

from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property
from math import prod
from typing import NamedTuple, Self

from cybersheet.games.cybercore.formulas.defence_tables import Defence
from cybersheet.games.cybercore.formulas.state import state
from cybersheet.games.cybercore.model.sheet import Attack, CybercoreSheet
from cybersheet.games.cybercore.model.squad import Foe
from cybersheet.games.cybercore.odds.forecast import Forecast, forecast
from cybersheet.games.cybercore.odds.forecast_fight import Onslaught

_ADVICE_REACH = 4  # attacks; looking further would hold up the typing of a die


class Outlook(NamedTuple):
    chances: tuple[float, ...]  # of being DOWN within 1, 2, … rounds, as far as was reached
    advised: Defence | None = None  # for the first attack
    otherwise: float | None = None  # the last chance, after the defence that is not advised
    refusal: str = ""  # why it stops short

    @classmethod
    def of(cls, found: Forecast, rounds: int) -> Self:
        """Best play over the first rounds of a forecast."""
        return cls(found.best[:rounds], found.best_now[rounds - 1], found.otherwise[rounds - 1])


class Matchup:
    """One character against these attacks every round."""

    def __init__(self, sheet: CybercoreSheet, attacks: Iterable[Attack], rounds: int) -> None:
        self.sheet, self.attacks, self.rounds = sheet, tuple(attacks), rounds
        self.is_up = state(sheet).is_active

    @property
    def foregone(self) -> Outlook | None:
        """For one who has fallen already, or whom nothing attacks."""
        if self.is_up and self.attacks:
            return None
        return Outlook((float(not self.is_up),) * self.rounds)

    @cached_property
    def signature(self) -> Hashable:
        """Equal for those with the same outlook, which then is worked out once."""
        return self.foregone or Onslaught(self.sheet, self.attacks, self.rounds).signature

    def outlook(self) -> Outlook:
        """In one go. One that is too large is a Refusal."""
        if self.foregone:
            return self.foregone
        return Outlook.of(forecast(self.sheet, self.attacks, self.rounds, always=()), self.rounds)


def against_foes(sheet: CybercoreSheet, foes: Iterable[Foe], rounds: int) -> Matchup:
    return Matchup(sheet, (attack for foe in foes for attack in foe.round_of_attacks), rounds)


def anyone_down(outlooks: Iterable[tuple[Matchup, Outlook]], rounds: int) -> tuple[float, ...]:
    """Of those who are still up, for as many rounds as all were worked out.

    Foes neither fall nor change targets, so the members' chances are independent.
    """
    chances = [outlook.chances for matchup, outlook in outlooks if matchup.is_up]
    reached = min(map(len, chances), default=rounds)
    return tuple(1.0 - prod(1 - each[index] for each in chances) for index in range(reached))


def advice(sheet: CybercoreSheet, to_come: Sequence[Attack]) -> Defence:
    """For the first of the attacks that this round still brings."""
    return forecast(sheet, tuple(to_come[:_ADVICE_REACH]), 1, always=()).best_now[0]
