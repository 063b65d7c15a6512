"""A game's shelves, and the way that a thing passes between a sheet and a shelf."""

import re
import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from cybersheet.common.keywords import respelt
from cybersheet.games.model.base import Model
from cybersheet.games.model.pack import Pack, PackEntry
from cybersheet.games.model.sheet import Character, Sheet, as_separate
from cybersheet.games.packs.columns import Column


@dataclass(frozen=True, eq=False)
class Shelf:
    key: str  # of its list in a pack
    noun: str  # for one of its things, inside a sentence
    thing: type[Model]
    entry: type[PackEntry]
    new: Callable[[], Model]
    figures: Callable[[Any], str]  # a thing in a line, without its name
    home: str = ""  # the key of the list that its things join on a sheet, if there is one
    apply: Callable[[Any, Any], Any] | None = None  # gives one to a character, in its own way
    is_gms: bool = False  # so it is kept from the players, and its things join a squad
    as_new: Callable[[Any], Any] = lambda thing: thing  # unworn and unspent
    columns: tuple[Column, ...] = ()  # none if it cannot come from a table
    other_names: tuple[str, ...] = ()  # for its worksheet or file
    plural: str = ""  # where its key will not do

    @property
    def nouns(self) -> str:
        return self.plural or self.key

    @property
    def title(self) -> str:
        return self.nouns[0].upper() + self.nouns[1:]

    def counted(self, count: int) -> str:
        return f"{count:,} {self.noun if count == 1 else self.nouns}"

    def is_on(self, sheet: Sheet) -> bool:
        """Whether this kind of sheet has a list for its things."""
        return bool(self.home) and hasattr(sheet, self.home) and not isinstance(sheet, Pack)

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
    in_use: Callable[[Any, Shelf], Any]  # the character, wearing or holding the shelf's last thing

    def shelf(self, key: str) -> Shelf:
        return next(each for each in self.shelves if each.key == key)

    def shelf_named(self, name: str) -> Shelf | None:
        """The shelf that a worksheet or file is named after, as "Nightjar weapons" is."""
        words = set(re.findall(r"[^\W\d_]+", respelt(name)))
        named = [
            each
            for each in self.shelves
            if words & {each.key, each.key.removesuffix("s"), *each.other_names}
        ]
        return named[0] if len(named) == 1 else None


def new_entry_id() -> str:
    return secrets.token_hex(16)


def as_ready(character: Character) -> Character:
    """A character for anyone to start from: rested, and with no player, past or history."""
    return as_separate(character.as_extra()).but(player="", editor_schema=None)


def _recast(value: Model, model: type[Model], **changes: object) -> Model:
    """The fields that `model` shares with the value, which are valid already."""
    shared = {key: each for key, each in value if key in model.model_fields}
    return model.model_construct(None, **shared | changes)
