"""Suits, modifiers, consumables and other equipment."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QLayout, QMenu, QWidget

from cybersheet.games.cybercore import offers, upkeep
from cybersheet.games.cybercore.gear import (
    BOOK_TYPES,
    ArmourClass,
    Consumable,
    DamageReduction,
    Modifier,
    Suit,
    Target,
    new_suit,
)
from cybersheet.games.cybercore.sheet import CybercoreSheet
from cybersheet.games.log import Tone
from cybersheet.ui.cybercore.armour import damage_type_of, gauge_paths, gauge_row
from cybersheet.ui.cybercore.library_menus import fill_library_menu, save_to_library
from cybersheet.ui.documents.binding import Binder
from cybersheet.ui.parts.fields import (
    choice_field,
    flag_field,
    labelled,
    number_field,
    options_of,
    text_field,
)
from cybersheet.ui.parts.rows import (
    ListEditor,
    Rows,
    entries_card,
    index_of,
    list_card,
    name_adder,
    remove_button,
    with_key,
)
from cybersheet.ui.parts.step_dialog import offer_button
from cybersheet.ui.widgets.buttons import Button, Check, MenuButton, add_item
from cybersheet.ui.widgets.card import Card
from cybersheet.ui.widgets.flow import Flow
from cybersheet.ui.widgets.layout import STRETCH, column, holding, row
from cybersheet.ui.widgets.text import Label, caption, tip
from cybersheet.ui.widgets.theme import em


def gear_page(binder: Binder[CybercoreSheet]) -> QWidget:
    modifiers = list_card(
        "Modifiers",
        binder.at("modifiers"),
        "modifier",
        _modifier,
        _new_modifier,
        "Gear, AI Mods, Feats and Movement skills that change AF, DF, EF, ARC, HITS or Max Wounds.",
    )
    equipment = entries_card("Other equipment", binder.at("equipment"), "item")
    carried = column(_consumables(binder), modifiers, equipment, STRETCH, gap=0.7)
    return holding(row((_suits(binder), 1), (carried, 1), gap=0.7))


def _suits(binder: Binder[CybercoreSheet]) -> QLayout:
    document, suits = binder.document, binder.at("armour")
    cards = Rows(suits, partial(_suit, suits), gap=0.7, empty="No suits yet.")

    def add(suit: Suit) -> None:
        if document.change("Add suit", lambda sheet: upkeep.adding_suit(sheet, suit)):
            cards.focus_last()

    def fill(menu: QMenu) -> None:
        add_item(menu, "A new suit", lambda: add(new_suit()))
        fill_library_menu(menu, document, "suits", add)

    return column(row(caption("Suits"), STRETCH, MenuButton("Add a suit", fill)), cards, STRETCH)


def _suit(suits: Binder[Any], binder: Binder[Suit]) -> Card:
    document, index, dr = binder.document, index_of(binder), binder.at("dr")
    worn = Check("Worn")
    binder.watch(lambda suit: suit.worn, worn.setChecked)
    worn.clicked.connect(
        lambda on: document.perform(partial(upkeep.wear, index=index if on else None))
    )

    def gauge(item: Binder[Any]) -> QLayout:
        if (damage_type := damage_type_of(item)) is None:
            line = row((gauge_row(item), 1))
            line.addSpacing(em(2.45))
            return line
        line = row((gauge_row(item), 1), remove_button(dr, item, f"{damage_type} DR"), gap=0.3)
        if damage_type in BOOK_TYPES:
            return line
        flag = flag_field(item.at("environmental"), "Environmental: adds no Armour AF")
        return column(line, row(STRETCH, flag), gap=0)

    def add_type(name: str) -> bool:
        empty = DamageReduction(current=0, max=0)
        return dr.update("Add damage type", lambda old: with_key(old, name, empty))

    modifiers = ListEditor(binder.at("modifiers"), "suit modifier", _modifier)
    state, columns = Label(bold=True), Label("current / max", scale=0.85, muted=True)
    columns.setContentsMargins(0, 0, em(2.7), 0)
    card = Card(
        row(
            (text_field(binder.at("name"), "Suit name", "Name"), 1),
            choice_field(binder.at("armour_class"), "Armour class", options_of(ArmourClass)),
            worn,
            flag_field(binder.at("powered"), "Powered"),
            remove_button(suits, binder, "suit"),
            gap=0.4,
        ),
        row(state, STRETCH, columns),
        Rows(binder, gauge, gauge_paths),
        modifiers,
        Flow(
            holding(name_adder("damage type", BOOK_TYPES, add_type, 12.5, "{} DR max")),
            Button(
                "Add modifier",
                lambda: modifiers.append(_new_modifier()),
                about="It counts only while this suit is worn.",
            ),
            offer_button("Repair…", partial(offers.repair, index=index), document),
            Button(
                "Save to library", lambda: save_to_library(document, "suits", binder.value.as_new())
            ),
        ),
    )
    binder.watch(lambda suit: f"{suit.description}: no DR" if suit.broken else "", state.show_text)
    binder.watch(lambda s: Tone.BAD if s.broken else Tone.BEST if s.worn else None, card.set_tone)
    return card


def _new_modifier() -> Modifier:
    return Modifier(target=Target.AF, value=1)


def _modifier(binder: Binder[Modifier]) -> QLayout:
    return row(
        (text_field(binder.at("source"), "Modifier source", "Source"), 1),
        choice_field(binder.at("target"), "Modifier target", options_of(Target)),
        number_field(binder.at("value"), "Modifier value", digits=3),
        flag_field(binder.at("active"), "On"),
        gap=0.4,
    )


def _consumables(binder: Binder[CybercoreSheet]) -> Card:
    document = binder.document
    empty = "Hot Patches, nanites and repair kits. Use them from the Play page."
    editor = ListEditor(binder.at("consumables"), "consumable", _consumable, empty=empty)

    def stock_up(item: Consumable) -> None:
        document.change(f"Add {item.title}", partial(upkeep.adding_consumable, item=item))

    def fill(menu: QMenu) -> None:
        add_item(menu, "One of your own", lambda: editor.append(Consumable()))
        fill_library_menu(menu, document, "consumables", stock_up)
        if items := binder.value.consumables:
            menu.addSeparator()
            saving = menu.addMenu("Save to your library")
            for item in items:
                save = partial(save_to_library, document, "consumables", item.but(count=1))
                add_item(saving, item.title, save)

    return Card(row(caption("Consumables"), STRETCH, MenuButton("Add a consumable", fill)), editor)


def _consumable(binder: Binder[Consumable]) -> QLayout:
    repairs = flag_field(binder.at("repairs"), "Repairs")
    repairs.setToolTip(tip("Using it repairs DR, by the amounts that you give."))
    return row(
        (text_field(binder.at("name"), "Consumable name", "Name"), 1),
        labelled("×", number_field(binder.at("count"), "Count", digits=2)),
        labelled("HITS", number_field(binder.at("heals"), "HITS restored", digits=2)),
        repairs,
        gap=0.4,
    )
