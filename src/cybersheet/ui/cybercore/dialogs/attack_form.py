"""The figures of an attack, as the GM calls them out."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import pairwise

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from cybersheet.common.refusal import Refusal
from cybersheet.games.cybercore.model.sheet import USUAL_RADIUS, Attack
from cybersheet.games.cybercore.rules.attack import read_damage_type
from cybersheet.games.model.base import LONGEST_NAME
from cybersheet.games.model.editing import bounds
from cybersheet.ui.parts.fields.bound_fields import labelled
from cybersheet.ui.widgets.access.shortcuts import key_by_place
from cybersheet.ui.widgets.controls.completing_choice import CompletingChoice
from cybersheet.ui.widgets.controls.labels import explain
from cybersheet.ui.widgets.controls.line_field import LineField
from cybersheet.ui.widgets.controls.number_fields import NumberField, Stepper
from cybersheet.ui.widgets.layout.boxes import set_shown
from cybersheet.ui.widgets.layout.flow import Flow
from cybersheet.ui.widgets.windows.dialog import Dialog

_HIGHEST_TL = 999_999_999


class AttackForm(Flow):
    """A name that came with an attack belongs to its figures, and goes when they change."""

    changed = Signal()

    def __init__(self, attack: Attack, damage_types: Sequence[str]) -> None:
        self._known_types = set(damage_types)
        self.tl = Stepper("Threat Level", 1, _HIGHEST_TL, digits=3)
        self._hits = Stepper("Hits", *bounds(attack, "hits"), digits=2)
        self._type = CompletingChoice("Damage type", [n.capitalize() for n in damage_types], "")
        self._radius = NumberField("Radius", 0, 99)
        self._radius.setPlaceholderText("none")
        explain(self._radius, "A blast’s radius, in squares. Leave it empty for any other attack.")
        self._radius_row = labelled("Radius", self._radius)
        self._name = LineField("Attack name", "Name it (optional)", width=12)
        self._name.setMaxLength(LONGEST_NAME // 2)
        super().__init__(
            labelled("Threat Level", self.tl),
            labelled("Hits", self._hits),
            self._type,
            self._radius_row,
            self._name,
            gap=0.9,
        )
        self.show_attack(attack)
        for field in self.tl, self._hits, self._radius:
            field.changed.connect(self._figures_edited)
        self._type.editTextChanged.connect(self._figures_edited)
        self._name.textEdited.connect(self._name_edited)

    @property
    def radius(self) -> int | None:
        return self._radius.number() if self._area else None

    def attack(self) -> Attack:
        """Raises a Refusal while the damage type is missing."""
        damage_type = read_damage_type(self._type.currentText())
        if damage_type.isdigit() and damage_type not in self._known_types:  # a die, typed early
            raise Refusal(f"{damage_type} is a number. Name a damage type, such as Slash.")
        return Attack(
            name=self._name.text().strip(),
            tl=self.tl.value(),
            hits=self._hits.value(),
            type=damage_type,
            area=self._area,
            radius=self.radius,
        )

    def show_attack(self, attack: Attack) -> None:
        self._named: Attack | None = attack
        self._known_types.add(attack.type)
        self.tl.set_number(min(attack.tl, _HIGHEST_TL))
        self._hits.set_number(attack.hits)
        with QSignalBlocker(self._type):
            self._type.show_name(attack.type.capitalize())
        self._radius.set_number(attack.radius if attack.area else USUAL_RADIUS)
        self._name.setText(attack.name)
        self.set_area(attack.area)

    def start_anew(self) -> None:
        """The figures stay, to be typed over. Their name goes once they differ."""
        for field in self.findChildren(NumberField):
            field.set_number(field.number())
        with suppress(Refusal):
            self._named = self.attack()
        self.tl.setFocus()
        self.tl.selectAll()

    def set_area(self, area: bool) -> None:
        self._area = area
        set_shown(self._radius_row, area)
        self._show_name_if_it_fits()

    def focus_next(self) -> bool:
        """From one figure to the next. False from the last, and from anywhere else."""
        fields: list[QWidget] = [self.tl, self._hits, self._type, *[self._radius] * self._area]
        for field, following in pairwise(fields):
            if field.hasFocus():
                following.setFocus(Qt.FocusReason.TabFocusReason)
                return True
        return False

    def _name_edited(self) -> None:
        self._named = None  # the player's own word for this attack, whatever its figures
        self.changed.emit()

    def _figures_edited(self) -> None:
        self._show_name_if_it_fits()
        self.changed.emit()

    def _show_name_if_it_fits(self) -> None:
        if named := self._named:
            try:
                same = self.attack().has_figures_of(named)
            except Refusal:
                same = False
            self._name.setText(named.name if same else "")


class NewAttackKey(QObject):
    """N, or Ctrl+N. Were N taken as typing, the next Threat Level would pass for the die."""

    def __init__(self, dialog: Dialog, start: Callable[[], object]) -> None:
        super().__init__(dialog)
        self._start = start
        dialog.add_shortcut("Ctrl+N", start)
        dialog.installEventFilter(self)  # for the keys that its buttons pass on

    def watch(self, part: QWidget) -> None:
        for field in part.findChildren(NumberField):
            field.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        if is_n := Qt.Key.Key_N in (event.key(), key_by_place(event)):
            self._start()
        return is_n
