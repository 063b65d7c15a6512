"""A file that is made to be handed over holds what it shows, and records what it lacks."""

from collections.abc import Collection, Mapping, Set
from typing import Any, TypeVar

from cybersheet.common.words import listed
from cybersheet.games.catalogue import rules_of
from cybersheet.games.model.base import Model
from cybersheet.games.model.sheet import MOST_EXPORTS, PAST, C, Character, S, Sheet, Unseen
from cybersheet.games.model.traits import Trait, defaults_with, has_trait

M = TypeVar("M", bound=Model)
Gaps = Mapping[str, Set[str]]  # each part, with the versions whose value of it is unseen

# Every other part goes by its key in the file. "notes" stands for the notes of items too.
HARM, NOTES, SCHEMA = "harm", "notes", "$schema"
_IN_WORDS = {
    HARM: "any harm",
    "armour": "armour not printed",
    "player": "the player’s name",
    **{key: f"the {key}" for key in (*PAST, "notes", "portrait", "origin", "epitaph")},
}


def as_shown(
    sheet: C, *, clear: bool, log: bool, notes: bool, roster: bool, chronicle: bool = False
) -> C:
    """The sheet with only what its pages show, and what their figures are worked out from."""
    rested = sheet.rested() if clear else sheet
    unnoted = without_notes(rested) if roster or not notes else rested
    shown = unnoted.but(**defaults_with(sheet, Trait.UNPRINTED))
    if roster or not log:
        shown = shown.but(log=())
    if roster or not chronicle:
        shown = shown.but(journal=(), chronicle=())
    if roster:
        shown = rules_of(sheet.game).form.on_roster(shown)
        shown = shown.but(**defaults_with(sheet, Trait.OFF_ROSTER))
    parts = [HARM] * (rested != sheet) + [NOTES] * (unnoted != rested)
    parts += [_part_for(key) for key, value in unnoted if value != getattr(shown, key)]
    if not parts:
        return sheet
    older = {part: unseen for part, unseen in gaps_of(sheet).items() if part not in parts}
    return with_gaps(shown, older).but(
        left_out=[*dict.fromkeys((*sheet.left_out, *parts))],
        left_out_of=[*dict.fromkeys((*sheet.left_out_of, *sheet.ancestry.root[-1:]))][
            -MOST_EXPORTS:
        ],
    )


def without(sheet: S, parts: Collection[str]) -> S:
    """The sheet as an export that left out these parts would hold it."""
    if not parts or not isinstance(sheet, Character):
        return sheet
    shown = sheet.rested() if HARM in parts else sheet
    if NOTES in parts:
        shown = without_notes(shown)
    bare = (
        rules_of(sheet.game)
        .form.on_roster(shown)
        .but(
            **dict.fromkeys(PAST, ()),
            **defaults_with(sheet, Trait.UNPRINTED),
            **defaults_with(sheet, Trait.OFF_ROSTER),
        )
    )
    return shown.but(**{key: getattr(bare, key) for key in keys_of(sheet, parts)})


def keys_of(sheet: Sheet, parts: Collection[str]) -> list[str]:
    """The fields among these parts: all but harm and notes, which lie in many fields."""
    return [key for key, _ in sheet if _part_for(key) in parts and key != NOTES]


def missing_parts(sheet: Sheet) -> list[str]:
    """The parts that a sheet has nothing of, as it is an export or was opened from one."""
    own = {part for each in sheet.unseen for part in each.parts}
    return [part for part in sheet.left_out if part not in own]


def gaps_of(sheet: Sheet) -> Gaps:
    """A missing part is unseen in the version that was exported, and in all before it."""
    line = sheet.ancestry.root
    end = max((line.index(each) + 1 for each in sheet.left_out_of if each in line), default=0)
    listed = {part: set(each.versions) for each in sheet.unseen for part in each.parts}
    return {part: listed.get(part, set(line[:end])) for part in sheet.left_out}


def with_gaps(sheet: S, gaps: Gaps) -> S:
    """The sheet with a record of just these gaps."""
    groups: dict[tuple[str, ...], list[str]] = {}
    for part, unseen in gaps.items():
        groups.setdefault(tuple(d for d in sheet.ancestry.root if d in unseen), []).append(part)
    return sheet.but(
        left_out=list(gaps),
        left_out_of=[each for each in sheet.left_out_of if any(each in group for group in groups)],
        unseen=[
            Unseen(parts=tuple(parts), versions=each) for each, parts in groups.items() if each
        ],
    )


def exported_without(sheet: Sheet) -> str:
    """What a sheet lacks, in a sentence, or nothing for one that is whole."""
    parts = [
        _IN_WORDS.get(part, part.replace("_", " ")) for part in sheet.left_out if part != SCHEMA
    ]
    return f"{sheet.title} was exported without {listed(parts)}." if parts else ""


def without_notes(model: M) -> M:
    changes: dict[str, Any] = {}
    for key, value in model:
        if has_trait(model, key, Trait.NOTE):
            changes[key] = ""
        elif isinstance(value, tuple):
            changes[key] = [without_notes(x) if isinstance(x, Model) else x for x in value]
    return model.but(**changes) if changes else model


def _part_for(key: str) -> str:
    return SCHEMA if key == "editor_schema" else key
