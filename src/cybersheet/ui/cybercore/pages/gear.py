"""Suits, modifiers, consumables and other equipment."""

from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from cybersheet.common.tone import Tone
from cybersheet.common.words import number
from cybersheet.games.cybercore.formulas import defence_factors
from cybersheet.games.cybercore.formulas.arc import arc
from cybersheet.games.cybercore.model.abilities import AbilityKind
from cybersheet.games.cybercore.model.gear import (
    BOOK_TYPES,
    MOST_TIMED_ROUNDS,
    ArmourClass,
    Consumable,
    DamageReduction,
    Modifier,
    Suit,
    Target,
    new_suit,
)
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.odds.plan import if_worn
from cybersheet.games.cybercore.rules import armour, fight
from cybersheet.games.cybercore.wording import offers
from cybersheet.games.model.base import Gauge
from cybersheet.ui.cybercore import acts
from cybersheet.ui.cybercore.pages.abilities import abilities_card
from cybersheet.ui.cybercore.pages.armour import add_suit, damage_type_of, gauge_row
from cybersheet.ui.cybercore.pages.library_menus import fill_library_menu, save_to_library
from cybersheet.ui.documents.binding import Binder, SheetBinder
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.parts.dialogs.step_dialog import offer_button
from cybersheet.ui.parts.fields.bound_fields import (
    choice_field,
    flag_field,
    labelled,
    live_label,
    number_field,
    optional_number_field,
    options_of,
    text_field,
)
from cybersheet.ui.parts.fields.list_editor import (
    ListEditor,
    entries_card,
    list_card,
    name_adder,
    with_key,
)
from cybersheet.ui.parts.fields.rows import index_of
from cybersheet.ui.widgets.access.focus import TabColumnFirst
from cybersheet.ui.widgets.controls.buttons import Button, Check
from cybersheet.ui.widgets.controls.labels import Label, caption, explain
from cybersheet.ui.widgets.controls.menus import Menu, MenuButton
from cybersheet.ui.widgets.controls.number_fields import MaxField
from cybersheet.ui.widgets.layout.boxes import STRETCH, as_widget, column, row
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.layout.flow import Flow
from cybersheet.ui.widgets.layout.reflow import columns
from cybersheet.ui.widgets.style.theme import em


def gear_page(binder: SheetBinder[CybercoreSheet]) -> QWidget:
    modifiers = list_card(
        "Modifiers",
        binder.at("modifiers"),
        "modifier",
        _modifier,
        _new_modifier,
        "Gear, AI Mods, Feats and Movement skills that change AF, DF, EF, ARC, HITS or Max Wounds.",
    )
    equipment = entries_card("Other equipment", binder.at("equipment"), "item")
    weapons = abilities_card(binder, AbilityKind.WEAPONS)
    carried = column(weapons, _consumables(binder), modifiers, equipment, STRETCH, gap=0.7)
    return columns((_suits(binder), 1), (carried, 1), least=76)


def _suits(binder: SheetBinder[CybercoreSheet]) -> QLayout:
    editor = binder.editor
    cards = ListEditor(
        binder.at("armour"), "suit", partial(_suit, editor), gap=0.7, few=2, empty="No suits yet."
    )

    def fill(menu: Menu) -> None:
        add = partial(add_suit, editor, near=cards)
        menu.add_item("A new suit", lambda: add(new_suit()))
        fill_library_menu(menu, editor, "suits", add, partial(if_worn, editor.sheet))

    figures = live_label(binder, _defence_figures, Label(bold=True))
    buttons = Flow(MenuButton("Add a suit", fill), acts.PLAN.button(binder), right=True)
    heading = row(caption("Suits"), figures, (buttons, 1), gap=1)
    return column(heading, cards, STRETCH)


def _defence_figures(sheet: CybercoreSheet) -> str:
    figures = ("AF", defence_factors.af), ("DF", defence_factors.df), ("ARC", arc)
    return " · ".join(f"{name} {number(value(sheet).total)}" for name, value in figures)


