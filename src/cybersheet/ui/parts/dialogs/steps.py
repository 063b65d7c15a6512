"""Taking a Step: at once if it asks nothing, and otherwise through a dialog."""

from collections.abc import Callable
from functools import singledispatch
from typing import Any

from PySide6.QtWidgets import QDialog, QWidget

from cybersheet.common.refusal import Refusal
from cybersheet.games.model.sheet import S
from cybersheet.games.rules.steps import Step
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.unfinished_typing import finish_typing

# A step, or what makes one from the sheet as it is at that moment.
Offer = Step[S] | Callable[[S], Step[S]]


def take_step(offer: Offer[S], editor: Editor[S], parent: QWidget) -> None:
    finish_typing(parent.window())
    try:
        step = offer if isinstance(offer, Step) else offer(editor.sheet)
    except Refusal as refusal:
        editor.refuse(str(refusal))
        return
    if step.asks:
        dialog_for(step, editor, parent).open()
    else:
        editor.take(step)


@singledispatch
def dialog_for(step: Step[Any], editor: Editor[Any], parent: QWidget) -> QDialog:
    """A game registers its own dialog for a kind of step that needs more than a form."""
    from cybersheet.ui.parts.dialogs.step_dialog import StepDialog  # SPEED: not at start-up

    return StepDialog(step, editor, parent)


def step_label(step: Step[S]) -> str:
    return step.label + ("…" if step.asks else "")


def offer_button(text: str, offer: Offer[S], editor: Editor[S], about: str = "") -> Button:
    button = Button(text, about=about)
    button.clicked.connect(lambda: take_step(offer, editor, button))
    return button
