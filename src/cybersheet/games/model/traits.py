"""How a field travels between copies. Each field says so itself, with `Annotated`.

A field with no trait arrives in a merge or is asked about, and every export carries it.
"""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cache

from pydantic import BaseModel


class Trait(Enum):
    # Which row of one copy's list is which row of another's.
    ID = auto()  # it never changes
    NAME = auto()  # the player may change it
    ONLY_ONE = auto()  # a flag that at most one row of a list has

    # What happens when both copies have changed it.
    HARM = auto()  # all such fields are picked together, as a mix is a state that nobody played
    SUPPLY = auto()  # two changes can be added up, and equal ones are asked about: once or twice?
    WEAR = auto()  # two changes can be added up, and equal ones count once
    FIGHT = auto()  # it passes with the fight, and is never a question
    FIGHT_IF_TIMED = auto()  # the same, in a row that `is_timed`
    LATEST = auto()  # the app's own record of a revision, of which the higher counts unasked

    # Which exports leave it out.
    NOTE = auto()  # those without notes
    OFF_ROSTER = auto()  # a roster
    UNPRINTED = auto()  # all but a backup

    SHELF = auto()  # a pack's list of entries
    NO_RULE_READS = auto()  # so a change to it leaves an open preview valid


@dataclass(frozen=True)
class Prose:
    """Text of which a merge can keep both writers' parts."""

    gap: str  # what stands between them


@cache
def fields_with(model: type[BaseModel], trait: Trait) -> tuple[str, ...]:
    """The names of the model's own fields that have this trait, in order."""
    return tuple(name for name, field in model.model_fields.items() if trait in field.metadata)


def values_with(value: BaseModel, trait: Trait) -> dict[str, object]:
    return {name: getattr(value, name) for name in fields_with(type(value), trait)}


def defaults_with(value: BaseModel, trait: Trait) -> dict[str, object]:
    fields = type(value).model_fields
    names = fields_with(type(value), trait)
    return {name: fields[name].get_default(call_default_factory=True) for name in names}


def has_trait(value: BaseModel, name: str, trait: Trait) -> bool:
    return name in fields_with(type(value), trait)


def prose_of(value: BaseModel, name: str) -> Prose | None:
    marks = type(value).model_fields[name].metadata
    return next((each for each in marks if isinstance(each, Prose)), None)
