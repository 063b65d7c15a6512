"""What attacks leave behind on a sheet."""

from typing import Annotated

from pydantic import Field

from cybersheet.common.keywords import Keyword, one_line
from cybersheet.common.words import number
from cybersheet.games.model.base import WHOLE, Count, Model, Name, RowName
from cybersheet.games.model.traits import Prose, Trait
from cybersheet.games.sevenstats.model.healing_times import BROKEN_BONE_TIMES, HEALING_TIMES
from cybersheet.games.sevenstats.model.stats import Stat
from cybersheet.games.sevenstats.model.stun_table import Stun
from cybersheet.games.sevenstats.model.wound_table import (
    LOST_PART,
    WOUND_ROWS,
    Severity,
    WoundRow,
)

MOST_DAYS = 9_999_999
MOST_EXTRA_DAYS = 9_999
MOST_COMA_ROLLS = 200

Difficulty = Annotated[int, Field(ge=-9_999, le=9_999), WHOLE]
Days = Annotated[int, Field(ge=0, le=MOST_DAYS), WHOLE]
Penalty = Annotated[int, Field(ge=-999, le=0), WHOLE]
ComaDie = Annotated[int, Field(ge=2, le=1000), WHOLE]


def in_days(count: int) -> str:
    return "1 day" if count == 1 else f"{count:,} days"


class FollowUp(Keyword):
    """A roll that a wound calls for."""

    INFECTION = "infection"
    BONE = "bone"
    PART = "part"

    @property
    def noun(self) -> str:
        return "body part" if self is FollowUp.PART else self.value


class Wound(Model):
    severity: Annotated[Severity, Trait.ID]
    note: Annotated[Name, Trait.NOTE, Prose("; ")] = ""
    score: Difficulty | None = None  # the attacker's wound score, where it was given
    tended: bool = False
    tended_after: Days = 0  # days from the hit to the tending
    minutes_bled: Count = 0
    days_passed: Days = 0
    extra_days: Annotated[int, Field(ge=-MOST_EXTRA_DAYS, le=MOST_EXTRA_DAYS), WHOLE] = 0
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
    def phrase(self) -> str:
        """The title, inside a sentence."""
        return self.title[0].lower() + self.title[1:]

    @property
    def tended_in_time(self) -> bool:
        """On the day of the wound, which alone keeps off infection and sets a bone."""
        return self.tended and not self.tended_after

    @property
    def rolls_owed(self) -> dict[FollowUp, int]:
        rolls = {
            FollowUp.INFECTION: None if self.tended_in_time else self.infection_roll,
            FollowUp.BONE: None if self.broken_bone else self.bone_roll,
            FollowUp.PART: self.part_roll,
        }
        return {kind: difficulty for kind, difficulty in rolls.items() if difficulty is not None}

    @property
    def known_score(self) -> int | None:
        """Format 1 stored no score, but a roll that is still owed gives it away."""
        rolls = (self.bone_roll, self.row.bone), (self.part_roll, self.row.part)
        found = (roll - offset for roll, offset in rolls if roll is not None and offset is not None)
        return next(found, self.score)

    @property
    def minutes_left(self) -> int | None:
        """Until the character bleeds out; None for a wound that is not bleeding."""
        if self.tended or self.row.bleeds_out is None:
            return None
        return max(0, self.row.bleeds_out - self.minutes_bled)

    @property
    def recovery(self) -> str | None:
        """How long it takes to heal, in the book's terms; None if it never will."""
        healing = HEALING_TIMES[self.severity]
        times = (self.broken_bone and healing.words_with_bone) or healing.words
        return times[0] if self.tended else times[1]

    @property
    def days_left(self) -> int | None:
        """Until it has healed; None if it never will."""
        healing = HEALING_TIMES[self.severity]
        times = BROKEN_BONE_TIMES if self.broken_bone and healing.words_with_bone else 1
        tended, untended = healing.days
        ends = [] if untended is None else [untended * times]
        if self.tended:
            ends.append(self.tended_after + tended * times)
        return max(0, min(ends) + self.extra_days - self.days_passed) if ends else None

    @property
    def outlook(self) -> str:
        if (left := self.days_left) is None:
            minutes = self.minutes_left
            return f"bleeds out in {minutes} min" if minutes else "bleeding out"
        if left == 0:
            return "has had time to heal"
        counted = self.days_passed or self.extra_days
        return f"heals in {in_days(left) if counted else self.recovery}"

    @property
    def marks(self) -> str:
        parts = (
            "tended" if self.tended_in_time else "tended late" if self.tended else "untended",
            "infected" if self.infected else "",
            "broken bone" if self.broken_bone else "",
        )
        return ", ".join(filter(None, parts))

    @property
    def condition(self) -> str:
        return f"{self.marks}, {self.outlook}"


