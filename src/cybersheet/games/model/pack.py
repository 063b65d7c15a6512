"""A pack: a table's lists of things, typed once, from which sheets take whole copies."""

import secrets
from collections.abc import Iterator
from functools import cache
from itertools import count
from typing import Annotated, Any, Self

from pydantic import Field, ValidationInfo, field_validator, model_validator

from cybersheet.common.digests import short_digest
from cybersheet.common.keywords import Keyword, one_line
from cybersheet.common.search import searchable
from cybersheet.games.model.base import WHOLE, Model, Revision, RowName
from cybersheet.games.model.sheet import FORMAT, Sheet
from cybersheet.games.model.traits import Trait, fields_with

MOST_ENTRIES = 5_000
FIRST_FORMAT = 4
EntryId = Annotated[str | None, Field(max_length=64), Trait.ID]
# A ready character is in its pack's format, so a later format changes no pack's digest.
PackFormat = Annotated[int, Field(ge=1, le=FORMAT, exclude=True), WHOLE]


class PackKind(Keyword):
    PACK = "pack"


class PackEntry(Model):
    """What a thing gains on a shelf. Each shelf's entry is this and the thing's own model."""

    name: RowName = ""
    id: EntryId = None  # the pack gives one to each entry that has none
    revision: Annotated[Revision, Trait.LATEST] = 0  # 0 until the app has saved it


class Pack(Sheet):
    noun = "pack"

    format: Annotated[int, Field(ge=FIRST_FORMAT, le=FORMAT), WHOLE] = FORMAT
    kind: PackKind = PackKind.PACK
    table: Model | None = None

    @field_validator("*")
    @classmethod
    def _with_ids(cls, value: Any, info: ValidationInfo) -> Any:
        key = info.field_name or ""
        return _each_with_an_id(key, value) if key in shelf_keys(cls) else value

    @model_validator(mode="after")
    def _few_enough(self) -> Self:
        if self.size > MOST_ENTRIES:
            raise ValueError(
                f"A pack has room for {MOST_ENTRIES:,} entries, and this would be {self.size:,}."
            )
        return self

    @property
    def title(self) -> str:
        return one_line(self.name) or "Unnamed pack"

    @property
    def size(self) -> int:
        return sum(len(self.shelf(key)) for key in shelf_keys(type(self)))

    @property
    def size_in_words(self) -> str:
        return f"{self.size:,} {'entry' if self.size == 1 else 'entries'}"

    def shelf(self, key: str) -> tuple[Any, ...]:
        entries: tuple[Any, ...] = getattr(self, key)
        return entries

    def entries(self) -> Iterator[tuple[str, Any]]:
        """Every entry, after the key of its shelf."""
        return ((key, entry) for key in shelf_keys(type(self)) for entry in self.shelf(key))

    def with_new_ids(self) -> Self:
        """A pack whose entries are its own, so that its changes reach nothing taken from this."""
        keys = shelf_keys(type(self))
        return self.but(**{k: [e.but(id=new_entry_id()) for e in self.shelf(k)] for k in keys})

    def revised_since(self, earlier: Sheet, step: int = 1) -> Self:
        """The pack with each entry's revision that of `earlier`, and `step` more if it differs.

        Counting from the last save, and not at each edit, keeps Undo from lowering a revision.
        """
        shelves = {}
        for key in shelf_keys(type(self)):
            old = {entry.id: entry for entry in getattr(earlier, key, ())}
            shelves[key] = tuple(_revised(e, old.get(e.id), step) for e in self.shelf(key))
        return self.model_copy(update=shelves)


@cache
def shelf_keys(model: type[Pack]) -> tuple[str, ...]:
    return fields_with(model, Trait.SHELF)


def new_entry_id() -> str:
    return secrets.token_hex(16)


def name_key(name: str) -> str:
    """A name as entries are told apart: without its case, accents or spacing."""
    return one_line(searchable(name))


def _revised(entry: PackEntry, old: PackEntry | None, step: int) -> PackEntry:
    if old is None:
        revision = max(entry.revision, step)
    elif entry is old or vars(entry) | {"revision": old.revision} == vars(old):
        revision = max(entry.revision, old.revision, step)
    else:
        revision = max(entry.revision, old.revision + step)
    return entry if revision == entry.revision else entry.model_copy(update={"revision": revision})


def _each_with_an_id(shelf: str, entries: tuple[PackEntry, ...]) -> tuple[PackEntry, ...]:
    """An entry with no id, or with an earlier one's, is known by its shelf and name."""
    ids = {entry.id or None for entry in entries}
    if len(ids) == len(entries) and None not in ids:
        return entries
    known: dict[str, PackEntry] = {}
    for entry in entries:
        if not entry.id or entry.id in known:
            tries = (short_digest([shelf, name_key(entry.name), number], 32) for number in count())
            ids.add(new := next(each for each in tries if each not in ids))
            entry = entry.model_copy(update={"id": new})
        known[entry.id or ""] = entry
    return tuple(known.values())
