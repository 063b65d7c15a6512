"""The round, and the ways on from it, at the head of a Cybercore board."""

from functools import partial

from PySide6.QtWidgets import QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.model.squad import CybercoreSquad
from cybersheet.games.model.squad import squad_round
from cybersheet.ui.cybercore.board import acts
from cybersheet.ui.documents.binding import SheetBinder
from cybersheet.ui.documents.members import Members
from cybersheet.ui.parts.acts import list_acts
from cybersheet.ui.parts.board.member_list import MembersChanged
from cybersheet.ui.parts.pages.fight_clock import FightControls
from cybersheet.ui.widgets.controls.menus import MenuButton


def at_right(binder: SheetBinder[CybercoreSquad]) -> list[QWidget]:
    members = Members[CybercoreSheet](binder.editor)
    controls = FightControls(binder, acts.NEXT_ROUND, acts.END_FIGHT)

    def show() -> None:
        controls.show_round(squad_round(members.sheets), has_foes=bool(binder.editor.sheet.foes))

    MembersChanged(members, controls.clock, show)
    rests = partial(list_acts, acts.DOWNTIMES, binder.editor, controls.clock)
    return [*controls.widgets, MenuButton("Downtime", rests, Icon("moon"))]
