"""A file that is made to be handed over holds what it shows, and records what it lacks."""

from collections.abc import Collection, Iterable
from typing import Any, TypeVar

from cybersheet.common.words import listed
from cybersheet.games.catalogue import rules_of
from cybersheet.games.model.base import Model
from cybersheet.games.model.sheet import MOST_EXPORTS, PAST, C, Character, S, Sheet

M = TypeVar("M", bound=Model)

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
    """With only what its pages show, and what their figures are worked out from."""
    if clear:
        sheet = _noting(sheet, sheet.rested(), HARM)
    if roster or not notes:
        sheet = _noting(sheet, without_notes(sheet).but(notes=""), NOTES)
    sheet = _noting(sheet, sheet.but(editor_schema=None), SCHEMA)
    shown = sheet if log and not roster else sheet.but(log=())
    if roster or not chronicle:
        shown = shown.but(journal=(), chronicle=())
    if "recent_attacks" in type(sheet).model_fields:
        shown = shown.but(recent_attacks=())
    if roster:
        shown = rules_of(sheet.game).form.on_roster(shown).but(player="", portrait=None)
    return _noting(sheet, shown, *(key for key, value in sheet if value != getattr(shown, key)))


def without(sheet: S, parts: Collection[str]) -> S:
    """As an export that left out these parts would hold it."""
    if not parts or not isinstance(sheet, Character):
        return sheet
    bare = as_shown(sheet, clear=HARM in parts, log=False, notes=False, roster=True)
    shown = sheet.rested() if HARM in parts else sheet
    if NOTES in parts:
        shown = without_notes(shown)
    keys = {"editor_schema" if part == SCHEMA else part for part in parts}
    return shown.but(**{key: value for key, value in bare if key in keys})


def lacking(sheet: S, parts: Iterable[str], versions: Iterable[str]) -> S:
    """Marked as lacking those parts of those versions."""
    newest = [*dict.fromkeys(versions)][-MOST_EXPORTS:]
    return sheet.but(left_out=[*dict.fromkeys(parts)], left_out_of=newest)


def exported_without(sheet: Sheet) -> str:
    """A sentence, or nothing for a sheet that is whole."""
    parts = [
        _IN_WORDS.get(part, part.replace("_", " ")) for part in sheet.left_out if part != SCHEMA
    ]
    return f"{sheet.title} was exported without {listed(parts)}." if parts else ""


def _noting(before: C, after: C, *parts: str) -> C:
    if after == before:
        return before
    return lacking(
        after, (*before.left_out, *parts), (*before.left_out_of, *before.ancestry.root[-1:])
    )


def without_notes(model: M) -> M:
    changes: dict[str, Any] = {}
    for key, value in model:
        if key == "note":
            changes[key] = ""
        elif isinstance(value, tuple):
            changes[key] = [without_notes(x) if isinstance(x, Model) else x for x in value]
    return model.but(**changes) if changes else model
