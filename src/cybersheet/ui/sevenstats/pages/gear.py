"""Weapons, armour and other equipment."""

from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from cybersheet.games.sevenstats.model.sheet import Armour, SevenStatsSheet, Weapon, WeaponKind
from cybersheet.games.sevenstats.rules.weapons import with_weapon_renamed
from cybersheet.ui.documents.binding import Binder, SheetBinder
from cybersheet.ui.parts.fields.bound_fields import (
    RenameField,
    choice_field,
    flag_field,
    labelled,
    number_field,
    options_of,
    text_field,
)
from cybersheet.ui.parts.fields.list_editor import entries_card, list_card
from cybersheet.ui.widgets.layout.boxes import STRETCH, as_widget, column, row
from cybersheet.ui.widgets.layout.reflow import columns


def gear_page(binder: SheetBinder[SevenStatsSheet]) -> QWidget:
    def new_weapon() -> Weapon:
        return Weapon(in_hand=not binder.value.weapons)

    about_weapons = "The weapon in hand is chosen under the character’s name."
    cards = (
        list_card("Weapons", binder.at("weapons"), "weapon", _weapon, new_weapon, about_weapons),
        list_card("Armour", binder.at("armour"), "armour", _armour, Armour),
        entries_card("Other equipment", binder.at("equipment"), "item"),
    )
    return as_widget(column(*cards, STRETCH, gap=0.7))


def _bonuses(binder: Binder[Any], noun: str) -> list[QWidget]:
    return [
        labelled(key.capitalize(), number_field(binder.at(key), f"{noun} {key} bonus", digits=2))
        for key in ("stun", "wound")
    ]


def _weapon(binder: Binder[Weapon]) -> QWidget:
    unskilled = labelled("Unskilled", number_field(binder.at("unskilled"), "Unskilled penalty"))
    binder.watch(lambda weapon: weapon.kind is WeaponKind.MISSILE, unskilled.setEnabled)
    what = row(
        (RenameField(binder, "Weapon name", with_weapon_renamed), 1),
        choice_field(binder.at("kind"), "Weapon kind", options_of(WeaponKind)),
        (text_field(binder.at("skill"), "Weapon skill", "Substat or skill, if not its name"), 1),
    )
    figures = row(*_bonuses(binder, "Weapon"), unskilled)
    figures.addStretch(0)
    return columns((what, 1), (figures, 0), least=72, gap=0.5)


def _armour(binder: Binder[Armour]) -> QLayout:
    name = text_field(binder.at("name"), "Armour name", "Name")
    return row((name, 1), *_bonuses(binder, "Armour"), flag_field(binder.at("worn"), "Worn"))
