"""One target's line in a squad's attack."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QWidget

from cybersheet.common.refusal import Refusal
from cybersheet.common.text import shortened
from cybersheet.common.tone import Tone
from cybersheet.games.cybercore.formulas.defences import Defence
from cybersheet.games.cybercore.model.sheet import Attack, CybercoreSheet
from cybersheet.games.cybercore.odds.forecast import forecast
from cybersheet.games.cybercore.rules.attack import defence_warnings
from cybersheet.games.cybercore.wording.receipts import Result
from cybersheet.games.cybercore.wording.status import status_of
from cybersheet.ui.cybercore.dialogs.defence_form import DefenceForm
from cybersheet.ui.documents.document import Document
from cybersheet.ui.widgets.controls.choice import Choice
from cybersheet.ui.widgets.controls.labels import Label, caption, explain, hint
from cybersheet.ui.widgets.controls.number_fields import NumberField
from cybersheet.ui.widgets.layout.boxes import STRETCH, as_widget, column, row, set_shown
from cybersheet.ui.widgets.style.theme import em

# Each column's heading and width. The result takes what is left.
_COLUMNS = (
    ("Target", 9),
    ("Distance", 5.2),
    ("Modifier", 5.2),
    ("What the die needs", 17),
    ("d100", 4.4),
    ("Result", 0),
    ("", 10),
)


def in_columns(cells: Sequence[QWidget]) -> QLayout:
    for cell, (_, width) in zip(cells, _COLUMNS, strict=True):
        cell.setMinimumWidth(em(width or 16))
        if width:
            cell.setMaximumWidth(em(width))
    return row(
        *((cell, 0 if width else 1) for cell, (_, width) in zip(cells, _COLUMNS, strict=True))
    )


def headings() -> tuple[QLayout, Label]:
    """With the heading of the distances, which only a blast has."""
    captions = [caption(text) for text, _ in _COLUMNS]
    return in_columns(captions), captions[1]


class AttackLine(QWidget):
    """It works out its own outcome, so a key costs the same among fifty as among two."""

    changed = Signal()

    def __init__(
        self,
        document: Document[CybercoreSheet],
        label: str,
        attack: Attack,
        advised: Defence | None,
    ) -> None:
        super().__init__()
        self.document, self._label, self._attack = document, label, attack
        self.outcome: Result | None = None
        sheet, defences = document.sheet, status_of(document.sheet).defences
        self._defence = Choice(
            f"Defence of {label}", ((each.with_bonus, d) for d, each in defences.items())
        )
        self._is_chosen = False  # by the player, and then advice leaves it alone
        self._threat, self._advice = attack, None if advised is Defence.EVADE else advised
        evading = f"{defences[Defence.EVADE].with_bonus}, move {sheet.move}"
        self._evading = Label(evading, scale=0.93, muted=True)
        self._answer = answer = DefenceForm(sheet, self, label)
        self.die = answer.die
        answer.out.setAccessibleName(f"{label} is out of it, if the roll allows a move")
        explain(answer.out, answer.out.accessibleName())
        self._headline, self._effects, self._warnings = Label(bold=True, wrap=True), hint(), hint()
        self._warnings.set_tone(Tone.WARN)
        self._defence.activated.connect(self._defence_changed)
        answer.changed.connect(self._edited)
        self._lay_out()
        self.meet(attack)

    @property
    def defence(self) -> Defence:
        return Defence.EVADE if self._attack.radius is not None else self._defence.value()

    @property
    def awaits_die(self) -> bool:
        return self.die.isEnabled() and self.outcome is None

    def in_words(self) -> list[str]:
        said = [each.text() for each in (self._headline, self._effects, self._warnings)]
        return ["If applied:", *said, self.outcome.receipt.arithmetic] if self.outcome else said

    def entries(self) -> list[NumberField]:
        distance: list[NumberField] = (
            [self._answer.distance] if self._attack.radius is not None else []
        )
        return distance + ([self.die] if self.die.isEnabled() else [])

    def _lay_out(self) -> None:
        name = Label(shortened(self._label, 12), scale=1.15, bold=True)
        result = as_widget(
            column(STRETCH, self._headline, self._effects, self._warnings, STRETCH, gap=0)
        )
        result.setMinimumHeight(em(4))
        cells = (
            as_widget(column(STRETCH, name, self._defence, self._evading, STRETCH, gap=0.15)),
            as_widget(row(self._answer.distance, self._answer.out, STRETCH, gap=0)),
            as_widget(row(self._answer.modifier, STRETCH)),
            self._answer.bar,
            self.die,
            result,
            self._answer.override,
        )
        self.setLayout(in_columns(cells))

    def meet(self, attack: Attack) -> None:
        self._attack = attack
        if not self._is_chosen:
            self._defence.set_value(self._advised())
        self._show_defence()
        self._work_out()

    def _advised(self) -> Defence:
        """The board's advice looks further ahead, but holds only for the board's threat."""
        if self._advice and self._attack.has_figures_of(self._threat):
            return self._advice
        return forecast(self.document.sheet, self._attack, 1, 1, always=()).best_now[0]

    def _defence_changed(self) -> None:
        self._is_chosen = True
        self._show_defence()
        self._edited()

    def _edited(self) -> None:
        self._work_out()
        self.changed.emit()

    def _show_defence(self) -> None:
        blast = self._attack.radius is not None
        set_shown(self._defence, not blast)
        set_shown(self._evading, blast)
        set_shown(self._answer.distance, blast)
        set_shown(self._answer.out, not blast and self.defence is Defence.EVADE)

    def _work_out(self) -> None:
        sheet, defence, answer = self.document.sheet, self.defence, self._answer
        answer.meet(defence, self._attack)
        reached = not answer.is_beyond(self._attack.radius)
        for widget in answer.die, answer.modifier, answer.bar:
            widget.setEnabled(reached)
        try:
            rolled = answer.roll()
        except Refusal as refusal:
            self.outcome, headline, effects = None, "", str(refusal)
        else:
            self.outcome = rolled.outcome
            receipt = self.outcome.told_of(self._label)
            headline, effects = receipt.headline, receipt.summary
            self._headline.set_tone(receipt.tone)
            explain(self._effects, "\n".join(receipt.details))
        self._headline.show_text(headline)
        self._effects.setText(effects)
        self._warnings.show_text("\n".join(defence_warnings(sheet, defence) if reached else ()))
        answer.override.setEnabled(self.outcome is not None)
