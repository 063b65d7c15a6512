"""From a game to its pages. Each is imported on first use, which keeps start-up short."""

from importlib import import_module
from typing import Any

from cybersheet.games.sheet import Game, Sheet
from cybersheet.games.squad import Squad
from cybersheet.ui.parts.game_ui import GameUi


def ui_of(game: Game, *, squad: bool = False) -> GameUi[Any]:
    ui: GameUi[Any] = import_module(f"cybersheet.ui.{game}{'.squad' * squad}.game").UI
    return ui


def ui_for(sheet: Sheet) -> GameUi[Any]:
    return ui_of(sheet.game, squad=isinstance(sheet, Squad))
