"""A squad's members, as its foes know them: by their paths."""

from typing import Any, cast

from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.model.squad import CybercoreSquad
from cybersheet.games.cybercore.rules.foes import Seated
from cybersheet.ui.documents.document import Document
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.documents.members import Members


class Fighters(Members[CybercoreSheet]):
    @property
    def editor(self) -> Editor[CybercoreSquad]:
        return cast(Editor[Any], self.squad)

    @property
    def documents(self) -> dict[str, Document[CybercoreSheet]]:
        return {seat.member.path: seat.document for seat in self.seating.seats if seat.document}

    @property
    def seated(self) -> Seated:
        return {path: document.sheet for path, document in self.documents.items()}

    def path_of(self, document: Document[CybercoreSheet]) -> str:
        return next(path for path, each in self.documents.items() if each is document)


def fight_of(member: Editor[CybercoreSheet]) -> Fighters | None:
    """The open squad in which they face standing foes: that of the board in use, if any."""
    workspace, witness = member.workspace, member.witness
    for squad in [witness.document] if witness else workspace.squads_of(member.document):
        if any(foe.is_standing for foe in squad.sheet.foes):
            return Fighters(Editor(workspace, squad))
    return None
