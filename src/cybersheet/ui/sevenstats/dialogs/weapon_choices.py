"""What an attack is made with: the weapon, how it is used this time, and any aim."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet, Weapon, WeaponKind
from cybersheet.games.sevenstats.rules.weapons import skill_options
from cybersheet.ui.parts.fields.bound_fields import labelled, options_of
from cybersheet.ui.sevenstats.dialogs.roll_form import leave_focus_in_the_rolls
from cybersheet.ui.widgets.controls.buttons import Check
from cybersheet.ui.widgets.controls.choice import Choice
from cybersheet.ui.widgets.controls.number_fields import Stepper
from cybersheet.ui.widgets.layout.boxes import as_widget, row, set_shown


class WeaponChoices(QObject):
    changed = Signal()

    def __init__(self, sheet: SevenStatsSheet, start: Weapon | None, parent: QObject) -> None:
        super().__init__(parent)
        self._sheet = sheet
        weapons = [("Unarmed", None), *((weapon.title, weapon) for weapon in sheet.weapons)]
        self._weapons = Choice[Weapon | None]("Weapon", weapons)
        self._weapons.set_value(start)
        self._kind = Choice("Kind of attack", options_of(WeaponKind))
        self._skill = Choice[str | None]("Rolled with")
        self._aimed = Check("Aimed", sheet.aim is not None)
        self._aimed.setToolTip("Aiming takes a turn and an AWA roll. The GM gives the bonus.")
        self._aim_bonus = Stepper("Aim bonus", -999, 999, sheet.aim or 0, digits=2)
        self._aim_row = as_widget(row(self._aimed, self._aim_bonus, gap=0.2))
        self.widgets: list[QWidget] = [
            labelled("with", self._weapons),
            self._kind,
            labelled("rolling", self._skill),
            self._aim_row,
        ]
        leave_focus_in_the_rolls([self._weapons, self._kind, self._skill, self._aimed])
        self._choose_weapon()
        self._weapons.activated.connect(self._choose_weapon)
        self._kind.activated.connect(self._choose_kind)
        self._aimed.toggled.connect(self._show_aim)
        self._skill.activated.connect(self.changed)
        self._aim_bonus.changed.connect(self.changed)

    @property
    def weapon(self) -> Weapon | None:
        weapon, kind = self._weapons.value(), self._kind.value()
        if weapon is None and kind is WeaponKind.MELEE:
            return None
        return (weapon or Weapon(name="something to hand")).but(kind=kind)

    @property
    def skill(self) -> str | None:
        return self._skill.value()

    @property
    def aim(self) -> int | None:
        aimed = self._aimed.isChecked() and self._kind.value() is not WeaponKind.MELEE
        return self._aim_bonus.value() if aimed else None

    def _choose_weapon(self) -> None:
        weapon = self._weapons.value()
        self._kind.set_value(weapon.kind if weapon else WeaponKind.MELEE)
        self._choose_kind()

    def _choose_kind(self) -> None:
        sheet, weapon = self._sheet, self._weapons.value()
        self._skill.set_options(skill_options(sheet, self._kind.value()))
        if weapon:
            self._skill.set_value(weapon.skill_name)
        self._show_aim()

    def _show_aim(self) -> None:
        set_shown(self._aim_row, self._kind.value() is not WeaponKind.MELEE)
        self._aim_bonus.setEnabled(self._aimed.isChecked())
        self.changed.emit()
