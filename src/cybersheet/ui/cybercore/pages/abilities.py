"""Entering skills, weapons, Feats, Tricks and Talents, with their figures."""

from functools import partial

from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QLayout, QWidget

from cybersheet.artwork import symbols
from cybersheet.artwork.icons import Icon
from cybersheet.common.words import signed
from cybersheet.games.cybercore.formulas.terms import ability_bonus
from cybersheet.games.cybercore.model.abilities import Ability, AbilityKind, CybercoreWeapon, Moment
from cybersheet.games.cybercore.model.modifiers import Score, in_words
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.model.base import MOST_COUNT
from cybersheet.games.model.sheet import Sheet
from cybersheet.ui.cybercore.pages.damage_type_field import DamageTypeField
from cybersheet.ui.cybercore.pages.effect_editor import effects_line
from cybersheet.ui.documents.binding import Binder, SheetBinder
from cybersheet.ui.parts.fields.bound_fields import (
    choice_field,
    gauge_field,
    labelled,
    name_gauge,
    number_field,
    optional_number_field,
)
from cybersheet.ui.parts.fields.thing_list import (
    Kind,
    Summary,
    editor_line,
    name_line,
    note_line,
    things_card,
)
from cybersheet.ui.widgets.controls.choice import Choice
from cybersheet.ui.widgets.controls.icon_labels import Fact
from cybersheet.ui.widgets.controls.labels import Readout, explain
from cybersheet.ui.widgets.controls.menus import Menu, MenuButton
from cybersheet.ui.widgets.layout.boxes import STRETCH, as_widget, column, set_shown
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.layout.flow import Flow


def abilities_card(binder: SheetBinder[CybercoreSheet], kind: AbilityKind) -> Card:
    noun, icon = kind.noun, symbols.ABILITIES[kind.value]
    new = CybercoreWeapon if kind is AbilityKind.WEAPONS else Ability
    listed = Kind(noun, icon, _summary, partial(_editor, noun=noun), at_end=_uses_left)
    return things_card(kind.label, binder.at(kind.value), listed, new)


def _summary(ability: Ability) -> Summary:
    bonus = ability.bonus_words
    facts = [Fact(bonus, width=3)] if bonus else []
    if isinstance(ability, CybercoreWeapon):
        hits, words = "" if ability.hits is None else str(ability.hits), ability.damage
        icon = symbols.gauge_icon(ability.type) if ability.type else None
        facts = [
            Fact(bonus, width=4.7),
            Fact(hits, words.removeprefix(hits).strip(), icon, width=8.5),
        ]
    if ability.pool:
        facts.append(Fact("", f"costs {ability.cost:,} {ability.pool}"))
    return Summary(ability.name, [*facts, Fact(in_words(ability.modifiers))], ability.note)


def _uses_left(binder: Binder[Ability]) -> QWidget:
    uses = as_widget(gauge_field(binder.at("uses"), "Uses", pips=False, is_quiet=True))
    binder.watch(lambda ability: f"{ability.title} uses", partial(name_gauge, uses))
    binder.watch(lambda ability: bool(ability.uses.max), partial(set_shown, uses))
    return uses


def _editor(binder: Binder[Ability], noun: str) -> QLayout:
    """What does not apply is disabled and not hidden, so that nothing moves under the hand."""
    bonus = optional_number_field(binder.at("bonus"), f"{noun} bonus", (-999, 999))
    explain(bonus, "Added to a d100. With none, it is used with no roll.")
    if isinstance(binder.value, CybercoreWeapon):
        hits = optional_number_field(binder.at("hits"), "Weapon Hits", (0, MOST_COUNT))
        damage = (
            hits,
            DamageTypeField(binder.at("type"), "Weapon damage type", "Type"),
            labelled("Bonus", bonus),
            *_adds(binder, noun),
        )
        lead = editor_line("Hits", (Flow(*damage), 1))
    else:
        lead = editor_line("Bonus", (Flow(bonus, *_adds(binder, noun)), 1))
    uses = as_widget(gauge_field(binder.at("uses"), f"{noun} uses", pips=False))
    moments = (("By table rules", None), *((f"Each {each.label}", each) for each in Moment))
    refill = choice_field(binder.at("recharge"), f"{noun} refill", moments)
    binder.watch(lambda ability: bool(ability.uses.max), refill.setEnabled)
    cost = number_field(binder.at("cost"), f"{noun} cost", digits=2)
    binder.watch(lambda ability: bool(ability.pool), cost.setEnabled)
    return column(
        name_line(binder, noun),
        lead,
        editor_line("Uses", (Flow(uses, labelled("Refill", refill), gap=1, line_gap=0.45), 1)),
        editor_line("Spends", cost, _PoolChoice(binder.at("pool"), f"{noun} pool"), STRETCH),
        effects_line(binder),
        note_line(binder, noun),
        gap=0.45,
    )


def _adds(binder: Binder[Ability], noun: str) -> tuple[QWidget, QWidget]:
    """The scores that the bonus adds, and what it then comes to."""

    def toggle(score: Score, old: Ability) -> Ability:
        others = [each for each in old.adds if each is not score]
        return old.but(adds=others if score in old.adds else [*others, score])

    def fill(menu: Menu) -> None:
        for score in Score:
            edit = partial(binder.update, f"Edit {noun} adds", partial(toggle, score))
            menu.add_item(score.label, edit)
            menu.actions()[-1].setCheckable(True)
            menu.actions()[-1].setChecked(score in binder.value.adds)

    def total(ability: Ability, sheet: Sheet) -> str:
        if not (ability.adds and isinstance(sheet, CybercoreSheet)):
            return "Added to a d100"
        return f"{signed(ability_bonus(sheet, ability).total)} on a d100"

    def show(adds: tuple[Score, ...]) -> None:
        button.set_label(" + ".join(each.label for each in adds) or "Rank or a stat")
        button.setAccessibleDescription(button.label)

    button, comes_to = MenuButton("", fill, Icon("plus")), Readout(scale=0.93, muted=True)
    button.setAccessibleName(f"{noun} adds")
    binder.watch(lambda ability: ability.adds, show)
    binder.watch_with_sheet(total, comes_to.setText)
    return button, comes_to


class _PoolChoice(Choice[str]):
    """The sheet's pools are read as it is approached, so they are never stale."""

    def __init__(self, binder: Binder[str], name: str) -> None:
        super().__init__(name)
        self._binder = binder
        binder.show(self._list_pools)
        self.activated.connect(lambda: binder.put(f"Edit {name}", self.value()))

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._list_pools(self._binder.value)
        super().focusInEvent(event)

    def showPopup(self) -> None:
        self._list_pools(self._binder.value)
        super().showPopup()

    def _list_pools(self, chosen: str) -> None:
        sheet: CybercoreSheet = self._binder.editor.sheet
        names = dict.fromkeys(("", *(pool.name for pool in sheet.pools), chosen))
        self.set_options((name or "No pool", name) for name in names)
        self.set_value(chosen)
