"""The cards that both games' Profile pages have."""

from functools import partial

from PySide6.QtWidgets import QSizePolicy

from cybersheet.artwork import symbols
from cybersheet.artwork.icons import Icon
from cybersheet.games.model.sheet import C
from cybersheet.games.model.squad import Squad
from cybersheet.ui.documents.binding import Binder
from cybersheet.ui.parts.fields.bound_fields import bound_text_area, text_field
from cybersheet.ui.parts.pages.portrait import PortraitButton
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.icon_labels import Heading
from cybersheet.ui.widgets.controls.labels import explain
from cybersheet.ui.widgets.controls.quiet import quiet
from cybersheet.ui.widgets.controls.text_area import TextArea
from cybersheet.ui.widgets.layout.boxes import STRETCH, column, row, set_shown
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.layout.flow import Flow
from cybersheet.ui.widgets.style.theme import em

SQUAD_NOTES = "The mission, the loot, who owes whom"


def identity_card(binder: Binder[C]) -> Card:
    portrait, stored = PortraitButton(binder, side=9.5), binder.at("portrait")
    choose = Button("Choose portrait…", portrait.choose, icon=Icon("image"))
    explain(choose, "The picture is scaled down and stored in the sheet.")
    remove = Button("Remove portrait", lambda: stored.put("Remove portrait", None))
    stored.watch(lambda value: value is not None, partial(set_shown, remove))
    details = column(
        Heading("Player", Icon("user"), ruled=True),
        quiet(text_field(binder.at("player"), "Player", "Your name"), 1.3),
        STRETCH,
        Flow(choose, remove, gap=0.4),
        gap=0.4,
    )
    card = Card(row(portrait, (details, 1), gap=1), leading=True)
    card.set_padding(1, 1, 1)
    return card


def notes_card(binder: Binder[C]) -> Card:
    is_squad = isinstance(binder.value, Squad)
    notes = TextArea("Notes", SQUAD_NOTES if is_squad else "Background, contacts, debts, grudges")
    notes.setMinimumHeight(em(4))
    notes.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
    return Card(
        Heading("Notes", symbols.NOTES, ruled=True),
        (bound_text_area(binder.at("notes"), quiet(notes, 1.08)), 1),
        gap=0.3,
    )
