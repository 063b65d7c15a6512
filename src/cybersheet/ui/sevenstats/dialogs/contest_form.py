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
from cybersheet.ui.sevenstats.dialogs.number_fields import TotalField, rating_field
from cybersheet.ui.widgets.charts.odds_bar import OddsBar, Slice
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.labels import Label, caption, hint
from cybersheet.ui.widgets.controls.number_fields import NumberField
from cybersheet.ui.widgets.layout.boxes import STRETCH, as_widget, column, row


class Roller(NamedTuple):
    """One side of a contest, whose sheet is at hand."""

    name: str
    rolls: str  # such as "parry"
    rating: Derived


class _Side(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.field = TotalField(name, scale=1.2)
        self._who, self._working = Label(wrap=True), hint()
        self.setLayout(row(self.field, (column(self._who, self._working, gap=0), 1)))

    def show_roller(self, roller: Roller | None) -> None:
        if roller:
            rating = number(roller.rating.total)
            self._who.setText(f"{shortened(roller.name, 24)}’s {roller.rolls} {rating}")
        else:
            self._who.setText("Their total")
        self.field.setAccessibleDescription(self._who.text() if roller else "")
        self._working.show_text(roller.rating.working if roller else "")


class ContestForm(QWidget):
    """`attacking` is the side of the sheet that opened the dialog. The other may have no sheet."""

    changed = Signal()

    def __init__(self, title: str, table: Sequence[Any], attacking: bool) -> None:
        super().__init__()
        self._table, self._attacking, self._by_margin = table, attacking, False
        self._ours, self._theirs = _Side(f"{title}: your total"), _Side(f"{title}: their total")
        sides = (self._ours, self._theirs) if attacking else (self._theirs, self._ours)
        self.totals = [side.field for side in sides]  # the attacker's first
        self._margin = NumberField(f"{title}: margin", *TOTALS)
        self.answers: list[NumberField] = [*self.totals, self._margin]
        self._score = rating_field(f"{title}: their score")
        self._score.setToolTip("For the odds, and to have their total rolled too")
        self._roll_button = Button("Roll", self._roll, about="Any total that you have not typed")
        self._roll_button.setAccessibleName(f"{title}: roll")
        self._sides = as_widget(row(*((side, 1) for side in sides)))
        self._score_row = labelled("Their score", self._score)
        self._margin_row = labelled("Attacker’s total less defender’s", self._margin)
        self._odds, self._legend = OddsBar(f"{title} odds"), hint()
        heading = row(caption(title), STRETCH, self._score_row, self._roll_button)
        margin = row(self._margin_row, STRETCH)
        self.setLayout(column(heading, self._sides, margin, self._odds, self._legend, gap=0.25))
        for field in *self.answers, self._score:
            field.changed.connect(self.changed)

    def show_sides(
        self, ours: Roller, theirs: Roller | None, dice: Dice | None, modifier: int, by_margin: bool
    ) -> None:
        """`modifier` is the damage modifier, which the app adds to the attacker's total."""
        self._by_margin, rolling = by_margin, bool(dice) and not by_margin
        self._sides.setVisible(not by_margin)
        self._margin_row.setVisible(by_margin)
        self._score_row.setVisible(rolling and theirs is None)
        self._roll_button.setVisible(rolling)
        self._roll_button.set_label(f"Roll {dice}")
        score = self.their_score
        given = None if score is None else Derived((Term("score", score),))
        self._ours.show_roller(ours)
        self._theirs.show_roller(theirs)
        self._ours.field.set_rating(dice, ours.rating)
        self._theirs.field.set_rating(dice, theirs.rating if theirs else given)
        for widget in self._odds, self._legend:
            widget.setVisible(score is not None)
        if dice and score is not None:
            lead = ours.rating.total - score
            self._show_odds(dice, (lead if self._attacking else -lead) + modifier)

    @property
    def their_score(self) -> int | None:
        return None if self._score_row.isHidden() else self._score.number()

    def contest(self) -> Contest | None:
        attacker, defender = (field.total() for field in self.totals)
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
        for field in self.totals:
            if not field.typed:
                field.roll()
        self.changed.emit()
