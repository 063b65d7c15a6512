"""Weapons, armour and other equipment."""

from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from cybersheet.artwork import symbols
from cybersheet.artwork.icons import Icon
from cybersheet.common.tone import Tone
from cybersheet.common.words import signed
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
from cybersheet.ui.parts.fields.thing_list import Kind, Summary, entries_card, things_card
from cybersheet.ui.widgets.controls.icon_labels import Fact
from cybersheet.ui.widgets.layout.boxes import STRETCH, as_widget, column, row


def gear_page(binder: SheetBinder[SevenStatsSheet]) -> QWidget:
    def new_weapon() -> Weapon:
        return Weapon(in_hand=not binder.value.weapons)

    about_weapons = "The weapon in hand is chosen under the character’s name."
    weapon = Kind("weapon", Icon("sword"), _weapon_summary, _weapon)
    armour = Kind("armour", symbols.SUIT, _armour_summary, _armour)
    cards = (
        things_card("Weapons", binder.at("weapons"), weapon, new_weapon, about_weapons),
        things_card("Armour", binder.at("armour"), armour, Armour),
        entries_card("Other equipment", binder.at("equipment"), "item", symbols.GEAR),
    )
    return as_widget(column(*cards, STRETCH, gap=0.7))


def _bonus_facts(item: Weapon | Armour) -> list[Fact]:
    return [
        Fact(signed(item.stun), "stun", symbols.STUN, width=6),
        Fact(signed(item.wound), "wound", symbols.WOUNDS, width=7.5),
    ]


def _weapon_summary(weapon: Weapon) -> Summary:
    facts = *_bonus_facts(weapon), Fact("", weapon.kind.label)
    return Summary(
        weapon.name, facts, weapon.skill, ("In hand", Tone.GOOD) if weapon.in_hand else None
    )


def _armour_summary(armour: Armour) -> Summary:
    return Summary(
        armour.name, _bonus_facts(armour), state=("Worn", Tone.GOOD) if armour.worn else None
    )


def _bonuses(binder: Binder[Any], noun: str) -> list[QWidget]:
    return [
        labelled(key.capitalize(), number_field(binder.at(key), f"{noun} {key} bonus", digits=2))
        for key in ("stun", "wound")
    ]


def _weapon(binder: Binder[Weapon]) -> QLayout:
    unskilled = labelled("Unskilled", number_field(binder.at("unskilled"), "Unskilled penalty"))
    binder.watch(lambda weapon: weapon.kind is WeaponKind.MISSILE, unskilled.setEnabled)
    what = row(
        (RenameField(binder, "Weapon name", with_weapon_renamed), 1),
        choice_field(binder.at("kind"), "Weapon kind", options_of(WeaponKind)),
        (text_field(binder.at("skill"), "Weapon skill", "Substat or skill, if not its name"), 1),
    )
    figures = row(*_bonuses(binder, "Weapon"), unskilled)
    figures.addStretch(0)
    return column(what, figures)


def _armour(binder: Binder[Armour]) -> QLayout:
    name = text_field(binder.at("name"), "Armour name", "Name")
    return row((name, 1), *_bonuses(binder, "Armour"), flag_field(binder.at("worn"), "Worn"))
