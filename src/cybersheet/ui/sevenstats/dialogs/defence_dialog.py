"""Defending against someone with no sheet."""

from PySide6.QtWidgets import QWidget

from cybersheet.common.refusal import Refusal
from cybersheet.common.words import number
from cybersheet.games.sevenstats.model.contest import Exchange, MissingScore, Scores
from cybersheet.games.sevenstats.model.result_rows import Guard
from cybersheet.games.sevenstats.rules import combat, duel, turns
from cybersheet.ui.documents.act_reports import Outcomes
from cybersheet.ui.parts.fields.bound_fields import labelled
from cybersheet.ui.sevenstats.dialogs.attack_dialog import AttackDialog
from cybersheet.ui.sevenstats.dialogs.exchange_dialog import (
    GUARDS,
    ExchangeDialog,
    defender_rolls,
    leave_focus_in_the_totals,
)
from cybersheet.ui.sevenstats.dialogs.other_sheets import SheetEditor
from cybersheet.ui.sevenstats.dialogs.roll_form import rating_field
from cybersheet.ui.widgets.controls.buttons import Check
from cybersheet.ui.widgets.layout.boxes import STRETCH, row
from cybersheet.ui.widgets.layout.flow import Flow

_SCORE_HELP = "That is their STR or damage substat, plus their weapon, with no dice."


def open_defence(guard: Guard, editor: SheetEditor, parent: QWidget) -> None:
    DefenceDialog(guard, editor, parent).open()


class DefenceDialog(ExchangeDialog):
    def __init__(self, guard: Guard, editor: SheetEditor, parent: QWidget) -> None:
        super().__init__(editor, (), parent, "Defend", attacking=False)
        for each, button in zip(GUARDS, self._guards.buttons, strict=True):
            rating = duel.defending(self._sheet, each).attack
            button.set_label(f"{each.label} {number(rating.total)}")
            button.setChecked(each is guard)
        self._ranged = Check("Shot or thrown")
        self._ranged.toggled.connect(self.refresh)
        leave_focus_in_the_totals([self._ranged])
        self._scores = {
            name: rating_field(f"Attacker’s {name} score") for name in ("stun", "wound")
        }
        self._score_rows = {
            name: labelled(field.accessibleName(), field) for name, field in self._scores.items()
        }
        self._answers += self._scores.values()
        for field in self._scores.values():
            field.changed.connect(self.refresh)
            field.setToolTip(_SCORE_HELP)
        top = row(self._guards, self._ranged, STRETCH, gap=1)
        self._assemble([top], Flow(*self._score_rows.values(), gap=0.8))
        self.confirm.set_label("Apply to sheet")

    def outcomes(self) -> Outcomes:
        sheet, exchange = self._sheet, self._answered()
        scores = []
        for (name, field), contest in zip(self._scores.items(), self._contests[1:], strict=True):
            given = contest.their_score  # for the odds, which saves asking again
            asked = given is None and name in exchange.scores_needed
            self._score_rows[name].setVisible(asked)
            scores.append(field.number() if asked else given)
        melee = not self._ranged.isChecked()
        try:
            outcome = combat.defend(sheet, self.guard, exchange, Scores(*scores), melee=melee)
        except MissingScore as missing:
            rows = (each.name for each in (exchange.attack, exchange.stun, exchange.wound) if each)
            raise Refusal(f"{' · '.join(rows)}\n{missing}\n{_SCORE_HELP}") from None
        return {self._editor.document: outcome}

    def may_counter(self) -> bool:
        melee = not self._ranged.isChecked()
        return combat.may_counter(self._sheet, self.guard, self._answered(), melee)

    def counter_attack(self, parent: QWidget) -> None:
        AttackDialog(self._editor, None, parent).open()

    def _answered(self) -> Exchange:
        sheet = self._sheet
        ours = defender_rolls(self._name, self.guard, duel.defending(sheet, self.guard))
        return self._exchange(ours, None, sheet.dice, turns.roll_warnings(sheet, is_action=False))
