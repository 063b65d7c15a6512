"""Taking things from packs onto a sheet, and putting a sheet's things into a pack."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from cybersheet.common.refusal import Refusal
from cybersheet.common.words import numbered_names
from cybersheet.games.model.base import LONGEST_NAME, Model
from cybersheet.games.model.editing import put
from cybersheet.games.model.pack import Pack, name_key
from cybersheet.games.model.sheet import S
from cybersheet.games.model.traits import Trait, has_trait
from cybersheet.games.packs.parts import digests_of, record_of
from cybersheet.games.packs.shelves import Shelf


class Offer(NamedTuple):
    """An entry, with where it stands."""

    pack: Pack
    shelf: Shelf
    entry: Any

    @property
    def thing(self) -> Any:
        """A whole copy for a sheet, with its record of the entry if it joins a list there."""
        thing = self.shelf.thing_of(self.entry)
        count = {"count": thing.count} if hasattr(thing, "count") else {}  # it may come in threes
        record = {"from_pack": record_of(self.shelf, self.entry)} if self.shelf.home else {}
        return self.shelf.as_new(thing).but(**count, **record)


def offers(packs: Iterable[Pack], shelves: Sequence[Shelf]) -> list[Offer]:
    """An entry that several packs have, as a pack and its players' copy do, is offered once."""
    newest: dict[tuple[Shelf, str], Offer] = {}
    for pack in packs:
        for shelf in shelves:
            for entry in pack.shelf(shelf.key):
                rival = newest.get((shelf, entry.id))
                if rival is None or rival.entry.revision < entry.revision:
                    newest[shelf, entry.id] = Offer(pack, shelf, entry)
                elif rival.entry.revision == entry.revision and rival.entry != entry:
                    newest[shelf, f"{entry.id} {len(newest)}"] = Offer(pack, shelf, entry)
    return list(newest.values())


def with_thing(sheet: S, shelf: Shelf, thing: Model) -> S:
    things = getattr(sheet, shelf.home)
    try:
        return put(sheet, (shelf.home, len(things)), thing)
    except Refusal:
        raise Refusal(f"{sheet.title} has no room for another {shelf.noun}.") from None


def with_offer(sheet: S, offer: Offer) -> S:
    """A thing joins its list. A consumable may raise a count, and an Origin gives stats."""
    if offer.shelf.apply:
        applied: S = offer.shelf.apply(offer.thing, sheet)
        return applied
    return with_thing(sheet, offer.shelf, offer.thing)


def with_offer_in_use(sheet: S, offer: Offer, *, always: bool = False) -> S:
    """It is also worn or held, unless that would put another away. With `always`, even then."""
    shelf, owning = offer.shelf, with_offer(sheet, offer)
    if not shelf.flag:
        return owning
    *others, new = getattr(owning, shelf.home)
    if has_trait(new, shelf.flag, Trait.ONLY_ONE) and any(getattr(o, shelf.flag) for o in others):
        if not always:
            return owning
        others = [each.but(**{shelf.flag: False}) for each in others]
    return owning.but(**{shelf.home: (*others, new.but(**{shelf.flag: True}))})


def namesake(pack: Pack, shelf: Shelf, name: str) -> Any:
    key = name_key(name)
    return next((entry for entry in pack.shelf(shelf.key) if name_key(entry.name) == key), None)


def has_figures_of(shelf: Shelf, entry: Any, thing: Model) -> bool:
    return digests_of(shelf, shelf.thing_of(entry)) == digests_of(shelf, thing)


def with_entry(pack: Pack, shelf: Shelf, thing: Any, replaced: Any = None) -> Pack:
    """The thing takes the place of `replaced`, or else joins the shelf under a name of its own."""
    entries = pack.shelf(shelf.key)
    if replaced:
        new = shelf.entry_of(thing, replaced)
        return pack.but(**{shelf.key: [new if e.id == replaced.id else e for e in entries]})
    taken = {name_key(entry.name) for entry in entries}
    names = numbered_names(thing.name, thing.name[: LONGEST_NAME - 5])
    name = next(each for each in names if name_key(each) not in taken)
    return pack.but(**{shelf.key: (*entries, shelf.entry_of(thing.but(name=name)))})
