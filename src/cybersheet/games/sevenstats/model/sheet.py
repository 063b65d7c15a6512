"""A Seven Stats character."""

from typing import Annotated, Self

from pydantic import BeforeValidator, Field, field_validator

from cybersheet.common.keywords import Keyword, folded, one_line
from cybersheet.games.model.base import (
    MOST_ITEMS,
    WHOLE,
    Bonus,
    Entries,
    Entry,
    KeyName,
    Line,
    Model,
    Name,
    rekeyed,
)
from cybersheet.games.model.sheet import Character, Game
from cybersheet.games.model.traits import Prose, Trait
from cybersheet.games.rules.steps import Setting
from cybersheet.games.sevenstats.model.dice import Dice
from cybersheet.games.sevenstats.model.harm import Coma, Death, Loss, Maiming, Stunned, Wound
from cybersheet.games.sevenstats.model.stats import Score, SevenStats, Stat

AVERAGE_SCORE = 9

Substats = Annotated[dict[KeyName, Score], Field(max_length=100), BeforeValidator(rekeyed)]


class Adaptation(Keyword):
    SWIM = "swim"
    CLIMB = "climb"


class WeaponKind(Keyword):
    MELEE = "melee"
    THROWN = "thrown"
    MISSILE = "missile"


class Stacking(Keyword):
    WORST = "worst"
    SUM = "sum"


class Difficulties(Keyword):
    ROLLED = "rolled"
    FIXED = "fixed"


class Weapon(Entry):
    kind: WeaponKind = WeaponKind.MELEE
    skill: Name = ""  # the Prowess substat or missile skill, where it differs from the name
    stun: Bonus = 0
    wound: Bonus = 0
    unskilled: Annotated[int, Field(ge=-99, le=0), WHOLE] = -3
    in_hand: Annotated[bool, Trait.ONLY_ONE] = False

    @property
    def title(self) -> str:
        return one_line(self.name) or "Unnamed weapon"

    @property
    def skill_name(self) -> str:
        return folded(self.skill or self.name)

    @property
    def is_melee(self) -> bool:
        return self.kind is WeaponKind.MELEE


class Armour(Entry):
    stun: Bonus = 0
    wound: Bonus = 0
    worn: bool = True

    @property
    def title(self) -> str:
        return one_line(self.name) or "Armour"


class SevenStatsTable(Model):
    wound_penalties: Stacking = Stacking.WORST
    dice: Annotated[str, Field(max_length=100)] | None = None
    difficulties: Difficulties = Difficulties.ROLLED

    @field_validator("dice")
    @classmethod
    def _real_dice(cls, text: str | None) -> str | None:
        return str(Dice.read(text)) if text and text.strip() else None

    @property
    def added_to_difficulties(self) -> str:
        """What follows a difficulty's figure wherever it is told, such as " + 2d6"."""
        return f" + {self.dice or 'dice'}" if self.difficulties is Difficulties.ROLLED else ""


SETTINGS = (
    Setting(
        "wound_penalties",
        "Several wounds",
        "The book gives each wound a penalty, and does not say whether they add up.",
        (("Only the worst counts", Stacking.WORST), ("The penalties add up", Stacking.SUM)),
    ),
    Setting(
        "dice",
        "Dice",
        "The rulebook does not say which dice are rolled. Type your table’s, such as 1d20 or 3d6, "
        "and the app can roll them, add the rating and show the odds. Leave this empty to do all "
        "the rolling yourself.",
    ),
    Setting(
        "difficulties",
        "Difficulties",
        "Rolls for infection, bones, body parts, stuns, treatment and revival must meet a "
        "difficulty. Difficulties are about as large as stats, so a stat plus dice would nearly "
        "always meet one, unless it gets dice as well.",
        (
            ("Add dice to a difficulty", Difficulties.ROLLED),
            ("Use a difficulty as written", Difficulties.FIXED),
        ),
    ),
)


class SevenStatsSheet(Character):
    game: Game = Field(Game.SEVENSTATS, json_schema_extra={"const": Game.SEVENSTATS})
    stats: SevenStats
    substats: Annotated[dict[Stat, Substats], BeforeValidator(rekeyed)] = {}
    missile_skills: Substats = {}
    skills: Substats = {}  # any other, such as medicine
    flies: bool = False
    adapted: Adaptation | None = None
    weapons: Annotated[tuple[Weapon, ...], Field(max_length=100)] = ()
    armour: Annotated[tuple[Armour, ...], Field(max_length=50)] = ()
    equipment: Annotated[Entries, Trait.OFF_ROSTER] = ()
    wounds: Annotated[tuple[Wound, ...], Field(max_length=200), Trait.HARM] = ()
    in_combat: Annotated[bool, Trait.FIGHT] = False
    aim: Annotated[Bonus | None, Trait.FIGHT] = None  # taken, and waiting for the next attack
    # Their next turn has begun, and it lapses as that ends.
    aim_expiring: Annotated[bool, Trait.FIGHT] = False
    stun: Annotated[Stunned, Trait.HARM] = Field(default_factory=Stunned)
    losses: Annotated[tuple[Loss, ...], Field(max_length=MOST_ITEMS)] = ()
    maimings: Annotated[tuple[Maiming, ...], Field(max_length=200), Trait.HARM] = ()
    coma: Annotated[Coma | None, Trait.HARM] = None
    death: Annotated[Death | None, Trait.HARM] = None
    epitaph: Annotated[Line, Trait.OFF_ROSTER, Prose(" / ")] = ""
    table: SevenStatsTable = Field(default_factory=SevenStatsTable)

    @field_validator("weapons")
    @classmethod
    def _one_in_hand(cls, weapons: tuple[Weapon, ...]) -> tuple[Weapon, ...]:
        if (held := sum(weapon.in_hand for weapon in weapons)) > 1:
            raise ValueError(f'{held} weapons are in hand; give all but one "in_hand": false')
        return weapons

    @property
    def weapon(self) -> Weapon | None:
        """The weapon in hand."""
        return next((weapon for weapon in self.weapons if weapon.in_hand), None)

    @property
    def dice(self) -> Dice | None:
        return Dice.read(self.table.dice) if self.table.dice else None

    def rested(self) -> Self:
        return self.but(wounds=(), stun=Stunned(), coma=None, death=None)

    def as_extra(self) -> Self:
        return (
            super()
            .as_extra()
            .without_aim()
            .but(losses=(), maimings=(), in_combat=False, epitaph="")
        )

    def without_aim(self) -> Self:
        return self if self.aim is None else self.but(aim=None, aim_expiring=False)


def new_sheet() -> SevenStatsSheet:
    return SevenStatsSheet(stats=SevenStats(**{stat.value: AVERAGE_SCORE for stat in Stat}))
