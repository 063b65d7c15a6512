"""Bringing a file of an earlier format up to today's, before it is validated."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from cybersheet.common.keywords import respelt
from cybersheet.games.model.base import WHOLE
from cybersheet.games.model.pack import PackKind
from cybersheet.games.model.sheet import FORMAT
from cybersheet.storage.files import json_text
from cybersheet.storage.files.errors import BadContent, NewerFormat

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
    """A character, a squad or a pack in today's format.

    Each format so far only adds keys, whose defaults are what the earlier ones meant.
    """
    if format_of(values) == FORMAT:
        return values
    keys = [key for key in values if respelt(key) == "format"] or ["format"]
    return values | dict.fromkeys(keys, FORMAT)


def pack_from_library(data: bytes, name: str) -> Values:
    """A library of formats 1 to 3 as a Cybercore pack, whose shelves have the same keys."""
    if not isinstance(values := json_text.parse(data), dict):
        raise BadContent("is JSON, but not a library")
    return up_to_date(values) | {"kind": PackKind.PACK, "name": name}
