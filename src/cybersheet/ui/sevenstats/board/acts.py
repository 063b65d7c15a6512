"""Every act on a whole Seven Stats squad."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QWidget

from cybersheet.artwork import symbols
from cybersheet.artwork.icons import Icon
from cybersheet.games.model.log import fight_clock
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet
from cybersheet.games.sevenstats.model.squad import SevenStatsSquad
from cybersheet.games.sevenstats.rules import aftermath, squad_acts, turn_order
from cybersheet.games.sevenstats.wording.status import status_of
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.parts.acts import Act, how_things_stand
from cybersheet.ui.parts.board.member_list import go_to_owed_on_a_board
from cybersheet.ui.parts.board.member_row import squad_standing
from cybersheet.ui.sevenstats import acts
from cybersheet.ui.sevenstats.board.aftermath import clear_foes, pass_days, tend_everyone
from cybersheet.ui.sevenstats.board.fight import Fight
from cybersheet.ui.sevenstats.board.group_rolls import open_group_check, open_initiative
from cybersheet.ui.sevenstats.dialogs.other_sheets import squad_of


def _act(
    menu: str,
    shortcut: str,
    run: Callable[[Fight, QWidget], object],
    short: str = "",
    icon: Icon | None = None,
) -> Act[SevenStatsSquad]:
    return Act(menu, shortcut, lambda editor, parent: run(Fight(editor), parent), short, icon=icon)


def _like(
    alone: Act[SevenStatsSheet], run: Callable[[Fight, QWidget], object]
) -> Act[SevenStatsSquad]:
    """With the names, the key and the icon that it has on one sheet."""
    return _act(alone.menu, alone.shortcut, run, alone.short, alone.icon)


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


INITIATIVE = replace(_like(acts.INITIATIVE, open_initiative), short="Start a fight…")
LATE_INITIATIVE = replace(INITIATIVE, short="Roll initiative…")
NEXT_TURN = _like(acts.NEXT_TURN, lambda fight, _: fight.perform(turn_order.next_turn))
GROUP_CHECK = _act(
    "&Roll for the Group…",
    acts.CHECK.shortcut,
    open_group_check,
    "Roll for the group…",
    symbols.DICE,
)
END_FIGHT = _like(acts.END_FIGHT, lambda fight, _: fight.perform(squad_acts.end_fight))
MINUTE = _like(acts.MINUTE, lambda fight, _: fight.perform(squad_acts.pass_minute))
DAYS = _like(acts.DAYS, pass_days)
CLEAR_FOES = _act(
    "&Clear the Foes Away", "", clear_foes, "Clear the foes away", Icon("brush-cleaning")
)
TEND = _act("Tend &Everyone", "", tend_everyone, "Tend everyone", Icon("bandage"))
ACCEPT_HEALING = _act(
    "Accept All That Has Hea&led",
    "",
    lambda fight, _: fight.perform(aftermath.accept_healing),
    "Accept all that has healed",
    Icon("heart-plus"),
)

OF_TIME = (
    MINUTE,
    DAYS,
    replace(INITIATIVE, short="Change initiative…", applies=lambda squad: squad.round > 0),
)
IN_THE_MENU = (
    (INITIATIVE, _like(acts.ATTACK, Fight.attack), GROUP_CHECK),
    (
        _act("&Spend the Turn", acts.TURN.shortcut, Fight.spend_turn),
        _act("&Hold the Turn", "Ctrl+H", lambda fight, _: fight.perform(turn_order.hold_turn)),
        _act("Ta&ke a Held Turn", "Ctrl+J", lambda fight, _: fight.take_held_turn()),
        NEXT_TURN,
    ),
    (END_FIGHT, CLEAR_FOES, TEND, MINUTE, DAYS, ACCEPT_HEALING),
    (
        _act("Dice and &Table Rules…", "", Fight.choose_table_rules),
        go_to_owed_on_a_board(lambda sheet: status_of(sheet).asked_now),
        how_things_stand(_standing),
    ),
)
