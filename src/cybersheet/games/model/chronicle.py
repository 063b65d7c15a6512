"""A life to look back on: the player's journal, and the milestones that write themselves."""

import datetime
import hashlib
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from cybersheet.common.keywords import Keyword
from cybersheet.games.model.base import LONGEST_NOTES, Model, Name, Sealed

JOURNAL_LENGTH = 2_000
CHRONICLE_LENGTH = 5_000


class EntryKind(Keyword):
    JOURNAL = "journal"
    ADVANCE = "advance"
    MISSION = "mission"
    FALL = "fall"
    ENDING = "ending"


class JournalEntry(Model):
    id: Annotated[str, Field(max_length=64)] = ""  # lasts through edits, so that copies merge
    date: datetime.date
    title: Name = ""
    text: Annotated[str, Field(max_length=LONGEST_NOTES)] = ""

    @model_validator(mode="before")
    @classmethod
    def _with_id(cls, data: Any) -> Any:
        """One that was written by hand gets the same id in every copy."""
        if not isinstance(data, dict) or data.get("id"):
            return data
        content = ascii([str(data.get(key, "")) for key in ("date", "title", "text")])
        return data | {"id": hashlib.sha256(content.encode()).hexdigest()[:16]}


class Milestone(JournalEntry):
    kind: EntryKind

    def combined(self, other: Self, common: Self | None) -> Self:
        """With another copy's account of it, such as the same day's advance. Either order."""
        return max(self, other, key=repr)


class Journal(Sealed[Annotated[tuple[JournalEntry, ...], Field(max_length=JOURNAL_LENGTH)]]):
    """Oldest first."""


class Chronicle(Sealed[Annotated[tuple[Milestone, ...], Field(max_length=CHRONICLE_LENGTH)]]):
    """Oldest first."""
