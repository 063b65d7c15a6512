"""Taking things from packs onto a sheet, and putting a sheet's things into a pack."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import Any, NamedTuple

from cybersheet.common.refusal import Refusal
from cybersheet.games.catalogue import pack_rules_of
from cybersheet.games.model.base import LONGEST_NAME, Model
from cybersheet.games.model.editing import put
from cybersheet.games.model.pack import Pack, name_key
from cybersheet.games.model.sheet import Character, S, Sheet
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
    try:
        owning = with_thing(sheet, offer.shelf, offer.thing)
    except Refusal:
        return {}
    return figure_changes(sheet, pack_rules_of(sheet.game).in_use(owning, offer.shelf))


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
    taken, stem = {name_key(entry.name) for entry in entries}, thing.name[: LONGEST_NAME - 5]
    names = (thing.name if number == 1 else f"{stem} {number}" for number in count(1))
    name = next(each for each in names if name_key(each) not in taken)
    return pack.but(**{shelf.key: (*entries, shelf.entry_of(thing.but(name=name)))})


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
