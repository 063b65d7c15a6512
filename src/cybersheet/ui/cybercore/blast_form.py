"""Where a character stands in an area attack."""

from PySide6.QtCore import Signal

from cybersheet.games.cybercore.defences import Blast
from cybersheet.games.cybercore.sheet import USUAL_DISTANCE, Attack
from cybersheet.ui.parts.fields import labelled
from cybersheet.ui.widgets.buttons import Check
from cybersheet.ui.widgets.flow import Flow
from cybersheet.ui.widgets.layout import set_shown
from cybersheet.ui.widgets.numbers import Stepper


class BlastForm(Flow):
    """It shows only what counts: squares for a blast, and the player's word for a cone."""

    changed = Signal()

    def __init__(self, move: int) -> None:
        self.distance = Stepper("Distance", 0, 99, USUAL_DISTANCE)
        self._move = Stepper("Move", 0, 99, move)
        self._out = Check("Out of it, if the roll lets me move")
        self._squares = (
            labelled("Distance from the centre", self.distance),
            labelled("Move", self._move),
        )
        super().__init__(*self._squares, self._out, gap=0.9)
        for signal in self.distance.changed, self._move.changed, self._out.toggled:
            signal.connect(self.changed)

    def show_for(self, attack: Attack) -> None:
        set_shown(self, attack.area)
        set_shown(self._out, attack.radius is None)
        for field in self._squares:
            set_shown(field, attack.radius is not None)

    def blast(self, attack: Attack) -> Blast | bool:
        if attack.radius is None:
            return attack.area and self._out.isChecked()
        return self.squares(attack.radius)

    def squares(self, radius: int) -> Blast:
        return Blast(radius, self.distance.value(), self._move.value())
