"""What every game's sheet has."""

from typing import Annotated, Self, TypeVar

from pydantic import Field

from cybersheet.common.keywords import Keyword, one_line
from cybersheet.games.model.base import (
    FOLDED,
    LONGEST_NOTES,
    WHOLE,
    KeyName,
    Line,
    Model,
    Name,
    Sealed,
)
from cybersheet.games.model.chronicle import Chronicle, Journal
from cybersheet.games.model.log import Log

FORMAT = 4
LONGEST_PORTRAIT = 4_000_000
ANCESTRY_LENGTH = 5_001  # the first version, and the newest
MOST_IDS = MOST_EXPORTS = 50
LINEAGE = ("id", "other_ids", "ancestry")
PAST = ("log", "journal", "chronicle")
GAPS = ("left_out", "left_out_of")
_BESIDE_PLAY = {*LINEAGE, *PAST, *GAPS, "editor_schema", "notes", "player", "portrait"}

Id = Annotated[str, Field(pattern="^[0-9a-f]{32}$"), FOLDED]
Digest = Annotated[str, Field(pattern="^[0-9a-f]{24}$")]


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


class Sheet(Model):
    """What one file holds."""

    format: Annotated[int, Field(ge=1, le=FORMAT), WHOLE] = FORMAT
    game: Game
    editor_schema: Line | None = Field(None, alias="$schema")  # kept for the player's text editor
    id: Id | None = None
    # Of the copies that the player has said are this character too.
    other_ids: Annotated[tuple[Id, ...], Field(max_length=MOST_IDS)] = ()
    ancestry: Ancestry = Field(default_factory=lambda: Ancestry.model_construct(()))
    # What an export omitted, in whole or in part. Absent is not deleted.
    left_out: Annotated[tuple[KeyName, ...], Field(max_length=50)] = ()
    left_out_of: Annotated[
        tuple[Digest, ...], Field(max_length=MOST_EXPORTS)
    ] = ()  # which versions
    name: Name = ""
    notes: Annotated[str, Field(max_length=LONGEST_NOTES)] = ""
    journal: Journal = Field(default_factory=lambda: Journal.model_construct(()))
    chronicle: Chronicle = Field(default_factory=lambda: Chronicle.model_construct(()))
    log: Log = Field(default_factory=lambda: Log.model_construct(()))

    @property
    def title(self) -> str:
        """The name on one line, for tabs, headings and file names."""
        return one_line(self.name) or "Unnamed"

    @property
    def own_round(self) -> int:
        """0 unless this kind of sheet counts rounds: in one game characters do, in one squads."""
        return 0


class Character(Sheet):
    player: Name = ""
    portrait: Portrait | None = None

    def rested(self) -> Self:
        """With every box clear."""
        raise NotImplementedError

    def as_extra(self) -> Self:
        """A copy with no past, to stand beside the original in a squad."""
        return as_separate(self.rested()).but(**dict.fromkeys((*PAST, *GAPS), ()))


def beside_play(sheet: Sheet) -> dict[str, object]:
    """The parts that no rule reads."""
    return {key: value for key, value in sheet if key in _BESIDE_PLAY}


def plays_alike(one: Sheet, other: Sheet) -> bool:
    return one is other or one.but(**beside_play(other)) == other


def portrait_of(sheet: Sheet) -> Portrait | None:
    return sheet.portrait if isinstance(sheet, Character) else None


S = TypeVar("S", bound=Sheet)
C = TypeVar("C", bound=Character)


def as_separate(sheet: S) -> S:
    """No longer a copy of anyone. Its first save gives it an id of its own."""
    return sheet.but(id=None, other_ids=(), ancestry=(), left_out_of=())
