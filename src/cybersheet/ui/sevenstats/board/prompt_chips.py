"""Prompts with no room for their buttons: each is a chip whose menu holds its steps."""

from collections.abc import Callable, Sequence
from functools import partial

from cybersheet.games.rules.steps import Prompt
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet
from cybersheet.games.sevenstats.wording.status import status_of
from cybersheet.ui.documents.binding import SheetBinder
from cybersheet.ui.parts.dialogs.step_dialog import step_label, take_step
from cybersheet.ui.parts.pages.go_to_owed import mark_as_owed, tell_way_to_owed
from cybersheet.ui.widgets.controls.menus import Menu
from cybersheet.ui.widgets.controls.small_buttons import SmallChip
from cybersheet.ui.widgets.layout.boxes import set_shown
from cybersheet.ui.widgets.layout.flow import Flow

Captioned = Sequence[tuple[str, Prompt]]


class PromptChips(Flow):
    def __init__(
        self, binder: SheetBinder[SevenStatsSheet], prompts: Callable[[SevenStatsSheet], Captioned]
    ) -> None:
        super().__init__(gap=0.25)
        self._editor = binder.editor
        self._chips: list[tuple[tuple[str, Prompt], SmallChip]] = []
        binder.watch(prompts, self._show)

    def _show(self, prompts: Captioned) -> None:
        while [each for each, _ in self._chips] != list(prompts[: len(self._chips)]):
            self.remove(self._chips.pop()[1])
        for text, prompt in prompts[len(self._chips) :]:
            self.add(chip := self._chip(text, prompt))
            self._chips.append(((text, prompt), chip))
        set_shown(self, bool(prompts))

    def _chip(self, text: str, prompt: Prompt) -> SmallChip:
        chip = SmallChip("", lambda: None)
        chip.show_state(text, prompt.tone, str(prompt))
        chip.setAccessibleName(text)
        chip.setAccessibleDescription(f"{self._editor.name}: {prompt.detail}")
        if prompt in status_of(self._editor.sheet).asked_now:
            mark_as_owed(chip)
            tell_way_to_owed(self)
        menu = Menu(chip)
        menu.add_item(prompt.detail)
        for step in prompt.steps:
            menu.add_item(step_label(step), partial(take_step, step, self._editor, self), step.note)
        chip.setMenu(menu)
        return chip
