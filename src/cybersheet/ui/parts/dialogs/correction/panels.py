"""The list of acts beside the preview, or where there is less room, the chosen act above it."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from cybersheet.artwork import symbols
from cybersheet.artwork.icons import Icon
from cybersheet.ui.parts.dialogs.correction.act_list import ActList
from cybersheet.ui.parts.dialogs.correction.before_and_after import Consequences
from cybersheet.ui.widgets.controls.buttons import FlatButton
from cybersheet.ui.widgets.controls.icon_labels import Heading
from cybersheet.ui.widgets.controls.labels import Label, hint
from cybersheet.ui.widgets.layout.boxes import STRETCH, as_widget, column, row, set_shown
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.layout.reflow import Reflow
from cybersheet.ui.widgets.layout.scrolling import Pane
from cybersheet.ui.widgets.windows.dialog import Dialog

_SIDE_BY_SIDE, _HEIGHT = 66, 41  # the least width for it, and its height then
_ALL_THE_ROOM = 99  # against a stretch's 1, which takes only what a pane has no use for


class Panels(Reflow):
    def __init__(
        self,
        dialog: Dialog,
        acts: ActList,
        questions: QWidget,
        consequences: Consequences,
        endings: QWidget,
    ) -> None:
        self.place, self.remark = Label(scale=0.93, muted=True), hint()
        later = FlatButton("Later", partial(acts.step_by, -1), icon=Icon("arrow-up"))
        earlier = FlatButton("Earlier", partial(acts.step_by, 1), icon=Icon("arrow-down"))
        for button in later, earlier:
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Up and Down do the same
        pager = as_widget(row(later, earlier, gap=0))
        foot = hint(
            "Only acts since the sheet was opened are listed. Edit the sheet to mend an older one."
        )
        self.listing = Pane(as_widget(column(acts, foot)))
        self.asking, self.ending = (Pane(as_widget(column(x))) for x in (questions, endings))
        heading = row(Heading("Acts", symbols.LOG), STRETCH, self.place, pager)
        card = Card(heading, (self.listing, _ALL_THE_ROOM), STRETCH, gap=0.3, leading=True)
        results = column((self.asking, 2), (consequences, 1), (self.ending, 1), self.remark)
        preview = as_widget(results)

        def arranged(*, is_wide: bool) -> QLayout:
            acts.show_alone(not is_wide)
            for pane in self.listing, self.asking, consequences.pane, self.ending:
                pane.set_whole(not is_wide)
            set_shown(pager, not is_wide)
            set_shown(foot, is_wide)
            dialog.make_tall(card, _HEIGHT * is_wide)
            return row((card, 9), (preview, 16)) if is_wide else column(card, (preview, 1))

        super().__init__(
            (_SIDE_BY_SIDE, partial(arranged, is_wide=True)), (0, partial(arranged, is_wide=False))
        )
