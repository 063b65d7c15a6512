"""A dialog that shows what a rule would do as the player types, and then applies it."""

from typing import Any

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from cybersheet.games.problems import Refusal
from cybersheet.games.receipt import Outcome
from cybersheet.ui.documents.document import Document
from cybersheet.ui.parts.receipt_card import ReceiptCard
from cybersheet.ui.widgets.buttons import ENTER
from cybersheet.ui.widgets.dialog import Dialog


class PreviewDialog(Dialog):
    receipt: ReceiptCard

    def __init__(self, document: Document, parent: QWidget, title: str, width: float) -> None:
        super().__init__(parent, title, "Apply to sheet", width)
        self._document = document
        self._previewed: Outcome[Any] | None = None
        # A reload from disk would leave this dialog describing a sheet that is gone.
        document.changed.connect(self.reject)

    def outcome(self) -> Outcome[Any]:
        """What the answers so far come to. A Refusal says what is missing or wrong."""
        raise NotImplementedError

    def prompt(self) -> None:
        """Enter was pressed before there was anything to apply."""

    def refresh(self) -> None:
        try:
            self._previewed = self.outcome()
            self.receipt.show_receipt(self._previewed.receipt)
        except Refusal as refusal:
            self._previewed = None
            self.receipt.show_message(str(refusal))
        self.confirm.setEnabled(self._previewed is not None)
        self.grow_to_fit()

    def accept(self) -> None:
        if (outcome := self._previewed) is not None:
            self._document.changed.disconnect(self.reject)
            super().accept()
            self._document.record(outcome)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and self._previewed is None:
            self.prompt()
        else:
            super().keyPressEvent(event)
