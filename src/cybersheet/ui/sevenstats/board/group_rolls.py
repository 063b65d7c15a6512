"""Rolls that a whole squad makes at once: initiative, and a check."""

from PySide6.QtWidgets import QWidget

from cybersheet.artwork import symbols
from cybersheet.common.refusal import Refusal
from cybersheet.common.text import shortened
from cybersheet.common.words import number
from cybersheet.games.sevenstats.deeds.squads import GroupCheck, RollInitiative, RollLine
from cybersheet.games.sevenstats.model.contest import TOTALS
from cybersheet.games.sevenstats.model.squad import Side
from cybersheet.games.sevenstats.model.stats import Stat
from cybersheet.games.sevenstats.rules import checks
from cybersheet.ui.documents.document import AnyDocument
from cybersheet.ui.parts.dialogs.preview_dialog import ReceiptDialog
from cybersheet.ui.parts.dialogs.receipt_card import ReceiptCard
from cybersheet.ui.parts.fields.bound_fields import labelled
from cybersheet.ui.sevenstats.board.fight import Fight
from cybersheet.ui.sevenstats.dialogs.roll_form import (
    RollForm,
    RollOptions,
    focus_first_empty,
    leave_focus_in_the_rolls,
)
from cybersheet.ui.widgets.controls.buttons import Check
from cybersheet.ui.widgets.controls.choice import Choice
from cybersheet.ui.widgets.controls.labels import explain
from cybersheet.ui.widgets.controls.number_fields import NumberField
from cybersheet.ui.widgets.layout.boxes import Item, column, set_shown
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.layout.flow import Flow
from cybersheet.ui.widgets.style.theme import em


def open_initiative(fight: Fight, parent: QWidget) -> None:
    if fight.able:
        InitiativeDialog(fight, parent).open()
    else:
        fight.editor.refuse("Initiative needs a member who is conscious.")


def open_group_check(fight: Fight, parent: QWidget) -> None:
    if fight.able:
        GroupCheckDialog(fight, parent).open()
    else:
        fight.editor.refuse("A roll needs a member who is conscious.")


class _GroupRollDialog(ReceiptDialog):
    """A line for each who is able. Anyone may be left without a roll."""

    icon = symbols.DICE

    def __init__(self, fight: Fight, parent: QWidget, title: str, roll_name: str) -> None:
        # Not through the board: the squad's log gets one entry, and not a line for each roll.
        involved: list[AnyDocument] = [fight.editor.document, *fight.members.labels]
        super().__init__(fight.editor, involved, parent, title, width=42)
        self._fight, self._named, self._dice = fight, fight.named, fight.dice
        self._options, able = RollOptions(self), fight.able
        self._form = RollForm(self._options, *(f"{roll_name} of {x.name}" for x in able.values()))
        self._lines = dict(zip(able, self._form.lines, strict=True))
        self.receipt = ReceiptCard()
        self.receipt.setMinimumHeight(em(6.5))

    def enter(self) -> None:
        """It applies only once no empty line is left below."""
        lines, wanted = self._form.lines, self._form.wanted
        here = next((place for place, line in enumerate(lines) if line.field.hasFocus()), -1)
        is_kept = here >= 0 and lines[here].is_optional and self._previewed
        if not is_kept and self._form.roll_if_asked():
            return
        if not focus_first_empty([line.field for line in lines[here + 1 :] if line in wanted]):
            super().enter()

    def _assemble(self, *top: Item) -> None:
        inputs = Card(*top, self._form, leading=True)
        self.set_content(column(inputs, (self.receipt, 1), self._options))
        for source in self._form, self._options:
            source.changed.connect(self.refresh)

    def _show_roll(self, index: int, check: checks.Check | None, remark: str = "") -> None:
        sheet, name = self._named[index]
        rated = f", rated {number(check.rating.total)}" if check else ""
        rating = check.rating if check else None
        self._lines[index].show_roll(
            shortened(name, 24) + rated + remark, rating, sheet.dice or self._dice
        )

    def _answered(self, without_one: str) -> tuple[RollLine, ...]:
        shown = {index: line for index, line in self._lines.items() if not line.isHidden()}
        if not any(line.total() for line in shown.values()):
            raise Refusal(f"{self._options.request(self._dice is not None)} {without_one}")
        whose = {index: s.document.key for index, s in self._fight.seats.items() if s.document}
        return tuple(RollLine(whose[index], line.throw()) for index, line in shown.items())


