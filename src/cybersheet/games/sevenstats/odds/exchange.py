"""The exact chances of an exchange, before any of its six rolls."""

from collections import defaultdict
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from cybersheet.games.sevenstats.model.attack_table import ATTACK_TABLE, AttackRow
from cybersheet.games.sevenstats.model.contest import Exchange
from cybersheet.games.sevenstats.model.dice import Dice
from cybersheet.games.sevenstats.model.margins import MarginRow
from cybersheet.games.sevenstats.model.stun_table import STUN_TABLE, Stun
from cybersheet.games.sevenstats.model.wound_table import WOUND_TABLE, Severity
from cybersheet.games.sevenstats.rules.duel import Ratings


class Odds(NamedTuple):
    """Each is out of all attacks, misses included. A death also counts as a coma and a maiming."""

    hit: Fraction
    stuns: dict[Stun, Fraction]
    wounds: dict[Severity, Fraction]
    coma: Fraction
    maiming: Fraction
    death: Fraction

    @property
    def out(self) -> Fraction:
        """Of being put out of the fight. A coma or a death always comes with one of these."""
        return self.stuns[Stun.EXCEPTIONAL] + self.stuns[Stun.CRITICAL]


def exchange_odds(
    dice: Dice, attacker: Ratings, defender: Ratings, picked: AttackRow | None = None
) -> Odds:
    """`picked` is the attack's row, where there is no defence."""
    attack_lead, stun_lead, wound_lead = (
        ours.total - theirs.total for ours, theirs in zip(attacker, defender, strict=True)
    )
    stuns: dict[Stun, Fraction] = defaultdict(Fraction)
    wounds: dict[Severity | None, Fraction] = defaultdict(Fraction)
    hit, worse = Fraction(), [Fraction()] * 3
    rows = {picked: Fraction(1)} if picked else dice.contest_odds(ATTACK_TABLE, attack_lead)
    for row, of_row in rows.items():
        if (modifier := row.modifier) is None:
            continue
        hit += of_row
        of_stuns = dice.contest_odds(STUN_TABLE, stun_lead + modifier).items()
        of_wounds = dice.contest_odds(WOUND_TABLE, wound_lead + modifier).items()
        for stun, of_stun in of_stuns:
            stuns[stun.key] += of_row * of_stun
        for wound, of_wound in of_wounds:
            wounds[wound.key] += of_row * of_wound
        for (stun, of_stun), (wound, of_wound) in product(of_stuns, of_wounds):
            one = Exchange(_margin(row), _margin(stun) - modifier, _margin(wound) - modifier)
            for place, criticals in enumerate((one.coma, one.maiming, one.triple)):
                if criticals is not None:
                    worse[place] += of_row * of_stun * of_wound
    return Odds(
        hit,
        {level: stuns[level] for level in Stun if level is not Stun.NONE},
        {severity: wounds[severity] for severity in Severity},
        *worse,
    )


def _margin(row: MarginRow) -> int:
    """One that lands on this row."""
    return -1 if row.lowest is None else row.lowest
