"""A roll against a stored difficulty: the character's own, or a healer's."""

from PySide6.QtWidgets import QWidget

from cybersheet.artwork import symbols
from cybersheet.common.refusal import Refusal
from cybersheet.common.text import shortened
from cybersheet.common.words import number, percent
from cybersheet.games.rules.derived_values import Term
from cybersheet.games.rules.receipt import Receipt
from cybersheet.games.sevenstats.deeds.checks import MeetDifficulty
from cybersheet.games.sevenstats.formulas.state import is_conscious
from cybersheet.games.sevenstats.rules import checks, rolls, treatment
from cybersheet.games.sevenstats.rules.duel import Named
from cybersheet.games.sevenstats.rules.rolls import RollStep
from cybersheet.ui.documents.act_reports import Outcomes
from cybersheet.ui.parts.dialogs.preview_dialog import ReceiptDialog
from cybersheet.ui.parts.dialogs.receipt_card import ReceiptCard
from cybersheet.ui.parts.fields.bound_fields import labelled
from cybersheet.ui.sevenstats.dialogs.other_sheets import (
    NO_SHEET,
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
from cybersheet.ui.widgets.access.speech import describe
from cybersheet.ui.widgets.controls.choice import Choice
from cybersheet.ui.widgets.controls.labels import Label
from cybersheet.ui.widgets.layout.boxes import column, set_shown
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.layout.flow import Flow
from cybersheet.ui.widgets.style.theme import em


class DifficultyDialog(ReceiptDialog):
    _editor: SheetEditor
    icon = symbols.DICE

    def __init__(self, step: RollStep, editor: SheetEditor, parent: QWidget) -> None:
        roll, name = step.roll, editor.name
        involved = [editor.document, *editor.friends()]
        super().__init__(editor, involved, parent, f"{name}: {roll.title}", width=40)
        self._step, self._roll, self._patient = step, roll, Named(editor.sheet, name)
        everyone = {**others(editor), editor.document: self._patient} if roll.rating is None else {}
        self._healers = {d: each for d, each in everyone.items() if is_conscious(each.sheet)}
        names = [(NO_SHEET, None), *((each.name, d) for d, each in self._healers.items())]
        self._healer = Choice[SheetDocument | None]("Healer", names)
        self._healer.set_value(treatment.likeliest_healer(self._healers))
        self._check = Choice[checks.Check]("Rolled with")
        self._check_row = labelled("rolls", self._check)
        self._about, self.receipt = Label(bold=True, wrap=True), ReceiptCard()
        self.receipt.setMinimumHeight(em(9))
        self._options = RollOptions(self)
        self._form = RollForm(self._options, "Your total", "Difficulty’s total")
        self._ours, self._against = self._form.lines
        self._is_rolled = rolls.is_difficulty_rolled(editor.sheet)
        set_shown(self._against, self._is_rolled)
        self._their_score = rating_field("Healer’s rating")
        self._score_row = labelled("Healer’s rating", self._their_score)
        self._healer_row = labelled("Healer", self._healer)
        own = filter(None, (roll.rating, *roll.other_ratings))
        self._own = Choice("Resisted with", ((each.terms[0].text, each) for each in own))
        own_row = labelled("Resisted with", self._own)
        top = Flow(self._healer_row, self._check_row, self._score_row, own_row, gap=0.7)
        inputs = Card(top, self._about, self._form, leading=True)
        self.set_content(column(inputs, (self.receipt, 1), self._options))
        set_shown(self._healer_row, bool(self._healers))
        set_shown(own_row, bool(roll.other_ratings))
        set_shown(top, roll.rating is None or bool(roll.other_ratings))
        leave_focus_in_the_rolls([self._healer, self._check, self._own])
        self._healer.activated.connect(self._choose_healer)
        self._check.activated.connect(self.refresh)
        self._own.activated.connect(self.refresh)
        for source in self._form, self._options, self._their_score:
            source.changed.connect(self.refresh)
        self._choose_healer()
        self._ours.field.setFocus()

    def deed(self) -> MeetDifficulty:
        self._show_rolls()
        if self._ours.total() is None or (self._against.total() is None and self._is_rolled):
            raise Refusal(self._options.request(self._ours.field.can_roll))
        given = self._editor.who, self._step, self._ours.throw(), self._against.throw()
        if healer := self._healer.value():
            return MeetDifficulty(*given, self._check.value().label, healer.key)
        rating = self._ours.field.rating
        if self._roll.rating:
            return MeetDifficulty(*given, self._own.value().terms[0].label)
        return MeetDifficulty(*given, "", score=rating.total if rating else None)

    def receipt_of(self, outcomes: Outcomes) -> Receipt:
        return receipt_about(self._editor.document, outcomes, self._editor)

    def act_label(self) -> str:
        return self._roll.title

    def prompt(self) -> None:
        self._form.roll_if_asked()
        if not (self._previewed or focus_first_empty(self._form.fields)):
            self._against.field.setFocus()
            self._against.field.selectAll()

    def _show_rolls(self) -> None:
        sheet, roll, healer = self._patient.sheet, self._roll, self._healer.value()
        dice = sheet.dice or (healer.sheet.dice if healer else None)
        by_score = not (healer or roll.rating) and bool(dice or self._options.types_dice)
        set_shown(self._score_row, by_score)
        rating = self._check.value().rating if healer else roll.rating and self._own.value()
        if by_score:
            rating = given_score(self._their_score)
        who = (
            self._healers[healer].name
            if healer
            else self._patient.name
            if roll.rating
            else "The healer"
        )
        title = f"{shortened(who, 24)}’s roll" + (
            f", rated {number(rating.total)}" if rating else ""
        )
        self._ours.show_roll(title, rating, dice)
        difficulty = f"Difficulty {number(roll.difficulty)}"
        if self._is_rolled:
            how = "" if self._options.types_dice else " and its dice, added together"
            self._against.show_roll(difficulty + how, roll.opposition, dice)
        about = roll.in_words(sheet, rating)
        if dice and rating:
            lead = Term("modifier", self._ours.modifier - self._against.modifier)
            about += f": {percent(float(roll.chance(sheet, dice, rating.plus(lead))))} to pass"
        self._about.setText(about)
        describe(self._ours.field, about)

    def _choose_healer(self) -> None:
        healer = self._healer.value()
        set_shown(self._check_row, healer is not None)
        if healer:
            self._check.set_options((each.label, each) for each in checks.actions(healer.sheet))
            self._check.set_value(treatment.usual_check(healer.sheet))
        self.refresh()
