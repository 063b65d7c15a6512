"""The contest, stun and wound tables. A margin is the attacker's total less the defender's."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, TypeVar

from cybersheet.common.keywords import Keyword
from cybersheet.common.words import number


class Guard(Keyword):
    """How the target meets an attack."""

    PARRY = "parry"
    BLOCK = "block"
    DODGE = "dodge"

    @property
    def verb(self) -> str:
        return {Guard.PARRY: "parries", Guard.BLOCK: "blocks", Guard.DODGE: "dodges"}[self]


class Stun(Keyword):
    """Lightest first."""

    NONE = "none"
    TIE = "tie"
    NORMAL = "normal"
    SPECIAL = "special"
    EXCEPTIONAL = "exceptional"
    CRITICAL = "critical"


class Severity(Keyword):
    FLESH = "flesh"
    NORMAL = "normal"
    DEEP = "deep"
    MORTAL = "mortal"
    CRITICAL = "critical"


class Opening(NamedTuple):
    """What a failed attack allows, beyond missing."""

    guard: Guard
    text: str
    melee: bool | None = None  # the only kind of attack that it follows, if not both
    is_move: bool = True  # the defender's to make, and not a mishap
    is_counter: bool = False


class AttackRow(NamedTuple):
    lowest: int | None
    key: str
    name: str
    modifier: int | None = None  # None on a miss
    openings: tuple[Opening, ...] = ()

    def open_to(self, guard: Guard, melee: bool | None = None) -> list[Opening]:
        """`melee` is None where the kind of attack is not known."""
        return [
            each
            for each in self.openings
            if each.guard is guard and (melee is None or each.melee in (None, melee))
        ]

    def allows(self, guard: Guard) -> str:
        return ", or ".join(each.text for each in self.open_to(guard))


class StunRow(NamedTuple):
    lowest: int | None
    key: Stun
    name: str
    effect: str
    lasting: str = ""

    @property
    def effects(self) -> str:
        return "; ".join(filter(None, (self.effect, self.lasting)))


class WoundRow(NamedTuple):
    lowest: int | None
    key: Severity | None
    name: str
    penalty: tuple[int, int] = (0, 0)  # in combat, out of it
    recovery: tuple[str, str | None] = ("", "")  # tended, untended; None is never
    recovery_with_bone: tuple[str, str | None] | None = None  # where a broken bone triples it
    days: tuple[int, int | None] = (0, 0)  # `recovery`, for counting
    infection: int | None = None  # the difficulty, if untended
    bone: int | None = None  # added to the wound score
    breaks_bone: bool = False
    part: int | None = None  # added to the wound score
    bleeds_out: int | None = None  # minutes, if untended

    def effects(self, score: int | None = None) -> str:
        """With the attacker's wound `score`, its rolls have their figures."""
        if self.key is None:
            return "unharmed"
        inside, outside = map(number, self.penalty)
        parts = (
            f"{inside} in combat, {outside} out" if any(self.penalty) else "no penalty",
            "" if self.infection is None else f"infection against {self.infection} if untended",
            "" if self.bone is None else f"bone: STR against {_difficulty(score, self.bone)}",
            "a bone breaks" if self.breaks_bone else "",
            "" if self.part is None else f"body part: STR against {_difficulty(score, self.part)}",
            "" if self.bleeds_out is None else f"bleeds out in {self.bleeds_out} minutes untended",
        )
        return "; ".join(filter(None, parts))


def _difficulty(score: int | None, offset: int) -> str:
    if score is not None:
        return number(score + offset)
    return "wound score" + (f" {'+' if offset > 0 else '−'} {abs(offset)}" if offset else "")


_COUNTER = Opening(Guard.PARRY, "counter attack", melee=True, is_counter=True)
_MANEUVER = _COUNTER._replace(text="counter with a special maneuver")
_RICOCHET = Opening(Guard.BLOCK, "a missile may ricochet", melee=False, is_move=False)

