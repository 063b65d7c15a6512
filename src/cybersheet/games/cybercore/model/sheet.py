"""A Cybercore character: what the player entered and what has happened, nothing derived."""

from collections.abc import Callable, Iterator
from typing import Annotated, Self

from pydantic import Field, field_validator, model_validator

from cybersheet.common.keywords import Keyword, folded, one_line
from cybersheet.games.cybercore.model.abilities import (
    Abilities,
    Ability,
    AbilityKind,
    Moment,
    Weapons,
)
from cybersheet.games.cybercore.model.gear import Consumable, Equipment, Suit
from cybersheet.games.cybercore.model.modifiers import (
    MOST_TIMED_ROUNDS,
    Modifiers,
    Score,
    Thing,
)
from cybersheet.games.cybercore.model.table_rules import CybercoreTable
from cybersheet.games.model.base import (
    MOST_COUNT,
    MOST_FUNDS,
    MOST_ITEMS,
    WHOLE,
    Bonus,
    Count,
    Entries,
    Funds,
    Gauge,
    KeyName,
    Line,
    Model,
    Name,
    RowName,
)
from cybersheet.games.model.editing import FieldPath
from cybersheet.games.model.sheet import Character, Game
from cybersheet.games.model.traits import Prose, Trait

RECENT_ATTACKS = 5
LOWEST_TL = 40
MOST_ATTACKS = 6  # by one attacker, each round
MOST_ON_THINGS = 1_000  # modifiers, on all but suits, whose older limit is higher
THING_LISTS = ("armour", *(kind.value for kind in AbilityKind), "consumables", "equipment")
GRIND = "Grind"
USUAL_MOVE, USUAL_RADIUS, USUAL_DISTANCE = 2, 2, 1  # squares, as in the book's example

Squares = Annotated[int, Field(ge=0, le=99), WHOLE]
StatValue = Annotated[int, Field(ge=0, le=99), WHOLE]


class Core(Keyword):
    COMBAT = "combat"
    ENGINEERING = "engineering"
    OVERWATCH = "overwatch"
    SYSOPS = "sysops"

    @property
    def label(self) -> str:
        return "SysOps" if self is Core.SYSOPS else super().label


class Ending(Keyword):
    EPIC = "epic"
    HEROIC = "heroic"
    INFAMOUS = "infamous"
    ICONIC = "iconic"


class CybercoreStats(Model):
    fortitude: StatValue
    mass: StatValue
    agility: StatValue
    perception: StatValue
    reflex: StatValue
    foresight: StatValue
    willpower: StatValue


STATS = tuple(CybercoreStats.model_fields)


class FurtherStat(Model):
    name: RowName = ""
    value: Annotated[int, Field(ge=-MOST_FUNDS, le=MOST_FUNDS), WHOLE, Trait.SUPPLY] = 0


class Role(Keyword):
    """The book's helpers."""

    MEDIC = "medic"
    TRAUMA_SURGEON = "trauma_surgeon"
    ADVANCED_AED = "advanced_aed"
    ENGINEER = "engineer"

    @property
    def label(self) -> str:
        return "Advanced AED" if self is Role.ADVANCED_AED else super().label.title()


class Roles(Model):
    medic: bool = False
    trauma_surgeon: bool = False
    advanced_aed: bool = False
    engineer: bool | None = None  # None follows the Core


class Pool(Gauge):
    current: Annotated[Funds, Trait.SUPPLY]
    max: Funds
    name: RowName = ""


class Attack(Model):
    """What the GM announces, with the player's own modifier to the roll."""

    name: Name = ""
    tl: Annotated[int, Field(ge=1), WHOLE]
    hits: Count
    type: KeyName
    modifier: Bonus = 0
    area: bool = False  # met by Evade
    radius: Squares | None = None  # of a blast; a cone or a spray has none

    def __str__(self) -> str:
        figures = f"TL {self.tl}, {self.hits} {self.type.capitalize()}"
        if self.area:
            figures += ", area" if self.radius is None else f", blast {self.radius}"
        return f"{self.name}: {figures}" if self.name else figures

    def has_figures_of(self, other: "Attack") -> bool:
        return self.but(name="", modifier=0) == other.but(name="", modifier=0)


class Fight(Model):
    round: Count = 0  # 0 outside a fight
    dodges_used: Count = 0
    evades_used: Count = 0
    # The bonus from a Critical Deflect: in force this round, and earned for the next.
    deflect_bonus: bool = False
    deflect_bonus_next: bool = False


class ComaClock(Model):
    rounds_ended: Count = 0  # since the fall, the round of the fall included
    stopped: bool = False


