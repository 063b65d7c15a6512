"""A sheet as the bytes of its file, and back."""

from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError

from cybersheet.common.keywords import respelt
from cybersheet.games.catalogue import rules_of
from cybersheet.games.model.invalid_values import explain
from cybersheet.games.model.sheet import Game, Sheet
from cybersheet.storage.files import json_text
from cybersheet.storage.files.errors import BadContent
from cybersheet.storage.sheets.migrations import format_of, up_to_date

_SQUAD_KEYS = {"kind", "members"}
_TELLTALE_KEYS = {"stats", "core", "rank", "game", *_SQUAD_KEYS}
_BULKY_KEYS = ("notes", "journal", "chronicle", "portrait", "log", "ancestry")


class _Game(BaseModel):
    model_config = ConfigDict(defer_build=True)
    game: Game = Game.CYBERCORE


def encode(sheet: Sheet) -> bytes:
    values = sheet.model_dump(mode="json")
    if sheet.editor_schema is None:
        del values["$schema"]
    for key in _BULKY_KEYS:  # last, so that the file opens on the character
        if key in values:
            values[key] = values.pop(key)
    return json_text.dump(values)


def decode(data: bytes) -> Sheet:
    values = json_text.parse(data)
    heading = {respelt(k): v for k, v in values.items()} if isinstance(values, dict) else {}
    if not isinstance(values, dict) or not _TELLTALE_KEYS & heading.keys():
        raise BadContent('is JSON, but not a Cybersheet character: it has no "stats"')
    try:
        version = format_of(values)
        game = _Game.model_validate(heading).game
        if _SQUAD_KEYS & heading.keys() and "stats" not in heading:
            # Format 1 had no squads, which the model will say.
            return rules_of(game).squad_model.model_validate(
                up_to_date(values) if version > 1 else values
            )
        return rules_of(game).model.model_validate(_with_harmless_portrait(up_to_date(values)))
    except ValidationError as error:
        raise BadContent(explain(error)) from None


def _with_harmless_portrait(values: dict[str, Any]) -> dict[str, Any]:
    """A portrait that is not even text becomes a damaged one, which costs only a warning."""
    portrait = values.get("portrait")
    if portrait is None or (isinstance(portrait, str) and portrait.isascii()):
        return values
    return values | {"portrait": "damaged"}
