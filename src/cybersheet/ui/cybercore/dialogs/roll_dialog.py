"""Rolling a defence: the odds before the die, and every change before it is applied."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from cybersheet.artwork import symbols
from cybersheet.common.refusal import Refusal
from cybersheet.common.tone import Tone
from cybersheet.games.cybercore.deeds.defences import Defend
from cybersheet.games.cybercore.formulas.defence_tables import Defence
from cybersheet.games.cybercore.model.sheet import LOWEST_TL, USUAL_RADIUS, Attack, CybercoreSheet
from cybersheet.games.cybercore.rules.attack import (
    DefenceRoll,
    damage_types,
    defence_warnings,
    require_within_blast,
    with_latest_attack,
)
from cybersheet.games.cybercore.wording.effect_words import dr_in_words
from cybersheet.games.cybercore.wording.status import status_of
from cybersheet.ui.cybercore.dialogs.attack_form import AttackForm, NewAttackKey
from cybersheet.ui.cybercore.dialogs.defence_form import DefenceForm
from cybersheet.ui.cybercore.dialogs.effect_ticks import add_tick_keys
from cybersheet.ui.cybercore.dialogs.odds_card import OddsCard
from cybersheet.ui.documents.act_reports import Outcomes
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.parts.dialogs.preview_dialog import PreviewDialog
from cybersheet.ui.parts.dialogs.receipt_card import ReceiptCard
from cybersheet.ui.parts.fields.bound_fields import labelled
from cybersheet.ui.widgets.controls.buttons import Button, Segments
from cybersheet.ui.widgets.controls.choice import Choice
from cybersheet.ui.widgets.controls.icon_labels import Heading
from cybersheet.ui.widgets.controls.labels import Label, explain
from cybersheet.ui.widgets.controls.number_fields import NumberField
from cybersheet.ui.widgets.controls.quiet import quiet
from cybersheet.ui.widgets.layout.boxes import STRETCH, column, row, set_shown
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.layout.flow import Flow
from cybersheet.ui.widgets.layout.reflow import Reflow, columns
from cybersheet.ui.widgets.platform.keys import with_own_keys

_DEFENCES = tuple(Defence)


def remember_attacks(outcomes: Outcomes) -> None:
    """Apart from the sheet, so that an undone attack is still offered, until a correction."""
    for document, outcome in outcomes.items():
        document.remembered[Attack] = outcome.sheet.recent_attacks[0], outcome.sheet.withdrawn


class RollDialog(PreviewDialog[CybercoreSheet]):
    """A repeated attack shows as one line, with no figure to type into. A new one is a form."""

    icon = symbols.DEFENCES["armour"]

    def __init__(self, defence: Defence, editor: Editor[CybercoreSheet], parent: QWidget) -> None:
        super().__init__(editor, parent, "Roll a defence", width=66)
        sheet = self._sheet
        self._recent = sheet.recent_attacks
        last, withdrawn = editor.document.remembered.get(Attack, (None, ()))
        if last and withdrawn == sheet.withdrawn:
            self._recent = with_latest_attack(self._recent, last)
        self._is_repeat = False
        self._defences = Segments(*(each.with_bonus for each in status_of(sheet).defences.values()))
        self._defences.buttons[_DEFENCES.index(defence)].setChecked(True)
        self._attempts, self._again = Label(muted=True), Label(scale=1.15, bold=True, wrap=True)
        self._recall = Choice("Recent attacks", ((str(old), old) for old in self._recent))
        self._form = AttackForm(self._blank_attack(), damage_types(sheet))
        self._answer = answer = DefenceForm(sheet, self)
        self._die, self.bar = answer.die, answer.bar
        self._squares = (
            labelled("Distance from the centre", answer.distance),
            labelled("Move", answer.move),
        )
        self._blast = Flow(*self._squares, answer.out, gap=0.9)
        self._glitch = Flow(Label("Glitch Check", bold=True), answer.glitch_answer)
        self.odds = OddsCard(sheet, editor.document.remembered)
        self.receipt = ReceiptCard(corner=quiet(answer.override), foot=self._glitch)
        self._lay_out()
        self._connect()
        self._preload()

    @property
    def defence(self) -> Defence:
        return _DEFENCES[self._defences.index]

    def deed(self) -> Defend:
        try:
            rolled = self._rolled()
        except Refusal:
            self._glitch.hide()
            self._answer.override.hide()
            raise
        self._answer.override.show()
        self._glitch.setVisible(rolled.blow.glitch_check)
        return self._answer.deed(self._editor.who)

    def prompt(self) -> None:
        if self._form.focus_next():
            return
        distance = self._answer.distance
        if distance.isVisible() and (
            self._form.isAncestorOf(self.focusWidget()) or self._answer.is_beyond(self._form.radius)
        ):
            distance.setFocus(Qt.FocusReason.TabFocusReason)
        else:
            self._die.prompt()

    def odds_in_words(self) -> list[str]:
        return [self._die.accessibleDescription(), *self.odds.in_words()]

    def accept(self) -> None:
        remember_attacks(self._previewed)
        super().accept()

    def _lay_out(self) -> None:
        self._again.set_tone(Tone.BEST)
        self._repeat = Card(row((self._again, 1), Button("New attack (N)", self._start_new_attack)))
        self._repeat.set_padding(1, 0.3, 0.4)
        self._repeat.set_tone(Tone.BEST)
        self._recall.setPlaceholderText("Recent attacks")
        explain(self._recall, with_own_keys("The last five attacks: Alt+1 to Alt+5"))
        explain(self._answer.modifier, "It is added to this roll only")
        for defence, button in zip(_DEFENCES, self._defences.buttons, strict=True):
            button.set_icon(symbols.DEFENCES[defence])
        roll = Button("Roll for me", self._roll, icon=symbols.DICE)
        die = row(
            Label("d100", muted=True),
            self._die,
            roll,
            STRETCH,
            labelled("Modifier", self._answer.modifier),
        )
        head = self._defences, self._attempts

        def on_two_lines() -> QLayout:
            return column(row(*head, STRETCH, gap=1), row(self._recall, STRETCH))

        self.set_content(
            column(
                Reflow((44, lambda: row(*head, STRETCH, self._recall, gap=1)), (0, on_two_lines)),
                self._repeat,
                self._form,
                self._blast,
                self._answer.ticks,
                Card(Heading("What the die needs", symbols.DICE), self.bar, gap=0.4, leading=True),
                (columns((column(die, (self.receipt, 1)), 5), (self.odds, 4), least=52), 1),
            )
        )
        self._recall.setVisible(bool(self._recent))

    def _connect(self) -> None:
        for index, button in enumerate(self._defences.buttons):
            self.add_shortcut(f"Ctrl+{index + 1}", button.click)
        for index, attack in enumerate(self._recent):
            self.add_shortcut(f"Alt+{index + 1}", partial(self._repeat_attack, attack))
        add_tick_keys(self, lambda: self._answer.ticks)
        NewAttackKey(self, self._start_new_attack).watch(self)
        self._recall.activated.connect(lambda: self._repeat_attack(self._recall.value()))
        self._defences.chosen.connect(self._defence_chosen)
        for part in self._form, self._answer, self.odds:
            part.changed.connect(self.refresh)

    def refresh(self) -> None:
        try:
            self._answer.meet(self.defence, self._form.attack())
            attack = self._answer.attack
            self._again.setText(f"Same attack again · {attack}")
            self._show_bonuses()
            self._show_blast(attack)
            self._require_sound_figures()
            require_within_blast(self._sheet, blast := self._answer.blast(attack.radius))
            self.odds.show_odds(self.defence, attack, blast, self._answer.ticks.asked)
        except Refusal:
            self.bar.show_odds(())
            self._die.setAccessibleDescription("")
            self.odds.show_no_odds()
        super().refresh()

    def _show_bonuses(self) -> None:
        for button, now in zip(
            self._defences.buttons, self._answer.defences().values(), strict=True
        ):
            button.set_label(now.with_bonus)
            explain(button, f"{now.bonus.working}. {now.attempts}.")

    def _show_blast(self, attack: Attack) -> None:
        set_shown(self._blast, attack.area)
        set_shown(self._answer.out, attack.radius is None)
        for field in self._squares:
            set_shown(field, attack.radius is not None)

    def _require_sound_figures(self) -> None:
        """A mistyped field keeps its old number, whose odds must not pass for the present ones."""
        for field in self.findChildren(NumberField):
            if field.problem and field is not self._die and field.isVisibleTo(self):
                raise Refusal(field.problem)

    def _blank_attack(self) -> Attack:
        area = self.defence is Defence.EVADE
        first, radius = damage_types(self._sheet)[0], USUAL_RADIUS if area else None
        return Attack(tl=LOWEST_TL, hits=1, type=first, area=area, radius=radius)

    def _rolled(self) -> DefenceRoll:
        attack = self._form.attack()
        try:
            return self._answer.roll()
        except Refusal as refusal:
            if self._answer.is_beyond(attack.radius):
                raise
            dr = dr_in_words(self._sheet, attack.type, self._answer.ticks.asked)
            lines = refusal, dr, *defence_warnings(self._sheet, self.defence)
            raise Refusal("\n".join(map(str, lines))) from None

    def _roll(self) -> None:
        self._die.setFocus()
        self._die.roll()

    def _preload(self) -> None:
        """The last attack that this defence can answer, if there is one."""
        area = self.defence is Defence.EVADE
        if last := next((each for each in self._recent if each.area == area), None):
            self._repeat_attack(last)
        else:
            self._form.show_attack(self._blank_attack())
            self._start_new_attack()

    def _repeat_attack(self, attack: Attack) -> None:
        if attack.area != (self.defence is Defence.EVADE):
            answer = Defence.EVADE if attack.area else Defence.ARMOUR
            self._defences.buttons[_DEFENCES.index(answer)].setChecked(True)
        self._form.show_attack(attack)
        self._show_as(repeat=True)
        self._die.setFocus()
        self._die.selectAll()

    def _start_new_attack(self) -> None:
        self._die.set_number(None)  # it may be a Threat Level, typed from habit
        self._show_as(repeat=False)
        self._form.start_anew()
        self.refresh()

    def _show_as(self, *, repeat: bool) -> None:
        self._is_repeat = repeat
        self._recall.setCurrentIndex(-1)
        set_shown(self._repeat, repeat)
        set_shown(self._form, not repeat)
        self._show_defence()

    def _defence_chosen(self) -> None:
        if self._is_repeat and self._form.attack().area != (self.defence is Defence.EVADE):
            self._preload()
        else:
            self._show_defence()

    def _show_defence(self) -> None:
        self._form.set_area(self.defence is Defence.EVADE)
        self._answer.override.setCurrentIndex(0)
        self._attempts.setText(status_of(self._sheet).defences[self.defence].attempts)
        self.refresh()
