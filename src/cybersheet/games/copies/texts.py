"""Keeping what was written in two copies of one text."""

from typing import Any, TypeVar

from cybersheet.games.copies import rows
from cybersheet.games.forms.left_out import without_notes
from cybersheet.games.model.base import Model

M = TypeVar("M", bound=Model)

# The fields that hold prose, and what parts one writer's from the other's.
PARAGRAPHS = {"notes": "\n\n", "text": "\n\n", "note": "; ", "epitaph": " / "}


def both_texts(first: str, second: str, base: str, gap: str) -> str:
    """The first, and what is new in the second. A paragraph that grew takes its own place."""
    kept, had = first.rstrip().split(gap) if first.strip() else [], base.split(gap)
    for new in second.strip().split(gap):
        if new and new not in kept and new not in had:
            grown = (n for n, old in enumerate(kept) if old and old in had and new.startswith(old))
            at = next(grown, len(kept))
            kept[at : at + 1] = [new]
    return first if gap.join(kept) == first.rstrip() else gap.join(kept)


def with_notes_of(model: M, fuller: Model) -> M:
    """For an export without notes: its rows get theirs back, before any that was typed since."""
    changes: dict[str, Any] = {}
    for key, value in model:
        other = getattr(fuller, key)
        if key == "note":
            text = both_texts(other, value, "", PARAGRAPHS[key])
            changes[key] = text if _has_room(model, text) else value
        elif isinstance(value, tuple) and value and isinstance(value[0], Model):
            bare = [without_notes(row) for row in other]
            full = dict(zip(rows.slotted(bare, bare), other, strict=True))
            changes[key] = [
                with_notes_of(row, full[slot]) if slot in full else row
                for slot, row in rows.slotted(value, bare).items()
            ]
    return model.but(**changes) if changes else model


def _has_room(model: Model, note: str) -> bool:
    rules = type(model).model_fields["note"].metadata
    return all(len(note) <= rule.max_length for rule in rules if hasattr(rule, "max_length"))
