"""Entering a threat or a foe. Its DR, further attacks and note are folded away until needed."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from cybersheet.common.text import shortened
from cybersheet.games.cybercore.model.gear import BOOK_TYPES
from cybersheet.games.cybercore.model.squad import (
    MOST_FURTHER_ATTACKS,
    CybercoreSquad,
    Foe,
    FoeAttack,
    Threat,
)
from cybersheet.games.cybercore.model.words import dr_label
from cybersheet.games.cybercore.rules.attack import read_damage_type
from cybersheet.games.cybercore.wording.squad_offers import ThreatStep
from cybersheet.games.model.base import MOST_COUNT, Gauge
from cybersheet.ui.cybercore.dialogs.fighters import Fighters
from cybersheet.ui.documents.act_reports import Outcomes
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.parts.dialogs.step_dialog import StepDialog
from cybersheet.ui.parts.dialogs.steps import dialog_for
from cybersheet.ui.parts.fields.bound_fields import labelled
from cybersheet.ui.widgets.controls.buttons import Button, CrossButton
from cybersheet.ui.widgets.controls.completing_choice import CompletingChoice
from cybersheet.ui.widgets.controls.fold import Fold
from cybersheet.ui.widgets.controls.labels import caption
from cybersheet.ui.widgets.controls.line_field import LineField
from cybersheet.ui.widgets.controls.number_fields import NumberField, Stepper
from cybersheet.ui.widgets.controls.text_area import NoteField
from cybersheet.ui.widgets.layout.boxes import STRETCH, as_widget, column, discard, row
from cybersheet.ui.widgets.layout.flow import Flow


class ThreatEditor(StepDialog[CybercoreSquad]):
    def __init__(self, step: ThreatStep, editor: Editor[CybercoreSquad], parent: QWidget) -> None:
        self._extras = extras = _Extras(step.old, _damage_types(step.old, Fighters(editor)))
        fold = Fold("DR, further attacks and a note", extras, is_open=bool(step.old.details))
        super().__init__(step, editor, parent, fold)
        extras.changed.connect(self.refresh)
        fold.toggled.connect(self.grow_to_fit)

    def outcomes(self) -> Outcomes:
        answers = self._form.answers() | self._extras.answers()
        return {self._editor.document: self._step.take(self._sheet, **answers)}


dialog_for.register(ThreatStep, ThreatEditor)


def _damage_types(old: Threat, fighters: Fighters) -> list[str]:
    """The book's, and any other that is in use in this squad."""
    threats = (old, *fighters.editor.sheet.threats)
    dealt = (weapon.type for sheet in fighters.sheets for weapon in sheet.weapons)
    used = (*old.dr, *dealt, *(each.type for each in threats))
    return list(dict.fromkeys((*BOOK_TYPES, *filter(None, used))))


class _Extras(QWidget):
    changed = Signal()

    def __init__(self, old: Threat, types: Sequence[str]) -> None:
        super().__init__()
        self._old, self._types = old, types
        self._dr = {name: NumberField(dr_label(name), 0, 999, digits=2) for name in types}
        for name, field in self._dr.items():
            field.set_number(old.dr[name].current if name in old.dr else None)
            field.changed.connect(self.changed)
        self._attacks: list[_AttackRow] = []
        self._rows = column(gap=0.6)
        self._add = Button("Add an attack", self._add_another)
        self._note = NoteField("Note", "Only you see it")
        self._note.setPlainText(old.note)
        self._note.textChanged.connect(self.changed)
        gauges = (labelled(shortened(n.capitalize(), 16), field) for n, field in self._dr.items())
        self.setLayout(
            column(
                caption("DR left" if isinstance(old, Foe) else "DR"),
                Flow(*gauges, gap=0.6),
                caption("Further attacks, each round"),
                self._rows,
                row(self._add, STRETCH),
                caption("Note"),
                self._note,
                gap=0.4,
            )
        )
        for attack in old.more_attacks:
            self._append(attack)

    def answers(self) -> dict[str, object]:
        gauges = {name: self._gauge(name) for name in (*self._old.dr, *self._dr)}
        return {
            "dr": {name: gauge for name, gauge in gauges.items() if gauge},
            "more_attacks": [each.attack() for each in self._attacks],
            "note": self._note.toPlainText(),
        }

    def _gauge(self, name: str) -> Gauge | None:
        """A foe's figure is what is left of its DR, and a threat's is the whole."""
        old, left = self._old.dr.get(name), self._dr[name].number()
        if old and left is not None and (isinstance(self._old, Foe) or left == old.current):
            return Gauge(current=left, max=max(left, old.max))
        return Gauge(current=left, max=left) if left else None

    def _add_another(self) -> None:
        old = self._old
        self._append(FoeAttack(tl=old.tl, hits=old.hits, type=old.type))
        self._attacks[-1].name.setFocus(Qt.FocusReason.TabFocusReason)
        self.changed.emit()

    def _append(self, attack: FoeAttack) -> None:
        new = _AttackRow(attack, self._types)
        new.changed.connect(self.changed)
        new.remove.clicked.connect(partial(self._remove, new))
        self._attacks.append(new)
        self._rows.addWidget(new)
        self._number_rows()

    def _remove(self, gone: "_AttackRow") -> None:
        self._attacks.remove(gone)
        self._number_rows()
        self._add.setFocus()
        discard(gone)
        self.changed.emit()

    def _number_rows(self) -> None:
        for number, each in enumerate(self._attacks, 2):
            each.set_number(number)
        self._add.setEnabled(len(self._attacks) < MOST_FURTHER_ATTACKS)


class _AttackRow(QWidget):
    changed = Signal()

    def __init__(self, old: FoeAttack, types: Sequence[str]) -> None:
        super().__init__()
        self.name = LineField("", "Name it (optional)")
        self.name.setText(old.name)
        self._tl = Stepper("", 1, max(MOST_COUNT, old.tl), old.tl, signs=False, digits=3)
        self._hits = Stepper("", 0, MOST_COUNT, old.hits, signs=False, digits=2)
        self._type = CompletingChoice("", [n.capitalize() for n in types], old.type.capitalize())
        self._radius = NumberField("", 0, 99)
        self._radius.setPlaceholderText("none")
        self._radius.set_number(old.radius)
        self.remove = CrossButton("Remove this attack", lambda: None)
        numbers = labelled("TL", self._tl), labelled("Hits", self._hits)
        figures = Flow(*numbers, self._type, labelled("Blast", self._radius), gap=0.6)
        self.setLayout(column(as_widget(row((self.name, 1), self.remove)), figures, gap=0.3))
        for field in self._tl, self._hits, self._radius:
            field.changed.connect(self.changed)
        for signal in self.name.textChanged, self._type.editTextChanged:
            signal.connect(self.changed)

    def attack(self) -> FoeAttack:
        return FoeAttack.checked(
            name=self.name.text().strip(),
            tl=self._tl.value(),
            hits=self._hits.value(),
            type=read_damage_type(self._type.currentText()),
            radius=self._radius.number(),
        )

    def set_number(self, number: int) -> None:
        names: dict[QWidget, str] = {
            self.name: "Name of",
            self._tl: "Threat Level of",
            self._hits: "Hits of",
            self._type: "Damage type of",
            self._radius: "Blast radius of",
            self.remove: "Remove",
        }
        for field, name in names.items():
            field.setAccessibleName(f"{name} attack {number}")
