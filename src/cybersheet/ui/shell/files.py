"""What the File menu does: bringing sheets into tabs, and letting them go."""

import os
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager, suppress
from functools import partial
from itertools import chain
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, QTimer
from PySide6.QtWidgets import QWidget

from cybersheet.common.progress import Cancelled, counted
from cybersheet.common.text import printable
from cybersheet.games.catalogue import new_squad
from cybersheet.games.model.base import LONGEST_NAME
from cybersheet.games.model.pack import Pack
from cybersheet.games.model.sheet import Game, Sheet, as_separate
from cybersheet.games.model.squad import MOST_MEMBERS, Squad
from cybersheet.storage.app_data import settings
from cybersheet.storage.app_data.packs import has_copy_of
from cybersheet.storage.files.disk import same_file
from cybersheet.storage.files.errors import StorageError
from cybersheet.storage.sheets.samples import sample_sheet, sample_squad
from cybersheet.storage.sheets.sheet_files import Opened, open_file
from cybersheet.ui.documents import opening
from cybersheet.ui.documents.document import AnyDocument, Document
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.documents.members import Members
from cybersheet.ui.documents.saving import Answer, Saver
from cybersheet.ui.documents.seating import member_for
from cybersheet.ui.documents.session import Session
from cybersheet.ui.documents.workspace import Workspace
from cybersheet.ui.parts.board.member_files import add_member_files
from cybersheet.ui.parts.dialogs.file_problems import tell_of_files
from cybersheet.ui.parts.dialogs.questions import Questions
from cybersheet.ui.shell.copies.incoming import IncomingCopies
from cybersheet.ui.shell.packs.files import PackFiles, is_a_table
from cybersheet.ui.shell.packs.news import PackNews
from cybersheet.ui.widgets.controls.unfinished_typing import finish_typing


