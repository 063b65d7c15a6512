"""What a character wears and carries."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from cybersheet.common.keywords import Keyword, one_line
from cybersheet.common.words import plural, signed
from cybersheet.games.cybercore.model.words import hit_boxes
from cybersheet.games.model.base import (
    WHOLE,
    Amount,
    Bonus,
    Gauge,
    KeyName,
    Model,
    RowName,
    rekeyed,
)
from cybersheet.games.model.traits import Trait

COMBAT_TYPES = ("blunt", "slash", "pierce", "thermal")
GRAV = "grav"
BOOK_TYPES = (*COMBAT_TYPES, GRAV)
NEW_QUALITY = 6
MOST_TIMED_ROUNDS = 99


class ArmourClass(Keyword):
    LIGHT = "light"
    MEDIUM = "medium"
    HEAVY = "heavy"


class Target(Keyword):
    AF = "af"
    DF = "df"
    EF = "ef"
    ARC = "arc"
    HITS = "hits"
    MAX_WOUNDS = "max_wounds"

    @property
    def label(self) -> str:
        return "Max Wounds" if self is Target.MAX_WOUNDS else self.value.upper()


Rounds = Annotated[int, Field(ge=1, le=MOST_TIMED_ROUNDS), WHOLE]
RoundsLeft = Annotated[int, Field(ge=0, le=MOST_TIMED_ROUNDS), WHOLE]


class Modifier(Model):
    source: RowName = ""
    target: Target | None  # None for a named condition, which changes no figure
    value: Bonus = 0
    active: Annotated[bool, Trait.FIGHT_IF_TIMED] = True
    rounds: Rounds | None = None  # how long it lasts once it is on; None has no end
    rounds_left: Annotated[RoundsLeft | None, Trait.FIGHT] = None

    @property
    def title(self) -> str:
        return one_line(self.source) or ("Modifier" if self.target else "Condition")

    @property
    def effect(self) -> str:
        return f"{self.target.label} {signed(self.value)}" if self.target else ""

    @property
    def is_timed(self) -> bool:
        return self.rounds is not None or self.rounds_left is not None

    @property
    def countdown(self) -> int:
        """The rounds that it has left, this one included. 0 if it is off, or has no end."""
        if not (self.active and self.is_timed):
            return 0
        return max(1, (self.rounds if self.rounds_left is None else self.rounds_left) or 0)

    @property
    def duration(self) -> str:
        if self.countdown:
            return f"{plural(self.countdown, 'round')} left"
        return f"for {plural(self.rounds, 'round')}" if self.rounds else ""

    @property
    def figures(self) -> str:
        return ", ".join(filter(None, (self.effect, self.duration)))

    def switched(self, active: bool) -> "Modifier":
        """On, it has all of its rounds again."""
        return self.but(active=active, rounds_left=self.rounds if active else None)

    def after_rounds(self, rounds: int) -> "Modifier":
        if not self.countdown:
            return self
        left = self.countdown - rounds
        return self.but(rounds_left=left) if left > 0 else self.switched(False)


Modifiers = Annotated[tuple[Modifier, ...], Field(max_length=200)]


class DamageReduction(Gauge):
    environmental: bool = False


class Suit(Model):
    name: RowName = ""
    armour_class: ArmourClass = Field(alias="class")
    worn: Annotated[bool, Trait.ONLY_ONE] = True
    powered: bool = False
    quality: Annotated[Gauge, Trait.WEAR] = Field(
        default_factory=lambda: Gauge(current=NEW_QUALITY, max=NEW_QUALITY)
    )
    dr: Annotated[
        dict[KeyName, DamageReduction], Field(max_length=50), BeforeValidator(rekeyed), Trait.WEAR
    ] = {}
    modifiers: Modifiers = ()
    # The damage type of each unanswered Glitch Check.
    owed_checks: Annotated[tuple[KeyName, ...], Field(max_length=999)] = ()

    @property
    def title(self) -> str:
        return one_line(self.name) or "Unnamed suit"

    @property
    def broken(self) -> bool:
        return self.quality.current == 0

    @property
    def description(self) -> str:
        words = [self.armour_class.label]
        if self.broken:
            words.append("broken")
        if self.powered:
            words.append("powered down" if self.broken else "powered")
        return ", ".join(words)

    @property
    def gauges(self) -> list[tuple[str, Gauge]]:
        return [*self.dr.items(), ("quality", self.quality)]

    @property
    def figures(self) -> str:
        return ", ".join(f"{name.capitalize()} {g.current}/{g.max}" for name, g in self.gauges)

    def is_environmental(self, damage_type: str) -> bool:
        """The book settles this for its own types; the player's flag, for added ones."""
        if damage_type in BOOK_TYPES:
            return damage_type == GRAV
        return self.dr[damage_type].environmental

    def current_dr(self, damage_type: str) -> int:
        return self.dr[damage_type].current if damage_type in self.dr else 0

    def as_new(self) -> "Suit":
        """Unworn and without wear, as the library keeps it."""
        return self.but(
            worn=False,
            quality=self.quality.with_restored(self.quality.max),
            dr={name: dr.with_restored(dr.max) for name, dr in self.dr.items()},
            modifiers=[each.after_rounds(MOST_TIMED_ROUNDS) for each in self.modifiers],
            owed_checks=(),
        )


def new_suit() -> Suit:
    dr = {name: DamageReduction(current=0, max=0) for name in BOOK_TYPES}
    return Suit.model_validate({"name": "New suit", "class": ArmourClass.LIGHT, "dr": dr})


class Consumable(Model):
    name: RowName = ""
    count: Annotated[Amount, Trait.SUPPLY] = 1
    heals: Amount = 0
    repairs: bool = False
    treats_wound: bool = False

    @property
    def title(self) -> str:
        return one_line(self.name) or "Unnamed item"

    @property
    def effects(self) -> str:
        effects = (hit_boxes(self.heals) if self.heals else "", "a Wound" * self.treats_wound)
        return " and ".join(filter(None, effects))
