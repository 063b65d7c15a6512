"""Merging numbers whose two changes can be added up."""

from collections.abc import Sequence
from typing import Any

from cybersheet.games.copies.findings import Findings, Say, Tell
from cybersheet.games.copies.part_words import Part, in_words
from cybersheet.games.copies.parts import bases_agree


def merged_count(
    found: Findings,
    part: Part,
    ours: int,
    theirs: int,
    bases: Sequence[int],
    limits: tuple[int, int],
    say: Say = in_words,
    tell: Tell | None = None,
) -> int:
    """Equal changes to wear count once. To a supply, they may be one change or two."""
    low, high = limits
    both = min(high, max(low, ours + theirs - bases[0])) if bases_agree(bases) else None
    if ours != theirs or both is None or ours == bases[0]:
        return int(found.choose(part, ours, theirs, bases, both=both, say=say, tell=tell))
    if part.is_wear:
        found.counted_once.append(part)
    elif both != ours and found.happened_twice(part, say(ours, None), say(both, None)):
        return both
    return ours


def merged_gauge(
    found: Findings, part: Part, ours: Any, theirs: Any, bases: Sequence[Any]
) -> dict[str, int]:
    """A gauge's max and what is spent are two parts, so a new max undoes no spending."""
    most = found.choose(part.inside("max"), ours.max, theirs.max, [each.max for each in bases])
    own, other, *were = (each.max - each.current for each in (ours, theirs, *bases))

    def left(spent: int) -> int:
        return int(max(0, most - spent))

    spent = merged_count(
        found,
        part._replace(key=(*part.key, "spent")),
        own,
        other,
        were,
        (0, max(most, own, other)),
        say=lambda spent, _: f"{left(spent):,} left",
        tell=lambda old, new: part.change(left(old), left(new)),
    )
    return {"max": most, "current": left(spent)}
