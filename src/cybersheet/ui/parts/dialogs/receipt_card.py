"""A result and every change that it would make, before it is applied."""

from itertools import zip_longest

from PySide6.QtWidgets import QGridLayout, QWidget

from cybersheet.common.text import shortened
from cybersheet.common.tone import Tone
from cybersheet.games.rules.receipt import Receipt
from cybersheet.ui.widgets.controls.labels import Label, hint
from cybersheet.ui.widgets.layout.boxes import STRETCH, column, row
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.style.theme import em


class ReceiptCard(Card):
    def __init__(self, *, corner: QWidget | None = None, foot: QWidget | None = None) -> None:
        self.headline, self.summary = Label(scale=1.35, bold=True, wrap=True), Label(wrap=True)
        self.warnings, self._working = Label(bold=True, wrap=True), hint()
        self.warnings.set_tone(Tone.WARN)
        self._changes: list[tuple[Label, Label]] = []
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(em(1))
        self._grid.setVerticalSpacing(0)
        self._grid.setColumnStretch(1, 1)
        details = column(self._working, self._grid, gap=0.3)
        details.setContentsMargins(0, em(0.5), 0, 0)
        super().__init__(
            row((self.headline, 1), *([corner] if corner else [])),
            self.summary,
            self.warnings,
            *([foot] if foot else []),
            details,
            STRETCH,
            gap=0.3,
        )

    def show_message(self, message: str) -> None:
        """In place of a result: what is still needed, or why it is refused."""
        self.show_receipt(Receipt("", "", summary=message))
        self.set_tone(None)

    def show_receipt(self, receipt: Receipt) -> None:
        self.set_tone(receipt.tone)
        self.headline.set_tone(receipt.tone)
        self.headline.show_text(receipt.headline)
        self.summary.show_text(receipt.summary)
        self.warnings.show_text("\n".join(receipt.warnings))
        self._working.show_text("\n".join(filter(None, (receipt.arithmetic, *receipt.notes))))
        while len(self._changes) < len(receipt.changes):
            labels = Label(scale=0.93), hint()
            for place, label in enumerate(labels):
                self._grid.addWidget(label, len(self._changes), place)
            self._changes.append(labels)
        for (what, why), change in zip_longest(self._changes, receipt.changes):
            what.show_text(f"{shortened(change.label, 30)} {change.figures}" if change else "")
            why.show_text(change.why if change else "")
