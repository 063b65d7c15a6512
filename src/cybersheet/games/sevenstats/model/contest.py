"""One attack's three contests, and the doubles and triples that they can make."""

from typing import Literal, NamedTuple

from cybersheet.common.refusal import Unanswered
from cybersheet.common.words import number
from cybersheet.games.rules.derived_values import Derived, Term
from cybersheet.games.sevenstats.model.attack_table import ATTACK_TABLE, AttackRow
from cybersheet.games.sevenstats.model.margins import MarginRow, row_for
from cybersheet.games.sevenstats.model.stun_table import STUN_TABLE, Stun, StunRow
from cybersheet.games.sevenstats.model.wound_table import WOUND_TABLE, WoundRow

ScoreName = Literal["stun", "wound"]

EXCEPTIONAL, CRITICAL = 7, 10  # the lowest margins, alike in all three tables

TOTALS, RATINGS = (-9_999, 9_999), (-999, 2_000)  # the lowest and highest that can be given
# By the number of criticals among the rolls.
DOUBLE_BONUS = (6, 9, 12)
COMA_DIE = (100, 1000, None)
TRIPLE_BONUS_AND_FLOOR = ((12, 19), (15, 22), (18, 25), None)


class MissingScore(Unanswered):
    def __init__(self, name: ScoreName) -> None:
        super().__init__(f"This result needs the attacker’s {name} score.")
        self.name = name


class Scores(NamedTuple):
    """The attacker's ratings (not rolls), as far as they are known."""

    stun: int | None = None
    wound: int | None = None

    def need(self, name: ScoreName) -> int:
        score = self.stun if name == "stun" else self.wound
        if score is None:
            raise MissingScore(name)
        return score


class Total(NamedTuple):
    """A roll with every bonus and penalty in it."""

    value: int
    working: str = ""  # where the app did the sum

    @classmethod
    def of(cls, *terms: Term) -> "Total":
        return cls(Derived(terms).total, Derived(terms).working)

    def modified(self, by: int, label: str = "modifier") -> "Total":
        """With a further term: by default, the GM's modifier for this one roll."""
        if not by:
            return self
        working = f"{self.working or number(self.value)} {'+' if by > 0 else '−'} {label} {abs(by)}"
        return Total(self.value + by, working)

    def __str__(self) -> str:
        return number(self.value) + (f" ({self.working})" if self.working else "")


class Contest(NamedTuple):
    attacker: Total
    defender: Total

    @property
    def margin(self) -> int:
        return self.attacker.value - self.defender.value


class Exchange(NamedTuple):
    """The three margins; those of stun and wound before the damage modifier."""

    attack_margin: int
    stun_margin: int | None = None
    wound_margin: int | None = None
    contests: tuple[Contest, ...] = ()  # in the same order, unless only margins were given
    undefended: bool = False  # the GM picked the attack's row, so it has no contest

    @property
    def is_hit(self) -> bool:
        return self.attack.modifier is not None

    @property
    def attack(self) -> AttackRow:
        return row_for(ATTACK_TABLE, self.attack_margin)

    @property
    def stun(self) -> StunRow | None:
        margin = self.modified(self.stun_margin)
        return None if margin is None else row_for(STUN_TABLE, margin)

    @property
    def wound(self) -> WoundRow | None:
        margin = self.modified(self.wound_margin)
        return None if margin is None else row_for(WOUND_TABLE, margin)

    @property
    def damage_margins(self) -> list[int]:
        """Of stun and wound, as far as they are rolled, with the damage modifier."""
        margins = map(self.modified, (self.stun_margin, self.wound_margin))
        return [margin for margin in margins if margin is not None]

    def modified(self, margin: int | None) -> int | None:
        """None on a miss, or for a contest that has not been rolled."""
        modifier = self.attack.modifier
        return None if modifier is None or margin is None else margin + modifier

    @property
    def coma(self) -> int | None:
        """The criticals in a double of hit and stun, if there is one; likewise below."""
        return _criticals(self.attack, self.stun)

    @property
    def maiming(self) -> int | None:
        return _criticals(self.attack, self.wound)

    @property
    def triple(self) -> int | None:
        return _criticals(self.attack, self.stun, self.wound)

    @property
    def scores_needed(self) -> set[ScoreName]:
        """The scores that a double or a follow-up roll will ask for."""
        needed: set[ScoreName] = set()
        if self.coma is not None or (self.stun and self.stun.key is Stun.SPECIAL):
            needed.add("stun")
        if self.wound and (self.wound.bone is not None or self.wound.part is not None):
            needed.add("wound")
        return needed


def _criticals(*rows: MarginRow | None) -> int | None:
    lowest = [row.lowest or 0 if row else 0 for row in rows]
    if min(lowest) < EXCEPTIONAL:
        return None
    return sum(margin >= CRITICAL for margin in lowest)


def double_difficulty(criticals: int, score: int) -> int:
    return score + DOUBLE_BONUS[criticals]


def revival_difficulty(criticals: int, scores: Scores) -> int | None:
    """None where there is no recovery."""
    if (terms := TRIPLE_BONUS_AND_FLOOR[criticals]) is None:
        return None
    bonus, floor = terms
    return max(floor, max(scores.need("stun"), scores.need("wound")) + bonus)
