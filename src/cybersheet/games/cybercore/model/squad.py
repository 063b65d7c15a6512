"""A Cybercore squad, and the threats that it faces."""

from typing import Annotated

from pydantic import Field

from cybersheet.common.keywords import one_line
from cybersheet.games.cybercore.model.sheet import MOST_ATTACKS, Attack, Squares
from cybersheet.games.model.base import WHOLE, Count, KeyName, Model, Name
from cybersheet.games.model.sheet import Game
from cybersheet.games.model.squad import Squad


class Threat(Model):
    name: Name = ""
    tl: Annotated[int, Field(ge=1), WHOLE]
    hits: Count
    type: KeyName
    attacks: Annotated[int, Field(ge=1, le=MOST_ATTACKS), WHOLE] = 1  # at one target, each round
    radius: Squares | None = None  # None unless it is a blast

    @property
    def title(self) -> str:
        return one_line(self.name) or "Unnamed threat"

    @property
    def figures(self) -> str:
        parts = (
            f"TL {self.tl}",
            f"{self.hits} {self.type.capitalize()}",
            "" if self.radius is None else f"blast {self.radius}",
            f"{self.attacks} a round" if self.attacks > 1 else "",
        )
        return " · ".join(filter(None, parts))

    @property
    def attack(self) -> Attack:
        area = self.radius is not None
        return Attack(
            name=self.name,
            tl=self.tl,
            hits=self.hits,
            type=self.type,
            area=area,
            radius=self.radius,
        )


class CybercoreSquad(Squad):
    game: Game = Field(Game.CYBERCORE, json_schema_extra={"const": Game.CYBERCORE})
    threats: Annotated[tuple[Threat, ...], Field(max_length=200)] = ()
