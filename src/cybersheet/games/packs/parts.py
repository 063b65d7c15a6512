"""The parts of a thing that a pack has a say in, each with a digest of its value.

A part is a field, or one key of a field such as `dr`. Wear, counts and timers are in none.
"""

from collections.abc import Iterator
from typing import Any

from cybersheet.common.digests import short_digest
from cybersheet.games.model.base import FromPack, Gauge, Model
from cybersheet.games.model.pack import PackEntry
from cybersheet.games.model.traits import Trait, has_trait
from cybersheet.games.packs.shelves import Shelf

_NOT_THE_PACKS = Trait.SUPPLY, Trait.FIGHT, Trait.FIGHT_IF_TIMED, Trait.LATEST, Trait.ID


def digests_of(shelf: Shelf, thing: Model) -> dict[str, str]:
    """Of each part that is not at its default, so that a later release's new field changes none."""
    digests = {}
    for name, value in _figures(shelf.as_new(thing)):
        inner = value if isinstance(getattr(thing, name), dict) else [(None, value)]
        for key, each in inner:
            digests[name if key is None else f"{name}.{digest(key)}"] = digest(each)
    return digests


def record_of(shelf: Shelf, entry: PackEntry) -> FromPack:
    assert entry.id is not None
    return FromPack(entry=entry.id, revision=entry.revision, digests=digests_of(shelf, entry))


def path_of(part: str, *things: Model) -> tuple[str, ...]:
    """The part's field, and its key within that, which its name holds only as a digest."""
    name, _, inner = part.partition(".")
    keys = (key for thing in things for key in getattr(thing, name) if digest(key) == inner)
    return (name, next(keys)) if inner else (name,)


def value_at(thing: Model, path: tuple[str, ...]) -> Any:
    value = getattr(thing, path[0])
    return value.get(path[1]) if path[1:] else value


def with_part(thing: Any, path: tuple[str, ...], source: Model) -> dict[str, object]:
    """The change that gives the thing the source's part, and keeps what is worn or spent of it."""
    new = _keeping_state(value_at(thing, path), value_at(source, path))
    if path[1:]:
        inner = getattr(thing, path[0]) | {path[1]: new}
        new = {key: each for key, each in inner.items() if each is not None}
    return {path[0]: new}


def _keeping_state(own: Any, new: Any) -> object:
    if isinstance(own, Gauge) and isinstance(new, Gauge):
        return new.but(current=own.with_max(new.max).current)
    if isinstance(new, tuple):  # an effect that has not changed stays on or off
        unchanged = {digest(_plain(row)): row for row in own}
        return tuple(unchanged.get(digest(_plain(row)), row) for row in new)
    return new


def _figures(model: Model) -> Iterator[tuple[str, Any]]:
    for name, field in sorted(type(model).model_fields.items()):
        value = getattr(model, name)
        is_default = not field.is_required() and value == field.get_default(
            call_default_factory=True
        )
        if not is_default and not any(has_trait(model, name, each) for each in _NOT_THE_PACKS):
            yield name, _plain(value)


def _plain(value: object) -> object:
    if isinstance(value, Model):
        return list(_figures(value))
    if isinstance(value, dict):
        return sorted((key, _plain(each)) for key, each in value.items())
    if isinstance(value, tuple):
        return list(map(_plain, value))
    return str(value) if isinstance(value, str) else value


def digest(value: object) -> str:
    return short_digest(value, 8)
