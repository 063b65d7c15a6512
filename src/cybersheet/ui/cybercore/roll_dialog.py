"""Rolling a defence: the odds before the die, and every change before it is applied."""

from contextlib import suppress
from functools import partial

from PySide6.QtWidgets import QWidget

from cybersheet.games.cybercore import attempts
from cybersheet.games.cybercore.attack import cautions, defend
from cybersheet.games.cybercore.damage import GLITCH_DIE
from cybersheet.games.cybercore.defences import D100, TABLES, Defence, Row, roll_bonus
from cybersheet.games.cybercore.odds import faces_text, odds
from cybersheet.games.cybercore.receipts import Result
from cybersheet.games.cybercore.sheet import CybercoreSheet
from cybersheet.games.die import roll_die
from cybersheet.games.problems import Refusal
from cybersheet.games.terms import number
from cybersheet.ui.cybercore.attack_form import AttackForm, BlastForm
from cybersheet.ui.cybercore.odds_card import OddsCard
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.parts.die_entry import DieEntry
from cybersheet.ui.parts.preview_dialog import PreviewDialog
from cybersheet.ui.parts.receipt_card import ReceiptCard
from cybersheet.ui.widgets.buttons import Segments
from cybersheet.ui.widgets.card import Card
from cybersheet.ui.widgets.choice import Choice
from cybersheet.ui.widgets.flow import Flow
from cybersheet.ui.widgets.layout import STRETCH, column, row
from cybersheet.ui.widgets.odds_bar import OddsBar, Slice
from cybersheet.ui.widgets.text import Label, caption, tip

_DEFENCES = tuple(Defence)
_GLITCH_ANSWERS = {"Later": None, "Passed": True, "Failed": False, "Roll d6": None}
_ROLL_D6 = 3


class RollDialog(PreviewDialog[CybercoreSheet]):
    def __init__(self, defence: Defence, editor: Editor[CybercoreSheet], parent: QWidget) -> None:
        super().__init__(editor, parent, "Roll a Defence", width=66)
        sheet = self._sheet
        self._glitch_die: int | None = None

        self._defences = Segments(
            *(f"{each.label} {number(roll_bonus(sheet, each).total)}" for each in _DEFENCES)
        )
        self._attempts = Label(muted=True)
        self._form, self._blast = AttackForm(sheet), BlastForm()
        self.bar, self.odds = OddsBar("What the die needs"), OddsCard(sheet)
        self._die = DieEntry(D100)
        self._override = Choice[Row | None]("GM override")
        self._glitch = Segments(*_GLITCH_ANSWERS)
        self._glitch_row = Flow(Label("Glitch Check", bold=True), self._glitch)
        self.receipt = ReceiptCard(corner=self._override, foot=self._glitch_row)

        rolling = column(row(Label("d100", muted=True), (self._die, 1)), (self.receipt, 1))
        self.set_content(
            column(
                row(self._defences, self._attempts, STRETCH, self._form.recent, gap=1),
                self._form,
                self._blast,
                Card(caption("What the die needs"), self.bar, gap=0.3),
                (row((rolling, 5), (self.odds, 4), gap=0.7), 1),
            )
        )
        self._form.recent.setVisible(bool(sheet.recent_attacks))
        for index, button in enumerate(self._defences.buttons):
            button.setToolTip(tip(roll_bonus(sheet, _DEFENCES[index]).working))
            self.add_shortcut(f"Ctrl+{index + 1}", button.click)
        self._defences.buttons[_DEFENCES.index(defence)].setChecked(True)
        for index in range(len(sheet.recent_attacks)):
            self.add_shortcut(f"Alt+{index + 1}", partial(self._form.recall, index))
        self._defences.chosen.connect(self._change_defence)
        self._form.changed.connect(self._change_attack)
        self._blast.changed.connect(self._change_attack)
        self._die.field.changed.connect(self.refresh)
        self._override.activated.connect(self.refresh)
        self._glitch.chosen.connect(self._answer_glitch)
        self._change_defence()
        first = self._die.field if sheet.recent_attacks else self._form.tl
        first.setFocus()
        first.selectAll()

    @property
    def defence(self) -> Defence:
        return _DEFENCES[self._defences.index]

    def outcome(self) -> Result:
        try:
            die = self._die.field.value()
        except Refusal as refusal:
            self._glitch_row.hide()
            self._override.hide()
            lines = f"Against {self._form.attack()}.", refusal, *cautions(self._sheet, self.defence)
            raise Refusal("\n".join(map(str, lines))) from None
        rolled = defend(
            self._sheet,
            self.defence,
            self._form.attack(),
            die,
            glitch_passed=list(_GLITCH_ANSWERS.values())[self._glitch.index],
            glitch_die=self._glitch_die if self._glitch.index == _ROLL_D6 else None,
            blast=self._blast.blast(),
            override=self._override.value(),
        )
        self._override.show()
        self._glitch_row.setVisible(rolled.blow.glitch_check)
        return rolled.outcome

    def prompt(self) -> None:
        if not self._form.focus_next():
            self._die.field.prompt()

    def refresh(self) -> None:
        marker = None
        with suppress(Refusal):
            marker = (self._die.field.value() - 0.5) / D100
        slices = [
            Slice(row.name, faces_text(faces), len(faces) / D100, row.tone)
            for row, faces in odds(self._sheet, self.defence, self._form.attack()).faces
        ]
        self.bar.show_odds(slices, marker)
        super().refresh()

    def _change_defence(self) -> None:
        defence, sheet = self.defence, self._sheet
        self._blast.setVisible(defence is Defence.EVADE)
        self._override.set_options([("GM override", None), *((r.name, r) for r in TABLES[defence])])
        left = "Always available"
        if defence in attempts.LIMITED:
            allowed = attempts.allowed(sheet, defence).total
            left = f"{attempts.left(sheet, defence)} of {allowed} {defence}s left"
        self._attempts.setText(left)
        self._change_attack()

    def _change_attack(self) -> None:
        self.odds.show_odds(self.defence, self._form.attack(), self._blast.blast())
        self.refresh()

    def _answer_glitch(self) -> None:
        if self._glitch_die is None:  # once only: there is no rolling until it passes
            self._glitch_die = roll_die(GLITCH_DIE)
        self.refresh()


def open_roll(defence: Defence, editor: Editor[CybercoreSheet], parent: QWidget) -> None:
    RollDialog(defence, editor, parent).open()