class CybercoreSheet(Character):
    game: Game = Field(Game.CYBERCORE, json_schema_extra={"const": Game.CYBERCORE})
    origin: Annotated[Name, Trait.OFF_ROSTER] = ""
    core: Core
    rank: Annotated[int, Field(ge=1, le=10), WHOLE]
    stats: CybercoreStats
    move: Squares = USUAL_MOVE
    roles: Roles = Field(default_factory=Roles)
    armour: Annotated[tuple[Suit, ...], Field(max_length=50)] = ()
    modifiers: Modifiers = ()
    hits_marked: Annotated[Count, Trait.HARM] = 0
    wounds: Annotated[Count, Trait.HARM] = 0
    bother: Annotated[Count, Trait.FIGHT] = 0
    prone: Annotated[bool, Trait.FIGHT] = False
    wounded: Annotated[bool | None, Trait.HARM] = None  # None follows the HITS track
    extra_bane: Annotated[Bonus, Trait.WEAR] = 0
    conditions: Annotated[tuple[Name, ...], Field(max_length=50)] = ()
    fight: Annotated[Fight, Trait.FIGHT] = Field(default_factory=Fight)
    coma: Annotated[ComaClock, Trait.HARM] = Field(default_factory=ComaClock)
    revived: Annotated[bool, Trait.HARM] = False
    aed_used: Annotated[bool, Trait.HARM] = False
    ending: Annotated[Ending | None, Trait.HARM] = None
    epitaph: Annotated[Line, Trait.OFF_ROSTER, Prose(" / ")] = ""
    recent_attacks: Annotated[
        tuple[Attack, ...], Field(max_length=RECENT_ATTACKS), Trait.FIGHT, Trait.UNPRINTED
    ] = ()
    consumables: Annotated[tuple[Consumable, ...], Field(max_length=MOST_ITEMS)] = ()
    equipment: Annotated[tuple[Equipment, ...], Field(max_length=MOST_ITEMS)] = ()
    further_stats: Annotated[tuple[FurtherStat, ...], Field(max_length=50), Trait.OFF_ROSTER] = ()
    pools: Annotated[tuple[Pool, ...], Field(max_length=50)] = ()
    skills: Abilities = ()
    weapons: Weapons = ()
    feats: Abilities = ()
    tricks: Abilities = ()
    talents: Abilities = ()
    tags: Annotated[Entries, Trait.OFF_ROSTER] = ()
    table: CybercoreTable = Field(default_factory=CybercoreTable)

    @field_validator("armour")
    @classmethod
    def _one_worn(cls, suits: tuple[Suit, ...]) -> tuple[Suit, ...]:
        if (worn := sum(suit.worn for suit in suits)) > 1:
            raise ValueError(f'{worn} suits are worn; give all but one "worn": false')
        return suits

    @model_validator(mode="after")
    def _few_enough_modifiers(self) -> Self:
        things = (thing for _, thing in self.things_with_modifiers() if type(thing) is not Suit)
        if sum(len(thing.modifiers) for thing in things) > MOST_ON_THINGS:
            raise ValueError(
                "abilities, consumables and equipment have more than the limit of "
                f"{MOST_ON_THINGS:,} effects between them"
            )
        return self

    @property
    def own_round(self) -> int:
        return self.fight.round

    @property
    def worn_index(self) -> int | None:
        return next((i for i, suit in enumerate(self.armour) if suit.worn), None)

    @property
    def suit(self) -> Suit | None:
        """The suit that is worn."""
        return None if (index := self.worn_index) is None else self.armour[index]

    def base_score(self, score: Score) -> int:
        """As the player entered it."""
        found: int = self.rank if score is Score.RANK else getattr(self.stats, score)
        return found

    def things_with_modifiers(self) -> Iterator[tuple[FieldPath, Thing]]:
        for key in THING_LISTS:
            for index, thing in enumerate(getattr(self, key)):
                if thing.modifiers:
                    yield (key, index), thing

    def has_role(self, role: Role) -> bool:
        ticked: bool | None = getattr(self.roles, role)
        return self.core is Core.ENGINEERING if ticked is None else ticked

    @property
    def role_names(self) -> list[str]:
        return [role.label for role in Role if self.has_role(role)]

    def abilities(self, kind: AbilityKind) -> tuple[Ability, ...]:
        found: tuple[Ability, ...] = getattr(self, kind)
        return found

    def with_uses_restored(self, amount: Callable[[Ability], int]) -> Self:
        """Of every ability, each up to its max."""
        lists = {
            kind.value: [each.with_uses_restored(amount(each)) for each in self.abilities(kind)]
            for kind in AbilityKind
        }
        return self.but(**lists)

    def recharged(self, moment: Moment) -> Self:
        return self.with_uses_restored(lambda each: MOST_COUNT * moment.refills(each.recharge))

    def with_time_passed(self, rounds: int = MOST_TIMED_ROUNDS) -> Self:
        """For timed modifiers, a spare suit's too. By default they all end."""
        own = (each.after_rounds(rounds) for each in self.modifiers)
        return self.but(
            modifiers=[each for each in own if not each.is_spent],
            armour=[suit.after_rounds(rounds) for suit in self.armour],
            equipment=[item.after_rounds(rounds) for item in self.equipment],
        )

    def rested(self) -> Self:
        return (
            self.but(
                hits_marked=0,
                wounds=0,
                bother=0,
                prone=False,
                wounded=None,
                extra_bane=0,
                conditions=(),
                fight=Fight(),
                coma=ComaClock(),
                revived=False,
                armour=[suit.as_new().but(worn=suit.worn) for suit in self.armour],
                pools=[pool.with_restored(pool.max) for pool in self.pools],
            )
            .with_uses_restored(lambda _: MOST_COUNT)
            .with_time_passed()
        )

    def as_extra(self) -> Self:
        return super().as_extra().but(recent_attacks=(), aed_used=False, ending=None, epitaph="")

    def pool_index(self, name: str) -> int | None:
        return next((i for i, p in enumerate(self.pools) if folded(p.name) == folded(name)), None)

    @property
    def identity(self) -> str:
        parts = (one_line(self.origin), f"{self.core.label} Core", f"Rank {self.rank}")
        return " · ".join(filter(None, parts))


def new_sheet() -> CybercoreSheet:
    return CybercoreSheet(
        core=Core.COMBAT,
        rank=1,
        stats=CybercoreStats(**dict.fromkeys(STATS, 1)),
        pools=(Pool(name=GRIND, current=0, max=0),),
    )
