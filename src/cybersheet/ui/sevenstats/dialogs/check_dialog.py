"""Rolling any stat, substat or skill: alone, against a difficulty, or against someone's score."""

from PySide6.QtWidgets import QWidget

from cybersheet.common.refusal import Refusal
from cybersheet.common.tone import Tone
from cybersheet.common.words import number, percent
from cybersheet.games.rules.derived_values import Derived, Term
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet
from cybersheet.games.sevenstats.rules import checks
from cybersheet.games.sevenstats.wording.receipts import Result
from cybersheet.ui.parts.dialogs.preview_dialog import PreviewDialog
from cybersheet.ui.parts.dialogs.receipt_card import ReceiptCard
from cybersheet.ui.parts.fields.bound_fields import labelled
from cybersheet.ui.sevenstats.dialogs.other_sheets import SheetEditor
from cybersheet.ui.sevenstats.dialogs.roll_form import RollForm, rating_field
from cybersheet.ui.widgets.charts.odds_bar import OddsBar, Slice
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.choice import Choice
from cybersheet.ui.widgets.controls.labels import hint
from cybersheet.ui.widgets.layout.boxes import STRETCH, column, row
from cybersheet.ui.widgets.layout.flow import Flow
from cybersheet.ui.widgets.style.theme import em


def open_check(editor: SheetEditor, parent: QWidget) -> None:
    CheckDialog(editor, parent).open()


def open_initiative(editor: SheetEditor, parent: QWidget) -> None:
    CheckDialog(editor, parent, for_initiative=True).open()


class CheckDialog(PreviewDialog[SevenStatsSheet]):
    def __init__(self, editor: SheetEditor, parent: QWidget, for_initiative: bool = False) -> None:
        super().__init__(editor, parent, "Roll a Stat", width=38)
        self._dice, initiative = self._sheet.dice, checks.initiative(self._sheet)
        options = (*checks.actions(self._sheet), initiative)
        self._stat = Choice("Stat", ((each.label, each) for each in options))
        self._about = hint()
        self._form = RollForm("Difficulty or their total", "Your total")
        self._target, self._total = self._form.fields
        self._their_score = rating_field("Their score")
        self.bar = OddsBar("Odds")
        self.receipt = ReceiptCard()
        self.receipt.setMinimumHeight(em(7))
        against: list[QWidget] = []
        roll: QWidget = hint("Name your dice under Table rules, and the app can roll them.")
        if self._dice:
            against.append(labelled("Against a score that rolls", self._their_score))
            roll = Button(f"Roll {self._dice}", self._roll)
        self._against = Flow(*against, gap=0.8)
        self.set_content(
            column(
                row(self._stat, (self._about, 1)),
                self._against,
                self.bar,
                self._form,
                row((roll, 9), STRETCH),
                hint("Type the whole total, with every bonus and wound penalty already in it."),
                (self.receipt, 1),
            )
        )
        self._stat.activated.connect(self.refresh)
        for field in self._target, self._their_score, self._total:
            field.changed.connect(self.refresh)
        self.confirm.set_label("Add to log")
        if for_initiative:
            self._stat.set_value(initiative)
        self.refresh()
        (self._total if for_initiative else self._stat).setFocus()

    def outcome(self) -> Result:
        check, theirs = self._stat.value(), self._their_score.number()
        self._about.setText(f"{number(check.rating.total)} = {check.rating.working}")
        against, own = self._form.lines
        for widget in self._against, against:
            widget.setVisible(not check.is_initiative)
        own.show_roll(f"{check.label} {number(check.rating.total)}", check.rating, self._dice)
        score = None if theirs is None else Derived((Term("score", theirs),))
        against.show_roll("Difficulty, or their total", score, self._dice)
        self._show_odds(check)
        if (total := self._total.total()) is None:
            raise Refusal("Type your total" + (", or press Enter to roll." if self._dice else "."))
        return checks.roll(self._sheet, check, total, self._target.number())

    def prompt(self) -> None:
        self._roll()

    def _show_odds(self, check: checks.Check) -> None:
        theirs, target, chance = self._their_score.number(), self._target.number(), None
        dice = None if check.is_initiative else self._dice
        if dice and theirs is not None:
            chance = float(dice.chance_against(check.rating.total, theirs))
        elif dice and target is not None:
            chance = float(dice.chance_of(check.rating.total, target))
        self.bar.setVisible(chance is not None)
        if chance is not None:
            failure = Slice("Failure", percent(1 - chance), 1 - chance, Tone.WARN)
            self.bar.show_odds([failure, Slice("Success", percent(chance), chance, Tone.GOOD)])

    def _roll(self) -> None:
        if not self._target.typed:
            self._target.roll()
        self._total.setFocus()
        self._total.roll()
        self.refresh()
