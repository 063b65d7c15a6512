"""Defending against someone with no sheet."""

from PySide6.QtWidgets import QWidget

from cybersheet.artwork import symbols
from cybersheet.common.refusal import Refusal
from cybersheet.common.words import number
from cybersheet.games.sevenstats.deeds.exchanges import Defend
from cybersheet.games.sevenstats.model.attack_table import Guard
from cybersheet.games.sevenstats.model.contest import Exchange, MissingScore
from cybersheet.games.sevenstats.rules import combat, duel, turns
from cybersheet.ui.documents.act_reports import Outcomes
from cybersheet.ui.sevenstats.dialogs.attack_dialog import AttackDialog
from cybersheet.ui.sevenstats.dialogs.exchange_dialog import GUARDS, ExchangeDialog, defender_rolls
from cybersheet.ui.sevenstats.dialogs.other_sheets import SheetEditor
from cybersheet.ui.sevenstats.dialogs.roll_form import leave_focus_in_the_rolls
from cybersheet.ui.widgets.controls.buttons import Check
from cybersheet.ui.widgets.layout.flow import Flow

_SCORE_HELP = (
    "Type it as Their rating, beside {}. It is their STR or damage substat plus their weapon, "
    "with no dice."
)


class DefenceDialog(ExchangeDialog):
    icon = symbols.RATINGS["block"]

    def __init__(self, guard: Guard, editor: SheetEditor, parent: QWidget) -> None:
        super().__init__(editor, (), parent, "Defend", attacking=False)
        for each, button in zip(GUARDS, self._guards.buttons, strict=False):
            rating = duel.defending(self._sheet, each).attack
            button.set_label(f"{each.label} {number(rating.total)}")
        self.choose_guard(guard)
        self._ranged = Check("Shot or thrown", self._foe.is_ranged)
        self._ranged.toggled.connect(self.refresh)
        leave_focus_in_the_rolls([self._ranged])
        self._assemble(Flow(self._guards, self._ranged, gap=1))

    def deed(self) -> Defend:
        self._answered()
        return Defend(*self._given(), self._ranged.isChecked())

    def outcomes(self) -> Outcomes:
        try:
            return super().outcomes()
        except MissingScore as missing:
            exchange = self._answered()
            rows = (each.name for each in (exchange.attack, exchange.stun, exchange.wound) if each)
            where = _SCORE_HELP.format(missing.name.capitalize())
            raise Refusal(f"{' · '.join(rows)}\n{missing}\n{where}") from None

    def remember(self) -> None:
        super().remember()
        self._foe.is_ranged = self._ranged.isChecked()

    def may_counter(self) -> bool:
        melee = not self._ranged.isChecked()
        return combat.may_counter(self._sheet, self.guard, self._answered(), melee)

    def counter_attack(self, parent: QWidget) -> None:
        AttackDialog(self._editor, None, parent, is_counter=True).open()

    def _answered(self) -> Exchange:
        sheet = self._sheet
        ours = defender_rolls(self._name, self.guard, duel.defending(sheet, self.guard))
        return self._exchange(ours, None, sheet.dice, turns.roll_warnings(sheet, is_action=False))
