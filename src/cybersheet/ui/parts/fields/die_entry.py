"""A die: the player's own, typed, or the app's."""

from PySide6.QtWidgets import QWidget

from cybersheet.artwork import symbols
from cybersheet.common.refusal import Refusal
from cybersheet.games.rules.die import read_die, roll_die
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.labels import Label
from cybersheet.ui.widgets.controls.number_fields import NumberField
from cybersheet.ui.widgets.layout.boxes import STRETCH, row


class DieField(NumberField):
    def __init__(self, name: str, sides: int, scale: float = 1) -> None:
        super().__init__(name, 1, sides, scale=scale)

    def read(self, text: str) -> int | None:
        return read_die(text, self.high) if text.strip() else None

    def roll(self) -> None:
        self.set_number(roll_die(self.high))
        if self.hasFocus():
            self.selectAll()
        self.changed.emit()

    def value(self) -> int:
        if self.problem or (face := self.number()) is None:
            raise Refusal(
                self.problem or f"Type your d{self.high}, or press Enter to have it rolled."
            )
        return face

    def prompt(self) -> None:
        """Enter, with no result yet: come to the die, and from there roll it."""
        if self.hasFocus() and not self.text().strip():
            self.roll()
        self.setFocus()
        self.selectAll()


class DieEntry(QWidget):
    def __init__(self, sides: int) -> None:
        super().__init__()
        self.field = DieField(f"d{sides}", sides, scale=1.6)
        own = Label("or type your own die", muted=True)
        self.setLayout(
            row(self.field, Button("Roll for me", self._roll, icon=symbols.DICE), own, STRETCH)
        )

    def _roll(self) -> None:
        self.field.setFocus()
        self.field.roll()
