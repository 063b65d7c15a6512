"""Things to copy into a sheet or a squad, which never refers back to them."""

from typing import Annotated, Literal

from pydantic import Field

from cybersheet.common.keywords import folded
from cybersheet.games.cybercore.model.gear import Consumable, Suit
from cybersheet.games.cybercore.model.sheet import CybercoreSheet, StatValue
from cybersheet.games.cybercore.model.squad import Encounter, Threat
from cybersheet.games.model.base import MOST_ITEMS, WHOLE, Model, Name
from cybersheet.games.model.sheet import FORMAT

Shelf = Literal["origins", "suits", "consumables", "threats", "encounters"]
StatName = Literal["fortitude", "mass", "agility", "perception", "reflex", "foresight", "willpower"]


class Origin(Model):
    name: Name
    stats: dict[StatName, StatValue] = {}

    @classmethod
    def of(cls, sheet: CybercoreSheet) -> "Origin":
        return cls(name=sheet.origin, stats=sheet.stats.model_dump())

    @property
    def figures(self) -> str:
        return ", ".join(f"{name.capitalize()} {value}" for name, value in self.stats.items())

    def applied_to(self, sheet: CybercoreSheet) -> CybercoreSheet:
        stats = {str(name): value for name, value in self.stats.items()}
        return sheet.but(origin=self.name, stats=sheet.stats.but(**stats))


LibraryEntry = Origin | Suit | Consumable | Threat | Encounter


class Library(Model):
    format: Annotated[int, Field(ge=1, le=FORMAT), WHOLE] = 1  # that of the sheets it serves
    origins: Annotated[tuple[Origin, ...], Field(max_length=MOST_ITEMS)] = ()
    suits: Annotated[tuple[Suit, ...], Field(max_length=MOST_ITEMS)] = ()
    consumables: Annotated[tuple[Consumable, ...], Field(max_length=MOST_ITEMS)] = ()
    threats: Annotated[tuple[Threat, ...], Field(max_length=MOST_ITEMS)] = ()
    encounters: Annotated[tuple[Encounter, ...], Field(max_length=MOST_ITEMS)] = ()

    def shelf(self, shelf: Shelf) -> tuple[LibraryEntry, ...]:
        entries: tuple[LibraryEntry, ...] = getattr(self, shelf)
        return entries

    def without_entry(self, shelf: Shelf, name: str) -> "Library":
        kept = tuple(old for old in self.shelf(shelf) if folded(old.name) != folded(name))
        return self.but(**{str(shelf): kept})

    def with_entry(self, shelf: Shelf, entry: LibraryEntry) -> "Library":
        """It takes the place of an entry with the same name."""
        others = self.without_entry(shelf, entry.name).shelf(shelf)
        return self.but(**{str(shelf): (*others, entry)})
