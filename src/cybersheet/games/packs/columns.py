"""A table's columns: what each is called, and how its cell sets a field of a thing."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from cybersheet.common.keywords import one_line
from cybersheet.common.refusal import Refusal
from cybersheet.common.words import number, signed
from cybersheet.games.model.base import Gauge, Model
from cybersheet.games.packs import cells

Values = dict[str, Any]  # a thing's fields, by their keys in a file


class Column(NamedTuple):
    label: str
    key: str  # of the field that it sets
    put: Callable[[Values, str], None]  # given an empty cell, it resets the field
    show: Callable[[Any], str]  # a thing's cell
    other_names: tuple[str, ...] = ()
    needs: str = ""  # the label of a column without which it means something else
    # For a column that stands for many, as `… DR` does: the one that a header names, if any.
    of_header: Callable[[str], "Column | None"] | None = None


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
    return field(label, model, name, cells.flag, lambda on: "yes" if on else "no")


def choice_column(
    label: str, model: type[Model], name: str, choices: Mapping[str, Any], padding: str = ""
) -> Column:
    def read(text: str) -> object:
        return cells.one_of(text, choices, padding)

    return field(label, model, name, read, lambda choice: choice.label)


def gauge_column(
    label: str, model: type[Model], name: str, other_names: tuple[str, ...] = ()
) -> Column:
    """The cell is the gauge's maximum, and the gauge is full."""

    def read(text: str) -> Gauge:
        return Gauge(current=(most := cells.whole(text, 0, 999)), max=most)

    return field(label, model, name, read, lambda gauge: str(gauge.max or ""), other_names)


def missing(label: str, noun: str) -> Refusal:
    return Refusal(f"Each {noun} needs its {label}, and this row has none.")
