"""The Play page of a Seven Stats sheet."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from cybersheet.artwork import symbols
from cybersheet.games.rules.derived_values import Derived
from cybersheet.games.sevenstats.formulas.ratings import Rating
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet
from cybersheet.games.sevenstats.wording.status import status_of
from cybersheet.ui.documents.binding import SheetBinder
from cybersheet.ui.parts.acts import Act
from cybersheet.ui.parts.pages.play import Listing, Tile, figure_and_working, play_page
from cybersheet.ui.sevenstats import acts
from cybersheet.ui.sevenstats.pages.stats import stats_column
from cybersheet.ui.sevenstats.pages.usable import usable_list, usable_paths
from cybersheet.ui.sevenstats.pages.wounds import wounds_card
from cybersheet.ui.widgets.controls.icon_labels import IconLabel
from cybersheet.ui.widgets.layout.boxes import STRETCH, as_widget, column, row
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.layout.reflow import Reflow
from cybersheet.ui.widgets.style.theme import display_font, em

_ON_A_HIT = (
    Rating.STUN_DAMAGE,
    Rating.WOUND_DAMAGE,
    Rating.STUN_TOUGHNESS,
    Rating.WOUND_TOUGHNESS,
)


def page(binder: SheetBinder[SevenStatsSheet]) -> QWidget:
    rolls = {Rating.ATTACK: acts.ATTACK, **{Rating(g): act for g, act in acts.GUARDS.items()}}
    return play_page(
        binder,
        stats_column(binder),
        [_tile(binder, rating, act) for rating, act in rolls.items()],
        [on_a_hit(binder), wounds_card(binder)],
        [],
        lambda sheet: status_of(sheet).state_prompts,
        lambda sheet: status_of(sheet).asked_now,
        Listing(usable_list(binder), lambda sheet: bool(usable_paths(sheet))),
    )


def _rating(rating: Rating, sheet: SevenStatsSheet) -> Derived:
    return status_of(sheet).ratings[rating]


def _tile(binder: SheetBinder[SevenStatsSheet], rating: Rating, act: Act[SevenStatsSheet]) -> Tile:
    button = act.button(binder, primary=True)
    binder.watch(lambda s: status_of(s).rating_text(rating), button.setAccessibleDescription)
    icon, select = symbols.RATINGS[rating], partial(_rating, rating)
    return Tile(binder, rating.label, icon, select, row(STRETCH, button), keys=act.shortcut)


def on_a_hit(binder: SheetBinder[SevenStatsSheet], *heading: QWidget) -> Card:
    """The ratings of the two contests that follow a hit."""

    def cell(rating: Rating) -> QWidget:
        figure, working = figure_and_working(binder, rating.label, partial(_rating, rating))
        figure.setFont(display_font(1.8))
        name = IconLabel(rating.label, symbols.RATINGS[rating], bold=True)
        text = column(name, working, gap=0.05)
        text.addStretch(0)
        return as_widget(row(column(figure, STRETCH), (text, 1), gap=0.6))

    def grid(across: int) -> QLayout:
        layout = QGridLayout()
        layout.setSpacing(em(0.5))
        for index, each in enumerate(cells):
            layout.addWidget(each, *divmod(index, across))
            layout.setColumnStretch(index % across, 1)
        return layout

    cells = [cell(rating) for rating in _ON_A_HIT]
    card = Card(*heading, Reflow((54, partial(grid, 4)), (0, partial(grid, 2))))
    card.set_padding(0.95, 0.55, 0.5)
    return card
