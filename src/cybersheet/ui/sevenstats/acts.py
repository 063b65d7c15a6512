"""Every act on a Seven Stats character.

SPEED: the dialogs are imported when they are wanted.
"""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDialog, QWidget

from cybersheet.artwork import symbols
from cybersheet.artwork.icons import Icon
from cybersheet.games.sevenstats.formulas.ratings import Rating
from cybersheet.games.sevenstats.formulas.state import is_conscious
from cybersheet.games.sevenstats.model.attack_table import Guard
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet, Weapon
from cybersheet.games.sevenstats.model.stun_table import Stun
from cybersheet.games.sevenstats.rules import checks, passing_time
from cybersheet.games.sevenstats.rules.ending import ending_step
from cybersheet.games.sevenstats.rules.rolls import RollStep
from cybersheet.games.sevenstats.wording import grave_harm_offers, offers, squad_offers
from cybersheet.games.sevenstats.wording.status import status_of
from cybersheet.storage.app_data import settings
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.parts.acts import Act, how_things_stand
from cybersheet.ui.parts.dialogs.steps import dialog_for, take_step
from cybersheet.ui.parts.pages.go_to_owed import GO_TO_OWED, way_to_owed

SheetAct = Act[SevenStatsSheet]


def _set_dice(editor: Editor[SevenStatsSheet], parent: QWidget) -> None:
    """New characters then start with these dice, as after a choice on Table rules."""

    def remember() -> None:
        settings.remember_table(editor.sheet.game, editor.sheet.table)

    dialog = dialog_for(squad_offers.set_dice(editor.sheet), editor, parent)
    # The dialog closes before it changes the sheet.
    dialog.accepted.connect(lambda: QTimer.singleShot(0, parent, remember))
    dialog.open()


@dialog_for.register(RollStep)
def _difficulty_dialog(step: RollStep, editor: Editor[SevenStatsSheet], parent: QWidget) -> QDialog:
    from cybersheet.ui.sevenstats.dialogs.difficulty_dialog import DifficultyDialog

    return DifficultyDialog(step, editor, parent)


@dialog_for.register(offers.AimStep)
def _aim_dialog(step: offers.AimStep, editor: Editor[SevenStatsSheet], parent: QWidget) -> QDialog:
    from cybersheet.ui.sevenstats.dialogs.aim_dialog import AimDialog

    return AimDialog(step, editor, parent)


def _open_defence(guard: Guard, editor: Editor[SevenStatsSheet], parent: QWidget) -> None:
    from cybersheet.ui.sevenstats.dialogs.defence_dialog import DefenceDialog

    DefenceDialog(guard, editor, parent).open()


def open_attack(
    editor: Editor[SevenStatsSheet], parent: QWidget, weapon: Weapon | None = None
) -> None:
    from cybersheet.ui.sevenstats.dialogs import attack_dialog

    attack_dialog.open_attack(editor, parent, weapon)


def open_check(editor: Editor[SevenStatsSheet], parent: QWidget, start: str = "") -> None:
    """`start` is the label of the check that it opens on."""
    from cybersheet.ui.sevenstats.dialogs.check_dialog import CheckDialog

    CheckDialog(editor, parent, start).open()


GUARDS = {
    guard: SheetAct(f"&{guard.label}…", f"Ctrl+{number}", partial(_open_defence, guard))
    for number, guard in enumerate(Guard, 1)
}
ATTACK = SheetAct("&Attack…", "Ctrl+4", open_attack)
CHECK = SheetAct("&Roll a Stat…", "Ctrl+5", open_check, "Roll a stat…", icon=symbols.DICE)
INITIATIVE = SheetAct(
    "Roll &Initiative…",
    "Ctrl+6",
    partial(open_check, start=Rating.INITIATIVE.label),
    "Initiative…",
    icon=Icon("list-ordered"),
)
MOVES = tuple(
    SheetAct(f"{move.name}…", "", partial(open_check, start=move.name), about="Roll Athleticism")
    for move in checks.MOVES
)
SET_DICE = SheetAct("Set the Dice…", "", _set_dice, "Set the dice…")
TURN = SheetAct("Spend a &Turn", "Ctrl+7", partial(take_step, offers.turn))
AIM = SheetAct(
    "Aim…",
    "",
    partial(take_step, offers.AIM),
    about="It takes a turn and an AWA roll",
    applies=lambda sheet: offers.can_aim(sheet) and is_conscious(sheet),
    icon=Icon("target"),
)
ADD_WOUND = SheetAct(
    "Add a &Wound…",
    "Ctrl+T",
    partial(take_step, offers.ADD_WOUND),
    "Add a wound…",
    icon=Icon("plus"),
)
ADD_STUN = SheetAct("Add a &Stun…", "Ctrl+K", partial(take_step, offers.ADD_STUN), "Add a stun…")
CORRECT_STUN = SheetAct(
    "&Correct the Stun…",
    "Ctrl+Shift+K",
    partial(take_step, offers.correct_stun),
    "Correct the stun…",
    applies=lambda sheet: sheet.stun.level is not Stun.NONE,
)
GRAVE_HARM = (
    SheetAct("Add a C&oma…", "", partial(take_step, grave_harm_offers.ADD_COMA), "Add a coma…"),
    SheetAct(
        "Add a Maimi&ng…", "", partial(take_step, grave_harm_offers.ADD_MAIMING), "Add a maiming…"
    ),
    SheetAct(
        "Mark as D&ead…", "", partial(take_step, grave_harm_offers.ADD_DEATH), "Mark as dead…"
    ),
)
OTHER_HARM = ADD_STUN, *GRAVE_HARM
NEXT_TURN = SheetAct(
    "Ne&xt Turn",
    "Ctrl+R",
    partial(take_step, offers.NEXT_TURN),
    "Next turn",
    icon=Icon("skip-forward"),
)
MINUTE = SheetAct(
    "A &Minute Passes",
    "Ctrl+9",
    partial(take_step, offers.PASS_MINUTE),
    "A minute passes",
    "Advance the bleeding",
    passing_time.is_bleeding,
    Icon("timer"),
)
DAYS = SheetAct(
    "Da&ys Pass…",
    "Ctrl+8",
    partial(take_step, offers.PASS_DAYS),
    "Days pass…",
    "Count down wounds and a coma",
    passing_time.is_mending,
    Icon("moon"),
)
END_FIGHT = SheetAct(
    "End &Fight",
    "Ctrl+Shift+R",
    partial(take_step, offers.END_FIGHT),
    "End fight",
    icon=Icon("flag"),
)
ENDING = SheetAct("Gi&ve an Ending…", "", partial(take_step, ending_step), icon=Icon("flower-2"))


def _standing(editor: Editor[SevenStatsSheet], _window: QWidget) -> list[str]:
    now = status_of(editor.sheet)
    return [*now.in_full(editor.name), way_to_owed() if now.asked_now else ""]


ON_A_ROW = (
    replace(GUARDS[Guard.PARRY], short="Defend against someone with no sheet…"),
    *(CHECK, *MOVES, AIM, ADD_WOUND, ADD_STUN, CORRECT_STUN, *GRAVE_HARM),
)
IN_THE_MENU = (
    (*GUARDS.values(), ATTACK, CHECK, *MOVES),
    (INITIATIVE, TURN, NEXT_TURN),
    (ADD_WOUND, ADD_STUN, CORRECT_STUN, *GRAVE_HARM),
    (MINUTE, DAYS, END_FIGHT),
    (ENDING, SET_DICE, GO_TO_OWED, how_things_stand(_standing)),
)
