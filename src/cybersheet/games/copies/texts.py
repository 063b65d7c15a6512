"""Keeping what was written in two copies of one text."""

import re
from collections import Counter, defaultdict
from contextlib import suppress
from typing import Any, TypeVar

from cybersheet.common.refusal import Refusal
from cybersheet.games.copies import rows
from cybersheet.games.forms.left_out import without_notes
from cybersheet.games.model.base import Model
from cybersheet.games.model.traits import Trait, has_trait, prose_of

M = TypeVar("M", bound=Model)
_Phrase = tuple[str, int]  # its words, and how often they have come before
_BREAK = re.compile(r"((?:[^\S\n]?\n)+[^\S\n]*|; | / |(?<=[.!?]) +)")


def both_texts(first: str, second: str, base: str, gap: str) -> str:
    """The first text, with each line or sentence that the second added to the base or took out."""
    own, other, had = (_phrases(text, gap) for text in (first, second, base))
    before, new = defaultdict[_Phrase | None, list[_Phrase]](list), list[_Phrase]()
    for phrase in other:
        if phrase in own:
            before[phrase], new = new, []
        elif phrase not in had:
            new.append(phrase)
    order = [each for phrase in own for each in (*before[phrase], phrase)] + new
    kept = [phrase for phrase in order if phrase in other or phrase not in had]
    if kept == list(own):
        return first
    breaks = other | own
    return "".join(breaks[phrase] * bool(n) + phrase[0] for n, phrase in enumerate(kept))


def _phrases(text: str, gap: str) -> dict[_Phrase, str]:
    """Each line or sentence of a text, with the break before it."""
    pieces = [gap, *_BREAK.split(text.strip())]
    seen, phrases = Counter[str](), dict[_Phrase, str]()
    for before, words in zip(pieces[::2], pieces[1::2], strict=True):
        if words or phrases:
            phrases[words, seen[words]] = before
            seen[words] += 1
    return phrases


def with_notes_of(model: M, source: Model) -> M:
    """An export without notes, with its rows' notes put back before any that was typed since."""
    changes: dict[str, Any] = {}
    for key, value in model:
        if isinstance(value, tuple) and value and isinstance(value[0], Model):
            noted = getattr(source, key)
            bare = [without_notes(row) for row in noted]
            full = dict(zip(rows.slotted(bare, bare), noted, strict=True))
            changes[key] = [
                _with_own_note(with_notes_of(row, full[slot]), full[slot]) if slot in full else row
                for slot, row in rows.slotted(value, bare).items()
            ]
    return model.but(**changes) if changes else model


def _with_own_note(row: M, source: Model) -> M:
    for key, typed in row:
        if has_trait(row, key, Trait.NOTE) and (prose := prose_of(row, key)):
            with suppress(Refusal):  # there is no room for both
                row = row.but(**{key: both_texts(getattr(source, key), typed, "", prose.gap)})
    return row
