"""The one form for whatever the table rolls: a line for each who rolls, and how it is typed."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from cybersheet.common.tone import Tone
from cybersheet.common.words import number, with_whole_terms
from cybersheet.games.rules.derived_values import Derived
from cybersheet.games.sevenstats.deeds.throws import Throw, rating_of
from cybersheet.games.sevenstats.model.contest import RATINGS, Total
from cybersheet.games.sevenstats.model.dice import Dice
from cybersheet.storage.app_data import settings
from cybersheet.ui.parts.fields.bound_fields import labelled
from cybersheet.ui.sevenstats.dialogs.roll_field import RollField
from cybersheet.ui.widgets.access.focus import TabColumnFirst
from cybersheet.ui.widgets.controls.buttons import Check, Segments
from cybersheet.ui.widgets.controls.labels import Label, explain, hint
from cybersheet.ui.widgets.controls.number_fields import NumberField
from cybersheet.ui.widgets.layout.boxes import column, row, set_shown
from cybersheet.ui.widgets.layout.flow import Flow
from cybersheet.ui.widgets.platform.keys import with_own_keys
from cybersheet.ui.widgets.style.painting import text_width
from cybersheet.ui.widgets.windows.dialog import Dialog

_TYPES_DICE = "sevenstats.types_dice"


class RollOptions(Flow):
    """For all of a dialog's rolls: whether dice or totals are typed, and any modifiers."""

    changed = Signal()

    def __init__(self, dialog: Dialog) -> None:
        self._typed, self._modifiers = (
            Segments("Whole totals", "What the dice show"),
            Check("Modifiers"),
        )
        super().__init__(labelled("I will type", self._typed), self._modifiers, gap=0.8)
        buttons = self._typed.buttons
        buttons[settings.switch(_TYPES_DICE)].setChecked(True)
        switches = with_own_keys("Ctrl+D switches")
        explain(buttons[0], f"With the rating and every penalty already added. {switches}")
        explain(buttons[1], f"The app adds the rating and every penalty. {switches}")
        explain(
            self._modifiers,
            with_own_keys("A bonus or penalty for this roll only, as for cover. Ctrl+M"),
        )
        dialog.add_shortcut("Ctrl+D", lambda: buttons[not self.types_dice].click())
        dialog.add_shortcut("Ctrl+M", self._modifiers.click)
        leave_focus_in_the_rolls([*buttons, self._modifiers])
        self._typed.chosen.connect(self._remember)
        self._modifiers.toggled.connect(self.changed)

    @property
    def types_dice(self) -> bool:
        return bool(self._typed.index)

    @property
    def has_modifiers(self) -> bool:
        return self._modifiers.isChecked() and self._modifiers.isEnabled()

    def set_in_use(self, in_use: bool) -> None:
        for control in self._typed, self._modifiers:
            control.setEnabled(in_use)

    def request(self, can_roll: bool) -> str:
        """What to ask for while a roll is missing."""
        roll = ", or press Enter to roll" if can_roll else ""
        if self.types_dice:
            return f"Type what the dice show{roll}. The app adds the rating and every penalty."
        return f"Type whole totals, with the rating and every penalty already in them{roll}."

    def _remember(self) -> None:
        settings.remember_switch(_TYPES_DICE, self.types_dice)
        self.changed.emit()


