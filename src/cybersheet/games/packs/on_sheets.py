"""The things that a sheet has, and what another would do to its figures."""

from collections.abc import Iterable, Iterator
from typing import Any

from cybersheet.common.refusal import Refusal
from cybersheet.games.catalogue import pack_rules_of
from cybersheet.games.model.pack import Pack, name_key
from cybersheet.games.model.sheet import Character, Sheet
from cybersheet.games.packs.shelves import Shelf
from cybersheet.games.packs.taking import Offer, has_figures_of, with_offer_in_use


def figure_changes(before: Sheet, after: Sheet) -> dict[str, tuple[int, int]]:
    """Each of a character's figures that differs, such as AF, with its two values."""
    if not isinstance(before, Character):
        return {}
    old, new = map(pack_rules_of(before.game).figures, (before, after))
    return {name: (old[name], new[name]) for name in old if new.get(name, old[name]) != old[name]}


def if_in_use(sheet: Sheet, offer: Offer) -> dict[str, tuple[int, int]]:
    """What the thing would do to the character's figures, worn if it is for wearing."""
    if not (isinstance(sheet, Character) and offer.shelf.is_on(sheet)):
        return {}
    if not (offer.shelf.flag or any(getattr(offer.entry, "modifiers", ()))):
        return {}
    try:
        return figure_changes(sheet, with_offer_in_use(sheet, offer, always=True))
    except Refusal:
        return {}


def things_on(sheet: Sheet) -> Iterator[tuple[Shelf, int, Any]]:
    """Each thing that a shelf could hold, with its place in its list."""
    for shelf in pack_rules_of(sheet.game).shelves:
        if shelf.is_on(sheet):
            for index, thing in enumerate(getattr(sheet, shelf.home)):
                yield shelf, index, thing


def gathered(pack: Pack, sheets: Iterable[Sheet]) -> tuple[Pack, list[str]]:
    """The pack with each named thing that it lacks, and the names whose figures differ."""
    known = {(key, name_key(entry.name)): entry for key, entry in pack.entries()}
    ids = {entry.id for entry in known.values()}
    shelves, differing = dict[str, list[Any]](), dict[str, None]()
    for shelf, _, thing in (each for sheet in sheets for each in things_on(sheet)):
        key = shelf.key, name_key(thing.name)
        if key in known and not has_figures_of(shelf, known[key], thing):
            differing[thing.name] = None
        elif key[1] and key not in known and not (thing.from_pack and thing.from_pack.entry in ids):
            known[key] = shelf.entry_of(thing)
            shelves.setdefault(shelf.key, [*pack.shelf(shelf.key)]).append(known[key])
    return pack.but(**shelves), list(differing)
