"""Rolling any stat, substat or skill: alone, against a difficulty, or against someone's score."""

from PySide6.QtWidgets import QWidget

from cybersheet.games.log import Tone
from cybersheet.games.problems import Refusal
from cybersheet.games.sevenstats import combat, derived
from cybersheet.games.sevenstats.receipts import Result
from cybersheet.games.sevenstats.sheet import SevenStatsSheet
from cybersheet.games.terms import Derived, number, percent
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.parts.fields import labelled
from cybersheet.ui.parts.preview_dialog import PreviewDialog
from cybersheet.ui.parts.receipt_card import ReceiptCard
from cybersheet.ui.sevenstats.number_fields import rating_field, total_field
from cybersheet.ui.widgets.buttons import Button
from cybersheet.ui.widgets.choice import Choice
from cybersheet.ui.widgets.flow import Flow
from cybersheet.ui.widgets.layout import STRETCH, column, row
from cybersheet.ui.widgets.odds_bar import OddsBar, Slice
from cybersheet.ui.widgets.text import hint
from cybersheet.ui.widgets.theme import em


def open_check(editor: Editor[SevenStatsSheet], parent: QWidget) -> None:
    CheckDialog(editor, parent).open()


class CheckDialog(PreviewDialog[SevenStatsSheet]):
    def __init__(self, editor: Editor[SevenStatsSheet], parent: QWidget) -> None:
        super().__init__(editor, parent, "Roll a Stat", width=38)
        self._dice = self._sheet.dice
        self._working = ""  # of the app's own roll; empty for a typed total
        self._stat = Choice("Stat", derived.rollable(self._sheet).items())
        self._about = hint()
        self._target = total_field("Difficulty or their total")
        self._their_score = rating_field("Their score")
        self._total = total_field("Your total", scale=1.6)
        self.bar = OddsBar("Odds")
        self.receipt = ReceiptCard()
        self.receipt.setMinimumHeight(em(7))
        against: list[QWidget] = [labelled("Difficulty, or their total", self._target)]
        roll: QWidget = hint("Name your dice under Table rules, and the app can roll them.")
        if self._dice:
            against.append(labelled("or their score", self._their_score))
            roll = Button(f"Roll {self._dice}", self._roll)
        self.set_content(
            column(
                row(self._stat, (self._about, 1)),
                Flow(*against, gap=0.8),
                self.bar,
                row(labelled("Your total", self._total), (roll, 9), STRETCH),
                hint("Type the whole total, with every bonus and wound penalty already in it."),
                (self.receipt, 1),
            )
        )
        self._stat.activated.connect(self._start_again)
        self._total.textEdited.connect(self._forget_roll)
        for field in self._target, self._their_score, self._total:
            field.changed.connect(self.refresh)
        self.confirm.set_label("Add to log")
        self.refresh()
        self._stat.setFocus()

    def outcome(self) -> Result:
        rating = self._rating()
        self._about.setText(f"{number(rating.total)} = {rating.working}")
        self._show_odds(rating.total)
        if (total := self._total.number()) is None:
            raise Refusal("Type your total" + (", or press Enter to roll." if self._dice else "."))
        working = self._working
        label = self._stat.currentText()
        return combat.check(self._sheet, label, total, self._target.number(), working)

    def prompt(self) -> None:
        if self._dice:
            self._roll()
        self._total.setFocus()

    def _rating(self) -> Derived:
        return derived.with_stun_penalty(self._sheet, self._stat.value())

    def _show_odds(self, score: int) -> None:
        theirs, target, chance = self._their_score.number(), self._target.number(), None
        if self._dice and theirs is not None:
            chance = float(self._dice.chance_against(score, theirs))
        elif self._dice and target is not None:
            chance = float(self._dice.chance_of(score, target))
        self.bar.setVisible(chance is not None)
        if chance is not None:
            failure = Slice("Failure", percent(1 - chance), 1 - chance, Tone.WARN)
            self.bar.show_odds([failure, Slice("Success", percent(chance), chance, Tone.GOOD)])

    def _roll(self) -> None:
        assert self._dice is not None
        if (theirs := self._their_score.number()) is not None and not self._target.typed:
            self._target.set_number(self._dice.roll() + theirs)
        total, self._working = self._dice.roll_with(self._rating())
        self._total.set_number(total)
        self._total.setFocus()
        self._total.selectAll()
        self.refresh()

    def _forget_roll(self) -> None:
        self._working = ""
        self.refresh()

    def _start_again(self) -> None:
        if self._working:
            self._total.set_number(None)
        self._forget_roll()
