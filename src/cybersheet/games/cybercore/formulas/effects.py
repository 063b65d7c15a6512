"""Every modifier that a sheet carries, and which of them count."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from cybersheet.common.keywords import folded, one_line
from cybersheet.common.words import listed, plural, signed
from cybersheet.games.cybercore.model.gear import Suit
from cybersheet.games.cybercore.model.modifiers import Modifier, Target, Thing, When
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.model.editing import FieldPath
from cybersheet.games.rules.derived_values import Term
from cybersheet.games.rules.sheet_cache import remembered

# The folded names of the effects that are ticked for one roll.
Asked = Collection[str]


class Carried(NamedTuple):
    """A modifier in its place on a sheet."""

    path: FieldPath
    modifier: Modifier
    thing: Thing | None  # None for the character's own
    name: str  # its source, or else the thing's name
    amount: int  # its value, grown with any score

    @property
    def key(self) -> str:
        return folded(self.name)

    @property
    def term(self) -> Term:
        return Term(self.name, self.amount)

    @property
    def waits_for_use(self) -> bool:
        return self.thing is not None and self.thing.waits_for_use(self.modifier)

    @property
    def is_in_reach(self) -> bool:
        """Whether switching it on would put it on the character."""
        return not (self.waits_for_use or (isinstance(self.thing, Suit) and not self.thing.worn))

    @property
    def is_running(self) -> bool:
        """Whether it was started, and will end. Any other that is on is a standing one."""
        modifier = self.modifier
        return modifier.active and modifier.has_an_end and not self.waits_for_use

    @property
    def effect(self) -> str:
        """`DR +3 against Thermal`: with its amount worked out."""
        return self.modifier.effect_of(self.amount)

    @property
    def figure(self) -> str:
        """`DR +3`."""
        return f"{self.modifier.target.label} {signed(self.amount)}" if self.modifier.target else ""

    @property
    def sometimes(self) -> str:
        """`+10 against Thermal` or `+15 with Shield`, to stand under the figure that it changes."""
        ticked = f"with {self.name}" if self.modifier.when is When.ASKED else ""
        return " ".join(filter(None, (signed(self.amount), self.modifier.against_words, ticked)))

    def meets(self, damage_type: str | None, asked: Asked) -> bool:
        """Whether it applies to an attack of that type, with those ticks."""
        is_ticked = self.modifier.when is not When.ASKED or self.key in asked
        return is_ticked and self.modifier.against in (None, damage_type)


class Running(NamedTuple):
    """The modifiers of one name that are on for now, or a named condition."""

    parts: tuple[Carried, ...]

    @property
    def name(self) -> str:
        return self.parts[0].name

    @property
    def rounds_left(self) -> int:
        """0 for one that lasts until it is ended."""
        return max(each.modifier.countdown for each in self.parts)

    @property
    def duration(self) -> str:
        return f"{plural(self.rounds_left, 'round')} left" if self.rounds_left else ""

    @property
    def effect(self) -> str:
        return together([each.effect for each in self.parts if each.effect])

    @property
    def figures(self) -> str:
        return ", ".join(filter(None, (self.effect, self.duration)))


def together(effects: Sequence[str]) -> str:
    """`DF +10, and DR +3 against Thermal`: a comma keeps the last one's clause to itself."""
    has_clause = len(effects) > 1 and not effects[-1][-1].isdigit()
    return f"{', '.join(effects[:-1])}, and {effects[-1]}" if has_clause else listed(effects)


def name_of(modifier: Modifier, thing: Thing | None) -> str:
    return one_line(modifier.source) or (thing or modifier).title


def amount_of(modifier: Modifier, sheet: CybercoreSheet) -> int:
    """Ruling: it grows with a score as that was entered, so no modifier depends on another."""
    if modifier.per is None:
        return modifier.value
    return modifier.value * (sheet.base_score(modifier.per) // modifier.every)


@remembered
def carried(sheet: CybercoreSheet) -> tuple[Carried, ...]:
    """The character's own first, and then each thing's."""
    lists: list[tuple[FieldPath, Thing | None]] = [((), None), *sheet.things_with_modifiers()]
    return tuple(
        Carried((*path, "modifiers", i), each, thing, name_of(each, thing), amount_of(each, sheet))
        for path, thing in lists
        for i, each in enumerate((thing or sheet).modifiers)
    )


@remembered
def _by_path(sheet: CybercoreSheet) -> dict[FieldPath, Carried]:
    return {each.path: each for each in carried(sheet)}


def carried_at(sheet: CybercoreSheet, path: FieldPath) -> Carried:
    return _by_path(sheet)[path]


def fits_the_suit(modifier: Modifier, sheet: CybercoreSheet) -> bool:
    """Ruling: by the class of the suit that is worn, even a broken one."""
    if modifier.when in (None, When.ASKED):
        return True
    return modifier.when == (sheet.suit.armour_class.value if sheet.suit else When.UNARMOURED)


@remembered
def _counting(sheet: CybercoreSheet) -> dict[tuple[Target | None, bool], list[Carried]]:
    """By target, and by whether they are situational."""
    found: dict[tuple[Target | None, bool], list[Carried]] = {}
    for each in carried(sheet):
        modifier = each.modifier
        if modifier.active and each.amount and each.is_in_reach and fits_the_suit(modifier, sheet):
            found.setdefault((modifier.target, modifier.is_situational), []).append(each)
    return found


def always(sheet: CybercoreSheet, target: Target) -> Sequence[Carried]:
    """Those that are in the plain figure."""
    return _counting(sheet).get((target, False), ())


def sometimes(sheet: CybercoreSheet, target: Target) -> Sequence[Carried]:
    """Those that count against one damage type, or when they are asked for."""
    return _counting(sheet).get((target, True), ())


def running(sheet: CybercoreSheet) -> tuple[Running, ...]:
    parts: dict[str, list[Carried]] = {}
    for each in carried(sheet):
        is_condition = each.modifier.active and not each.modifier.target
        if each.is_in_reach and (
            each.is_running or (is_condition and fits_the_suit(each.modifier, sheet))
        ):
            parts.setdefault(each.key, []).append(each)
    return tuple(Running(tuple(each)) for each in parts.values())
