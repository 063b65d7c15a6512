"""Entering modifiers: a character's own, and a suit's."""

from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from cybersheet.artwork import symbols
from cybersheet.games.cybercore.model.gear import (
    MOST_TIMED_ROUNDS,
    Modifier,
    Target,
)
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.rules import fight
from cybersheet.games.cybercore.wording import offers
from cybersheet.ui.documents.binding import Binder, SheetBinder
from cybersheet.ui.parts.fields.bound_fields import (
    choice_field,
    labelled,
    number_field,
    optional_number_field,
    text_field,
)
from cybersheet.ui.parts.fields.rows import index_of
from cybersheet.ui.parts.fields.thing_list import (
    Kind,
    Summary,
    editor_line,
    things_card,
)
from cybersheet.ui.widgets.controls.buttons import Check
from cybersheet.ui.widgets.controls.icon_labels import Fact
from cybersheet.ui.widgets.controls.labels import explain
from cybersheet.ui.widgets.layout.boxes import STRETCH, column
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.layout.flow import Flow


def modifiers_card(binder: SheetBinder[CybercoreSheet]) -> Card:
    kind = Kind("modifier", symbols.MODIFIERS, _summary, _editor, at_end=_switch)
    empty = (
        "Gear, AI Mods, Feats and Movement skills that change AF, DF, EF, ARC, HITS or Max Wounds."
    )
    return things_card("Modifiers", binder.at("modifiers"), kind, new_modifier, empty)


def new_modifier() -> Modifier:
    return Modifier(target=Target.AF, value=1)


def modifier_row(binder: Binder[Modifier]) -> QWidget:
    """All of its fields at once, for a place that is already an editor."""
    source = text_field(binder.at("source"), "Modifier source", "Source", width=10.5)
    rounds = labelled("Rounds", _rounds(binder))
    return Flow(source, *_target_and_value(binder), rounds, _switch(binder), gap=0.4)


def _summary(modifier: Modifier) -> Summary:
    return Summary(modifier.source, [Fact(modifier.effect, modifier.duration)])


def _editor(binder: Binder[Modifier]) -> QLayout:
    return column(
        editor_line("Source", (text_field(binder.at("source"), "Modifier source"), 1)),
        editor_line("Changes", (Flow(*_target_and_value(binder)), 1)),
        editor_line("Rounds", _rounds(binder), STRETCH),
        gap=0.45,
    )


def _target_and_value(binder: Binder[Modifier]) -> tuple[QWidget, QWidget]:
    value = number_field(binder.at("value"), "Modifier value", digits=3)
    binder.watch(lambda modifier: modifier.target is not None, value.setEnabled)
    return choice_field(binder.at("target"), "Modifier target", offers.TARGETS), value


def _rounds(binder: Binder[Modifier]) -> QWidget:
    def set_rounds(label: str, rounds: int | None, run: object) -> None:
        binder.update(label, lambda old: old.but(rounds=rounds).switched(old.active), run)

    span = 1, MOST_TIMED_ROUNDS
    rounds = optional_number_field(binder.at("rounds"), "Modifier rounds", span, set_rounds)
    explain(rounds, "The rounds that it lasts, once it is on.")
    return rounds


def _switch(binder: Binder[Modifier]) -> Check:
    def switch(active: bool) -> None:
        suit = int(binder.path[1]) if binder.path[0] == "armour" else None
        rule = partial(fight.switch_modifier, suit=suit, index=index_of(binder), active=active)
        binder.editor.change("Edit On", lambda sheet: rule(sheet).sheet)

    on = Check("On")
    binder.watch(lambda modifier: modifier.active, on.setChecked)
    binder.watch(lambda modifier: modifier.title, on.setAccessibleDescription)
    on.clicked.connect(switch)
    return on
