"""One attack on one member, as a line among several."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from cybersheet.common.refusal import Refusal
from cybersheet.common.text import shortened
from cybersheet.common.tone import Tone
from cybersheet.games.cybercore.deeds.defences import Defend
from cybersheet.games.cybercore.formulas.defence_tables import Defence
from cybersheet.games.cybercore.model.sheet import Attack, CybercoreSheet
from cybersheet.games.cybercore.rules.attack import defence_warnings
from cybersheet.games.cybercore.wording.receipts import Result
from cybersheet.ui.cybercore.dialogs.defence_form import DefenceForm
from cybersheet.ui.documents.document import Document
from cybersheet.ui.parts.fields.bound_fields import options_of
from cybersheet.ui.widgets.controls.choice import Choice
from cybersheet.ui.widgets.controls.labels import Label, caption, explain, hint
from cybersheet.ui.widgets.controls.quiet import quiet
from cybersheet.ui.widgets.layout.boxes import STRETCH, as_widget, column, row, set_shown
from cybersheet.ui.widgets.layout.card import Divider
from cybersheet.ui.widgets.layout.reflow import Reflow
from cybersheet.ui.widgets.style.theme import em

# Each column's heading, its least width, and its share of what is left.
_COLUMNS = (
    ("Target", 9, 0),
    ("Distance", 5.2, 0),
    ("Modifier", 5.2, 0),
    ("The die needs", 7, 17),
    ("d100", 4.4, 0),
    ("Result", 8, 18),
    ("", 7.4, 7),
)
_DISTANCE, _FIRST_LINE = 1, 5
_ON_ONE_LINE = 66  # the least width for it


def _in_columns(cells: Sequence[QWidget], distances: bool, *, are_titles: bool = False) -> QLayout:
    """Where there is little room, the result takes a second line, which needs no titles."""
    for cell, (_, width, share) in zip(cells, _COLUMNS, strict=True):
        cell.setMinimumWidth(em(width))
        if share:  # by the shares alone, so that every line and the headings agree
            policy = cell.sizePolicy()
            policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
            cell.setSizePolicy(policy)
        else:
            cell.setMaximumWidth(em(width))
    set_shown(cells[_DISTANCE], distances)
    shares = [(cell, share) for cell, (*_, share) in zip(cells, _COLUMNS, strict=True)]

    def show_last_titles(shown: bool) -> None:
        for each in cells[_FIRST_LINE:] if are_titles else ():
            set_shown(each, shown)

    def on_one_line() -> QLayout:
        show_last_titles(True)
        return row(*shares)

    def on_two_lines() -> QLayout:
        show_last_titles(False)
        lines = column(row(*shares[:_FIRST_LINE]), row(*shares[_FIRST_LINE:]), gap=0.2)
        lines.setContentsMargins(0, 0, 0, em(0.6))
        return lines

    return column(Reflow((_ON_ONE_LINE, on_one_line), (0, on_two_lines)))


def headings(*, distances: bool = True) -> tuple[QLayout, Label]:
    """With the heading of the distances, which only a blast has."""
    captions = [caption(text) for text, *_ in _COLUMNS]
    return _in_columns(captions, distances, are_titles=True), captions[_DISTANCE]


class AttackLine(QWidget):
    """It works out its own outcome, so a key costs the same among fifty as among two."""

    changed = Signal()

    def __init__(
        self, document: Document[CybercoreSheet], label: str, foe: str = "", distances: bool = True
    ) -> None:
        """It is empty until it is given an attack to `meet`."""
        super().__init__()
        self.document, self._label = document, label
        self.outcome: Result | None = None
        whose = f"{label} against {foe}" if foe else label
        self._defence = Choice(f"Defence of {whose}", options_of(Defence))
        self._is_chosen = False  # by the player, and then advice leaves it alone
        self._evading = Label(scale=0.93, muted=True)
        self._answer = answer = DefenceForm(document.sheet, self, whose)
        self.die, self.distance, self.ticks = answer.die, answer.distance, answer.ticks
        answer.out.setAccessibleName(f"{label} is out of it, if the roll allows a move")
        explain(answer.out, answer.out.accessibleName())
        self._headline, self._effects, self._warnings = Label(bold=True, wrap=True), hint(), hint()
        self._warnings.set_tone(Tone.WARN)
        self._defence.activated.connect(self._defence_changed)
        answer.changed.connect(self._edited)
        self._lay_out(foe, distances)

    @property
    def sheet(self) -> CybercoreSheet:
        """As this attack finds it."""
        return self._answer.sheet

    @property
    def defence(self) -> Defence:
        return Defence.EVADE if self.is_blast else self._defence.value()

    @property
    def is_blast(self) -> bool:
        return self._attack.radius is not None

    @property
    def is_reached(self) -> bool:
        return not self._answer.is_beyond(self._attack.radius)

    @property
    def awaits_die(self) -> bool:
        return self.is_reached and self.outcome is None

    def deed(self) -> Defend:
        return self._answer.deed(self.document.key)

    def in_words(self) -> list[str]:
        said = [each.text() for each in (self._headline, self._effects, self._warnings)]
        return [*said, self.outcome.receipt.arithmetic] if self.outcome else said

    def needs_in_words(self) -> str:
        return self._answer.needs

    def set_recap(self, recap: str) -> None:
        self._answer.set_recap(recap)

    def meet(self, attack: Attack, sheet: CybercoreSheet, advise: Callable[[], Defence]) -> None:
        self._attack, self._answer.sheet = attack, sheet
        kept = self._defence.value() if self._is_chosen else advise()
        self._defence.set_value(kept)
        self._show_defence()
        self._work_out()

    def set_foot(self, foot: QWidget) -> None:
        self._column.addWidget(foot)

    def _lay_out(self, foe: str, distances: bool) -> None:
        name = Label(shortened(self._label, 11), scale=1.15, bold=True)
        source = hint()
        source.show_text(foe and f"from {foe}")
        result = as_widget(
            column(STRETCH, self._headline, self._effects, self._warnings, STRETCH, gap=0)
        )
        who = column(STRETCH, name, source, self._defence, self._evading, STRETCH, gap=0.15)
        cells = (
            as_widget(who),
            as_widget(row(self._answer.distance, self._answer.out, STRETCH, gap=0)),
            as_widget(row(self._answer.modifier, STRETCH)),
            self._answer.bar,
            self.die,
            result,
            as_widget(row(STRETCH, quiet(self._answer.override), gap=0)),
        )
        cells[0].setMinimumHeight(em(4))
        self._column = column(Divider(), _in_columns(cells, distances), self.ticks, gap=0.2)
        self.setLayout(self._column)

    def _defence_changed(self) -> None:
        self._is_chosen = True
        self._show_defence()
        self._edited()

    def _edited(self) -> None:
        self._work_out()
        self.changed.emit()

    def _show_defence(self) -> None:
        blast = self.is_blast
        set_shown(self._defence, not blast)
        set_shown(self._evading, blast)
        set_shown(self._answer.distance, blast)
        set_shown(self._answer.out, not blast and self.defence is Defence.EVADE)

    def _work_out(self) -> None:
        sheet, defence, answer = self.sheet, self.defence, self._answer
        answer.meet(defence, self._attack)
        defences = answer.defences()
        for place, each in enumerate(defences.values()):
            self._defence.setItemText(place, each.with_bonus)
        self._evading.setText(f"{defences[Defence.EVADE].with_bonus}, move {sheet.move}")
        reached = self.is_reached
        for widget in answer.die, answer.modifier, answer.bar, answer.ticks:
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
