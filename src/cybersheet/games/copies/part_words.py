"""A part of a sheet and its values, as a player would say them."""

from collections.abc import Hashable, Mapping
from typing import NamedTuple

from cybersheet.common.keywords import Keyword, one_line
from cybersheet.common.text import shortened
from cybersheet.common.words import number
from cybersheet.games.copies.parts import Difference, Key
from cybersheet.games.model.base import Gauge, Model, Sealed
from cybersheet.games.model.log import Log
from cybersheet.games.model.sheet import Portrait

_SHORT, _LONG, _LEAD_IN = 40, 240, 30  # characters
_TITLES = "name", "source", "subject", "cause", "title", "label", "path", "date"
_LABELS = {"editor_schema": "Schema", "table": "Table rule: {}", "stats": "{}", "path": "File"}


class Part(NamedTuple):
    """A place in a sheet, with its name."""

    labels: Mapping[str, str]
    key: Key = ()
    row: str = ""  # the title of the row that it is in
    label: str = ""
    is_wear: bool = False  # it is in a field with that trait

    def inside(self, key: str) -> "Part":
        """The part for one of its fields."""
        plain = key.replace("_", " ").capitalize()
        return self._within(key, {**_LABELS, **self.labels}.get(key, plain))

    def under(self, key: str) -> "Part":
        """The part for one of the player's own keys, such as a skill."""
        return self._within(key, key.capitalize())

    def of_row(self, slot: Hashable, title: str) -> "Part":
        return Part(self.labels, (*self.key, slot), ": ".join(filter(None, (self.row, title))))

    @property
    def name(self) -> str:
        return ": ".join(filter(None, (self.row, self.label.replace("{}", "").strip(" :"))))

    def change(self, old: object, new: object) -> Difference:
        if isinstance(new, bool):
            now = f"{'now' if new else 'no longer'} {_lowered(self.label)}"
            text = brief = f"{self.row}: {now}" if self.row else now[0].upper() + now[1:]
        elif _is_bulky(new) and isinstance(new, str) and new.startswith(str(old).rstrip()):
            text, brief = f"{self.name}: {in_words(new[len(str(old).rstrip()) :])} added", self.name
        elif any(map(_is_bulky, (old, new))):
            verb = "changed" if old and new else "added" if new else "removed"
            text, brief = f"{self.name} {verb}", self.name
        else:
            text = f"{self.name} {in_words(old)} → {in_words(new)}"
            brief = f"{self.name} {in_words(new)}"
        return Difference(self.key, self.name, text, brief)

    def _within(self, key: str, label: str) -> "Part":
        if "{}" in self.label:
            label = self.label.replace("{}", label, 1)
        else:
            label = " ".join(filter(None, (self.label, _lowered(label) if self.label else label)))
        return self._replace(key=(*self.key, key), label=label)


def title_of(row: object) -> str:
    titles = (getattr(row, key, "") for key in _TITLES) if isinstance(row, Model) else [row]
    return shortened(next((str(each) for each in titles if each), "Unnamed"), _SHORT)


def in_words(value: object, beside: object = None) -> str:
    """A value in words. `beside` another of its kind, it is told from where they differ."""
    match value:
        case None | "" | ():
            return "none"
        case bool():
            return "yes" if value else "no"
        case int():
            return number(value, grouped=True)
        case Keyword():
            return value.label
        case str():
            alike = _alike_for(value, beside) if isinstance(beside, str) else 0
            start = value.rfind(" ", 0, max(0, alike - _LEAD_IN)) + 1 or max(0, alike - _LONG // 2)
            return f"“{'…' * bool(start)}{shortened(value[start:], _LONG)}”"
        case Portrait():
            return f"a picture of {len(value.root) * 3 // 4096 + 1} kB"
        case Log():
            return f"{len(value.root):,} entries"
        case Sealed():
            return in_words(value.root)
        case tuple():
            return shortened(", ".join(map(title_of, value)), _LONG)
        case Model() | dict():
            return shortened(", ".join(_fields_in_words(value, beside)), _LONG) or "none"
    return str(value)


def row_in_words(row: object, beside: object = None) -> str:
    details = ", ".join(_fields_in_words(row, beside)) if isinstance(row, Model) else ""
    return shortened(title_of(row) + (f" ({details})" if details else ""), _LONG)


def entries(count: int, of: str) -> str:
    return f"{count:,} {of} {'entry' if count == 1 else 'entries'}"


def _fields_in_words(value: Model | dict[str, object], beside: object) -> list[str]:
    if type(value) is Gauge:
        return [f"{value.current} of {value.max}"]
    values, others = dict(value), dict(beside) if isinstance(beside, Model | dict) else {}
    return [
        f"{key.replace('_', ' ')} {in_words(each, others.get(key))}"
        for key, each in values.items()
        if (each != others[key] if key in others else each)
        and (isinstance(value, dict) or key not in (*_TITLES, "id", "revision", "from_pack"))
    ]


def _alike_for(one: str, other: str) -> int:
    differing = (n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differing, min(len(one), len(other)))


def _is_bulky(value: object) -> bool:
    is_long = isinstance(value, str) and (len(value) > _SHORT or value != one_line(value))
    return is_long or isinstance(value, Portrait)


def _lowered(label: str) -> str:
    """The label with a small first letter, unless it is in capitals, as DR is."""
    return label if label[1:2].isupper() else label[:1].lower() + label[1:]
