"""Saving and closing documents, with the questions that protect the player's work."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from enum import Enum, auto
from itertools import count
from pathlib import Path
from typing import Protocol

from cybersheet.games.terms import listed_briefly
from cybersheet.progress import Cancelled, counted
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

    def showing_progress(self, title: str) -> AbstractContextManager[None]: ...


class Saver:
    """Each method returns whether it is now safe to close what it was given."""

    def __init__(self, workspace: Workspace, session: Session, questions: Questions) -> None:
        self._workspace, self._session, self._questions = workspace, session, questions

    def save(self, document: AnyDocument) -> bool:
        if document.path is None:
            return self.save_as(document)
        return self._write(document, document.path, self._write_unless_changed)

    def save_as(self, document: AnyDocument) -> bool:
        old = document.path
        path = self._questions.file_to_write(
            f"Save {document.label} As",
            "Cybersheet files",
            old.with_suffix(".json").name if old else suggested_name(document.sheet.title, ".json"),
            old.parent if old else None,
        )
        if path is None:
            return False
        if (other := self._workspace.find(path)) not in (None, document):
            return self._failed(document, f"{path} is open as {other.label}.")
        return self._write(document, path, self._write_file)

    def save_all(self, documents: Sequence[AnyDocument]) -> bool:
        """One that fails stays modified, and does not keep the others from their files."""
        workspace = self._workspace
        squads = [each for each in documents if each in workspace.seatings]
        in_squads = {member for squad in squads for member in workspace.members(squad)}
        waiting = [each for each in documents if each not in in_squads and self._needs_saving(each)]
        saved = [self.save(each) for each in waiting]
        if not all(saved):
            self._name_unsaved(documents)
        elif len(waiting) != 1:
            workspace.notice.emit("Everything is saved.")
        return all(saved)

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
        return answer is Answer.RISKY or (
            answer is Answer.SAFE and self._save_before_closing(modified, documents)
        )

    def _save_before_closing(
        self, modified: Sequence[AnyDocument], closing: Sequence[AnyDocument]
    ) -> bool:
        """A squad goes with its members, as it must point at wherever they are saved."""
        squads = [d for d in closing if set(self._workspace.members(d)) & set(modified)]
        return self.save_all([each for each in closing if each in modified or each in squads])

    def _needs_saving(self, document: AnyDocument) -> bool:
        scope = self._workspace.undo_scope(document)
        return any(each.modified or each.path is None for each in scope)

    def _name_unsaved(self, documents: Sequence[AnyDocument]) -> None:
        unsaved = [each.label for each in documents if each.modified or each.path is None]
        self._workspace.notice.emit(f"Not saved: {listed_briefly(unsaved)}.")

    def _write(
        self, document: AnyDocument, path: Path, write_file: Callable[[AnyDocument, Path], bool]
    ) -> bool:
        """A squad's members come first. Those with no file yet get one beside the squad's."""
        members = self._workspace.members(document)
        waiting = [each for each in members if self._needs_saving(each)]
        try:
            with self._questions.showing_progress(f"Saving {document.label}"):
                saved = [
                    self.save(each)
                    if each.path
                    else self._write_file(each, self._free_name(each, path))
                    for each in counted("Saving member", waiting)
                ]
        except Cancelled:
            self._name_unsaved([document, *members])
            return False
        seating = self._workspace.seatings.get(document)
        if unfiled := seating and seating.unfiled(path):
            names = listed_briefly(unfiled)
            cause = f"It has no file to point at for {names}. Save or remove them first."
            return self._failed(document, cause)
        if not write_file(document, path):
            return False
        if not all(saved):
            self._name_unsaved(members)
        return all(saved)

    def _write_unless_changed(self, document: AnyDocument, path: Path) -> bool:
        try:
            on_disk = fingerprint_on_disk(path, wait_if_held=True)
        except StorageError as error:
            return self._failed(document, f"{path} cannot be read: {error.cause}.")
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
        return self._write_file(document, path)

    def _write_file(self, document: AnyDocument, path: Path) -> bool:
        workspace = self._workspace
        workspace.autosave.flush()  # so that no crash finds a copy older than the file
        try:
            saved = save_sheet(path, workspace.stored(document, path))
        except StorageError as error:
            return self._failed(document, str(error))
        for squad in workspace.squads_of(document) if path != document.path else ():
            squad.mark_unsaved()  # its own file points at the old place
            workspace.autosave.note(squad)
        document.match_file(path, saved.fingerprint)
        workspace.autosave.flush()
        workspace.disk_watch.follow()
        if document in workspace.tabs:
            settings.add_recent(path)
            self._session.remember()
        workspace.notice.emit(saved.warning or f"Saved {document.file_label}")
        return True

    def _free_name(self, member: AnyDocument, squad_file: Path) -> Path:
        name = member.sheet.title[:20]  # short enough that its number is never cut off
        names = (name if number == 1 else f"{name} {number}" for number in count(1))
        paths = (squad_file.with_name(suggested_name(each, ".json")) for each in names)
        # In any case of letters, so that the folder can go to Windows.
        taken = {each.name.casefold() for each in (squad_file, *squad_file.parent.glob("*"))}
        return next(
            p for p in paths if p.name.casefold() not in taken and not self._workspace.find(p)
        )

    def _failed(self, document: AnyDocument, cause: str) -> bool:
        detail = f"{cause}\n\nYour edits are still open, and the file has not been changed."
        answer = self._questions.ask(f"{document.label} could not be saved.", detail, SAVE_AS)
        return answer is Answer.SAFE and self.save_as(document)
