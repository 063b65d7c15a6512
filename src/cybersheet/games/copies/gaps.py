"""Merging sheets that lack what an export left out. What is absent has not been deleted.

A sheet has seen a part in some of its ancestors and not in others, so each such part has common
versions of its own.
"""

from collections.abc import Sequence, Set
from itertools import cycle, islice
from typing import Any

from cybersheet.games.copies import lineage, rows
from cybersheet.games.copies.field_merge import FieldMerge
from cybersheet.games.copies.findings import Findings
from cybersheet.games.copies.logs import as_stand_in
from cybersheet.games.copies.part_words import Part
from cybersheet.games.copies.parts import Pick
from cybersheet.games.copies.texts import with_notes_of
from cybersheet.games.forms.left_out import (
    HARM,
    NOTES,
    Gaps,
    gaps_of,
    keys_of,
    missing_parts,
    with_gaps,
    without,
)
from cybersheet.games.model.base import Model
from cybersheet.games.model.sheet import MOST_EXPORTS, Character, S, Sheet
from cybersheet.games.model.traits import Trait, values_with


def gaps_after(ours: Sheet, theirs: Sheet) -> Gaps:
    """What stays unseen after a merge: only what neither side has seen."""
    own, other, gaps = gaps_of(ours), gaps_of(theirs), {}
    for part in {**own, **other}:
        mine, yours = own.get(part, set()), other.get(part, set())
        seen = (set(ours.ancestry.root) - mine) | (set(theirs.ancestry.root) - yours)
        if (unseen := (mine | yours) - seen) or (part in own and part in other and not mine):
            gaps[part] = unseen
    return gaps


def with_gaps_after(merged: S, ours: Sheet, theirs: Sheet) -> S:
    """The result of a merge, which has both ancestries, with its record of gaps up to date."""
    if (gaps := gaps_after(ours, theirs)) == gaps_of(ours):
        return merged
    exports = [*dict.fromkeys((*ours.left_out_of, *theirs.left_out_of))][-MOST_EXPORTS:]
    return with_gaps(merged.but(left_out_of=exports), gaps)


def as_both_saw_them(
    bases: list[Sheet], ours: Sheet, theirs: Sheet, find: lineage.Find
) -> list[Sheet]:
    """The bases, with each part that a side has not seen there as it was when both last did."""
    parts = dict.fromkeys(part for each in (ours, theirs, *bases) for part in each.left_out)
    exported = {*ours.left_out_of, *theirs.left_out_of}
    # Notes come last, as they lie in the rows of the other parts.
    for part in sorted(parts, key=lambda part: part == NOTES) if bases else ():
        if older := _older_bases(part, bases, ours, theirs, find):
            pairs = islice(zip(cycle(bases), cycle(older)), max(len(bases), len(older)))
            bases = [each for base, old in pairs for each in _as_seen(base, part, old, exported)]
    return bases


def as_exports_saw_it(base: S, *sides: S) -> S:
    """The base without what either side's export omitted, so that it does not read as deleted."""
    for side in sides:
        parts = [part for part in missing_parts(side) if not _lacks_alike(base, side, part)]
        shown = without(base, parts)
        # A row that an earlier version had on the roster may only have left the roster since.
        if not set(base.ancestry.root[-1:]) & set(side.left_out_of[-1:]):
            whole = without(base, {HARM, NOTES} & set(parts))
            keys = keys_of(base, parts)
            shown = shown.but(
                **{k: _narrowed(*(getattr(m, k) for m in (whole, side, shown))) for k in keys}
            )
        base = shown
    return base


def with_row_notes(
    ours: S, theirs: S, bases: list[S], whole_bases: Sequence[S]
) -> tuple[S, S, list[S]]:
    """Both sides and the bases, with the notes of their rows put back where they were left out."""
    is_ours_bare, is_theirs_bare = (NOTES in missing_parts(each) for each in (ours, theirs))
    if is_ours_bare == is_theirs_bare:
        return ours, theirs, bases
    noted = (base for base in whole_bases if NOTES not in missing_parts(base))
    source = next(noted, theirs if is_ours_bare else ours)
    ours = with_notes_of(ours, source) if is_ours_bare else ours
    theirs = with_notes_of(theirs, source) if is_theirs_bare else theirs
    return ours, theirs, [with_notes_of(base, source) for base in bases]


