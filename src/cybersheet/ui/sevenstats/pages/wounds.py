"""The card of wounds and maimings on Play."""

from PySide6.QtCore import QEvent

from cybersheet.artwork import symbols
from cybersheet.artwork.icons import Icon
from cybersheet.common.tone import Tone
from cybersheet.common.words import number
from cybersheet.games.rules.derived_values import Derived
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet
from cybersheet.games.sevenstats.wording.status import status_of
from cybersheet.ui.documents.binding import SheetBinder
from cybersheet.ui.parts.acts import list_acts
from cybersheet.ui.parts.pages.play import sum_in_words
from cybersheet.ui.parts.pages.prompts import PromptList
from cybersheet.ui.parts.pages.story import while_true
from cybersheet.ui.sevenstats import acts
from cybersheet.ui.widgets.controls.icon_labels import Heading
from cybersheet.ui.widgets.controls.labels import Readout
from cybersheet.ui.widgets.controls.menus import Menu, MenuButton
from cybersheet.ui.widgets.layout.boxes import as_widget, column, row
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.layout.flow import Flow
from cybersheet.ui.widgets.layout.scrolling import Snug
from cybersheet.ui.widgets.style.theme import em


class _FewLines(Snug):
    """It is as tall as its content, up to about three wounds, and then scrolls."""

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self.setMinimumHeight(min(self.maximumHeight(), em(11)))
        return handled


def wounds_card(binder: SheetBinder[SevenStatsSheet]) -> Card:
    def list_other_harm(menu: Menu) -> None:
        list_acts(acts.OTHER_HARM, binder.editor, other, menu)

    other = MenuButton("Other harm", list_other_harm, Icon("skull"))
    buttons = (act.button(binder) for act in (acts.MINUTE, acts.DAYS, acts.ADD_WOUND))
    title = row(Heading("Wounds", symbols.WOUNDS, tone=Tone.BAD), _penalty(binder), gap=0.7)
    wounds = PromptList(binder, lambda sheet: status_of(sheet).wounds, wide=True)
    listed = _FewLines(as_widget(column(wounds)))
    card = Card(
        Flow(as_widget(title), Flow(*buttons, other, gap=0.4, right=True), spread=True),
        while_true(binder, lambda sheet: bool(status_of(sheet).wounds), listed),
        gap=0.4,
    )
    card.set_padding(0.95, 0.6, 0.75)
    return card


def _penalty(binder: SheetBinder[SevenStatsSheet]) -> Readout:
    readout = Readout(muted=True)

    def select(sheet: SevenStatsSheet) -> tuple[bool, Derived, Derived]:
        now = status_of(sheet)
        return bool(now.wounds), now.penalty_in_combat, now.penalty_out_of_combat

    def show(now: tuple[bool, Derived, Derived]) -> None:
        is_hurt, inside, outside = now
        text = "No penalty" if is_hurt else "Unhurt"
        if inside.total:
            text = f"{number(inside.total)} in combat, {number(outside.total)} out of it"
        readout.setText(text)
        readout.say(sum_in_words("Penalty in combat", inside) if inside.total else text)

    binder.watch(select, show)
    return readout
