"""A result and every change that it would make, before it is applied."""

from itertools import zip_longest

from PySide6.QtWidgets import QGridLayout, QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.common.text import shortened
from cybersheet.common.tone import Tone
from cybersheet.games.rules.receipt import Receipt
from cybersheet.ui.widgets.controls.icon_labels import TONE_ICONS, IconPlate
from cybersheet.ui.widgets.controls.labels import Label, hint
from cybersheet.ui.widgets.layout.boxes import STRETCH, at_top, column, row, set_shown
from cybersheet.ui.widgets.layout.card import Card, Divider
from cybersheet.ui.widgets.style.theme import em

_WAITING, _BLANK = Icon("info"), ("", "", "")


class ReceiptCard(Card):
    def __init__(self, *, corner: QWidget | None = None, foot: QWidget | None = None) -> None:
        self.headline, self.summary = Label(scale=1.35, bold=True, wrap=True), Label(wrap=True)
        self.warnings, self._working = Label(bold=True, wrap=True), hint()
        self.warnings.set_tone(Tone.WARN)
        self._icon, self._rule = IconPlate(_WAITING), Divider()
        self._changes: list[tuple[Label, Label, Label]] = []
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(em(0.9))
        self._grid.setVerticalSpacing(em(0.1))
        self._grid.setColumnStretch(2, 1)
        title = row((self.headline, 100), STRETCH, *([at_top(corner)] if corner else []))
        news = column(STRETCH, title, self.summary, self.warnings, STRETCH, gap=0)
        top = row(at_top(self._icon), (news, 1), gap=0.8)
        super().__init__(
            top, *([foot] if foot else []), self._rule, self._working, self._grid, STRETCH, gap=0.45
        )

    def show_message(self, message: str) -> None:
        """In place of a result: what is still needed, or why it is refused."""
        self.show_receipt(Receipt("", "", summary=message))
        self._icon.show_icon(_WAITING, Tone.PLAIN)

    def show_receipt(self, receipt: Receipt) -> None:
        self.set_tone(receipt.tone)
        self._icon.show_icon(TONE_ICONS[receipt.tone], receipt.tone)
        self.headline.set_tone(receipt.tone)
        self.headline.show_text(receipt.headline)
        self.summary.show_text(receipt.summary)
        self.warnings.show_text("\n".join(receipt.warnings))
        self._working.show_text("\n".join(filter(None, (receipt.arithmetic, *receipt.notes))))
        set_shown(self._rule, bool(self._working.text() or receipt.changes))
        while len(self._changes) < len(receipt.changes):
            labels = Label(scale=0.93), Label(scale=0.93, bold=True), hint()
            for place, label in enumerate(labels):
                self._grid.addWidget(label, len(self._changes), place)
            self._changes.append(labels)
        for labels, change in zip_longest(self._changes, receipt.changes):
            texts = (shortened(change.label, 30), change.figures, change.why) if change else _BLANK
            for label, text in zip(labels, texts, strict=True):
                label.show_text(text)
