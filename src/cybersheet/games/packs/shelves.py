"""A game's shelves, and the way that a thing passes between a sheet and a shelf."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from cybersheet.common.keywords import respelt
from cybersheet.games.model.base import Model
from cybersheet.games.model.pack import Pack, PackEntry, new_entry_id
from cybersheet.games.model.sheet import Character, Sheet, as_separate
from cybersheet.games.packs.columns import Column


class ThingFigure(NamedTuple):
    """One of a thing's figures, such as "2" and "Thermal". Either may be empty."""

    value: str
    words: str = ""
    room: float = 0  # in text sizes, so that the figures of a shelf's lines stand in columns


@dataclass(frozen=True, eq=False)
class Shelf:
    key: str  # of its list in a pack
    noun: str  # for one of its things, inside a sentence
    thing: type[Model]
    entry: type[PackEntry]
    new: Callable[[], Model]
    figures: Callable[[Any], Sequence[ThingFigure]]
    home: str = ""  # the key of the list that its things join on a sheet, if there is one
    apply: Callable[[Any, Any], Any] | None = None  # gives one to a character, in its own way
    is_gms: bool = False  # so it is kept from the players, and its things join a squad
    flag: str = ""  # the field that says that one is worn or in hand
    as_new: Callable[[Any], Any] = lambda thing: thing  # unworn and unspent
    columns: tuple[Column, ...] = ()  # none if it cannot come from a table
    other_names: tuple[str, ...] = ()  # for its worksheet or file
    plural: str = ""  # where its key will not do

    @property
    def nouns(self) -> str:
        return self.plural or self.key

    @property
    def short_noun(self) -> str:
        return self.noun.removeprefix("piece of ")

    @property
    def title(self) -> str:
        return self.nouns[0].upper() + self.nouns[1:]

    def counted(self, count: int) -> str:
        nouns = self.noun.replace("piece", "pieces") if self.noun != self.short_noun else self.nouns
        return f"{count:,} {self.noun if count == 1 else nouns}"

    def is_on(self, sheet: Sheet) -> bool:
        """Whether this kind of sheet has a list for its things."""
        return self.home in type(sheet).model_fields and not isinstance(sheet, Pack)

    def can_join(self, sheet: Sheet) -> bool:
        return self.is_on(sheet) or (self.apply is not None and isinstance(sheet, Character))

    def entry_of(self, thing: Model, replaced: PackEntry | None = None) -> Any:
        """An entry of the thing as new. It is a new entry, unless it takes another's place."""
        known_by, revision = (replaced.id, replaced.revision) if replaced else (new_entry_id(), 0)
        own = {"from_pack": None} if self.home else {}
        return _recast(self.as_new(thing), self.entry, id=known_by, revision=revision, **own)

    def thing_of(self, entry: PackEntry) -> Any:
        """The thing alone, with no record of where it came from."""
        is_character = isinstance(entry, Character)
        return _recast(entry, self.thing, **{"id": None} if is_character else {})


class PackRules(NamedTuple):
    model: type[Pack]
    shelves: tuple[Shelf, ...]
    figures: Callable[[Any], Mapping[str, int]]  # those of a character that a thing can change

    def shelf(self, key: str) -> Shelf:
        return next(each for each in self.shelves if each.key == key)

    def shelf_for(self, sheet: Sheet, key: object) -> Shelf | None:
        """The shelf whose things join this list of the sheet."""
        return next((s for s in self.shelves if s.home == key and s.is_on(sheet)), None)

    def shelf_named(self, name: str) -> Shelf | None:
        """The shelf that a worksheet or file is named after, as "Nightjar weapons" is."""
        words = set(re.findall(r"[^\W\d_]+", respelt(name)))
        named = [
            each
            for each in self.shelves
            if words & {each.key, each.key.removesuffix("s"), *each.other_names}
        ]
        return named[0] if len(named) == 1 else None


def as_ready(character: Character) -> Character:
    """A character for anyone to start from: rested, and with no player, past or history."""
    return as_separate(character.as_extra()).but(player="", editor_schema=None)


def _recast(value: Model, model: type[Model], **changes: object) -> Model:
    """The fields that `model` shares with the value, which are valid already."""
    shared = {key: each for key, each in value if key in model.model_fields}
    return model.model_construct(None, **shared | changes)
