"""One attack, in order, on the few numbers that it touches.

Real rolls, the odds and the forecast all come through here. The values are small and hashable
because the forecast visits thousands of them.
"""

from typing import NamedTuple

from cybersheet.games.cybercore.formulas.defence_tables import Row
from cybersheet.games.cybercore.model.gear import Suit
from cybersheet.games.model.editing import put

GLITCH_DIE = 6


class Plating(NamedTuple):
    """A suit as one damage type meets it. No suit at all acts like a broken one."""

    dr: int
    quality: int

    @classmethod
    def of(cls, suit: Suit | None, damage_type: str) -> "Plating":
        return cls(suit.current_dr(damage_type), suit.quality.current) if suit else cls(0, 0)

    def with_quality_lost(self) -> "Plating":
        return Plating(max(0, self.dr - 1), self.quality - 1) if self.quality else self

    def written_to(self, suit: Suit, damage_type: str) -> Suit:
        suit = put(suit, ("quality", "current"), self.quality)
        if damage_type not in suit.dr:
            return suit
        return put(suit, ("dr", damage_type, "current"), self.dr)


class Blow(NamedTuple):
    hits: int  # after doubling or halving
    absorbed: int  # by the suit and by extra DR
    plating: Plating  # afterwards, before any Glitch Check
    glitch_check: bool
    by_extra_dr: int = 0

    @property
    def through(self) -> int:
        return self.hits - self.absorbed


def strike(
    plating: Plating, row: Row, hits: int, out_of_blast: bool = False, extra_dr: int = 0
) -> Blow:
    """Ruling: extra DR soaks what the suit's DR left, and never wears."""
    hits = 0 if out_of_blast and row.can_leave_blast else row.hits.of(hits)
    absorbed = min(hits, plating.dr) if row.dr_applies and plating.quality else 0
    if absorbed:
        plating = Plating(plating.dr - 1, plating.quality)
    if row.quality_loss:
        plating = plating.with_quality_lost()
    extra = min(hits - absorbed, extra_dr) if row.dr_applies else 0
    return Blow(hits, absorbed + extra, plating, row.glitch_check and plating.quality > 0, extra)


def rolled_glitch_check(die: int, quality: int) -> tuple[bool, str]:
    """Whether it passes, and the working. A d6 above the current Quality fails."""
    return die <= quality, f"d6 {die} against Quality {quality} (a ruling from an earlier rulebook)"
