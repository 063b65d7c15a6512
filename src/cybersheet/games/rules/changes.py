"""What differs between two sheets. Comparing them whole means that no change goes unreported."""

from collections.abc import Hashable, Mapping
from typing import NamedTuple

from cybersheet.common.words import number


class Figure(NamedTuple):
    label: str
    value: int


class Flag(NamedTuple):
    is_set: bool
    when_set: str
    when_cleared: str  # empty where that goes without saying


# By a key that the player never reads, which is also how a rule attaches its reasons.
Readings = Mapping[Hashable, Figure | Flag]
Reasons = Mapping[Hashable, str]


class Change(NamedTuple):
    label: str
    figures: str = ""
    why: str = ""

    def __str__(self) -> str:
        return f"{self.label} {self.figures}".strip() + (f" · {self.why}" if self.why else "")


def changes_between(before: Readings, after: Readings, why: Reasons) -> tuple[Change, ...]:
    changes = []
    for key, new in after.items():
        old, reason = before.get(key, new), why.get(key, "")
        if isinstance(old, Figure) and isinstance(new, Figure) and old.value != new.value:
            figures = " → ".join(number(each.value, grouped=True) for each in (old, new))
            changes.append(Change(new.label, figures, reason))
        elif isinstance(old, Flag) and isinstance(new, Flag) and old.is_set != new.is_set:
            changes.append(Change(new.when_set if new.is_set else new.when_cleared, why=reason))
    return tuple(change for change in changes if change.label or change.figures)