ATTACK_TABLE = (
    AttackRow(
        None,
        "critical_failure",
        "Critical failure",
        openings=(
            _MANEUVER,
            Opening(Guard.PARRY, "take one full action"),
            Opening(Guard.BLOCK, "a melee weapon may break", melee=True, is_move=False),
            _RICOCHET,
            _RICOCHET._replace(guard=Guard.DODGE),
        ),
    ),
    AttackRow(
        -9,
        "exceptional_failure",
        "Exceptional failure",
        openings=(_MANEUVER, Opening(Guard.BLOCK, "try to disarm, in melee", melee=True)),
    ),
    AttackRow(-6, "special_failure", "Special failure", openings=(_COUNTER,)),
    AttackRow(-3, "normal_failure", "Normal failure"),
    AttackRow(0, "graze", "Graze", -3),
    AttackRow(1, "normal", "Normal hit", 0),
    AttackRow(4, "special", "Special hit", 3),
    AttackRow(7, "exceptional", "Exceptional hit", 6),
    AttackRow(10, "critical", "Critical hit", 9),
)

TIE_PENALTY = -1
BRAIN_DAMAGE = -1
BROKEN_BONE_TIMES = 3
LOST_PART, POORLY_TENDED_PART = -3, -6

STUN_TABLE = (
    StunRow(None, Stun.NONE, "No stun", "no effect"),
    StunRow(0, Stun.TIE, "Tied stun", f"{number(TIE_PENALTY)} on the next action"),
    StunRow(1, Stun.NORMAL, "Normal stun", "loses the next action"),
    StunRow(4, Stun.SPECIAL, "Special stun", "cannot act until a WIL roll meets the stun score"),
    StunRow(7, Stun.EXCEPTIONAL, "Exceptional stun", "knocked out until woken"),
    StunRow(
        10,
        Stun.CRITICAL,
        "Critical stun",
        "knocked out until woken",
        f"{number(BRAIN_DAMAGE)} to AWA and WIL for good",
    ),
)

WOUND_TABLE = (
    WoundRow(None, None, "No wound"),
    WoundRow(
        0, Severity.FLESH, "Flesh wound", recovery=("about a day", "about a day"), days=(1, 1)
    ),
    WoundRow(
        1,
        Severity.NORMAL,
        "Normal wound",
        (-1, -3),
        ("a few days", "a week"),
        days=(3, 7),
        infection=4,
    ),
    WoundRow(
        4,
        Severity.DEEP,
        "Deep wound",
        (-3, -6),
        ("a week", "a month"),
        ("3 weeks", "3 months"),
        days=(7, 30),
        infection=10,
        bone=-3,
    ),
    WoundRow(
        7,
        Severity.MORTAL,
        "Mortal wound",
        (-6, -9),
        ("a month", None),
        ("3 months", None),
        days=(30, None),
        bone=0,
        bleeds_out=5,
    ),
    WoundRow(
        10,
        Severity.CRITICAL,
        "Critical wound",
        (-9, -12),
        ("a year", None),
        days=(365, None),
        breaks_bone=True,
        part=3,
        bleeds_out=3,
    ),
)

HIT_ROWS = tuple(row for row in ATTACK_TABLE if row.modifier is not None)
STUN_ROWS = {row.key: row for row in STUN_TABLE}
WOUND_ROWS = {row.key: row for row in WOUND_TABLE}


class MarginRow(Protocol):
    @property
    def lowest(self) -> int | None: ...

    @property
    def name(self) -> str: ...


R = TypeVar("R", bound=MarginRow)


def row_for(table: Sequence[R], margin: int) -> R:
    return next(row for row in reversed(table) if row.lowest is None or margin >= row.lowest)


def margins(table: Sequence[R], row: R) -> str:
    """A row's range in words: `4 to 6`."""
    above = table[table.index(row) + 1 :]
    highest = above[0].lowest - 1 if above and above[0].lowest is not None else None
    if row.lowest is None:
        return f"≤ {number(highest or 0)}"
    if highest is None:
        return f"≥ {row.lowest}"
    return (
        number(highest) if highest == row.lowest else f"{number(row.lowest)} to {number(highest)}"
    )
