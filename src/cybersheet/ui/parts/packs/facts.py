"""A thing's figures, and what it does to a character's, as the facts of a line."""

from collections.abc import Mapping
from typing import Any

from cybersheet.artwork import symbols
from cybersheet.common.tone import Tone
from cybersheet.common.words import number
from cybersheet.games.packs.shelves import Shelf
from cybersheet.ui.widgets.controls.icon_labels import Fact


def facts_of(shelf: Shelf, thing: Any, *, in_columns: bool = False) -> list[Fact]:
    return [
        Fact(value, words, symbols.GAUGES.get(words.lower()), width=room * in_columns)
        for value, words, room in shelf.figures(thing)
        if (in_columns and room) or value not in ("", "0") or (words and not value)
    ]


def facts_of_changes(changes: Mapping[str, tuple[int, int]]) -> list[Fact]:
    """`AF 14 → 17`, in the tone of a gain or a loss."""
    return [
        Fact(f"{name} {number(old)} → {number(new)}", tone=Tone.GOOD if new > old else Tone.WARN)
        for name, (old, new) in changes.items()
    ]


def note_of(thing: Any) -> str:
    note: str = getattr(thing, "note", getattr(thing, "notes", ""))
    return note
