"""The inputs of one opposed roll."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cybersheet.common.text import shortened
from cybersheet.common.tone import Tone
from cybersheet.common.words import number, percent
from cybersheet.games.rules.derived_values import Derived, Term
from cybersheet.games.sevenstats.model.contest import EXCEPTIONAL, TOTALS, Contest
from cybersheet.games.sevenstats.model.dice import Dice
from cybersheet.ui.parts.fields.bound_fields import labelled
from cybersheet.ui.sevenstats.dialogs.roll_form import RollForm, rating_field
from cybersheet.ui.widgets.charts.odds_bar import OddsBar, Slice
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.labels import caption, hint
from cybersheet.ui.widgets.controls.number_fields import NumberField
from cybersheet.ui.widgets.layout.boxes import STRETCH, column, row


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

    def __init__(self, title: str, table: Sequence[Any], attacking: bool) -> None:
        super().__init__()
        self._table, self._attacking, self._by_margin = table, attacking, False
        order = 1 if attacking else -1  # the attacker's first
        self.form = RollForm(
            *(f"{title}: your total", f"{title}: their total")[::order], across=True
        )
        self._ours, self._theirs = self.form.lines[::order]
        self._margin = NumberField(f"{title}: margin", *TOTALS)
        self.answers: list[NumberField] = [*self.form.fields, self._margin]
        self._score = rating_field(f"{title}: their score")
        self._score.setToolTip("For the odds, and to have their total rolled too")
        self._roll_button = Button("Roll", self._roll, about="Any total that you have not typed")
        self._roll_button.setAccessibleName(f"{title}: roll")
        self._score_row = labelled("Their score", self._score)
        self._margin_row = labelled("Attacker’s total less defender’s", self._margin)
        self._odds, self._legend = OddsBar(f"{title} odds"), hint()
        heading = row(caption(title), STRETCH, self._score_row, self._roll_button)
        margin = row(self._margin_row, STRETCH)
        self.setLayout(column(heading, self.form, margin, self._odds, self._legend, gap=0.25))
        for field in self.form, self._margin, self._score:
            field.changed.connect(self.changed)

    def show_sides(
        self, ours: Roller, theirs: Roller | None, dice: Dice | None, modifier: int, by_margin: bool
    ) -> None:
        """`modifier` is the damage modifier, which the app adds to the attacker's total."""
        self._by_margin, rolling = by_margin, bool(dice) and not by_margin
        self.form.setVisible(not by_margin)
        self._margin_row.setVisible(by_margin)
        self._score_row.setVisible(rolling and theirs is None)
        self._roll_button.setVisible(rolling)
        self._roll_button.set_label(f"Roll {dice}")
        score = self.their_score
        given = None if score is None else Derived((Term("score", score),))
        self._ours.show_roll(ours.title, ours.rating, dice)
        if theirs:
            self._theirs.show_roll(theirs.title, theirs.rating, dice)
        else:
            self._theirs.show_roll("Their total", given, dice)
        for widget in self._odds, self._legend:
            widget.setVisible(score is not None)
        if dice and score is not None:
            lead = ours.rating.total - score
            self._show_odds(dice, (lead if self._attacking else -lead) + modifier)

    @property
    def their_score(self) -> int | None:
        return None if self._score_row.isHidden() else self._score.number()

    def contest(self) -> Contest | None:
        attacker, defender = (line.total() for line in self.form.lines)
        if self._by_margin or attacker is None or defender is None:
            return None
        return Contest(attacker, defender)

    def margin(self) -> int | None:
        if self._by_margin:
            return self._margin.number()
        return contest.margin if (contest := self.contest()) else None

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
        if lowest is None or lowest < 0:
            return Tone.WARN if self._attacking else Tone.GOOD
        if lowest < EXCEPTIONAL:
            return Tone.GOOD if self._attacking else Tone.WARN
        return Tone.BEST if self._attacking else Tone.BAD

    def _roll(self) -> None:
        self._ours.field.setFocus()
        self.form.roll()
