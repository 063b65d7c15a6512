"""The base of every dialog that takes a roll."""

from dataclasses import replace

from cybersheet.ui.documents.act_reports import Outcomes
from cybersheet.ui.parts.dialogs.preview_dialog import ReceiptDialog
from cybersheet.ui.sevenstats.dialogs.roll_form import RollLine


class RollDialog(ReceiptDialog):
    """It adds to its act a warning for each total that the table's dice cannot make."""

    def rolled(self) -> Outcomes:
        """What the rolls so far come to. A Refusal says what is missing or wrong."""
        raise NotImplementedError

    def outcomes(self) -> Outcomes:
        outcomes, document = self.rolled(), self._editor.document
        lines = (line for line in self.findChildren(RollLine) if line.isVisibleTo(self))
        own = outcomes[document]
        warnings = (*own.receipt.warnings, *filter(None, (line.warning for line in lines)))
        return {**outcomes, document: replace(own, receipt=own.receipt._replace(warnings=warnings))}
