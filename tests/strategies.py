"""Sheets with every field off its default, built from the models so that no field is missed.

Hypothesis draws only a seed and an alphabet: a whole sheet is more than it can draw at once.
"""

import enum
import random
import types
import typing

from hypothesis import strategies as st
from pydantic import RootModel
from pydantic.fields import FieldInfo

from cybersheet.games.cybercore.model.modifiers import Modifier, When
from cybersheet.games.model.base import FOLDED, Gauge, Model
from cybersheet.games.model.chronicle import JournalEntry
from cybersheet.games.model.sheet import FORMAT

_FIXED = ("format", "game")
_ONLY_ONE = {"armour": "worn", "weapons": "in_hand"}
_SAMPLES = {
    "dice": ["1d20", "3d6-2"],
    "portrait": ["abcXYZ019+/"],
    "id": ["0123456789abcdef" * 2, "f" * 32],
    "path": [f"{name}.json" for name in "abcdefgh"],
    "other_ids": [["a" * 32]],
    "ancestry": [["b" * 24, "c" * 24]],
    "withdrawn": [["e" * 24]],
    "left_out_of": [["d" * 24]],
    "versions": [["d" * 24]],
    "date": ["2026-12-05", "2027-01-31"],
}


def sheets(model):
    def build(seed, letters):
        return model.model_validate(Builder(seed, letters).of(model) | {"format": FORMAT})

    return st.builds(build, st.integers(), st.text(min_size=3, max_size=20))


class Builder(random.Random):
    def __init__(self, seed, letters):
        super().__init__(seed)
        self._letters = letters

    def of(self, annotation, rules=()):
        origin, arguments = typing.get_origin(annotation), typing.get_args(annotation)
        if origin is typing.Annotated:
            return self.of(arguments[0], [*rules, *FieldInfo.from_annotation(annotation).metadata])
        if origin in (typing.Union, types.UnionType):
            return self.of(arguments[0], rules)
        if origin is tuple:
            return tuple(self.of(arguments[0]) for _ in range(self.randint(1, 2)))
        if origin is dict:
            keys = (self.of(arguments[0], [FOLDED]) for _ in range(self.randint(1, 2)))
            return {key: self.of(arguments[1]) for key in keys}
        if annotation is bool:
            return self.random() < 0.5
        if annotation is int:
            low, high = _rule(rules, "ge"), _rule(rules, "le", 10**12)
            return self.choice((low, high, self.randint(low, high), min(high, low + 3)))
        if annotation is str:
            is_plain = FOLDED in rules or _rule(rules, "pattern")
            letters = "abcé" if is_plain else self._letters
            return "".join(self.choices(letters, k=self.randint(1, 12)))
        if issubclass(annotation, enum.Enum):
            return self.choice(list(annotation))
        if issubclass(annotation, RootModel):
            return self._field("root", annotation.model_fields["root"])
        assert issubclass(annotation, Model)
        return self._model(annotation)

    def _model(self, model):
        values = {
            field.alias or name: self._field(name, field)
            for name, field in model.model_fields.items()
            if name not in _FIXED
        }
        if issubclass(model, Gauge):
            values["current"], values["max"] = sorted((values["current"], values["max"]))
        if model is JournalEntry:  # two with one id could be told apart only by their order
            values["id"] = f"{self.getrandbits(32):x}"
        if model is Modifier and not values["target"].meets_attacks:
            values |= {"against": None, "when": When.LIGHT}
        for name, flag in _ONLY_ONE.items():
            for item in values.get(name, ())[1:]:
                if flag in item:
                    item[flag] = False
        return values

    def _field(self, name, field):
        if name in _SAMPLES:
            return self.choice(_SAMPLES[name])
        default = field.get_default(call_default_factory=True)
        while (value := self.of(field.annotation, field.metadata)) == default:
            pass
        return value


def _rule(rules, name, otherwise=None):
    return next((getattr(rule, name) for rule in rules if hasattr(rule, name)), otherwise)
