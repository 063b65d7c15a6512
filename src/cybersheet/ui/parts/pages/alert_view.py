"""A document's alert, which stays until it is answered."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from cybersheet.common.tone import Tone
from cybersheet.ui.documents.document import AnyDocument
from cybersheet.ui.widgets.access.speech import PAUSE_FOR_A_WINDOW, speak
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.labels import Label
from cybersheet.ui.widgets.layout.boxes import column, discard, row, set_shown
from cybersheet.ui.widgets.layout.card import Card


class AlertView(QWidget):
    """With no alert it takes no room."""

    def __init__(self, document: AnyDocument, *, in_a_row: bool = False) -> None:
        """A board asks once about all its members' files, so a row leaves those to it."""
        super().__init__()
        self._in_a_row = in_a_row
        self._document, self._column = document, column()
        self._card: Card | None = None
        self.setLayout(self._column)
        document.alert_changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        if self._card:
            discard(self._card)
            self._card = None
        if alert := self._document.own_alert if self._in_a_row else self._document.alert:
            answers = alert.answers or (("Dismiss", partial(self._document.set_alert, None)),)
            buttons = (Button(label, answer) for label, answer in answers)
            self._card = Card(row((Label(alert.text, wrap=True), 1), *buttons))
            self._card.set_padding(1, 0.35, 0.5)
            self._card.set_tone(Tone.WARN)
            self._column.addWidget(self._card)
            QTimer.singleShot(
                0, self._card, lambda: speak(self, "alert", alert.text, PAUSE_FOR_A_WINDOW)
            )
        set_shown(self, alert is not None)
