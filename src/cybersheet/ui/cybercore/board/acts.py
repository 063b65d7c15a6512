"""Every act on a whole Cybercore squad."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.model.squad import CybercoreSquad
from cybersheet.games.cybercore.wording import squad_offers
from cybersheet.games.cybercore.wording.status import status_of
from cybersheet.games.model.log import fight_clock
from cybersheet.games.model.squad import squad_round
from cybersheet.games.rules.steps import Step
from cybersheet.ui.cybercore import acts
from cybersheet.ui.cybercore.board.board import attack_from_board
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.documents.members import Members
from cybersheet.ui.parts.acts import Act, how_things_stand
from cybersheet.ui.parts.board.member_row import squad_standing
from cybersheet.ui.parts.dialogs.group_dialog import take_step_for_all
from cybersheet.ui.parts.dialogs.step_dialog import take_step

SquadAct = Act[CybercoreSquad]
SquadOffer = Callable[[Sequence[CybercoreSheet]], Step[CybercoreSheet]]


def _for_all(alone: Act[CybercoreSheet], offer: SquadOffer) -> SquadAct:
    """With the names and the key that it has on one sheet."""

    def run(editor: Editor[CybercoreSquad], parent: QWidget) -> None:
        members = Members[CybercoreSheet](editor)
        take_step_for_all(offer(members.sheets), members, parent)

    return SquadAct(alone.menu, alone.shortcut, run, alone.short)


def _standing(editor: Editor[CybercoreSquad], window: QWidget) -> list[str]:
    members = Members[CybercoreSheet](editor)
    when = fight_clock(squad_round(members.sheets))
    return squad_standing(
        members, window, when, lambda sheet, name: status_of(sheet).in_brief(name)
    )


NEXT_ROUND = _for_all(acts.NEXT_ROUND, squad_offers.next_round)
END_FIGHT = _for_all(acts.END_FIGHT, squad_offers.end_fight)
DOWNTIMES = [
    _for_all(act, partial(squad_offers.downtime, each)) for each, act in acts.DOWNTIMES.items()
]

IN_THE_MENU = (
    SquadAct("&Attack…", "Ctrl+1", attack_from_board),
    SquadAct("New &Threat…", "Ctrl+T", partial(take_step, squad_offers.enter_threat)),
    NEXT_ROUND,
    END_FIGHT,
    *DOWNTIMES,
    how_things_stand(_standing),
)
