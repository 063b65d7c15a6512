"""What attacks leave behind on a sheet."""

from typing import Annotated

from pydantic import Field

from cybersheet.games.model import WHOLE, Count, Model, Name
from cybersheet.games.sevenstats.stats import Stat
from cybersheet.games.sevenstats.tables import WOUND_ROWS, Severity, Stun, WoundRow

Difficulty = Annotated[int, Field(ge=-9_999, le=9_999), WHOLE]


class Wound(Model):
    severity: Severity
    note: Name = ""
    tended: bool = False
    minutes_bled: Count = 0
    infected: bool = False
    broken_bone: bool = False
    # The difficulty of each follow-up roll that is still owed.
    infection_roll: Difficulty | None = None
    bone_roll: Difficulty | None = None
    part_roll: Difficulty | None = None

    @property
    def row(self) -> WoundRow:
        return WOUND_ROWS[self.severity]

    @property
    def title(self) -> str:
        return self.row.name + (f" ({self.note.strip()})" if self.note.strip() else "")

    @property
    def minutes_left(self) -> int | None:
        """Until the character bleeds out; None for a wound that is not bleeding."""
        if self.tended or self.row.bleeds_out is None:
            return None
        return max(0, self.row.bleeds_out - self.minutes_bled)

    @property
    def recovery(self) -> str | None:
        """How long it takes to heal; None if it never will."""
        times = (self.broken_bone and self.row.recovery_with_bone) or self.row.recovery
        return times[0] if self.tended else times[1]

    @property
    def condition(self) -> str:
        left = self.minutes_left
        parts = (
            "tended" if self.tended else "untended",
            {None: "", 0: "bleeding out"}.get(left, f"bleeds out in {left} min"),
            "infected" if self.infected else "",
            "broken bone" if self.broken_bone else "",
            "never heals" if self.recovery is None else f"heals in {self.recovery}",
        )
        return ", ".join(filter(None, parts))


class Stunned(Model):
    level: Stun = Stun.NONE
    score: Difficulty | None = None  # what a WIL roll must meet, for a special stun


class Loss(Model):
    """A lasting penalty. It is kept apart from the base score, and outlasts healing."""

    cause: Name = ""
    stat: Stat | None = None  # None until the player has picked one
    amount: Annotated[int, Field(ge=-999, le=0), WHOLE] = 0


class Coma(Model):
    difficulty: Difficulty
    stun_score: Difficulty
    die: Annotated[int, Field(ge=2, le=1000), WHOLE] | None = None  # None: never wakes untreated
    days: Annotated[int, Field(ge=0, le=9_999_999), WHOLE] | None = None  # None until rolled

    def __str__(self) -> str:
        if self.die is None:
            return f"treat at {self.difficulty}; never wakes untreated"
        days = f"{self.stun_score} × d{self.die}" if self.days is None else f"{self.days:,}"
        return f"treat at {self.difficulty}, or wakes after {days} days"


class Maiming(Model):
    major: bool = False
    difficulty: Difficulty

    def __str__(self) -> str:
        what = "a major body part" if self.major else "a minor body part or a major bone"
        return f"{what}; treat at {self.difficulty}"


class Death(Model):
    difficulty: Difficulty | None = None  # of a revival; None when the death is final

    def __str__(self) -> str:
        return "no recovery" if self.difficulty is None else f"revive at {self.difficulty}"
