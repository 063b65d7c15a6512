"""Putting together the attacks of a round: recent ones, a squad's threats, or typed."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.common.refusal import Refusal
from cybersheet.common.text import shortened
from cybersheet.common.tone import Tone
from cybersheet.games.cybercore.model.sheet import LOWEST_TL, MOST_ATTACKS, Attack, CybercoreSheet
from cybersheet.games.cybercore.model.squad import CybercoreSquad
from cybersheet.games.cybercore.rules.attack import damage_types
from cybersheet.games.model.editing import without
from cybersheet.ui.cybercore.dialogs.attack_form import AttackForm
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.widgets.access.speech import PAUSE_FOR_A_WINDOW, speak
from cybersheet.ui.widgets.controls.buttons import ENTER, Button, Chip
from cybersheet.ui.widgets.controls.labels import NO_DESCRIPTION, hint
from cybersheet.ui.widgets.controls.menus import Menu, MenuButton
from cybersheet.ui.widgets.controls.number_fields import NumberField
from cybersheet.ui.widgets.layout.boxes import at_top, column, row, set_shown
from cybersheet.ui.widgets.layout.flow import Flow

_MOST = 2 * MOST_ATTACKS


class AttackPicker(QWidget):
    changed = Signal()

    def __init__(self, editor: Editor[CybercoreSheet], attacks: tuple[Attack, ...]) -> None:
        super().__init__()
        self._editor, self.attacks = editor, attacks
        self._chips, self._problem = Flow(gap=0.4), hint()
        self._shown: list[QWidget] = []
        self._problem.set_tone(Tone.WARN)
        self._add = MenuButton("Add an attack", self._fill_menu, Icon("plus"))
        types = damage_types(editor.sheet)
        self._form = AttackForm(Attack(tl=LOWEST_TL, hits=1, type=types[0]), types)
        self._form.add(Button("Add", self._add_typed))
        self.setLayout(column(row((self._chips, 1), at_top(self._add)), self._form, self._problem))
        set_shown(self._form, not attacks)
        self._show_attacks()

    def take_focus(self) -> None:
        (self._add if self.attacks else self._form.tl).setFocus(Qt.FocusReason.TabFocusReason)
        self._form.tl.selectAll()  # as Qt does not, in a dialog that is yet to be shown

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter goes through a typed attack's figures, and from the last adds it."""
        if event.key() not in ENTER:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat() and not self._form.focus_next():
            self._add_typed()

    def _fill_menu(self, menu: Menu) -> None:
        menu.add_item("Type one…", self._start_typing)
        recent = self._editor.sheet.recent_attacks
        groups: list[tuple[str, list[tuple[str, tuple[Attack, ...]]]]]
        groups = [("Recent", [(str(each), (each.but(modifier=0),)) for each in recent])]
        for document in self._editor.workspace.seatings:
            if isinstance(squad := document.sheet, CybercoreSquad):
                threats = [(f"{t.title}: {t.figures}", t.round_of_attacks) for t in squad.threats]
                groups.append((f"Threats of {squad.title}", threats))
        for heading, entries in groups:
            if entries:
                menu.addSeparator()
                menu.add_item(heading)
            for label, attacks in entries:
                menu.add_item(label, partial(self._append, attacks))

    def _start_typing(self) -> None:
        set_shown(self._form, True)
        self._form.start_anew()
        self.changed.emit()

    def _add_typed(self) -> None:
        try:
            for field in self._form.findChildren(NumberField):
                if field.problem:
                    raise Refusal(field.problem)
            attack = self._form.attack()
        except Refusal as refusal:
            self._complain(str(refusal))
            return
        set_shown(self._form, False)
        self._append((attack,))

    def _append(self, attacks: tuple[Attack, ...]) -> None:
        if len(self.attacks) + len(attacks) > _MOST:
            self._complain(f"A plan has room for {_MOST} attacks a round.")
        else:
            self._set((*self.attacks, *attacks))

    def _complain(self, problem: str) -> None:
        self._problem.show_text(problem)
        speak(self, "problem", problem)

    def _remove(self, index: int) -> None:
        self._set(without(self.attacks, index))

    def _set(self, attacks: tuple[Attack, ...]) -> None:
        self.attacks = attacks
        self._show_attacks()
        self._add.setFocus()
        said = f"Each round: {'; '.join(map(str, attacks)) or 'no attacks'}"
        speak(
            self, "attacks", said, PAUSE_FOR_A_WINDOW
        )  # as the planner's rows are about to change
        self.changed.emit()

    def _show_attacks(self) -> None:
        self._problem.show_text("")
        while self._shown:
            self._chips.remove(self._shown.pop())
        for index, attack in enumerate(self.attacks):
            named = attack.but(name=shortened(attack.name, 14))
            chip = Chip(f"{named}  ×", partial(self._remove, index))
            chip.show_state(f"{named} ×", Tone.PLAIN, "Click to take it out")
            chip.setAccessibleName(f"Remove {named}")
            chip.setAccessibleDescription(NO_DESCRIPTION)
            self._shown.append(chip)
        self._chips.add(*self._shown)
