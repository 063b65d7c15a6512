"""From a game to its rules. Each is imported on first use, which keeps start-up short."""

from collections.abc import Callable
from importlib import import_module
from typing import Any, NamedTuple

from cybersheet.games.sheet import Character, Game


class Rules(NamedTuple):
    model: type[Character]
    new_sheet: Callable[[], Character]


_MODULES = {
    Game.CYBERCORE: "cybersheet.games.cybercore.sheet",
    Game.SEVENSTATS: "cybersheet.games.sevenstats.sheet",
}


def rules_of(game: Game) -> Rules:
    rules: Rules = import_module(_MODULES[game]).RULES
    return rules


def sheet_schema() -> dict[str, Any]:
    """The JSON Schema of a sheet file, in the spelling that the app writes."""
    from pydantic.json_schema import models_json_schema

    models = [rules_of(game).model for game in Game]
    roots, schema = models_json_schema([(model, "validation") for model in models])
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A Cybersheet character",
        "anyOf": list(roots.values()),
        **schema,
    }
