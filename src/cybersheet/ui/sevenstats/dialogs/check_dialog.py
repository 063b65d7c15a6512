"""Rolling any stat, substat or skill: alone, against a difficulty, or against someone else's."""

from PySide6.QtWidgets import QWidget

from cybersheet.artwork import symbols
from cybersheet.common.refusal import Refusal
from cybersheet.common.text import shortened
from cybersheet.common.tone import Tone
from cybersheet.common.words import number, percent
from cybersheet.games.rules.receipt import Receipt
from cybersheet.games.sevenstats.deeds.checks import RollCheck, own_checks
from cybersheet.games.sevenstats.model.dice import Dice
from cybersheet.games.sevenstats.rules import checks
from cybersheet.games.sevenstats.rules.duel import Named
from cybersheet.ui.documents.act_reports import Outcomes
from cybersheet.ui.parts.dialogs.preview_dialog import ReceiptDialog
from cybersheet.ui.parts.dialogs.receipt_card import ReceiptCard
from cybersheet.ui.parts.fields.bound_fields import labelled
from cybersheet.ui.sevenstats.dialogs.other_sheets import (
    SheetDocument,
    SheetEditor,
    others,
    receipt_about,
)
from cybersheet.ui.sevenstats.dialogs.roll_form import (
    RollForm,
    RollOptions,
    focus_first_empty,
    given_score,
    leave_focus_in_the_rolls,
    rating_field,
)
from cybersheet.ui.widgets.charts.odds_bar import OddsBar, Slice
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.choice import Choice
from cybersheet.ui.widgets.controls.labels import hint
from cybersheet.ui.widgets.layout.boxes import column, set_shown
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.layout.flow import Flow
from cybersheet.ui.widgets.style.theme import em


class CheckDialog(ReceiptDialog):
    _editor: SheetEditor
    icon = symbols.DICE

    def __init__(self, editor: SheetEditor, parent: QWidget, start: str = "") -> None:
        involved = [editor.document, *editor.friends()]
        super().__init__(editor, involved, parent, f"{editor.name}: Roll", width=42)
        self._own, self._others = Named(editor.sheet, editor.name), others(editor)
        own = own_checks(editor.sheet)
        self._stat = Choice("Stat", ((each.label, each) for each in own))
        rivals = [("A difficulty", None), *((x.name, d) for d, x in self._others.items())]
        self._rival = Choice[SheetDocument | None]("Against", rivals)
        self._their_stat = Choice[checks.Check]("Their stat")
        self._their_score = rating_field("Their rating")
        self._rival_row = labelled("against", self._rival)
        self._their_stat_row = labelled("who rolls", self._their_stat)
        self._score_row = labelled("Their rating, if they roll too", self._their_score)
        self._options = RollOptions(self)
        self._form = RollForm(self._options, "Difficulty or their total", "Your total")
        self._theirs, self._ours = self._form.lines
        self._roll_button = Button("", self._roll, icon=symbols.DICE)
        self._no_dice = hint("Set your dice on Play, and the app can roll them.")
        self.bar, self.receipt = OddsBar("Odds"), ReceiptCard()
        self.receipt.setMinimumHeight(em(7))
        top = Flow(self._stat, self._rival_row, self._their_stat_row, self._score_row, gap=0.7)
        self._options.add(self._roll_button)
        self.set_content(
            column(
                Card(top, self._form, self.bar, leading=True),
                (self.receipt, 1),
                self._no_dice,
                self._options,
            )
        )
        leave_focus_in_the_rolls([self._rival, self._their_stat])
        self._stat.activated.connect(self.refresh)
        self._their_stat.activated.connect(self.refresh)
        self._rival.activated.connect(self._choose_rival)
        for source in self._form, self._their_score, self._options:
            source.changed.connect(self.refresh)
        self.confirm.set_label("Add to log")
        self._stat.set_value(next((each for each in own if each.label == start), None))
        self.refresh()
        first = self._theirs if self._stat.value().move else self._ours
        (first.field if start else self._stat).setFocus()

    def deed(self) -> RollCheck:
        check, rival = self._stat.value(), self._opponent()
        self._show_rolls(check, rival)
        total, against = self._ours.total(), None if check.is_initiative else self._theirs.total()
        is_owed = rival is not None or (self._theirs.field.takes_dice and not check.is_initiative)
        if total is None or (is_owed and against is None):
            raise Refusal(self._options.request(self._ours.field.can_roll))
        given = self._editor.who, check.label, self._ours.throw(), self._theirs.throw()
        if rival:
            return RollCheck(*given, rival=rival.key, their_check=self._their_stat.value().label)
        score = self._theirs.field.rating
        return RollCheck(*given, score.total if score else None)

    def receipt_of(self, outcomes: Outcomes) -> Receipt:
        return receipt_about(self._editor.document, outcomes, self._editor)

    def prompt(self) -> None:
        self._roll()

    def _opponent(self) -> SheetDocument | None:
        return None if self._stat.value().is_initiative else self._rival.value()

    def _choose_rival(self) -> None:
        if rival := self._rival.value():
            self._their_stat.set_options((x.label, x) for x in checks.every_check(rival.sheet))
            self._their_stat.set_value(checks.counterpart(rival.sheet, self._stat.value()))
        self.refresh()

    def _show_rolls(self, check: checks.Check, rival: SheetDocument | None) -> None:
        dice = self._own.sheet.dice or (rival.sheet.dice if rival else None)
        opposed = not check.is_initiative
        by_score = opposed and not rival and bool(dice or self._options.types_dice)
        shown = {
            self._rival_row: opposed and bool(self._others),
            self._their_stat_row: rival is not None,
            self._score_row: by_score,
            self._theirs: opposed,
            self._roll_button: dice is not None,
            self._no_dice: dice is None,
        }
        for widget, is_shown in shown.items():
            set_shown(widget, is_shown)
        self._roll_button.set_label(f"Roll {dice}")
        self._ours.show_roll(_title(self._own.name, check), check.rating, dice)
        if rival:
            theirs = self._their_stat.value()
            self._theirs.show_roll(_title(self._others[rival].name, theirs), theirs.rating, dice)
        else:
            score = given_score(self._their_score) if by_score else None
            title = (
                f"Their rating {number(score.total)}"
                if score
                else "The difficulty to meet, or an opponent’s total. It may stay empty"
            )
            self._theirs.show_roll(title, score, dice)
        self._show_odds(check, dice if opposed else None)

    def _show_odds(self, check: checks.Check, dice: Dice | None) -> None:
        score, theirs, chance = check.rating.total + self._ours.modifier, self._theirs, None
        if dice and (rating := theirs.field.rating):
            chance = float(dice.chance_against(score, rating.total + theirs.modifier))
        elif dice and (target := theirs.total()):
            chance = float(dice.chance_of(score, target.value))
        self.bar.setVisible(chance is not None)
        if chance is not None:
            failure = Slice("Failure", percent(1 - chance), 1 - chance, Tone.WARN)
            self.bar.show_odds([failure, Slice("Success", percent(chance), chance, Tone.GOOD)])

    def _roll(self) -> None:
        self._ours.field.setFocus()
        self._form.roll()
        if not self._previewed:
            focus_first_empty([x for x in self._form.fields if x.rating])


def _title(name: str, check: checks.Check) -> str:
    return f"{shortened(name, 24)}’s {shortened(check.label, 40)} {number(check.rating.total)}"
