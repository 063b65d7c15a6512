"""Between fights: tending, the passing of days, and clearing the foes away."""

from PySide6.QtWidgets import QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.games.rules.steps import AskFlag, TableStep
from cybersheet.games.sevenstats.deeds.squads import in_the_fight
from cybersheet.games.sevenstats.model.squad import SevenStatsSquad
from cybersheet.games.sevenstats.rules import aftermath, squad_acts
from cybersheet.games.sevenstats.wording import offers
from cybersheet.ui.documents.act_reports import Outcomes
from cybersheet.ui.parts.dialogs.group_dialog import GroupDialog
from cybersheet.ui.sevenstats.board.fight import Fight

_TEND = TableStep[SevenStatsSquad](
    "Tend everyone",
    aftermath.tend_everyone,
    asks=(AskFlag("foes", "Tend the foes too"),),
    note="Tending stops bleeding and shortens healing. On the day of the wound, it also keeps off "
    "infection and sets a broken bone.",
)


class _ChangesDialog(GroupDialog):
    """Its preview lists only those of whom there is something to tell."""

    icon = Icon("bandage")

    def show_preview(self, outcomes: Outcomes, message: str) -> None:
        told = {
            document: outcome
            for document, outcome in outcomes.items()
            if document in self._labels
            and (outcome.receipt.worth_logging or outcome.receipt.warnings)
        }
        super().show_preview(told, message or ("" if told else "Nobody has anything left to heal."))


def pass_days(fight: Fight, parent: QWidget) -> None:
    alone = offers.PASS_DAYS
    step = in_the_fight(TableStep(alone.label, squad_acts.pass_days, (), alone.asks, alone.note))
    _ChangesDialog(step, fight.members.squad, fight.members.labels, parent).open()


def tend_everyone(fight: Fight, parent: QWidget) -> None:
    """It asks only if a foe needs tending too."""
    if any(aftermath.needs_tending(each.sheet) for each in fight.foes.values()):
        step = in_the_fight(_TEND)
        _ChangesDialog(step, fight.members.squad, fight.members.labels, parent).open()
    else:
        fight.perform(aftermath.tend_everyone)


def clear_foes(fight: Fight, _parent: QWidget) -> None:
    seats, workspace = fight.seats, fight.editor.workspace
    if not fight.squad.round:
        foes = [document for place in fight.foes if (document := seats[place].document)]
        workspace.set_aside(fight.editor.document, foes)
    if fight.change_members(aftermath.clear_foes):
        fight.editor.say("The foes have left the squad. Undo brings them back.")