class RollLine(QWidget):
    """One roll: which number its field takes, the sum, who makes it, and its modifier."""

    changed = Signal()

    def __init__(self, name: str, options: RollOptions) -> None:
        super().__init__()
        self.field, self.is_optional = RollField(name), False
        self._name, self._options, self._types_dice = name, options, options.types_dice
        self._takes, self._sum = Label(muted=True), Label(bold=True)
        self._takes.setMinimumWidth(text_width(self._takes.font(), "Total "))
        self._title, self._working = Label(wrap=True), hint()
        self._doubt, self._bonus = Label(scale=0.93, bold=True, wrap=True), 0
        self._doubt.set_tone(Tone.WARN)
        self._is_being_typed = False
        self._modifier = NumberField(f"Modifier to {name}", -999, 999, digits=3)
        self._modifier_row = labelled("Modifier", self._modifier)
        who = column(self._title, self._working, self._doubt, gap=0)
        self._line = row(self._takes, self.field, self._sum, (who, 1), self._modifier_row, gap=0.5)
        self.setLayout(self._line)
        self.keep_room_for_sum(0)
        self.field.changed.connect(self._begin_typing)
        self.field.finished.connect(self._end_typing)
        for source in self.field, self._modifier:
            source.changed.connect(self._announce)
        options.changed.connect(self._follow_options)

    @property
    def modifier(self) -> int:
        return (self._modifier.number() or 0) if self._options.has_modifiers else 0

    def add_at_end(self, widget: QWidget) -> None:
        self._line.addWidget(widget)

    def keep_room_for_sum(self, terms: int) -> None:
        """So that its title stands under that of a line whose sum has so many terms."""
        (policy := self._sum.sizePolicy()).setRetainSizeWhenHidden(bool(terms))
        self._sum.setSizePolicy(policy)
        widest = "+ 00 " * max(terms, 1) + "= 00 "
        self._sum.setMinimumWidth(text_width(self._sum.font(), widest))

    def show_roll(
        self, title: str, rating: Derived | None, dice: Dice | None, bonus: int = 0
    ) -> None:
        """What has been typed keeps its meaning, whatever becomes of the rating.

        `bonus` is a hit's damage modifier. It is in the sum that is shown, but not in `total`, as
        the rules add it.
        """
        field, self._bonus = self.field, bonus
        takes_dice = self._types_dice and rating is not None
        field.set_roll(dice, rating, field.takes_dice if field.typed else takes_dice)
        self._title.setText(title)
        working = rating.working if rating and rating.terms[1:] else ""
        self._working.show_text(with_whole_terms(working))
        self._show_sum()

    def throw(self) -> Throw:
        return self.field.throw()._replace(modifier=self.modifier)

    def total(self) -> Total | None:
        return self.throw().total(self.field.rating)

    def roll(self) -> None:
        self.field.roll()
        self._show_sum()

    def _after_the_name(self, title: str) -> str:
        """Without the name of whoever rolls, if the field's own has just said it."""
        who, comma, rest = title.partition(", ")
        return comma + rest if self._name.endswith(f" of {who}") else f". {title}"

    def _begin_typing(self) -> None:
        self._is_being_typed = True

    def _end_typing(self) -> None:
        self._is_being_typed = False
        self._show_sum()

    def _announce(self) -> None:
        self._show_sum()
        self.changed.emit()

    def _follow_options(self) -> None:
        """Switching is asking for what has been typed to be read the other way."""
        if self._types_dice != self._options.types_dice:
            self._types_dice, field = self._options.types_dice, self.field
            field.set_roll(field.dice, field.rating, self._types_dice and field.rating is not None)
        self._show_sum()

    def _show_sum(self) -> None:
        field, total = self.field, self.total()
        takes, stem = "dice" if field.takes_dice else "total", self._name.removesuffix("total")
        self._takes.setText(takes.capitalize())
        about = self._title.text() if field.rating else ""
        if stem == self._name:
            field.setAccessibleDescription(f"{takes.capitalize()}{self._after_the_name(about)}")
        else:
            field.setAccessibleName(stem + takes)
            field.setAccessibleDescription(about)
        terms = [field.added] * field.takes_dice + [x for x in (self.modifier, self._bonus) if x]
        text = " ".join(f"{'−' if each < 0 else '+'} {abs(each)}" for each in terms)
        if field.takes_dice and field.rating is None:
            text = "+ their rating"
        self._sum.show_text(
            f"{text} = {number(total.value + self._bonus)}"
            if text and total and not field.problem
            else text
        )
        is_unfinished = self._is_being_typed and field.may_become_a_total
        doubt = "" if is_unfinished else field.doubt
        self._doubt.show_text(doubt and f"{doubt}. Are these only the dice?")
        set_shown(self._modifier_row, self._options.has_modifiers)


class RollForm(TabColumnFirst):
    """`names` are those of its fields, in the order that the table calls them out."""

    changed = Signal()

    def __init__(self, options: RollOptions, *names: str) -> None:
        lines = [RollLine(name, options) for name in names]
        super().__init__(RollField, column(*lines, gap=0.35))
        self.lines, self.fields = lines, [line.field for line in lines]
        for line in lines:
            line.changed.connect(self.changed)

    @property
    def wanted(self) -> list[RollLine]:
        """Those that Enter visits."""
        return [each for each in self.lines if not (each.is_optional or each.isHidden())]

    def roll(self) -> None:
        """All that has not been typed."""
        for line in self.lines:
            if not (line.field.typed or line.isHidden()):
                line.roll()
        self.changed.emit()

    def roll_if_asked(self) -> bool:
        """Enter in an empty field has it rolled, and all others that are wanted and empty."""
        empty = [each for each in self.lines if each.field.number() is None]
        if not (here := next((each for each in empty if each.field.hasFocus()), None)):
            return False
        if rolled := [x for x in empty if x.field.can_roll and (x is here or x in self.wanted)]:
            for line in rolled:
                line.roll()
            self.changed.emit()
        return bool(rolled)


def rating_field(name: str) -> NumberField:
    return NumberField(name, *RATINGS)


def given_score(field: NumberField) -> Derived | None:
    """The rating of someone with no sheet."""
    return rating_of(field.number())


def leave_focus_in_the_rolls(controls: Iterable[QWidget]) -> None:
    """So that after a click on one of these, the next number can be typed at once."""
    for control in controls:
        control.setFocusPolicy(Qt.FocusPolicy.TabFocus)


def focus_first_empty(fields: Sequence[NumberField]) -> bool:
    for field in fields:
        if field.isVisibleTo(field.window()) and field.number() is None:
            field.setFocus()
            field.selectAll()
            return True
    return False
