"""Sending each of a squad's members back to their player, as a copy or as a form."""

from contextlib import suppress

from PySide6.QtWidgets import QWidget

from cybersheet.common.progress import Cancelled
from cybersheet.common.words import listed_briefly
from cybersheet.games.copies.lineage import as_written
from cybersheet.storage.files.errors import StorageError
from cybersheet.storage.sheets.sent_copies import write_copies
from cybersheet.ui.documents.editor import AnyEditor
from cybersheet.ui.parts.dialogs.questions import Questions


def send_copies(squad: AnyEditor, window: QWidget) -> None:
    workspace, questions, path = squad.workspace, Questions(window), squad.document.path
    if not (labels := workspace.seatings[squad.document].labels):
        squad.refuse("Add a member first.")
    elif folder := questions.folder_to_fill("Send a Copy of Each Member", path and path.parent):
        versions = {label: as_written(workspace.share(each)) for each, label in labels.items()}
        try:
            with suppress(Cancelled), questions.showing_progress("Writing Copies"):
                names = [each.name for each in write_copies(folder, versions, workspace.files)]
                workspace.notice.emit(f"Wrote {listed_briefly(names)} to {folder.name}.")
        except StorageError as error:
            questions.tell("The copies could not be written.", str(error))


def send_forms(squad: AnyEditor, window: QWidget) -> None:
    from cybersheet.ui.shell.paper.export_dialog import ExportDialog

    dialog = ExportDialog(squad, window)
    dialog.choose_forms()
    dialog.open()
