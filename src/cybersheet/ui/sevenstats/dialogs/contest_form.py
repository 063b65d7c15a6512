"""The inputs of one opposed roll."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cybersheet.artwork import symbols
from cybersheet.common.text import shortened
from cybersheet.common.tone import Tone
from cybersheet.common.words import number, percent
from cybersheet.games.rules.derived_values import Derived
from cybersheet.games.sevenstats.deeds.exchanges import ContestRolls
from cybersheet.games.sevenstats.model.contest import EXCEPTIONAL, TOTALS, Contest
from cybersheet.games.sevenstats.model.dice import Dice
from cybersheet.games.sevenstats.model.margins import row_for
from cybersheet.ui.parts.fields.bound_fields import labelled
from cybersheet.ui.sevenstats.dialogs.roll_form import (
    RollForm,
    RollOptions,
    given_score,
    rating_field,
)
from cybersheet.ui.widgets.charts.odds_bar import OddsBar, Slice
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.icon_labels import Heading
from cybersheet.ui.widgets.controls.labels import Label, explain, hint
from cybersheet.ui.widgets.controls.number_fields import NumberField
from cybersheet.ui.widgets.controls.small_buttons import SmallChip
from cybersheet.ui.widgets.layout.boxes import STRETCH, column, row

_ICONS = {"Attack": symbols.RATINGS["attack"], "Stun": symbols.STUN, "Wound": symbols.WOUNDS}


class Roller(NamedTuple):
    """One side of a contest, whose sheet is at hand."""

    name: str
    rolls: str  # such as "parry"
    rating: Derived

    @property
    def title(self) -> str:
        return f"{shortened(self.name, 24)}’s {self.rolls} {number(self.rating.total)}"


class ContestForm(QWidget):
    """`attacking` is the side of the sheet that opened the dialog. The other may have no sheet."""

    changed = Signal()

    def __init__(
        self, title: str, table: Sequence[Any], attacking: bool, options: RollOptions
    ) -> None:
        super().__init__()
        self._table, self._attacking = table, attacking
        self._by_margin = self._has_sheet = self._score_helps = False
        order = 1 if attacking else -1  # the attacker's first
        self.form = RollForm(options, *(f"{title}: your total", f"{title}: their total")[::order])
        self._ours, self._theirs = self.form.lines[::order]
        self._options = options
        self._margin = NumberField(f"{title}: margin", *TOTALS)
        self.answers: list[NumberField] = [*self.form.fields, self._margin]
        self.score = rating_field(f"{title}: their rating")
        explain(
            self.score, "What they add to their dice. With it, the app can roll for them and add up"
        )
        self._roll_button = Button(
            "Roll", self._roll, icon=symbols.DICE, about="Roll whatever you have not typed"
        )
        self._roll_button.setAccessibleName(f"{title}: roll")
        self._score_row = labelled("Their rating", self.score)
        self._margin_row = labelled("Attacker’s total less defender’s", self._margin)
        self._odds, self._legend = OddsBar(f"{title} odds"), hint()
        self._result = SmallChip("")
        heading = row(
            Heading(title, _ICONS[title]), self._result, STRETCH, self._score_row, self._roll_button
        )
        self._margin_sum = Label(bold=True)
        margin = row(self._margin_row, self._margin_sum, STRETCH)
        self.setLayout(column(heading, self.form, margin, self._odds, self._legend, gap=0.25))
        for field in self.form, self._margin, self.score:
            field.changed.connect(self.changed)

    def show_sides(
        self, ours: Roller, theirs: Roller | None, dice: Dice | None, modifier: int, by_margin: bool
    ) -> None:
        """`modifier` is the damage modifier, which the app adds to the attacker's total."""
        self._by_margin, rolling = by_margin, bool(dice) and not by_margin
        self.form.setVisible(not by_margin)
        self._margin_row.setVisible(by_margin)
        self._has_sheet = theirs is not None
        self._score_helps = not by_margin and bool(dice or self._options.types_dice)
        self._roll_button.setVisible(rolling)
        self._roll_button.set_label(f"Roll {dice}")
        score = self.their_score
        our_bonus, their_bonus = (modifier, 0) if self._attacking else (0, modifier)
        self._ours.show_roll(ours.title, ours.rating, dice, our_bonus)
        if theirs:
            self._theirs.show_roll(theirs.title, theirs.rating, dice, their_bonus)
        else:
            who = "The defender" if self._attacking else "The attacker"
            title = f"{who}’s dice and rating, added together"
            if score is not None:
                title = f"{who}’s rating {number(score)}"
            self._theirs.show_roll(title, given_score(self.score), dice, their_bonus)
        for line in self.form.lines:
            line.keep_room_for_sum(bool(modifier) + self._options.types_dice)
        self._show_result(modifier)
        margin = self._margin.number()
        added = f"{'−' if modifier < 0 else '+'} {abs(modifier)}"
        added += "" if margin is None else f" = {number(margin + modifier)}"
        self._margin_sum.show_text(added if modifier and by_margin else "")
        for widget in self._odds, self._legend:
            widget.setVisible(rolling and score is not None)
        if dice and rolling and score is not None:
            lead = ours.rating.total + self._ours.modifier - score - self._theirs.modifier
            self._show_odds(dice, (lead if self._attacking else -lead) + modifier)

    def show_score(self, is_needed: bool) -> None:
        """A score that is given is used, so it stays in view."""
        wanted = is_needed or self._score_helps or bool(self.score.text()) or self.score.hasFocus()
        self._score_row.setVisible(wanted and not self._has_sheet)

    @property
    def their_score(self) -> int | None:
        return None if self._has_sheet else self.score.number()

    def rolls(self) -> ContestRolls:
        attacker, defender = (line.throw() for line in self.form.lines)
        return ContestRolls(attacker, defender, self._margin.number(), self.their_score)

    def result(self) -> Contest | int | None:
        """The contest, or only its margin."""
        if self._by_margin:
            return self._margin.number()
        attacker, defender = (line.total() for line in self.form.lines)
        return Contest(attacker, defender) if attacker and defender else None

    def _show_result(self, modifier: int) -> None:
        if (result := self.result()) is None:
            self._result.show_state("", None)
        else:
            margin = result.margin if isinstance(result, Contest) else result
            reached = row_for(self._table, margin + modifier)
            self._result.show_state(reached.name, self._tone(reached.lowest))

    def _show_odds(self, dice: Dice, lead: int) -> None:
        slices = [
            Slice(each.name, percent(float(chance)), float(chance), self._tone(each.lowest))
            for each, chance in dice.contest_odds(self._table, lead).items()
        ]
        self._odds.show_odds(slices)
        # Most slices are too narrow for their names.
        named = (f"{s.name} {s.figure}".replace(" ", "\u00a0") for s in slices if s.share)
        self._legend.setText(" · ".join(named))

    def _tone(self, lowest: int | None) -> Tone:
        """Between two sheets it is the defender's, like that of the result beside it."""
        is_attackers = self._attacking and not self._has_sheet
        if lowest is None or lowest < 0:
            return Tone.WARN if is_attackers else Tone.GOOD
        if lowest < EXCEPTIONAL:
            return Tone.GOOD if is_attackers else Tone.WARN
        return Tone.BEST if is_attackers else Tone.BAD

    def _roll(self) -> None:
        self._ours.field.setFocus()
        self.form.roll()
