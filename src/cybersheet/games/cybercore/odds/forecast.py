"""The exact chance of going DOWN within some rounds of the same attacks."""

from collections.abc import Generator, Iterator, Sequence
from typing import NamedTuple

from cybersheet.games.cybercore.formulas.defence_tables import Defence
from cybersheet.games.cybercore.formulas.effects import Asked
from cybersheet.games.cybercore.model.sheet import Attack, CybercoreSheet
from cybersheet.games.cybercore.odds.forecast_fight import Onslaught, Tactic
from cybersheet.games.cybercore.odds.forecast_limits import Budget
from cybersheet.games.cybercore.odds.forecast_search import Search

MOST_ROUNDS = 10
DIGITS = 12  # beyond which two chances differ only by rounding
ASSUMPTIONS = (
    "The same attacks every round, from now, with no healing or repair. Wear, Bother and the +5 "
    "carry over; Glitch Checks go by the d6; an evader stays in the blast. Best play picks armour "
    "or a remaining dodge for each attack."
)

_BEST_PLAY = Tactic(
    (Defence.ARMOUR, Defence.DODGE), with_none_left=(Defence.ARMOUR,), evades_blasts=True
)
_DODGE_THEN_ARMOUR = Tactic((Defence.DODGE,), with_none_left=(Defence.ARMOUR,))


# One attack, or the mix that a round brings, in its order.
Attacks = Attack | tuple[Attack, ...]


class Forecast(NamedTuple):
    """Each tuple runs over fights of 1, 2, … rounds. A figure that was not wanted is empty."""

    down_within: dict[Defence, tuple[float, ...]]
    best: tuple[float, ...]
    best_now: tuple[Defence, ...]
    otherwise: tuple[float | None, ...]  # best play after the other defence, if there is a choice


def forecast(
    sheet: CybercoreSheet,
    attack: Attacks,
    rounds: int,
    attacks: int | None = None,
    *,
    always: Sequence[Defence] = tuple(Defence),
    best: bool = True,
    opening_modifier: int = 0,
    asked: Asked = (),
) -> Forecast:
    """`forecast_in_steps` in one go. A `Refusal` comes before any round is worked out."""
    mix, is_counted = _each_round(attack, attacks)
    onslaught = Onslaught(sheet, mix, rounds, opening_modifier, asked)
    outlook = _Outlook(onslaught, always, best, counts_dodges=is_counted)
    if is_counted:
        budget = Budget(onslaught, outlook.tactics)
        for _ in range(rounds):
            _run(budget.spend_a_round())
            if budget.is_overspent:
                raise budget.refusal()
    for _ in range(rounds):
        _run(outlook.look_a_round_further())
    return outlook.so_far


def forecast_in_steps(
    sheet: CybercoreSheet,
    attack: Attacks,
    rounds: int,
    attacks: int | None = None,
    *,
    always: Sequence[Defence] = tuple(Defence),
    best: bool = True,
    opening_modifier: int = 0,
    asked: Asked = (),
    share: float = 1,
) -> Generator[Forecast | None, None, None]:
    """Yields None after each small piece of work, and the forecast so far after each round.

    `attacks` is how many times `attack` comes each round; `Refusal` is raised before a round that
    would be more than this `share` of the most work allowed. For a lone attack with no such
    number, always dodging ignores attempts, and nothing is refused.
    `always` and `best` say which figures are wanted.
    `opening_modifier` is added to the first roll only, on top of the attack's own, and so are the
    effects that are `asked` for.
    """
    mix, is_counted = _each_round(attack, attacks)
    onslaught = Onslaught(sheet, mix, rounds, opening_modifier, asked)
    outlook = _Outlook(onslaught, always, best, counts_dodges=is_counted)
    budget = Budget(onslaught, outlook.tactics, share)
    for reached in range(1, rounds + 1):
        if is_counted:
            yield from budget.spend_a_round()
        if budget.is_overspent:
            yield from outlook.forget()
            raise budget.refusal()
        yield from outlook.look_a_round_further()
        if reached == rounds:
            yield from outlook.forget()
        yield outlook.so_far


class _Outlook:
    """A search for each figure that is wanted, all kept at the same round."""

    def __init__(
        self, onslaught: Onslaught, always: Sequence[Defence], best: bool, counts_dodges: bool
    ) -> None:
        self._onslaught = onslaught
        self._always = {
            each: Search(onslaught, _single_defence_tactic(each, counts_dodges)) for each in always
        }
        self._best = Search(onslaught, _BEST_PLAY) if best else None
        self._searches = [*self._always.values(), *([self._best] if self._best else [])]
        self.tactics = [search.tactic for search in self._searches]
        self.so_far = Forecast(dict.fromkeys(always, ()), (), (), ())

    def look_a_round_further(self) -> Iterator[None]:
        down_within, (_, best, best_now, otherwise) = {}, self.so_far
        for defence, search in self._always.items():
            [chance] = (yield from search.look_a_round_further()).values()
            down_within[defence] = (*self.so_far.down_within[defence], chance)
        if self._best:
            chances = yield from self._best.look_a_round_further()
            choice = self._best_opening(chances)
            best, best_now = (*best, chances.pop(choice)), (*best_now, choice)
            otherwise = (*otherwise, min(chances.values(), default=None))
        self.so_far = Forecast(down_within, best, best_now, otherwise)

    def forget(self) -> Iterator[None]:
        for search in self._searches:
            yield from search.forget()

    def _best_opening(self, chances: dict[Defence, float]) -> Defence:
        """Ruling: where the whole fight is a tie, take fewer Hits now, and then less wear."""

        def cost(defence: Defence) -> tuple[float, ...]:
            risk = self._onslaught.opening_risk(defence)
            return round(chances[defence], DIGITS), risk.hits, risk.wear

        return min(chances, key=cost)


def _each_round(attack: Attacks, times: int | None) -> tuple[tuple[Attack, ...], bool]:
    """A round's attacks, and whether their number was given."""
    if isinstance(attack, Attack):
        return (attack,) * (times or 1), times is not None
    return attack * (times or 1), True


def _single_defence_tactic(defence: Defence, counts_dodges: bool) -> Tactic:
    if defence is Defence.DODGE and counts_dodges:
        return _DODGE_THEN_ARMOUR
    return Tactic((defence,), with_none_left=(defence,))


def _run(steps: Iterator[None]) -> None:
    for _ in steps:
        pass
