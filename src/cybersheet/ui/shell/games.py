"""From a game to its pages. Each is imported on first use, which keeps start-up short."""

from importlib import import_module
from typing import Any

from cybersheet.games.sheet import Game
from cybersheet.ui.parts.game_ui import GameUi

_MODULES = {
    Game.CYBERCORE: "cybersheet.ui.cybercore.game",
    Game.SEVENSTATS: "cybersheet.ui.sevenstats.game",
}


def ui_of(game: Game) -> GameUi[Any]:
    ui: GameUi[Any] = import_module(_MODULES[game]).UI
    return ui
