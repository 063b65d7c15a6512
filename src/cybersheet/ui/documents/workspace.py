"""The documents that are loaded, and those among them that have a tab."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from cybersheet.common.progress import Cancelled, counted
from cybersheet.games.copies.lineage import as_read, with_lineage_of
from cybersheet.games.model.sheet import GAPS, LINEAGE, PAST, Character, S, Sheet
from cybersheet.games.model.squad import Squad
from cybersheet.storage.files.disk import file_identity
from cybersheet.storage.files.errors import StorageError
from cybersheet.storage.sheets.copies import (
    keep_exported,
    keep_opened,
    replaced_version,
)
from cybersheet.storage.sheets.member_files import as_member, open_member
from cybersheet.storage.sheets.sheet_files import Opened
from cybersheet.ui.documents import undo_steps
from cybersheet.ui.documents.act_history import History
from cybersheet.ui.documents.autosave import Autosave
from cybersheet.ui.documents.disk_watch import DiskWatch
from cybersheet.ui.documents.document import AnyDocument, Document
from cybersheet.ui.documents.file_state import FileState
from cybersheet.ui.documents.labels import relabel
from cybersheet.ui.documents.packs import PacksInUse
from cybersheet.ui.documents.reloading import Reloader
from cybersheet.ui.documents.seating import Seating


class Workspace(QObject):
    tabs_changed = Signal()  # which there are, their order, or which is current
    tab_closed = Signal(Document)
    status_changed = Signal()  # of any document: its label, file or modified mark
    sheet_changed = Signal(Document)
    unloaded = Signal(Document)
    notice = Signal(str)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.documents: list[AnyDocument] = []
        self.tabs: list[AnyDocument] = []
        self.current: AnyDocument | None = None
        self.seatings: dict[AnyDocument, Seating] = {}  # of the squads among them
        self._set_aside: dict[AnyDocument, AnyDocument] = {}  # each with the squad that it left
        self.history = History(self.documents, self.seatings, self)
        self.history.notice.connect(self.notice)
        self.packs = PacksInUse(self.documents, self)
        self.packs.notice.connect(self.notice)
        self.autosave = Autosave(lambda document: self.stored(document, document.path), self)
        self.reloader = Reloader(self.forget_paths, self)
        self.reloader.notice.connect(self.notice)
        self.disk_watch = DiskWatch(self.documents, self.reloader.file_changed, self)

    @property
    def files(self) -> list[Path]:
        return [each.path for each in self.documents if each.path]

    def find(self, path: Path) -> AnyDocument | None:
        wanted = file_identity(path)
        return next((d for d in self.documents if d.path and file_identity(d.path) == wanted), None)

    def add(self, document: Document[S]) -> Document[S]:
        """Load a document, with no tab yet."""
        self._hold(document)
        self._documents_changed()
        return document

    def _hold(self, document: AnyDocument) -> None:
        document.setParent(self)
        self.documents.append(document)
        document.changed.connect(self._sheet_changed)
        document.renamed.connect(self._renamed)
        document.status_changed.connect(self._status_changed)
        document.edits_undone.connect(self._edits_undone)
        self.autosave.note(document)
        self.packs.follow(document)
        if isinstance(document.sheet, Squad):
            self._seat_members(document)

    def document_for(
        self, path: Path, sheet: Sheet, version: Sheet, fingerprint: str, *, to_look: bool = False
    ) -> AnyDocument:
        """The file's document, as it was last seen if an older copy has since taken its place."""
        if not to_look and (replaced := replaced_version(version, path)):
            document = Document(last := replaced[0], FileState(last, path, replaced[1], last))
            self.reloader.file_changed(document)
            self.disk_watch.was_told(document, fingerprint)
            return document
        file = FileState(sheet, path, fingerprint, version, is_only_to_look=to_look)
        document = Document(sheet, file)
        if not to_look:
            keep_opened(version, path, fingerprint)
        return document

    def restore(self, document: AnyDocument, label: str, version: Sheet) -> None:
        """Bring back the old content, with today's log and chronicle."""
        document.file.restored(label)
        self.forget_paths(document)
        sheet = version.but(
            **{key: getattr(document.sheet, key) for key in (*LINEAGE, *PAST, *GAPS)}
        )
        if sheet != document.sheet:
            self.history.commit(label, {document: sheet})

    def forget_paths(self, document: AnyDocument) -> None:
        """Ready a squad to take a sheet from elsewhere, whose paths may mean other files."""
        if seating := self.seatings.get(document):
            seating.forget_paths()

    def stored(self, document: AnyDocument, path: Path | None) -> Sheet:
        """Its sheet as a file in that place holds it."""
        seating = self.seatings.get(document)
        sheet: Sheet = document.file.head.traced(
            seating.stored(path, {}) if seating else document.sheet
        )
        return sheet

    def version(self, document: AnyDocument) -> Sheet:
        """The document's version, with any unsaved edits."""
        seating = self.seatings.get(document)
        sheet = seating.stored(document.path, {}) if seating else document.sheet
        version: Sheet = document.file.head.version_of(sheet)
        return version

    def share(self, document: Document[S]) -> S:
        """A character's version, to be handed over. Whatever they become descends from it."""
        version = document.file.shared(document.sheet)
        keep_exported(version, document.path)
        self.autosave.note(document)
        return with_lineage_of(document.sheet, version)

    def members(self, document: AnyDocument) -> list[AnyDocument]:
        """Those of a squad that could be loaded, in order. A character has none."""
        return list(self.seatings[document].labels) if document in self.seatings else []

    def party(self, document: AnyDocument) -> list[AnyDocument]:
        """The members who are not foes."""
        seats = self.seatings[document].seats if document in self.seatings else []
        return [seat.document for seat in seats if seat.document and not seat.member.is_foe]

    def squads_of(self, document: AnyDocument) -> list[AnyDocument]:
        return [squad for squad in self.seatings if document in self.members(squad)]

    def characters(self) -> dict[AnyDocument, str]:
        """Each with the name to call them by, which is their squad's if they have one."""
        cleared = self._cleared()
        loaded = (each for each in self.documents if each not in cleared)
        names = {each: each.label for each in loaded if isinstance(each.sheet, Character)}
        for seating in self.seatings.values():
            names |= seating.labels
        return names

    def has_unsaved_changes(self, document: AnyDocument) -> bool:
        return any(each.modified for each in self.undo_scope(document))

    def look_again(self) -> None:
        """For what no watcher tells of: a change on a network share, or a member's return."""
        self.disk_watch.check_soon()
        self.packs.read_again()
        for seating in list(self.seatings.values()):
            seating.refresh()

    def show(self, document: AnyDocument, among: Sequence[AnyDocument] = ()) -> None:
        """Bring its tab to the front. It, and those it is among, get one if they have none."""
        self.tabs += [each for each in dict.fromkeys((*among, document)) if each not in self.tabs]
        self.keep(document)
        self.current, document.is_spare = document, False
        self.tabs_changed.emit()

    def move_tab(self, document: AnyDocument, to: int) -> None:
        self.tabs.remove(document)
        self.tabs.insert(max(0, to), document)
        self.tabs_changed.emit()

    def unloaded_by_closing(self, document: AnyDocument) -> list[AnyDocument]:
        """What closing this tab would take out of memory. A squad keeps its members loaded."""
        if self.squads_of(document):
            return []
        own = (m for m in self.members(document) if not self.squads_of(m)[1:])
        aside = (each for each in self._cleared() if self._set_aside[each] is document)
        return [document, *(each for each in (*own, *aside) if each not in self.tabs)]

    def close(self, document: AnyDocument) -> None:
        leaving = self.unloaded_by_closing(document)
        index = self.tabs.index(document)
        self.tabs.remove(document)
        if document is self.current:
            self.current = next(iter(self.tabs[index:] or self.tabs[-1:]), None)
        self.tab_closed.emit(document)
        for each in leaving:
            self.unload(each)
        self.tabs_changed.emit()

    def unload(self, document: AnyDocument) -> None:
        undo_steps.unlink(document)
        self.seatings.pop(document, None)
        self._set_aside.pop(document, None)
        self.documents.remove(document)
        self.autosave.forget(document)
        self.packs.forget(document)
        self.unloaded.emit(document)
        document.dispose()
        self._documents_changed()

    def let_go(self, document: AnyDocument) -> None:
        """If nothing shows it any more, unload it, or give it a tab if that would lose work.

        Its share of an act counts as work: Undo or Redo may yet seat it again, and reach that act.
        """
        if document in self.tabs or self.squads_of(document) or document not in self.documents:
            return
        if document in self._set_aside:
            return
        if document.modified or document.path is None or undo_steps.shares_an_act(document):
            self.tabs.append(document)
            self.tabs_changed.emit()
        else:
            self.unload(document)

    def set_aside(self, squad: AnyDocument, members: Sequence[AnyDocument]) -> None:
        """Call it just before they leave. They get no tab, and stay loaded for the squad's Undo."""
        self._set_aside |= {
            each: squad
            for each in members
            if each not in self.tabs and not self.squads_of(each)[1:]
        }

    def is_discarded(self, document: AnyDocument) -> bool:
        """Whether it is a spare that was set aside, which nothing offers to save."""
        return document.is_spare and document.path is None and document in self._cleared()

    def keep(self, document: AnyDocument) -> None:
        """It is no longer set aside, so it gets a tab if it leaves its squad again."""
        self._set_aside.pop(document, None)

    def _cleared(self) -> list[AnyDocument]:
        """Those that were set aside, and that Undo has not seated again."""
        return [each for each in self._set_aside if not self.squads_of(each)]

    def undo_scope(self, document: AnyDocument) -> list[AnyDocument]:
        """The documents whose newest act Undo takes back, in this one's tab."""
        return [document, *self.members(document)]

    def shut_down(self) -> None:
        """Once the player has saved or given up every change."""
        for document in self.documents:
            self.autosave.forget(document)
        self.autosave.close()

    def load_members(
        self, files: Sequence[Path], squad: Squad, already_read: Mapping[Path, Opened] = {}
    ) -> tuple[list[AnyDocument], list[StorageError]]:
        """Those that could be read, and what is wrong with the rest. Cancelled changes nothing."""
        documents, problems = [], []
        try:
            for file in counted("Reading member", files):
                try:
                    documents.append(self.load_member(file, squad, already_read.get(file)))
                except StorageError as error:
                    problems.append(error)
        except Cancelled:
            for document in documents:
                self.let_go(document)
            raise
        return documents, problems

    def _seat_members(self, squad: AnyDocument) -> None:
        self.seatings[squad] = seating = Seating(squad, self.documents, self.load_member)
        seating.changed.connect(self._documents_changed)
        seating.parted.connect(self.notice)
        seating.vacated.connect(self.let_go)
        seating.refresh()

    def load_member(
        self, path: Path, squad: Squad, already_read: Opened | None = None
    ) -> AnyDocument:
        """It is labelled and watched once it is seated, so that fifty are not fifty passes."""
        if loaded := self.find(path):
            as_member(loaded.sheet, path, squad.game)
            return loaded
        _, sheet, fingerprint = open_member(path, squad.game, already_read)
        self._hold(document := self.document_for(path, sheet, as_read(sheet), fingerprint))
        return document

    def _documents_changed(self) -> None:
        self.disk_watch.follow_soon()
        self._show_status()

    def _show_status(self) -> None:
        relabel(self.documents)
        self.reloader.ask_about_clashes({each: self.undo_scope(each) for each in self.documents})
        self.status_changed.emit()

    def _sheet_changed(self) -> None:
        if isinstance(document := self.sender(), Document):
            self.autosave.note(document)
            self.sheet_changed.emit(document)

    def _edits_undone(self, all_of_them: bool) -> None:
        """They may be all that kept a changed file from being reloaded."""
        if (
            isinstance(document := self.sender(), Document)
            and all_of_them
            and document.file.differs
        ):
            self.disk_watch.look_afresh(document)

    def _renamed(self) -> None:
        if isinstance(document := self.sender(), Document):
            for squad in self.squads_of(document):
                self.seatings[squad].relabel()

    def _status_changed(self) -> None:
        if isinstance(document := self.sender(), Document):
            self.autosave.note(document)
            self.packs.follow(document)
        self._show_status()
