"""Sheets with every field off its default, built from the models so that no field is missed."""

import enum
import types
import typing

from hypothesis import strategies as st
from pydantic import RootModel
from pydantic.fields import FieldInfo

from cybersheet.games.model import FOLDED, Gauge, Model, Name

_FIXED = ("format", "game")
_ONLY_ONE = {"armour": "worn", "weapons": "in_hand"}


def sheets(model):
    return _of(model).map(model.model_validate)


def _of(annotation, rules=()):
    origin, arguments = typing.get_origin(annotation), typing.get_args(annotation)
    if origin is typing.Annotated:
        return _of(arguments[0], FieldInfo.from_annotation(annotation).metadata)
    if origin in (typing.Union, types.UnionType):
        return _of(arguments[0], rules)
    if origin is tuple:
        return st.lists(_of(arguments[0]), min_size=1, max_size=2).map(tuple)
    if origin is dict:
        keys = _of(str, [FOLDED]) if arguments[0] is Name else _of(arguments[0])
        return st.dictionaries(keys, _of(arguments[1]), min_size=1, max_size=2)
    if annotation is bool:
        return st.booleans()
    if annotation is int:
        return st.integers(_rule(rules, "ge"), _rule(rules, "le"))
    if annotation is str:
        return st.text("abcé", min_size=1, max_size=5) if FOLDED in rules else st.text(max_size=20)
    if issubclass(annotation, enum.Enum):
        return st.sampled_from(annotation)
    if issubclass(annotation, RootModel):
        return _field("root", annotation.model_fields["root"])
    assert issubclass(annotation, Model)
    fields = {
        field.alias or name: _field(name, field)
        for name, field in annotation.model_fields.items()
        if name not in _FIXED
    }
    return st.fixed_dictionaries(fields).map(_in_order if issubclass(annotation, Gauge) else dict)


def _field(name, field):
    if name == "dice":
        return st.sampled_from(["1d20", "3d6-2"])
    if name == "portrait":
        return st.text("abcXYZ019+/", min_size=1)
    default = field.get_default(call_default_factory=True)
    found = _of(field.annotation, field.metadata)
    if isinstance(default, bool):
        found = st.just(not default)
    if name in _ONLY_ONE:
        flag = _ONLY_ONE[name]
        return found.map(lambda items: [items[0], *(x | {flag: False} for x in items[1:])])
    return found.filter(lambda value: value != default)


def _rule(rules, name):
    return next((getattr(rule, name) for rule in rules if hasattr(rule, name)), None)


def _in_order(gauge):
    low, high = sorted((gauge["current"], gauge["max"]))
    return gauge | {"current": low, "max": high}