class Stunned(Model):
    level: Stun = Stun.NONE
    score: Difficulty | None = None  # what a WIL roll must meet, for a special stun


class Loss(Model):
    """A lasting penalty. It is kept apart from the base score, and outlasts healing."""

    cause: RowName = ""
    stat: Stat | None = None  # None until the player has picked one
    amount: Penalty = 0
    lost_part: bool = False  # whose size is the book's, and not the player's


class ComaRoll(Model):
    stun_score: Difficulty
    die: ComaDie

    def __str__(self) -> str:
        return f"{number(self.stun_score)} × d{self.die} days"


class Coma(Model):
    difficulty: Difficulty
    stun_score: Difficulty
    die: ComaDie | None = None  # None: never wakes untreated
    days: Days | None = None  # None until rolled
    days_passed: Days = 0
    # Of later comas. The longest sleep counts.
    further_rolls: Annotated[tuple[ComaRoll, ...], Field(max_length=MOST_COMA_ROLLS)] = ()

    @property
    def rolls_owed(self) -> tuple[ComaRoll, ...]:
        if self.die is None:
            return ()
        first = ComaRoll(stun_score=self.stun_score, die=self.die)
        return (first, *self.further_rolls) if self.days is None else self.further_rolls

    @property
    def days_left(self) -> int | None:
        """Of the longest sleep rolled so far."""
        if self.die is None or self.days is None:
            return None
        return max(0, self.days - self.days_passed)

    @property
    def is_over(self) -> bool:
        return self.days_left == 0 and not self.rolls_owed

    @property
    def outlook(self) -> str:
        if self.die is None:
            return "never wakes untreated"
        if self.is_over:
            return "ready to wake"
        rolled = [in_days(self.days_left)] if self.days_left else []
        first, *more = (*rolled, *map(str, self.rolls_owed))
        return f"wakes after {first}" + (" or more" if more else "")

    def in_words(self, dice: str = "") -> str:
        """`dice` is what the table adds to a difficulty; likewise below."""
        return f"difficulty {number(self.difficulty)}{dice} to treat; {self.outlook}"

    __str__ = in_words


class Maiming(Model):
    major: bool = False
    difficulty: Difficulty
    part: Name = ""
    # What the lost part costs until it is treated. An amount of 0 is a bone, and no part.
    stat: Stat | None = None
    amount: Penalty = LOST_PART

    @property
    def is_unsettled(self) -> bool:
        return self.stat is None and self.amount != 0

    @property
    def is_bone(self) -> bool:
        return not (self.major or self.amount)

    @property
    def size(self) -> str:
        if self.major:
            return "a major body part"
        if self.is_unsettled:
            return "a minor body part or a major bone"
        return "a major bone" if self.is_bone else "a minor body part"

    @property
    def what(self) -> str:
        return one_line(self.part) or self.size

    def in_words(self, dice: str = "") -> str:
        cost = f", {number(self.amount)} {self.stat.short}" if self.stat and self.amount else ""
        return f"{self.what}{cost}; difficulty {number(self.difficulty)}{dice} to treat"

    __str__ = in_words


class Death(Model):
    difficulty: Difficulty | None = None  # of a revival; None when the death is final

    def in_words(self, dice: str = "") -> str:
        if self.difficulty is None:
            return "no recovery"
        return f"difficulty {self.difficulty}{dice} to revive"

    __str__ = in_words
