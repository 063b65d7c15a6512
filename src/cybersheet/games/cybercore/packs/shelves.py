"""The shelves of a Cybercore pack."""

from functools import partial
from operator import attrgetter
from typing import Any

from cybersheet.games.cybercore.model import pack
from cybersheet.games.cybercore.model.abilities import Ability, CybercoreWeapon
from cybersheet.games.cybercore.model.gear import Consumable, Equipment, Suit, new_suit
from cybersheet.games.cybercore.model.modifiers import Thing, in_words
from cybersheet.games.cybercore.model.pack import Origin
from cybersheet.games.cybercore.model.sheet import LOWEST_TL, CybercoreSheet, new_sheet
from cybersheet.games.cybercore.model.squad import Encounter, Threat
from cybersheet.games.cybercore.odds.plan import figures
from cybersheet.games.cybercore.packs import columns
from cybersheet.games.cybercore.rules.armour import with_consumable_added
from cybersheet.games.model.base import MOST_COUNT
from cybersheet.games.model.editing import with_flag_on_one
from cybersheet.games.packs.columns import NOTE, name_column
from cybersheet.games.packs.shelves import PackRules, Shelf, as_ready

_figures = attrgetter("figures")


def _line(thing: Thing, *parts: str) -> str:
    return " · ".join(filter(None, (*parts, in_words(thing.modifiers))))


def _suit_figures(suit: Suit) -> str:
    dr = ", ".join(f"{name.capitalize()} {each.max}" for name, each in suit.dr.items() if each.max)
    return _line(suit, suit.armour_class.label, dr, f"Quality {suit.quality.max}")


def _ability_figures(ability: Ability) -> str:
    most = ability.uses.max
    return _line(ability, ability.figures.replace(f"{most} of {most} ", f"{most} "))


def _consumable_figures(item: Consumable) -> str:
    return _line(item, item.effects and f"Heals {item.effects}", "Repairs armour" * item.repairs)


def _threat_figures(threat: Threat) -> str:
    hits = f"{threat.max_hits} HITS" if threat.max_hits else ""
    dr = f"DR {threat.dr_figures}" if threat.dr else ""
    return " · ".join(filter(None, (threat.figures, hits, dr)))


def _unspent(ability: Ability) -> Ability:
    return ability.with_uses_restored(MOST_COUNT)


def _whole(threat: Threat) -> Threat:
    return threat.but(dr={name: dr.with_restored(dr.max) for name, dr in threat.dr.items()})


def _abilities(key: str, noun: str) -> Shelf:
    return Shelf(
        key,
        noun,
        Ability,
        pack.AbilityEntry,
        Ability,
        _ability_figures,
        home=key,
        as_new=_unspent,
        columns=(name_column(noun), *columns.ABILITY, NOTE),
        plural=f"{noun}s",
    )


def _in_use(sheet: CybercoreSheet, shelf: Shelf) -> Any:
    if shelf.thing is not Suit:
        return sheet
    return sheet.but(armour=with_flag_on_one(sheet.armour, "worn", len(sheet.armour) - 1))


ORIGINS = Shelf(
    "origins",
    "Origin",
    Origin,
    pack.OriginEntry,
    Origin,
    _figures,
    apply=Origin.applied_to,
    columns=(name_column("Origin"), *columns.ORIGIN, NOTE),
    plural="Origins",
)
SUITS = Shelf(
    "suits",
    "suit",
    Suit,
    pack.SuitEntry,
    new_suit,
    _suit_figures,
    home="armour",
    as_new=Suit.as_new,
    columns=(name_column("Suit", "Armour"), *columns.SUIT, NOTE),
    other_names=("armour",),
)
WEAPONS = Shelf(
    "weapons",
    "weapon",
    CybercoreWeapon,
    pack.WeaponEntry,
    CybercoreWeapon,
    _ability_figures,
    home="weapons",
    as_new=_unspent,
    columns=(name_column("Weapon"), *columns.WEAPON, NOTE),
)
CONSUMABLES = Shelf(
    "consumables",
    "consumable",
    Consumable,
    pack.ConsumableEntry,
    Consumable,
    _consumable_figures,
    home="consumables",
    apply=lambda item, sheet: with_consumable_added(sheet, item),
    as_new=lambda item: item.but(count=1),
    columns=(name_column("Consumable"), *columns.CONSUMABLE, NOTE),
)
EQUIPMENT = Shelf(
    "equipment",
    "piece of equipment",
    Equipment,
    pack.EquipmentEntry,
    Equipment,
    _line,
    home="equipment",
    columns=(name_column("Equipment"), columns.EFFECTS, NOTE),
)
CHARACTERS = Shelf(
    "characters",
    "ready character",
    CybercoreSheet,
    pack.ReadyCharacter,
    new_sheet,
    attrgetter("identity"),
    as_new=as_ready,
    plural="ready characters",
)
THREATS = Shelf(
    "threats",
    "threat",
    Threat,
    pack.ThreatEntry,
    partial(Threat, tl=LOWEST_TL, hits=1, type="blunt"),
    _threat_figures,
    home="threats",
    is_gms=True,
    as_new=_whole,
    columns=(name_column("Threat"), *columns.THREAT, NOTE),
)
ENCOUNTERS = Shelf(
    "encounters",
    "encounter",
    Encounter,
    pack.EncounterEntry,
    Encounter,
    _figures,
    home="encounters",
    is_gms=True,
    as_new=lambda encounter: encounter.but(foes=[foe.as_foe() for foe in encounter.foes]),
)
PACKS = PackRules(
    pack.CybercorePack,
    (
        *(SUITS, WEAPONS, CONSUMABLES, EQUIPMENT),
        _abilities("skills", "skill"),
        _abilities("feats", "Feat"),
        _abilities("tricks", "Trick"),
        _abilities("talents", "Talent"),
        *(ORIGINS, CHARACTERS, THREATS, ENCOUNTERS),
    ),
    figures,
    _in_use,
)
