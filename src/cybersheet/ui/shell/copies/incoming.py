"""Bringing other copies and forms to the sheets that they belong to."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from cybersheet.common.progress import Cancelled, counted
from cybersheet.common.text import printable
from cybersheet.common.words import listed_briefly
from cybersheet.games.copies import lineage
from cybersheet.games.copies.comparison import Copy
from cybersheet.games.model.pack import Pack
from cybersheet.games.model.sheet import Sheet
from cybersheet.storage.app_data import places
from cybersheet.storage.files.errors import StorageError
from cybersheet.storage.sheets.copies import kind_of, other_copies
from cybersheet.storage.sheets.sheet_files import Opened, open_file
from cybersheet.ui.documents import opening
from cybersheet.ui.documents.arrivals import Arrival, PendingMerge
from cybersheet.ui.documents.document import Alert, AnyDocument
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.documents.members import Members
from cybersheet.ui.documents.workspace import Workspace
from cybersheet.ui.parts.dialogs.file_problems import tell_of_files
from cybersheet.ui.parts.dialogs.questions import Questions
from cybersheet.ui.shell.copies.outgoing import send_copies, send_forms

Then = Callable[[], object] | None  # what to do once the copies are in


class IncomingCopies:
    """SPEED: each dialog is imported when it is wanted, as most starts need none."""

    def __init__(self, workspace: Workspace, window: QWidget) -> None:
        self._workspace, self._window = workspace, window
        self._questions = Questions(window)
        self._waiting: list[Arrival] = []
        workspace.reloader.comparison_wanted.connect(self._compare_with_own_files)

    def offer(self, path: Path, opened: Opened) -> bool:
        """Whether it takes a file that is being opened: one for the dialog, and not for a tab."""
        if opening.is_the_apps_own(path) or isinstance(opened.sheets[0], Pack):
            return False
        arrivals = Arrival.all_in(path, opened)
        if opened.fingerprint is not None and places.is_left_behind(path, opened.fingerprint):
            return False
        try:
            for each in counted("Looking for sheet", arrivals) if arrivals[1:] else arrivals:
                each.find_homes(self._open_documents())
                if not each.homes and self._meet_closed_copy(each):
                    return False
        finally:
            self._give_tabs([home for each in arrivals for home in each.homes[:1]])
        return self._wait_with(arrivals)

    def offer_to_squad(self, squad: AnyDocument, path: Path, opened: Opened) -> bool:
        """The same for a file that is dropped on a board, where any other character joins."""
        arrivals = Arrival.all_in(path, opened)
        for each in arrivals:
            each.find_homes(self._workspace.undo_scope(squad))
        return self._wait_with(arrivals)

    def ask(self, squad: AnyDocument | None = None) -> None:
        """Ask about all that it has taken, once the files that came with them are in view."""
        if arrivals := self._waiting:
            self._waiting = []
            QTimer.singleShot(0, self._window, partial(self._show, arrivals, squad))

    def compare(self, document: AnyDocument) -> None:
        paths = self._questions.files_to_open("Compare With", "Cybersheet files", (".json", ".pdf"))
        self._compare_with_files([(document, path) for path in paths])

    def show_history(self, document: AnyDocument) -> None:
        from cybersheet.ui.shell.copies.history_dialog import HistoryDialog

        dialog = HistoryDialog(self._workspace, document, self._window)
        dialog.comparison_wanted.connect(partial(self._compare_with_version, document))
        dialog.open()

    def _open_documents(self) -> list[AnyDocument]:
        """Every document, with those in view first."""
        workspace = self._workspace
        in_view = workspace.undo_scope(workspace.current) if workspace.current else []
        return list(dict.fromkeys((*in_view, *workspace.documents)))

    def _give_tabs(self, homes: Sequence[AnyDocument]) -> None:
        """Give a tab to each that was loaded for another copy's sake."""
        workspace = self._workspace
        if new := [d for d in homes if d not in workspace.tabs and not workspace.squads_of(d)]:
            workspace.show(new[0], among=new)

    def _wait_with(self, arrivals: list[Arrival]) -> bool:
        is_news = any(each.homes or each.copy.is_ticked or each.copy.doubts for each in arrivals)
        self._waiting += arrivals * is_news
        return is_news

    def _meet_closed_copy(self, arrival: Arrival) -> bool:
        """True if the file is to open as usual: it is the player's own, and the other is news."""
        assert arrival.path is not None
        version, workspace = arrival.copy.version, self._workspace
        is_own = arrival.fingerprint is not None and places.is_home_of(arrival.path, version)
        for path, other in other_copies(version, arrival.path):
            if not is_own:
                with suppress(StorageError):
                    arrival.find_homes(opening.load(workspace, path))
                    return False
            elif lineage.digest_of(other) not in version.ancestry.root:
                self._waiting.append(
                    news := Arrival(printable(str(path)), Copy(other), other, path)
                )
                news.comes_to = arrival.path
                return True
        return False

    def _show(
        self, arrivals: list[Arrival], squad: AnyDocument | None = None, then: Then = None
    ) -> None:
        for each in arrivals:
            if each.comes_to and (home := self._workspace.find(each.comes_to)):
                each.homes, each.home, each.is_compared = [home], home, True
            elif each.home is None:  # its sheet may have come along with it
                each.find_homes(
                    self._workspace.undo_scope(squad) if squad else self._open_documents()
                )
        from cybersheet.ui.shell.copies.merge_dialog import MergeDialog

        pending = PendingMerge(self._workspace, arrivals)
        try:
            with self._questions.showing_progress("Comparing"):
                pending.previews()
        except Cancelled:
            return
        dialog = MergeDialog(self._workspace, self._window, pending)
        dialog.brought_in.connect(partial(self._brought_in, squad))
        if then:
            dialog.brought_in.connect(lambda _: then())
        dialog.kept_separate.connect(partial(self._keep_separate, squad))
        dialog.look_wanted.connect(self._look)
        dialog.open()

    def _compare_with_own_files(self, documents: list[AnyDocument], then: Then) -> None:
        self._compare_with_files([(each, each.path) for each in documents if each.path], then)

    def _compare_with_files(self, files: list[tuple[AnyDocument, Path]], then: Then = None) -> None:
        arrivals, problems = list[Arrival](), list[StorageError]()
        for document, path in files:
            try:
                with suppress(Cancelled), self._questions.showing_progress("Reading"):
                    found = _most_alike(document, path, Arrival.all_in(path, open_file(path)))
                    arrivals += [_set_beside(document, each) for each in found]
            except StorageError as error:
                problems.append(error)
        if problems:
            tell_of_files(self._window, problems, "compared")
        elif arrivals:
            self._show(arrivals, then=then)

    def _compare_with_version(self, document: AnyDocument, version: Sheet, name: str) -> None:
        arrival = Arrival(name, Copy(version), version, part_by_part=True)
        self._show([_set_beside(document, arrival)])

    def _brought_in(self, squad: AnyDocument | None, changed: list[AnyDocument]) -> None:
        workspace = self._workspace
        if not changed:
            return
        if workspace.current is None or changed[0] not in workspace.undo_scope(workspace.current):
            workspace.show(changed[0])
        names = workspace.characters()
        who = listed_briefly([names.get(each, each.label) for each in changed])
        workspace.notice.emit(f"{who} {'are' if changed[1:] else 'is'} up to date.")
        if squad and squad.alert is None and changed != [squad]:
            editor = Editor(workspace, squad)
            answers = (
                ("Send copies back…", partial(send_copies, editor, self._window)),
                ("Send forms back…", partial(send_forms, editor, self._window)),
                ("Dismiss", partial(squad.set_alert, None)),
            )
            squad.set_alert(Alert("The players can have their sheets as they stand here.", answers))

    def _keep_separate(self, squad: AnyDocument | None, arrivals: list[Arrival]) -> None:
        documents = []
        with suppress(Cancelled):
            for each in arrivals:
                documents.append(document := self._add(each, to_look=bool(each.homes)))
                if each.homes:
                    document.make_separate()
        joining = [d for d in documents if squad and d not in self._workspace.seatings]
        joining = [d for d in joining if squad and d.sheet.game is squad.sheet.game]
        if squad and joining:
            Members[Any](Editor(self._workspace, squad)).add(joining)
        if apart := [each for each in documents if not self._workspace.squads_of(each)]:
            self._workspace.show(apart[0], among=apart)
            self._workspace.notice.emit(f"Opened {opening.as_new(apart)}")

    def _look(self, arrival: Arrival) -> None:
        if arrival.path and arrival.fingerprint:
            with suppress(Cancelled):
                self._workspace.show(self._add(arrival, to_look=True))
        else:
            version = lineage.with_lineage_of(arrival.sheet, arrival.copy.version)
            opening.look_at(
                self._workspace,
                version,
                arrival.name if not arrival.path else f"the sheet in {arrival.name}",
            )

    def _add(self, arrival: Arrival, *, to_look: bool) -> AnyDocument:
        workspace, path = self._workspace, arrival.path
        if path and arrival.fingerprint:
            return workspace.find(path) or opening.add_file(
                workspace, path, arrival.sheet, arrival.copy, arrival.fingerprint, to_look=to_look
            )
        return opening.add_copy(workspace, arrival.sheet, arrival.copy, arrival.unread)


def _set_beside(document: AnyDocument, arrival: Arrival) -> Arrival:
    """The arrival, to be compared with this document whoever it is."""
    ours, theirs = document.traced, arrival.copy.version
    arrival.homes, arrival.home, arrival.is_compared = [document], document, True
    is_kin = lineage.have_one_id(ours, theirs) or lineage.have_one_ancestor(ours, theirs)
    arrival.is_one_character = is_kin or lineage.are_namesakes(ours, theirs)
    return arrival


def _most_alike(document: AnyDocument, path: Path, arrivals: list[Arrival]) -> list[Arrival]:
    """The sheets of one file to compare: this character's, or else a namesake's, or else all."""
    ours = document.traced
    if not (fitting := [each for each in arrivals if type(each.sheet) is type(ours)]):
        raise StorageError(path, f"is {kind_of(arrivals[0].sheet)}, and yours is {kind_of(ours)}")
    own = [each for each in fitting if lineage.have_one_id(each.copy.version, ours)]
    return own or [each for each in fitting if each.sheet.title == ours.title] or fitting
