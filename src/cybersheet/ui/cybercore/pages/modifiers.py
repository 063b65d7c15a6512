"""The Gear page's list of the effects that a character has with no thing to carry them."""

from PySide6.QtWidgets import QLayout

from cybersheet.artwork import symbols
from cybersheet.games.cybercore.model.modifiers import Modifier
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.ui.cybercore.pages.effect_editor import EffectSentence, new_modifier, on_switch
from cybersheet.ui.documents.binding import Binder, SheetBinder
from cybersheet.ui.parts.fields.bound_fields import text_field
from cybersheet.ui.parts.fields.thing_list import Kind, Summary, editor_line, things_card
from cybersheet.ui.widgets.controls.icon_labels import Fact
from cybersheet.ui.widgets.layout.boxes import column
from cybersheet.ui.widgets.layout.card import Card


def modifiers_card(binder: SheetBinder[CybercoreSheet]) -> Card:
    kind = Kind("modifier", symbols.MODIFIERS, _summary, _editor, at_end=on_switch, name_width=9.5)
    empty = "A bonus or a penalty that comes from no item or ability, such as an old injury."
    return things_card("Modifiers", binder.at("modifiers"), kind, new_modifier, empty)


def _summary(modifier: Modifier) -> Summary:
    return Summary(modifier.source, [Fact(modifier.effect, modifier.duration)])


def _editor(binder: Binder[Modifier]) -> QLayout:
    return column(
        editor_line("Source", (text_field(binder.at("source"), "Modifier source"), 1)),
        editor_line("Effect", (EffectSentence(binder), 1)),
        gap=0.45,
    )
