"""The roll dialog's inputs: the attack, and where the character stands in a blast."""

from itertools import pairwise

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QWidget

from cybersheet.games.cybercore.attack import damage_types
from cybersheet.games.cybercore.defences import Blast
from cybersheet.games.cybercore.sheet import LOWEST_TL, Attack, CybercoreSheet
from cybersheet.games.editing import bounds
from cybersheet.games.model import LONGEST_NAME
from cybersheet.ui.parts.fields import labelled
from cybersheet.ui.widgets.buttons import Check
from cybersheet.ui.widgets.choice import Choice
from cybersheet.ui.widgets.flow import Flow
from cybersheet.ui.widgets.inputs import LineField
from cybersheet.ui.widgets.layout import column
from cybersheet.ui.widgets.numbers import Stepper

_HIGHEST_TL = 999_999_999  # as far as a spin box goes


class AttackForm(QWidget):
    changed = Signal()

    def __init__(self, sheet: CybercoreSheet) -> None:
        super().__init__()
        first = Attack(tl=LOWEST_TL, hits=1, type=next(iter(damage_types(sheet))))
        self.recent = Choice("Recent attacks", ((str(old), old) for old in sheet.recent_attacks))
        self.recent.setPlaceholderText("Recent attacks")
        self.recent.setToolTip("The last five attacks: Alt+1 to Alt+5")
        self.tl = Stepper("Threat Level", 1, _HIGHEST_TL, digits=3)
        self._hits = Stepper("Hits", *bounds(first, "hits"), digits=2)
        self._type = Choice("Damage type", ((v, k) for k, v in damage_types(sheet).items()))
        self._modifier = Stepper("Modifier", *bounds(first, "modifier"), digits=3)
        self._name = LineField("Attack name", "Name it (optional)", width=11)
        self._name.setMaxLength(LONGEST_NAME // 2)
        fields = Flow(
            labelled("Threat Level", self.tl),
            labelled("Hits", self._hits),
            self._type,
            labelled("Modifier", self._modifier),
            self._name,
            gap=0.9,
        )
        self.setLayout(column(fields))
        self._show(sheet.recent_attacks[0] if sheet.recent_attacks else first)
        for stepper in self.tl, self._hits, self._modifier:
            stepper.changed.connect(self._edited)
        self._type.currentIndexChanged.connect(self._edited)
        self._name.textChanged.connect(self._edited)
        self.recent.activated.connect(self.recall)

    def attack(self) -> Attack:
        return Attack(
            name=self._name.text().strip(),
            tl=self.tl.value(),
            hits=self._hits.value(),
            type=self._type.value(),
            modifier=self._modifier.value(),
        )

    def focus_next(self) -> bool:
        """From TL to Hits to type, in the order that a GM says them. False from anywhere else."""
        for field, following in pairwise((self.tl, self._hits, self._type)):
            if field.hasFocus():
                following.setFocus(Qt.FocusReason.TabFocusReason)
                return True
        return False

    def _show(self, attack: Attack) -> None:
        self.tl.set_number(min(attack.tl, _HIGHEST_TL))
        self._hits.set_number(attack.hits)
        self._type.set_value(attack.type)
        self._modifier.set_number(attack.modifier)
        self._name.setText(attack.name)

    def recall(self, index: int) -> None:
        self.recent.setCurrentIndex(index)
        with QSignalBlocker(self):
            self._show(self.recent.value())
        self._edited()

    def _edited(self) -> None:
        if not self.signalsBlocked():
            self.recent.setCurrentIndex(-1)
            self.recent.set_value(self.attack())
        self.changed.emit()


class BlastForm(Flow):
    changed = Signal()

    def __init__(self) -> None:
        self._out = Check("Out of the blast, if the roll lets me move")
        self._measured = Check("or work it out:")
        self._squares = [
            Stepper(name, 0, 99, start)
            for name, start in (("Radius", 2), ("Distance", 1), ("Move", 2))
        ]
        fields = (labelled(each.accessibleName(), each) for each in self._squares)
        super().__init__(self._out, self._measured, *fields, gap=0.7)
        for stepper in self._squares:
            stepper.changed.connect(self._measure)
        for check in self._out, self._measured:
            check.toggled.connect(self._ticked)

    def blast(self) -> Blast | bool:
        if self._measured.isChecked():
            return Blast(*(stepper.value() for stepper in self._squares))
        return self._out.isChecked()

    def _measure(self) -> None:
        self._measured.setChecked(True)
        self.changed.emit()

    def _ticked(self, on: bool) -> None:
        if on:
            (self._measured if self.sender() is self._out else self._out).setChecked(False)
        self.changed.emit()
