"""What a squad's board holds: its members, and the ways to act on them."""

from collections.abc import Mapping, Sequence
from functools import singledispatch
from pathlib import Path
from typing import Any, Generic

from cybersheet.common.words import listed_briefly
from cybersheet.games.model.editing import moved
from cybersheet.games.model.sheet import C, Sheet
from cybersheet.games.model.squad import MOST_MEMBERS, Member, Squad, squad_round
from cybersheet.storage.files.errors import StorageError
from cybersheet.storage.sheets.sheet_files import Opened
from cybersheet.ui.documents.act_history import BoardSquad
from cybersheet.ui.documents.document import Document
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.documents.seating import Seat, member_for


@singledispatch
def seated_like(namesake: Member, newcomer: Member) -> Member:
    """A game registers what a newcomer takes over from a namesake in the squad."""
    return newcomer


@singledispatch
def in_round(sheet: Sheet, number: int) -> Sheet:
    """A game whose characters count the round registers how one takes up a squad's."""
    return sheet


class Members(Generic[C]):
    """Every act through this is also told in the squad's own log."""

    def __init__(self, squad: Editor[Any]) -> None:
        self.seating = seating = squad.workspace.seatings[squad.document]
        board = BoardSquad(squad.document, lambda: seating.labels)
        self.squad: Editor[Squad] = Editor(squad.workspace, squad.document, board)

    @property
    def labels(self) -> dict[Document[C], str]:
        return self.seating.labels

    @property
    def sheets(self) -> list[C]:
        return [document.sheet for document in self.labels]

    def editor_of(self, document: Document[C]) -> Editor[C]:
        return Editor(self.squad.workspace, document, self.squad.board)

    def add(self, documents: Sequence[Document[C]], *, as_foes: bool = False) -> None:
        new = [document for document in dict.fromkeys(documents) if document not in self.labels]
        if len(self.seating.seats) + len(new) > MOST_MEMBERS:
            self.squad.refuse(f"A squad has room for {MOST_MEMBERS} members.")
        elif new:
            self._seat(new, as_foes=as_foes)
        elif documents:
            self.squad.refuse(f"{documents[0].label} is already in the squad.")

    def add_files(
        self, paths: Sequence[Path], already_read: Mapping[Path, Opened]
    ) -> list[StorageError]:
        """Returns what could not be added. Cancelled changes nothing."""
        workspace = self.squad.workspace
        documents, problems = workspace.load_members(paths, self.squad.sheet, already_read)
        self.add(documents)
        for document in documents:  # if there was no room for it
            workspace.let_go(document)
        return problems

    def remove(self, seat: Seat) -> None:
        others = [each for each in self.seating.seats if each != seat]
        if self._unseat(seat, as_members(others)):
            self.squad.say(f"{seat.label} has left the squad. Undo brings them back.")

    def move(self, index: int, to: int) -> None:
        self._set(f"Move {self.seating.seats[index].label}", moved(self._listed(), index, to))

    def locate(self, seat: Seat, path: Path) -> None:
        """This is the file that an empty seat was for. Raises StorageError if it will not do."""
        document = self.squad.workspace.load_member(path, self.squad.sheet)
        if document in self.labels:
            raise StorageError(path, "is already in the squad")
        found = seat.member.but(path=member_for(document).path)
        seats = (s._replace(member=found) if s == seat else s for s in self.seating.seats)
        members, moved_to = as_members(list(seats)), {seat.member.path: found.path}
        self.squad.change(f"Locate {seat.label}", lambda s: s.with_members(members, moved_to))

    def _seat(self, new: Sequence[Document[C]], *, as_foes: bool) -> None:
        """Newcomers take up the squad's round. An empty squad takes the highest of theirs."""
        now = squad_round(self.sheets or (each.sheet for each in new))
        behind = {d: sheet for d in new if (sheet := in_round(d.sheet, now)) != d.sheet}
        joining = (self.squad.sheet.as_foe(m) if as_foes else m for m in map(self._newcomer, new))
        squad = self.squad.sheet.but(members=(*self._listed(), *joining))
        label = f"Add {listed_briefly([document.sheet.title for document in new])}"
        if self.squad.workspace.history.commit(label, {self.squad.document: squad, **behind}):
            who = listed_briefly([name for each, name in self.labels.items() if each in new])
            when = f" in round {now}" if now else ", which is not in a fight"
            self.squad.say(
                f"{who} joined the squad{when * bool(behind)}. Click a name to open the sheet."
            )

    def _newcomer(self, document: Document[C]) -> Member:
        for seat in reversed(self.seating.seats):
            if seat.document and seat.document.sheet.title == document.sheet.title:
                return seated_like(seat.member, member_for(document))
        return member_for(document)

    def _unseat(self, seat: Seat, others: tuple[Member, ...]) -> bool:
        return self._set(f"Remove {seat.label}", others)

    def _listed(self) -> tuple[Member, ...]:
        return as_members(self.seating.seats)

    def _set(self, label: str, members: tuple[Member, ...]) -> bool:
        return self.squad.change(label, lambda squad: squad.but(members=members))


def as_members(seats: Sequence[Seat]) -> tuple[Member, ...]:
    """With each namesake's label written down, so that it stays as others come and go."""
    return tuple(
        seat.member.but(label=seat.label)
        if seat.document and seat.label != seat.document.sheet.title
        else seat.member
        for seat in seats
    )
