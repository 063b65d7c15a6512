"""A form of asks whose answers act on several sheets, with a line of preview for each."""

from collections.abc import Mapping
from time import thread_time
from typing import Any, Generic

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from cybersheet.artwork import symbols
from cybersheet.artwork.icons import Icon
from cybersheet.common.refusal import Refusal
from cybersheet.games.model.sheet import C
from cybersheet.games.model.squad import Squad
from cybersheet.games.rules.receipt import Outcome, Receipt
from cybersheet.games.rules.steps import Step, for_every_member
from cybersheet.games.rules.taken import Taken
from cybersheet.ui.documents.act_reports import Outcomes
from cybersheet.ui.documents.document import AnyDocument
from cybersheet.ui.documents.editor import AnyEditor
from cybersheet.ui.documents.members import Members
from cybersheet.ui.parts.dialogs.act_dialog import ActDialog
from cybersheet.ui.parts.fields.ask_form import AskForm
from cybersheet.ui.widgets.controls.icon_labels import TONE_ICONS, IconPlate
from cybersheet.ui.widgets.controls.labels import Label, hint
from cybersheet.ui.widgets.layout.boxes import STRETCH, at_top, column, row, set_shown
from cybersheet.ui.widgets.layout.card import Card

SLICE = 0.2  # seconds
_WAITING = Icon("info")


class GroupDialog(ActDialog):
    def __init__(
        self, step: Step[Any], editor: AnyEditor, labels: Mapping[AnyDocument, str], parent: QWidget
    ) -> None:
        super().__init__(editor, labels, parent, step.label, width=38)
        self._labels, self._step, self._form = labels, step, AskForm(step.asks)
        self.icon = symbols.STEPS.get(step.symbol, symbols.SQUAD)
        self._problem, note = _Result(), step.note
        self._lines = {each: _Result() for each in labels}
        (about := hint()).show_text(note)
        lines = self._lines.values()
        self.set_content(
            column(Card(about, self._form), (Card(self._problem, *lines, STRETCH, gap=0.5), 1))
        )
        self.setAccessibleDescription(note)
        self._form.changed.connect(self.refresh)
        self.refresh()
        self._form.focus_first()

    def deed(self) -> Taken:
        return Taken(self._editor.who, self._step, self._form.answers())

    def act_label(self) -> str:
        return self.windowTitle()

    def enter(self) -> None:
        if not self._form.focus_next(self._step.called_out):
            super().enter()

    def prompt(self) -> None:
        self._form.prompt()

    def show_preview(self, outcomes: Outcomes, message: str) -> None:
        self._problem.show_receipt(Receipt("", "", summary=message) if message else None)
        for document, line in self._lines.items():
            outcome, label = outcomes.get(document), self._labels[document]
            receipt = outcome.receipt if outcome else None
            if outcome and not isinstance(outcome.sheet, Squad):
                receipt = outcome.told_of(label)
            line.show_receipt(receipt)


class _Result(QWidget):
    """What the act does to one sheet. With no headline, it says what is still needed."""

    def __init__(self) -> None:
        super().__init__()
        self._icon = IconPlate(_WAITING, side=2)
        self._headline, self._effects = Label(bold=True, wrap=True), Label(wrap=True)
        words = column(self._headline, self._effects, gap=0)
        self.setLayout(row(at_top(self._icon), (words, 1), gap=0.65))

    def show_receipt(self, receipt: Receipt | None) -> None:
        set_shown(self, receipt is not None)
        if receipt:
            icon = TONE_ICONS[receipt.tone] if receipt.headline else _WAITING
            self._icon.show_icon(icon, receipt.tone)
            self._headline.set_tone(receipt.tone)
            self._headline.show_text(receipt.headline)
            self._effects.show_text(" ".join((receipt.summary, *receipt.warnings)).strip())


def take_step_for_all(step: Step[C], members: Members[C], parent: QWidget) -> None:
    """The same answers for every member, as one undo step."""
    if not members.labels:
        members.squad.refuse("Add a member first.")
    elif not step.asks:
        members.squad.take(for_every_member(step), step.label)
    else:
        _StepForAll(step, members, parent).open()


class _StepForAll(GroupDialog, Generic[C]):
    """SPEED: 50 members of 2,500 abilities take seconds, so it stops for keys between them."""

    def __init__(self, step: Step[C], members: Members[C], parent: QWidget) -> None:
        self._own_step, self._members = step, members
        self._answers: dict[str, object] | None = None
        self._so_far: dict[AnyDocument, Outcome[Any]] = {}
        super().__init__(for_every_member(step), members.squad, members.labels, parent)

    def outcomes(self) -> Outcomes:
        answers = self._form.answers()
        if answers != self._answers:
            self._answers, self._so_far = answers, {}
        until = thread_time() + SLICE
        for document in [each for each in self._members.labels if each not in self._so_far]:
            self._so_far[document] = self._own_step.take(document.sheet, **answers)
            if thread_time() > until:
                QTimer.singleShot(1, self, self.refresh)  # with 0, it would run before any key
                raise Refusal("Working it out…")
        return self._so_far
