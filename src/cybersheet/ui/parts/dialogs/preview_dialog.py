"""Dialogs whose preview is one receipt."""

from typing import Generic

from PySide6.QtWidgets import QWidget

from cybersheet.games.model.sheet import S
from cybersheet.games.model.squad import Squad
from cybersheet.games.rules.receipt import Receipt
from cybersheet.ui.documents.act_reports import Outcomes
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.parts.dialogs.act_dialog import ActDialog
from cybersheet.ui.parts.dialogs.receipt_card import ReceiptCard


class ReceiptDialog(ActDialog):
    receipt: ReceiptCard

    def receipt_of(self, outcomes: Outcomes) -> Receipt:
        """By default, that of the dialog's own sheet."""
        outcome, editor = outcomes[self._editor.document], self._editor
        is_member = editor.board and not isinstance(editor.sheet, Squad)
        return outcome.told_of(editor.name) if is_member else outcome.receipt

    def show_preview(self, outcomes: Outcomes, message: str) -> None:
        if outcomes:
            self.receipt.show_receipt(self.receipt_of(outcomes))
        else:
            self.receipt.show_message(message)


class PreviewDialog(ReceiptDialog, Generic[S]):
    """For an act on one sheet."""

    _editor: Editor[S]

    def __init__(self, editor: Editor[S], parent: QWidget, title: str, width: float) -> None:
        super().__init__(editor, [editor.document], parent, f"{editor.name}: {title}", width)
        self._sheet = editor.sheet
        if not isinstance(editor.sheet, Squad):
            self.confirm.set_label("Apply to sheet")
