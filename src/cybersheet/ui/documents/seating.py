"""Which document each member of a squad is."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from cybersheet.common.refusal import Refusal
from cybersheet.common.text import printable
from cybersheet.games.copies.lineage import ids_of
from cybersheet.games.model.squad import Member, Squad, member_labels
from cybersheet.storage.files.disk import same_file
from cybersheet.storage.files.errors import StorageError
from cybersheet.storage.sheets.member_files import find_member, written_path
from cybersheet.ui.documents.document import AnyDocument, Document

# In memory and in recovery copies, a member may be a loaded document, which needs no file yet.
_LOADED = "loaded:"


class Seat(NamedTuple):
    """One row of the board. It has a document, or else a problem."""

    member: Member
    label: str
    document: AnyDocument | None
    problem: str = ""


def member_for(document: AnyDocument) -> Member:
    return Member(path=_LOADED + document.key)


class Seating(QObject):
    """A member's `path` only names its seat here, so a seat follows its sheet through Save As."""

    changed = Signal()  # who is seated, their order or their labels
    vacated = Signal(Document)
    parted = Signal(str)  # what to tell the player

    def __init__(
        self,
        squad: Document[Squad],
        loaded: list[AnyDocument],
        load_member: Callable[[Path, Squad], AnyDocument],
    ) -> None:
        super().__init__(squad)
        self.seats: list[Seat] = []
        self._squad, self._loaded, self._load_member = squad, loaded, load_member
        self._documents: dict[str, AnyDocument] = {}
        self._files: dict[str, Path] = {}  # kept after a member leaves, for Undo
        self._members = squad.sheet.members
        squad.changed.connect(self._squad_changed)

    @property
    def labels(self) -> dict[AnyDocument, str]:
        """The members that could be loaded, in order."""
        return {seat.document: seat.label for seat in self.seats if seat.document}

    def refresh(self) -> None:
        """It also tries again for those that are missing."""
        before, self._members = self._documents, self._squad.sheet.members
        self._documents, seats = {}, list[Seat]()
        for member in self._members:
            seat = self._seat(member, before.get(member.path))
            if not any(self._is_same(seat, other) for other in seats):
                seats.append(seat)
        for key, document in before.items():
            if document.path:
                self._files[key] = document.path
        self._seat_with_labels(seats)
        self._part_twins()
        for document in set(before.values()) - set(self._documents.values()):
            self.vacated.emit(document)

    def relabel(self) -> None:
        self._seat_with_labels(self.seats)

    def forget_paths(self) -> None:
        """Before the squad is read again, as its paths may now mean other files."""
        self._files = {key: path for key, path in self._files.items() if key.startswith(_LOADED)}

    def stored(self, squad_file: Path | None, moving: Mapping[AnyDocument, Path]) -> Squad:
        """As a file in that place holds it, once those that are `moving` are in their new files.

        A member with no file yet stays a loaded one.
        """
        members = []
        for seat in self.seats:
            file = self._files.get(seat.member.path)
            if seat.document:
                file = moving.get(seat.document, seat.document.path)
            try:
                member = seat.member.but(path=written_path(file, squad_file)) if file else None
            except Refusal:  # its name is not UTF-8
                member = None
            if member is None and seat.document:
                member = seat.member.but(path=member_for(seat.document).path, label=seat.label)
            members.append(member or seat.member)
        renamed = {
            seat.member.path: new.path for seat, new in zip(self.seats, members, strict=True)
        }
        return self._squad.sheet.with_members(members, renamed)

    def unfiled(self, stored: Squad) -> list[str]:
        """The labels of those that its file could not point at."""
        members = stored.members
        return [
            s.label for s, m in zip(self.seats, members, strict=True) if m.path.startswith(_LOADED)
        ]

    def _seat_with_labels(self, seats: list[Seat]) -> None:
        names = [seat.document.sheet.title if seat.document else seat.label for seat in seats]
        labels = member_labels([seat.member for seat in seats], names)
        seats = [seat._replace(label=label) for seat, label in zip(seats, labels, strict=True)]
        if seats != self.seats:
            self.seats = seats
            self.changed.emit()

    def _part_twins(self) -> None:
        """Two files of one character that are both members are two fighters."""
        first: dict[str, str] = {}
        for document, label in self.labels.items():
            ids = ids_of(document.file.head.version)
            if twin := next((first[each] for each in ids if each in first), None):
                document.make_separate()
                self.parted.emit(f"{label} was a copy of {twin}, and is now a separate character.")
            else:
                first |= dict.fromkeys(ids, label)

    def _squad_changed(self) -> None:
        if self._squad.sheet.members != self._members:
            self.refresh()

    def _seat(self, member: Member, document: AnyDocument | None) -> Seat:
        key = member.path
        document = document or next((d for d in self._loaded if _LOADED + d.key == key), None)
        if document is None and key.startswith(_LOADED) and key not in self._files:
            return Seat(
                member, member.label or "A member", None, "It was never saved, and is gone."
            )
        if document is None:
            if key not in self._files:
                self._files[key] = find_member(key, self._squad.path)
            try:
                document = self._load_member(self._files[key], self._squad.sheet)
            except StorageError as error:
                name = member.label or printable(error.path.stem)
                return Seat(member, name, None, printable(str(error)))
        self._documents[key] = document
        return Seat(member, document.sheet.title, document)

    def _is_same(self, one: Seat, other: Seat) -> bool:
        if one.document or other.document:
            return one.document is other.document
        first, second = (self._files.get(seat.member.path) for seat in (one, other))
        return first is not None and second is not None and same_file(first, second)
