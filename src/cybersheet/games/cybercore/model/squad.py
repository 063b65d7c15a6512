"""A Cybercore squad, the threats that it faces, and the foes in its fight."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Annotated, Self

from pydantic import Field

from cybersheet.common.keywords import one_line
from cybersheet.games.cybercore.model.sheet import MOST_ATTACKS, Attack, Squares
from cybersheet.games.model.base import MOST_COUNT, WHOLE, Count, KeyName, Model, RowName
from cybersheet.games.model.sheet import Game
from cybersheet.games.model.squad import MOST_MEMBERS, Member, Squad
from cybersheet.games.model.traits import Trait

MOST_FOES = 100
MemberPath = Annotated[str, Field(max_length=4_096)]


class Threat(Model):
    name: RowName = ""
    tl: Annotated[int, Field(ge=1), WHOLE]
    hits: Count
    type: KeyName
    attacks: Annotated[int, Field(ge=1, le=MOST_ATTACKS), WHOLE] = 1  # at one target, each round
    radius: Squares | None = None  # None unless it is a blast
    max_hits: Annotated[int, Field(ge=1, le=MOST_COUNT), WHOLE] | None = None  # None: not counted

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

    @property
    def round_of_attacks(self) -> tuple[Attack, ...]:
        return (self.attack,) * self.attacks

    def as_foe(self) -> "Foe":
        """Unhurt, and on nobody."""
        return Foe(**{key: getattr(self, key) for key in Threat.model_fields})


class Foe(Threat):
    # Given as it joins a fight. One that is only prepared, or older than ids, goes by its name.
    id: Annotated[Annotated[str, Field(max_length=64)] | None, Trait.ID] = None
    hits_marked: Annotated[Count, Trait.WEAR] = 0
    target: MemberPath | None = None
    down: bool = False  # by the GM's word, whatever its track says
    acted: Annotated[bool, Trait.FIGHT] = False

    @property
    def hits_left(self) -> int | None:
        return None if self.max_hits is None else max(0, self.max_hits - self.hits_marked)

    @property
    def is_standing(self) -> bool:
        return not self.down and self.hits_left != 0


Foes = Annotated[tuple[Foe, ...], Field(max_length=MOST_FOES)]


class Encounter(Model):
    name: RowName = ""
    foes: Foes = ()

    @property
    def title(self) -> str:
        return one_line(self.name) or "Unnamed encounter"

    @property
    def figures(self) -> str:
        counts = Counter(foe.title for foe in self.foes)
        return ", ".join(f"{n} × {kind}" if n > 1 else kind for kind, n in counts.items())


class CybercoreSquad(Squad):
    game: Game = Field(Game.CYBERCORE, json_schema_extra={"const": Game.CYBERCORE})
    threats: Annotated[tuple[Threat, ...], Field(max_length=200)] = ()
    foes: Foes = ()
    encounters: Annotated[tuple[Encounter, ...], Field(max_length=100)] = ()
    # The members who have acted this round.
    acted: Annotated[tuple[MemberPath, ...], Field(max_length=MOST_MEMBERS), Trait.FIGHT] = ()

    def with_members(self, members: Sequence[Member], renamed: Mapping[str, str]) -> Self:
        """Targets and ticks follow. Those of one who has left are dropped."""
        listed = {member.path for member in members}

        def now(path: str | None) -> str | None:
            new = path and renamed.get(path, path)
            return new if new in listed else None

        return self.but(
            members=members,
            foes=[foe.but(target=now(foe.target)) for foe in self.foes],
            acted=list(filter(None, map(now, self.acted))),
        )