class InitiativeDialog(_GroupRollDialog):
    def __init__(self, fight: Fight, parent: QWidget) -> None:
        super().__init__(fight, parent, "Initiative", "Initiative")
        self._surprised = {} if fight.squad.round else {i: self._surprise(i) for i in self._lines}
        self._assemble()
        for index, line in self._lines.items():
            earlier = fight.squad.members[index].initiative
            line.is_optional = earlier is not None
            remark = f", now at {number(earlier.total)}" if earlier else ""
            self._show_roll(index, checks.initiative(self._named[index].sheet), remark)
        self.refresh()
        (self._form.wanted or self._form.lines)[0].field.setFocus()

    def _surprise(self, index: int) -> Check:
        check = Check("Surprised")
        check.setAccessibleName(f"{self._named[index].name} is surprised")
        explain(check, "They have no turn in the first round")
        leave_focus_in_the_rolls([check])
        check.toggled.connect(self.refresh)
        self._lines[index].add_at_end(check)
        return check

    def deed(self) -> RollInitiative:
        fate = "keeps their place" if self._fight.squad.round else "goes last"
        lines = self._answered(f"Anyone left empty {fate}.")
        caught = [i in self._surprised and self._surprised[i].isChecked() for i in self._lines]
        marked = (
            x._replace(surprised=is_caught) for x, is_caught in zip(lines, caught, strict=True)
        )
        return RollInitiative(self._editor.who, tuple(marked))


class GroupCheckDialog(_GroupRollDialog):
    def __init__(self, fight: Fight, parent: QWidget) -> None:
        super().__init__(fight, parent, "Roll for the group", "Roll")
        sheets = (self._named[index].sheet for index in self._lines)
        known = {x.label: x for sheet in sheets for x in checks.every_check(sheet)}
        in_order = sorted(known.values(), key=lambda check: (*Stat, None).index(check.stat))
        self._stat = Choice("Stat", ((each.label, each) for each in in_order))
        self._difficulty = NumberField("Difficulty", *TOTALS)
        self._sides = {index: fight.squad.members[index].side for index in self._lines}
        groups = ("The party", Side.PARTY), ("The foes", Side.FOES), ("Everyone", None)
        self._who = Choice[Side | None]("Who rolls", groups)
        has_sides = len(set(self._sides.values())) > 1
        self._who.set_value(Side.PARTY if has_sides else None)
        against = labelled("against a difficulty, if any", self._difficulty)
        self._assemble(Flow(self._who, self._stat, against, gap=0.7))
        set_shown(self._who, has_sides)
        for choice in self._who, self._stat:
            choice.activated.connect(self._show_checks)
        self._difficulty.changed.connect(self.refresh)
        self.confirm.set_label("Add to log")
        self._show_checks()
        self._stat.setFocus()

    def deed(self) -> GroupCheck:
        lines = self._answered("Anyone left empty sits it out.")
        return GroupCheck(self._editor.who, lines, self._stat.value(), self._difficulty.number())

    def _show_checks(self) -> None:
        for index, line in self._lines.items():
            own = checks.counterpart(self._named[index].sheet, self._stat.value())
            line.is_optional = own is None
            set_shown(line, self._who.value() in (None, self._sides[index]))
            self._show_roll(index, own, "" if own else " lacks this skill")
        self.refresh()
