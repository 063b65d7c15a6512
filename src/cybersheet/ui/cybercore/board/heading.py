"""The round, and the ways on from it, at the head of a Cybercore board."""

from functools import partial

from PySide6.QtWidgets import QWidget

from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.model.squad import CybercoreSquad
from cybersheet.games.model.log import fight_clock
from cybersheet.games.model.squad import squad_round
from cybersheet.ui.cybercore.board import acts
from cybersheet.ui.documents.binding import SheetBinder
from cybersheet.ui.documents.members import Members
from cybersheet.ui.parts.acts import list_acts
from cybersheet.ui.parts.board.member_list import MembersChanged
from cybersheet.ui.widgets.controls.labels import Label
from cybersheet.ui.widgets.controls.menus import MenuButton


def at_right(binder: SheetBinder[CybercoreSquad]) -> list[QWidget]:
    members, clock = Members[CybercoreSheet](binder.editor), Label(scale=1.15, bold=True)
    MembersChanged(
        members, clock, lambda: clock.setText(f"{fight_clock(squad_round(members.sheets))} ")
    )
    return [
        clock,
        acts.NEXT_ROUND.button(binder, primary=True),
        acts.END_FIGHT.button(binder),
        MenuButton("Downtime", partial(list_acts, acts.DOWNTIMES, binder.editor, clock)),
    ]
