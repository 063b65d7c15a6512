"""Versions, and which descends from which. It takes no clock, and holds no old content."""

import hashlib
import json
import secrets
from collections.abc import Callable, Iterable
from typing import Generic, NamedTuple

from pydantic import TypeAdapter

from cybersheet.games.model.log import Log
from cybersheet.games.model.sheet import ANCESTRY_LENGTH, LINEAGE, Ancestry, S, Sheet

_DIGITS, _MARK = 24, 8

Find = Callable[[str], Sheet | None]  # a version by its digest, if it is at hand


def digest_of(version: Sheet) -> str:
    return version.ancestry.root[-1]


def with_id(sheet: S) -> S:
    return sheet if sheet.id else sheet.model_copy(update={"id": secrets.token_hex(16)})


def ids_of(sheet: Sheet) -> list[str]:
    return [each for each in (sheet.id, *sheet.other_ids) if each]


def have_one_id(one: Sheet, other: Sheet) -> bool:
    return type(one) is type(other) and not set(ids_of(one)).isdisjoint(ids_of(other))


def have_one_ancestor(one: Sheet, other: Sheet) -> bool:
    return not set(one.ancestry.root).isdisjoint(other.ancestry.root)


def may_be_one(one: Sheet, other: Sheet) -> bool:
    """As copies made before ids may. Two files that still have none are at most alike."""
    return bool(one.id or other.id) and have_one_ancestor(one, other) and type(one) is type(other)


def are_namesakes(one: Sheet, other: Sheet) -> bool:
    """Of one name, with no two ids to say whether they are one character."""
    return not (one.id and other.id) and one.title == other.title


def with_lineage_of(sheet: S, other: Sheet) -> S:
    return sheet.model_copy(update={key: getattr(other, key) for key in LINEAGE})


def with_ancestors(sheet: S, digests: Iterable[str]) -> S:
    return sheet.but(ancestry=_capped(dict.fromkeys((*sheet.ancestry.root, *digests))))


def as_written(sheet: S) -> S:
    """The version that it claims to be, or a child of that if its content has changed."""
    return _version(sheet, "")


def as_read(sheet: S, origin: str = "file") -> S:
    """The same, for a change that the app did not write: an edit by hand, or ticks on a form.

    All such children of one version and `origin` start their digests alike.
    """
    return _version(sheet, _hash([origin, sheet.id, sheet.ancestry.root[-1:]])[:_MARK])


def are_readings_of_one(digest: str, other: str) -> bool:
    return digest[:_MARK] == other[:_MARK]


def newest_common(one: Sheet, other: Sheet, find: Find) -> list[Sheet]:
    """Several after crossed merges. None if one is not at hand, as an older one would mislead."""
    theirs = set(_unbroken(other))
    common = [digest for digest in _unbroken(one) if digest in theirs]
    found, older = dict[str, Sheet | None](), set[str]()
    for digest in reversed(common):
        if digest not in older:
            found[digest] = version = find(digest)
            older.update(version.ancestry.root[:-1] if version else ())
    newest = [version for digest, version in found.items() if digest not in older]
    return [each for each in newest if each] if all(newest) else []


class Descent(NamedTuple, Generic[S]):
    """Where a sheet that is being edited stands. Undo must not take a save out of its ancestry."""

    version: S  # as it was last read, saved or exported
    start: S  # the sheet in hand at that moment

    def traced(self, sheet: S) -> S:
        """With that version's ancestry, and that of each merge since, less any that is undone."""
        had, has = set(self.start.ancestry.root), set(sheet.ancestry.root)
        kept = (each for each in self.version.ancestry.root if each in has or each not in had)
        merged = (each for each in sheet.ancestry.root if each not in had)
        is_joined = ids_of(sheet) != ids_of(self.start)
        return sheet.but(
            id=self.version.id or (sheet.id if is_joined else None),
            other_ids=(sheet if is_joined else self.version).other_ids,
            ancestry=_capped(dict.fromkeys((*kept, *merged))),
        )

    def version_of(self, sheet: S) -> S:
        if self.version.ancestry.root and sheet == self.start:
            return self.version
        return as_written(self.traced(sheet))


def _version(sheet: S, mark: str) -> S:
    # Without defaults or order, so that neither a later release nor a tidied file changes it.
    apart = {"ancestry", "format", "log"}
    values = sheet.model_dump(mode="json", exclude_defaults=True, exclude=apart)
    if sheet.log.root:  # which is long, and has no keys to sort
        text = TypeAdapter(Log).dump_json(sheet.log, exclude_defaults=True)
        values["log"] = hashlib.sha256(text).hexdigest()
    content, line = _hash(values | {"game": sheet.game}), sheet.ancestry.root
    if line and line[-1] == _hash([line[:-1], content]):
        return sheet
    parents = _capped((*line, ""))[:-1]
    own = mark + _hash([parents, content])[len(mark) :]
    return sheet.model_copy(update={"ancestry": Ancestry((*parents, own))})


def _hash(values: object) -> str:
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()[:_DIGITS]


def _capped(digests: Iterable[str]) -> tuple[str, ...]:
    line = tuple(digests)
    return line if len(line) <= ANCESTRY_LENGTH else (line[0], *line[1 - ANCESTRY_LENGTH :])


def _unbroken(sheet: Sheet) -> tuple[str, ...]:
    """A full list has lost the versions after its first, and one of those may be in common."""
    line = sheet.ancestry.root
    return line[1:] if len(line) == ANCESTRY_LENGTH else line
