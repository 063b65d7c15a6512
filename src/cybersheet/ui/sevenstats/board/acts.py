"""Every act on a whole Seven Stats squad."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QWidget

from cybersheet.games.model.log import fight_clock
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet
from cybersheet.games.sevenstats.model.squad import SevenStatsSquad
from cybersheet.games.sevenstats.rules import squad_acts, turn_order
from cybersheet.games.sevenstats.wording.status import status_of
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.parts.acts import Act, how_things_stand
from cybersheet.ui.parts.board.member_list import go_to_owed_on_a_board
from cybersheet.ui.parts.board.member_row import squad_standing
from cybersheet.ui.sevenstats import acts
from cybersheet.ui.sevenstats.board.fight import Fight
from cybersheet.ui.sevenstats.board.group_rolls import open_group_check, open_initiative
from cybersheet.ui.sevenstats.dialogs.other_sheets import squad_of


def _act(
    menu: str, shortcut: str, run: Callable[[Fight, QWidget], object], short: str = ""
) -> Act[SevenStatsSquad]:
    return Act(menu, shortcut, lambda editor, parent: run(Fight(editor), parent), short)


def _like(
    alone: Act[SevenStatsSheet], run: Callable[[Fight, QWidget], object]
) -> Act[SevenStatsSquad]:
    """With the names and the key that it has on one sheet."""
    return _act(alone.menu, alone.shortcut, run, alone.short)


def next_turn_from_a_sheet(editor: Editor[SevenStatsSheet], parent: QWidget) -> None:
    """In a squad's fight the key means the same on every tab."""
    squad = squad_of(editor)
    if squad is None or not squad.sheet.round:
        acts.NEXT_TURN.run(editor, parent)
        return
    fight = Fight(Editor(editor.workspace, squad))
    if fight.perform(turn_order.next_turn) and (acting := fight.acting):
        editor.say(f"{fight_clock(fight.squad.round)}: {acting.name}’s turn.")


def _standing(editor: Editor[SevenStatsSquad], window: QWidget) -> list[str]:
    fight = Fight(editor)
    when = fight_clock(fight.squad.round)
    if acting := fight.acting:
        when += f" · {acting.name}’s turn"
    return squad_standing(
        fight.members, window, when, lambda sheet, name: status_of(sheet).in_brief(name)
    )


INITIATIVE = replace(_like(acts.INITIATIVE, open_initiative), short="Roll initiative…")
NEXT_TURN = _like(acts.NEXT_TURN, lambda fight, _: fight.perform(turn_order.next_turn))
GROUP_CHECK = _act(
    "&Roll for the Group…", acts.CHECK.shortcut, open_group_check, "Roll for the group…"
)
END_FIGHT = _like(acts.END_FIGHT, lambda fight, _: fight.perform(squad_acts.end_fight))
MINUTE = _like(acts.MINUTE, lambda fight, _: fight.perform(squad_acts.pass_minute))
DAYS = _like(acts.DAYS, Fight.pass_days)

OF_TIME = (
    MINUTE,
    DAYS,
    replace(INITIATIVE, short="Change initiative…", applies=lambda squad: squad.round > 0),
)
IN_THE_MENU = (
    INITIATIVE,
    _like(acts.ATTACK, Fight.attack),
    GROUP_CHECK,
    _act("&Spend the Turn", acts.TURN.shortcut, Fight.spend_turn),
    *(NEXT_TURN, END_FIGHT, MINUTE, DAYS),
    _act("Dice and &Table Rules…", "", Fight.choose_table_rules),
    go_to_owed_on_a_board(lambda sheet: status_of(sheet).asked_now),
    how_things_stand(_standing),
)
