"""A Cybercore squad, the threats that it faces, and the foes in its fight."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Annotated, NamedTuple, Self

from pydantic import BeforeValidator, Field

from cybersheet.common.keywords import one_line
from cybersheet.common.refusal import Refusal
from cybersheet.common.words import plural
from cybersheet.games.cybercore.model.modifiers import Rounds
from cybersheet.games.cybercore.model.sheet import MOST_ATTACKS, Attack, Squares
from cybersheet.games.model.base import (
    MOST_COUNT,
    WHOLE,
    Count,
    Gauge,
    KeyName,
    Model,
    Note,
    PackRecord,
    RowName,
    rekeyed,
)
from cybersheet.games.model.sheet import Game
from cybersheet.games.model.squad import MOST_MEMBERS, Member, Squad
from cybersheet.games.model.traits import Trait

MOST_FOES = 100
MOST_FURTHER_ATTACKS = 5
MemberPath = Annotated[str, Field(max_length=4_096)]


class FoeAttack(Model):
    """One kind of attack that a threat makes."""

    name: RowName = ""
    tl: Annotated[int, Field(ge=1), WHOLE]
    hits: Count
    type: KeyName
    radius: Squares | None = None  # None unless it is a blast

    @property
    def figures(self) -> str:
        blast = "" if self.radius is None else f" · blast {self.radius}"
        return f"TL {self.tl} · {self.hits} {self.type.capitalize()}{blast}"

    def announced(self, attacker: str) -> Attack:
        """The attack as its target meets it, under the attacker's name."""
        area = self.radius is not None
        return Attack(
            name=attacker, tl=self.tl, hits=self.hits, type=self.type, area=area, radius=self.radius
        )


class Threat(FoeAttack):
    """An attacker, whose own figures are those of its first attack."""

    attacks: Annotated[int, Field(ge=1, le=MOST_ATTACKS), WHOLE] = 1  # at one target, each round
    more_attacks: Annotated[tuple[FoeAttack, ...], Field(max_length=MOST_FURTHER_ATTACKS)] = ()
    max_hits: Annotated[int, Field(ge=1, le=MOST_COUNT), WHOLE] | None = None  # None: not counted
    dr: Annotated[
        dict[KeyName, Gauge], Field(max_length=50), BeforeValidator(rekeyed), Trait.WEAR
    ] = {}
    note: Note = ""
    from_pack: PackRecord = None

    @property
    def title(self) -> str:
        return one_line(self.name) or "Unnamed threat"

    @property
    def figures(self) -> str:
        parts = (
            super().figures,
            f"{self.attacks} a round" if self.attacks > 1 else "",
            plural(len(self.more_attacks), "more attack") if self.more_attacks else "",
        )
        return " · ".join(filter(None, parts))

    @property
    def dr_figures(self) -> str:
        """`Slash 2/3, Pierce 1`."""
        return ", ".join(
            f"{name.capitalize()} {dr.current}" + f"/{dr.max}" * (dr.current < dr.max)
            for name, dr in self.dr.items()
        )

    @property
    def details(self) -> list[str]:
        """What its `figures` leave out."""
        further = (
            f"{one_line(each.name) or 'Then'}: {each.figures.replace(' · ', ', ')}"
            for each in self.more_attacks
        )
        dr = f"DR: {self.dr_figures}" if self.dr else ""
        return list(filter(None, (dr, *further, one_line(self.note))))

    def current_dr(self, damage_type: str) -> int:
        return self.dr[damage_type].current if damage_type in self.dr else 0

    @property
    def attack(self) -> Attack:
        return self.announced(self.name)

    @property
    def round_of_attacks(self) -> tuple[Attack, ...]:
        """Its first attack, as often as it is made, and then each further one."""
        further = (each.announced(self.name) for each in self.more_attacks)
        return (*(self.attack,) * self.attacks, *further)

    def as_foe(self) -> "Foe":
        """A foe of this kind: unhurt, with whole DR, and on nobody."""
        values = {key: getattr(self, key) for key in Threat.model_fields}
        values["dr"] = {name: dr.with_restored(dr.max) for name, dr in self.dr.items()}
        return Foe(**values | {"from_pack": None})


class Condition(Model):
    """A state that the GM names, such as Stunned. It changes no figure."""

    name: RowName = ""
    rounds_left: Annotated[Rounds | None, Trait.FIGHT] = None  # with this one; None has no end

    @property
    def title(self) -> str:
        return one_line(self.name) or "Condition"

    def __str__(self) -> str:
        left = f", {plural(self.rounds_left, 'round')} left" if self.rounds_left else ""
        return self.title + left


class Foe(Threat):
    # Given as it joins a fight. One that is only prepared, or older than ids, goes by its name.
    id: Annotated[Annotated[str, Field(max_length=64)] | None, Trait.ID] = None
    hits_marked: Annotated[Count, Trait.WEAR] = 0
    conditions: Annotated[tuple[Condition, ...], Field(max_length=50)] = ()
    target: MemberPath | None = None
    down: bool = False  # by the GM's word, whatever its track says
    hidden: bool = False  # from the players' screen
    acted: Annotated[bool, Trait.FIGHT] = False

    @property
    def hits_left(self) -> int | None:
        return None if self.max_hits is None else max(0, self.max_hits - self.hits_marked)

    @property
    def is_standing(self) -> bool:
        return not self.down and self.hits_left != 0


Foes = Annotated[tuple[Foe, ...], Field(max_length=MOST_FOES)]


class FoeKey(NamedTuple):
    """Which foe an act means, even after others have come or gone."""

    id: str | None
    title: str  # by which one with no id goes
    namesakes_before: int


class Encounter(Model):
    name: RowName = ""
    foes: Foes = ()
    from_pack: PackRecord = None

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

    def key_of(self, index: int) -> FoeKey:
        foe = self.foes[index]
        return FoeKey(foe.id, foe.title, self._alike(foe.id, foe.title).index(index))

    def index_of(self, key: FoeKey) -> int:
        if not (found := self._alike(key.id, key.title)[key.namesakes_before :]):
            raise Refusal(f"{key.title} is not in the fight.")
        return found[0]

    def _alike(self, foe_id: str | None, title: str) -> list[int]:
        foes = enumerate(self.foes)
        return [i for i, foe in foes if foe.id == foe_id and (foe_id or foe.title == title)]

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
