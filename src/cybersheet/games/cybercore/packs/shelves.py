"""The shelves of a Cybercore pack."""

from functools import partial

from cybersheet.games.cybercore.model import pack
from cybersheet.games.cybercore.model.abilities import Ability, CybercoreWeapon
from cybersheet.games.cybercore.model.gear import BOOK_TYPES, Consumable, Equipment, Suit, new_suit
from cybersheet.games.cybercore.model.modifiers import Thing
from cybersheet.games.cybercore.model.pack import Origin
from cybersheet.games.cybercore.model.sheet import LOWEST_TL, CybercoreSheet, new_sheet
from cybersheet.games.cybercore.model.squad import Encounter, Threat
from cybersheet.games.cybercore.model.words import hit_boxes
from cybersheet.games.cybercore.odds.plan import figures
from cybersheet.games.cybercore.packs import columns
from cybersheet.games.cybercore.rules.armour import with_consumable_added
from cybersheet.games.model.base import MOST_COUNT
from cybersheet.games.packs.columns import NOTE, name_column
from cybersheet.games.packs.shelves import PackRules, Shelf, ThingFigure, as_ready


def _effects(thing: Thing) -> list[ThingFigure]:
    return [ThingFigure(each.words) for each in thing.modifiers]


def _suit_figures(suit: Suit) -> list[ThingFigure]:
    dr = dict.fromkeys(BOOK_TYPES, 0) | {name: each.max for name, each in suit.dr.items()}
    gauges = [
        ThingFigure(str(most), name.capitalize(), 3.4 + len(name) * 0.5)
        for name, most in dr.items()
    ]
    gauges.insert(len(BOOK_TYPES), ThingFigure(str(suit.quality.max), "Quality", 6.6))
    return [ThingFigure("", suit.armour_class.label, 4.6), *gauges, *_effects(suit)]


def _ability_figures(ability: Ability) -> list[ThingFigure]:
    most, refill = ability.uses.max, f" a {ability.recharge.label}" if ability.recharge else ""
    figures = [ThingFigure(ability.bonus_words, room=3.6)]
    if isinstance(ability, CybercoreWeapon):
        hits = "" if ability.hits is None else str(ability.hits)
        figures.append(ThingFigure(hits, ability.damage.removeprefix(hits).strip(), 7.5))
    uses = (
        ThingFigure(str(most), f"{'use' if most == 1 else 'uses'}{refill}", 5)
        if most
        else ThingFigure("", room=5)
    )
    cost = [ThingFigure("", f"costs {ability.cost:,} {ability.pool}")] if ability.pool else []
    return [*figures, uses, *cost, *_effects(ability)]


def _consumable_figures(item: Consumable) -> list[ThingFigure]:
    heals = [ThingFigure(f"+{item.heals}", hit_boxes(item.heals).split()[1])] if item.heals else []
    does = ["Treats a Wound"] * item.treats_wound + ["Repairs DR"] * item.repairs
    return [*heals, *(ThingFigure("", each) for each in does), *_effects(item)]


def _threat_figures(threat: Threat) -> list[ThingFigure]:
    first, rest = threat.figures.split(" · ")[0], threat.figures.split(" · ")[2:]
    more = *rest, f"DR {threat.dr_figures}" * bool(threat.dr)
    return [
        ThingFigure(first, room=4.6),
        ThingFigure(str(threat.hits), threat.type.capitalize(), 7.5),
        ThingFigure(str(threat.max_hits), "HITS", 5)
        if threat.max_hits
        else ThingFigure("", room=5),
        *(ThingFigure("", each) for each in more),
    ]


def _origin_figures(origin: Origin) -> list[ThingFigure]:
    return [ThingFigure(str(value), name.capitalize()) for name, value in origin.stats.items()]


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


ORIGINS = Shelf(
    "origins",
    "Origin",
    Origin,
    pack.OriginEntry,
    Origin,
    _origin_figures,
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
    flag="worn",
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
    _effects,
    home="equipment",
    columns=(name_column("Equipment"), columns.EFFECTS, NOTE),
)
CHARACTERS = Shelf(
    "characters",
    "ready character",
    CybercoreSheet,
    pack.ReadyCharacter,
    new_sheet,
    lambda character: [ThingFigure("", character.identity)],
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
    lambda encounter: [ThingFigure("", encounter.figures)],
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
)
