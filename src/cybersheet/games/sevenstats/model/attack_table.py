"""How an attack lands or misses. A margin is the attacker's total less the defender's."""

from typing import NamedTuple

from cybersheet.common.keywords import Keyword


class Guard(Keyword):
    """How the target meets an attack."""

    PARRY = "parry"
    BLOCK = "block"
    DODGE = "dodge"

    @property
    def verb(self) -> str:
        return {Guard.PARRY: "parries", Guard.BLOCK: "blocks", Guard.DODGE: "dodges"}[self]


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
HIT_ROWS = tuple(row for row in ATTACK_TABLE if row.modifier is not None)
