"""Who the character is: portrait, notes, movement and lasting losses."""

from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.common.tone import Tone
from cybersheet.common.words import number
from cybersheet.games.sevenstats.formulas.movement import Movement, movement, movement_working
from cybersheet.games.sevenstats.model.harm import Loss
from cybersheet.games.sevenstats.model.sheet import Adaptation, SevenStatsSheet
from cybersheet.games.sevenstats.model.stats import Stat
from cybersheet.ui.documents.binding import Binder, SheetBinder
from cybersheet.ui.parts.fields.bound_fields import (
    choice_field,
    flag_field,
    labelled,
    live_label,
    number_field,
    options_of,
    text_field,
)
from cybersheet.ui.parts.fields.thing_list import Kind, Summary, editor_line, things_card
from cybersheet.ui.parts.pages.profile import identity_card, notes_card
from cybersheet.ui.widgets.controls.icon_labels import Fact, Heading, IconLabel
from cybersheet.ui.widgets.controls.labels import Label, spoken_hint
from cybersheet.ui.widgets.controls.quiet import quiet
from cybersheet.ui.widgets.layout.boxes import STRETCH, as_widget, column, row, set_shown
from cybersheet.ui.widgets.layout.card import Card, Divider
from cybersheet.ui.widgets.layout.flow import Flow
from cybersheet.ui.widgets.layout.reflow import columns
from cybersheet.ui.widgets.style.theme import display_font

_MODES = {
    "walk": Icon("footprints"),
    "swim": Icon("droplets"),
    "climb": Icon("mountain"),
    "fly": Icon("bird"),
}


def profile_page(binder: SheetBinder[SevenStatsSheet]) -> QWidget:
    new_loss = partial(Loss, stat=Stat.PROWESS, amount=-1)
    none = "None. Brain damage, a lost body part or a badly set bone would lower a stat for good."
    losses = things_card("Lasting losses", binder.at("losses"), _LOSS, new_loss, none)
    about = column(identity_card(binder), (notes_card(binder), 1), gap=0.65)
    body = column(_movement(binder), (losses, 1), gap=0.65)
    return columns((about, 1), (body, 1), least=66, gap=0.65)


def _movement(binder: SheetBinder[SevenStatsSheet]) -> Card:
    ways = [("Walk", None), *options_of(Adaptation)]
    adapted = quiet(choice_field(binder.at("adapted"), "Adapted to", ways), 1.08)
    return Card(
        Heading("Movement", Icon("route"), ruled=True),
        row(*((_feet(binder, mode), 1) for mode in Movement._fields)),
        live_label(binder, movement_working, spoken_hint()),
        Divider(),
        Flow(labelled("Adapted to", adapted), flag_field(binder.at("flies"), "Flies"), gap=1),
    )


def _feet(binder: SheetBinder[SevenStatsSheet], mode: str) -> QWidget:
    figure = Label()
    figure.setFont(display_font(1.8))
    cell = as_widget(column(IconLabel(mode.capitalize(), _MODES[mode]), figure, gap=0))

    def show(feet: int | None) -> None:
        figure.setText(f"{feet} ft")
        set_shown(cell, feet is not None)

    binder.watch(lambda sheet: getattr(movement(sheet), mode), show)
    return cell


def _loss_summary(loss: Loss) -> Summary:
    cost = Fact(number(loss.amount), loss.stat.label if loss.stat else "", tone=Tone.BAD)
    return Summary(loss.cause, [cost], state=None if loss.stat else ("No stat picked", Tone.WARN))


def _loss_editor(item: Binder[Loss]) -> QLayout:
    stat = choice_field(item.at("stat"), "Stat lowered", [("Not picked", None), *options_of(Stat)])
    amount = number_field(item.at("amount"), "Size of the loss", digits=3)
    return column(
        editor_line("Cause", (text_field(item.at("cause"), "Cause of the loss"), 1)),
        editor_line("Lowers", stat, amount, STRETCH),
        gap=0.45,
    )


_LOSS = Kind("loss", Icon("trending-down"), _loss_summary, _loss_editor)
