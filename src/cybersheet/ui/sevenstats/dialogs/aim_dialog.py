"""A turn spent aiming: an AWA roll, and the bonus that the GM gives for it."""

from PySide6.QtWidgets import QWidget

from cybersheet.common.refusal import Refusal
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet
from cybersheet.games.sevenstats.rules import turns
from cybersheet.games.sevenstats.wording.offers import AimStep
from cybersheet.games.sevenstats.wording.receipts import Result
from cybersheet.ui.parts.dialogs.preview_dialog import PreviewDialog
from cybersheet.ui.parts.dialogs.receipt_card import ReceiptCard
from cybersheet.ui.parts.fields.bound_fields import labelled
from cybersheet.ui.sevenstats.dialogs.other_sheets import SheetEditor
from cybersheet.ui.sevenstats.dialogs.roll_form import RollForm
from cybersheet.ui.widgets.controls.labels import hint
from cybersheet.ui.widgets.controls.number_fields import NumberField
from cybersheet.ui.widgets.layout.boxes import STRETCH, column, row
from cybersheet.ui.widgets.style.theme import em


class AimDialog(PreviewDialog[SevenStatsSheet]):
    def __init__(self, step: AimStep, editor: SheetEditor, parent: QWidget) -> None:
        super().__init__(editor, parent, step.label, width=36)
        rating = turns.aim_rating(self._sheet)
        form = RollForm("Awareness total")
        form.lines[0].show_roll("Total", rating, self._sheet.dice)
        [self._total] = form.fields
        self._bonus = NumberField("Aim bonus", -99, 99, scale=1.4)
        self.receipt = ReceiptCard()
        self.receipt.setMinimumHeight(em(7))
        bonus = row(labelled("Bonus from the GM", self._bonus), STRETCH)
        about = hint(f"Roll {rating.working}. The book gives the bonus no size.")
        self.set_content(column(about, form, bonus, (self.receipt, 1)))
        self.setAccessibleDescription(about.text())
        for field in self._total, self._bonus:
            field.changed.connect(self.refresh)
        self.refresh()
        self._total.setFocus()

    def outcome(self) -> Result:
        if (bonus := self._bonus.number()) is None:
            total = (
                "Type your total or press Enter to roll"
                if self._total.can_roll
                else "Type your total"
            )
            raise Refusal(f"{total}, then the bonus that it earns.")
        return turns.take_aim(self._sheet, bonus, self._total.total())

    def prompt(self) -> None:
        if self._total.hasFocus() and self._total.number() is None:
            self._total.roll()
        self._bonus.setFocus()
