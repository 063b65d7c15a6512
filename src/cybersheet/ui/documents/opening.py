"""Bringing a file, a copy or an old version into the workspace, as documents."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path

from cybersheet.games.copies.comparison import Copy
from cybersheet.games.copies.lineage import with_lineage_of
from cybersheet.games.forms.left_out import exported_without
from cybersheet.games.model.sheet import Sheet
from cybersheet.games.model.squad import Squad
from cybersheet.storage.app_data import folders
from cybersheet.storage.files.disk import real_path
from cybersheet.storage.sheets.copies import (
    keep_merged,
)
from cybersheet.storage.sheets.member_files import find_member
from cybersheet.storage.sheets.sheet_files import Opened, open_file
from cybersheet.ui.documents.document import Alert, AnyDocument, Document
from cybersheet.ui.documents.file_state import FileState
from cybersheet.ui.documents.workspace import Workspace


def load(
    workspace: Workspace, path: Path, offer: Callable[[Path, Opened], bool] = lambda *_: False
) -> list[AnyDocument]:
    """The file's documents: several for a PDF of several, and none if `offer` takes it.

    A StorageError or Cancelled changes nothing.
    """
    if loaded := workspace.find(path):
        return [loaded]
    path = Path(os.path.abspath(path))  # noqa: PTH100  # resolve() would follow links
    if offer(path, opened := open_file(path)):
        return []
    if opened.fingerprint is not None and not is_the_apps_own(path):
        return [add_file(workspace, path, opened.sheets[0], opened.copies[0], opened.fingerprint)]
    pairs = zip(opened.sheets, opened.copies, strict=True)
    documents = [add_copy(workspace, sheet, copy, opened.unread) for sheet, copy in pairs]
    workspace.notice.emit(f"Opened from {path.name} {as_new(documents)}")
    return documents


def add_file(
    workspace: Workspace,
    path: Path,
    sheet: Sheet,
    copy: Copy,
    fingerprint: str,
    *,
    to_look: bool = False,
) -> AnyDocument:
    document = workspace.document_for(path, sheet, copy.version, fingerprint, to_look=to_look)
    if isinstance(squad := document.sheet, Squad):  # first, so that it can be cancelled
        workspace.load_members([find_member(each.path, path) for each in squad.members], squad)
    return workspace.add(document)


def add_copy(
    workspace: Workspace, sheet: Sheet, copy: Copy, unread: Sequence[str] = ()
) -> AnyDocument:
    """A document from a file that is never saved to, with an alert for what it lacks."""
    sheet = with_lineage_of(sheet, copy.version)
    document = workspace.add(Document(sheet, FileState(sheet, version=copy.version)))
    document.mark_unsaved()
    keep_merged(copy.version, None, None, copy)
    if lacks := " ".join((exported_without(sheet), *unread)).strip():
        document.set_alert(Alert(lacks))
    return document


def look_at(workspace: Workspace, version: Sheet, what: str) -> None:
    """Show a version in a tab of its own, which nothing is merged into."""
    document = Document(version, FileState(version, version=version, is_only_to_look=True))
    document.set_alert(Alert(f"This is {what}, to look at or print."))
    workspace.show(workspace.add(document))


def is_the_apps_own(path: Path) -> bool:
    """Such a file is opened from, and never saved to."""
    copies = folders.recovery_folder(), folders.versions_folder()
    return any(real_path(path).is_relative_to(real_path(each)) for each in copies)


def as_new(documents: Sequence[AnyDocument]) -> str:
    if documents[1:]:
        return "as new sheets. Save them to keep them."
    return "as a new sheet. Save it to keep it."
