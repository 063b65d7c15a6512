"""What the File menu does: bringing sheets into tabs, and letting them go."""

from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager, suppress
from functools import partial
from itertools import chain
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, QTimer
from PySide6.QtWidgets import QWidget

from cybersheet.common.progress import Cancelled
from cybersheet.common.text import printable
from cybersheet.games.catalogue import new_squad
from cybersheet.games.model.base import LONGEST_NAME
from cybersheet.games.model.sheet import Game, Sheet
from cybersheet.games.model.squad import MOST_MEMBERS, Squad
from cybersheet.storage.app_data import settings
from cybersheet.storage.app_data.versions import Version
from cybersheet.storage.files.disk import same_file
from cybersheet.storage.files.errors import StorageError
from cybersheet.storage.sheets.samples import sample_sheet, sample_squad
from cybersheet.storage.sheets.sheet_files import Opened, open_file
from cybersheet.ui.documents.document import AnyDocument, Document
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.documents.members import Members
from cybersheet.ui.documents.saving import Saver
from cybersheet.ui.documents.seating import member_for
from cybersheet.ui.documents.session import Session
from cybersheet.ui.documents.workspace import Workspace
from cybersheet.ui.parts.board.member_files import add_member_files
from cybersheet.ui.parts.dialogs.file_problems import tell_of_files
from cybersheet.ui.parts.dialogs.questions import Questions
from cybersheet.ui.shell.form_dialog import HomecomingDialog
from cybersheet.ui.widgets.controls.unfinished_typing import finish_typing


class Files:
    def __init__(self, workspace: Workspace, window: QWidget) -> None:
        self._workspace, self._window = workspace, window
        self._questions = Questions(window)
        self.session = Session(workspace)
        self.saver = Saver(workspace, self.session, self._questions)

    def start(self, paths: Iterable[Path]) -> list[StorageError]:
        """The last tabs, whatever a crash left, and these. Returns what could not be read."""
        cancelled = []

        def load(path: Path) -> list[AnyDocument]:
            with suppress(Cancelled), self._showing_progress([path]):
                return self._workspace.load(path, partial(self._offer_to_bring_home, path))
            cancelled.append(path)
            return []

        with QSignalBlocker(self._workspace):  # only the sheet that ends up in front is built
            problems = self.session.restore(load)
        wanted = [each for each in paths if not any(same_file(each, c) for c in cancelled)]
        return problems + self._open_quietly(wanted)

    def new(self, game: Game) -> None:
        self.add(settings.new_sheet(game))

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
        paths = self._questions.files_to_open("Choose the Members", "Cybersheet files", [".json"])
        for path in paths:
            with suppress(StorageError):
                self.new_squad(open_file(path).sheets[0].game, [])
                self.drop(paths)
                return
        self.open(paths)  # which says what is wrong with them

    def open_sample_squad(self) -> None:
        squad, sheets = sample_squad()
        members = [self._workspace.add(Document(sheet)) for sheet in sheets]
        self.add(squad.but(members=list(map(member_for, members))))

    def drop(self, paths: Sequence[Path]) -> None:
        """Characters that are dropped on a board join its squad."""
        current = self._workspace.current
        if current is None or current not in self._workspace.seatings:
            self.open(paths)
        else:
            add_member_files(Members(Editor(self._workspace, current)), paths, self._window)

    def duplicate(self, document: AnyDocument) -> None:
        name = f"{document.sheet.title[: LONGEST_NAME - 5]} copy"
        self.add(self._workspace.stored(document, None).but(name=name)).mark_unsaved()

    def browse(self) -> None:
        self.open(self._questions.files_to_open("Open", "Cybersheet files", (".json", ".pdf")))

    def open(self, paths: Sequence[Path]) -> None:
        self.report(self._open_quietly(paths))

    def _open_quietly(self, paths: Sequence[Path]) -> list[StorageError]:
        """Returns what could not be read. Cancel keeps the files that came before."""
        problems: list[StorageError] = []
        opened: list[list[AnyDocument]] = []
        ticked: dict[Path, Opened] = {}
        with suppress(Cancelled), self._showing_progress(paths):
            for path in paths:
                try:
                    documents = self._workspace.load(path, partial(ticked.__setitem__, path))
                except StorageError as error:
                    problems.append(error)
                else:
                    opened += [documents] if documents else []
        if opened:  # last, as a sheet is built when it comes to the front
            self._workspace.show(opened[-1][0], among=list(chain(*opened)))
            settings.add_recent(*(first.path for first, *_ in opened if first.path))
            self.session.remember()
        for path, form in ticked.items():  # once the files opened with it are in view
            QTimer.singleShot(0, self._window, partial(self._offer_to_bring_home, path, form))
        return problems

    def _showing_progress(self, paths: Sequence[Path]) -> AbstractContextManager[None]:
        what = printable(paths[0].name) if len(paths) == 1 else f"{len(paths)} Files"
        return self._questions.showing_progress(f"Opening {what}")

    def _offer_to_bring_home(self, path: Path, opened: Opened) -> None:
        HomecomingDialog(self._workspace, self._window, path, opened).open()

    def report(self, problems: list[StorageError]) -> None:
        tell_of_files(self._window, problems, "opened")

    def revert(self, document: AnyDocument, version: Version) -> None:
        try:
            sheet = open_file(version.file).sheets[0]
            if type(sheet) is not type(document.sheet):  # the file was once saved over
                kind = "squad" if isinstance(sheet, Squad) else "sheet"
                cause = f"is a {sheet.game.label} {kind}; open it by itself"
                raise StorageError(version.file, cause)
        except StorageError as error:
            self._questions.tell("That version could not be brought back.", str(error))
            return
        label = f"Revert to {version.saved:%Y-%m-%d %H:%M:%S}"
        self._workspace.revert(document, label, sheet)
        if isinstance(sheet, Squad):
            self._workspace.notice.emit(
                "The squad is back as it was, but not its members’ sheets. Open one to revert it."
            )

    def close(self, document: AnyDocument) -> None:
        finish_typing(self._window)
        if self.saver.confirm_closing(self._workspace.unloaded_by_closing(document)):
            self._workspace.close(document)
            self.session.remember()
