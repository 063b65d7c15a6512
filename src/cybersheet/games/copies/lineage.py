"""Versions, and which descends from which. It takes no clock, and holds no old content."""

import hashlib
import json
import secrets
from collections.abc import Callable, Iterable, Set
from typing import Generic, NamedTuple

from pydantic import TypeAdapter

from cybersheet.games.model.log import Log
from cybersheet.games.model.pack import Pack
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
    """Whether two sheets may be copies from before ids. Two that still have none are only alike."""
    return bool(one.id or other.id) and have_one_ancestor(one, other) and type(one) is type(other)


def are_namesakes(one: Sheet, other: Sheet) -> bool:
    """Whether two sheets have one name, and no two ids to say whether they are one character."""
    return not (one.id and other.id) and one.title == other.title


def with_lineage_of(sheet: S, other: Sheet) -> S:
    return sheet.model_copy(update={key: getattr(other, key) for key in LINEAGE})


def with_ancestors(sheet: S, digests: Iterable[str]) -> S:
    return sheet.but(ancestry=_capped(dict.fromkeys((*sheet.ancestry.root, *digests))))


def as_written(sheet: S) -> S:
    """The version that a sheet claims to be, or a child of that if its content has changed."""
    return _version(sheet, "")


def as_read(sheet: S, origin: str = "file") -> S:
    """`as_written`, for a change that the app did not write: an edit by hand, or a form's ticks.

    All such children of one version and `origin` are siblings.
    """
    return _version(sheet, sibling_mark(sheet, origin))


def as_kept(sheet: S) -> S:
    """`as_read`, for the app's own copy of a version, which `as_read` may have given already."""
    line = sheet.ancestry.root
    is_that_version = line and as_read(sheet.but(ancestry=line[:-1])).ancestry.root == line
    return sheet if is_that_version else as_read(sheet)


def sibling_mark(parent: Sheet, origin: str) -> str:
    """How the digest of each child that `as_read` gives this version starts."""
    return _hash([origin, parent.id, parent.ancestry.root[-1:]])[:_MARK]


def as_next_sibling(sheet: S, sibling: str) -> S:
    """A version that descends from its sibling, and so differs from any earlier one like it."""
    return _version(with_ancestors(sheet, [sibling]), sibling[:_MARK])


def are_siblings(digest: str, other: str) -> bool:
    """Whether two versions are changes from outside the app to one parent, by one origin."""
    return digest[:_MARK] == other[:_MARK]


def newest_common(
    one: Sheet, other: Sheet, find: Find, unseen: Callable[[Sheet], Set[str]] = lambda _: set()
) -> list[Sheet] | None:
    """The newest versions that both descend from: several after crossed merges.

    None if one is not at hand, as an older one would mislead. A sheet's `unseen` versions do not
    count among its ancestors.
    """
    shared = set(_unbroken(other)) - unseen(one) - unseen(other)
    found, older = dict[str, Sheet | None](), set[str]()
    for digest in reversed(_unbroken(one)):
        if digest in shared and digest not in older:
            version = find(digest)
            found[digest] = version = None if version and digest in unseen(version) else version
            older |= set(version.ancestry.root[:-1]) - unseen(version) if version else set()
    newest = [version for digest, version in found.items() if digest not in older]
    return [each for each in newest if each] if all(newest) else None


def supersedes(version: Pack, other: Pack) -> bool:
    """Whether a pack is the other, or comes after it with no entry at an earlier revision.

    It need only share the other's parent, as a players' copy or an edit by hand does.
    """
    *before, last = other.ancestry.root
    if last in version.ancestry.root:
        return True
    if digest_of(version) in before or not set(before[-1:]) <= set(version.ancestry.root):
        return False
    revisions = {(key, entry.id): entry.revision for key, entry in other.entries()}
    return all(e.revision >= revisions.get((key, e.id), 0) for key, e in version.entries())


class Head(NamedTuple, Generic[S]):
    """The version that an open sheet's edits start from. Undo never takes a save out of it."""

    version: S  # as it was last read, saved or exported
    start: S  # the sheet in hand at that moment

    def traced(self, sheet: S) -> S:
        """The sheet with this version's ancestry, and that of each merge that is not undone."""
        had, has = set(self.start.ancestry.root), set(sheet.ancestry.root)
        kept = (each for each in self.version.ancestry.root if each in has or each not in had)
        merged = (each for each in sheet.ancestry.root if each not in had)
        is_joined = ids_of(sheet) != ids_of(self.start)
        return sheet.revised_since(self.version).but(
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
    """A sheet's ancestry, less its first version if those after that have been cut."""
    line = sheet.ancestry.root
    return line[1:] if len(line) == ANCESTRY_LENGTH else line
