"""A pack's copy for the players."""

from cybersheet.common.digests import short_digest
from cybersheet.games.catalogue import pack_rules_of
from cybersheet.games.copies.lineage import as_written
from cybersheet.games.model.pack import Pack
from cybersheet.games.model.sheet import PAST
from cybersheet.games.packs.shelves import as_ready


def for_players(version: Pack) -> Pack:
    """A pack of its own, without the GM's shelves and notes.

    Its id and ancestry are worked out from the GM's, so each copy follows on from the last.
    """
    rules = pack_rules_of(version.game)
    ready = rules.shelf("characters")
    shared = version.but(
        **dict.fromkeys((*PAST, *(shelf.key for shelf in rules.shelves if shelf.is_gms)), ()),
        characters=[
            ready.entry_of(as_ready(ready.thing_of(e)), e) for e in version.shelf(ready.key)
        ],
        notes="",
        editor_schema=None,
        id=_players(version.id or version.title, 32),
        other_ids=(),
        ancestry=[_players(digest, 24) for digest in version.ancestry.root],
    )
    return as_written(shared)


def _players(text: str, length: int) -> str:
    return short_digest(["for the players", text], length)
