"""A result and every change that it would make, before it is applied."""

from itertools import zip_longest

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QGridLayout, QWidget

from cybersheet.games.log import Tone
from cybersheet.games.receipt import Receipt
from cybersheet.text import shortened
from cybersheet.ui.widgets.card import Card
from cybersheet.ui.widgets.layout import STRETCH, column, row
from cybersheet.ui.widgets.text import Label, hint
from cybersheet.ui.widgets.theme import colours, em


class ReceiptCard(Card):
    def __init__(self, *, corner: QWidget | None = None, foot: QWidget | None = None) -> None:
        self.title = Label(scale=1.5, bold=True, wrap=True)
        self.arithmetic = Label(muted=True, wrap=True)
        self._notes: list[Label] = []
        self._note_column = column(gap=0.35)
        self.warnings = Label(bold=True, wrap=True)
        self._changes: list[tuple[Label, Label, Label]] = []
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(em(1))
        self._grid.setVerticalSpacing(em(0.1))
        self._grid.setColumnStretch(2, 1)
        super().__init__(
            row((self.title, 1), *([corner] if corner else [])),
            self.arithmetic,
            self._note_column,
            self._grid,
            self.warnings,
            *([foot] if foot else []),
            STRETCH,
            gap=0.3,
        )
        _colour(self.warnings, colours().warn)

    def show_message(self, message: str) -> None:
        """In place of a result: what is still needed, or why it is refused."""
        self.show_receipt(Receipt("", notes=tuple(message.splitlines())))
        self.set_tone(None)

    def show_receipt(self, receipt: Receipt) -> None:
        self.set_tone(receipt.tone)
        _colour(
            self.title, colours().text if receipt.tone is Tone.PLAIN else colours().of(receipt.tone)
        )
        self.title.show_text(receipt.title)
        self.arithmetic.show_text(receipt.arithmetic)
        while len(self._notes) < len(receipt.notes):
            self._notes.append(note := Label(wrap=True))
            self._note_column.addWidget(note)
        for note, text in zip_longest(self._notes, receipt.notes):
            note.show_text(text or "")
        self.warnings.show_text("\n".join(receipt.warnings))
        while len(self._changes) < len(receipt.changes):
            labels = Label(), Label(bold=True), hint()
            for place, label in enumerate(labels):
                self._grid.addWidget(label, len(self._changes), place)
            self._changes.append(labels)
        texts = [
            (shortened(c.label, 30), f"{c.before} → {c.after}", c.why) for c in receipt.changes
        ]
        texts += [("", "", "")] * (len(self._changes) - len(texts))
        for labels, line in zip(self._changes, texts, strict=True):
            for label, text in zip(labels, line, strict=True):
                label.show_text(text)


def _colour(label: Label, colour: str) -> None:
    palette = QPalette()
    palette.setColor(QPalette.ColorRole.WindowText, QColor(colour))
    label.setPalette(palette)