class Files:
    def __init__(self, workspace: Workspace, window: QWidget) -> None:
        self._workspace, self._window = workspace, window
        self._questions = Questions(window)
        self.session = Session(workspace)
        self.saver = Saver(workspace, self.session, self._questions)
        self.incoming = IncomingCopies(workspace, window)
        self.packs = PackFiles(workspace, self.saver, self.open, window)
        PackNews(workspace, window)

    def start(self, paths: Iterable[Path]) -> list[StorageError]:
        """The last tabs, whatever a crash left, and these. Returns what could not be read."""
        cancelled = []

        def load(path: Path) -> list[AnyDocument]:
            if not os.path.lexists(path) and has_copy_of(path):  # a download, since deleted
                return []
            with suppress(Cancelled), self._showing_progress([path]):
                return opening.load(self._workspace, path)
            cancelled.append(path)
            return []

        with QSignalBlocker(self._workspace):  # only the sheet that ends up in front is built
            problems = self.session.restore(load)
        wanted = [each for each in paths if not any(same_file(each, c) for c in cancelled)]
        return problems + self._open_quietly(wanted)

    def new(self, game: Game) -> None:
        self.packs.new_character(game)

    def open_sample(self, game: Game) -> None:
        self.add(sample_sheet(game))

    def add(self, sheet: Sheet) -> AnyDocument:
        self._workspace.show(document := self._workspace.add(Document(sheet)))
        return document

    def new_squad(self, game: Game, members: Sequence[AnyDocument]) -> None:
        squad = new_squad(game).but(members=[member_for(each) for each in members[:MOST_MEMBERS]])
        document = self.add(squad)
        if members:
            document.mark_unsaved()

    def new_squad_from_files(self) -> None:
        """The first that can be read sets its game."""
        paths = self._questions.files_to_open("Choose the members", "Cybersheet files", [".json"])
        for path in paths:
            with suppress(StorageError):
                self.new_squad(open_file(path).sheets[0].game, [])
                self.drop(paths)
                return
        self.open(paths)  # which says what is wrong with them

    def open_sample_squad(self, game: Game) -> None:
        squad, sheets = sample_squad(game)
        paths = {
            member.path: member_for(self._workspace.add(Document(sheet))).path
            for member, sheet in zip(squad.members, sheets, strict=True)
        }
        self.add(squad.with_members([m.but(path=paths[m.path]) for m in squad.members], paths))

    def drop(self, paths: Sequence[Path]) -> None:
        """On a board, the members' copies and forms come to them, and other characters join."""
        squad = self._workspace.current
        if squad is None or squad not in self._workspace.seatings:
            self.open(paths)
            return
        with suppress(Cancelled):
            with self._showing_progress(paths):
                read = self._read_new(squad, paths)
                offer = partial(self.incoming.offer_to_squad, squad)
                packs = [
                    p
                    for p in paths
                    if is_a_table(p) or (p in read and isinstance(read[p].sheets[0], Pack))
                ]
                others = (each for each in paths if each not in packs)
                joining = [
                    each for each in others if not (each in read and offer(each, read[each]))
                ]
            add_member_files(Members(Editor(self._workspace, squad)), joining, self._window, read)
            if packs:
                QTimer.singleShot(0, self._window, partial(self.open, packs))
        self.incoming.ask(squad)

    def _read_new(self, squad: AnyDocument, paths: Sequence[Path]) -> dict[Path, Opened]:
        """The content of each of these files that is not in the squad already."""
        read = {}
        for path in counted("Reading file", paths):
            with suppress(StorageError):  # adding it will say what is wrong
                if self._workspace.find(path) not in self._workspace.undo_scope(squad):
                    read[path] = open_file(path)
        return read

    def duplicate(self, document: AnyDocument) -> None:
        if (answer := self._ask_to_copy_members(document)) is not Answer.CANCEL:
            name = f"{document.sheet.title[: LONGEST_NAME - 5]} copy"
            sheet = self._workspace.stored(document, None)
            if answer is Answer.SAFE:
                sheet = self._with_copied_members(document)
            if isinstance(sheet, Pack):
                sheet = sheet.with_new_ids()
            self.add(as_separate(sheet).but(name=name)).mark_unsaved()

    def save_as(self, document: AnyDocument) -> None:
        def copy_members() -> None:
            squad = self._with_copied_members(document)
            self._workspace.history.commit("Copy the members", {document: squad})

        answer = self._ask_to_copy_members(document) if document.path else Answer.RISKY
        if answer is not Answer.CANCEL:
            self.saver.save_as(document, copy_members if answer is Answer.SAFE else None)

    def _with_copied_members(self, document: AnyDocument) -> Squad:
        seating = self._workspace.seatings[document]
        squad = seating.stored(None, {})
        paths = {each.path: each.path for each in squad.members}
        for member, seat in zip(squad.members, seating.seats, strict=True):
            if seat.document:
                copy = self._workspace.add(Document(as_separate(seat.document.sheet)))
                copy.mark_unsaved()
                paths[member.path] = member_for(copy).path
        return squad.with_members([m.but(path=paths[m.path]) for m in squad.members], paths)

    def _ask_to_copy_members(self, document: AnyDocument) -> Answer:
        """RISKY shares them, which for a character or an empty squad goes without saying."""
        if not self._workspace.members(document):
            return Answer.RISKY
        return self._questions.ask(
            "Should the new squad have members of its own?",
            "Copied members are new characters. Shared ones keep their files, so what happens to "
            "them in one squad happens in both.",
            "Copy the members",
            "Share them",
        )

    def browse(self) -> None:
        self.open(self._questions.files_to_open("Open", "Cybersheet files", (".json", ".pdf")))

    def open(self, paths: Sequence[Path]) -> None:
        self.report(self._open_quietly(paths))

    def _open_quietly(self, paths: Sequence[Path]) -> list[StorageError]:
        """Returns what could not be read. Cancel keeps the files that came before."""
        if tables := [each for each in paths if is_a_table(each)]:
            QTimer.singleShot(0, self._window, partial(self.packs.import_tables, tables))
            paths = [each for each in paths if each not in tables]
        problems: list[StorageError] = []
        opened: list[list[AnyDocument]] = []
        with suppress(Cancelled), self._showing_progress(paths):
            for path in paths:
                try:
                    documents = opening.load(self._workspace, path, self.incoming.offer)
                except StorageError as error:
                    problems.append(error)
                else:
                    opened += [documents] if documents else []
        if opened:  # last, as a sheet is built when it comes to the front
            self._workspace.show(opened[-1][0], among=list(chain(*opened)))
            settings.add_recent(*(first.path for first, *_ in opened if first.path))
            self.session.remember()
        self.incoming.ask()
        return problems

    def _showing_progress(self, paths: Sequence[Path]) -> AbstractContextManager[None]:
        what = printable(paths[0].name) if len(paths) == 1 else f"{len(paths)} files"
        return self._questions.showing_progress(f"Opening {what}")

    def report(self, problems: list[StorageError]) -> None:
        tell_of_files(self._window, problems, "opened")

    def close(self, document: AnyDocument) -> None:
        finish_typing(self._window)
        if self.saver.confirm_closing(self._workspace.unloaded_by_closing(document)):
            self._workspace.close(document)
            self.session.remember()
