"""One character's answer to an attack, in the roll dialog and in a line of a squad's attack."""

from dataclasses import replace

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from cybersheet.games.cybercore.deeds.defences import Defend
from cybersheet.games.cybercore.formulas.damage import GLITCH_DIE
from cybersheet.games.cybercore.formulas.defence_tables import (
    D100,
    TABLES,
    Blast,
    Defence,
    Row,
    roll_bonus,
)
from cybersheet.games.cybercore.model.sheet import USUAL_DISTANCE, Attack, CybercoreSheet
from cybersheet.games.cybercore.odds.one_attack import faces_text, odds
from cybersheet.games.cybercore.rules.attack import DefenceRoll, askable, require_within_blast
from cybersheet.games.cybercore.wording.status import DefenceStatus, status_of
from cybersheet.games.rules.die import roll_die
from cybersheet.games.rules.table import Who
from cybersheet.ui.cybercore.dialogs.effect_ticks import EffectTicks
from cybersheet.ui.parts.fields.die_entry import DieField
from cybersheet.ui.widgets.access.speech import for_the_ear
from cybersheet.ui.widgets.charts.odds_bar import OddsBar, Slice
from cybersheet.ui.widgets.controls.buttons import Check, Segments
from cybersheet.ui.widgets.controls.choice import Choice
from cybersheet.ui.widgets.controls.number_fields import Stepper

_LATER, _PASSED, _FAILED, _ROLLED = range(4)
_ANSWERS = "Later", "Passed", "Failed", "Roll d6"


class DefenceForm(QObject):
    """Its owner chooses the defence, and lays out those of these controls that it has room for."""

    changed = Signal()

    def __init__(self, sheet: CybercoreSheet, parent: QWidget, whose: str = "") -> None:
        """Among several, it is smaller, and its controls say `whose` they are."""
        super().__init__(parent)
        self.sheet, of, alone = sheet, whose and f" of {whose}", not whose
        self._defence: Defence | None = None
        self.needs = self._recap = ""  # what its die says to a screen reader
        self.distance = Stepper(
            f"Distance{of}", 0, 99, USUAL_DISTANCE, signs=alone, digits=2 if alone else 3
        )
        self.move = Stepper(f"Move{of}", 0, 99, sheet.move)
        self.out = Check("Out of it, if the roll lets me move" if alone else "Out")
        self.modifier = Stepper(f"Modifier{of}", -999, 999, signs=alone, digits=3)
        self.ticks = EffectTicks(whose)
        self.bar = OddsBar(f"What the die{of} needs")
        self.die = DieField(f"d{D100}{of}", D100, scale=1.6 if alone else 1.15)
        self.override = Choice[Row | None]("GM override" if alone else f"Override for {whose}")
        self._no_override = "GM override" if alone else "Override"
        self.glitch_answer = (
            Segments(*_ANSWERS) if alone else Segments(chosen=None)
        )  # left for later
        self.glitch_answer.set_question("The Glitch Check")
        self._glitch_die = roll_die(GLITCH_DIE)  # once only: there is no rolling until it passes
        for field in self.distance, self.move, self.modifier, self.ticks, self.die:
            field.changed.connect(self.changed)
        for signal in self.out.toggled, self.override.activated, self.glitch_answer.chosen:
            signal.connect(self.changed)

    def meet(self, defence: Defence, attack: Attack) -> None:
        """Show what the die needs. The die says it too, for a player who cannot see the bar."""
        if defence is not self._defence:
            rows = ((row.name, row) for row in TABLES[defence])
            self.override.set_options([(self._no_override, None), *rows])
            # Its text is the drop-down's name, which would be said twice.
            self.override.setItemData(0, "None", Qt.ItemDataRole.AccessibleTextRole)
        self._defence = defence
        self.attack = attack.but(modifier=self.modifier.value(), area=defence is Defence.EVADE)
        self.ticks.offer(askable(self.sheet, [defence], attack.type))
        slices = [
            Slice(row.name, faces_text(faces), len(faces) / D100, row.tone)
            for row, faces in odds(self.sheet, defence, self.attack, asked=self.ticks.asked).faces
        ]
        face = self.die.number()
        self.bar.show_odds(slices, None if face is None else (face - 0.5) / D100)
        against = f"{self.defences()[defence]}, against {self.attack}"
        self.needs = f"{against}\n{self.bar.accessibleDescription()}"
        self._describe_die()

    def set_recap(self, recap: str) -> None:
        """The die says this after what it needs."""
        if recap != self._recap:
            self._recap = recap
            self._describe_die()

    def defences(self) -> dict[Defence, DefenceStatus]:
        """Each with the bonus that it has against what it last met, less the typed modifier."""
        attack, asked = self.attack.but(modifier=0), self.ticks.asked
        return {
            defence: now._replace(bonus=roll_bonus(self.sheet, defence, attack, asked))
            for defence, now in status_of(self.sheet).defences.items()
        }

    def blast(self, radius: int | None) -> Blast | bool:
        """Squares for a blast, and the player's word for a cone."""
        if radius is None:
            return self._defence is Defence.EVADE and self.out.isChecked()
        return Blast(radius, self.distance.value(), self.move.value())

    def is_beyond(self, radius: int | None) -> bool:
        return isinstance(blast := self.blast(radius), Blast) and not blast.reaches_character

    def roll(self) -> DefenceRoll:
        """Against what it last met. A Refusal says what is missing."""
        return self._answered("").roll(self.sheet)

    def deed(self, who: Who) -> Defend:
        """An answer to a Glitch Check that never came up is not kept for a later one."""
        deed = self._answered(who)
        is_asked = self.glitch_answer.index > _LATER and deed.roll(self.sheet).blow.glitch_check
        return deed if is_asked else replace(deed, glitch_passed=None, glitch_die=None)

    def _describe_die(self) -> None:
        self.die.setAccessibleDescription(for_the_ear(f"{self.needs}\n{self._recap}"))

    def _answered(self, who: Who) -> Defend:
        assert self._defence is not None
        require_within_blast(self.sheet, blast := self.blast(self.attack.radius))
        answer = self.glitch_answer.index
        return Defend(
            who,
            self._defence,
            self.attack,
            self.die.value(),
            glitch_passed={_PASSED: True, _FAILED: False}.get(answer),
            glitch_die=self._glitch_die if answer == _ROLLED else None,
            blast=blast,
            override=self.override.value(),
            asked=self.ticks.asked,
        )
