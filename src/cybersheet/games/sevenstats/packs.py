"""The shelves of a Seven Stats pack, and the columns of the tables that fill them."""

from dataclasses import replace

from cybersheet.common.keywords import one_line
from cybersheet.common.words import signed
from cybersheet.games.model.base import Entry
from cybersheet.games.packs.columns import NOTE, choice_column, field, name_column, number_column
from cybersheet.games.packs.shelves import PackRules, Shelf, ThingFigure, as_ready
from cybersheet.games.sevenstats.formulas import ratings
from cybersheet.games.sevenstats.model import pack
from cybersheet.games.sevenstats.model.sheet import (
    Armour,
    SevenStatsSheet,
    Weapon,
    WeaponKind,
    new_sheet,
)
from cybersheet.games.sevenstats.model.stats import Stat

_STUN_AND_WOUND = (
    number_column("Stun", Armour, "stun", (-999, 999)),
    number_column("Wound", Armour, "wound", (-999, 999)),
)


def _bonuses(thing: Weapon | Armour) -> list[ThingFigure]:
    return [
        ThingFigure(signed(thing.stun), "stun", 5),
        ThingFigure(signed(thing.wound), "wound", 6),
    ]


def _stats(sheet: SevenStatsSheet) -> list[ThingFigure]:
    return [ThingFigure(str(getattr(sheet.stats, stat)), stat.short, 3.9) for stat in Stat]


def _figures(sheet: SevenStatsSheet) -> dict[str, int]:
    return {each.label: each.of(sheet).total for each in ratings.Rating}


WEAPONS = Shelf(
    "weapons",
    "weapon",
    Weapon,
    pack.SevenStatsWeaponEntry,
    Weapon,
    lambda weapon: [*_bonuses(weapon), ThingFigure("", weapon.kind.label, 5)],
    home="weapons",
    flag="in_hand",
    as_new=lambda weapon: weapon.but(in_hand=False),
    columns=(
        name_column("Weapon"),
        choice_column("Kind", Weapon, "kind", {each.label: each for each in WeaponKind}),
        field("Skill", Weapon, "skill", one_line).meaning(
            "The substat or skill that is rolled to attack with it"
        ),
        *_STUN_AND_WOUND,
        number_column("Unskilled", Weapon, "unskilled", (-99, 0)).meaning(
            "What comes off Awareness for someone who has no skill with it"
        ),
        NOTE,
    ),
)
ARMOUR = Shelf(
    "armour",
    "piece of armour",
    Armour,
    pack.ArmourEntry,
    Armour,
    _bonuses,
    home="armour",
    flag="worn",
    as_new=lambda armour: armour.but(worn=False),
    columns=(name_column("Armour"), *_STUN_AND_WOUND, NOTE),
    other_names=("armours",),
)
EQUIPMENT = Shelf(
    "equipment",
    "piece of equipment",
    Entry,
    pack.SevenStatsEquipmentEntry,
    Entry,
    lambda _: [],
    home="equipment",
    columns=(name_column("Equipment"), NOTE),
)
CHARACTERS = Shelf(
    "characters",
    "ready character",
    SevenStatsSheet,
    pack.SevenStatsReadyCharacter,
    new_sheet,
    _stats,
    as_new=as_ready,
    plural="ready characters",
)
FOES = replace(CHARACTERS, key="foes", noun="foe", plural="", is_gms=True)
PACKS = PackRules(pack.SevenStatsPack, (WEAPONS, ARMOUR, EQUIPMENT, CHARACTERS, FOES), _figures)
