"""The Play page of a Seven Stats sheet."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.common.words import number
from cybersheet.games.rules.derived_values import Derived
from cybersheet.games.sevenstats.formulas.movement import movement_working
from cybersheet.games.sevenstats.formulas.ratings import Rating
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet
from cybersheet.games.sevenstats.model.stats import Stat, band
from cybersheet.games.sevenstats.wording.status import status_of
from cybersheet.ui.documents.binding import SheetBinder
from cybersheet.ui.parts.acts import Act, list_acts
from cybersheet.ui.parts.fields.bound_fields import live_label, number_field
from cybersheet.ui.parts.pages.play import Select, Tile, figure_and_working, play_page
from cybersheet.ui.parts.pages.prompts import PromptList
from cybersheet.ui.sevenstats import acts
from cybersheet.ui.widgets.controls.labels import Label, Readout, caption, hint, spoken_hint
from cybersheet.ui.widgets.controls.menus import MenuButton
from cybersheet.ui.widgets.layout.boxes import STRETCH, as_widget, column, row
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.layout.flow import Flow
from cybersheet.ui.widgets.layout.scrolling import Scrolling
from cybersheet.ui.widgets.style.theme import em

_TILE_ICONS = {
    Rating.ATTACK: Icon("sword"),
    Rating.PARRY: Icon("swords"),
    Rating.DODGE: Icon("wind"),
}
_SMALL_RATINGS = (
    Rating.STUN_DAMAGE,
    Rating.STUN_TOUGHNESS,
    Rating.WOUND_DAMAGE,
    Rating.WOUND_TOUGHNESS,
    Rating.INITIATIVE,
)


def page(binder: SheetBinder[SevenStatsSheet]) -> QWidget:
    rolls = {Rating.ATTACK: acts.ATTACK, **{Rating(g): act for g, act in acts.GUARDS.items()}}
    return play_page(
        binder,
        _stats(binder),
        [_tile(binder, rating, act) for rating, act in rolls.items()],
        [],
        [_wounds(binder), _figures(binder)],
        lambda s: status_of(s).state_prompts,
        lambda s: status_of(s).asked_now,
    )


def _tile(binder: SheetBinder[SevenStatsSheet], rating: Rating, act: Act[SevenStatsSheet]) -> Tile:
    button = act.button(binder, primary=True)
    binder.watch(lambda s: status_of(s).rating_text(rating), button.setAccessibleDescription)
    return Tile(
        binder,
        rating.label,
        _TILE_ICONS.get(rating, Icon("shield")),
        partial(_rating, rating),
        row(STRETCH, button),
        keys=act.shortcut,
    )


def _rating(rating: Rating, sheet: SevenStatsSheet) -> Derived:
    return status_of(sheet).ratings[rating]


def _stats(binder: SheetBinder[SevenStatsSheet]) -> QLayout:
    rows = []
    for stat in Stat:
        about = live_label(binder, partial(_band, stat=stat), hint())
        field = number_field(binder.at("stats", stat.value), stat.label, digits=2)
        rows.append(row((column(Label(stat.label), about, gap=0), 1), field))
    rolls = Flow(acts.CHECK.button(binder), acts.INITIATIVE.button(binder), gap=0.4)
    return column(caption("Stats"), *rows, rolls, STRETCH, gap=0.7)


def _band(sheet: SevenStatsSheet, stat: Stat) -> str:
    score = status_of(sheet).scores[stat]
    return (f"Now {number(score.total)}: " if score.terms[1:] else "") + band(score.total)


def _figures(binder: SheetBinder[SevenStatsSheet]) -> Card:
    grid = QGridLayout()
    grid.setHorizontalSpacing(em(0.7))
    grid.setVerticalSpacing(em(0.2))
    entries: tuple[tuple[str, Select[SevenStatsSheet]], ...] = (
        *((each.label, partial(_rating, each)) for each in _SMALL_RATINGS),
        ("Penalty in combat", lambda sheet: status_of(sheet).penalty_in_combat),
    )
    for index, (name, select) in enumerate(entries):
        line, side = divmod(index, 2)
        for place, label in enumerate(
            (Label(name), *figure_and_working(binder, name, select, scale=1.15))
        ):
            grid.addWidget(label, line, side * 3 + place)
        grid.setColumnStretch(side * 3 + 2, 1)
    movement = Readout(bold=True, wrap=True)

    def show_movement(text: str) -> None:
        movement.setText(text)
        movement.say(text)

    binder.watch(lambda sheet: str(status_of(sheet).movement), show_movement)
    working = live_label(binder, movement_working, spoken_hint())
    return Card(grid, row((movement, 1), (working, 1)))


def _wounds(binder: SheetBinder[SevenStatsSheet]) -> Card:
    buttons = (
        act.button(binder) for act in (acts.MINUTE, acts.DAYS, acts.ADD_STUN, acts.ADD_WOUND)
    )
    worse = MenuButton(
        "Worse", lambda menu: list_acts(acts.GRAVE_HARM, binder.editor, wounds, menu)
    )
    worse.setAccessibleName("Worse harm")
    wounds = PromptList(binder, lambda s: status_of(s).wounds, empty="Unhurt.", wide=True)
    listed = Scrolling(as_widget(column(wounds, STRETCH)))
    listed.setMinimumHeight(em(9))
    return Card(
        row(caption("Wounds"), (Flow(*buttons, worse, gap=0.4, right=True), 1)), (listed, 1)
    )
