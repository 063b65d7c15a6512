"""A Seven Stats pack."""

from typing import Annotated

from pydantic import Field

from cybersheet.games.model.base import Entry
from cybersheet.games.model.pack import EntryId, Pack, PackEntry, PackFormat
from cybersheet.games.model.sheet import FORMAT, Game
from cybersheet.games.model.traits import Trait
from cybersheet.games.sevenstats.model.sheet import Armour, SevenStatsSheet, SevenStatsTable, Weapon


class SevenStatsWeaponEntry(PackEntry, Weapon):
    pass


class ArmourEntry(PackEntry, Armour):
    worn: bool = False


class SevenStatsEquipmentEntry(PackEntry, Entry):
    pass


class SevenStatsReadyCharacter(PackEntry, SevenStatsSheet):
    format: PackFormat = FORMAT
    id: EntryId = None


class SevenStatsPack(Pack):
    game: Game = Field(Game.SEVENSTATS, json_schema_extra={"const": Game.SEVENSTATS})
    table: SevenStatsTable | None = None
    weapons: Annotated[tuple[SevenStatsWeaponEntry, ...], Trait.SHELF] = ()
    armour: Annotated[tuple[ArmourEntry, ...], Trait.SHELF] = ()
    equipment: Annotated[tuple[SevenStatsEquipmentEntry, ...], Trait.SHELF] = ()
    characters: Annotated[tuple[SevenStatsReadyCharacter, ...], Trait.SHELF] = ()
    foes: Annotated[tuple[SevenStatsReadyCharacter, ...], Trait.SHELF] = ()
