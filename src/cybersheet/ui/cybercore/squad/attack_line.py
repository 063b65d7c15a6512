"""One target's line in a squad's attack."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QWidget

from cybersheet.games.cybercore import standing
from cybersheet.games.cybercore.attack import defence_warnings, defend, require_within_blast
from cybersheet.games.cybercore.defences import D100, Blast, Defence
from cybersheet.games.cybercore.forecast import forecast
from cybersheet.games.cybercore.receipts import Result
from cybersheet.games.cybercore.sheet import USUAL_DISTANCE, Attack, CybercoreSheet
from cybersheet.games.log import Tone
from cybersheet.games.problems import Refusal
from cybersheet.text import shortened
from cybersheet.ui.cybercore.roll_controls import DieNeeds, Override
from cybersheet.ui.documents.document import Document
from cybersheet.ui.parts.die_entry import DieField
from cybersheet.ui.widgets.buttons import Check
from cybersheet.ui.widgets.choice import Choice
from cybersheet.ui.widgets.layout import STRETCH, as_widget, column, row, set_shown
from cybersheet.ui.widgets.numbers import NumberField, Stepper
from cybersheet.ui.widgets.text import Label, caption, explain, hint
from cybersheet.ui.widgets.theme import em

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
        sheet = document.sheet
        self._defence = Choice(
            f"Defence of {label}", ((standing.with_bonus(sheet, d), d) for d in Defence)
        )
        self._is_chosen = False  # by the player, and then advice leaves it alone
        self._threat, self._advice = attack, None if advised is Defence.EVADE else advised
        self._evading = Label(
            f"{standing.with_bonus(sheet, Defence.EVADE)}, move {sheet.move}",
            scale=0.93,
            muted=True,
        )
        self._distance = Stepper(
            f"Distance of {label}", 0, 99, USUAL_DISTANCE, signs=False, digits=3
        )
        self._out = Check("Out")
        self._out.setAccessibleName(f"{label} is out of it, if the roll allows a move")
        explain(self._out, self._out.accessibleName())
        self._modifier = Stepper(f"Modifier of {label}", -999, 999, signs=False, digits=3)
        self._bar = DieNeeds(f"What the die of {label} needs")
        self.die = DieField(f"d100 of {label}", D100, scale=1.15)
        self._override = Override(f"Override for {label}", "Override")
        self._headline, self._effects, self._warnings = Label(bold=True, wrap=True), hint(), hint()
        self._warnings.set_tone(Tone.WARN)
        self._defence.activated.connect(self._defence_changed)
        for signal in (
            self._distance.changed,
            self._out.toggled,
            self._modifier.changed,
            self.die.changed,
            self._override.activated,
        ):
            signal.connect(self._edited)
        self._rows_for: Defence | None = None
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
        distance: list[NumberField] = [self._distance] if self._attack.radius is not None else []
        return distance + ([self.die] if self.die.isEnabled() else [])

    def _lay_out(self) -> None:
        name = Label(shortened(self._label, 12), scale=1.15, bold=True)
        result = as_widget(
            column(STRETCH, self._headline, self._effects, self._warnings, STRETCH, gap=0)
        )
        result.setMinimumHeight(em(4))
        cells = (
            as_widget(column(STRETCH, name, self._defence, self._evading, STRETCH, gap=0.15)),
            as_widget(row(self._distance, self._out, STRETCH, gap=0)),
            as_widget(row(self._modifier, STRETCH)),
            self._bar,
            self.die,
            result,
            self._override,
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
        set_shown(self._distance, blast)
        set_shown(self._out, not blast and self.defence is Defence.EVADE)
        if self._rows_for is not self.defence:
            self._rows_for = self.defence
            self._override.offer_rows(self.defence)

    def _blast(self) -> Blast | bool:
        if (radius := self._attack.radius) is None:
            return self.defence is Defence.EVADE and self._out.isChecked()
        return Blast(radius, self._distance.value(), self.document.sheet.move)

    def _work_out(self) -> None:
        sheet, defence, blast = self.document.sheet, self.defence, self._blast()
        attack = self._attack.but(modifier=self._modifier.value())
        reached = not isinstance(blast, Blast) or blast.reaches_character
        for widget in self.die, self._modifier, self._bar:
            widget.setEnabled(reached)
        self._bar.show_roll(sheet, defence, attack, self.die)
        try:
            require_within_blast(sheet, blast)
            rolled = defend(
                sheet,
                defence,
                attack,
                self.die.value(),
                blast=blast,
                override=self._override.value(),
            )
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
        self._override.setEnabled(self.outcome is not None)
