"""From a game to its rules."""

from functools import cache
from typing import Any

from pydantic.json_schema import models_json_schema

from cybersheet.games.game_rules import GameRules
from cybersheet.games.model.sheet import FORMAT, Game, Sheet
from cybersheet.games.model.squad import Kind, Squad
from cybersheet.games.rules.glance import Glance, squad_glance


@cache
def rules_of(game: Game) -> GameRules:
    """SPEED: each is loaded on first use, as a player of one game needs nothing of the other."""
    match game:
        case Game.CYBERCORE:
            from cybersheet.games.cybercore.game import RULES
        case Game.SEVENSTATS:
            from cybersheet.games.sevenstats.game import RULES
    return RULES


def new_squad(game: Game) -> Squad:
    return rules_of(game).squad_model.checked(format=FORMAT, kind=Kind.SQUAD)


def glance_at(sheet: Sheet) -> Glance:
    return squad_glance(sheet) if isinstance(sheet, Squad) else rules_of(sheet.game).glance(sheet)


def sheet_schema() -> dict[str, Any]:
    """The JSON Schema of a sheet file, in the spelling that the app writes."""
    games = [rules_of(game) for game in Game]
    models: list[type[Sheet]] = [*(g.model for g in games), *(g.squad_model for g in games)]
    roots, schema = models_json_schema([(model, "validation") for model in models])
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A Cybersheet character or squad",
        "anyOf": list(roots.values()),
        **schema,
    }
