"""Each severity of wound: its penalty, and the rolls that follow it."""

from typing import NamedTuple

from cybersheet.common.keywords import Keyword
from cybersheet.common.words import number


class Severity(Keyword):
    FLESH = "flesh"
    NORMAL = "normal"
    DEEP = "deep"
    MORTAL = "mortal"
    CRITICAL = "critical"


class WoundRow(NamedTuple):
    lowest: int | None
    key: Severity | None
    name: str
    penalty: tuple[int, int] = (0, 0)  # in combat, out of it
    infection: int | None = None  # the difficulty, if untended
    bone: int | None = None  # added to the wound score
    breaks_bone: bool = False
    part: int | None = None  # added to the wound score
    bleeds_out: int | None = None  # minutes, if untended

    def effects(self, score: int | None = None, dice: str = "") -> str:
        """With the attacker's wound `score`, its rolls have their figures, and then `dice`."""
        if self.key is None:
            return "unharmed"
        inside, outside = map(number, self.penalty)
        part = self.part
        parts = (
            f"{inside} in combat, {outside} out" if any(self.penalty) else "no penalty",
            f"infection against {self.infection}{dice} if untended" if self.infection else "",
            "" if self.bone is None else f"bone: STR against {_difficulty(score, self.bone)}{dice}",
            "a bone breaks" if self.breaks_bone else "",
            "" if part is None else f"body part: STR against {_difficulty(score, part)}{dice}",
            "" if self.bleeds_out is None else f"bleeds out in {self.bleeds_out} minutes untended",
        )
        return "; ".join(filter(None, parts))


def _difficulty(score: int | None, offset: int) -> str:
    if score is not None:
        return number(score + offset)
    return "wound score" + (f" {'+' if offset > 0 else '−'} {abs(offset)}" if offset else "")


LOST_PART, POORLY_TENDED_PART = -3, -6

WOUND_TABLE = (
    WoundRow(None, None, "No wound"),
    WoundRow(0, Severity.FLESH, "Flesh wound"),
    WoundRow(1, Severity.NORMAL, "Normal wound", (-1, -3), infection=4),
    WoundRow(4, Severity.DEEP, "Deep wound", (-3, -6), infection=10, bone=-3),
    WoundRow(7, Severity.MORTAL, "Mortal wound", (-6, -9), bone=0, bleeds_out=5),
    WoundRow(
        10, Severity.CRITICAL, "Critical wound", (-9, -12), breaks_bone=True, part=3, bleeds_out=3
    ),
)
WOUND_ROWS = {row.key: row for row in WOUND_TABLE}
