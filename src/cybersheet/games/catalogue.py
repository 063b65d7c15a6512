"""From a game to its rules. Each is imported on first use, which keeps start-up short."""

from collections.abc import Callable
from importlib import import_module
from typing import Any, NamedTuple

from cybersheet.games.sheet import FORMAT, Character, Game, Sheet
from cybersheet.games.squad import Kind, Squad


class Rules(NamedTuple):
    model: type[Character]
    new_sheet: Callable[[], Character]


def rules_of(game: Game) -> Rules:
    rules: Rules = import_module(f"cybersheet.games.{game}.sheet").RULES
    return rules


def squad_model(game: Game) -> type[Squad]:
    model: type[Squad] = import_module(f"cybersheet.games.{game}.squad").MODEL
    return model


def new_squad(game: Game) -> Squad:
    return squad_model(game).checked(format=FORMAT, kind=Kind.SQUAD)


def sheet_schema() -> dict[str, Any]:
    """The JSON Schema of a sheet file, in the spelling that the app writes."""
    from pydantic.json_schema import models_json_schema

    models: list[type[Sheet]] = [*(rules_of(game).model for game in Game), *map(squad_model, Game)]
    roots, schema = models_json_schema([(model, "validation") for model in models])
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A Cybersheet character or squad",
        "anyOf": list(roots.values()),
        **schema,
    }
