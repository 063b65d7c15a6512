"""One attack on several members, each with their own defence and die."""

from collections.abc import Mapping
from contextlib import suppress

from PySide6.QtWidgets import QWidget

from cybersheet.common.refusal import Refusal
from cybersheet.common.text import shortened
from cybersheet.games.cybercore.deeds.defences import Volley
from cybersheet.games.cybercore.formulas.defence_tables import Defence
from cybersheet.games.cybercore.model.gear import BOOK_TYPES
from cybersheet.games.cybercore.model.sheet import LOWEST_TL, Attack, CybercoreSheet
from cybersheet.games.cybercore.model.squad import Threat
from cybersheet.games.cybercore.odds.danger import advice
from cybersheet.games.cybercore.rules.attack import damage_types
from cybersheet.ui.cybercore.board.attacks.line import AttackLine, headings
from cybersheet.ui.cybercore.board.attacks.lines_dialog import LinesDialog
from cybersheet.ui.cybercore.dialogs.attack_form import AttackForm, NewAttackKey
from cybersheet.ui.documents.document import Document
from cybersheet.ui.documents.members import Members
from cybersheet.ui.parts.fields.bound_fields import labelled
from cybersheet.ui.widgets.controls.choice import Choice
from cybersheet.ui.widgets.layout.boxes import STRETCH, as_widget, column, row, set_shown


class ThreatDialog(LinesDialog):
    def __init__(
        self,
        members: Members[CybercoreSheet],
        advised: Mapping[Document[CybercoreSheet], Defence | None],
        threat: Threat | None,
        parent: QWidget,
    ) -> None:
        """`advised` holds the targets, each with the board's advice against the threat, if any."""
        super().__init__(members.squad, advised, parent, threat.title if threat else "Attack")
        self._labels, self._advised = members.labels, advised
        self._attack = threat.attack if threat else Attack(tl=LOWEST_TL, hits=1, type=BOOK_TYPES[0])
        self._threat = self._attack
        self._new_attack_key = NewAttackKey(self, self._start_new_attack)
        types = dict.fromkeys(name for each in advised for name in damage_types(each.sheet))
        self._form = AttackForm(self._attack.but(area=True), list(types))  # so it shows a radius
        titles, self._distance_title = headings()
        self._distance_text = self._distance_title.text()
        self.set_lines(len(advised), self._with_choice(threat), titles)
        self._new_attack_key.watch(self._form)
        self._form.changed.connect(self._attack_changed)
        self._attack_changed()
        self._focus(self._first_die() or self._first_distance() if threat else self._form.tl)

    def deed(self) -> Volley | None:
        self._form.attack()  # which refuses while its damage type is missing
        parts = tuple(line.deed() for line in self._lines.seen() if line.outcome)
        return Volley(self._editor.who, parts) if parts else None

    def act_label(self) -> str:
        return self._attack.name or "Attack"

    def enter(self) -> None:
        if not self._form.focus_next():
            super().enter()

    def new_line(self, index: int) -> AttackLine:
        target = list(self._advised)[index]
        self._meet(line := AttackLine(target, self._labels[target]))
        self._new_attack_key.watch(line)
        return line

    def _with_choice(self, threat: Threat | None) -> QWidget:
        """The form, under the choice of attack that a threat with several needs."""
        if not (threat and threat.more_attacks):
            return self._form
        attacks = (
            (str(each.announced(shortened(each.name, 24))), each.announced(threat.name))
            for each in (threat, *threat.more_attacks)
        )
        choice = Choice[Attack]("Which attack", attacks)
        choice.activated.connect(lambda: self._choose(choice.value()))
        return as_widget(column(row(labelled("Which attack", choice), STRETCH), self._form))

    def _choose(self, attack: Attack) -> None:
        self._form.show_attack(attack.but(area=True))
        self._attack_changed()

    def _meet(self, line: AttackLine) -> None:
        """The board's advice looks further ahead, but holds only for the board's threat."""
        attack, sheet = self._attack, line.document.sheet
        known = self._advised[line.document] if attack.has_figures_of(self._threat) else None
        line.meet(attack, sheet, lambda: known or advice(sheet, [attack]))

    def _start_new_attack(self) -> None:
        for line in self._lines.seen():
            line.die.set_number(None)
        self._form.start_anew()
        self._attack_changed()

    def _attack_changed(self) -> None:
        with suppress(Refusal):
            self._attack = self._form.attack().but(area=self._form.radius is not None)
        for line in self._lines.seen():
            self._meet(line)
        self.setWindowTitle(f"Attack: {self._attack.name}".removesuffix(": "))
        self._distance_title.setText("" if self._attack.radius is None else self._distance_text)
        set_shown(self._about_blasts, self._attack.radius is not None)
        self.refresh()
