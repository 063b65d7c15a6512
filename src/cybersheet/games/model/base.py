"""The base of every stored value, and the kinds of field that sheets are made of."""

from collections.abc import Callable
from functools import cache
from typing import Annotated, Any, Self, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    RootModel,
    ValidationError,
    model_validator,
)

from cybersheet.common.keywords import folded, respelt
from cybersheet.common.refusal import Refusal
from cybersheet.games.model.invalid_values import explain, quoted
from cybersheet.games.model.traits import Prose, Trait

MOST_ITEMS = 500
MOST_COUNT = 999_999
MOST_FUNDS = 9_999_999  # room for money and XP
LONGEST_NAME = 1_000
LONGEST_LINE = 5_000
LONGEST_NOTES = 200_000
PARAGRAPH = "\n\n"
T = TypeVar("T")


def rekeyed(data: object, spell: Callable[[str], str] = folded) -> object:
    """A mapping with its keys respelt. Two keys that become one would lose a value."""
    if not isinstance(data, dict):
        return data
    result = {}
    for key, value in data.items():
        if (spelt := spell(key)) in result:
            raise ValueError(f"{quoted(spelt)} is given twice")
        result[spelt] = value
    return result


def _no_booleans(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError(f"must be a whole number, not {quoted(value)}")
    return value


WHOLE = BeforeValidator(_no_booleans)
FOLDED = BeforeValidator(lambda value: folded(value) if isinstance(value, str) else value)

Count = Annotated[int, Field(ge=0, le=MOST_COUNT), WHOLE]
Amount = Annotated[int, Field(ge=0, le=999), WHOLE]
Funds = Annotated[int, Field(ge=0, le=MOST_FUNDS), WHOLE]
Bonus = Annotated[int, Field(ge=-999, le=999), WHOLE]
Revision = Annotated[int, Field(ge=0, le=10**12), WHOLE]
Name = Annotated[str, Field(max_length=LONGEST_NAME)]
Line = Annotated[str, Field(max_length=LONGEST_LINE)]
RowName = Annotated[Name, Trait.NAME]
Note = Annotated[Line, Trait.NOTE, Prose("; ")]
# A name that is also a key, such as a damage type or a substat.
KeyName = Annotated[str, Field(min_length=1, max_length=100), FOLDED]


class Model(BaseModel):
    """An immutable value that refuses keys it does not know."""

    # Deferred, so that start-up builds only the validators that it uses.
    model_config = ConfigDict(
        frozen=True, extra="forbid", defer_build=True, serialize_by_alias=True
    )

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: Any) -> Any:
        known = _keys(cls)
        if not isinstance(data, dict) or data.keys() <= known.keys():
            return data
        for key in data:
            if respelt(key) not in known:
                from difflib import get_close_matches

                [nearest] = get_close_matches(respelt(key)[:100], known, n=1, cutoff=0)
                raise ValueError(f'unknown key {quoted(key)}; the nearest known one is "{nearest}"')
        return rekeyed(data, respelt)

    @classmethod
    def checked(cls, **values: object) -> Self:
        """Built from the player's input, which is refused in plain words if it does not fit."""
        try:
            return cls.model_validate(values)
        except ValidationError as error:
            raise Refusal(explain(error)) from None

    def but(self, **changes: object) -> Self:
        """A validated copy with these fields changed. Nested values are shared, not copied."""
        if unknown := changes.keys() - self.__dict__.keys():
            raise TypeError(f"{type(self).__name__} has no field {', '.join(sorted(unknown))}")
        values = self.__dict__ | changes
        return self.checked(**{key: values[name] for key, name in _keys(type(self)).items()})


@cache
def _keys(model: type[Model]) -> dict[str, str]:
    """Each key in the file, with its attribute. They differ where a key is a Python keyword."""
    return {field.alias or name: name for name, field in model.model_fields.items()}


class Sealed(RootModel[T]):
    """One large value, which an edit elsewhere in the sheet neither copies nor checks."""

    model_config = ConfigDict(frozen=True, defer_build=True)


class Gauge(Model):
    """A value that runs down from a maximum."""

    current: Annotated[Amount, Trait.SUPPLY]
    max: Amount

    @model_validator(mode="after")
    def _within_max(self) -> Self:
        if self.current > self.max:
            raise ValueError(f"current ({self.current}) is above max ({self.max})")
        return self

    def with_max(self, new_max: int) -> Self:
        """What was spent stays spent, and what is empty stays so. One set up from 0 fills."""
        if self.max and not self.current:
            return self.but(max=new_max)
        return self.but(current=max(0, self.current + new_max - self.max), max=new_max)

    def with_restored(self, amount: int) -> Self:
        current = min(self.max, self.current + amount)
        return self if current == self.current else self.but(current=current)


class FromPack(Model):
    """A thing's record of the entry that it was taken from. It holds none of the entry's text."""

    entry: Annotated[str, Field(max_length=64)]
    revision: Revision = 0
    # Of each part as it was taken. See `games/packs/parts.py`.
    digests: Annotated[
        dict[Annotated[str, Field(max_length=64)], Annotated[str, Field(max_length=64)]],
        Field(max_length=100),
    ] = {}


PackRecord = Annotated[FromPack | None, Trait.LATEST]


class Entry(Model):
    """A line of the player's own in a list: a piece of gear, a skill, a Feat."""

    name: RowName = ""
    note: Note = ""
    from_pack: PackRecord = None

    def __str__(self) -> str:
        return ": ".join(part for part in (self.name, self.note) if part)


Entries = Annotated[tuple[Entry, ...], Field(max_length=MOST_ITEMS)]
