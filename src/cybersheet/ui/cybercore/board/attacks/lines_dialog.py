"""A dialog with a line for each attack, whose dice are typed one after another."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, dropwhile, islice
from typing import cast

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QLayout, QWidget

from cybersheet.artwork import symbols
from cybersheet.artwork.icons import Icon
from cybersheet.common.tone import Tone
from cybersheet.common.words import plural
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.ui.cybercore.board.attacks.line import AttackLine
from cybersheet.ui.cybercore.dialogs.effect_ticks import add_tick_keys
from cybersheet.ui.cybercore.dialogs.roll_dialog import remember_attacks
from cybersheet.ui.documents.act_reports import Outcomes
from cybersheet.ui.documents.document import AnyDocument
from cybersheet.ui.documents.editor import AnyEditor
from cybersheet.ui.parts.dialogs.act_dialog import ActDialog
from cybersheet.ui.widgets.access.focus import scroll_to
from cybersheet.ui.widgets.access.orca import is_orca_listening
from cybersheet.ui.widgets.access.speech import for_the_ear, speak
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.labels import Label, hint
from cybersheet.ui.widgets.controls.number_fields import NumberField
from cybersheet.ui.widgets.layout.boxes import STRETCH, column
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.layout.row_stack import RowStack
from cybersheet.ui.widgets.platform.keys import with_own_keys

_TO_DISTANCES = "Alt+D"
_ABOUT_BLASTS = f"Enter goes from die to die. {_TO_DISTANCES} goes to the distances from a blast."


class LinesDialog(ActDialog):
    icon = Icon("swords")

    def __init__(
        self, editor: AnyEditor, targets: Iterable[AnyDocument], parent: QWidget, title: str
    ) -> None:
        super().__init__(editor, targets, parent, title, width=80)
        self._lines = _Lines(self._listened_line)
        self._problem = Label(bold=True, wrap=True)
        self._problem.set_tone(Tone.WARN)
        self._about_blasts = hint(with_own_keys(_ABOUT_BLASTS))
        self.add_shortcut(_TO_DISTANCES, lambda: self._focus(self._first_distance()))
        add_tick_keys(self, lambda: line.ticks if (line := self._line_in_focus()) else None)

    def new_line(self, index: int) -> AttackLine:
        raise NotImplementedError

    def opens_with_line(self, index: int) -> bool:
        return True

    def line_changed(self, index: int) -> None:
        """Before the preview is refreshed."""

    def set_lines(self, count: int, above: QWidget, titles: QLayout) -> None:
        self._lines.show_keys(list(filter(self.opens_with_line, range(count))))
        table, roll = (
            Card(titles, self._lines, STRETCH, gap=0.3, leading=True),
            Button("Roll the rest", self._roll_rest, icon=symbols.DICE),
        )
        self.set_content(column(above, self._about_blasts, self._problem, (table, 1)), roll)

    def accept(self) -> None:
        remember_attacks({x.document: x.outcome for x in self._lines.seen() if x.outcome})
        super().accept()

    def show_preview(self, outcomes: Outcomes, message: str) -> None:
        self._problem.show_text(message)
        sheets = sum(isinstance(each.sheet, CybercoreSheet) for each in outcomes)
        self.confirm.set_label(f"Apply to {plural(sheets, 'sheet')}" if sheets else "Apply")
        self.confirm.setAccessibleDescription(for_the_ear(self._recap()))
        for line in set(self._lines.seen()) - {self._line_in_focus()}:
            line.set_recap("")  # whose results may have changed

    def change_in_words(self) -> list[str]:
        line = self._line_in_focus()
        if line is None:
            return self.preview_in_words()
        return ["If applied:", *line.in_words()] if line.outcome else line.in_words()

    def odds_in_words(self) -> list[str]:
        line = self._line_in_focus()
        return [line.needs_in_words()] if line else []

    def enter(self) -> None:
        """Down the column, rolling a die that was left empty. Once all are in, it applies.

        It never leads from a die to a distance, as the dice are called in a row.
        """
        focused, line = self.focusWidget(), self._line_in_focus()
        missing = next((each.die for each in self._lines.every() if each.awaits_die), None)
        following: NumberField | None = None
        if line and focused is line.distance:
            following = next((x.distance for x in self._lines.after(line) if x.is_blast), None)
        elif line and focused is line.die and (missing or is_orca_listening()):
            self._leave_die(line)
            return
        elif line and line.awaits_die:
            following = line.die
        if field := following or missing:
            self._focus(field)
        else:
            self.accept()

    def _leave_die(self, line: AttackLine) -> None:
        """What takes the focus tells the results: Orca drops a message while it is behind."""
        if line.awaits_die:
            line.die.roll()
        waiting = (x for x in chain(self._lines.after(line), self._lines.every()) if x.awaits_die)
        if following := next(waiting, None):
            following.set_recap(self._recap())
            self._focus(following.die)
            speak(self, "preview", "")
        elif is_orca_listening():
            self._go_to_apply()

    def _recap(self) -> str:
        """Every result so far, as each key of a run of dice cuts the speech short."""
        results = [line.in_words() for line in reversed(self._lines.seen()) if line.outcome]
        lead = "If applied, from the last:" if results[1:] else "If applied:"
        return "\n".join((lead, *chain(*results))) if results else ""

    def _go_to_apply(self) -> None:
        self.confirm.setFocus()
        if self.confirm.hasFocus():  # it says the results
            speak(self, "preview", "")

    def _listened_line(self, index: int) -> AttackLine:
        line = self.new_line(index)
        line.changed.connect(lambda: self.line_changed(index))
        line.changed.connect(self.refresh)
        return line

    def _line_in_focus(self) -> AttackLine | None:
        return next((x for x in self._lines.seen() if x.isAncestorOf(self.focusWidget())), None)

    def _first_die(self) -> NumberField | None:
        return next((line.die for line in self._lines.every() if line.is_reached), None)

    def _first_distance(self) -> NumberField | None:
        return next((line.distance for line in self._lines.every() if line.is_blast), None)

    def _focus(self, field: NumberField | None) -> None:
        if field is None:
            return
        field.setFocus(Qt.FocusReason.TabFocusReason)
        field.selectAll()
        if self.isVisible():
            scroll_to(field)

    def _roll_rest(self) -> None:
        for index, line in zip(self._lines.keys, self._lines.every(), strict=True):
            if line.awaits_die:
                with QSignalBlocker(line):
                    line.die.roll()
                self.line_changed(index)
        self.refresh()
        self._go_to_apply()


class _Lines(RowStack[int]):
    """A line holds what was typed into it, so none is dropped."""

    def __init__(self, make_line: Callable[[int], AttackLine]) -> None:
        super().__init__(gap=0.35, drops=False)
        self._make_line = make_line
        if is_orca_listening():  # which works through each line's events before it says a word
            self.build_on_demand()

    def build_row(self, key: int) -> QWidget:
        return self._make_line(key)

    def by_index(self) -> dict[int, AttackLine]:
        """Those that have been seen. The others have no die yet."""
        return {key: cast(AttackLine, self.built[key]) for key in sorted(self.built)}

    def seen(self) -> list[AttackLine]:
        return list(self.by_index().values())

    def every(self) -> Iterator[AttackLine]:
        return (cast(AttackLine, self.row(place)) for place in range(len(self.keys)))

    def after(self, line: AttackLine) -> Iterator[AttackLine]:
        return islice(dropwhile(lambda each: each is not line, self.every()), 1, None)
