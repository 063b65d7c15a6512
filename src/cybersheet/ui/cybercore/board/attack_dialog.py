"""One attack on several members, each with their own defence and die."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import cast

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QWidget

from cybersheet.common.refusal import Refusal
from cybersheet.common.tone import Tone
from cybersheet.common.words import plural
from cybersheet.games.cybercore.formulas.defences import Defence
from cybersheet.games.cybercore.model.gear import BOOK_TYPES
from cybersheet.games.cybercore.model.sheet import LOWEST_TL, Attack, CybercoreSheet
from cybersheet.games.cybercore.model.squad import Threat
from cybersheet.games.cybercore.rules.attack import damage_types
from cybersheet.ui.cybercore.board.attack_line import AttackLine, headings
from cybersheet.ui.cybercore.dialogs.attack_form import AttackForm, NewAttackKey
from cybersheet.ui.cybercore.dialogs.roll_dialog import remember_attacks
from cybersheet.ui.documents.act_reports import Outcomes
from cybersheet.ui.documents.document import Document
from cybersheet.ui.documents.members import Members
from cybersheet.ui.parts.dialogs.act_dialog import ActDialog
from cybersheet.ui.parts.fields.die_entry import DieField
from cybersheet.ui.widgets.access.focus import scroll_to
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.labels import Label
from cybersheet.ui.widgets.controls.number_fields import NumberField
from cybersheet.ui.widgets.layout.boxes import STRETCH, column
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.layout.row_stack import RowStack

Target = Document[CybercoreSheet]


class SquadAttackDialog(ActDialog):
    def __init__(
        self,
        members: Members[CybercoreSheet],
        advice: Mapping[Target, Defence | None],
        threat: Threat | None,
        parent: QWidget,
    ) -> None:
        """`advice` holds the targets, each with the defence that the board advises, if it knows."""
        super().__init__(
            members.squad, advice, parent, threat.title if threat else "Attack", width=80
        )
        self._labels, self._advice = members.labels, advice
        self._attack = threat.attack if threat else Attack(tl=LOWEST_TL, hits=1, type=BOOK_TYPES[0])
        self._threat = self._attack
        self._new_attack_key = NewAttackKey(self, self._start_new_attack)
        types = dict.fromkeys(name for each in advice for name in damage_types(each.sheet))
        self._form = AttackForm(self._attack.but(area=True), list(types))  # so it shows a radius
        self._lines = _Lines(self._new_line)
        self._lines.show_keys(list(advice))
        titles, self._distance_title = headings()
        self._distance_text = self._distance_title.text()
        self._problem = Label(bold=True, wrap=True)
        self._problem.set_tone(Tone.WARN)
        table = Card(titles, self._lines, STRETCH)
        roll = Button("Roll the rest", self._roll_rest)
        self.set_content(column(self._form, self._problem, (table, 1)), roll)
        self._new_attack_key.watch(self._form)
        self._form.changed.connect(self._attack_changed)
        self._attack_changed()
        self._focus(next(self._entries(), self._form.tl) if threat else self._form.tl)

    def outcomes(self) -> Outcomes:
        self._form.attack()  # which refuses while its damage type is missing
        return {line.document: line.outcome for line in self._lines.seen() if line.outcome}

    def accept(self) -> None:
        remember_attacks(self._previewed)
        super().accept()

    def act_label(self) -> str:
        return self._attack.name or "Attack"

    def show_preview(self, outcomes: Outcomes, message: str) -> None:
        self._problem.show_text(message)
        self.confirm.set_label(
            f"Apply to {plural(len(outcomes), 'sheet')}" if outcomes else "Apply"
        )

    def change_in_words(self) -> list[str]:
        line = self._line_in_focus()
        return line.in_words() if line else self.preview_in_words()

    def odds_in_words(self) -> list[str]:
        line = self._line_in_focus()
        return [line.die.accessibleDescription()] if line else []

    def enter(self) -> None:
        """On to the next number, rolling a die that was left empty. Once all are in, it applies."""
        if self._form.focus_next():
            return
        focused = self.focusWidget()
        missing = next((line.die for line in self._lines.every() if line.awaits_die), None)
        if missing is None:
            self.accept()
            return
        if any(focused is line.die and line.awaits_die for line in self._lines.seen()):
            cast(DieField, focused).roll()
        entries = self._entries()
        if not self._form.isAncestorOf(focused):
            next((field for field in entries if field is focused), None)
        self._focus(next(entries, missing))

    def _line_in_focus(self) -> AttackLine | None:
        return next((x for x in self._lines.seen() if x.isAncestorOf(self.focusWidget())), None)

    def _new_line(self, target: Target) -> AttackLine:
        advised = self._advice[target] if self._attack.has_figures_of(self._threat) else None
        line = AttackLine(target, self._labels[target], self._attack, advised)
        self._new_attack_key.watch(line)
        line.changed.connect(self.refresh)
        return line

    def _entries(self) -> Iterator[NumberField]:
        """The numbers that the table calls out, in that order."""
        return (field for line in self._lines.every() for field in line.entries())

    def _focus(self, field: NumberField) -> None:
        field.setFocus(Qt.FocusReason.TabFocusReason)
        field.selectAll()
        if self.isVisible():
            scroll_to(field)

    def _start_new_attack(self) -> None:
        for line in self._lines.seen():
            line.die.set_number(None)
        self._form.start_anew()
        self._attack_changed()

    def _attack_changed(self) -> None:
        with suppress(Refusal):
            self._attack = self._form.attack()
        for line in self._lines.seen():
            line.meet(self._attack)
        self.setWindowTitle(self.act_label())
        self._distance_title.setText("" if self._attack.radius is None else self._distance_text)
        self.refresh()

    def _roll_rest(self) -> None:
        for line in self._lines.every():
            if line.awaits_die:
                with QSignalBlocker(line):
                    line.die.roll()
        self.refresh()
        self.confirm.setFocus()


class _Lines(RowStack[Target]):
    """A line holds what was typed into it, so none is dropped."""

    def __init__(self, make_line: Callable[[Target], AttackLine]) -> None:
        super().__init__(gap=0.6, drops=False)
        self._make_line = make_line

    def build_row(self, key: Target) -> QWidget:
        return self._make_line(key)

    def seen(self) -> list[AttackLine]:
        """The others have no die yet."""
        return [cast(AttackLine, self.built[key]) for key in self.keys if key in self.built]

    def every(self) -> Iterator[AttackLine]:
        return (cast(AttackLine, self.row(index)) for index in range(len(self.keys)))