def _suit(editor: Editor[CybercoreSheet], binder: Binder[Suit]) -> Card:
    index, dr = index_of(binder), binder.at("dr")
    worn = Check("Worn")
    binder.watch(lambda suit: suit.worn, worn.setChecked)
    worn.clicked.connect(
        lambda on: editor.perform(partial(armour.wear, index=index if on else None))
    )

    def add_type(name: str) -> bool:
        empty = DamageReduction(current=0, max=0)
        return dr.update("Add damage type", lambda old: with_key(old, name, empty))

    modifiers = ListEditor(binder.at("modifiers"), "suit modifier", _modifier)
    state, columns = Label(bold=True), Label("current / max", scale=0.85, muted=True)
    columns.setContentsMargins(0, 0, em(2.7), 0)
    quality = gauge_row(binder.at("quality"))
    quality.setContentsMargins(em(1.15), 0, em(2.4), 0)  # in line with the rows of DR
    card = Card(
        row(
            (text_field(binder.at("name"), "Suit name", "Name"), 1),
            choice_field(binder.at("armour_class"), "Armour class", options_of(ArmourClass)),
            worn,
            flag_field(binder.at("powered"), "Powered"),
            gap=0.4,
        ),
        row(state, STRETCH, columns),
        TabColumnFirst(
            MaxField, column(ListEditor(dr, "damage type", _damage_type), quality, gap=0.4)
        ),
        modifiers,
        Flow(
            as_widget(name_adder("damage type", BOOK_TYPES, add_type, dr.path, 12.5)),
            Button(
                "Add modifier",
                lambda: modifiers.append(_new_modifier()),
                about="It counts only while this suit is worn.",
            ),
            offer_button("Repair…", partial(offers.repair, index=index), editor),
            Button(
                "Save to library", lambda: save_to_library(editor, "suits", binder.value.as_new())
            ),
        ),
    )
    binder.watch(lambda suit: f"{suit.description}: no DR" if suit.broken else "", state.show_text)
    binder.watch(lambda s: Tone.BAD if s.broken else Tone.BEST if s.worn else None, card.set_tone)
    return card


def _damage_type(binder: Binder[Gauge]) -> QLayout:
    if damage_type_of(binder) in BOOK_TYPES:
        return gauge_row(binder)
    flag = flag_field(binder.at("environmental"), "Environmental: adds no Armour AF")
    return column(gauge_row(binder), row(STRETCH, flag), gap=0)


def _new_modifier() -> Modifier:
    return Modifier(target=Target.AF, value=1)


def _modifier(binder: Binder[Modifier]) -> QLayout:
    def set_rounds(label: str, rounds: int | None, run: object) -> None:
        binder.update(label, lambda old: old.but(rounds=rounds).switched(old.active), run)

    def switch(active: bool) -> None:
        suit = int(binder.path[1]) if binder.path[0] == "armour" else None
        rule = partial(fight.switch_modifier, suit=suit, index=index_of(binder), active=active)
        binder.editor.change("Edit On", lambda sheet: rule(sheet).sheet)

    span = 1, MOST_TIMED_ROUNDS
    rounds = optional_number_field(binder.at("rounds"), "Modifier rounds", span, set_rounds)
    explain(rounds, "The rounds that it lasts, once it is on.")
    value, on = number_field(binder.at("value"), "Modifier value", digits=3), Check("On")
    binder.watch(lambda modifier: modifier.target is not None, value.setEnabled)
    binder.watch(lambda modifier: modifier.active, on.setChecked)
    on.clicked.connect(switch)
    target = choice_field(binder.at("target"), "Modifier target", offers.TARGETS)
    source = text_field(binder.at("source"), "Modifier source", "Source", width=10.5)
    return column(Flow(source, target, value, labelled("Rounds", rounds), on, gap=0.4))


def _consumables(binder: SheetBinder[CybercoreSheet]) -> Card:
    editor = binder.editor
    empty = "Hot Patches, nanites and repair kits. Use them from the Play page."
    rows = ListEditor(binder.at("consumables"), "consumable", _consumable, empty=empty)

    def stock_up(item: Consumable) -> None:
        editor.change(f"Add {item.title}", partial(armour.with_consumable_added, item=item))

    def fill(menu: Menu) -> None:
        menu.add_item("One of your own", lambda: rows.append(Consumable()))
        fill_library_menu(menu, editor, "consumables", stock_up)
        if items := binder.value.consumables:
            menu.addSeparator()
            saving = menu.add_submenu("Save to your library")
            for item in items:
                save = partial(save_to_library, editor, "consumables", item.but(count=1))
                saving.add_item(item.title, save)

    return Card(row(caption("Consumables"), STRETCH, MenuButton("Add a consumable", fill)), rows)


def _consumable(binder: Binder[Consumable]) -> QLayout:
    effects = Flow(
        labelled("Restores HITS", number_field(binder.at("heals"), "HITS restored", digits=2)),
        flag_field(binder.at("treats_wound"), "Treats a Wound"),
        flag_field(binder.at("repairs"), "Repairs DR"),
        gap=0.8,
    )
    name = text_field(binder.at("name"), "Consumable name", "Name")
    count = labelled("×", number_field(binder.at("count"), "Count", digits=2, running=True))
    return column(row((name, 1), count, gap=0.4), effects, gap=0.25)
