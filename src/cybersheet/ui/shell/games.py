"""From a game to its pages and acts."""

from dataclasses import replace
from functools import cache
from typing import Any

from PySide6.QtWidgets import QWidget

from cybersheet.artwork import symbols
from cybersheet.games.model.pack import Pack
from cybersheet.games.model.sheet import Game, Sheet
from cybersheet.games.model.squad import Squad
from cybersheet.ui.documents.binding import SheetBinder
from cybersheet.ui.parts.game_ui import GameUi, Page, SheetUi


def _game_ui(game: Game) -> GameUi:
    """SPEED: each is loaded on first use, as a player of one game needs nothing of the other."""
    match game:
        case Game.CYBERCORE:
            from cybersheet.ui.cybercore.game import UI
        case Game.SEVENSTATS:
            from cybersheet.ui.sevenstats.game import UI
    return UI


@cache
def ui_of(game: Game, is_squad: bool) -> SheetUi[Any]:
    return _with_chronicle(_game_ui(game).squad() if is_squad else _game_ui(game).character)


@cache
def _pack_ui(game: Game) -> SheetUi[Any]:
    from cybersheet.ui.shell.packs.tab import pack_ui

    return pack_ui(_game_ui(game))


def _chronicle(binder: SheetBinder[Any]) -> QWidget:
    from cybersheet.ui.parts.pages.chronicle import chronicle_page  # SPEED: not at start-up

    return chronicle_page(binder)


def _with_chronicle(ui: SheetUi[Any]) -> SheetUi[Any]:
    """After a board, and before a character's table rules."""
    place = max(1, len(ui.pages) - 1)
    page = Page("Chronicle", symbols.CHRONICLE, _chronicle, has_search=True)
    return replace(ui, pages=(*ui.pages[:place], page, *ui.pages[place:]))


def ui_for(sheet: Sheet) -> SheetUi[Any]:
    if isinstance(sheet, Pack):
        return _pack_ui(sheet.game)
    return ui_of(sheet.game, isinstance(sheet, Squad))
