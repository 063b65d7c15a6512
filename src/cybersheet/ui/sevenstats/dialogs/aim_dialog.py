"""A turn spent aiming: an AWA roll, and the bonus that the GM gives for it."""

from PySide6.QtWidgets import QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.common.refusal import Refusal
from cybersheet.common.words import number
from cybersheet.games.sevenstats.deeds.checks import TakeAim
from cybersheet.games.sevenstats.rules import turns
from cybersheet.games.sevenstats.wording.offers import AimStep
from cybersheet.ui.parts.dialogs.preview_dialog import ReceiptDialog
from cybersheet.ui.parts.dialogs.receipt_card import ReceiptCard
from cybersheet.ui.parts.fields.bound_fields import labelled
from cybersheet.ui.sevenstats.dialogs.other_sheets import SheetEditor
from cybersheet.ui.sevenstats.dialogs.roll_form import RollForm, RollOptions
from cybersheet.ui.widgets.controls.labels import hint
from cybersheet.ui.widgets.controls.number_fields import NumberField
from cybersheet.ui.widgets.layout.boxes import STRETCH, column, row
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.style.theme import em


class AimDialog(ReceiptDialog):
    icon = Icon("target")

    def __init__(self, step: AimStep, editor: SheetEditor, parent: QWidget) -> None:
        super().__init__(editor, [editor.document], parent, f"{editor.name}: {step.label}", 36)
        self._sheet = editor.sheet
        self.confirm.set_label("Apply to sheet")
        rating = turns.aim_rating(self._sheet)
        self._options = RollOptions(self)
        self._form = RollForm(self._options, "Awareness total")
        [self._roll] = self._form.lines
        self._roll.show_roll(f"Awareness {number(rating.total)}", rating, self._sheet.dice)
        self._bonus = NumberField("Aim bonus", -99, 99, scale=1.2)
        self.receipt = ReceiptCard()
        self.receipt.setMinimumHeight(em(7))
        bonus = row(labelled("Bonus from the GM", self._bonus), STRETCH)
        about = hint(
            "Roll Awareness, and the GM gives a bonus. It lasts to the end of your next turn."
        )
        inputs = Card(about, self._form, bonus, leading=True)
        self.set_content(column(inputs, (self.receipt, 1), self._options))
        self.setAccessibleDescription(about.text())
        for source in self._form, self._bonus, self._options:
            source.changed.connect(self.refresh)
        self.refresh()
        self._roll.field.setFocus()

    def deed(self) -> TakeAim:
        total = self._roll.total()
        if (bonus := self._bonus.number()) is None:
            request = self._options.request(self._roll.field.can_roll)
            raise Refusal("Type the bonus that the GM gives for it." if total else request)
        return TakeAim(self._editor.who, self._roll.throw(), bonus)

    def prompt(self) -> None:
        self._form.roll_if_asked()
        self._bonus.setFocus()
