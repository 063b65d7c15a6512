"""The inputs of one opposed roll, with its odds once the table has named its dice."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cybersheet.games.log import Tone
from cybersheet.games.sevenstats.contest import EXCEPTIONAL
from cybersheet.games.sevenstats.dice import Dice
from cybersheet.games.terms import Derived, number, percent
from cybersheet.ui.parts.fields import labelled
from cybersheet.ui.sevenstats.number_fields import rating_field, total_field
from cybersheet.ui.widgets.buttons import Button
from cybersheet.ui.widgets.flow import Flow
from cybersheet.ui.widgets.layout import column, row
from cybersheet.ui.widgets.odds_bar import OddsBar, Slice
from cybersheet.ui.widgets.text import caption, hint


class ContestForm(QWidget):
    changed = Signal()

    def __init__(
        self, title: str, table: Sequence[Any], attacking: bool, dice: Dice | None
    ) -> None:
        super().__init__()
        self._table, self._attacking, self._dice = table, attacking, dice
        self._rating, self._by_margin = Derived(()), False
        self.theirs = total_field(f"{title}: their total")
        self.yours = total_field(f"{title}: your total")
        self._margin = total_field(f"{title}: margin")
        self._score = rating_field(f"{title}: their score")
        self.answers = self.theirs, self.yours, self._margin
        self._about, self._odds, self._legend = hint(), OddsBar(f"{title} odds"), hint()
        self._totals = [labelled("Their total", self.theirs), labelled("Your total", self.yours)]
        self._margin_row = labelled("Attacker’s total less defender’s", self._margin)
        self._rolling: list[QWidget] = []
        if dice:
            roll = Button(
                f"Roll {dice}", self._roll, about="Yours, and theirs if you give their score"
            )
            roll.setAccessibleName(f"{title}: roll")
            self._rolling = [labelled("Their score", self._score), roll]
            self._score.setToolTip("For the odds, and to have their total rolled too")
        inputs = Flow(*self._totals, self._margin_row, *self._rolling, gap=0.8)
        heading = row(caption(title), (self._about, 1))
        self.setLayout(column(heading, inputs, self._odds, self._legend, gap=0.3))
        self.use_margin(False)
        for field in self.theirs, self.yours, self._margin, self._score:
            field.changed.connect(self.changed)

    def use_margin(self, by_margin: bool) -> None:
        self._by_margin = by_margin
        self._margin_row.setVisible(by_margin)
        for widget in (*self._totals, *self._rolling):
            widget.setVisible(not by_margin)

    def show_rating(self, name: str, rating: Derived, modifier: int = 0) -> None:
        """`modifier` is the damage modifier, which the app adds to the attacker's total."""
        self._rating = rating
        self._about.setText(f"Your {name} is {number(rating.total)} = {rating.working}")
        theirs = self.their_score
        for widget in self._odds, self._legend:
            widget.setVisible(bool(self._dice) and theirs is not None)
        if self._dice and theirs is not None:
            lead = (rating.total - theirs) * (1 if self._attacking else -1) + modifier
            chances = self._dice.contest_odds(self._table, lead).items()
            slices = [
                Slice(r.name, percent(float(p)), float(p), self._tone(r.lowest)) for r, p in chances
            ]
            self._odds.show_odds(slices)
            # Most slices are too narrow for their names.
            named = (f"{s.name} {s.figure}".replace(" ", "\u00a0") for s in slices if s.share)
            self._legend.setText(" · ".join(named))

    @property
    def their_score(self) -> int | None:
        return None if self._by_margin else self._score.number()

    def margin(self) -> int | None:
        if self._by_margin:
            return self._margin.number()
        theirs, yours = self.theirs.number(), self.yours.number()
        if theirs is None or yours is None:
            return None
        return yours - theirs if self._attacking else theirs - yours

    def totals(self) -> str:
        """For the receipt."""
        if self._by_margin:
            return ""
        yours, theirs = (
            number(field.number() or 0) + ("" if field.typed else f" (rolled on {self._dice})")
            for field in (self.yours, self.theirs)
        )
        return f"your {yours} against their {theirs}"

    def _tone(self, lowest: int | None) -> Tone:
        if lowest is None or lowest < 0:
            return Tone.WARN if self._attacking else Tone.GOOD
        if lowest < EXCEPTIONAL:
            return Tone.GOOD if self._attacking else Tone.WARN
        return Tone.BEST if self._attacking else Tone.BAD

    def _roll(self) -> None:
        assert self._dice is not None
        if self.their_score is not None and not self.theirs.typed:
            self.theirs.set_number(self._dice.roll() + self.their_score)
        self.yours.set_number(self._dice.roll() + self._rating.total)
        self.yours.setFocus()
        self.yours.selectAll()
        self.changed.emit()
