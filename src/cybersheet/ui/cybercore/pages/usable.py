"""The weapons, skills, Feats, Tricks and Talents that Play offers, each with its text."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from cybersheet.artwork import symbols
from cybersheet.common.text import shortened
from cybersheet.common.words import signed
from cybersheet.games.cybercore.formulas.terms import ability_bonus
from cybersheet.games.cybercore.model.abilities import Ability, AbilityKind, CybercoreWeapon
from cybersheet.games.cybercore.model.modifiers import in_words
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.wording import offers
from cybersheet.games.model.editing import FieldPath
from cybersheet.ui.cybercore.acts import open_strike
from cybersheet.ui.cybercore.dialogs.fighters import fight_of
from cybersheet.ui.cybercore.pages.effects_in_play import started_paths, started_row
from cybersheet.ui.documents.binding import Binder, SheetBinder
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.parts.dialogs.steps import take_step
from cybersheet.ui.parts.fields.rows import Rows, index_of
from cybersheet.ui.parts.pages.usable_row import UsableRow
from cybersheet.ui.widgets.controls.icon_labels import Heading
from cybersheet.ui.widgets.controls.menus import Menu, MenuButton
from cybersheet.ui.widgets.layout.boxes import STRETCH, as_widget, column, row, set_shown

_WEAPONS_FIRST = sorted(AbilityKind, key=lambda kind: kind is not AbilityKind.WEAPONS)


def usable_paths(sheet: CybercoreSheet) -> list[FieldPath]:
    """What is running, and then weapons first. Only a row that is still blank is left out."""
    return started_paths(sheet) + [
        (kind.value, index)
        for kind in _WEAPONS_FIRST
        for index, ability in enumerate(sheet.abilities(kind))
        if ability.name or ability.note or ability.has_figures
    ]


def usable_list(binder: SheetBinder[CybercoreSheet]) -> QWidget:
    def list_refills(menu: Menu) -> None:
        for step in offers.refills(binder.value):
            menu.add_item(step.label, partial(take_step, step, binder.editor, refill))

    refill = MenuButton("Refill", list_refills)
    binder.watch(lambda sheet: bool(offers.refills(sheet)), partial(set_shown, refill))
    heading = row((Heading("Use", symbols.USE), 1), refill)
    rows = Rows(binder.at(), _row, usable_paths, column_width=23, gap=0.35)
    return as_widget(column(heading, rows, STRETCH, gap=0.3))


def _row(binder: Binder[Any]) -> QWidget:
    return started_row(binder) if binder.path[0] == "modifiers" else _ability_row(binder)


def _ability_row(binder: Binder[Ability]) -> QWidget:
    kind = AbilityKind(str(binder.path[0]))
    use = partial(_use, binder.editor, kind=kind, index=index_of(binder))
    line: UsableRow = UsableRow(symbols.ABILITIES[kind.value], lambda: use(line.button))

    def with_bonus(ability: Ability, sheet: CybercoreSheet) -> tuple[Ability, str | None]:
        return ability, signed(ability_bonus(sheet, ability).total) if ability.is_rolled else None

    def show(now: tuple[Ability, str | None]) -> None:
        ability, bonus = now
        effects = in_words(ability.modifiers)
        line.show_thing(ability.title, _about(kind, ability), ability.note.strip(), effects)
        line.show_roll(bonus, ability.title, str(ability))
        set_shown(line.button, kind is AbilityKind.WEAPONS or not ability.is_passive)

    binder.watch_with_sheet(with_bonus, show)
    return line


def _about(kind: AbilityKind, ability: Ability) -> str:
    damage = ability.damage if isinstance(ability, CybercoreWeapon) else ""
    parts = (
        damage or kind.noun,
        ability.bonus_words if ability.adds else "",
        f"{ability.uses.current} of {ability.uses.max} left" if ability.uses.max else "",
        f"costs {ability.cost:,} {ability.pool}" if ability.pool else "",
    )
    return " · ".join(shortened(part, 40) for part in parts if part)


def _use(editor: Editor[CybercoreSheet], near: QWidget, kind: AbilityKind, index: int) -> None:
    if kind is AbilityKind.WEAPONS and fight_of(editor):
        open_strike(editor, near, index)
    else:
        take_step(partial(offers.use_ability, kind=kind, index=index), editor, near)
