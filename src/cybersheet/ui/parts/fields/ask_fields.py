"""The field for each kind of ask."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import SignalInstance
from PySide6.QtWidgets import QWidget

from cybersheet.games.rules.steps import (
    Ask,
    AskAmount,
    AskChoice,
    AskDie,
    AskFlag,
    AskNumber,
    AskOptionalNumber,
    AskRoll,
    AskText,
)
from cybersheet.ui.parts.fields.die_entry import DieEntry
from cybersheet.ui.widgets.controls.amount_entry import AmountEntry
from cybersheet.ui.widgets.controls.buttons import Check
from cybersheet.ui.widgets.controls.choice import Choice
from cybersheet.ui.widgets.controls.completing_choice import CompletingChoice
from cybersheet.ui.widgets.controls.labels import literal
from cybersheet.ui.widgets.controls.line_field import LineField
from cybersheet.ui.widgets.controls.number_fields import CountField, NumberField, Stepper


class AskField(NamedTuple):
    widget: QWidget
    changed: SignalInstance
    answer: Callable[[], object]


def field_for(ask: Ask, digits: int = 4) -> AskField:
    match ask:
        case AskNumber():
            kind = CountField if ask.running else Stepper
            stepper = kind(ask.label, ask.low, ask.high, ask.start, digits=digits)
            return AskField(stepper, stepper.changed, stepper.value)
        case AskAmount():
            amount = AmountEntry(ask.label, ask.all, ask.start)
            return AskField(amount, amount.field.changed, amount.field.value)
        case AskOptionalNumber() | AskRoll():
            field = NumberField(ask.label, ask.low, ask.high, digits=digits)
            if isinstance(ask, AskOptionalNumber):
                field.setPlaceholderText(ask.empty)
                field.set_number(ask.start)
            return AskField(field, field.changed, field.number)
        case AskFlag():
            check = Check(literal(ask.label, 80), ask.start)
            return AskField(check, check.toggled, check.isChecked)
        case AskText() if ask.suggestions:
            names = CompletingChoice(ask.label, ask.suggestions, ask.start)
            return AskField(names, names.editTextChanged, names.currentText)
        case AskText():
            line = LineField(ask.label)
            line.setText(ask.start)
            return AskField(line, line.textChanged, line.text)
        case AskChoice():
            choice = Choice(ask.label, ask.options)
            choice.set_value(ask.start)
            return AskField(choice, choice.currentIndexChanged, choice.value)
        case AskDie():
            entry = DieEntry(ask.sides)
            return AskField(entry, entry.field.changed, entry.field.value)
