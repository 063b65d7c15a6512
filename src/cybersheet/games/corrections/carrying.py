"""Carrying a step that is no act over a correction, by the three-way merge."""

from collections.abc import Sequence
from datetime import datetime

from cybersheet.games.catalogue import rules_of
from cybersheet.games.chronicle.milestones import chronicled
from cybersheet.games.copies.field_merge import FieldMerge
from cybersheet.games.copies.findings import Findings
from cybersheet.games.copies.merge import merge
from cybersheet.games.copies.part_words import Part
from cybersheet.games.copies.parts import Conflict, Pick, Picks
from cybersheet.games.model.sheet import GAPS, LINEAGE, PAST, S

Carried = tuple[S, Sequence[Conflict]]


def with_copy(ours: S, before: S, after: S, picks: Picks) -> Carried[S]:
    """Our corrected sheet with what a merge or a reload brought. It is the later word."""
    merged = merge(ours, after, [before], picks, unpicked=Pick.THEIRS, lead=Pick.THEIRS)
    descent = {key: getattr(after, key) for key in (*LINEAGE, *GAPS, "format")}
    return merged.sheet.but(**descent), merged.conflicts


def with_edit(ours: S, before: S, after: S, picks: Picks, time: datetime) -> Carried[S]:
    """The same for an edit by hand. What it wrote in the chronicle by itself is written anew."""
    if after.chronicle is not before.chronicle:
        unwritten = after.but(chronicle=before.chronicle)
        if chronicled(before, unwritten, time).chronicle == after.chronicle:
            sheet, conflicts = with_fields(ours, before, unwritten, picks)
            return chronicled(ours, sheet, time), conflicts
    return with_fields(ours, before, after, picks)


def with_fields(ours: S, before: S, after: S, picks: Picks) -> Carried[S]:
    """Field by field, as one hand's edit is no rival account of all the harm or the whole fight."""
    if ours is before:
        return after, ()
    changed = {key: value for key, value in after if value != getattr(before, key)}
    if all(getattr(ours, key) == getattr(before, key) for key in changed):
        return ours.but(**changed), ()
    past, asked = ours, list[Conflict]()
    if changed.keys() & set(PAST):
        past, conflicts = with_copy(ours, before, before.but(**_of(after, PAST)), picks)
        asked += conflicts
    found, top = Findings(picks, Pick.THEIRS), Part(rules_of(ours.game).copies.labels)
    settled = _of(past, PAST) | _of(after, (*LINEAGE, *GAPS))
    sheet = FieldMerge(found, lead=Pick.THEIRS).model(top, ours, after, [before], settled)
    return sheet, [*found.conflicts, *asked]


def _of(sheet: S, keys: Sequence[str]) -> dict[str, object]:
    return {key: getattr(sheet, key) for key in keys}
