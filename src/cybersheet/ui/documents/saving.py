"""Saving and closing documents, with the questions that protect the player's work."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, suppress
from enum import Enum, auto
from functools import partial
from pathlib import Path
from typing import NamedTuple, Protocol

from cybersheet.common.progress import Cancelled
from cybersheet.common.words import listed_briefly
from cybersheet.storage.app_data import settings
from cybersheet.storage.files.disk import same_file
from cybersheet.storage.files.errors import ChangedOnDisk, StorageError
from cybersheet.storage.files.file_names import free_name, suggested_name
from cybersheet.storage.sheets.sheet_files import Save, Saved, open_file, save_sheets
from cybersheet.ui.documents.document import AnyDocument
from cybersheet.ui.documents.session import Session
from cybersheet.ui.documents.workspace import Workspace

SAVE, SAVE_AS, DISCARD, OVERWRITE = "Save", "Save as…", "Don’t save", "Overwrite"
BRING_TOGETHER = "Bring together…"


class _Postponed(Exception):
    """The save waits for these documents to be merged with their files."""

    def __init__(self, documents: list[AnyDocument]) -> None:
        self.documents = documents


class Answer(Enum):
    SAFE = auto()
    RISKY = auto()
    OTHER = auto()
    CANCEL = auto()


class Questions(Protocol):
    def ask(
        self, text: str, detail: str, safe: str, risky: str = "", other: str = ""
    ) -> Answer: ...

    def file_to_write(
        self, title: str, kind: str, name: str, folder: Path | None
    ) -> Path | None: ...

    def showing_progress(self, title: str) -> AbstractContextManager[None]: ...


class _Target(NamedTuple):
    path: Path
    replaces: str | None = None  # as in a `Save`


_Plan = dict[AnyDocument, _Target]


class Saver:
    """Each method returns whether it is now safe to close what it was given."""

    def __init__(self, workspace: Workspace, session: Session, questions: Questions) -> None:
        self._workspace, self._session, self._questions = workspace, session, questions

    def save(self, document: AnyDocument) -> bool:
        return self._save([document])

    def save_as(self, document: AnyDocument, first: Callable[[], object] | None = None) -> bool:
        """`first` is done once the file has been chosen."""
        return self._save([document], first or (lambda: None))

    def save_all(self, documents: Sequence[AnyDocument]) -> bool:
        kept = (each for each in documents if not self._workspace.is_discarded(each))
        if waiting := [each for each in kept if self._needs_saving(each)]:
            return self._save(waiting)
        self._workspace.notice.emit("Everything is saved.")
        return True

    def confirm_closing(self, documents: Sequence[AnyDocument]) -> bool:
        """One question for them all."""
        kept = (each for each in documents if not self._workspace.is_discarded(each))
        if not (modified := [each for each in kept if each.modified]):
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

    def _save(
        self, documents: Sequence[AnyDocument], anew: Callable[[], object] | None = None
    ) -> bool:
        """All of them with their members, or none: an act may have changed several."""
        workspace, plan = self._workspace, _Plan()
        members = [
            m for each in documents for m in workspace.members(each) if self._needs_saving(m)
        ]
        try:
            with workspace.disk_watch.paused():
                for document in (each for each in documents if each not in members):
                    path = self._ask_for_file(document, plan) if anew or not document.path else None
                    if anew:
                        anew()
                    self._plan_for(document, plan, path)
                while not self._write(plan):
                    pass
        except _Postponed as postponed:
            save_again = partial(self._save, documents, anew and (lambda: None))
            workspace.reloader.comparison_wanted.emit(postponed.documents, save_again)
            return False
        except Cancelled:
            if plan:
                self._name_unsaved([*documents, *members])
            return False
        return True

    def _plan_for(self, document: AnyDocument, plan: _Plan, new_file: Path | None) -> None:
        """A squad's members who have no file yet get one beside its own."""
        if new_file:
            plan[document] = _Target(new_file)
        elif document.path:
            plan[document] = _Target(document.path, document.file.may_overwrite)
        for member in filter(self._needs_saving, self._workspace.members(document)):
            if member.path:
                plan.setdefault(member, _Target(member.path, member.file.may_overwrite))
            else:
                plan.pop(member, None)
                plan[member] = _Target(self._free_file(member, plan[document].path, plan), "")

    def _write(self, plan: _Plan) -> bool:
        """False if something stood in the way, and the player has changed the plan to suit."""
        try:
            with self._questions.showing_progress("Saving"):
                self._workspace.autosave.flush()  # or a crash could find a copy older than the file
                saved = save_sheets([self._save_of(each, plan) for each in plan])
        except StorageError as error:
            document = next(each for each, target in plan.items() if target.path == error.path)
            if isinstance(error, ChangedOnDisk):
                others = _changed_sheets(plan)
                changed = others if document in others else {document: error.fingerprint}
                if self._may_overwrite(list(changed), plan, can_merge=document in others):
                    plan |= {each: _Target(plan[each].path, now) for each, now in changed.items()}
                    return False
            else:
                self._offer_another_file(document, str(error))
            self._plan_for(document, plan, self._ask_for_file(document, plan))
            return False
        self._record(plan, saved)
        return True

    def _save_of(self, document: AnyDocument, plan: _Plan) -> Save:
        (path, replaces), sheet = plan[document], document.sheet
        if seating := self._workspace.seatings.get(document):
            sheet = seating.stored(path, {each: target.path for each, target in plan.items()})
            if unfiled := seating.unfiled(sheet):
                names = listed_briefly(unfiled)
                raise StorageError(
                    path, f"has no file to point at for {names}; save or remove them first"
                )
        moved_from = document.path if document.path and not same_file(document.path, path) else None
        return Save(path, document.file.head.traced(sheet), replaces, moved_from)

    def _record(self, plan: _Plan, saved: Sequence[Saved]) -> None:
        workspace, following = self._workspace, ""
        for (document, (path, _)), each in zip(plan.items(), saved, strict=True):
            for squad in workspace.squads_of(document) if path != document.path else ():
                if squad not in plan:
                    squad.mark_unsaved()  # its own file points at the old place
                    workspace.autosave.note(squad)
                    following += f". {squad.label} will use this file from now on"
            document.mark_saved(path, each.fingerprint, each.version)
        workspace.autosave.flush()
        workspace.disk_watch.follow()
        if in_tabs := [target.path for each, target in plan.items() if each in workspace.tabs]:
            settings.add_recent(*reversed(in_tabs))
            self._session.remember()
        done = f"Saved {listed_briefly([each.file_label for each in plan])}{following}"
        workspace.notice.emit(next((each.warning for each in saved if each.warning), done))

    def _name_unsaved(self, documents: Sequence[AnyDocument]) -> None:
        if unsaved := [d.label for d in dict.fromkeys(documents) if d.modified or not d.path]:
            self._workspace.notice.emit(f"Not saved: {listed_briefly(unsaved)}.")

    def _free_file(self, member: AnyDocument, squad_file: Path, plan: _Plan) -> Path:
        files = (
            *squad_file.parent.glob("*"),
            *self._workspace.files,
            *(t.path for t in plan.values()),
        )
        taken = (each.name for each in files if same_file(each.parent, squad_file.parent))
        return squad_file.with_name(free_name(member.sheet.title, ".json", taken))

    # Each of these raises Cancelled if that is the answer.

    def _ask_for_file(self, document: AnyDocument, plan: _Plan) -> Path:
        old = document.path
        name = (
            old.with_suffix(".json").name if old else suggested_name(document.sheet.title, ".json")
        )
        title, folder = f"Save {document.label} As", old.parent if old else None
        while path := self._questions.file_to_write(title, "Cybersheet files", name, folder):
            planned = (each for each, target in plan.items() if same_file(target.path, path))
            if (other := next(planned, self._workspace.find(path))) is None or other is document:
                return path
            self._offer_another_file(document, f"{path} is open as {other.label}.")
        raise Cancelled

    def _may_overwrite(self, documents: list[AnyDocument], plan: _Plan, *, can_merge: bool) -> bool:
        """One question for every file that has changed. False is to save under another name."""
        names = listed_briefly([plan[each].path.name for each in documents])
        text = f"{names} {'were' if documents[1:] else 'was'} changed by another program."
        detail = "Overwrite it with this sheet, or keep both under two names?"
        answers = [SAVE_AS, OVERWRITE]
        if can_merge:
            detail = "Bring those changes together with yours, or overwrite them?"
            answers = [BRING_TOGETHER, OVERWRITE, "" if documents[1:] else SAVE_AS]
        if any(each.file.has_taken_back for each in documents):
            detail = f"You have taken those changes back here. {detail}"
        answer = self._questions.ask(text, detail, *answers)
        if answer is Answer.CANCEL:
            raise Cancelled
        if answer is Answer.SAFE and can_merge:
            raise _Postponed(documents)
        return answer is Answer.RISKY

    def _offer_another_file(self, document: AnyDocument, cause: str) -> None:
        text = f"{document.label} could not be saved."
        detail = f"{cause}\n\nYour edits are still open, and the file has not been changed."
        if self._questions.ask(text, detail, SAVE_AS) is not Answer.SAFE:
            raise Cancelled


def _changed_sheets(plan: _Plan) -> dict[AnyDocument, str]:
    """Each document whose own file now holds another sheet of its kind, with the fingerprint."""
    changed = {}
    for document, (path, replaces) in plan.items():
        if replaces is not None and path == document.path:
            with suppress(StorageError):
                opened = open_file(path)
                is_alike = type(opened.sheets[0]) is type(document.sheet)
                if is_alike and opened.fingerprint and opened.fingerprint != replaces:
                    changed[document] = opened.fingerprint
    return changed
