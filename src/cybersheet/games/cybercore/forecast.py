"""The exact chance of going DOWN within some rounds of the same attack.

What an attack does never depends on the HITS left, so the fight is walked once over `Wear`
alone, and each `Wear` then gets its chances for the HITS left that can occur with it.
"""

from collections import defaultdict
from collections.abc import Generator, Iterable
from functools import cache
from typing import NamedTuple

from cybersheet.games.cybercore import derived
from cybersheet.games.cybercore.damage import GLITCH_DIE, Plating, rolled_glitch_check, strike
from cybersheet.games.cybercore.defences import D100, Defence, faces_by_row, factor, passing_terms
from cybersheet.games.cybercore.sheet import Attack, CybercoreSheet
from cybersheet.games.editing import put

MOST_ROUNDS = 10
ASSUMPTIONS = (
    "The same attack once a round, from now, with no healing or repair. Wear, Bother and the +5 "
    "carry over; Glitch Checks go by the d6; an evader stays in the blast. Best play picks armour "
    "or dodge anew each round."
)


class Forecast(NamedTuple):
    """Each tuple runs over fights of 1, 2, … rounds."""

    down_within: dict[Defence, tuple[float, ...]]
    best: tuple[float, ...]
    best_now: tuple[Defence, ...]


class Wear(NamedTuple):
    """All that carries from one round to the next, apart from HITS."""

    plating: Plating
    bother: int
    deflect_bonus: bool
    deflect_bonus_next: bool = False


# One way that a round can go: its chance, the Hits through, and the wear afterwards.
Branch = tuple[float, int, Wear]


def forecast(sheet: CybercoreSheet, attack: Attack, rounds: int) -> Forecast:
    *_, finished = forecast_in_steps(sheet, attack, rounds)
    assert finished is not None
    return finished


def forecast_in_steps(
    sheet: CybercoreSheet, attack: Attack, rounds: int
) -> Generator[Forecast | None, None, None]:
    """Yields None after each small piece of work and the forecast last, so a caller can pause."""
    fight = _Fight(sheet, attack, rounds)
    always: dict[Defence, tuple[float, ...]] = {}
    for defence in Defence:
        always |= yield from fight.down_within((defence,))
    choices: tuple[Defence, ...] = (Defence.ARMOUR,)
    if derived.dodges(sheet).total:
        choices += (Defence.DODGE,)
    opening = yield from fight.down_within(choices)
    # Where the whole fight is a tie, as when nothing can go DOWN yet, take fewer Hits now.
    best_now = tuple(
        min(choices, key=lambda each: (round(opening[each][n], 12), fight.expected_hits(each)))
        for n in range(rounds)
    )
    yield Forecast(always, tuple(opening[each][n] for n, each in enumerate(best_now)), best_now)


class _Fight:
    def __init__(self, sheet: CybercoreSheet, attack: Attack, rounds: int) -> None:
        self._sheet, self._attack, self._rounds = sheet, attack, rounds
        self._left = derived.hits_left(sheet)
        self._start = Wear(
            Plating.of(sheet.suit, attack.type),
            sheet.bother,
            sheet.fight.deflect_bonus,
            sheet.fight.deflect_bonus_next,
        )
        self._factors: dict[Plating, dict[Defence, int]] = {}
        self._branches: dict[tuple[Wear, Defence], list[Branch]] = {}

    def expected_hits(self, defence: Defence) -> float:
        return sum(chance * through for chance, through, _ in self._round(self._start, defence))

    def down_within(
        self, choices: tuple[Defence, ...]
    ) -> Generator[None, None, dict[Defence, tuple[float, ...]]]:
        """For each opening choice, the chances when every later choice is the best one."""
        if not self._left:
            return dict.fromkeys(choices, (1.0,) * self._rounds)

        # Forwards: the wear and HITS left that each round can start with.
        starts: list[dict[Wear, set[int]]] = [{self._start: {self._left}}]
        while len(starts) < self._rounds:
            reached: dict[Wear, set[int]] = defaultdict(set)
            for wear, lefts in starts[-1].items():
                for defence in choices:
                    for _, through, after in self._round(wear, defence):
                        reached[after].update([left - through for left in lefts if left > through])
                yield None
            starts.append(reached)

        # Backwards: each start's chances, from those of the round after it.
        later: dict[Wear, dict[int, list[float]]] = defaultdict(dict)
        for length, start in enumerate(reversed(starts[1:]), 1):
            now: dict[Wear, dict[int, list[float]]] = defaultdict(dict)
            for wear, lefts in start.items():
                options = [self._chances(wear, each, lefts, length, later) for each in choices]
                now[wear] = {
                    left: list(map(min, options[0][left], options[-1][left])) for left in lefts
                }
                yield None
            later = now
        return {
            each: tuple(
                self._chances(self._start, each, [self._left], self._rounds, later)[self._left]
            )
            for each in choices
        }

    def _chances(
        self,
        wear: Wear,
        defence: Defence,
        lefts: Iterable[int],
        length: int,
        later: dict[Wear, dict[int, list[float]]],
    ) -> dict[int, list[float]]:
        """For each HITS left, the chances over 1 to `length` rounds that open with `defence`."""
        branches = [(p, hits, later[after]) for p, hits, after in self._round(wear, defence)]
        chances = {}
        for left in lefts:
            at_once = sum([chance for chance, through, _ in branches if through >= left], 0.0)
            totals = [at_once] * length
            for chance, through, onward in branches:
                for n, rest in enumerate(onward.get(left - through, ()), 1):
                    totals[n] += chance * rest
            chances[left] = totals
        return chances

    def _round(self, wear: Wear, defence: Defence) -> list[Branch]:
        if (wear, defence) not in self._branches:
            self._branches[wear, defence] = self._play(wear, defence)
        return self._branches[wear, defence]

    def _play(self, wear: Wear, defence: Defence) -> list[Branch]:
        passing = passing_terms(defence, self._sheet.table, wear.bother, wear.deflect_bonus)
        bonus = self._factor(wear.plating, defence) + sum(term.value for term in passing)
        merged: dict[tuple[int, Wear], float] = defaultdict(float)
        for row, faces in faces_by_row(defence, bonus + self._attack.modifier - self._attack.tl):
            blow = strike(wear.plating, row, self._attack.hits)
            fails = _glitch_failure(blow.plating.quality) if blow.glitch_check else 0.0
            bonus_next = wear.deflect_bonus_next or row.deflect_bonus
            for plating, share in (blow.plating, 1 - fails), (blow.plating.losing_quality(), fails):
                if share:
                    after = Wear(plating, wear.bother + row.bother, bonus_next)
                    merged[blow.through, after] += share * len(faces) / D100
        return [(chance, through, after) for (through, after), chance in merged.items()]

    def _factor(self, plating: Plating, defence: Defence) -> int:
        """From the real formulas, on a sheet whose suit has this much wear."""
        if plating not in self._factors:
            sheet = self._sheet
            if (index := sheet.worn_index) is not None:
                suit = plating.written_to(sheet.armour[index], self._attack.type)
                sheet = put(sheet, ("armour", index), suit)
            self._factors[plating] = {each: factor(sheet, each).total for each in Defence}
        return self._factors[plating][defence]


@cache
def _glitch_failure(quality: int) -> float:
    faces = range(1, GLITCH_DIE + 1)
    return sum(not rolled_glitch_check(die, quality)[0] for die in faces) / GLITCH_DIE
