"""Saving, reverting and closing a document, with the questions that protect the player's work."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from cybersheet.storage import settings
from cybersheet.storage.errors import StorageError
from cybersheet.storage.file_names import suggested_name
from cybersheet.storage.sheet_files import fingerprint_on_disk, open_file, save_sheet
from cybersheet.storage.versions import Version
from cybersheet.text import shortened
from cybersheet.ui.documents.document import Document
from cybersheet.ui.documents.workspace import Workspace
from cybersheet.ui.widgets import questions

SAVE, SAVE_AS, DISCARD, OVERWRITE = "Save", "Save As…", "Don’t Save", "Overwrite"


class Saver:
    """Each method returns whether it is now safe to close the document."""

    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        self._workspace, self._parent = workspace, parent

    def save(self, document: Document) -> bool:
        if document.path is None:
            return self.save_as(document)
        if fingerprint_on_disk(document.path) not in (None, document.fingerprint):
            answer = questions.ask(
                self._parent,
                f"{document.path.name} was changed by another program.",
                "Overwrite it with this sheet, or keep both under two names?",
                SAVE_AS,
                OVERWRITE,
            )
            if answer != OVERWRITE:
                return answer == SAVE_AS and self.save_as(document)
        return self._write(document, document.path)

    def save_as(self, document: Document) -> bool:
        new = questions.usual_folder() / suggested_name(document.sheet.name, ".json")
        path = questions.file_to_write(
            self._parent, "Save As", "Character sheets (*.json)", document.path or new
        )
        if path is None:
            return False
        if self._workspace.find(path) not in (None, document):
            return self._failed(document, f"{path} is open in another tab.")
        return self._write(document, path)

    def confirm_close(self, document: Document) -> bool:
        if not document.modified:
            return True
        self._workspace.activate(document)
        answer = questions.ask(
            self._parent,
            f"Save the changes to {shortened(document.sheet.title, 60)}?",
            "They will be lost otherwise.",
            SAVE,
            DISCARD,
        )
        return answer == DISCARD or (answer == SAVE and self.save(document))

    def _write(self, document: Document, path: Path) -> bool:
        try:
            saved = save_sheet(path, document.sheet)
        except StorageError as error:
            return self._failed(document, str(error))
        document.match_file(path, saved.fingerprint)
        settings.add_recent(path)
        self._workspace.remember_session()
        document.notice.emit(saved.warning or f"Saved {path.name}")
        return True

    def _failed(self, document: Document, cause: str) -> bool:
        detail = f"{cause}\n\nYour edits are still open, and no file has been changed."
        answer = questions.ask(self._parent, "The sheet could not be saved.", detail, SAVE_AS)
        return answer == SAVE_AS and self.save_as(document)


def revert(document: Document, version: Version, parent: QWidget) -> None:
    try:
        sheet = open_file(version.file).sheets[0]
        if sheet.game is not document.sheet.game:  # the file was once saved over
            raise StorageError(version.file, f"is a {sheet.game.label} sheet; open it by itself")
    except StorageError as error:
        questions.tell(parent, "That version could not be brought back.", str(error))
        return
    document.change(f"Revert to {version.saved:%Y-%m-%d %H:%M:%S}", lambda _: sheet)
