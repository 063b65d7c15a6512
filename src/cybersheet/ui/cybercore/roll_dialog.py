"""Rolling a defence: the odds before the die, and every change before it is applied."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from cybersheet.games.cybercore import standing
from cybersheet.games.cybercore.attack import (
    damage_types,
    defence_warnings,
    defend,
    dr_against,
    require_within_blast,
    with_latest_attack,
)
from cybersheet.games.cybercore.defences import D100, Defence, roll_bonus
from cybersheet.games.cybercore.receipts import Result
from cybersheet.games.cybercore.sheet import LOWEST_TL, USUAL_RADIUS, Attack, CybercoreSheet
from cybersheet.games.cybercore.words import dr_label
from cybersheet.games.log import Tone
from cybersheet.games.problems import Refusal
from cybersheet.text import shortened
from cybersheet.ui.cybercore.attack_form import AttackForm, NewAttackKey
from cybersheet.ui.cybercore.blast_form import BlastForm
from cybersheet.ui.cybercore.odds_card import OddsCard
from cybersheet.ui.cybercore.roll_controls import DieNeeds, GlitchAnswer, Override
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.documents.telling import Outcomes
from cybersheet.ui.parts.die_entry import DieField
from cybersheet.ui.parts.fields import labelled
from cybersheet.ui.parts.preview_dialog import PreviewDialog
from cybersheet.ui.parts.receipt_card import ReceiptCard
from cybersheet.ui.widgets.buttons import Button, Segments
from cybersheet.ui.widgets.card import Card
from cybersheet.ui.widgets.choice import Choice
from cybersheet.ui.widgets.layout import STRETCH, column, row, set_shown
from cybersheet.ui.widgets.numbers import NumberField, Stepper
from cybersheet.ui.widgets.text import Label, caption, explain

_DEFENCES = tuple(Defence)


def open_roll(defence: Defence, editor: Editor[CybercoreSheet], parent: QWidget) -> None:
    RollDialog(defence, editor, parent).open()


def remember_attacks(outcomes: Outcomes) -> None:
    """Apart from the sheet, so that an attack that is undone is still offered."""
    for document, outcome in outcomes.items():
        document.remembered[Attack] = outcome.sheet.recent_attacks[0]


class RollDialog(PreviewDialog[CybercoreSheet]):
    """A repeated attack shows as one line, with no figure to type into. A new one is a form."""

    def __init__(self, defence: Defence, editor: Editor[CybercoreSheet], parent: QWidget) -> None:
        super().__init__(editor, parent, "Roll a Defence", width=66)
        sheet = self._sheet
        self._recent = sheet.recent_attacks
        if last := editor.document.remembered.get(Attack):
            self._recent = with_latest_attack(self._recent, last)
        self._is_repeat = False
        self._defences = Segments(*(standing.with_bonus(sheet, each) for each in _DEFENCES))
        self._defences.buttons[_DEFENCES.index(defence)].setChecked(True)
        self._attempts, self._again = Label(muted=True), Label(scale=1.15, bold=True, wrap=True)
        self._recall = Choice("Recent attacks", ((str(old), old) for old in self._recent))
        self._form = AttackForm(self._blank_attack(), damage_types(sheet))
        self._blast, self._glitch = BlastForm(sheet.move), GlitchAnswer()
        self._die = DieField(f"d{D100}", D100, scale=1.6)
        self._modifier = Stepper("Modifier", -999, 999, digits=3)
        self._override = Override("GM override", "GM override")
        self.bar = DieNeeds("What the die needs")
        self.odds = OddsCard(sheet, editor.document.remembered)
        self.receipt = ReceiptCard(corner=self._override, foot=self._glitch)
        self._lay_out(editor.document.label)
        self._connect()
        self._preload()

    @property
    def defence(self) -> Defence:
        return _DEFENCES[self._defences.index]

    def outcome(self) -> Result:
        try:
            attack = self._attack()
            blast = self._blast.blast(attack)
            require_within_blast(self._sheet, blast)
            die = self._typed_die(attack)
        except Refusal:
            self._glitch.hide()
            self._override.hide()
            raise
        rolled = defend(
            self._sheet,
            self.defence,
            attack,
            die,
            glitch_passed=self._glitch.passed,
            glitch_die=self._glitch.die,
            blast=blast,
            override=self._override.value(),
        )
        self._override.show()
        self._glitch.setVisible(rolled.blow.glitch_check)
        return rolled.outcome

    def prompt(self) -> None:
        if self._form.focus_next():
            return
        distance = self._blast.distance
        if distance.isVisible() and (
            self._form.isAncestorOf(self.focusWidget()) or self._is_beyond_blast()
        ):
            distance.setFocus(Qt.FocusReason.TabFocusReason)
        else:
            self._die.prompt()

    def odds_in_words(self) -> list[str]:
        return [self._die.accessibleDescription(), *self.odds.in_words()]

    def accept(self) -> None:
        remember_attacks(self._previewed)
        super().accept()

    def _lay_out(self, name: str) -> None:
        self._again.set_tone(Tone.BEST)
        self._repeat = Card(row((self._again, 1), Button("New attack (N)", self._start_new_attack)))
        self._repeat.set_padding(1, 0.3, 0.4)
        self._repeat.set_tone(Tone.BEST)
        self._recall.setPlaceholderText("Recent attacks")
        explain(self._recall, "The last five attacks: Alt+1 to Alt+5")
        explain(self._modifier, "For this roll only")
        who = Label(shortened(name, 20), scale=1.3, bold=True)
        roll = Button("Roll for me", self._roll)
        die = row(
            Label("d100", muted=True),
            self._die,
            roll,
            STRETCH,
            labelled("Modifier", self._modifier),
        )
        self.set_content(
            column(
                row(who, self._defences, self._attempts, STRETCH, self._recall, gap=1),
                self._repeat,
                self._form,
                self._blast,
                Card(caption("What the die needs"), self.bar, gap=0.3),
                (row((column(die, (self.receipt, 1)), 5), (self.odds, 4), gap=0.7), 1),
            )
        )
        self._recall.setVisible(bool(self._recent))

    def _connect(self) -> None:
        for index, button in enumerate(self._defences.buttons):
            sheet, defence = self._sheet, _DEFENCES[index]
            left = standing.attempts_left(sheet, defence)
            explain(button, f"{roll_bonus(sheet, defence).working}. {left}.")
            self.add_shortcut(f"Ctrl+{index + 1}", button.click)
        for index, attack in enumerate(self._recent):
            self.add_shortcut(f"Alt+{index + 1}", partial(self._repeat_attack, attack))
        NewAttackKey(self, self._start_new_attack).watch(self)
        self._recall.activated.connect(lambda: self._repeat_attack(self._recall.value()))
        self._defences.chosen.connect(self._defence_chosen)
        for part in self._form, self._blast, self._modifier, self._die, self._glitch, self.odds:
            part.changed.connect(self.refresh)
        self._override.activated.connect(self.refresh)

    def refresh(self) -> None:
        try:
            attack = self._attack()
            self._again.setText(f"Same again · {attack}")
            self._blast.show_for(attack)
            self._require_sound_figures()
            self.bar.show_roll(self._sheet, self.defence, attack, self._die)
            require_within_blast(self._sheet, blast := self._blast.blast(attack))
            self.odds.show_odds(self.defence, attack, blast)
        except Refusal:
            self.bar.show_odds(())
            self._die.setAccessibleDescription("")
            self.odds.show_no_odds()
        super().refresh()

    def _attack(self) -> Attack:
        return self._form.attack().but(modifier=self._modifier.value())

    def _is_beyond_blast(self) -> bool:
        radius = self._form.radius
        return radius is not None and not self._blast.squares(radius).reaches_character

    def _require_sound_figures(self) -> None:
        """A mistyped field keeps its old number, whose odds must not pass for the present ones."""
        for field in self.findChildren(NumberField):
            if field.problem and field is not self._die and field.isVisibleTo(self):
                raise Refusal(field.problem)

    def _blank_attack(self) -> Attack:
        area = self.defence is Defence.EVADE
        first, radius = damage_types(self._sheet)[0], USUAL_RADIUS if area else None
        return Attack(tl=LOWEST_TL, hits=1, type=first, area=area, radius=radius)

    def _typed_die(self, attack: Attack) -> int:
        try:
            return self._die.value()
        except Refusal as refusal:
            dr = f"{dr_label(attack.type)} is {dr_against(self._sheet, attack.type)}."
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
        defence, sheet = self.defence, self._sheet
        self._form.set_area(defence is Defence.EVADE)
        self._override.offer_rows(defence)
        self._attempts.setText(standing.attempts_left(sheet, defence))
        self.refresh()
