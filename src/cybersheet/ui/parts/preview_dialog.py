"""A dialog that shows what a rule would do as the player types, and then applies it."""

from typing import Generic

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from cybersheet.games.problems import Refusal
from cybersheet.games.receipt import Outcome
from cybersheet.games.sheet import S
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.parts.receipt_card import ReceiptCard
from cybersheet.ui.widgets.buttons import ENTER
from cybersheet.ui.widgets.dialog import Dialog
from cybersheet.ui.widgets.numbers import NumberField


class PreviewDialog(Dialog, Generic[S]):
    receipt: ReceiptCard

    def __init__(self, editor: Editor[S], parent: QWidget, title: str, width: float) -> None:
        super().__init__(parent, f"{editor.document.label}: {title}", "Apply to sheet", width)
        self._editor, self._sheet = editor, editor.sheet
        self._previewed: Outcome[S] | None = None
        # A reload from disk would leave this dialog describing a sheet that is gone.
        editor.document.changed.connect(self.reject)

    def outcome(self) -> Outcome[S]:
        """What the answers so far come to. A Refusal says what is missing or wrong."""
        raise NotImplementedError

    def prompt(self) -> None:
        """Enter was pressed before there was anything to apply."""

    def refresh(self) -> None:
        try:
            self._previewed, message = self.outcome(), ""
        except Refusal as refusal:
            self._previewed, message = None, str(refusal)
        if mistyped := self._mistyped():  # afterwards, as the outcome decides which are shown
            self._previewed, message = None, mistyped.problem
        if self._previewed:
            self.receipt.show_receipt(self._previewed.receipt)
        else:
            self.receipt.show_message(message)
        self.confirm.setEnabled(self._previewed is not None)
        self.grow_to_fit()

    def accept(self) -> None:
        if (outcome := self._previewed) is not None:
            self._editor.document.changed.disconnect(self.reject)
            super().accept()
            self._editor.workspace.history.record({self._editor.document: outcome})

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER:
            super().keyPressEvent(event)
        elif event.isAutoRepeat():  # a held key would roll and apply unseen
            return
        elif mistyped := self._mistyped():
            mistyped.setFocus()
            mistyped.selectAll()
        elif self._previewed is None:
            self.prompt()
        else:
            self.accept()

    def _mistyped(self) -> NumberField | None:
        fields = self.findChildren(NumberField)
        return next(
            (f for f in fields if f.problem and f.isEnabled() and f.isVisibleTo(self)), None
        )
