"""A squad has one round, whether it is moved from the board or from a member's own sheet."""

from PySide6.QtWidgets import QWidget

from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.rules import fight
from cybersheet.games.cybercore.wording import offers
from cybersheet.games.model.log import round_heading
from cybersheet.games.model.squad import squad_round
from cybersheet.ui.cybercore.dialogs.fighters import Fighters, squad_of
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.documents.members import in_round
from cybersheet.ui.parts.dialogs.steps import take_step
from cybersheet.ui.widgets.controls.unfinished_typing import finish_typing


@in_round.register
def _in_the_squads_round(sheet: CybercoreSheet, number: int) -> CybercoreSheet:
    return fight.set_round(sheet, number).sheet


def move_clock(squad: Fighters, *, ends_fight: bool) -> None:
    """Next round or End fight, for every member and foe as one act."""
    from cybersheet.games.cybercore.wording import squad_offers  # SPEED: not at start-up

    if not (squad.labels or squad.editor.sheet.foes):
        squad.editor.refuse("Add a member first.")
        return
    step = squad_offers.END_FIGHT if ends_fight else squad_offers.NEXT_ROUND
    squad.editor.take(step, step.label)


def move_own_clock(member: Editor[CybercoreSheet], parent: QWidget, *, ends_fight: bool) -> None:
    """From a character's own sheet. It says so if it takes their squad along."""
    if (squad := squad_of(member)) is None:
        take_step(offers.END_FIGHT if ends_fight else offers.NEXT_ROUND, member, parent)
        return
    finish_typing(parent.window())
    news = "The fight is over" if ends_fight else round_heading(squad_round(squad.sheets) + 1)
    member.say(f"{news} for all of {squad.editor.sheet.title}.")  # first, so a warning replaces it
    move_clock(squad, ends_fight=ends_fight)
