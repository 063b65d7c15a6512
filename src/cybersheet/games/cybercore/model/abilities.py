"""Skills, Feats, Tricks, Talents and weapons. The figures are the player's own, not the book's."""

from typing import Annotated, Self

from pydantic import Field

from cybersheet.common.keywords import Keyword, one_line
from cybersheet.common.words import plural, signed
from cybersheet.games.cybercore.model.modifiers import Modifier, Score, Thing
from cybersheet.games.model.base import MOST_ITEMS, Bonus, Count, Funds, Gauge, KeyName, Name


class AbilityKind(Keyword):
    """Each is the key of a list in the sheet."""

    SKILLS = "skills"
    WEAPONS = "weapons"
    FEATS = "feats"
    TRICKS = "tricks"
    TALENTS = "talents"

    @property
    def noun(self) -> str:
        return self.label.removesuffix("s")


class Moment(Keyword):
    """When uses come back, from the shortest wait to the longest."""

    ROUND = "round"
    FIGHT = "fight"
    STIM_BREAK = "stim_break"
    LOCKDOWN = "lockdown"
    NEW_MISSION = "new_mission"

    @property
    def label(self) -> str:
        names = {Moment.STIM_BREAK: "Stim Break", Moment.LOCKDOWN: "Lockdown"}
        return "mission" if self is Moment.NEW_MISSION else names.get(self, self.value)

    def refills(self, recharge: "Moment | None") -> bool:
        """Ruling: each moment also stands for the shorter ones."""
        order = list(Moment)
        return recharge is not None and order.index(recharge) <= order.index(self)


class Ability(Thing):
    bonus: Bonus | None = None  # None for one that is used with no roll
    adds: Annotated[tuple[Score, ...], Field(max_length=len(Score))] = ()  # to the bonus
    uses: Gauge = Field(default_factory=lambda: Gauge(current=0, max=0))
    pool: Name = ""  # the name of a pool that each use spends from
    cost: Funds = 1
    recharge: Moment | None = None  # None follows the table's downtime amounts

    @property
    def title(self) -> str:
        return one_line(self.name) or "Unnamed"

    def waits_for_use(self, modifier: Modifier) -> bool:
        return modifier.is_timed

    @property
    def is_rolled(self) -> bool:
        return self.bonus is not None or bool(self.adds)

    @property
    def has_figures(self) -> bool:
        """Only then is there anything for the app to do with it."""
        starts_one = any(map(self.waits_for_use, self.modifiers))
        return self.is_rolled or starts_one or bool(self.uses.max or self.pool)

    @property
    def is_passive(self) -> bool:
        """It has standing effects, and nothing to use."""
        return bool(self.modifiers) and not self.has_figures

    @property
    def bonus_words(self) -> str:
        """`+10 + Rank + Agility`."""
        bonus = "" if self.bonus is None else signed(self.bonus)
        return " + ".join(filter(None, (bonus, *(each.label for each in self.adds))))

    @property
    def figures(self) -> str:
        parts = (
            self.bonus_words,
            f"{self.uses.current} of {plural(self.uses.max, 'use')}" if self.uses.max else "",
            f"refills each {self.recharge.label}" if self.recharge and self.uses.max else "",
            f"costs {self.cost:,} {self.pool}" if self.pool else "",
        )
        return ", ".join(filter(None, parts))

    def with_uses_restored(self, amount: int) -> Self:
        uses = self.uses.with_restored(amount)
        return self if uses is self.uses else self.but(uses=uses)

    def __str__(self) -> str:
        named = f"{self.title} ({self.figures})" if self.figures else self.name
        return ": ".join(filter(None, (named, self.note)))


class CybercoreWeapon(Ability):
    hits: Count | None = None
    type: KeyName | None = None

    @property
    def damage(self) -> str:
        """`3 Slash`, as far as it is known."""
        kind = (self.type or "").capitalize()
        if self.hits is None:
            return kind
        return f"{self.hits} {kind}" if kind else plural(self.hits, "Hit")

    @property
    def has_figures(self) -> bool:
        return super().has_figures or bool(self.damage)

    @property
    def figures(self) -> str:
        return ", ".join(filter(None, (self.damage, super().figures)))


Abilities = Annotated[tuple[Ability, ...], Field(max_length=MOST_ITEMS)]
Weapons = Annotated[tuple[CybercoreWeapon, ...], Field(max_length=MOST_ITEMS)]
