"""Refusing a forecast that would take over a minute or 1 GiB, before that work is begun.

The estimate walks the fight as the search does, but coarsely: it lets every row come up, holds
the HITS left as the bits of one number, and pairs them with every state of the round. So it is
far quicker than the search, and never counts too few situations.
"""

from collections import defaultdict
from collections.abc import Generator, Iterator, Sequence

from cybersheet.common.refusal import Refusal
from cybersheet.games.cybercore.formulas.defence_tables import TABLES, Defence
from cybersheet.games.cybercore.odds.forecast_fight import Impact, Onslaught, Round, Tactic, Wear

# Counted in situations, not seconds, so that every machine refuses the same forecasts.
_MOST_KEPT = 5_000_000  # for memory
_MOST_WEIGHED = 24_000_000  # for time
# A position costs about as much as this many of its situations.
_POSITION_SIZE = 3


class Budget:
    def __init__(self, onslaught: Onslaught, tactics: Sequence[Tactic], share: float = 1) -> None:
        """A forecast that is one of many gets only a `share` of the limits."""
        self._onslaught, self._share = onslaught, share
        self._surveys = [_Survey(onslaught, tactic) for tactic in tactics]
        self._rounds_afforded = self._weighed = 0
        self.is_overspent = False

    def spend_a_round(self) -> Iterator[None]:
        """Count what the searches need to look one round further."""
        # A search keeps every situation that it has met, and weighs each again every round.
        kept = 0
        for _ in range(self._onslaught.attacks):
            for survey in self._surveys:
                kept += yield from survey.meet_an_attack()
            if (
                kept > _MOST_KEPT * self._share
                or self._weighed + kept > _MOST_WEIGHED * self._share
            ):
                self.is_overspent = True
                return
        self._weighed += kept
        self._rounds_afforded += 1

    def refusal(self) -> Refusal:
        remedies = (
            f"the rounds to {self._rounds_afforded}" if self._rounds_afforded else "",
            "the attacks a round" if self._onslaught.attacks > 1 else "",
            "the sheet’s HITS, DR or Quality",
        )
        return Refusal(
            "This fight can go too many ways to forecast that far. "
            f"Lower {', or '.join(filter(None, remedies))}."
        )


class _Survey:
    def __init__(self, onslaught: Onslaught, tactic: Tactic) -> None:
        self._onslaught, self._tactic = onslaught, tactic
        self._attacks_met = 0
        wear, bother, now = onslaught.start
        self._rounds = {now}
        # By wear, then by Bother. Bit n is set if n HITS can be left.
        self._lefts = {wear: {bother: 1 << onslaught.hits_left}}

    def meet_an_attack(self) -> Generator[None, None, int]:
        """Returns at least the size of the situations that have been met up to this attack."""
        onslaught = self._onslaught
        self._attacks_met += 1
        most_left = min(onslaught.hits_left, onslaught.most_hits_after(self._attacks_met))
        in_danger = (2 << most_left) - 2  # bits 1 to most_left
        choices = [
            (now, each) for now in self._rounds for each in onslaught.choices(self._tactic, now)
        ]
        any_round = choices[0][0]  # they agree on the attack and the stage
        defences = {defence for _, defence in choices}

        size = 0
        reached: dict[Wear, dict[int, int]] = defaultdict(lambda: defaultdict(int))
        while self._lefts:
            wear, by_bother = self._lefts.popitem()
            for bother, lefts in by_bother.items():
                size += _POSITION_SIZE + lefts.bit_count()
                reached[wear][bother] |= lefts
            for through, after, adds_bother, _ in self._impacts(wear, any_round, defences):
                for bother, lefts in by_bother.items():
                    if lefts_after := lefts >> through & in_danger:
                        reached[after][bother + adds_bother] |= lefts_after
                yield
        size *= len(self._rounds) * (any_round.stage + 1)

        self._lefts = reached
        self._rounds = {
            onslaught.rounds_after(now, defence)[row.deflect_bonus]
            for now, defence in choices
            for row in TABLES[defence]
        }
        return size

    def _impacts(self, wear: Wear, now: Round, defences: set[Defence]) -> set[Impact]:
        opening = self._attacks_met == 1
        every = (self._onslaught.every_impact(wear, now, each, opening) for each in defences)
        return {impact for impacts in every for impact in impacts}
