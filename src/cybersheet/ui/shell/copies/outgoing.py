"""Sending each of a squad's members back to their player, as a copy or as a form."""

from collections.abc import Sequence
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from cybersheet.common.progress import Cancelled
from cybersheet.common.words import listed_briefly, numbered_names
from cybersheet.games.copies.lineage import as_written
from cybersheet.games.model.pack import Pack
from cybersheet.storage.files.errors import StorageError
from cybersheet.storage.sheets.sent_copies import FOLDER, apart_from, write_copies
from cybersheet.ui.documents.editor import AnyEditor
from cybersheet.ui.parts.dialogs.questions import Questions


def send_copies(squad: AnyEditor, window: QWidget) -> None:
    """Write a copy of each member who is not a foe, apart from the campaign's own files."""
    workspace = squad.workspace
    labels = workspace.seatings[squad.document].labels
    if not workspace.party(squad.document):
        squad.refuse(
            "Only foes are here, and their sheets are yours." if labels else "Add a member first."
        )
        return
    from cybersheet.ui.shell.packs.sending import ask_which_packs

    ask_which_packs(squad, window, partial(_send, squad, window))


def _send(squad: AnyEditor, window: QWidget, packs: Sequence[Pack]) -> None:
    workspace, questions = squad.workspace, Questions(window)
    labels, party = workspace.seatings[squad.document].labels, workspace.party(squad.document)
    own_files = [each.path for each in workspace.undo_scope(squad.document) if each.path]
    if chosen := _ask_for_folder(questions, own_files):
        folder = apart_from(own_files, chosen)
        versions = {labels[each]: as_written(workspace.share(each)) for each in party}
        for pack in packs:
            names = numbered_names(name := f"{pack.title} for players", name)
            versions[next(each for each in names if each not in versions)] = pack
        try:
            with suppress(Cancelled), questions.showing_progress("Writing copies"):
                written = [each.name for each in write_copies(folder, versions, workspace.files)]
                workspace.notice.emit(f"Wrote {listed_briefly(written)} to “{folder.name}”.")
        except StorageError as error:
            questions.tell("The copies could not be written.", str(error))


def _ask_for_folder(questions: Questions, own_files: Sequence[Path]) -> Path | None:
    """The dialog can start only in a folder that exists, so ours is made for as long as it asks."""
    start = own_files[0].parent / FOLDER if own_files else None
    with ExitStack() as cleanup:
        if start:
            with suppress(OSError):
                start.mkdir()
                cleanup.callback(_remove_if_empty, start)
        return questions.folder_to_fill("Send a Copy of Each Member", start)


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def send_forms(squad: AnyEditor, window: QWidget) -> None:
    from cybersheet.ui.shell.paper.export_dialog import ExportDialog

    dialog = ExportDialog(squad, window)
    dialog.choose_forms()
    dialog.open()
