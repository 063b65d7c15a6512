"""Edits to any field of any sheet, and a sheet's facts by their places. It knows no merge."""

import datetime
import typing
from collections import Counter
from itertools import count

from cybersheet.games.model.base import Gauge, Model, Sealed
from tests.strategies import Builder

# What the app writes by itself, and no player edits.
LISTS_OF_THE_APP = {"other_ids", "ancestry", "left_out", "left_out_of", "unseen"}
LISTS_OF_THE_APP |= {"changes", "withdrawn"}
BOOKKEEPING = {"format", "game", "kind", "id", "order", "from_pack", *LISTS_OF_THE_APP}
TAGS = "id", "path", "name", "source", "cause", "severity", "title"
THERE = "there"


class Author(Builder):
    """Makes up sheets and edits. No two texts that it writes are alike."""

    def __init__(self, seed):
        super().__init__(seed, "")
        self._numbers = count()
        self.tried = Counter()  # by model and field

    def of(self, annotation, rules=()):
        if annotation is str:
            return f"w{next(self._numbers)}w"
        if annotation is int:
            low = max([0, *(rule.ge for rule in rules if hasattr(rule, "ge"))])
            high = min([low + 90, *(rule.le for rule in rules if hasattr(rule, "le"))])
            return self.randint(low, high) if high > 0 else -self.randint(1, 90)
        if annotation is datetime.date:
            return datetime.date(2026, 1, 1) + datetime.timedelta(self.randrange(300))
        values = super().of(annotation, rules)
        if isinstance(annotation, type) and issubclass(annotation, Gauge):
            most = self.randint(500, 900)
            return values | {"max": most, "current": most - self.randint(0, 90)}
        if typing.get_origin(annotation) is tuple and isinstance(values[0], dict):
            return tuple({row.get("severity") or id(row): row for row in values}.values())
        return values

    def _field(self, name, field):
        if name in ("id", "path", "portrait"):
            return f"{next(self._numbers):032x}"
        if name in LISTS_OF_THE_APP:
            return ()
        if name == "date":
            return self.of(datetime.date)
        if name == "dice":
            return super()._field(name, field)
        if name == "kind" and "Entry" in str(field):
            return "fall"  # of which no two are told as one
        return self.of(field.annotation, field.metadata)

    def edited(self, sheet):
        """The sheet with one field changed, and that field. Rarely tried ones come first."""
        choices = [*fields_in(sheet)]
        self.shuffle(choices)
        if self.random() < 0.25:
            choices = [c for c in choices if not c[0] and type(_bare(getattr(*c[1:]))) is tuple]
        elif self.random() < 0.7:
            choices.sort(key=lambda each: self.tried[type(each[1]), each[2]])
        place, owner, key = choices[0]
        self.tried[type(owner), key] += 1
        return _replaced(sheet, place, self._changed(owner, key)), (type(owner), key)

    def _changed(self, owner, key):
        old, new = _bare(getattr(owner, key)), self._field(key, type(owner).model_fields[key])
        if isinstance(owner, Gauge) and key == "max":
            return owner.with_max(owner.max + self.randint(1, 40))
        if isinstance(owner, Gauge) and key == "current":
            new = old - self.randint(1, 40)
        elif isinstance(old, tuple):
            [row], at = _bare(getattr(owner.but(**{key: new[:1]}), key)), self.randrange(99)
            is_new = not _tag_of(row) or _tag_of(row) not in map(_tag_of, old)
            is_added, at = is_new and (key == "log" or self.random() < 0.5), at % (len(old) or 1)
            new = (*old, row) if is_added else (*old[:at], *old[at + 1 :])
        elif isinstance(old, dict):
            new = new | old if self.random() < 0.5 else dict([*old.items()][1:])
        elif isinstance(old, bool):
            new = not old
        return owner.but(**{key: new})


def facts(value, place=()):
    """Each value by its place. A row's own place says that it is there."""
    parts = None if place[-1:] in (("maimings",), ("further_rolls",)) else _children(value)
    if parts is None:
        return {place: value} if value not in (None, "") else {}
    found = {place: THERE} if place and isinstance(value, Model) else {}
    for key, part in parts.items():
        found |= facts(part, (*place, key))
    return found


def fields_in(value, place=()):
    """Each field of each model in the value: its owner's place, its owner and its name."""
    if isinstance(value, Model):
        for key, each in value:
            if key not in BOOKKEEPING:
                is_always_there = type(value).model_fields[key].annotation is type(each)
                if not (is_always_there and isinstance(each, Model)):  # which only groups others
                    yield place, value, key
                yield from fields_in(each, (*place, key))
    elif place[-1] != "log" and isinstance(value := _bare(value), tuple | dict):
        # A log's entries are only ever added.
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from fields_in(each, (*place, key))


def _bare(value):
    return value.root if isinstance(value, Sealed) else value


def _tag_of(row):
    if isinstance(row, str):
        return row
    return next((getattr(row, tag) for tag in TAGS if hasattr(row, tag)), None)


def _children(value):
    """The parts of a value by their keys, or None if it is judged whole."""
    value = _bare(value)
    if isinstance(value, Gauge):
        return {k: v for k, v in value if k != "current"} | {"spent": value.max - value.current}
    if isinstance(value, Model):
        return {key: each for key, each in value if key not in BOOKKEEPING}
    if isinstance(value, tuple) and all(map(_tag_of, value)):
        return {f"#{_tag_of(row)}": row for row in value}
    return {f"#{key}": each for key, each in value.items()} if isinstance(value, dict) else None


def _replaced(value, place, new):
    if not place:
        return new
    key, *rest = place
    if isinstance(value, Model):
        return value.but(**{key: _replaced(getattr(value, key), rest, new)})
    if isinstance(value := _bare(value), dict):
        return value | {key: _replaced(value[key], rest, new)}
    return (*value[:key], _replaced(value[key], rest, new), *value[key + 1 :])
