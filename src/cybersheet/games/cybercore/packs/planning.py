"""Which of the packs' suits and things What if… tries. A forecast of each would take minutes."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import partial

from cybersheet.games.cybercore.model.gear import ArmourClass, Suit
from cybersheet.games.cybercore.model.modifiers import Modifier, Target, Thing, When
from cybersheet.games.cybercore.model.sheet import Attack, CybercoreSheet
from cybersheet.games.cybercore.odds.plan import Option
from cybersheet.games.cybercore.packs.shelves import PACKS
from cybersheet.games.cybercore.wording.receipts import Result, result
from cybersheet.games.model.pack import Pack, name_key
from cybersheet.games.packs.taking import Offer, offers, with_offer, with_offer_in_use

SUITS_OF_A_CLASS, OTHER_THINGS = 4, 8
# Roughly what a point of each is worth beside one of AF. The forecast then ranks them exactly.
_WORTH = {Target.AF: 1, Target.DF: 1, Target.EF: 1, Target.DR: 8, Target.MAX_WOUNDS: 0}
_WORTH_OF_THE_REST = 4


def pack_options(
    sheet: CybercoreSheet, packs: Iterable[Pack], attacks: Collection[Attack]
) -> tuple[list[Option], int]:
    """The most promising against these attacks, best first, and how many others there are."""
    types = {each.type for each in attacks}
    shelves = [each for each in PACKS.shelves if issubclass(each.thing, Thing)]
    known = {
        (each, name_key(thing.name)) for each in shelves for thing in getattr(sheet, each.home)
    }
    groups: dict[ArmourClass | None, list[tuple[float, Offer]]] = {}
    for offer in offers(packs, shelves):
        entry, key = offer.entry, (offer.shelf, name_key(offer.entry.name))
        promise = _promise(sheet, entry, types)
        if key not in known and (promise > 0 or isinstance(entry, Suit)):
            known.add(key)
            groups.setdefault(getattr(entry, "armour_class", None), []).append((promise, offer))
    best: list[tuple[float, Offer]] = []
    for armour_class, group in groups.items():
        group.sort(key=lambda each: -each[0])
        best += group[: SUITS_OF_A_CLASS if armour_class else OTHER_THINGS]
    options = [
        Option("pack", offer.entry.name, f"Get {offer.entry.title}", partial(_get, offer=offer))
        for _, offer in sorted(best, key=lambda each: -each[0])
    ]
    return options, sum(map(len, groups.values())) - len(best)


def _promise(sheet: CybercoreSheet, thing: Thing, types: Collection[str]) -> float:
    standing = (each for each in thing.modifiers if not thing.waits_for_use(each))
    promise = sum(_worth(sheet, each, types) for each in standing)
    if isinstance(thing, Suit):
        met = (dr.max for name, dr in thing.dr.items() if name in types)
        promise += sum(dr.max for dr in thing.dr.values()) / 2 + sum(met) * _WORTH[Target.DR]
    return promise


def _worth(sheet: CybercoreSheet, modifier: Modifier, types: Collection[str]) -> float:
    target, per = modifier.target, modifier.per
    if not target or modifier.when is When.ASKED or modifier.against not in (None, *types):
        return 0
    score = getattr(sheet.stats, per, sheet.rank) // modifier.every if per else 1
    return modifier.value * score * _WORTH.get(target, _WORTH_OF_THE_REST)


def _get(sheet: CybercoreSheet, offer: Offer) -> Result:
    after, title = with_offer_in_use(sheet, offer, always=True), offer.entry.title
    verb = "wears" if isinstance(offer.entry, Suit) else "gets"
    owning = with_offer(sheet, offer)  # a receipt compares lists of one length
    return replace(result(owning, after, f"Get {title}", does=f"{verb} {title}"), source=sheet)
