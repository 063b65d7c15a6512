"""Things that wait for the player, each with the buttons that answer it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from cybersheet.artwork import symbols
from cybersheet.common.tone import Tone
from cybersheet.games.model.sheet import S
from cybersheet.games.rules.steps import Prompt, Step
from cybersheet.ui.documents.binding import Binder
from cybersheet.ui.parts.dialogs.steps import offer_button, step_label, take_step
from cybersheet.ui.parts.pages.go_to_owed import mark_as_owed, tell_way_to_owed
from cybersheet.ui.widgets.access.speech import describe
from cybersheet.ui.widgets.controls.icon_labels import TONE_ICONS, Heading
from cybersheet.ui.widgets.controls.labels import Label, Readout, hint
from cybersheet.ui.widgets.controls.menus import Menu, MenuButton
from cybersheet.ui.widgets.layout.boxes import as_widget, column, row, set_shown
from cybersheet.ui.widgets.layout.card import Card, Note
from cybersheet.ui.widgets.layout.flow import Flow
from cybersheet.ui.widgets.layout.reflow import Reflow
from cybersheet.ui.widgets.layout.row_stack import RowStack
from cybersheet.ui.widgets.style.theme import em

Prompts = Callable[[S], tuple[Prompt, ...]]


_MOST_BUTTONS = 8


class PromptList(RowStack[int]):
    """With no prompts it shows `empty`, or else takes no room at all."""

    def __init__(
        self,
        binder: Binder[S],
        prompts: Prompts[S],
        title: str = "",
        *,
        empty: str = "",
        wide: bool = False,
        is_owed: bool = False,
    ) -> None:
        super().__init__(gap=0.6)
        self._editor, self._wide, self._title, self._empty = binder.editor, wide, title, empty
        self._is_owed = is_owed
        self._prompts: tuple[Prompt, ...] = ()
        binder.watch(prompts, self._show)

    def build_row(self, key: int) -> QWidget:
        if not self._prompts:
            return hint(self._empty)
        prompt = self._prompts[key]
        if self._wide:  # a list within a card
            return Note(prompt.tone, self._text_and_buttons(prompt))
        is_headed = self._title and not key
        heading = (
            [Heading(self._title, TONE_ICONS[Tone.WARN], tone=prompt.tone)] if is_headed else []
        )
        card = Card(*heading, self._text_and_buttons(prompt), gap=0.25)
        card.set_padding(0.9, 0.6, 0.75)
        card.set_tone(prompt.tone)
        return card

    def _show(self, prompts: tuple[Prompt, ...]) -> None:
        before, self._prompts = self._prompts, prompts
        for key in [key for key in self.built if before[key : key + 1] != prompts[key : key + 1]]:
            self.drop_row(key)
        self.show_keys(range(len(prompts) or bool(self._empty)))
        set_shown(self, bool(self.keys))
        if self._is_owed and prompts and not before:
            tell_way_to_owed(self)

    def _list_steps(self, steps: Sequence[Step[Any]], menu: Menu) -> None:
        for step in steps:
            menu.add_item(step_label(step), partial(take_step, step, self._editor, self), step.note)

    def _text_and_buttons(self, prompt: Prompt) -> QWidget:
        title = (Label if prompt.steps else Readout)(prompt.title, scale=1.12, bold=True, wrap=True)
        text = as_widget(column(title, hint(prompt.detail), gap=0.1))
        text.setMinimumWidth(em(10))
        first, rest = prompt.steps[:_MOST_BUTTONS], prompt.steps[_MOST_BUTTONS:]
        buttons = [offer_button(step_label(step), step, self._editor, step.note) for step in first]
        for step, button in zip(first, buttons, strict=True):
            button.set_icon(symbols.DICE if step.dice else None)
        if rest:
            buttons.append(MenuButton("More", partial(self._list_steps, rest)))
        whose = f"{self._editor.name}: " if self._editor.board else ""
        for button in buttons:  # the first says it all, and the others only what they answer
            describe(button, f"{whose}{prompt if button is buttons[0] else prompt.title}")
        if not buttons:
            title.setAccessibleName(str(prompt))
        if self._is_owed:
            mark_as_owed(buttons[0] if buttons else title)
        beside = 38, lambda: row((text, 1), *buttons, gap=0.4)
        beneath = 0, lambda: column(text, Flow(*buttons, gap=0.4), gap=0.4)
        return Reflow(beside, beneath, usual=0 if self._wide else 1)
