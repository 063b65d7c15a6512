"""A row's chips. Each has a menu, which holds the steps that answer it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from cybersheet.games.rules.steps import Prompt
from cybersheet.games.sevenstats.wording.row_chips import RowChip
from cybersheet.ui.parts.dialogs.steps import step_label, take_step
from cybersheet.ui.parts.pages.go_to_owed import mark_as_owed, tell_way_to_owed
from cybersheet.ui.sevenstats.dialogs.other_sheets import SheetEditor
from cybersheet.ui.widgets.access.speech import describe
from cybersheet.ui.widgets.controls.labels import literal
from cybersheet.ui.widgets.controls.menus import Menu
from cybersheet.ui.widgets.controls.small_buttons import SmallChip
from cybersheet.ui.widgets.layout.flow import Flow


class PromptChips(Flow):
    def __init__(self, editor: SheetEditor, *first: QWidget) -> None:
        """The `first` are the row's own, and stand before these."""
        super().__init__(*first, gap=0.3, line_gap=0.2)
        self._editor = editor
        self._chips: list[tuple[RowChip, SmallChip]] = []

    def show_chips(self, chips: Sequence[RowChip]) -> None:
        while [each for each, _ in self._chips] != list(chips[: len(self._chips)]):
            self.remove(self._chips.pop()[1])
        for each in chips[len(self._chips) :]:
            self.add(widget := self._chip(each))
            self._chips.append((each, widget))

    def _chip(self, said: RowChip) -> SmallChip:
        chip, prompts = SmallChip("", lambda: None), said.prompts
        chip.show_state(said.text, said.tone, "\n".join(map(str, prompts)))
        chip.setAccessibleName(said.text)
        details = ". ".join(map(str, prompts)) if prompts[1:] else prompts[0].detail
        describe(chip, f"{self._editor.name}: {details}")
        if said.is_owed:
            mark_as_owed(chip)
            tell_way_to_owed(self)
        chip.setMenu(menu := Menu(chip))
        for prompt in prompts:
            own = menu.add_submenu(literal(prompt.title)) if prompts[1:] else menu
            if own is menu and not said.text.startswith(prompt.title.split()[0]):
                menu.add_item(prompt.title)
            self._list_steps(prompt, own)
        return chip

    def _list_steps(self, prompt: Prompt, menu: Menu) -> None:
        menu.add_item(prompt.detail)
        for step in prompt.steps:
            menu.add_item(step_label(step), partial(take_step, step, self._editor, self), step.note)
