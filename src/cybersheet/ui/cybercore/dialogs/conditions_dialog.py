"""Setting a character's conditions and round by hand."""

from PySide6.QtWidgets import QWidget

from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.rules import fight
from cybersheet.games.cybercore.wording import offers
from cybersheet.ui.cybercore.dialogs.fighters import squad_of
from cybersheet.ui.documents.act_reports import Outcomes
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.parts.dialogs.step_dialog import StepDialog
from cybersheet.ui.widgets.controls.unfinished_typing import finish_typing


def open_conditions(member: Editor[CybercoreSheet], parent: QWidget) -> None:
    finish_typing(parent.window())
    _ConditionsDialog(offers.set_by_hand(member.sheet), member, parent).open()


class _ConditionsDialog(StepDialog[CybercoreSheet]):
    """A round that is set by hand is set for the whole squad."""

    def outcomes(self) -> Outcomes:
        own, squad = super().outcomes()[self._editor.document], squad_of(self._editor)
        number = own.sheet.own_round
        others = squad.labels if squad and number != self._sheet.own_round else ()
        along = {each: fight.set_round(each.sheet, number) for each in others}
        along.pop(self._editor.document, None)
        return {self._editor.document: own, **along}
