"""A sheet as the bytes of its file, and back."""

from collections.abc import Callable
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, ValidationError

from cybersheet.games.catalogue import rules_of, squad_model
from cybersheet.games.model import WHOLE, respelt
from cybersheet.games.problems import explain
from cybersheet.games.sheet import FORMAT, Game, Sheet
from cybersheet.storage import json_text
from cybersheet.storage.errors import BadContent

_SQUAD_KEYS = {"kind", "members"}
_TELLTALE_KEYS = {"stats", "core", "rank", "game", *_SQUAD_KEYS}
_BULKY_KEYS = ("notes", "portrait")


class _Format(BaseModel):
    model_config = ConfigDict(defer_build=True)
    format: Annotated[int, WHOLE] = 1


class _Game(BaseModel):
    model_config = ConfigDict(defer_build=True)
    game: Game = Game.CYBERCORE


def encode(sheet: Sheet, pause: Callable[[], object] = lambda: None) -> bytes:
    """A long log is done in parts, with a `pause` between them for a thread to give way in."""
    values = sheet.model_dump(mode="json", exclude={"log"})
    if sheet.editor_schema is None:
        del values["$schema"]
    for key in _BULKY_KEYS:  # last but for the log, so that the file opens on the character
        if key in values:
            values[key] = values.pop(key)
    return json_text.dump(values, "log", sheet.log.root, pause)


def decode(data: bytes) -> Sheet:
    values = json_text.parse(data)
    heading = {respelt(k): v for k, v in values.items()} if isinstance(values, dict) else {}
    if not isinstance(values, dict) or not _TELLTALE_KEYS & heading.keys():
        raise BadContent('is JSON, but not a Cybersheet character: it has no "stats"')
    try:
        # The format comes first: a newer one may have games and keys that this version lacks.
        if (version := _Format.model_validate(heading).format) > FORMAT:
            raise BadContent(
                f"is in format {version} and needs a newer Cybersheet; this one reads {FORMAT}"
            )
        game = _Game.model_validate(heading).game
        if _SQUAD_KEYS & heading.keys() and "stats" not in heading:
            return squad_model(game).model_validate(values)
        sheet = rules_of(game).model.model_validate(_with_harmless_portrait(values))
        return _from_format_1(sheet) if sheet.format == 1 else sheet
    except ValidationError as error:
        raise BadContent(explain(error)) from None


def _from_format_1(sheet: Sheet) -> Sheet:
    """Format 2 only adds keys, and their defaults are what a format 1 sheet meant."""
    return sheet.but(format=2)


def _with_harmless_portrait(values: dict[str, Any]) -> dict[str, Any]:
    """A portrait that is not even text becomes a damaged one, which costs only a warning."""
    portrait = values.get("portrait")
    if portrait is None or (isinstance(portrait, str) and portrait.isascii()):
        return values
    return values | {"portrait": "damaged"}
