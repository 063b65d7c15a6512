"""A squad's members, as its foes know them: by their paths."""

from typing import Any, cast

from cybersheet.games.cybercore.formulas.state import state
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

    @property
    def fallen(self) -> list[str]:
        return [name for each, name in self.labels.items() if not state(each.sheet).is_active]

    def path_of(self, document: Document[CybercoreSheet]) -> str:
        return next(path for path, each in self.documents.items() if each is document)


def squad_of(member: Editor[CybercoreSheet]) -> Fighters | None:
    """That of the board in use, or else their open squad with the most foes standing."""
    workspace, board = member.workspace, member.board
    squads = [board.document] if board else workspace.squads_of(member.document)
    squad = max(squads, key=lambda each: _foes_standing(each.sheet), default=None)
    return Fighters(Editor(workspace, squad)) if squad else None


def fight_of(member: Editor[CybercoreSheet]) -> Fighters | None:
    """Their squad, if it faces standing foes."""
    squad = squad_of(member)
    return squad if squad and _foes_standing(squad.editor.sheet) else None


def _foes_standing(squad: CybercoreSquad) -> int:
    return sum(foe.is_standing for foe in squad.foes)
