"""A modifier, which players call an effect: what it changes, by how much, when and for how long."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from cybersheet.common.keywords import Keyword, one_line
from cybersheet.common.words import plural, signed
from cybersheet.games.model.base import WHOLE, Bonus, Entry, KeyName, Model, RowName
from cybersheet.games.model.traits import Trait

MOST_TIMED_ROUNDS = 99
MOST_MODIFIERS = 200  # in one list
MOST_EVERY = 10


class Score(Keyword):
    """The Rank, or a stat: what a modifier or a bonus can grow with."""

    RANK = "rank"
    FORTITUDE = "fortitude"
    MASS = "mass"
    AGILITY = "agility"
    PERCEPTION = "perception"
    REFLEX = "reflex"
    FORESIGHT = "foresight"
    WILLPOWER = "willpower"


class Target(Keyword):
    AF = "af"
    DF = "df"
    EF = "ef"
    DR = "dr"
    ARC = "arc"
    HITS = "hits"
    MAX_WOUNDS = "max_wounds"
    FORTITUDE = "fortitude"
    MASS = "mass"
    AGILITY = "agility"
    PERCEPTION = "perception"
    REFLEX = "reflex"
    FORESIGHT = "foresight"
    WILLPOWER = "willpower"

    @property
    def is_stat(self) -> bool:
        return self.name in Score.__members__

    @property
    def meets_attacks(self) -> bool:
        """Whether it counts in a roll, and so can depend on the attack."""
        return self in (Target.AF, Target.DF, Target.EF, Target.DR)

    @property
    def label(self) -> str:
        if self.is_stat or self is Target.MAX_WOUNDS:
            return super().label.title()
        return self.value.upper()


class When(Keyword):
    """The class of the worn suit, or a tick for one roll."""

    UNARMOURED = "unarmoured"
    LIGHT = "light"
    MEDIUM = "medium"
    HEAVY = "heavy"
    ASKED = "asked"

    @property
    def words(self) -> str:
        if self is When.ASKED:
            return "when asked"
        return self.value if self is When.UNARMOURED else f"in {self.label} armour"


Rounds = Annotated[int, Field(ge=1, le=MOST_TIMED_ROUNDS), WHOLE]
RoundsLeft = Annotated[int, Field(ge=0, le=MOST_TIMED_ROUNDS), WHOLE]


class Modifier(Model):
    source: RowName = ""  # empty for the name of what carries it
    target: Target | None  # None for a named condition, which changes no figure
    value: Bonus = 0
    per: Score | None = None
    every: Annotated[int, Field(ge=1, le=MOST_EVERY), WHOLE] = 1
    against: KeyName | None = None  # a damage type
    when: When | None = None
    active: Annotated[bool, Trait.FIGHT_IF_TIMED] = True
    rounds: Rounds | None = None  # how long it lasts once it is on; None has no end
    rounds_left: Annotated[RoundsLeft | None, Trait.FIGHT] = None
    from_use: bool = False  # a copy that using a thing made, which goes when it ends

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if self.every > 1 and not self.per:
            raise ValueError('"every" needs a "per", such as "rank"')
        if self.per and not self.target:
            raise ValueError('"per" needs a "target" for it to change')
        if self.is_situational and not self.can_depend_on_attack:
            what = self.target.label if self.target else "A condition"
            how = self.against_words or "only when asked"
            raise ValueError(f"{what} cannot count {how}: only AF, DF, EF and DR can")
        return self

    @property
    def title(self) -> str:
        return one_line(self.source) or ("Modifier" if self.target else "Condition")

    @property
    def subject(self) -> str:
        """`DF against Thermal`: what tells it from the others of its thing."""
        return f"{self.target.label} {self.against_words}".strip() if self.target else ""

    @property
    def can_depend_on_attack(self) -> bool:
        return self.target is not None and self.target.meets_attacks

    @property
    def is_situational(self) -> bool:
        """Whether it counts for some attacks only, and so is in no plain figure."""
        return self.against is not None or self.when is When.ASKED

    @property
    def per_words(self) -> str:
        every = f"{self.every} " if self.every > 1 else ""
        return f"per {every}{self.per.label}" if self.per else ""

    @property
    def against_words(self) -> str:
        return f"against {self.against.capitalize()}" if self.against else ""

    @property
    def effect(self) -> str:
        """`DR +1 per 2 Rank against Thermal`. A condition has none."""
        return self._effect_by(signed(self.value), self.per_words)

    def effect_of(self, amount: int) -> str:
        """`DR +3 against Thermal`, for one that has grown to that amount."""
        return self._effect_by(signed(amount))

    def _effect_by(self, *amount: str) -> str:
        if not self.target:
            return ""
        when = self.when.words if self.when else ""
        return " ".join(filter(None, (self.target.label, *amount, self.against_words, when)))

    @property
    def words(self) -> str:
        """`DF +10 for 3 rounds`: all that it does, as a table of things writes it."""
        lasting = f"for {plural(self.rounds, 'round')}" if self.rounds else ""
        return " ".join(filter(None, (self.effect or self.title, lasting)))

    @property
    def is_timed(self) -> bool:
        return self.rounds is not None or self.rounds_left is not None

    @property
    def has_an_end(self) -> bool:
        return self.is_timed or self.from_use

    @property
    def is_spent(self) -> bool:
        return self.from_use and not self.active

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

    def retargeted(self, target: Target | None) -> Self:
        """Without any clause that would make no sense for the new target."""
        if target and target.meets_attacks:
            return self.but(target=target)
        plain = self if target else self.growing_with(None)
        when = None if self.when is When.ASKED else self.when
        return plain.but(target=target, against=None, when=when)

    def growing_with(self, score: Score | None) -> Self:
        return self.but(per=score, every=self.every if score else 1)

    def lasting(self, rounds: int | None) -> Self:
        """One that is on has all of its new rounds left."""
        return self.but(rounds=rounds, rounds_left=None)

    def switched(self, active: bool) -> "Modifier":
        """On, it has all of its rounds again."""
        return self.but(active=active, rounds_left=self.rounds if active else None)

    def after_rounds(self, rounds: int) -> "Modifier":
        if not self.countdown:
            return self
        left = self.countdown - rounds
        return self.but(rounds_left=left) if left > 0 else self.switched(False)


Modifiers = Annotated[tuple[Modifier, ...], Field(max_length=MOST_MODIFIERS)]


def in_words(modifiers: Modifiers) -> str:
    """`DF +10 for 3 rounds; Agility +1`."""
    return "; ".join(each.words for each in modifiers)


class Thing(Entry):
    """Whatever can carry modifiers: a suit, an ability, a consumable or a piece of equipment."""

    modifiers: Modifiers = ()

    @property
    def title(self) -> str:
        return one_line(self.name) or "Unnamed item"

    def waits_for_use(self, modifier: Modifier) -> bool:
        """Whether this one of its modifiers counts only as a copy, which using the thing makes."""
        return False

    def after_rounds(self, rounds: int) -> Self:
        later = tuple(
            m if self.waits_for_use(m) else m.after_rounds(rounds) for m in self.modifiers
        )
        return self if later == self.modifiers else self.but(modifiers=later)
