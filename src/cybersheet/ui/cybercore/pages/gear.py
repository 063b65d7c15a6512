"""The Gear page, and its consumables."""

from PySide6.QtWidgets import QLayout, QWidget

from cybersheet.artwork import symbols
from cybersheet.common.keywords import folded
from cybersheet.common.tone import Tone
from cybersheet.games.cybercore.model.abilities import AbilityKind
from cybersheet.games.cybercore.model.gear import (
    Consumable,
    Equipment,
)
from cybersheet.games.cybercore.model.modifiers import in_words
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.model.words import hit_boxes
from cybersheet.games.cybercore.wording.status import status_of
from cybersheet.games.model.sheet import Sheet
from cybersheet.ui.cybercore.pages.abilities import abilities_card
from cybersheet.ui.cybercore.pages.effect_editor import effects_line
from cybersheet.ui.cybercore.pages.effects_in_play import RUNNING
from cybersheet.ui.cybercore.pages.modifiers import modifiers_card
from cybersheet.ui.cybercore.pages.suits import suits_card
from cybersheet.ui.documents.binding import Binder, SheetBinder
from cybersheet.ui.parts.fields.bound_fields import (
    flag_field,
    labelled,
    number_field,
    text_field,
)
from cybersheet.ui.parts.fields.thing_list import (
    Kind,
    Summary,
    editor_line,
    name_line,
    note_line,
    things_card,
)
from cybersheet.ui.widgets.controls.icon_labels import Fact
from cybersheet.ui.widgets.controls.quiet import quiet
from cybersheet.ui.widgets.controls.small_buttons import SmallChip
from cybersheet.ui.widgets.layout.boxes import column
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.layout.flow import Flow
from cybersheet.ui.widgets.layout.reflow import columns


def gear_page(binder: SheetBinder[CybercoreSheet]) -> QWidget:
    weapons = abilities_card(binder, AbilityKind.WEAPONS)
    empty = "Implants, tools and anything else that you carry. Each can have effects."
    equipment = things_card("Other equipment", binder.at("equipment"), EQUIPMENT, Equipment, empty)
    main = column(suits_card(binder), weapons, (_consumables(binder), 1), gap=0.65)
    side = column(modifiers_card(binder), (equipment, 1), gap=0.65)
    return columns((main, 11), (side, 5), least=84, gap=0.65)


def _consumables(binder: SheetBinder[CybercoreSheet]) -> Card:
    empty = "Stims, Hot Patches, nanites and repair kits. Use them from the Play page."
    kind = Kind(
        "consumable", symbols.CONSUMABLES, _summary, _editor, count=_count, at_end=_rounds_left
    )
    return things_card("Consumables", binder.at("consumables"), kind, Consumable, empty)


def _summary(item: Consumable) -> Summary:
    does = (
        f"restores {hit_boxes(item.heals)}" if item.heals else "",
        "treats a Wound" * item.treats_wound,
        "repairs DR" * item.repairs,
    )
    said = ", ".join(filter(None, does))
    facts = Fact("", said[:1].upper() + said[1:]), Fact(in_words(item.modifiers))
    return Summary(item.name, facts, item.note)


def _rounds_left(binder: Binder[Consumable]) -> QWidget:
    def duration(item: Consumable, sheet: Sheet) -> str:
        running = status_of(sheet).effects if isinstance(sheet, CybercoreSheet) else ()
        own = (each for each in running if folded(each.name) == folded(item.title))
        return next((each.duration or "Running" for each in own), "")

    chip = SmallChip("")
    binder.watch_with_sheet(
        duration, lambda text: chip.show_state(text, Tone.BEST if text else None, icon=RUNNING)
    )
    return chip


def _count(binder: Binder[Consumable]) -> QWidget:
    count = quiet(number_field(binder.at("count"), "Count", digits=2, running=True), 1.08)
    binder.watch(lambda item: f"{item.title} count", count.setAccessibleName)
    count.prefix = "×"
    count.key = ()  # so that a new one opens on its name
    return count


def _editor(binder: Binder[Consumable]) -> QLayout:
    effects = Flow(
        labelled("Restores HITS", number_field(binder.at("heals"), "HITS restored", digits=2)),
        flag_field(binder.at("treats_wound"), "Treats a Wound"),
        flag_field(binder.at("repairs"), "Repairs DR"),
        gap=0.8,
    )
    name = text_field(binder.at("name"), "Consumable name")
    count = labelled("Carried", number_field(binder.at("count"), "Count", digits=2, running=True))
    return column(
        editor_line("Name", (name, 1), count),
        editor_line("In use", (effects, 1)),
        effects_line(binder),
        note_line(binder, "Consumable"),
        gap=0.45,
    )


def _equipment_editor(item: Binder[Equipment]) -> QLayout:
    return column(name_line(item, "item"), effects_line(item), note_line(item, "item"), gap=0.45)


EQUIPMENT = Kind[Equipment](
    "item",
    symbols.GEAR,
    lambda item: Summary(item.name, [Fact(in_words(item.modifiers))], item.note),
    _equipment_editor,
    name_width=9.5,
)
