"""A fight as the forecast sees it: the few numbers that attacks change, and how they change."""

from collections import Counter
from functools import cache
from typing import NamedTuple

from cybersheet.games.cybercore.formulas import attempts, derived
from cybersheet.games.cybercore.formulas.damage import (
    GLITCH_DIE,
    Plating,
    rolled_glitch_check,
    strike,
)
from cybersheet.games.cybercore.formulas.defences import (
    D100,
    TABLES,
    Defence,
    Row,
    bother_and_deflect_terms,
    faces_by_row,
    factor,
)
from cybersheet.games.cybercore.model.sheet import Attack, CybercoreSheet
from cybersheet.games.model.editing import put

# The ways that the d100 and the Glitch Check's die can fall together. Counting them, where
# fractions would round, keeps a certainty at exactly 1.
ALL_WAYS = D100 * GLITCH_DIE


class Round(NamedTuple):
    """How far the present round has got."""

    attacks_left: int
    dodges_left: int
    deflect_bonus: bool = False
    deflect_bonus_next: bool = False


# The plating, the Bother and the round: all that decides what an attack can do, as the HITS left
# never do. A bare tuple, because naming it slows the forecast by a quarter.
Position = tuple[Plating, int, Round]


class Effect(NamedTuple):
    """What one attack did."""

    through: int
    plating: Plating  # afterwards
    adds_bother: bool
    earns_deflect_bonus: bool


class Roll(NamedTuple):
    """Each effect that a defence can have, and in how many of `ALL_WAYS`."""

    effects: tuple[Effect, ...]
    ways: tuple[float, ...]

    @property
    def expected_hits(self) -> float:
        pairs = zip(self.effects, self.ways, strict=True)
        return sum(effect.through * ways for effect, ways in pairs) / ALL_WAYS


class Risk(NamedTuple):
    """Of one roll. The lower is the better, and each figure only settles a tie in the last."""

    down: float
    hits: float
    wear: float  # the DR and Quality lost, on average


class Tactic(NamedTuple):
    """The defences that the character chooses among."""

    while_dodges_last: tuple[Defence, ...]
    with_none_left: tuple[Defence, ...]

    def choices(self, now: Round) -> tuple[Defence, ...]:
        return self.while_dodges_last if now.dodges_left else self.with_none_left


class Onslaught:
    """The same attack on one character, `attacks` times a round for `rounds` rounds."""

    def __init__(
        self,
        sheet: CybercoreSheet,
        attack: Attack,
        rounds: int,
        attacks: int,
        opening_modifier: int,
    ) -> None:
        self.rounds, self.attacks = rounds, attacks
        self.hits_left = derived.hits_left(sheet)
        fight, dodges = sheet.fight, attempts.left(sheet, Defence.DODGE)
        self.first_round = Round(attacks, dodges, fight.deflect_bonus, fight.deflect_bonus_next)
        self.start: Position = Plating.of(sheet.suit, attack.type), sheet.bother, self.first_round
        self._sheet, self._attack, self._opening_modifier = sheet, attack, opening_modifier
        self._dodges = attempts.allowed(sheet, Defence.DODGE).total
        self._worst_blow = max(row.hits.of(attack.hits) for rows in TABLES.values() for row in rows)
        self._factors: dict[Plating, dict[Defence, int]] = {}
        self._effects: dict[tuple[Plating, Defence], dict[str, Counter[Effect]]] = {}
        self._rolls: dict[tuple[Plating, Defence, int], Roll] = {}

    def most_hits_after(self, attacks_met: int) -> int:
        """A character with more HITS left than this can no longer go DOWN."""
        return (self.rounds * self.attacks - attacks_met) * self._worst_blow

    def rounds_after(self, now: Round, defence: Defence) -> dict[bool, Round]:
        """After one more attack, by whether its roll earns the deflect bonus."""
        return _rounds_after(now, defence, self.attacks, self._dodges)

    def opening_roll(self, defence: Defence) -> Roll:
        return self.roll(self.start, defence, self._opening_modifier)

    def opening_risk(self, defence: Defence) -> Risk:
        roll, (before, *_) = self.opening_roll(defence), self.start
        pairs = list(zip(roll.effects, roll.ways, strict=True))
        down = sum(ways for effect, ways in pairs if 0 < self.hits_left <= effect.through)
        wear = sum((sum(before) - sum(effect.plating)) * ways for effect, ways in pairs)
        return Risk(down / ALL_WAYS, roll.expected_hits, wear / ALL_WAYS)

    def roll(self, position: Position, defence: Defence, modifier: int = 0) -> Roll:
        plating, bother, now = position
        for term in bother_and_deflect_terms(defence, self._sheet.table, bother, now.deflect_bonus):
            modifier += term.value
        key = plating, defence, modifier
        if key not in self._rolls:
            self._rolls[key] = self._counted_roll(*key)
        return self._rolls[key]

    def effects(self, plating: Plating, defence: Defence) -> dict[str, Counter[Effect]]:
        """What each row does, by its key."""
        if (plating, defence) not in self._effects:
            self._effects[plating, defence] = {
                row.key: _effects(plating, row, self._attack.hits) for row in TABLES[defence]
            }
        return self._effects[plating, defence]

    def _counted_roll(self, plating: Plating, defence: Defence, modifier: int) -> Roll:
        bonus = self._factor(plating, defence) + self._attack.modifier + modifier
        effects = self.effects(plating, defence)
        ways: dict[Effect, float] = {}
        for row, faces in faces_by_row(defence, bonus - self._attack.tl):
            for effect, glitch_faces in effects[row.key].items():
                ways[effect] = ways.get(effect, 0.0) + len(faces) * glitch_faces
        return Roll(tuple(ways), tuple(ways.values()))

    def _factor(self, plating: Plating, defence: Defence) -> int:
        """From the real formulas, on a sheet whose suit has this much wear."""
        if plating not in self._factors:
            sheet = self._sheet
            if (index := sheet.worn_index) is not None:
                suit = plating.written_to(sheet.armour[index], self._attack.type)
                sheet = put(sheet, ("armour", index), suit)
            self._factors[plating] = {each: factor(sheet, each).total for each in Defence}
        return self._factors[plating][defence]


def _effects(plating: Plating, row: Row, hits: int) -> Counter[Effect]:
    """Counted over the faces of the Glitch Check's die."""
    blow = strike(plating, row, hits)
    effect = Effect(blow.through, blow.plating, row.bother, row.deflect_bonus)
    if not blow.glitch_check:
        return Counter({effect: GLITCH_DIE})
    failed = effect._replace(plating=blow.plating.with_quality_lost())
    checks = (rolled_glitch_check(die, blow.plating.quality) for die in range(1, GLITCH_DIE + 1))
    return Counter(effect if passed else failed for passed, _ in checks)


@cache
def _rounds_after(now: Round, defence: Defence, attacks: int, dodges: int) -> dict[bool, Round]:
    def after(bonus_next: bool) -> Round:
        if now.attacks_left == 1:
            return Round(attacks, min(dodges, attacks), deflect_bonus=bonus_next)
        attacks_left = now.attacks_left - 1
        dodges_left = max(0, now.dodges_left - (defence is Defence.DODGE))
        # More dodges than attacks are no use, and dropping them makes many positions one.
        return Round(attacks_left, min(dodges_left, attacks_left), now.deflect_bonus, bonus_next)

    return {False: after(now.deflect_bonus_next), True: after(True)}
