"""A suit's gauges, and the Play page's card for the suit that is worn."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QLayout

from cybersheet.artwork import symbols
from cybersheet.artwork.icons import Icon
from cybersheet.common.text import shortened
from cybersheet.common.tone import Tone
from cybersheet.games.cybercore.model.gear import Suit, new_suit
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.model.words import dr_label, spelled_out
from cybersheet.games.cybercore.odds.plan import if_worn
from cybersheet.games.cybercore.rules import armour
from cybersheet.games.cybercore.wording import marking
from cybersheet.games.cybercore.wording.status import status_of
from cybersheet.games.model.base import Gauge
from cybersheet.games.model.editing import FieldPath
from cybersheet.ui.cybercore import acts
from cybersheet.ui.cybercore.pages.effects_in_play import effect_hint
from cybersheet.ui.cybercore.pages.page_order import GEAR
from cybersheet.ui.documents.binding import Binder, SheetBinder
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.parts.fields.bound_fields import focus_field, gauge_field, live_label
from cybersheet.ui.parts.fields.rows import Rows
from cybersheet.ui.parts.packs.rows import add_to
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.choice import Choice
from cybersheet.ui.widgets.controls.icon_labels import IconLabel, Placeholder
from cybersheet.ui.widgets.controls.labels import OneLineLabel, explain, hint
from cybersheet.ui.widgets.controls.quiet import quiet
from cybersheet.ui.widgets.layout.boxes import STRETCH, as_widget, column, row, set_shown
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.layout.flow import Flow
from cybersheet.ui.widgets.style.painting import control_height
from cybersheet.ui.widgets.style.theme import em, font

_UNARMOURED = "No armour"
_QUALITY: FieldPath = ("quality",)


def gauge_paths(suit: Suit) -> list[FieldPath]:
    return [*(("dr", name) for name in suit.dr), _QUALITY]


def damage_type_of(gauge: Binder[Any]) -> str | None:
    """None for the Quality gauge."""
    return str(gauge.path[-1]) if gauge.path[-2] == "dr" else None


def gauge_row(binder: Binder[Gauge], *, is_quiet: bool = False) -> QLayout:
    damage_type = damage_type_of(binder)
    word = damage_type or "quality"
    label = IconLabel(word.capitalize(), symbols.gauge_icon(word), bold=not damage_type, wrap=True)
    label.setFixedWidth(em(6.6 if is_quiet else 8))
    explain(label, spelled_out("DR") if damage_type else "")
    name = dr_label(damage_type) if damage_type else "Quality"
    return row(label, (gauge_field(binder, name, is_quiet=is_quiet), 1), gap=0)


def add_suit_button(editor: Editor[CybercoreSheet]) -> Button:
    """It opens the Add box. A new suit takes the player to its editor."""

    def add_new(name: str) -> None:
        suit = new_suit().but(name=name) if name else new_suit()
        if editor.change("Add suit", lambda sheet: armour.with_suit_added(sheet, suit)):
            editor.document.turn_to(GEAR)
            focus_field(button, ("armour", len(editor.sheet.armour) - 1), skip=bool(name))

    button = Button("Add a suit", icon=Icon("plus"))
    button.clicked.connect(lambda: add_to(editor, "armour", add_new, button))
    return button


class _SuitChoice(Choice[int | None]):
    """While it is open, each suit says what wearing it would do."""

    def __init__(self, editor: Editor[CybercoreSheet]) -> None:
        super().__init__("Worn suit")
        self._editor = editor
        quiet(self).setFont(font(1.12, bold=True))

    def showPopup(self) -> None:
        sheet = self._editor.sheet
        for place, suit in enumerate((None, *sheet.armour)):
            if suit is not sheet.suit:
                name = shortened(suit.title, 40) if suit else _UNARMOURED
                self.setItemText(place, f"{name} · {if_worn(sheet, suit)}")
        super().showPopup()

    def hidePopup(self) -> None:
        super().hidePopup()
        for place, suit in enumerate(self._editor.sheet.armour, 1):
            self.setItemText(place, shortened(suit.title, 80))
        self.setItemText(0, _UNARMOURED)


def _extra_dr(sheet: CybercoreSheet) -> str:
    words = status_of(sheet).extra_dr_words
    return f"Extra DR {', '.join(words)}" if words else ""


def worn_card(binder: SheetBinder[CybercoreSheet]) -> Card:
    editor, choice = binder.editor, _SuitChoice(binder.editor)

    def show_suits(now: tuple[list[str], int | None]) -> None:
        choice.set_options([(_UNARMOURED, None), *((name, i) for i, name in enumerate(now[0]))])
        choice.set_value(now[1])

    def wear() -> None:
        if choice.value() != binder.value.worn_index:
            editor.take(marking.wear(choice.value()))

    binder.watch(lambda sheet: ([s.title for s in sheet.armour], sheet.worn_index), show_suits)
    choice.activated.connect(wear)
    about = live_label(
        binder, lambda s: s.suit.description if s.suit else "", OneLineLabel(scale=0.93, muted=True)
    )
    indented = as_widget(row(about))  # to stand under the name, when it takes a second line
    indented.setContentsMargins(em(0.55), 0, 0, 0)
    none = hint("Unarmoured: no DR to absorb Hits, but the best dodge bonus.")
    unarmoured = Placeholder(None, none, add_suit_button(editor))
    gauges = Rows(
        binder.at("armour"),
        lambda suit: Rows(
            suit, partial(gauge_row, is_quiet=True), gauge_paths, column_width=17, gap=0
        ),
        lambda suits: [(index,) for index, suit in enumerate(suits) if suit.worn],
    )
    icon = IconLabel("", symbols.SUIT, tone=Tone.BEST)
    icon.setFixedSize(em(1.35), control_height())
    name = Flow(choice, indented, gap=0, line_gap=0)
    heading = row(
        icon, (column(STRETCH, name, STRETCH, gap=0), 1), acts.REPAIR.button(binder), gap=0
    )
    card = Card(
        heading, gauges, effect_hint(binder, _extra_dr), (unarmoured, 100), STRETCH, gap=0.15
    )
    card.set_padding(0.95, 0.6, 0.75)
    binder.watch(lambda sheet: sheet.suit is None, partial(set_shown, unarmoured))
    return card
