"""The field that takes one roll."""

from PySide6.QtCore import QSignalBlocker

from cybersheet.common.refusal import Refusal
from cybersheet.common.typed_numbers import number_in_range
from cybersheet.games.rules.derived_values import Derived
from cybersheet.games.sevenstats.deeds.throws import Throw
from cybersheet.games.sevenstats.model.contest import TOTALS, Total
from cybersheet.games.sevenstats.model.dice import Dice
from cybersheet.ui.widgets.controls.number_fields import NumberField


class RollField(NumberField):
    """Dice or a total, typed or else rolled. A roll keeps its dice, and follows the rating."""

    def __init__(self, name: str) -> None:
        super().__init__(name, *TOTALS, scale=1.2)
        self.takes_dice = False
        self.dice: Dice | None = None
        self.rating: Derived | None = None  # None is one that the app does not know
        self._rolled: int | None = None

    @property
    def can_roll(self) -> bool:
        return self.dice is not None and self.rating is not None

    def set_roll(self, dice: Dice | None, rating: Derived | None, takes_dice: bool) -> None:
        """It emits nothing."""
        is_read_anew = (dice, takes_dice) != (self.dice, self.takes_dice)
        rolled_on, self.dice, self.rating, self.takes_dice = self.dice, dice, rating, takes_dice
        if self._rolled is not None:
            if dice != rolled_on or rating is None:
                self._rolled = None
            self._show_roll()
        elif is_read_anew and self.text():
            with QSignalBlocker(self):
                self._judge(self.text())

    def read(self, text: str) -> int | None:
        if not text.strip():
            return None
        typed = number_in_range(text, "This roll", self.low, self.high)
        if self.takes_dice and self.dice:
            least, most = self.dice.faces
            if not least <= typed <= most:
                raise Refusal(
                    f"{self.dice._replace(plus=0)} shows {least} to {most}. "
                    "To type a total, choose “Whole totals”."
                )
        return typed

    def roll(self) -> None:
        """It emits nothing."""
        if self.dice and self.can_roll:
            self._rolled = self.dice.roll()
            self._show_roll()

    def throw(self) -> Throw:
        if self.dice and self.rating and self._rolled is not None:
            return Throw(self._rolled - self.dice.plus, True, self.dice)
        return Throw(self.number(), self.takes_dice, self.dice)

    def total(self) -> Total | None:
        return self.throw().total(self.rating)

    @property
    def added(self) -> int:
        """To the number that it shows."""
        if not (self.takes_dice and self.rating):
            return 0
        return self.rating.total + (self.dice.plus if self.dice else 0)

    @property
    def doubt(self) -> str:
        """Why what has been typed as a whole total may be only the dice."""
        number = self.number()
        if not self.typed or self.takes_dice or number is None or self.rating is None:
            return ""
        if self.dice:
            return self.throw().possible_totals(self.rating)
        return "That is less than the rating" * (number < self.rating.total)

    @property
    def may_become_a_total(self) -> bool:
        """Whether more digits could make one that the dice can, as 1 may become 18."""
        if not (self.dice and self.rating):
            return True
        least, most = self.dice.totals(self.rating.total)
        return any(str(each).startswith(str(self.number())) for each in range(least, most + 1))

    def _show_roll(self) -> None:
        total = None if self._rolled is None else self.total()
        self.set_number(total.value - self.added if total else None)
        if self.hasFocus():
            self.selectAll()  # so that typing replaces it

    def _judge(self, text: str) -> None:
        self._rolled = None
        super()._judge(text)
