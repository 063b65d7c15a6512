"""Initiative for the whole squad: each total typed, or rolled."""

from PySide6.QtWidgets import QWidget

from cybersheet.common.refusal import Refusal
from cybersheet.common.text import shortened
from cybersheet.games.sevenstats.formulas import derived
from cybersheet.games.sevenstats.rules import checks, turn_order
from cybersheet.ui.documents.act_reports import Outcomes
from cybersheet.ui.documents.document import AnyDocument
from cybersheet.ui.parts.dialogs.preview_dialog import ReceiptDialog
from cybersheet.ui.parts.dialogs.receipt_card import ReceiptCard
from cybersheet.ui.sevenstats.board.fight import Fight
from cybersheet.ui.sevenstats.dialogs.roll_form import (
    RollForm,
    focus_first_empty,
)
from cybersheet.ui.widgets.layout.boxes import column
from cybersheet.ui.widgets.style.theme import em


def open_initiative(fight: Fight, parent: QWidget) -> None:
    if any(map(derived.is_conscious, fight.members.sheets)):
        InitiativeDialog(fight, parent).open()
    else:
        fight.editor.refuse("Initiative needs a member who is conscious.")


class InitiativeDialog(ReceiptDialog):
    def __init__(self, fight: Fight, parent: QWidget) -> None:
        # With no witness: the squad's log gets the order, and not a line for each roll.
        involved: list[AnyDocument] = [fight.editor.document, *fight.members.labels]
        super().__init__(fight.editor, involved, parent, "Initiative", width=36)
        self._fight, self._named = fight, fight.named
        self._dice = fight.dice
        self._earlier = {
            index: member.initiative.total
            for index, member in enumerate(fight.squad.members)
            if member.initiative
        }
        able = {i: each for i, each in self._named.items() if derived.is_conscious(each.sheet)}
        self._form = RollForm(*(f"Initiative of {each.name}" for each in able.values()))
        self._fields = dict(zip(able, self._form.fields, strict=True))
        for (index, (sheet, name)), line in zip(able.items(), self._form.lines, strict=True):
            rating = checks.initiative(sheet).rating
            line.show_roll(shortened(name, 24), rating, sheet.dice or self._dice)
            line.field.set_number(self._earlier.get(index))
        self._form.changed.connect(self.refresh)
        self.receipt = ReceiptCard()
        self.receipt.setMinimumHeight(em(6.5))
        self.set_content(column(self._form, (self.receipt, 1)))
        self.refresh()
        fields = list(self._fields.values())
        fields[0].setFocus()
        focus_first_empty(fields)

    def outcomes(self) -> Outcomes:
        totals = {
            index: total
            for index, field in self._fields.items()
            if (total := field.total()) and total.value != self._earlier.get(index)
        }
        if not totals:
            rolled = ", or press Enter to roll for all" if self._dice else ""
            raise Refusal(f"Type each whole total{rolled}. Anyone left without one goes last.")
        fight = self._fight
        return fight.outcomes(turn_order.roll_initiative(fight.squad, self._named, totals))

    def enter(self) -> None:
        """It applies only once no empty total is left below."""
        fields = list(self._fields.values())
        here = next((place for place, field in enumerate(fields) if field.hasFocus()), 0)
        if self._dice and fields[here].number() is None:
            self._form.roll_if_asked()
        elif any(field.number() is None for field in fields[here + 1 :]):
            focus_first_empty(fields[here + 1 :])
        else:
            super().enter()
