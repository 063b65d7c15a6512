"""Bringing a file of an earlier format up to today's, before it is validated."""

from collections.abc import Callable
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from cybersheet.common.keywords import respelt
from cybersheet.games.model.base import WHOLE
from cybersheet.games.model.sheet import FORMAT
from cybersheet.storage.files.errors import NewerFormat

Values = dict[str, Any]


class _Heading(BaseModel):
    model_config = ConfigDict(defer_build=True)

    format: Annotated[int, Field(ge=1), WHOLE] = 1


def format_of(values: Values) -> int:
    """Ask first: a newer format may have games and keys that this release lacks."""
    version = _Heading.model_validate({respelt(k): v for k, v in values.items()}).format
    if version > FORMAT:
        raise NewerFormat(version)
    return version


def up_to_date(values: Values) -> Values:
    """Of a character or a squad."""
    for version in range(format_of(values), FORMAT):
        values = _FROM[version](values)
    return values


def _from_1(values: Values) -> Values:
    """Format 2 only adds keys, whose defaults are what format 1 meant."""
    return _numbered(values, 2)


def _from_2(values: Values) -> Values:
    """So does format 3."""
    return _numbered(values, 3)


def _numbered(values: Values, version: int) -> Values:
    keys = [key for key in values if respelt(key) == "format"] or ["format"]
    return values | dict.fromkeys(keys, version)


_FROM: dict[int, Callable[[Values], Values]] = {1: _from_1, 2: _from_2}
