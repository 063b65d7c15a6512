"""Things that wait for the player, each with the buttons that answer it."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from cybersheet.games.sheet import S
from cybersheet.games.steps import Prompt
from cybersheet.ui.documents.binding import Binder
from cybersheet.ui.parts.step_dialog import offer_button, step_label
from cybersheet.ui.widgets.card import Note
from cybersheet.ui.widgets.flow import Flow
from cybersheet.ui.widgets.layout import column, discard, row, set_shown
from cybersheet.ui.widgets.text import Label, caption, hint

Prompts = Callable[[S], tuple[Prompt, ...]]


class PromptList(QWidget):
    """With no prompts it shows `empty`, or else takes no room at all."""

    def __init__(
        self,
        binder: Binder[S],
        prompts: Prompts[S],
        title: str = "",
        *,
        empty: str = "",
        wide: bool = False,
    ) -> None:
        super().__init__()
        self._editor, self._wide = binder.editor, wide
        self._notes: list[tuple[Prompt, QWidget]] = []
        self._title, self._empty = caption(title), hint(empty)
        self.setLayout(layout := column(self._title, self._empty, gap=0.6))
        self._column = layout
        binder.watch(prompts, self._show)

    def _show(self, prompts: tuple[Prompt, ...]) -> None:
        while [prompt for prompt, _ in self._notes] != list(prompts[: len(self._notes)]):
            discard(self._notes.pop()[1])
        for prompt in prompts[len(self._notes) :]:
            self._column.addWidget(note := self._note(prompt))
            self._notes.append((prompt, note))
        set_shown(self, bool(prompts or self._empty.text()))
        self._title.setVisible(bool(self._title.text()))
        self._empty.setVisible(bool(self._empty.text() and not prompts))

    def _note(self, prompt: Prompt) -> QWidget:
        text = column(Label(prompt.title, bold=True, wrap=True), hint(prompt.detail), gap=0.1)
        buttons = [
            offer_button(step_label(step), step, self._editor, step.note) for step in prompt.steps
        ]
        for button in buttons:
            button.setAccessibleDescription(f"{prompt.title}: {prompt.detail}")
        if self._wide:
            return Note(prompt.tone, row((text, 1), *buttons, gap=0.4))
        return Note(prompt.tone, text, Flow(*buttons, gap=0.4), gap=0.4)
