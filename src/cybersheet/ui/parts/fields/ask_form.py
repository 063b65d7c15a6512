"""A form made from a step's asks."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from PySide6.QtCore import Qt, Signal, SignalInstance
from PySide6.QtWidgets import QFormLayout, QWidget

from cybersheet.common.text import shortened
from cybersheet.games.rules.steps import (
    Ask,
    AskAmount,
    AskChoice,
    AskDie,
    AskFlag,
    AskNumber,
    AskOptionalNumber,
    AskText,
)
from cybersheet.ui.parts.fields.die_entry import DieEntry, DieField
from cybersheet.ui.widgets.controls.amount_entry import AmountEntry
from cybersheet.ui.widgets.controls.buttons import Check
from cybersheet.ui.widgets.controls.choice import Choice
from cybersheet.ui.widgets.controls.completing_choice import CompletingChoice
from cybersheet.ui.widgets.controls.labels import Label, literal
from cybersheet.ui.widgets.controls.line_field import LineField
from cybersheet.ui.widgets.controls.number_fields import CountField, NumberField, Stepper
from cybersheet.ui.widgets.style.painting import LEFT
from cybersheet.ui.widgets.style.theme import em


class AskForm(QWidget):
    changed = Signal()

    def __init__(self, asks: Sequence[Ask]) -> None:
        super().__init__()
        self._die: DieField | None = None
        self._answers: dict[str, Callable[[], object]] = {}
        self._fields = [self._field(ask) for ask in asks]
        form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        form.setHorizontalSpacing(em(1))
        form.setVerticalSpacing(em(0.45))
        form.setLabelAlignment(LEFT)
        for ask, field in zip(asks, self._fields, strict=True):
            label = Label("" if isinstance(ask, AskFlag) else shortened(ask.label, 40))
            label.setMinimumHeight(field.sizeHint().height())
            form.addRow(label, field)

    def answers(self) -> dict[str, object]:
        """A die that is still missing raises a Refusal."""
        return {key: answer() for key, answer in self._answers.items()}

    def focus_first(self) -> None:
        for field in self._fields[:1]:
            _enter(field)

    def focus_next(self, among_first: int) -> bool:
        """False from the last of those, and from anywhere else."""
        for field, following in pairwise(self._fields[:among_first]):
            if field.hasFocus():
                _enter(following)
                return True
        return False

    def prompt(self) -> None:
        if self._die:
            self._die.prompt()

    def _field(self, ask: Ask) -> QWidget:
        match ask:
            case AskNumber():
                kind = CountField if ask.running else Stepper
                stepper = kind(ask.label, ask.low, ask.high, ask.start, digits=4)
                self._listen(ask, stepper.changed, stepper.value)
                return stepper
            case AskAmount():
                amount = AmountEntry(ask.label, ask.all, ask.start)
                self._listen(ask, amount.field.changed, amount.field.value)
                return amount
            case AskOptionalNumber():
                field = NumberField(ask.label, ask.low, ask.high)
                field.setPlaceholderText(ask.empty)
                field.set_number(ask.start)
                self._listen(ask, field.changed, field.number)
                return field
            case AskFlag():
                check = Check(literal(ask.label, 80), ask.start)
                self._listen(ask, check.toggled, check.isChecked)
                return check
            case AskText() if ask.suggestions:
                names = CompletingChoice(ask.label, ask.suggestions, ask.start)
                self._listen(ask, names.editTextChanged, names.currentText)
                return names
            case AskText():
                line = LineField(ask.label)
                line.setText(ask.start)
                self._listen(ask, line.textChanged, line.text)
                return line
            case AskChoice():
                choice = Choice(ask.label, ask.options)
                choice.set_value(ask.start)
                self._listen(ask, choice.currentIndexChanged, choice.value)
                return choice
            case AskDie():
                entry = DieEntry(ask.sides)
                self._die = entry.field
                self._listen(ask, entry.field.changed, entry.field.value)
                return entry

    def _listen(self, ask: Ask, changed: SignalInstance, answer: Callable[[], object]) -> None:
        changed.connect(self.changed)
        self._answers[ask.key] = answer


def _enter(field: QWidget) -> None:
    field = field.field if isinstance(field, DieEntry | AmountEntry) else field
    field.setFocus(Qt.FocusReason.TabFocusReason)
    if isinstance(field, LineField) and not field.isVisible():  # or else Qt has selected it
        field.selectAll()
