"""What every game's sheet has."""

from typing import Annotated, ClassVar, Self, TypeVar

from pydantic import Field

from cybersheet.common.keywords import Keyword, one_line
from cybersheet.games.model.base import (
    FOLDED,
    LONGEST_NOTES,
    PARAGRAPH,
    WHOLE,
    KeyName,
    Line,
    Model,
    Name,
    Sealed,
)
from cybersheet.games.model.chronicle import Chronicle, Journal
from cybersheet.games.model.log import Log
from cybersheet.games.model.traits import Prose, Trait, values_with

FORMAT = 4
LONGEST_PORTRAIT = 4_000_000
ANCESTRY_LENGTH = 5_001  # the first version, and the newest
MOST_WITHDRAWN = 20_000
MOST_IDS = MOST_EXPORTS = MOST_PARTS = 50
LINEAGE = ("id", "other_ids", "ancestry")
PAST = ("log", "journal", "chronicle", "withdrawn")
GAPS = ("left_out", "left_out_of", "unseen")

Id = Annotated[str, Field(pattern="^[0-9a-f]{32}$"), FOLDED]
Digest = Annotated[str, Field(pattern="^[0-9a-f]{24}$")]
Parts = Annotated[tuple[KeyName, ...], Field(max_length=MOST_PARTS)]
T = TypeVar("T")
Record = Annotated[T, Trait.NO_RULE_READS]


class Game(Keyword):
    CYBERCORE = "cybercore"
    SEVENSTATS = "sevenstats"

    @property
    def label(self) -> str:
        return {Game.CYBERCORE: "Cybercore", Game.SEVENSTATS: "Seven Stats"}[self]


class Portrait(Sealed[Annotated[str, Field(max_length=LONGEST_PORTRAIT)]]):
    """A JPEG or PNG in Base64. It stays opaque until drawn, so damage to it costs nothing else."""


class Ancestry(Sealed[Annotated[tuple[Digest, ...], Field(max_length=ANCESTRY_LENGTH)]]):
    """The versions that a sheet descends from, each after its parents. The last is its own."""


class Unseen(Model):
    """Versions that a sheet descends from through an export, which left these parts out."""

    parts: Parts
    versions: Annotated[tuple[Digest, ...], Field(max_length=ANCESTRY_LENGTH)]


class Sheet(Model):
    """What one file holds."""

    noun: ClassVar[str]  # for this kind of sheet

    format: Annotated[int, Field(ge=1, le=FORMAT), WHOLE] = FORMAT
    game: Game
    # Kept for the player's text editor.
    editor_schema: Annotated[Record[Line | None], Trait.UNPRINTED] = Field(None, alias="$schema")
    id: Record[Id | None] = None
    # Of the copies that the player has said are this character too.
    other_ids: Record[Annotated[tuple[Id, ...], Field(max_length=MOST_IDS)]] = ()
    ancestry: Record[Ancestry] = Field(default_factory=lambda: Ancestry.model_construct(()))
    # What an export omitted, in whole or in part, and of which versions. Absent is not deleted.
    left_out: Record[Parts] = ()
    left_out_of: Record[Annotated[tuple[Digest, ...], Field(max_length=MOST_EXPORTS)]] = ()
    # Those of the parts that this sheet has a copy of its own of.
    unseen: Record[Annotated[tuple[Unseen, ...], Field(max_length=MOST_PARTS)]] = ()
    name: Name = ""
    notes: Annotated[Record[str], Field(max_length=LONGEST_NOTES), Trait.NOTE, Prose(PARAGRAPH)] = (
        ""
    )
    journal: Record[Journal] = Field(default_factory=lambda: Journal.model_construct(()))
    chronicle: Record[Chronicle] = Field(default_factory=lambda: Chronicle.model_construct(()))
    log: Record[Log] = Field(default_factory=lambda: Log.model_construct(()))
    # Of each entry of the log or the chronicle that a correction replaced or took out.
    withdrawn: Record[Annotated[tuple[Digest, ...], Field(max_length=MOST_WITHDRAWN)]] = ()

    @property
    def title(self) -> str:
        """The name on one line, for tabs, headings and file names."""
        return one_line(self.name) or "Unnamed"

    @property
    def own_round(self) -> int:
        """0 unless this kind of sheet counts rounds: in one game characters do, in one squads."""
        return 0

    def revised_since(self, earlier: "Sheet", step: int = 1) -> Self:
        """The sheet as a save after `earlier` holds it. Only a pack's entries count revisions."""
        return self


class Character(Sheet):
    noun = "character"

    player: Annotated[Name, Trait.NO_RULE_READS, Trait.OFF_ROSTER] = ""
    portrait: Annotated[Portrait | None, Trait.NO_RULE_READS, Trait.OFF_ROSTER] = None

    def rested(self) -> Self:
        """With every box clear."""
        raise NotImplementedError

    def as_extra(self) -> Self:
        """A copy with no past, to stand beside the original in a squad."""
        return as_separate(self.rested()).but(**dict.fromkeys((*PAST, *GAPS), ()))


def plays_alike(one: Sheet, other: Sheet) -> bool:
    """Whether two sheets differ only in what no rule reads."""
    return one is other or one.but(**values_with(other, Trait.NO_RULE_READS)) == other


def portrait_of(sheet: Sheet) -> Portrait | None:
    return sheet.portrait if isinstance(sheet, Character) else None


S = TypeVar("S", bound=Sheet)
C = TypeVar("C", bound=Character)


def as_separate(sheet: S) -> S:
    """No longer a copy of anyone. Its first save gives it an id of its own."""
    return sheet.but(id=None, other_ids=(), ancestry=(), left_out_of=(), unseen=())
