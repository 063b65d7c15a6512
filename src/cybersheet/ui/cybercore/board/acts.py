"""Every act on a whole Cybercore squad."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from cybersheet.common.words import listed_briefly
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.model.squad import CybercoreSquad
from cybersheet.games.cybercore.model.table_rules import Downtime
from cybersheet.games.cybercore.rules import foes
from cybersheet.games.cybercore.wording import squad_offers
from cybersheet.games.cybercore.wording.status import status_of
from cybersheet.games.model.log import fight_clock
from cybersheet.games.model.squad import squad_round
from cybersheet.ui.cybercore import acts
from cybersheet.ui.cybercore.board.board import Board, on_the_board
from cybersheet.ui.cybercore.board.foe_acts import choose_encounter, prepare_encounter
from cybersheet.ui.cybercore.dialogs.fighters import Fighters
from cybersheet.ui.cybercore.dialogs.squad_clock import move_clock
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.documents.members import Members
from cybersheet.ui.parts.acts import Act, how_things_stand
from cybersheet.ui.parts.board.member_list import go_to_owed_on_a_board
from cybersheet.ui.parts.board.member_row import squad_standing
from cybersheet.ui.parts.dialogs.group_dialog import take_step_for_all
from cybersheet.ui.parts.dialogs.steps import take_step

SquadAct = Act[CybercoreSquad]


def _for_all(alone: Act[CybercoreSheet], run: Callable[[Fighters, QWidget], object]) -> SquadAct:
    """With the names and the key that it has on one sheet."""
    return SquadAct(
        alone.menu,
        alone.shortcut,
        lambda squad, parent: run(Fighters(squad), parent),
        alone.short,
        icon=alone.icon,
    )


def _rest(kind: Downtime, squad: Fighters, parent: QWidget) -> None:
    take_step_for_all(squad_offers.downtime(kind, squad.sheets), squad, parent)


def _standing(editor: Editor[CybercoreSquad], window: QWidget) -> list[str]:
    members = Members[CybercoreSheet](editor)
    when = fight_clock(squad_round(members.sheets))
    if listed := editor.sheet.foes:
        standing = [
            f"{f.title} ({foes.track_text(f)})".removesuffix(" ()") for f in listed if f.is_standing
        ]
        boards = (each for each in window.findChildren(Board) if each.isVisible())
        dangers = (each.danger.in_words() for each in boards)
        when = "\n".join((when, f"Foes standing: {listed_briefly(standing) or 'none'}", *dangers))
    return squad_standing(
        members, window, when, lambda sheet, name: status_of(sheet).in_brief(name)
    )


NEXT_ROUND = _for_all(acts.NEXT_ROUND, lambda squad, _: move_clock(squad, ends_fight=False))
END_FIGHT = _for_all(acts.END_FIGHT, lambda squad, _: move_clock(squad, ends_fight=True))
DOWNTIMES = [_for_all(act, partial(_rest, each)) for each, act in acts.DOWNTIMES.items()]

IN_THE_MENU = (
    (
        SquadAct("&Attack…", "Ctrl+1", on_the_board(Board.attack)),
        SquadAct("A &Member Attacks…", "Ctrl+2", on_the_board(Board.member_attacks)),
        SquadAct("F&oes Attack…", "Ctrl+3", on_the_board(Board.foes_attack)),
        SquadAct("Ne&xt to Act", "Ctrl+J", on_the_board(Board.go_to_next_turn)),
        SquadAct("T&imed Effect…", acts.TIMED_EFFECT.shortcut, on_the_board(Board.put_on_effect)),
    ),
    (
        SquadAct("A&dd Foes…", "Ctrl+4", on_the_board(Board.add_foes)),
        SquadAct("&Start an Encounter…", "Ctrl+5", choose_encounter),
        SquadAct("&Prepare an Encounter…", "", prepare_encounter),
        SquadAct("New &Threat…", "Ctrl+T", partial(take_step, squad_offers.enter_threat)),
    ),
    (NEXT_ROUND, END_FIGHT, *DOWNTIMES),
    (go_to_owed_on_a_board(lambda sheet: status_of(sheet).owed), how_things_stand(_standing)),
)
