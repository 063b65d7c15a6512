"""The page that is shown while no sheet is open."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from cybersheet.artwork import symbols
from cybersheet.artwork.icons import Icon
from cybersheet.games.introductions import INTRODUCTIONS
from cybersheet.games.model.sheet import Game
from cybersheet.ui.shell.files import Files
from cybersheet.ui.shell.find_button import FindButton
from cybersheet.ui.shell.menus.help import show_guide
from cybersheet.ui.shell.recent_cards import RecentCards
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.icon_labels import Heading, IconPlate
from cybersheet.ui.widgets.controls.labels import Label, hint
from cybersheet.ui.widgets.layout.band import Band, Header
from cybersheet.ui.widgets.layout.boxes import STRETCH, as_widget, column, row
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.layout.flow import Flow
from cybersheet.ui.widgets.layout.reflow import Reflow, columns
from cybersheet.ui.widgets.layout.scrolling import Scrolling
from cybersheet.ui.widgets.style import theme
from cybersheet.ui.widgets.style.theme import em


def welcome_page(files: Files, open_find: Callable[[], object]) -> QWidget:
    """The ways to begin come first, so that they are in view in a window of any size."""
    games = columns(*((_game_card(game, files), 1) for game in Game), least=48)
    sections = column(
        Heading("Begin", Icon("file-plus"), ruled=True),
        games,
        RecentCards(lambda path: files.open([path])),
        STRETCH,
    )
    content = as_widget(sections)
    content.setMaximumWidth(em(120))
    centred = row(STRETCH, (content, 1000), STRETCH, gap=0)
    centred.setContentsMargins(em(1.4), em(0.9), em(1.4), em(0.6))
    return Scrolling(as_widget(column(_header(files, open_find), (centred, 1), gap=0)))


def _header(files: Files, open_find: Callable[[], object]) -> Header:
    title = Label("CYBERSHEET")
    title.setFont(theme.display_font(2.6, spaced=True))
    words = column(title, Label("Your characters, at your table.", scale=1.1, muted=True), gap=0)
    logo = IconPlate(Icon("shield-half"), side=4.2)
    manual = Button("Manual", icon=Icon("book-open"))
    manual.clicked.connect(lambda: show_guide(manual))
    band = Band(row(row(logo, words, gap=1.1, margin=0.55)))
    find = FindButton("Find any act, sheet or rule", open_find)
    ways = Flow(find, Button("Open…", files.browse, icon=Icon("folder-open")), manual, right=True)
    ways_in = as_widget(column(STRETCH, ways, STRETCH, gap=0, margin=1.4))
    beside = Reflow(
        (44, lambda: row(band, (ways_in, 1), gap=0)),
        (0, lambda: column(row(band, STRETCH), ways_in, gap=0)),
    )
    return Header(column(beside))


def _game_card(game: Game, files: Files) -> Card:
    introduction = INTRODUCTIONS[game]
    title = Label(game.label.upper())
    title.setFont(theme.display_font(1.6, spaced=True))
    character = Button("New character", partial(files.new, game), primary=True, icon=Icon("plus"))
    character.setAccessibleName(f"New {game.label} character")
    if game is next(iter(Game)):
        QTimer.singleShot(0, character, character.setFocus)  # and not the header's first button
    squad = Button("New squad", partial(files.new_squad, game, []), icon=symbols.SQUAD)
    squad.setAccessibleName(f"New {game.label} squad")
    sample = Button(
        f"Sample: {introduction.sample}", partial(files.open_sample, game), icon=Icon("eye")
    )
    sample_squad = Button("Sample squad", partial(files.open_sample_squad, game), icon=Icon("eye"))
    sample_squad.setAccessibleName(f"Sample squad: {introduction.sample_squad}")
    about = column(STRETCH, title, hint(introduction.blurb), STRETCH, gap=0.1)
    card = Card(
        row(IconPlate(symbols.GAMES[game], side=4), (about, 1), gap=1),
        STRETCH,
        Flow(character, squad, sample, sample_squad, gap=0.45),
        gap=0.9,
    )
    card.set_padding(1.1, 1.1, 1.1)
    return card
