"""Every act on a Cybercore character.

SPEED: the dialogs are imported when they are wanted.
"""

from functools import partial

from PySide6.QtWidgets import QWidget

from cybersheet.artwork import symbols
from cybersheet.artwork.icons import Icon
from cybersheet.games.cybercore.formulas.defence_tables import Defence
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.model.table_rules import Downtime
from cybersheet.games.cybercore.rules.rank_up import can_rank_up
from cybersheet.games.cybercore.wording import offers
from cybersheet.games.cybercore.wording.status import status_of
from cybersheet.ui.cybercore.dialogs.squad_clock import move_own_clock
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.parts.acts import Act, how_things_stand
from cybersheet.ui.parts.dialogs.steps import take_step
from cybersheet.ui.parts.pages.go_to_owed import GO_TO_OWED, way_to_owed

SheetAct = Act[CybercoreSheet]


def _open_roll(defence: Defence, editor: Editor[CybercoreSheet], parent: QWidget) -> None:
    from cybersheet.ui.cybercore.dialogs.roll_dialog import RollDialog

    RollDialog(defence, editor, parent).open()


def _open_conditions(editor: Editor[CybercoreSheet], parent: QWidget) -> None:
    from cybersheet.ui.cybercore.dialogs.conditions_dialog import open_conditions

    open_conditions(editor, parent)


def _open_planner(editor: Editor[CybercoreSheet], parent: QWidget) -> None:
    from cybersheet.ui.cybercore.dialogs.planner import Planner

    Planner(editor, parent).open()


def _open_rank_up(editor: Editor[CybercoreSheet], parent: QWidget) -> None:
    from cybersheet.ui.cybercore.dialogs.rank_up_dialog import open_rank_up

    open_rank_up(editor, parent)


def open_strike(member: Editor[CybercoreSheet], parent: QWidget, weapon: int | None = None) -> None:
    from cybersheet.ui.cybercore.dialogs import strike_dialog

    strike_dialog.open_strike(member, parent, weapon)


ROLLS = {
    defence: SheetAct(f"Roll &{defence.label}…", f"Ctrl+{number}", partial(_open_roll, defence))
    for number, defence in enumerate(Defence, 1)
}
CHECK = SheetAct(
    "Roll a &Check…",
    "Ctrl+4",
    partial(take_step, offers.check),
    "Roll a check…",
    "Roll a d100 for anything that has no button of its own",
    icon=symbols.DICE,
)
TAKE_HITS = SheetAct(
    "&Take Hits…", "Ctrl+T", partial(take_step, offers.take_hits), icon=Icon("heart-crack")
)
HEAL = SheetAct("&Heal…", "Ctrl+H", partial(take_step, offers.heal))
REPAIR = SheetAct(
    "Re&pair Armour…",
    "",
    partial(take_step, offers.repair_worn),
    "Repair…",
    applies=lambda sheet: sheet.suit is not None,
)
CONDITIONS = SheetAct("C&onditions…", "Ctrl+K", _open_conditions)
NEXT_ROUND = SheetAct(
    "&Next Round",
    "Ctrl+R",
    partial(move_own_clock, ends_fight=False),
    "Next round",
    icon=Icon("skip-forward"),
)
END_FIGHT = SheetAct(
    "End &Fight",
    "Ctrl+Shift+R",
    partial(move_own_clock, ends_fight=True),
    "End fight",
    icon=Icon("flag"),
)
DOWNTIMES = {
    each: SheetAct(f"{each.label}…", "", partial(take_step, partial(offers.downtime, kind=each)))
    for each in Downtime
}

STRIKE = SheetAct("Attac&k a Foe…", "Ctrl+5", open_strike)
PLAN = SheetAct(
    "&What If…",
    "Ctrl+7",
    _open_planner,
    "What if…",
    "See which one change would best keep you from going DOWN",
    icon=Icon("chart-line"),
)
TIMED_EFFECT = SheetAct(
    "Ti&med Effect…", "Ctrl+M", partial(take_step, offers.TIMED_EFFECT), "Timed effect…"
)
RANK_UP = SheetAct(
    "Rank &Up…",
    "",
    _open_rank_up,
    "Rank up…",
    "Rank up: see what the next Rank changes",
    can_rank_up,
    Icon("chevrons-up"),
)
ENDING = SheetAct("Gi&ve an Ending…", "", partial(take_step, offers.ending), icon=Icon("flower-2"))


def _standing(editor: Editor[CybercoreSheet], _window: QWidget) -> list[str]:
    now = status_of(editor.sheet)
    return [*now.in_full(editor.name), way_to_owed() if now.owed else ""]


ON_A_ROW = *ROLLS.values(), TAKE_HITS, CONDITIONS, TIMED_EFFECT
IN_THE_MENU = (
    (*ROLLS.values(), CHECK, STRIKE),
    (TAKE_HITS, HEAL, REPAIR, CONDITIONS, TIMED_EFFECT),
    (NEXT_ROUND, END_FIGHT, *DOWNTIMES.values()),
    (PLAN, RANK_UP, ENDING),
    (GO_TO_OWED, how_things_stand(_standing)),
)
