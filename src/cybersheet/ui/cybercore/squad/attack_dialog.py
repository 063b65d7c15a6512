"""One attack on several members, each with their own defence and die."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from cybersheet.games.cybercore.attack import damage_types
from cybersheet.games.cybercore.defences import Defence
from cybersheet.games.cybercore.gear import BOOK_TYPES
from cybersheet.games.cybercore.sheet import LOWEST_TL, Attack, CybercoreSheet
from cybersheet.games.cybercore.squad import Threat
from cybersheet.games.log import Tone
from cybersheet.games.problems import Refusal
from cybersheet.games.terms import plural
from cybersheet.ui.cybercore.attack_form import AttackForm
from cybersheet.ui.cybercore.squad.attack_line import DISTANCE, HEADINGS, AttackLine
from cybersheet.ui.documents.document import Document
from cybersheet.ui.documents.history import Outcomes
from cybersheet.ui.documents.members import Members
from cybersheet.ui.parts.preview_dialog import ActDialog
from cybersheet.ui.widgets.buttons import Button
from cybersheet.ui.widgets.card import Card
from cybersheet.ui.widgets.inputs import LineField
from cybersheet.ui.widgets.layout import STRETCH, column
from cybersheet.ui.widgets.text import Label, caption
from cybersheet.ui.widgets.theme import em


class SquadAttackDialog(ActDialog):
    def __init__(
        self,
        members: Members[CybercoreSheet],
        advice: Mapping[Document[CybercoreSheet], Defence | None],
        threat: Threat | None,
        parent: QWidget,
    ) -> None:
        """`advice` holds the targets, each with the defence that the board advises, if it knows."""
        super().__init__(
            members.squad, advice, parent, threat.title if threat else "Attack", width=80
        )
        attack = threat.attack if threat else Attack(tl=LOWEST_TL, hits=1, type=BOOK_TYPES[0])
        types = dict.fromkeys(name for each in advice for name in damage_types(each.sheet))
        self._form = AttackForm(attack.but(area=True), list(types))  # so that it shows a radius
        self._lines = [
            AttackLine(document, members.labels[document], attack, advised)
            for document, advised in advice.items()
        ]
        self._headings = [caption(text) for text in HEADINGS]
        self._problem = Label(bold=True, wrap=True)
        self._problem.set_tone(Tone.WARN)
        table = Card(self._grid(), STRETCH)
        self.set_content(
            column(self._form, self._problem, (table, 1)), Button("Roll the rest", self._roll_rest)
        )
        self._form.changed.connect(self._attack_changed)
        for line in self._lines:
            line.changed.connect(self.refresh)
        self._attack_changed()
        self._focus(self._entries()[0] if threat else self._form.tl)

    def outcomes(self) -> Outcomes:
        self._form.attack()  # which refuses while its damage type is missing
        return {line.document: line.outcome for line in self._lines if line.outcome}

    def act_label(self) -> str:
        return self._form.attack().name or "Attack"

    def show_preview(self, outcomes: Outcomes, message: str) -> None:
        self._problem.show_text(message)
        self.confirm.set_label(
            f"Apply to {plural(len(outcomes), 'sheet')}" if outcomes else "Apply"
        )

    def enter(self) -> None:
        """On to the next number, rolling a die that was left empty. From the last, it applies."""
        focused, entries = self.focusWidget(), self._entries()
        missing = [line.die for line in self._lines if line.awaits_die]
        if self._form.focus_next():
            return
        if self._form.isAncestorOf(focused):
            following = entries
        elif any(focused is die for die in missing):
            next(die for die in missing if die is focused).roll()
            following = entries[entries.index(focused) + 1 :]
        elif focused in entries:
            following = entries[entries.index(focused) + 1 :] if missing else []
        else:
            following = []
        if following:
            self._focus(following[0])
        elif not missing:
            self.accept()
        elif focused not in missing:
            self._focus(missing[0])

    def _grid(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setHorizontalSpacing(em(0.7))
        grid.setVerticalSpacing(em(0.7))
        for place, heading in enumerate(self._headings):
            grid.addWidget(heading, 0, place)
        for number, line in enumerate(self._lines, 1):
            line.add_to(grid, number)
        return grid

    def _entries(self) -> list[QWidget]:
        """The numbers that the table calls out, in that order."""
        return [field for line in self._lines for field in line.entries()]

    def _focus(self, field: QWidget) -> None:
        field.setFocus(Qt.FocusReason.TabFocusReason)
        if isinstance(field, LineField):
            field.selectAll()
        self.show_widget(field)

    def _attack_changed(self) -> None:
        try:
            attack = self._form.attack()
        except Refusal:
            pass
        else:
            for line in self._lines:
                line.meet(attack)
            self._headings[DISTANCE].setText(
                HEADINGS[DISTANCE].upper() * (attack.radius is not None)
            )
        self.refresh()

    def _roll_rest(self) -> None:
        for line in self._lines:
            if line.awaits_die:
                line.die.roll()
        self.confirm.setFocus()
