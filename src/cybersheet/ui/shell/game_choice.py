"""File > New: the choice of game."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from cybersheet.artwork import symbols
from cybersheet.artwork.icons import Icon
from cybersheet.games.introductions import INTRODUCTIONS
from cybersheet.games.model.sheet import Game
from cybersheet.ui.widgets.controls.buttons import Segments
from cybersheet.ui.widgets.controls.labels import caption, hint
from cybersheet.ui.widgets.layout.boxes import STRETCH, column
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.windows.dialog import Dialog


def ask_game(parent: QWidget, new: Callable[[Game], object]) -> None:
    games = list(Game)
    dialog = Dialog(parent, "New character", "Create", width=28)
    dialog.icon = Icon("user-plus")
    choice, blurb = Segments(*(game.label for game in games)), hint(INTRODUCTIONS[games[0]].blurb)
    for game, button in zip(games, choice.buttons, strict=True):
        button.set_icon(symbols.GAMES[game])
    choice.chosen.connect(lambda index: blurb.setText(INTRODUCTIONS[games[index]].blurb))
    dialog.accepted.connect(lambda: new(games[choice.index]))
    dialog.set_content(column(Card(caption("Which game?"), choice, blurb, STRETCH)))
    dialog.open()
    choice.buttons[0].setFocus()
