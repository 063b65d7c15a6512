"""What every game's sheet has."""

from typing import Annotated, Self, TypeVar

from pydantic import Field

from cybersheet.common.keywords import Keyword, one_line
from cybersheet.games.model.base import LONGEST_NOTES, WHOLE, KeyName, Line, Model, Name, Sealed
from cybersheet.games.model.log import Log

FORMAT = 3
LONGEST_PORTRAIT = 4_000_000
_BESIDE_PLAY = {"editor_schema", "left_out", "notes", "log", "player", "portrait"}


class Game(Keyword):
    CYBERCORE = "cybercore"
    SEVENSTATS = "sevenstats"

    @property
    def label(self) -> str:
        return {Game.CYBERCORE: "Cybercore", Game.SEVENSTATS: "Seven Stats"}[self]


class Portrait(Sealed[Annotated[str, Field(max_length=LONGEST_PORTRAIT)]]):
    """A JPEG or PNG in Base64. It stays opaque until drawn, so damage to it costs nothing else."""


class Sheet(Model):
    """What one file holds."""

    format: Annotated[int, Field(ge=1, le=FORMAT), WHOLE] = FORMAT
    game: Game
    editor_schema: Line | None = Field(None, alias="$schema")  # kept for the player's text editor
    # What an export omitted, in whole or in part. Absent is not deleted.
    left_out: Annotated[tuple[KeyName, ...], Field(max_length=50)] = ()
    name: Name = ""
    notes: Annotated[str, Field(max_length=LONGEST_NOTES)] = ""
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
        return self.rested().but(log=(), left_out=())


def beside_play(sheet: Sheet) -> dict[str, object]:
    """The parts that no rule reads."""
    return {key: value for key, value in sheet if key in _BESIDE_PLAY}


def plays_alike(one: Sheet, other: Sheet) -> bool:
    return one is other or one.but(**beside_play(other)) == other


def portrait_of(sheet: Sheet) -> Portrait | None:
    return sheet.portrait if isinstance(sheet, Character) else None


S = TypeVar("S", bound=Sheet)
C = TypeVar("C", bound=Character)
