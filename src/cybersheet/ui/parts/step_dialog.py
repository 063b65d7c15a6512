"""Taking a Step: at once if it asks nothing, and otherwise through a form made from its asks."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QFormLayout, QWidget

from cybersheet.games.problems import Refusal
from cybersheet.games.receipt import Outcome
from cybersheet.games.steps import Ask, AskChoice, AskDie, AskFlag, AskNumber, AskText, Step
from cybersheet.text import shortened
from cybersheet.ui.documents.editor import AnyEditor
from cybersheet.ui.parts.die_entry import DieEntry
from cybersheet.ui.parts.preview_dialog import PreviewDialog
from cybersheet.ui.parts.receipt_card import ReceiptCard
from cybersheet.ui.widgets.buttons import Button, Check
from cybersheet.ui.widgets.choice import Choice
from cybersheet.ui.widgets.inputs import LineField, finish_typing
from cybersheet.ui.widgets.layout import column
from cybersheet.ui.widgets.numbers import Stepper
from cybersheet.ui.widgets.painting import LEFT
from cybersheet.ui.widgets.text import Label, hint
from cybersheet.ui.widgets.theme import em

# A step, or what makes one from the sheet as it is at that moment.
Offer = Step | Callable[[Any], Step]


def take(offer: Offer, editor: AnyEditor, parent: QWidget) -> None:
    finish_typing(parent.window())
    try:
        step = offer if isinstance(offer, Step) else offer(editor.sheet)
    except Refusal as refusal:
        editor.refuse(str(refusal))
        return
    if step.asks:
        StepDialog(step, editor, parent).open()
    else:
        editor.perform(step.take)


def step_label(step: Step) -> str:
    return step.label + ("…" if step.asks else "")


def offer_button(text: str, offer: Offer, editor: AnyEditor, about: str = "") -> Button:
    button = Button(text, about=about)
    button.clicked.connect(lambda: take(offer, editor, button))
    return button


class StepDialog(PreviewDialog[Any]):
    def __init__(self, step: Step, editor: AnyEditor, parent: QWidget) -> None:
        super().__init__(editor, parent, shortened(step.label, 60), width=33)
        self._step = step
        self._die: DieEntry | None = None
        self._answers: list[Callable[[], object]] = []
        form = QFormLayout()
        form.setHorizontalSpacing(em(1))
        form.setVerticalSpacing(em(0.45))
        form.setLabelAlignment(LEFT)
        fields = [self._field(ask) for ask in step.asks]
        for ask, field in zip(step.asks, fields, strict=True):
            label = Label("" if isinstance(ask, AskFlag) else shortened(ask.label, 40))
            label.setMinimumHeight(field.sizeHint().height())
            form.addRow(label, field)
        self.receipt = ReceiptCard()
        self.receipt.setMinimumHeight(em(8))
        self.set_content(column(*([hint(step.note)] if step.note else []), form, (self.receipt, 1)))
        self.refresh()
        first = fields[0].field if isinstance(fields[0], DieEntry) else fields[0]
        first.setFocus()
        if isinstance(first, Stepper):
            first.selectAll()

    def outcome(self) -> Outcome[Any]:
        return self._step.take(self._sheet, *(answer() for answer in self._answers))

    def prompt(self) -> None:
        if self._die:
            self._die.field.prompt()

    def _field(self, ask: Ask) -> QWidget:
        match ask:
            case AskNumber():
                stepper = Stepper(ask.label, ask.low, ask.high, ask.start, digits=4)
                return self._asking(stepper, stepper.changed, stepper.value)
            case AskFlag():
                check = Check(ask.label, ask.start)
                return self._asking(check, check.toggled, check.isChecked)
            case AskText():
                line = LineField(ask.label)
                line.setText(ask.start)
                return self._asking(line, line.textChanged, line.text)
            case AskChoice():
                choice = Choice(ask.label, ask.options)
                choice.set_value(ask.start)
                return self._asking(choice, choice.currentIndexChanged, choice.value)
            case AskDie():
                self._die = DieEntry(ask.sides)
                return self._asking(self._die, self._die.field.changed, self._die.field.value)

    def _asking(self, field: QWidget, changed: Any, answer: Callable[[], object]) -> QWidget:
        changed.connect(self.refresh)
        self._answers.append(answer)
        return field
