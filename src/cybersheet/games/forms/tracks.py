"""A sheet's boxes as a form: what they show, and what a changed one does to the sheet."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, NamedTuple

from cybersheet.games.model.base import Gauge
from cybersheet.games.model.editing import FieldPath, get, put
from cybersheet.games.model.sheet import C
from cybersheet.games.rules.receipt import Reporter

MOST_BOXES = 300
MOST_POOL_BOXES = 20


class FormTrack(NamedTuple, Generic[C]):
    """A run of boxes, or the number that stands in for one."""

    key: str  # part of its fields' names, so it is the same in every release
    label: str
    size: int  # how many boxes, or the highest number
    value: int  # how many are crossed, or the number
    put: Callable[[C, int], C] = lambda sheet, _: sheet
    news: Callable[[int], str] = lambda _: ""  # of a new value, where a receipt would not tell it
    typed: bool = False
    lowest: int = 0
    path: FieldPath = ()  # where the sheet has it, if it can be a number

    @property
    def is_number(self) -> bool:
        return self.typed or self.size > MOST_BOXES


AnyTrack = FormTrack[Any]


class Mark(NamedTuple):
    """A track's value on a form."""

    exported: int
    now: int

    @property
    def changed(self) -> bool:
        return self.now != self.exported


Marks = Mapping[str, Mark]


class Reconciled(NamedTuple, Generic[C]):
    sheet: C
    effects: Sequence[str] = ()
    doubts: Sequence[str] = ()  # where the form is at odds with the rules


class FormRules(NamedTuple, Generic[C]):
    tracks: Callable[[C], dict[str, FormTrack[C]]]
    on_roster: Callable[[C], C]  # with only what its line shows, or is worked out from
    # From a before and an after: the boxes that only make sense together.
    reconcile: Callable[[C, C, Marks], Reconciled[C]]
    result: Reporter[C]


def field_track(sheet: C, key: str, label: str, path: FieldPath, size: int = 1) -> FormTrack[C]:
    """A track for a count or a flag that the sheet stores as it is crossed."""
    value = get(sheet, path)
    shown = min(size, int(value))
    return FormTrack(key, label, size, shown, lambda s, n: put(s, path, type(value)(n)), path=path)


def gauge_track(
    sheet: C, key: str, label: str, path: FieldPath, most_boxes: int = MOST_BOXES
) -> FormTrack[C]:
    """A track that is crossed for what is used up, or the number left if it is too long."""
    gauge: Gauge = get(sheet, path)

    def with_left(sheet: C, left: int) -> C:
        return put(sheet, (*path, "current"), left)

    if gauge.max > most_boxes:
        left = (*path, "current")
        return FormTrack(
            key, f"{label} left", gauge.max, gauge.current, with_left, typed=True, path=left
        )
    used = gauge.max - gauge.current
    return FormTrack(key, label, gauge.max, used, lambda s, n: with_left(s, gauge.max - n))
