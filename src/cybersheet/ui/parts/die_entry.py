"""A die: the player's own, typed, or the app's."""

from PySide6.QtWidgets import QWidget

from cybersheet.games.die import read_die, roll_die
from cybersheet.games.problems import Refusal
from cybersheet.ui.widgets.buttons import Button
from cybersheet.ui.widgets.inputs import NumberField
from cybersheet.ui.widgets.layout import STRETCH, row
from cybersheet.ui.widgets.text import Label


class DieEntry(QWidget):
    def __init__(self, sides: int) -> None:
        super().__init__()
        self._sides = sides
        self.field = NumberField(f"d{sides}", f"[0-9]{{0,{len(str(sides))}}}", scale=1.6)
        self.changed = self.field.textChanged
        own = Label("or type your own die", muted=True)
        self.setLayout(row(self.field, Button("Roll for me", self.roll), own, STRETCH))

    def roll(self) -> None:
        self.field.setText(str(roll_die(self._sides)))
        self.field.setFocus()
        self.field.selectAll()

    def value(self) -> int:
        if not self.field.text():
            raise Refusal(f"Type your d{self._sides}, or press Enter to have it rolled.")
        return read_die(self.field.text(), self._sides)

    def prompt(self) -> None:
        """Enter, with no result yet: come to the die, and from there roll it."""
        if self.field.hasFocus() and not self.field.text():
            self.roll()
        else:
            self.field.setFocus()
            self.field.selectAll()
