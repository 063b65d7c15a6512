"""What a game gives the window, and the table that finds it."""

from collections.abc import Callable
from importlib import import_module
from typing import Any, NamedTuple

from PySide6.QtWidgets import QWidget

from cybersheet.games.sheet import Game
from cybersheet.ui.documents.binding import Binder
from cybersheet.ui.documents.document import Document


class PlayCommand(NamedTuple):
    text: str
    shortcut: str
    run: Callable[[Document, QWidget], object]


class GameUi(NamedTuple):
    identity: Callable[[Binder[Any]], list[QWidget]]  # under the name
    standing: Callable[[Binder[Any]], list[QWidget]]  # at the right, always in view
    pages: dict[str, Callable[[Binder[Any]], QWidget]]
    commands: tuple[PlayCommand, ...]


# Imported on first use, which keeps start-up short.
_MODULES = {
    Game.CYBERCORE: "cybersheet.ui.cybercore.game",
    Game.SEVENSTATS: "cybersheet.ui.sevenstats.game",
}


def ui_of(game: Game) -> GameUi:
    ui: GameUi = import_module(_MODULES[game]).UI
    return ui
