"""The cards that both games' Profile pages have."""

from cybersheet.games.model.sheet import C
from cybersheet.games.model.squad import Squad
from cybersheet.ui.documents.binding import Binder
from cybersheet.ui.parts.fields.bound_fields import bound_text_area, text_field
from cybersheet.ui.parts.pages.portrait import PortraitButton
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.labels import caption, hint
from cybersheet.ui.widgets.controls.text_area import TextArea
from cybersheet.ui.widgets.layout.boxes import STRETCH, column, row
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.layout.flow import Flow
from cybersheet.ui.widgets.style.theme import em

SQUAD_NOTES = "The mission, the loot, who owes whom"


def identity_card(binder: Binder[C]) -> Card:
    portrait, stored = PortraitButton(binder, side=9.5), binder.at("portrait")
    remove = Button("Remove portrait", lambda: stored.put("Remove portrait", None))
    stored.watch(lambda value: value is not None, remove.setEnabled)
    details = column(
        caption("Player"),
        text_field(binder.at("player"), "Player", "Your name"),
        STRETCH,
        Flow(Button("Choose portrait…", portrait.choose), remove),
        hint("The picture is scaled down and stored in the sheet."),
        gap=0.4,
    )
    return Card(row(portrait, (details, 1), gap=1))


def notes_card(binder: Binder[C]) -> Card:
    is_squad = isinstance(binder.value, Squad)
    notes = TextArea("Notes", SQUAD_NOTES if is_squad else "Background, contacts, debts, grudges")
    notes.setMinimumHeight(em(10))
    return Card(caption("Notes"), (bound_text_area(binder.at("notes"), notes), 1))
