"""A Seven Stats squad: everyone in one fight, on either side."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from cybersheet.common.keywords import Keyword
from cybersheet.games.model.base import Count, Model
from cybersheet.games.model.sheet import Game
from cybersheet.games.model.squad import MOST_MEMBERS, Member, Squad
from cybersheet.games.model.traits import Trait
from cybersheet.games.sevenstats.model.harm import Difficulty


class Side(Keyword):
    PARTY = "party"
    FOES = "foes"


class Initiative(Model):
    total: Difficulty
    rating: Difficulty = 0  # as it was then, so that a later wound does not reorder a tie


class Fighter(Member):
    """Their place in the fight is kept with them, so it survives any change to the list."""

    side: Side = Side.PARTY
    hidden: bool = False  # from the players' screen
    initiative: Annotated[Initiative | None, Trait.FIGHT] = None
    has_turn: Annotated[bool, Trait.FIGHT] = False
    had_turn: Annotated[bool, Trait.FIGHT] = False  # this round, counting the one under way
    held: Annotated[bool, Trait.FIGHT] = False  # this round's turn, whether or not taken since
    surprised: Annotated[bool, Trait.FIGHT] = False  # so they have no turn in the first round
    fled: Annotated[bool, Trait.FIGHT] = False

    @property
    def is_holding(self) -> bool:
        return self.held and not self.had_turn

    @property
    def is_foe(self) -> bool:
        return self.side is Side.FOES


def _enlisted(member: object) -> object:
    return dict(member) if type(member) is Member else member


class SevenStatsSquad(Squad):
    game: Game = Field(Game.SEVENSTATS, json_schema_extra={"const": Game.SEVENSTATS})
    members: Annotated[
        tuple[Annotated[Fighter, BeforeValidator(_enlisted)], ...], Field(max_length=MOST_MEMBERS)
    ] = ()
    round: Annotated[Count, Trait.FIGHT] = 0  # 0 outside a fight

    def as_foe(self, member: Member) -> Member:
        return Fighter(**dict(member) | {"side": Side.FOES})

    @property
    def own_round(self) -> int:
        return self.round
