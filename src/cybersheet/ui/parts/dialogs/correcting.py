"""The ways into a correction: the command, a log entry, and an Undo that needs an answer."""

from PySide6.QtWidgets import QWidget

from cybersheet.common.refusal import Refusal
from cybersheet.games.corrections.draft import TakingBack
from cybersheet.games.corrections.listing import Listed, act_behind, listed
from cybersheet.games.model.log import LogEntry
from cybersheet.ui.documents.editor import AnyEditor
from cybersheet.ui.parts.dialogs.correction.dialog import CorrectionDialog
from cybersheet.ui.widgets.controls.unfinished_typing import finish_typing


def correct_a_roll(editor: AnyEditor, parent: QWidget) -> None:
    if acts := _acts(editor, parent):
        _open(editor, parent, acts, acts[0])
    else:
        editor.refuse(
            f"Nothing has been rolled or marked since {editor.name} was opened. "
            "Anything earlier can only be put right by hand."
        )


def correct_entry(entry: LogEntry, editor: AnyEditor, parent: QWidget) -> None:
    acts = _acts(editor, parent)
    try:
        act = act_behind(entry, editor.who, editor.workspace.history.events(), acts)
    except Refusal as refusal:
        editor.refuse(str(refusal))
    else:
        _open(editor, parent, acts, act)


def take_back(number: int, editor: AnyEditor, parent: QWidget) -> None:
    """The event of that number, be it an act or an edit."""
    acts = _acts(editor, parent)
    own = [each for each in acts if each.event.number == number]
    if not own:
        own = [Listed(e) for e in editor.workspace.history.events() if e.number == number]
        acts = sorted((*acts, *own), key=lambda each: -each.event.number)
    _open(editor, parent, acts, own[0], TakingBack.ALL if own[0].parts > 1 else TakingBack.THIS)


def _acts(editor: AnyEditor, parent: QWidget) -> list[Listed]:
    finish_typing(parent.window())
    scope = {each.key for each in editor.workspace.undo_scope(editor.document)}
    return listed(editor.workspace.history.events(), scope)


def _open(
    editor: AnyEditor,
    parent: QWidget,
    acts: list[Listed],
    chosen: Listed,
    taking_back: TakingBack = TakingBack.NOTHING,
) -> None:
    CorrectionDialog(editor, acts, parent).open_on(chosen, taking_back)
