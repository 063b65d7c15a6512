"""What a character wears and carries."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from cybersheet.common.keywords import Keyword, one_line
from cybersheet.games.cybercore.model.modifiers import MOST_TIMED_ROUNDS, Modifier, Thing, in_words
from cybersheet.games.cybercore.model.words import hit_boxes
from cybersheet.games.model.base import (
    Amount,
    Gauge,
    KeyName,
    rekeyed,
)
from cybersheet.games.model.traits import Trait

COMBAT_TYPES = ("blunt", "slash", "pierce", "thermal")
GRAV = "grav"
BOOK_TYPES = (*COMBAT_TYPES, GRAV)
NEW_QUALITY = 6


class ArmourClass(Keyword):
    LIGHT = "light"
    MEDIUM = "medium"
    HEAVY = "heavy"


class DamageReduction(Gauge):
    environmental: bool = False


class Suit(Thing):
    armour_class: ArmourClass = Field(alias="class")
    worn: Annotated[bool, Trait.ONLY_ONE] = True
    powered: bool = False
    quality: Annotated[Gauge, Trait.WEAR] = Field(
        default_factory=lambda: Gauge(current=NEW_QUALITY, max=NEW_QUALITY)
    )
    dr: Annotated[
        dict[KeyName, DamageReduction], Field(max_length=50), BeforeValidator(rekeyed), Trait.WEAR
    ] = {}
    # The damage type of each unanswered Glitch Check.
    owed_checks: Annotated[tuple[KeyName, ...], Field(max_length=999)] = ()

    @property
    def title(self) -> str:
        return one_line(self.name) or "Unnamed suit"

    @property
    def broken(self) -> bool:
        return self.quality.current == 0

    @property
    def has_worn_dr(self) -> bool:
        return any(each.current < each.max for each in self.dr.values())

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
        """Unworn and without wear, as a pack keeps it."""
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


class Equipment(Thing):
    """Whatever else is carried or implanted. Its effects count while they are on."""


class Consumable(Thing):
    count: Annotated[Amount, Trait.SUPPLY] = 1
    heals: Amount = 0
    repairs: bool = False
    treats_wound: bool = False

    def waits_for_use(self, modifier: Modifier) -> bool:
        return True

    @property
    def effects(self) -> str:
        """`2 HITS and a Wound; DF +10 for 3 rounds`."""
        mends = (hit_boxes(self.heals) if self.heals else "", "a Wound" * self.treats_wound)
        return "; ".join(
            filter(None, (" and ".join(filter(None, mends)), in_words(self.modifiers)))
        )
