"""From a game to its rules."""

from functools import cache
from typing import TYPE_CHECKING, Any

from pydantic.json_schema import models_json_schema

from cybersheet.games.game_rules import GameRules
from cybersheet.games.model.pack import Pack
from cybersheet.games.model.sheet import FORMAT, Character, Game, Sheet
from cybersheet.games.model.squad import Squad, SquadKind
from cybersheet.games.rules.glance import Glance, pack_glance, squad_glance

if TYPE_CHECKING:
    from cybersheet.games.packs.shelves import PackRules
    from cybersheet.games.rules.players_screen import ScreenRule


@cache
def rules_of(game: Game) -> GameRules:
    """SPEED: each is loaded on first use, as a player of one game needs nothing of the other."""
    match game:
        case Game.CYBERCORE:
            from cybersheet.games.cybercore.game import RULES
        case Game.SEVENSTATS:
            from cybersheet.games.sevenstats.game import RULES
    return RULES


@cache
def pack_rules_of(game: Game) -> "PackRules":
    """SPEED: loaded on first use, as playing needs no pack."""
    match game:
        case Game.CYBERCORE:
            from cybersheet.games.cybercore.packs.shelves import PACKS
        case Game.SEVENSTATS:
            from cybersheet.games.sevenstats.packs import PACKS
    return PACKS


def screen_rule_of(game: Game) -> "ScreenRule":
    """SPEED: loaded on first use, as only a GM opens the players' screen."""
    match game:
        case Game.CYBERCORE:
            from cybersheet.games.cybercore.wording import screen as cybercore

            return cybercore.screen
        case Game.SEVENSTATS:
            from cybersheet.games.sevenstats.wording import screen as sevenstats

            return sevenstats.screen


def new_pack(game: Game) -> Pack:
    return pack_rules_of(game).model.checked()


def new_squad(game: Game) -> Squad:
    return rules_of(game).squad_model.checked(format=FORMAT, kind=SquadKind.SQUAD)


def glance_at(sheet: Sheet) -> Glance:
    if isinstance(sheet, Pack):
        return pack_glance(sheet)
    return squad_glance(sheet) if isinstance(sheet, Squad) else rules_of(sheet.game).glance(sheet)


def has_ended(sheet: Sheet) -> bool:
    return isinstance(sheet, Character) and rules_of(sheet.game).life.ending(sheet) is not None


def sheet_schema() -> dict[str, Any]:
    """The JSON Schema of a sheet file, in the spelling that the app writes."""
    games = [rules_of(game) for game in Game]
    models: list[type[Sheet]] = [*(g.model for g in games), *(g.squad_model for g in games)]
    models += [pack_rules_of(game).model for game in Game]
    roots, schema = models_json_schema([(model, "validation") for model in models])
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A Cybersheet character, squad or pack",
        "anyOf": list(roots.values()),
        **schema,
    }
