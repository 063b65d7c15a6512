"""The one form for whatever the table rolls: a line for each who rolls."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cybersheet.games.rules.derived_values import Derived
from cybersheet.games.sevenstats.model.contest import RATINGS, TOTALS, Total
from cybersheet.games.sevenstats.model.dice import Dice
from cybersheet.ui.widgets.controls.labels import Label, hint
from cybersheet.ui.widgets.controls.number_fields import NumberField
from cybersheet.ui.widgets.layout.boxes import column, row


class TotalField(NumberField):
    """Typed, or else rolled. A rolled total keeps its dice, and follows the rating."""

    def __init__(self, name: str, scale: float = 1) -> None:
        super().__init__(name, *TOTALS, scale=scale)
        self._dice: Dice | None = None
        self._rating: Derived | None = None
        self._rolled: int | None = None

    @property
    def can_roll(self) -> bool:
        return self._dice is not None and self._rating is not None

    def set_rating(self, dice: Dice | None, rating: Derived | None) -> None:
        """None is a rating that the app does not know. It emits nothing."""
        rolled_on, self._dice, self._rating = self._dice, dice, rating
        if self._rolled is not None:
            if dice != rolled_on or rating is None:
                self._rolled = None
            self._show_roll()

    def roll(self) -> None:
        """It emits nothing."""
        if self._dice and self.can_roll:
            self._rolled = self._dice.roll()
            self._show_roll()

    def total(self) -> Total | None:
        typed = self.number()
        return self._rolled_total() or (None if typed is None else Total(typed))

    def _rolled_total(self) -> Total | None:
        if self._rolled is None or self._dice is None or self._rating is None:
            return None
        return self._dice.total(self._rolled, self._rating)

    def _show_roll(self) -> None:
        total = self._rolled_total()
        self.set_number(total.value if total else None)
        if self.hasFocus():
            self.selectAll()  # so that typing replaces it

    def _judge(self, text: str) -> None:
        self._rolled = None
        super()._judge(text)


class RollLine(QWidget):
    """One roll: its field, who makes it, and what they add to their dice."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.field = TotalField(name, scale=1.2)
        self._title, self._working = Label(wrap=True), hint()
        self.setLayout(row(self.field, (column(self._title, self._working, gap=0), 1)))

    def show_roll(self, title: str, rating: Derived | None, dice: Dice | None) -> None:
        """None is a rating that the app does not know."""
        self._title.setText(title)
        self._working.show_text(rating.working if rating else "")
        self.field.setAccessibleDescription(title if rating else "")
        self.field.set_rating(dice, rating)

    def total(self) -> Total | None:
        return self.field.total()


class RollForm(QWidget):
    """`names` are those of its fields, in the order that the table calls them out."""

    changed = Signal()

    def __init__(self, *names: str, across: bool = False) -> None:
        super().__init__()
        self.lines = [RollLine(name) for name in names]
        self.fields = [line.field for line in self.lines]
        self.setLayout((row if across else column)(*((line, 1) for line in self.lines), gap=0.3))
        for field in self.fields:
            field.changed.connect(self.changed)

    def roll(self) -> None:
        """All that has not been typed."""
        for field in self.fields:
            if not field.typed:
                field.roll()
        self.changed.emit()

    def roll_if_asked(self) -> None:
        """Enter in an empty field has all of the empty ones rolled."""
        empty = [field for field in self.fields if field.number() is None]
        if any(field.hasFocus() for field in empty):
            for field in empty:
                field.roll()
            self.changed.emit()


def rating_field(name: str) -> NumberField:
    return NumberField(name, *RATINGS)


def focus_first_empty(fields: Sequence[NumberField]) -> None:
    for field in fields:
        if field.isVisibleTo(field.window()) and field.number() is None:
            field.setFocus()
            field.selectAll()
            return
