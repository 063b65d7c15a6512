"""A form made from a step's asks."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFormLayout, QWidget

from cybersheet.common.text import shortened
from cybersheet.games.rules.steps import (
    Ask,
    AskFlag,
)
from cybersheet.ui.parts.fields.ask_fields import field_for
from cybersheet.ui.parts.fields.die_entry import DieEntry, DieField
from cybersheet.ui.widgets.controls.amount_entry import AmountEntry
from cybersheet.ui.widgets.controls.labels import Label
from cybersheet.ui.widgets.controls.line_field import LineField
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
        field, changed, self._answers[ask.key] = field_for(ask)
        changed.connect(self.changed)
        if isinstance(field, DieEntry):
            self._die = field.field
        return field


def _enter(field: QWidget) -> None:
    field = field.field if isinstance(field, DieEntry | AmountEntry) else field
    field.setFocus(Qt.FocusReason.TabFocusReason)
    if isinstance(field, LineField) and not field.isVisible():  # or else Qt has selected it
        field.selectAll()
