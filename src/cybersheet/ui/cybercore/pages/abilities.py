"""Entering skills, weapons, Feats, Tricks and Talents, with their figures."""

from functools import partial

from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QApplication, QWidget

from cybersheet.common.keywords import folded
from cybersheet.games.cybercore.model.abilities import Ability, AbilityKind, CybercoreWeapon, Moment
from cybersheet.games.cybercore.model.gear import BOOK_TYPES
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.model.base import MOST_COUNT
from cybersheet.ui.documents.binding import Binder, SheetBinder
from cybersheet.ui.parts.fields.bound_fields import (
    bind,
    choice_field,
    focus_field,
    gauge_field,
    labelled,
    number_field,
    optional_number_field,
)
from cybersheet.ui.parts.fields.list_editor import list_card, name_and_note
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.choice import Choice, OpenChoice
from cybersheet.ui.widgets.controls.labels import explain
from cybersheet.ui.widgets.layout.boxes import as_widget, at_top, column, row, set_shown
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.layout.flow import Flow

_NOUNS = {
    AbilityKind.SKILLS: "Skill",
    AbilityKind.WEAPONS: "Weapon",
    AbilityKind.FEATS: "Feat",
    AbilityKind.TRICKS: "Trick",
    AbilityKind.TALENTS: "Talent",
}


def abilities_card(binder: SheetBinder[CybercoreSheet], kind: AbilityKind) -> Card:
    noun = _NOUNS[kind]
    new = CybercoreWeapon if kind is AbilityKind.WEAPONS else Ability
    return list_card(kind.label, binder.at(kind.value), noun, partial(_AbilityRow, noun=noun), new)


class _AbilityRow(QWidget):
    """Most are only words, so the fields for figures come when they are asked for."""

    def __init__(self, binder: Binder[Ability], noun: str) -> None:
        super().__init__()
        self._binder, self._noun = binder, noun
        self._figures: QWidget | None = None
        about = "Give it a bonus, uses or a cost, which puts it on the Play page."
        self._more = Button("±", self._ask_for_figures, about=about)
        self._more.setAccessibleName(f"{noun} figures")
        self._column = column(
            row((name_and_note(binder, noun), 1), at_top(self._more), gap=0.4), gap=0.3
        )
        self.setLayout(self._column)
        binder.watch(lambda ability: ability.has_figures, self._follow)

    def _follow(self, has_figures: bool) -> None:
        """Emptying the last figure must not hide the field that is being typed in."""
        focused = QApplication.focusWidget()
        if has_figures or not (focused and self._figures and self._figures.isAncestorOf(focused)):
            self._show_figures(has_figures)

    def _ask_for_figures(self) -> None:
        self._show_figures(True)
        focus_field(self, (*self._binder.path, "bonus"))

    def _show_figures(self, shown: bool) -> None:
        if shown and self._figures is None:
            self._figures = self._build_figures()
            self._column.addWidget(self._figures)
        if self._figures:
            set_shown(self._figures, shown)
        set_shown(self._more, not shown)

    def _build_figures(self) -> QWidget:
        binder, noun = self._binder, self._noun
        bonus = optional_number_field(binder.at("bonus"), f"{noun} bonus", (-999, 999))
        explain(bonus, "Added to a d100. With none, it is used with no roll.")
        uses = as_widget(gauge_field(binder.at("uses"), f"{noun} uses", pips=False))
        cost = number_field(binder.at("cost"), f"{noun} cost", digits=2)
        spends = as_widget(row(cost, _PoolChoice(binder.at("pool"), f"{noun} pool"), gap=0.3))
        binder.watch(lambda ability: bool(ability.pool), cost.setEnabled)
        moments = (("By table rules", None), *((f"Each {each.label}", each) for each in Moment))
        refill = labelled("Refill", choice_field(binder.at("recharge"), f"{noun} refill", moments))
        fields = Flow(labelled("Bonus", bonus), labelled("Uses", uses), refill)
        binder.watch(lambda ability: bool(ability.uses.max), partial(set_shown, refill))
        fields.add(labelled("Spends", spends))
        if isinstance(binder.value, CybercoreWeapon):
            hits = optional_number_field(binder.at("hits"), "Weapon Hits", (0, MOST_COUNT))
            fields.add(
                labelled("Hits", as_widget(row(hits, _type_field(binder.at("type")), gap=0.3)))
            )
        return fields


def _type_field(binder: Binder[str | None]) -> QWidget:
    field = OpenChoice("Weapon damage type", map(str.capitalize, BOOK_TYPES), width=8)
    field.line.setPlaceholderText("Type")

    def show(name: str | None) -> None:
        if folded(field.currentText()) != (name or ""):
            field.setEditText((name or "").capitalize())

    edit = bind(binder, field, show)
    field.editTextChanged.connect(lambda text: edit(folded(text) or None, field.line.runs.current))
    return field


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
