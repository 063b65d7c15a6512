"""A table's columns: what each is called, and how its cell sets a field of a thing."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeVar

from cybersheet.common.keywords import one_line
from cybersheet.common.refusal import Refusal
from cybersheet.common.words import number, signed
from cybersheet.games.model.base import Gauge, Model
from cybersheet.games.packs import cells

M = TypeVar("M", bound=Model)
YES, NO = "yes", "no"
Values = dict[str, Any]  # a thing's fields, by their keys in a file


class Column(NamedTuple):
    label: str
    key: str  # of the field that it sets
    put: Callable[[Values, str], None]  # given an empty cell, it resets the field
    show: Callable[[Any], str]  # a thing's cell
    other_names: tuple[str, ...] = ()
    options: tuple[str, ...] = ()  # all that its cell can be, if that is a few words
    needs: str = ""  # the label of a column without which it means something else
    # For a column that stands for many, as `… DR` does: the one that a header names, if any.
    of_header: Callable[[str], "Column | None"] | None = None
    about: str = ""  # what its cell means, where its label is too short to say

    def meaning(self, about: str) -> "Column":
        return self._replace(about=about)


def field(
    label: str,
    model: type[Model],
    name: str,
    read: Callable[[str], object],
    words: Callable[[Any], str] = str,
    other_names: tuple[str, ...] = (),
) -> Column:
    """The column for one whole field of the model."""
    key = model.model_fields[name].alias or name

    def put(values: Values, text: str) -> None:
        if text:
            values[key] = read(text)
        else:
            values.pop(key, None)

    def show(thing: Model) -> str:
        return "" if (value := getattr(thing, name)) is None else words(value)

    return Column(label, key, put, show, other_names)


def name_column(*singulars: str) -> Column:
    def put(values: Values, text: str) -> None:
        values["name"] = one_line(text)

    return Column("Name", "name", put, lambda thing: thing.name, singulars)


def _put_note(values: Values, text: str) -> None:
    values["note"] = text


NOTE = Column("Note", "note", _put_note, lambda thing: thing.note, ("Notes", "Description"))


def number_column(
    label: str,
    model: type[Model],
    name: str,
    span: tuple[int, int | None],
    other_names: tuple[str, ...] = (),
) -> Column:
    words = signed if span[0] < 0 else number
    return field(label, model, name, lambda text: cells.whole(text, *span), words, other_names)


def flag_column(label: str, model: type[Model], name: str) -> Column:
    return field(label, model, name, cells.flag, lambda on: YES if on else NO)._replace(
        options=(YES, NO)
    )


def choice_column(
    label: str, model: type[Model], name: str, choices: Mapping[str, Any], padding: str = ""
) -> Column:
    def read(text: str) -> object:
        return cells.one_of(text, choices, padding)

    may_be_empty = model.model_fields[name].default is None
    column = field(label, model, name, read, lambda choice: choice.label)
    return column._replace(options=(*[""] * may_be_empty, *choices))


def gauge_column(
    label: str, model: type[Model], name: str, other_names: tuple[str, ...] = ()
) -> Column:
    """The cell is the gauge's maximum, and the gauge is full."""

    def read(text: str) -> Gauge:
        return Gauge(current=(most := cells.whole(text, 0, 999)), max=most)

    return field(label, model, name, read, lambda gauge: str(gauge.max or ""), other_names)


def missing(label: str, noun: str) -> Refusal:
    return Refusal(f"Each {noun} needs its {label}, and this row has none.")


def values_of(thing: Model) -> Values:
    fields = type(thing).model_fields
    return {fields[name].alias or name: value for name, value in thing}


def with_cell(thing: M, column: Column, text: str) -> M:
    """The thing as if its row had this cell. One that cannot be read raises Refusal."""
    try:
        column.put(values := values_of(thing), cells.cleaned(text))
    except Refusal as refusal:
        raise Refusal(f"{column.label}: {refusal}") from None
    if any(key not in values and _is_required(thing, key) for key in values_of(thing)):
        raise Refusal(f"{column.label} cannot be empty.")
    return thing.checked(**values)


def _is_required(thing: Model, key: str) -> bool:
    fields = type(thing).model_fields.items()
    return any(each.is_required() for name, each in fields if key == (each.alias or name))
