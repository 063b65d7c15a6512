"""Who the character is: portrait, notes, movement and lasting losses."""

from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.common.words import signed
from cybersheet.games.sevenstats.model.harm import Loss
from cybersheet.games.sevenstats.model.sheet import Adaptation, SevenStatsSheet
from cybersheet.games.sevenstats.model.stats import Stat
from cybersheet.ui.documents.binding import Binder, SheetBinder
from cybersheet.ui.parts.fields.bound_fields import (
    choice_field,
    flag_field,
    labelled,
    number_field,
    options_of,
    text_field,
)
from cybersheet.ui.parts.fields.thing_list import Kind, Summary, things_card
from cybersheet.ui.parts.pages.profile import identity_card, notes_card
from cybersheet.ui.widgets.controls.icon_labels import Fact
from cybersheet.ui.widgets.controls.labels import caption
from cybersheet.ui.widgets.layout.boxes import STRETCH, column, row
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.layout.flow import Flow
from cybersheet.ui.widgets.layout.reflow import columns


def profile_page(binder: SheetBinder[SevenStatsSheet]) -> QWidget:
    ways = [("Walk", None), *options_of(Adaptation)]
    body = Card(
        caption("Movement"),
        Flow(
            labelled("Adapted to", choice_field(binder.at("adapted"), "Adapted to", ways)),
            flag_field(binder.at("flies"), "Flies"),
            gap=1,
        ),
    )
    losses = things_card(
        "Lasting losses",
        binder.at("losses"),
        Kind("loss", Icon("trending-down"), _loss_summary, _loss),
        partial(Loss, stat=Stat.PROWESS, amount=-1),
        "Brain damage, lost parts and badly set bones. They outlast healing.",
    )
    about = column(identity_card(binder), (notes_card(binder), 1), gap=0.7)
    return columns((about, 1), (column(body, losses, STRETCH, gap=0.7), 1), least=66)


def _loss_summary(loss: Loss) -> Summary:
    stat = loss.stat.label if loss.stat else "Not picked"
    return Summary(loss.cause, [Fact(signed(loss.amount), stat)])


def _loss(binder: Binder[Loss]) -> QLayout:
    return row(
        (text_field(binder.at("cause"), "Cause of the loss", "Cause"), 1),
        choice_field(binder.at("stat"), "Stat lowered", [("Not picked", None), *options_of(Stat)]),
        number_field(binder.at("amount"), "Size of the loss", digits=3),
    )
