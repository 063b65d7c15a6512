"""The dialog of a Step: a form made from its asks, and the result."""

from PySide6.QtWidgets import QWidget

from cybersheet.artwork import symbols
from cybersheet.common.text import shortened
from cybersheet.games.model.sheet import S
from cybersheet.games.rules.steps import AskDie, Step
from cybersheet.games.rules.taken import Taken
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.parts.dialogs.preview_dialog import PreviewDialog
from cybersheet.ui.parts.dialogs.receipt_card import ReceiptCard
from cybersheet.ui.parts.fields.ask_form import AskForm
from cybersheet.ui.widgets.controls.labels import hint
from cybersheet.ui.widgets.layout.boxes import STRETCH, column
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.layout.reflow import columns
from cybersheet.ui.widgets.style.theme import em

_MOST_OVER_THE_RESULT = 6  # asks; any more stand beside it


class StepDialog(PreviewDialog[S]):
    def __init__(self, step: Step[S], editor: Editor[S], parent: QWidget, *more: QWidget) -> None:
        """`more` goes under the form."""
        is_long = len(step.asks) > _MOST_OVER_THE_RESULT
        super().__init__(editor, parent, shortened(step.label, 60), width=58 if is_long else 35)
        if step.symbol:
            self.icon = symbols.STEPS[step.symbol]
        elif any(isinstance(each, AskDie) for each in step.asks):
            self.icon = symbols.DICE
        self._step, self._form = step, AskForm(step.asks)
        self._rolled = step.rolled()
        self.receipt = ReceiptCard()
        self.receipt.setMinimumHeight(em(8))
        note = [hint(shortened(line, 400)) for line in step.note.splitlines()[:3]]
        form = Card(*note, self._form, *more, STRETCH, gap=0.45)
        if is_long:
            self.set_content(column(columns((form, 1), (self.receipt, 1), least=52)))
        else:
            self.set_content(column(form, (self.receipt, 1)))
        self.setAccessibleDescription(" ".join(each.text() for each in note))
        self._form.changed.connect(self.refresh)
        self.refresh()
        self._form.focus_first()

    def deed(self) -> Taken:
        return Taken(self._editor.who, self._step, self._rolled | self._form.answers())

    def enter(self) -> None:
        if not self._form.focus_next(self._step.called_out):
            super().enter()

    def prompt(self) -> None:
        self._form.prompt()
