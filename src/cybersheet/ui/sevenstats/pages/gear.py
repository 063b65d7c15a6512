"""Weapons, armour and other equipment."""

from typing import Any

from PySide6.QtWidgets import QLayout, QWidget

from cybersheet.artwork import symbols
from cybersheet.artwork.icons import Icon
from cybersheet.common.tone import Tone
from cybersheet.common.words import number, signed
from cybersheet.games.sevenstats.formulas import ratings
from cybersheet.games.sevenstats.model.sheet import Armour, SevenStatsSheet, Weapon, WeaponKind
from cybersheet.games.sevenstats.rules import weapons
from cybersheet.ui.documents.binding import Binder, SheetBinder
from cybersheet.ui.parts.fields.bound_fields import (
    RenameField,
    flag_field,
    labelled,
    number_field,
    options_of,
)
from cybersheet.ui.parts.fields.rows import index_of
from cybersheet.ui.parts.fields.thing_list import (
    Kind,
    Summary,
    editor_line,
    entries_card,
    name_line,
    note_line,
    things_card,
)
from cybersheet.ui.sevenstats.pages.play import on_a_hit
from cybersheet.ui.widgets.controls.buttons import Check
from cybersheet.ui.widgets.controls.choice import Choice
from cybersheet.ui.widgets.controls.icon_labels import Fact, Facts, Heading
from cybersheet.ui.widgets.controls.labels import explain, hint
from cybersheet.ui.widgets.layout.boxes import at_top, column, row, sized
from cybersheet.ui.widgets.layout.flow import Flow
from cybersheet.ui.widgets.layout.reflow import columns


def gear_page(binder: SheetBinder[SevenStatsSheet]) -> QWidget:
    def new_weapon() -> Weapon:
        return Weapon(in_hand=not binder.value.weapons)

    unarmed = "No weapons yet. An unarmed attack rolls Prowess."
    main = column(
        things_card("Weapons", binder.at("weapons"), WEAPON, new_weapon, unarmed),
        (things_card("Armour", binder.at("armour"), ARMOUR, Armour, "No armour yet."), 1),
        gap=0.65,
    )
    totals = on_a_hit(binder, Heading("With this gear", symbols.RATINGS["parry"], ruled=True))
    equipment = entries_card("Other equipment", binder.at("equipment"), "item", symbols.GEAR)
    return columns((main, 11), (column(totals, (equipment, 1), gap=0.65), 5), least=84, gap=0.65)


def _bonus_facts(thing: Weapon | Armour) -> list[Fact]:
    return [
        Fact(signed(thing.stun), "stun", symbols.STUN, width=6.2),
        Fact(signed(thing.wound), "wound", symbols.WOUNDS, width=7.4),
    ]


def _bonus_line(item: Binder[Any], noun: str, adds_to: str) -> QLayout:
    fields = (
        labelled(key.capitalize(), number_field(item.at(key), f"{noun} {key} bonus", digits=2))
        for key in ("stun", "wound")
    )
    about = hint(f"These add to stun and wound {adds_to}.")
    about.setWordWrap(False)
    return editor_line("Bonus", (Flow(*fields, about, gap=0.9, line_gap=0.4), 1))


def _weapon_summary(weapon: Weapon) -> Summary:
    facts = [*_bonus_facts(weapon), Fact("", weapon.kind.label, width=4.6)]
    return Summary(
        weapon.name, facts, weapon.note, ("In hand", Tone.GOOD) if weapon.in_hand else None
    )


def _attack(item: Binder[Weapon]) -> QWidget:
    """The weapon's attack, on its line."""
    facts = Facts()

    def select(weapon: Weapon, sheet: SevenStatsSheet) -> tuple[int, str, bool]:
        attack = ratings.attack(ratings.fighting(sheet), weapon)
        return attack.total, attack.working, weapons.is_unskilled(sheet, weapon)

    def show(now: tuple[int, str, bool]) -> None:
        total, working, is_unskilled = now
        words, tone = ("unskilled", Tone.WARN) if is_unskilled else ("attack", None)
        facts.show_facts([Fact(number(total), words, symbols.DICE, tone)])
        explain(facts, working)

    item.watch_with_sheet(select, show)
    return sized(facts, 8.4)


def _weapon_editor(item: Binder[Weapon]) -> QLayout:
    unskilled = labelled("Unskilled", number_field(item.at("unskilled"), "Unskilled penalty"))
    explain(unskilled, "What comes off Awareness for someone who has no skill with it")
    item.watch(lambda weapon: weapon.kind is WeaponKind.MISSILE, unskilled.setEnabled)
    name = RenameField(item, "Weapon name", weapons.with_weapon_renamed)
    attack = Flow(
        _kind(item), labelled("rolled with", _skill(item)), unskilled, gap=0.9, line_gap=0.4
    )
    return column(
        editor_line("Name", (name, 1)),
        editor_line("Attack", (attack, 1)),
        row((_bonus_line(item, "Weapon", "damage"), 1), at_top(_in_hand(item))),
        note_line(item, "Weapon"),
        gap=0.45,
    )


def _in_hand(item: Binder[Weapon]) -> Check:
    def take(held: bool) -> None:
        index = index_of(item) if held else None
        item.editor.change("Change weapon", lambda sheet: weapons.with_in_hand(sheet, index))

    check = Check("In hand")
    item.watch(lambda weapon: weapon.in_hand, check.setChecked)
    check.clicked.connect(take)
    return check


def _kind(item: Binder[Weapon]) -> Choice[WeaponKind]:
    def chosen(sheet: SevenStatsSheet) -> SevenStatsSheet:
        return weapons.with_kind(sheet, index_of(item), choice.value())

    choice = Choice("Weapon kind", options_of(WeaponKind))
    item.watch(lambda weapon: weapon.kind, choice.set_value)
    choice.activated.connect(lambda: item.editor.change("Edit Weapon kind", chosen))
    return choice


def _skill(item: Binder[Weapon]) -> QWidget:
    """One of the character's own scores, so that no typo can leave a weapon unskilled."""

    def select(weapon: Weapon, sheet: SevenStatsSheet) -> tuple[list[tuple[str, str | None]], str]:
        return weapons.skill_options(sheet, weapon.kind), weapon.skill_name

    def show(now: tuple[list[tuple[str, str | None]], str]) -> None:
        choice.set_options(now[0])
        choice.set_value(now[1])

    def chosen(sheet: SevenStatsSheet) -> SevenStatsSheet:
        return weapons.with_skill(sheet, index_of(item), choice.value())

    choice = Choice[str | None]("Weapon skill")
    explain(choice, "The substats and skills to choose from are on the Skills page")
    item.watch_with_sheet(select, show)
    choice.activated.connect(lambda: item.editor.change("Edit Weapon skill", chosen))
    return choice


def _armour_summary(piece: Armour) -> Summary:
    return Summary(
        piece.name, _bonus_facts(piece), piece.note, ("Worn", Tone.GOOD) if piece.worn else None
    )


def _armour_editor(item: Binder[Armour]) -> QLayout:
    worn = flag_field(item.at("worn"), "Worn")
    return column(
        name_line(item, "Armour"),
        row((_bonus_line(item, "Armour", "toughness"), 1), at_top(worn)),
        note_line(item, "Armour"),
        gap=0.45,
    )


WEAPON = Kind("weapon", Icon("sword"), _weapon_summary, _weapon_editor, count=_attack)
ARMOUR = Kind("armour", symbols.SUIT, _armour_summary, _armour_editor)