def _lacks_alike(base: Sheet, side: Sheet, part: str) -> bool:
    """Whether the base is itself the export that the side comes from, or was opened from it."""
    return part in missing_parts(base) and set(side.left_out_of) <= set(base.left_out_of)


def _older_bases(
    part: str, bases: Sequence[Sheet], ours: Sheet, theirs: Sheet, find: lineage.Find
) -> Sequence[Sheet | None]:
    """The newest versions in which both sides have seen the part. Empty if the bases are those."""
    exports = [side for side in (ours, theirs) if part in missing_parts(side)]
    if any(_lacks_alike(base, side, part) for base in bases for side in exports):
        return []

    def unseen(sheet: Sheet) -> set[str]:
        # An export shows some rows of a part, and its base is narrowed to those afterwards.
        is_export = any(sheet is each for each in exports)
        return set() if is_export else set(gaps_of(sheet).get(part, ()))

    by_a_side = unseen(ours) | unseen(theirs)
    if all(
        lineage.digest_of(base) not in by_a_side and unseen(base) <= by_a_side for base in bases
    ):
        return []
    found = lineage.newest_common(ours, theirs, find, unseen)
    if found is None:
        return [] if exports else [as_stand_in(ours), as_stand_in(theirs)]
    # A form has nothing to say about a part that it lacks.
    telling = [v for v in found if part not in missing_parts(v) or without(v, [part]) != v]
    return telling or [None]


def _as_seen(base: Sheet, part: str, old: Sheet | None, exported: Set[str]) -> list[Sheet]:
    """The base as a side may have seen it. A later version's roster may show other rows."""
    seen = _with_part_of(old, part, base)
    if old is None or lineage.digest_of(base) in exported:
        return [seen]
    unseen = seen.but(**{key: getattr(old, key) for key in keys_of(base, [part])})
    return [seen] if unseen == seen else [seen, unseen]


def _with_part_of(old: Sheet | None, part: str, base: Sheet) -> Sheet:
    """The base as an export would show it, and with the rest of this part from an older version."""
    shown = without(base, [part]).but(left_out=[each for each in base.left_out if each != part])
    if not isinstance(old, Character):
        return shown
    if part == NOTES:
        return with_notes_of(shown, old).but(notes=old.notes)
    if part == HARM:
        sides: Sequence[Sheet] = old, shown, old.rested()
        settled = values_with(shown, Trait.NO_RULE_READS)
    else:
        had = {key: getattr(old, key) for key in keys_of(base, [part])}
        bare = without(old, [part])
        narrowed = {k: _narrowed(v, getattr(shown, k), getattr(bare, k)) for k, v in had.items()}
        sides, settled = (shown.but(**had), shown, shown.but(**narrowed)), {}
    fields = FieldMerge(Findings({}, Pick.THEIRS), lead=Pick.THEIRS)
    return fields.model(Part({}), sides[0], sides[1], sides[2:], settled)


def _narrowed(whole: Any, shown: Any, bare: Any) -> Any:
    """The rows or keys of a whole value that an export shows too, or else its `bare` value."""
    if not bare:
        return bare
    if isinstance(whole, dict):
        return {k: _narrowed(v, shown[k], v) for k, v in whole.items() if k in shown}
    if isinstance(whole, tuple) and isinstance(whole[0], Model):
        there, was_there = rows.slotted(shown, whole), rows.slotted(bare, whole)
        return tuple(
            _narrowed_row(row, there[slot], was_there.get(slot))
            for slot, row in rows.slotted(whole, whole).items()
            if slot in there
        )
    return bare


def _narrowed_row(whole: Model, shown: Model, bare: Model | None) -> Model:
    """A row with only the fields and inner rows that an export shows of it."""
    if bare is None:  # it has since come onto the roster, where any default may be a gap
        given = shown.model_dump(exclude_defaults=True, by_alias=False)
        bare = whole.but(**{key: value for key, value in shown if key not in given})
    lists = (key for key, value in whole if type(value) is tuple)
    return bare.but(**{k: _narrowed(*(getattr(m, k) for m in (whole, shown, bare))) for k in lists})
