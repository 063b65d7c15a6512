"""A fight as the forecast sees it: the few numbers that attacks change, and how they change."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from cybersheet.games.cybercore.formulas import attempts, health
from cybersheet.games.cybercore.formulas.damage import (
    GLITCH_DIE,
    Plating,
    rolled_glitch_check,
    strike,
)
from cybersheet.games.cybercore.formulas.defence_tables import (
    D100,
    TABLES,
    Defence,
    Row,
    Share,
    bother_and_deflect_terms,
    faces_by_row,
    factor,
)
from cybersheet.games.cybercore.formulas.effects import Asked, running
from cybersheet.games.cybercore.formulas.terms import extra_dr, situational_terms
from cybersheet.games.cybercore.model.sheet import Attack, CybercoreSheet
from cybersheet.games.cybercore.model.table_rules import DrSource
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
    stage: int = 0  # the rounds gone by, counted only until the last timed modifier ends


# The DR of each damage type in the fight, and then the Quality.
Wear = tuple[int, ...]
# The wear, the Bother and the round: all that decides what an attack can do, as the HITS left
# never do. SPEED: bare tuples, because naming them slows the forecast by a quarter.
Position = tuple[Wear, int, Round]


class Impact(NamedTuple):
    """What one attack did."""

    through: int
    wear: Wear  # afterwards
    adds_bother: bool
    earns_deflect_bonus: bool


class Roll(NamedTuple):
    """Each impact that a defence can have, and in how many of `ALL_WAYS`."""

    impacts: tuple[Impact, ...]
    ways: tuple[float, ...]

    @property
    def expected_hits(self) -> float:
        pairs = zip(self.impacts, self.ways, strict=True)
        return sum(impact.through * ways for impact, ways in pairs) / ALL_WAYS


class Risk(NamedTuple):
    """Of one roll. The lower is the better, and each figure only settles a tie in the last."""

    down: float
    hits: float
    wear: float  # the DR and Quality lost, on average


class _Aid(NamedTuple):
    """What modifiers add against one attack, beyond the plain figures."""

    to_roll: dict[Defence, int]
    extra_dr: int

    @classmethod
    def of(cls, sheet: CybercoreSheet, attack: Attack, asked: Asked = ()) -> "_Aid":
        terms = {d: situational_terms(sheet, d.target, attack.type, asked) for d in Defence}
        to_roll = {d: attack.modifier + sum(term.value for term in terms[d]) for d in Defence}
        return cls(to_roll, extra_dr(sheet, attack.type, asked).total)


class Tactic(NamedTuple):
    """The defences that the character chooses among."""

    while_dodges_last: tuple[Defence, ...]
    with_none_left: tuple[Defence, ...]
    evades_blasts: bool = False


class Onslaught:
    """These attacks on one character, in this order, in each of `rounds` rounds."""

    def __init__(
        self,
        sheet: CybercoreSheet,
        attacks: Sequence[Attack],
        rounds: int,
        opening_modifier: int = 0,
        asked: Asked = (),
    ) -> None:
        self.rounds, self.attacks = rounds, len(attacks)
        self.hits_left = health.hits_left(sheet)
        self._attacks, self._opening_modifier, self._table = attacks, opening_modifier, sheet.table
        self._types = list(dict.fromkeys(attack.type for attack in attacks))
        timed = max((each.rounds_left for each in running(sheet)), default=0)
        sheet = sheet.but(armour=[sheet.suit] if sheet.suit else [])  # a spare plays no part
        self._sheets = [sheet, *map(sheet.with_time_passed, range(1, min(timed + 1, rounds)))]
        # By stage, and then by attack. Only the first roll has the ticks.
        self._aids = [[_Aid.of(each, attack) for attack in attacks] for each in self._sheets]
        self._opening_aid = _Aid.of(sheet, attacks[0], asked)
        # More dodges than attacks are no use, and dropping them makes many positions one.
        self._dodges = [
            min(attempts.allowed(each, Defence.DODGE).total, self.attacks) for each in self._sheets
        ]
        fight, dodges = sheet.fight, min(attempts.left(sheet, Defence.DODGE), self.attacks)
        self.first_round = Round(
            self.attacks, dodges, fight.deflect_bonus, fight.deflect_bonus_next
        )
        platings = [Plating.of(sheet.suit, each) for each in self._types]
        wear = (*(each.dr for each in platings), platings[0].quality)
        self.start: Position = wear, sheet.bother, self.first_round
        self._factors: dict[tuple[object, int], dict[Defence, int]] = {}
        self._rolls: dict[tuple[Wear, int, int, Defence, int, bool], Roll] = {}
        self._rounds_after: dict[tuple[Round, Defence], dict[bool, Round]] = {}

    @property
    def signature(self) -> Hashable:
        """Alike for fights that best play meets alike, whoever is in them."""
        suit, table = self._sheets[0].suit, self._table
        blasts = any(attack.area for attack in self._attacks)
        used = [each for each in Defence if blasts or each is not Defence.EVADE]
        return (
            tuple((each.tl, each.hits, each.type, each.area) for each in self._attacks),
            tuple(
                (aid.extra_dr, *(aid.to_roll[each] for each in used))
                for aids in ([self._opening_aid], *self._aids)
                for aid in aids
            ),
            (self.rounds, self._opening_modifier, self.hits_left, self.start, *self._dodges),
            tuple(factor(sheet, each).total for sheet in self._sheets for each in used),
            tuple(suit.dr.items()) if suit else (),
            (table.armour_af_from, table.armour_af_rounding, table.bother_penalty),
        )

    def most_hits_after(self, attacks_met: int) -> int:
        """A character with more HITS left than this can no longer go DOWN."""
        rounds_met, place = divmod(attacks_met, self.attacks)
        worst = [Share.DOUBLE.of(attack.hits) for attack in self._attacks]
        return (self.rounds - rounds_met) * sum(worst) - sum(worst[:place])

    def choices(self, tactic: Tactic, now: Round) -> tuple[Defence, ...]:
        if tactic.evades_blasts and self._attacks[-now.attacks_left].area:
            return (Defence.EVADE,)
        return tactic.while_dodges_last if now.dodges_left else tactic.with_none_left

    def rounds_after(self, now: Round, defence: Defence) -> dict[bool, Round]:
        """After one more attack, by whether its roll earns the deflect bonus."""
        if (now, defence) not in self._rounds_after:
            self._rounds_after[now, defence] = {
                earned: self._round_after(now, defence, earned or now.deflect_bonus_next)
                for earned in (False, True)
            }
        return self._rounds_after[now, defence]

    def opening_roll(self, defence: Defence) -> Roll:
        return self.roll(self.start, defence, opening=True)

    def opening_risk(self, defence: Defence) -> Risk:
        roll, (before, *_) = self.opening_roll(defence), self.start
        pairs = list(zip(roll.impacts, roll.ways, strict=True))
        down = sum(ways for impact, ways in pairs if 0 < self.hits_left <= impact.through)
        wear = sum((sum(before) - sum(impact.wear)) * ways for impact, ways in pairs)
        return Risk(down / ALL_WAYS, roll.expected_hits, wear / ALL_WAYS)

    def roll(self, position: Position, defence: Defence, opening: bool = False) -> Roll:
        wear, bother, now = position
        modifier = self._opening_modifier if opening else 0
        for term in bother_and_deflect_terms(defence, self._table, bother, now.deflect_bonus):
            modifier += term.value
        key = wear, now.attacks_left, now.stage, defence, modifier, opening
        if (roll := self._rolls.get(key)) is None:
            attack, aid = self._attacks[-now.attacks_left], self._aid(now, opening)
            bonus = self._factor(wear, now.stage, defence) + aid.to_roll[defence] + modifier
            plating = self._plating(wear, attack)
            impacts, ways = _counted_roll(
                plating, attack.hits, aid.extra_dr, defence, bonus - attack.tl
            )
            roll = self._rolls[key] = Roll(self._on_whole_suit(impacts, wear, attack), ways)
        return roll

    def every_impact(
        self, wear: Wear, now: Round, defence: Defence, opening: bool
    ) -> tuple[Impact, ...]:
        """Of any row, whether or not the die can reach it."""
        attack, extra = self._attacks[-now.attacks_left], self._aid(now, opening).extra_dr
        plating = self._plating(wear, attack)
        impacts = {
            each for row in TABLES[defence] for each in _impacts(plating, row, attack.hits, extra)
        }
        return self._on_whole_suit(impacts, wear, attack)

    def _aid(self, now: Round, opening: bool) -> _Aid:
        return self._opening_aid if opening else self._aids[now.stage][-now.attacks_left]

    def _plating(self, wear: Wear, attack: Attack) -> Plating:
        return Plating(wear[self._types.index(attack.type)], wear[-1])

    def _on_whole_suit(
        self, impacts: Iterable[Impact], wear: Wear, attack: Attack
    ) -> tuple[Impact, ...]:
        """From impacts on one type's plating. The other types keep their DR."""
        place = self._types.index(attack.type)
        before, after = wear[:place], wear[place + 1 : -1]
        return tuple(
            Impact(through, (*before, dr, *after, quality), bother, bonus)
            for through, (dr, quality), bother, bonus in impacts
        )

    def _round_after(self, now: Round, defence: Defence, bonus_next: bool) -> Round:
        if now.attacks_left == 1:
            stage = min(now.stage + 1, len(self._sheets) - 1)
            return Round(self.attacks, self._dodges[stage], bonus_next, stage=stage)
        left = now.attacks_left - 1
        dodges_left = min(left, max(0, now.dodges_left - (defence is Defence.DODGE)))
        return Round(left, dodges_left, now.deflect_bonus, bonus_next, now.stage)

    def _factor(self, wear: Wear, stage: int, defence: Defence) -> int:
        """From the real formulas, on a sheet whose suit has this much wear."""
        # SPEED: a sheet is slow to make, and at most tables AF asks only if the suit is broken.
        key = wear if self._table.armour_af_from is DrSource.CURRENT else wear[-1] > 0, stage
        if key not in self._factors:
            sheet = self._sheets[stage]
            if (index := sheet.worn_index) is not None:
                suit = sheet.armour[index]
                for damage_type, dr in zip(self._types, wear, strict=False):
                    suit = Plating(dr, wear[-1]).written_to(suit, damage_type)
                sheet = put(sheet, ("armour", index), suit)
            self._factors[key] = {each: factor(sheet, each).total for each in Defence}
        return self._factors[key][defence]


@lru_cache(maxsize=4096)
def _counted_roll(plating: Plating, hits: int, extra_dr: int, defence: Defence, edge: int) -> Roll:
    ways: dict[Impact, float] = {}
    for row, faces in faces_by_row(defence, edge):
        for impact, glitch_faces in _impacts(plating, row, hits, extra_dr).items():
            ways[impact] = ways.get(impact, 0.0) + len(faces) * glitch_faces
    return Roll(tuple(ways), tuple(ways.values()))


@lru_cache(maxsize=4096)
def _impacts(plating: Plating, row: Row, hits: int, extra_dr: int) -> Counter[Impact]:
    """Counted over the faces of the Glitch Check's die."""
    blow = strike(plating, row, hits, extra_dr=extra_dr)
    impact = Impact(blow.through, blow.plating, row.bother, row.deflect_bonus)
    if not blow.glitch_check:
        return Counter({impact: GLITCH_DIE})
    failed = impact._replace(wear=blow.plating.with_quality_lost())
    checks = (rolled_glitch_check(die, blow.plating.quality) for die in range(1, GLITCH_DIE + 1))
    return Counter(impact if passed else failed for passed, _ in checks)
