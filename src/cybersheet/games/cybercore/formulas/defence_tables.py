"""The three defence tables, and what is added to the die for each."""

from enum import Enum
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from cybersheet.common.keywords import Keyword
from cybersheet.common.tone import Tone
from cybersheet.common.words import signed
from cybersheet.games.cybercore.formulas import defence_factors
from cybersheet.games.cybercore.formulas.effects import Asked
from cybersheet.games.cybercore.formulas.terms import situational_terms
from cybersheet.games.cybercore.model.modifiers import Target
from cybersheet.games.cybercore.model.sheet import Attack, CybercoreSheet
from cybersheet.games.cybercore.model.table_rules import CybercoreTable
from cybersheet.games.rules.derived_values import Derived, Term

D100 = 100
NATURAL_WORST = 5
NATURAL_BEST = 96
DEFLECT_BONUS = 5


class Defence(Keyword):
    ARMOUR = "armour"
    DODGE = "dodge"
    EVADE = "evade"

    @property
    def target(self) -> Target:
        return {Defence.ARMOUR: Target.AF, Defence.DODGE: Target.DF, Defence.EVADE: Target.EF}[self]

    @property
    def factor_name(self) -> str:
        return self.target.label


class Share(Enum):
    """How many of the attack's Hits land, in halves."""

    NONE = 0
    HALF = 1
    FULL = 2
    DOUBLE = 4

    def of(self, amount: int) -> int:
        return amount * self.value // 2


class Row(NamedTuple):
    key: str
    margin: int | None  # the least total above TL; None on the bottom row
    tone: Tone
    hits: Share = Share.NONE
    dr_applies: bool = True
    quality_loss: bool = False
    glitch_check: bool = False
    bother: bool = False
    prone: bool = False
    deflect_bonus: bool = False
    free_square: bool = False
    move: Share | None = None  # of the character's move, on the Evade table

    @property
    def name(self) -> str:
        return self.key.replace("_", " ").title()

    @property
    def total_needed(self) -> str:
        if self.margin is None:
            return "below"
        return f"≥ TL{signed(self.margin) if self.margin else ''}"

    @property
    def can_leave_blast(self) -> bool:
        """Whether the row's move can carry the character out of a blast."""
        return self.move not in (None, Share.NONE)

    @property
    def movement(self) -> str:
        if self.free_square:
            return "move 1 square"
        return "" if self.move is None else f"{_SHARE_WORDS[self.move]} move"

    @property
    def effect(self) -> str:
        """The whole row in a few words, for the printed reference."""
        dr = "DR" if self.dr_applies else "no DR"
        parts = (
            f"{_SHARE_WORDS[self.hits]} Hits" + (" (none if out)" if self.can_leave_blast else ""),
            dr if self.hits is not Share.NONE else "",
            "Quality loss" if self.quality_loss else "",
            "Glitch Check" if self.glitch_check else "",
            "Bother" if self.bother else "",
            "Prone" if self.prone else "",
            f"+{DEFLECT_BONUS} AF next round" if self.deflect_bonus else "",
            self.movement,
        )
        return ", ".join(filter(None, parts))


_SHARE_WORDS = {Share.NONE: "no", Share.HALF: "half", Share.FULL: "full", Share.DOUBLE: "double"}

# Best row first.
TABLES: dict[Defence, tuple[Row, ...]] = {
    Defence.ARMOUR: (
        Row("critical_deflect", 60, Tone.BEST, deflect_bonus=True),
        Row("deflect", 30, Tone.GOOD),
        Row("solid_hit", 0, Tone.PLAIN, Share.FULL),
        Row("clean_hit", -30, Tone.WARN, Share.FULL, glitch_check=True),
        Row("punishing", None, Tone.BAD, Share.DOUBLE, False, quality_loss=True, glitch_check=True),
    ),
    Defence.DODGE: (
        Row("reposition", 30, Tone.BEST, free_square=True),
        Row("dodge", 0, Tone.GOOD),
        Row("grazed", -30, Tone.WARN, Share.FULL, quality_loss=True, bother=True),
        Row("punishing", None, Tone.BAD, Share.DOUBLE, False, bother=True, prone=True),
    ),
    Defence.EVADE: (
        Row("clear", 30, Tone.BEST, Share.HALF, move=Share.FULL),
        Row("partial", 0, Tone.GOOD, Share.HALF, move=Share.HALF),
        Row("caught", -30, Tone.WARN, Share.FULL, move=Share.NONE),
        Row("direct_hit", None, Tone.BAD, Share.DOUBLE, quality_loss=True),
    ),
}

_FACTORS = {
    Defence.ARMOUR: defence_factors.af,
    Defence.DODGE: defence_factors.df,
    Defence.EVADE: defence_factors.ef,
}


def factor(sheet: CybercoreSheet, defence: Defence) -> Derived:
    return _FACTORS[defence](sheet)


def bother_and_deflect_terms(
    defence: Defence, table: CybercoreTable, bother: int, deflect_bonus: bool
) -> tuple[Term, ...]:
    """What the fight so far adds to a roll, beyond the factor."""
    if defence is Defence.ARMOUR and deflect_bonus:
        return (Term("Critical Deflect", DEFLECT_BONUS),)
    if defence is Defence.DODGE and bother:
        return (Term("Bother", -bother, table.bother_penalty),)
    return ()


def roll_bonus(
    sheet: CybercoreSheet, defence: Defence, attack: Attack | None = None, asked: Asked = ()
) -> Derived:
    """Everything that is added to the die. With no attack, what is added against any."""
    return Derived((Term(defence.factor_name, factor(sheet, defence).total),)).plus(
        *situational_terms(sheet, defence.target, attack.type if attack else None, asked),
        *bother_and_deflect_terms(defence, sheet.table, sheet.bother, sheet.fight.deflect_bonus),
        Term("modifier", attack.modifier if attack else 0),
    )


def row_for(defence: Defence, die: int, edge: int) -> Row:
    """The result of a die, where `edge` is the roll's bonus less the Threat Level."""
    rows = TABLES[defence]
    if die <= NATURAL_WORST:
        return rows[-1]
    if die >= NATURAL_BEST:
        return rows[0]
    return next(row for row in rows if row.margin is None or die + edge >= row.margin)


@lru_cache(maxsize=1024)
def faces_by_row(defence: Defence, edge: int) -> tuple[tuple[Row, range], ...]:
    """Which faces of the die give which row, lowest first. Rows out of reach are left out."""
    runs = groupby(range(1, D100 + 1), lambda die: row_for(defence, die, edge))
    listed = ((row, list(faces)) for row, faces in runs)
    return tuple((row, range(faces[0], faces[-1] + 1)) for row, faces in listed)


class Blast(NamedTuple):
    """Where the character stands in an area attack, in squares."""

    radius: int
    distance: int
    move: int

    @property
    def reaches_character(self) -> bool:
        return self.distance <= self.radius

    def distance_after(self, row: Row) -> int:
        return self.distance + (row.move.of(self.move) if row.move else 0)

    def is_escaped(self, row: Row) -> bool:
        """The edge is inside the blast."""
        return row.can_leave_blast and self.distance_after(row) > self.radius
