"""Each level of stun, and what it does."""

from typing import NamedTuple

from cybersheet.common.keywords import Keyword
from cybersheet.common.words import number


class Stun(Keyword):
    """Lightest first."""

    NONE = "none"
    TIE = "tie"
    NORMAL = "normal"
    SPECIAL = "special"
    EXCEPTIONAL = "exceptional"
    CRITICAL = "critical"


class StunRow(NamedTuple):
    lowest: int | None
    key: Stun
    name: str
    effect: str
    lasting: str = ""

    @property
    def effects(self) -> str:
        return "; ".join(filter(None, (self.effect, self.lasting)))


TIE_PENALTY = -1
BRAIN_DAMAGE = -1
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
STUN_ROWS = {row.key: row for row in STUN_TABLE}
