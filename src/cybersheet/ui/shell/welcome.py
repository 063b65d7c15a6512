"""Ways to begin: the page shown while no sheet is open, and the choice of game."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from cybersheet.common.text import printable, shortened
from cybersheet.games.catalogue import rules_of
from cybersheet.games.model.sheet import Game
from cybersheet.storage.app_data import settings
from cybersheet.ui.shell.files import Files
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.labels import Label, caption, hint
from cybersheet.ui.widgets.layout.boxes import STRETCH, as_widget, column, row
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.layout.flow import Flow
from cybersheet.ui.widgets.layout.scrolling import Scrolling
from cybersheet.ui.widgets.style.theme import em


def welcome_page(files: Files) -> QWidget:
    games = []
    for game in Game:
        start = Button("New character", partial(files.new, game), primary=game is Game.CYBERCORE)
        start.setAccessibleName(f"New {game.label} character")
        buttons = Flow(
            start, Button(f"Sample: {rules_of(game).sample}", partial(files.open_sample, game))
        )
        if game is Game.CYBERCORE:
            buttons.add(Button("Sample squad", partial(files.open_sample_squad, game)))
        title = Label(game.label, scale=1.3, bold=True)
        games.append((Card(title, hint(rules_of(game).blurb), STRETCH, buttons), 1))
    recent = [
        row(
            Button(printable(path.stem), partial(files.open, [path]), about=printable(str(path))),
            (hint(shortened(printable(str(path.parent)), 70)), 1),
        )
        for path in map(Path, settings.load().recent[:6])
    ]
    about = hint("Sheets that you save are listed here. You can also drop one on this window.")
    saved = Card(row(caption("Recent"), STRETCH, Button("Open…", files.browse)), *recent, about)
    title = Label("Cybersheet", scale=2.4, bold=True)
    content = as_widget(column(title, row(*games, gap=0.8), saved, gap=0.8))
    content.setMaximumWidth(em(62))
    centred = column(STRETCH, row(STRETCH, (content, 100), STRETCH), STRETCH, STRETCH, margin=1)
    return Scrolling(as_widget(centred))
