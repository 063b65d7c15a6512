"""One tactic's exact chance of going DOWN, by backward induction, a round further at a time.

A situation is a `Position` with some HITS left. Its chance depends only on how many attacks are
still to come, so looking a round further adds one chance to each situation and redoes none.

There can be millions of situations, so they are numbered, and held in arrays and dicts of bare
numbers. The garbage collector skips those; walking objects, it would stall the window.
"""

from array import array
from collections import defaultdict
from collections.abc import Generator, Iterator
from math import inf
from operator import mul

from cybersheet.games.cybercore.formulas.defence_tables import Defence
from cybersheet.games.cybercore.odds.forecast_fight import (
    ALL_WAYS,
    Onslaught,
    Position,
    Round,
    Tactic,
    Wear,
)

# Numbers start afresh for each attack of the round. The first two stand for a settled fight.
_DOWN, _SAFE, _FIRST_NUMBER = range(3)
_SETTLED_CHANCES = (1.0, 0.0)
_SITUATIONS_A_STEP = 100

# For each defence on offer, its `Roll.ways`.
_Choices = tuple[tuple[float, ...], ...]
# Where an impact leads: the Hits through, the position, the numbers known for its wear and
# round, and its Bother's part of the key to those.
_Branch = tuple[int, Position, dict[int, int], int]


class _Layer:
    """The situations that are first met after the same number of attacks."""

    def __init__(self) -> None:
        self.numbers = array("I")
        # Each situation's choices, as a place in the search's list of those.
        self.choices = array("I")
        # Where each impact of each choice of each situation leads, end to end.
        self.successors = array("I")


class Search:
    def __init__(self, onslaught: Onslaught, tactic: Tactic) -> None:
        self._onslaught, self.tactic = onslaught, tactic
        self._layers: list[_Layer] = []
        self._choices: dict[_Choices, int] = {}
        # Each situation's number, under one key for its Bother and HITS left.
        self._known: dict[Round, dict[Wear, dict[int, int]]]
        self._known = defaultdict(lambda: defaultdict(dict))
        # The start is not among the known: its roll has a modifier that a return to it lacks.
        self._unexplored = {onslaught.start: {onslaught.hits_left: _FIRST_NUMBER}}
        self._next_numbers = [_FIRST_NUMBER] * onslaught.attacks
        self._next_numbers[0] += 1
        # By attacks still to come, then by number.
        self._chances = [array("d", _SETTLED_CHANCES)]

    def look_a_round_further(self) -> Generator[None, None, dict[Defence, float]]:
        """Returns the chance for each opening choice, when every later choice is the best."""
        for _ in range(self._onslaught.attacks):
            yield from self._explore()
            self._chances.append(array("d", _SETTLED_CHANCES))
        # With no attack to come, whoever is still up stays up.
        _add_zeros(self._chances[0], self._next_numbers[0] - len(self._chances[0]))
        for to_come, layer in enumerate(reversed(self._layers), 1):
            yield from self._weigh(layer, to_come)

        onward = map(self._chances[-2].__getitem__, self._layers[0].successors)
        return {
            defence: sum(map(mul, self._onslaught.opening_roll(defence).ways, onward)) / ALL_WAYS
            for defence in self._onslaught.choices(self.tactic, self._onslaught.first_round)
        }

    def forget(self) -> Iterator[None]:
        """Free the memory a little at a time. All at once, it can take a tenth of a second."""
        while self._unexplored:
            self._unexplored.popitem()
            yield
        for parts in self._layers, self._chances:
            while parts:
                parts.pop()
                yield
        for by_wear in self._known.values():
            while by_wear:
                by_wear.popitem()
                yield

    def _explore(self) -> Iterator[None]:
        """Add a layer: meet one more attack in each situation that has not met one yet."""
        layer = _Layer()
        self._layers.append(layer)
        attacks_met = len(self._layers)
        in_danger = self._onslaught.most_hits_after(attacks_met)
        place_in_round = attacks_met % self._onslaught.attacks
        next_number = self._next_numbers[place_in_round]
        unexplored, self._unexplored = self._unexplored, defaultdict(dict)
        while unexplored:
            position, numbers = unexplored.popitem()
            choices, branches = self._branches(position, opening=attacks_met == 1)
            for done, (left_before, number) in enumerate(numbers.items()):
                if done % _SITUATIONS_A_STEP == 0:
                    yield
                layer.numbers.append(number)
                layer.choices.append(choices)
                for through, after, known, bother_key in branches:
                    left = left_before - through
                    if left <= 0:
                        successor = _DOWN
                    elif left > in_danger:
                        successor = _SAFE
                    else:
                        successor = known.setdefault(bother_key + left, next_number)
                        if successor == next_number:
                            self._unexplored[after][left] = successor
                            next_number += 1
                    layer.successors.append(successor)
        self._next_numbers[place_in_round] = next_number

    def _branches(self, position: Position, opening: bool) -> tuple[int, list[_Branch]]:
        """The place of the position's choices in the list of those, and where they all lead."""
        onslaught, choices, branches = self._onslaught, [], []
        _, bother_before, now = position
        for defence in onslaught.choices(self.tactic, now):
            roll = onslaught.roll(position, defence, opening)
            choices.append(roll.ways)
            rounds_after = onslaught.rounds_after(now, defence)
            for through, wear, adds_bother, earns_deflect_bonus in roll.impacts:
                bother, then = bother_before + adds_bother, rounds_after[earns_deflect_bonus]
                known, bother_key = self._known[then][wear], bother * onslaught.hits_left
                branches.append((through, (wear, bother, then), known, bother_key))
        return self._choices.setdefault(tuple(choices), len(self._choices)), branches

    def _weigh(self, layer: _Layer, to_come: int) -> Iterator[None]:
        """Find the layer's chances from those with one attack fewer to come."""
        chances, choices = self._chances[to_come], list(self._choices)
        _add_zeros(chances, len(layer.numbers))
        onward = map(self._chances[to_come - 1].__getitem__, layer.successors)
        for done, (number, place) in enumerate(zip(layer.numbers, layer.choices, strict=True)):
            if done % _SITUATIONS_A_STEP == 0:
                yield
            fewest = inf
            for ways in choices[place]:
                # `map` stops when `ways` does, which leaves `onward` at the next choice.
                ways_down = sum(map(mul, ways, onward))
                if ways_down < fewest:
                    fewest = ways_down
            chances[number] = fewest / ALL_WAYS


def _add_zeros(chances: "array[float]", count: int) -> None:
    chances.frombytes(bytes(count * chances.itemsize))
