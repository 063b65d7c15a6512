"""A suit's gauges, and the Play page's card for the suit that is worn."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from cybersheet.common.text import shortened
from cybersheet.games.cybercore.model.gear import Suit, new_suit
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.model.words import dr_label
from cybersheet.games.cybercore.odds.plan import if_worn
from cybersheet.games.cybercore.rules import armour
from cybersheet.games.model.base import Gauge
from cybersheet.games.model.editing import FieldPath
from cybersheet.ui.cybercore import acts
from cybersheet.ui.cybercore.pages.page_order import GEAR
from cybersheet.ui.documents.binding import Binder, SheetBinder
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.parts.fields.bound_fields import focus_field, gauge_field, live_label
from cybersheet.ui.parts.fields.rows import Rows
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.choice import Choice
from cybersheet.ui.widgets.controls.labels import Label, caption
from cybersheet.ui.widgets.layout.boxes import STRETCH, row
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.style.theme import em

_UNARMOURED = "No armour"
_QUALITY: FieldPath = ("quality",)


def gauge_paths(suit: Suit) -> list[FieldPath]:
    return [*(("dr", name) for name in suit.dr), _QUALITY]


def damage_type_of(gauge: Binder[Any]) -> str | None:
    """None for the Quality gauge."""
    return str(gauge.path[-1]) if gauge.path[-2] == "dr" else None


def gauge_row(binder: Binder[Gauge]) -> QLayout:
    damage_type = damage_type_of(binder)
    label = Label((damage_type or "quality").capitalize(), wrap=True, bold=damage_type is None)
    label.setFixedWidth(em(5.4))
    name = dr_label(damage_type) if damage_type else "Quality"
    return row(label, (gauge_field(binder, name), 1), gap=0.2)


def add_suit(editor: Editor[CybercoreSheet], suit: Suit, near: QWidget) -> None:
    """And take the player to its name."""
    if editor.change("Add suit", lambda sheet: armour.with_suit_added(sheet, suit)):
        editor.document.turn_to(GEAR)
        focus_field(near, ("armour", len(editor.sheet.armour) - 1))


class _SuitChoice(Choice[int | None]):
    """While it is open, each suit says what wearing it would do."""

    def __init__(self, editor: Editor[CybercoreSheet]) -> None:
        super().__init__("Worn suit")
        self._editor = editor

    def showPopup(self) -> None:
        sheet = self._editor.sheet
        for place, suit in enumerate((None, *sheet.armour)):
            if suit is not sheet.suit:
                name = shortened(suit.title, 40) if suit else _UNARMOURED
                self.setItemText(place, f"{name} · {if_worn(sheet, suit)}")
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + em(2))
        super().showPopup()

    def hidePopup(self) -> None:
        super().hidePopup()
        for place, suit in enumerate(self._editor.sheet.armour, 1):
            self.setItemText(place, shortened(suit.title, 80))
        self.setItemText(0, _UNARMOURED)


def worn_card(binder: SheetBinder[CybercoreSheet]) -> Card:
    editor, choice = binder.editor, _SuitChoice(binder.editor)

    def show_suits(now: tuple[list[str], int | None]) -> None:
        choice.set_options([(_UNARMOURED, None), *((name, i) for i, name in enumerate(now[0]))])
        choice.set_value(now[1])

    def wear() -> None:
        if choice.value() != binder.value.worn_index:
            editor.perform(partial(armour.wear, index=choice.value()))

    binder.watch(lambda sheet: ([s.title for s in sheet.armour], sheet.worn_index), show_suits)
    choice.activated.connect(wear)
    about = live_label(binder, lambda s: s.suit.description if s.suit else "", Label(muted=True))
    add, repair = (
        Button("Add a suit", lambda: add_suit(editor, new_suit(), choice)),
        acts.REPAIR.button(binder),
    )
    gauges = Rows(
        binder.at("armour"),
        lambda suit: Rows(suit, gauge_row, gauge_paths, columns=2),
        lambda suits: [(index,) for index, suit in enumerate(suits) if suit.worn],
        empty="Unarmoured: no DR to absorb Hits, but the best dodge bonus.",
    )
    card = Card(row(caption("Armour"), choice, about, STRETCH, add, repair), gauges, STRETCH)
    binder.watch(lambda sheet: sheet.suit is None, add.setVisible)
    return card
