"""The card of steps that follow a fight."""

from PySide6.QtWidgets import QSizePolicy

from cybersheet.artwork.icons import Icon
from cybersheet.games.sevenstats.formulas.state import State, state
from cybersheet.games.sevenstats.model.squad import SevenStatsSquad
from cybersheet.games.sevenstats.rules import aftermath, passing_time
from cybersheet.ui.documents.binding import SheetBinder
from cybersheet.ui.sevenstats.board import acts
from cybersheet.ui.sevenstats.board.fight import Fight
from cybersheet.ui.widgets.controls.icon_labels import Heading
from cybersheet.ui.widgets.layout.boxes import STRETCH, column, row, set_shown
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.layout.reflow import Reflow


class AftermathCard(Card):
    """It offers only the steps that would do something."""

    def __init__(self, binder: SheetBinder[SevenStatsSquad], fight: Fight) -> None:
        steps = acts.CLEAR_FOES, acts.TEND, acts.MINUTE, acts.DAYS, acts.ACCEPT_HEALING
        self._fight, self._buttons = fight, {act: act.button(binder) for act in steps}
        heading = Heading("Between fights", Icon("tent"))
        for each in self._buttons.values():
            each.is_centred = False
            each.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        arranged = Reflow(
            (30, lambda: row(*self._buttons.values(), STRETCH, gap=0.4)),
            (0, lambda: column(*self._buttons.values(), gap=0.35)),
            usual=1,
        )
        super().__init__(heading, arranged, leading=True)

    def follow(self) -> bool:
        """Shows the steps that apply. Gives whether there are any, with no fight on."""
        fight, sheets = self._fight, self._fight.members.sheets
        foes = [each.sheet for each in fight.foes.values()]
        has_fought = any(entry.round for entry in fight.squad.log.root)
        applies = {
            acts.CLEAR_FOES: any(has_fought or x.wounds or state(x) is not State.UP for x in foes),
            acts.TEND: any(map(aftermath.needs_tending, sheets)),
            acts.MINUTE: any(map(passing_time.is_bleeding, sheets)),
            acts.DAYS: any(map(passing_time.is_mending, sheets)),
            acts.ACCEPT_HEALING: any(map(aftermath.has_recovered, sheets)),
        }
        for act, button in self._buttons.items():
            set_shown(button, applies[act])
        is_fighting = fight.squad.round or any(each.in_combat for each in sheets)
        return not is_fighting and any(applies.values())
