"""A name that is quick to type if it is a usual one, and possible if it is not."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QCompleter

from cybersheet.ui.widgets.access.orca import TABS, is_orca_listening
from cybersheet.ui.widgets.controls.buttons import ENTER
from cybersheet.ui.widgets.controls.choice import OpenChoice


class CompletingChoice(OpenChoice):
    def __init__(self, name: str, suggestions: Sequence[str], start: str) -> None:
        super().__init__(name, suggestions, width=8.5)
        completer = QCompleter(list(suggestions), self)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        completer.setCompletionMode(QCompleter.CompletionMode.InlineCompletion)
        self.line.setCompleter(completer)
        self.show_name(start)

    def show_name(self, name: str) -> None:
        self.setCurrentIndex(self.findText(name))
        self.setEditText(name)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if event.key() in ENTER:
            event.ignore()  # taking the completion must not keep Enter from the dialog

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if is_orca_listening() and event.reason() in TABS:  # its line selects itself, later
            return
        QTimer.singleShot(0, self, self._select_untouched)  # after a click has placed the cursor

    def _select_untouched(self) -> None:
        if not self.line.isModified():
            self.line.selectAll()
