"""Saving and closing documents, with the questions that protect the player's work."""

from collections.abc import Sequence
from enum import Enum, auto
from pathlib import Path
from typing import Protocol

from cybersheet.storage import settings
from cybersheet.storage.errors import StorageError
from cybersheet.storage.file_names import suggested_name
from cybersheet.storage.sheet_files import fingerprint_on_disk, save_sheet
from cybersheet.ui.documents.document import AnyDocument
from cybersheet.ui.documents.session import Session
from cybersheet.ui.documents.workspace import Workspace

SAVE, SAVE_AS, DISCARD, OVERWRITE = "Save", "Save As…", "Don’t Save", "Overwrite"


class Answer(Enum):
    SAFE = auto()
    RISKY = auto()
    CANCEL = auto()


class Questions(Protocol):
    def ask(self, text: str, detail: str, safe: str, risky: str = "") -> Answer: ...

    def file_to_write(
        self, title: str, kind: str, name: str, folder: Path | None
    ) -> Path | None: ...


class Saver:
    """Each method returns whether it is now safe to close what it was given."""

    def __init__(self, workspace: Workspace, session: Session, questions: Questions) -> None:
        self._workspace, self._session, self._questions = workspace, session, questions

    def save(self, document: AnyDocument) -> bool:
        if document.path is None:
            return self.save_as(document)
        try:
            on_disk = fingerprint_on_disk(document.path, wait_if_held=True)
        except StorageError as error:
            return self._failed(document, f"{document.path} cannot be read: {error.cause}.")
        if on_disk not in (None, document.fingerprint):
            document.mark_unsaved()
            answer = self._questions.ask(
                f"{document.file_label} was changed by another program.",
                "Overwrite it with this sheet, or keep both under two names?",
                SAVE_AS,
                OVERWRITE,
            )
            if answer is not Answer.RISKY:
                return answer is Answer.SAFE and self.save_as(document)
        return self._write(document, document.path)

    def save_as(self, document: AnyDocument) -> bool:
        old = document.path
        path = self._questions.file_to_write(
            f"Save {document.label} As",
            "Cybersheet files",
            old.with_suffix(".json").name if old else suggested_name(document.sheet.name, ".json"),
            old.parent if old else None,
        )
        if path is None:
            return False
        if (other := self._workspace.find(path)) not in (None, document):
            return self._failed(document, f"{path} is open as {other.label}.")
        return self._write(document, path)

    def save_all(self, documents: Sequence[AnyDocument]) -> bool:
        """One that fails stays modified, and does not keep the others from their files."""
        waiting = [each for each in documents if each.modified or each.path is None]
        failed = [each.label for each in waiting if not self.save(each)]
        if failed:
            self._workspace.notice.emit(f"Not saved: {', '.join(failed)}.")
        elif len(waiting) != 1:
            self._workspace.notice.emit("Everything is saved.")
        return not failed

    def confirm_closing(self, documents: Sequence[AnyDocument]) -> bool:
        """One question for them all."""
        if not (modified := [each for each in documents if each.modified]):
            return True
        first, *others = modified
        if not others and first in self._workspace.tabs:
            self._workspace.show(first)
        text, detail = f"Save the changes to {first.label}?", "They will be lost otherwise."
        if others:
            text = f"Save the changes to these {len(modified)} sheets?"
            detail = f"{', '.join(each.label for each in modified)}\n\n{detail}"
        answer = self._questions.ask(text, detail, SAVE, DISCARD)
        return answer is Answer.RISKY or (answer is Answer.SAFE and self.save_all(modified))

    def _write(self, document: AnyDocument, path: Path) -> bool:
        # So that a crash at any moment finds no recovery copy older than the file.
        self._workspace.autosave.flush()
        try:
            saved = save_sheet(path, document.sheet)
        except StorageError as error:
            return self._failed(document, str(error))
        document.match_file(path, saved.fingerprint)
        self._workspace.autosave.flush()
        self._workspace.disk_watch.follow()
        settings.add_recent(path)
        self._session.remember()
        self._workspace.notice.emit(saved.warning or f"Saved {document.file_label}")
        return True

    def _failed(self, document: AnyDocument, cause: str) -> bool:
        detail = f"{cause}\n\nYour edits are still open, and the file has not been changed."
        answer = self._questions.ask(f"{document.label} could not be saved.", detail, SAVE_AS)
        return answer is Answer.SAFE and self.save_as(document)
