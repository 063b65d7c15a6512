"""The squad's threats, of which one is chosen."""

from functools import partial
from typing import cast

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QButtonGroup, QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.games.cybercore.model.squad import CybercoreSquad, Threat
from cybersheet.games.cybercore.model.words import spelled_out
from cybersheet.games.cybercore.wording import squad_offers
from cybersheet.games.model.editing import without
from cybersheet.ui.cybercore.board.foe_acts import add_threat
from cybersheet.ui.documents.binding import Binder, SheetBinder
from cybersheet.ui.parts.dialogs.steps import take_step
from cybersheet.ui.parts.fields.rows import Rows, index_of
from cybersheet.ui.parts.packs.rows import SAVE_TO_A_PACK, save_thing
from cybersheet.ui.widgets.access.focus import scroll_to
from cybersheet.ui.widgets.controls.buttons import Button, OptionButton
from cybersheet.ui.widgets.controls.icon_labels import Heading
from cybersheet.ui.widgets.controls.labels import explain
from cybersheet.ui.widgets.controls.menus import IconMenuButton, Menu
from cybersheet.ui.widgets.layout.boxes import STRETCH, as_widget, column, row
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.layout.flow import Flow
from cybersheet.ui.widgets.layout.scrolling import Scrolling
from cybersheet.ui.widgets.style.theme import em

_ROW_HEIGHT, _MOST_IN_VIEW, _IN_VIEW_IN_A_FIGHT = 3.2, 4, 2


def _in_view(squad: CybercoreSquad) -> int:
    """Once foes are in the fight, the log has more need of the room."""
    return min(max(1, len(squad.threats)), _IN_VIEW_IN_A_FIGHT if squad.foes else _MOST_IN_VIEW)


class ThreatsCard(Card):
    chosen = Signal()

    def __init__(self, binder: SheetBinder[CybercoreSquad], *foot: QWidget) -> None:
        self._editor, self._group = binder.editor, QButtonGroup()
        self._threats: Binder[tuple[Threat, ...]] = binder.at("threats")
        self._count = len(self._threats.value)
        empty = "Enter an attacker or a blast once, and see who it would bring DOWN."
        self._rows = rows = Rows(self._threats, self._button, gap=0, empty=empty)
        self._scrolling = Scrolling(as_widget(column(rows, STRETCH, gap=0)))
        add = Button("Add…", lambda: add_threat(binder.editor, self), icon=Icon("plus"))
        add.setAccessibleName("Add a threat")
        self._edit = IconMenuButton("Edit the threat", self._fill_menu)
        explain(title := Heading("Threats", Icon("radar")), spelled_out("TL"))
        heading = row(title, STRETCH, add, self._edit, gap=0.4)
        super().__init__(heading, self._scrolling, Flow(*foot), gap=0.4)
        self.set_padding(0.9, 0.6, 0.75)
        self._group.setParent(self)
        self._group.idToggled.connect(self._toggled)
        self._threats.watch(len, self._show_count)
        binder.watch(_in_view, lambda rows: self._scrolling.setFixedHeight(em(_ROW_HEIGHT) * rows))

    @property
    def threat(self) -> Threat | None:
        threats = self._threats.value
        return threats[self._index] if self._index < len(threats) else None

    @property
    def _index(self) -> int:
        index: int = self._editor.document.remembered.get(Threat, 0)
        return index

    def _button(self, binder: Binder[Threat]) -> QWidget:
        button = OptionButton(_ROW_HEIGHT)

        def show(threat: Threat) -> None:
            button.show_option(threat.title, threat.figures)
            if threat.details or button.toolTip():
                explain(button, "\n".join((threat.figures, *threat.details)))

        binder.show(show)
        self._group.addButton(button, index_of(binder))
        button.setChecked(index_of(binder) == self._index)
        return button

    def _show_count(self, count: int) -> None:
        """A new threat is the chosen one."""
        if count:
            index = count - 1 if count > self._count else min(self._index, count - 1)
            button = cast(OptionButton, self._rows.row(index))
            button.setChecked(True)
            within = None if count > self._count else self  # a board opens at its top
            QTimer.singleShot(0, button, lambda: scroll_to(button, within))
        self._count = count
        self._edit.setVisible(count > 0)

    def _toggled(self, index: int, checked: bool) -> None:
        if checked:
            self._editor.document.remembered[Threat] = index
            self.chosen.emit()

    def _fill_menu(self, menu: Menu) -> None:
        if threat := self.threat:
            edit = partial(squad_offers.enter_threat, index=self._index)
            menu.add_item(f"Change {threat.title}…", partial(take_step, edit, self._editor, self))
            menu.add_item(
                SAVE_TO_A_PACK, partial(save_thing, self._editor, "threats", threat, self)
            )
            menu.add_item(f"Remove {threat.title}", partial(self._remove, threat.title))

    def _remove(self, title: str) -> None:
        if self._threats.update(f"Remove {title}", partial(without, index=self._index)):
            self._editor.say(f"Removed {title}. Undo brings it back.")
