"""A sheet as the bytes of its file, and back."""

from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError

from cybersheet.common.keywords import respelt
from cybersheet.games.catalogue import pack_rules_of, rules_of
from cybersheet.games.model.invalid_values import explain
from cybersheet.games.model.pack import Pack, PackKind
from cybersheet.games.model.sheet import GAPS, PAST, Game, Sheet
from cybersheet.storage.files import json_text
from cybersheet.storage.files.errors import BadContent
from cybersheet.storage.sheets.migrations import format_of, up_to_date

_SQUAD_KEYS = {"kind", "members"}
_TELLTALE_KEYS = {"stats", "core", "rank", "game", *_SQUAD_KEYS}
_NOT_A_PACKS = ("other_ids", *GAPS, *PAST)
_BULKY_KEYS = ("notes", "journal", "chronicle", "portrait", "log", "ancestry")


class _Game(BaseModel):
    model_config = ConfigDict(defer_build=True)
    game: Game = Game.CYBERCORE


def encode(sheet: Sheet) -> bytes:
    values = sheet.model_dump(mode="json")
    if sheet.editor_schema is None:
        del values["$schema"]
    if isinstance(sheet, Pack):
        values = {key: value for key, value in values.items() if value or key not in _NOT_A_PACKS}
    for key in _BULKY_KEYS:  # last, so that the file opens on the character
        if key in values:
            values[key] = values.pop(key)
    return json_text.dump(values)


def decode(data: bytes) -> Sheet:
    return decode_values(json_text.parse(data))


def decode_values(values: object) -> Sheet:
    heading = {respelt(k): v for k, v in values.items()} if isinstance(values, dict) else {}
    if not isinstance(values, dict) or not _TELLTALE_KEYS & heading.keys():
        raise BadContent('is JSON, but not a Cybersheet character: it has no "stats"')
    try:
        version = format_of(values)
        game = _Game.model_validate(heading).game
        if respelt(str(heading.get("kind"))) == PackKind.PACK:
            return pack_rules_of(game).model.model_validate(up_to_date(values))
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
