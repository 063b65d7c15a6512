"""A Seven Stats squad: everyone in one fight, on either side."""

from pydantic import Field

from cybersheet.games.model import Count
from cybersheet.games.sheet import Game
from cybersheet.games.squad import Squad


class SevenStatsSquad(Squad):
    game: Game = Field(Game.SEVENSTATS, json_schema_extra={"const": Game.SEVENSTATS})
    round: Count = 0  # 0 outside a fight


MODEL = SevenStatsSquad
