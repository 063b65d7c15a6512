"""A Cybercore pack, and the Origins that only a pack holds."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from cybersheet.common.keywords import respelt
from cybersheet.games.cybercore.model.abilities import Ability, CybercoreWeapon
from cybersheet.games.cybercore.model.gear import Consumable, Equipment, Suit
from cybersheet.games.cybercore.model.sheet import CybercoreSheet, StatValue
from cybersheet.games.cybercore.model.squad import Encounter, Threat
from cybersheet.games.cybercore.model.table_rules import CybercoreTable
from cybersheet.games.model.base import Model, Note, RowName, rekeyed
from cybersheet.games.model.pack import EntryId, Pack, PackEntry, PackFormat
from cybersheet.games.model.sheet import FORMAT, Game
from cybersheet.games.model.traits import Trait

StatName = Literal["fortitude", "mass", "agility", "perception", "reflex", "foresight", "willpower"]


class Origin(Model):
    name: RowName = ""
    stats: Annotated[
        dict[StatName, StatValue], BeforeValidator(lambda stats: rekeyed(stats, respelt))
    ] = {}
    note: Note = ""

    @classmethod
    def of(cls, sheet: CybercoreSheet) -> "Origin":
        return cls(name=sheet.origin, stats=sheet.stats.model_dump())

    @property
    def figures(self) -> str:
        return ", ".join(f"{name.capitalize()} {value}" for name, value in self.stats.items())

    def applied_to(self, sheet: CybercoreSheet) -> CybercoreSheet:
        stats = {str(name): value for name, value in self.stats.items()}
        return sheet.but(origin=self.name, stats=sheet.stats.but(**stats))


class OriginEntry(PackEntry, Origin):
    pass


class SuitEntry(PackEntry, Suit):
    worn: bool = False


class WeaponEntry(PackEntry, CybercoreWeapon):
    pass


class ConsumableEntry(PackEntry, Consumable):
    pass


class EquipmentEntry(PackEntry, Equipment):
    pass


class AbilityEntry(PackEntry, Ability):
    pass


class ReadyCharacter(PackEntry, CybercoreSheet):
    format: PackFormat = FORMAT
    id: EntryId = None


class ThreatEntry(PackEntry, Threat):
    pass


class EncounterEntry(PackEntry, Encounter):
    pass


class CybercorePack(Pack):
    game: Game = Field(Game.CYBERCORE, json_schema_extra={"const": Game.CYBERCORE})
    table: CybercoreTable | None = None
    origins: Annotated[tuple[OriginEntry, ...], Trait.SHELF] = ()
    suits: Annotated[tuple[SuitEntry, ...], Trait.SHELF] = ()
    weapons: Annotated[tuple[WeaponEntry, ...], Trait.SHELF] = ()
    consumables: Annotated[tuple[ConsumableEntry, ...], Trait.SHELF] = ()
    equipment: Annotated[tuple[EquipmentEntry, ...], Trait.SHELF] = ()
    skills: Annotated[tuple[AbilityEntry, ...], Trait.SHELF] = ()
    feats: Annotated[tuple[AbilityEntry, ...], Trait.SHELF] = ()
    tricks: Annotated[tuple[AbilityEntry, ...], Trait.SHELF] = ()
    talents: Annotated[tuple[AbilityEntry, ...], Trait.SHELF] = ()
    characters: Annotated[tuple[ReadyCharacter, ...], Trait.SHELF] = ()
    threats: Annotated[tuple[ThreatEntry, ...], Trait.SHELF] = ()
    encounters: Annotated[tuple[EncounterEntry, ...], Trait.SHELF] = ()
