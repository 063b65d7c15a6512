"""Using skills, weapons, Feats, Tricks and Talents in play."""

from functools import partial

from cybersheet.common.text import shortened
from cybersheet.common.words import signed
from cybersheet.games.cybercore.model.abilities import Ability, AbilityKind
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.wording import offers
from cybersheet.ui.cybercore.dialogs.fighters import fight_of
from cybersheet.ui.cybercore.dialogs.strike_dialog import open_strike
from cybersheet.ui.documents.binding import SheetBinder
from cybersheet.ui.parts.dialogs.step_dialog import take_step
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.labels import caption, explain
from cybersheet.ui.widgets.controls.menus import Menu, MenuButton
from cybersheet.ui.widgets.layout.boxes import row, set_shown
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.layout.flow import Flow

_MOST_BUTTONS = 16


class AbilityButtons(Card):
    """A button for each that has figures. With none, it takes no room."""

    def __init__(self, binder: SheetBinder[CybercoreSheet]) -> None:
        self._flow = Flow(gap=0.4)
        self._more = MenuButton("More", self._list_rest)
        self._refill = MenuButton("Refill", self._list_refills)
        super().__init__(row(caption("Use"), (self._flow, 1), self._more, self._refill, gap=0.8))
        self.set_padding(1, 0.5, 1)
        self._editor = binder.editor
        self._buttons: dict[tuple[AbilityKind, int], Button] = {}
        binder.watch(lambda sheet: [sheet.abilities(kind) for kind in AbilityKind], self._show)

    def _show(self, lists: list[tuple[Ability, ...]]) -> None:
        usable = {
            (kind, index): ability
            for kind, abilities in zip(AbilityKind, lists, strict=True)
            for index, ability in enumerate(abilities)
            if ability.has_figures
        }
        first = list(usable)[:_MOST_BUTTONS]
        if first != list(self._buttons):
            for button in self._buttons.values():
                self._flow.remove(button)
            self._buttons = {place: self._button(*place) for place in first}
            self._flow.add(*self._buttons.values())
        self._rest = list(usable.items())[_MOST_BUTTONS:]
        set_shown(self._more, bool(self._rest))
        set_shown(self._refill, any(a.uses.current < a.uses.max for a in usable.values()))
        for place, button in self._buttons.items():
            ability = usable[place]
            button.set_label(_label(ability))
            button.setAccessibleName(ability.title)
            explain(button, str(ability))
        set_shown(self, bool(usable))

    def _list_rest(self, menu: Menu) -> None:
        for (kind, index), ability in self._rest:
            menu.add_item(_label(ability), partial(self._use, kind, index))

    def _list_refills(self, menu: Menu) -> None:
        for step in offers.refills(self._editor.sheet):
            menu.add_item(step.label, partial(take_step, step, self._editor, self))

    def _button(self, kind: AbilityKind, index: int) -> Button:
        return Button("", partial(self._use, kind, index))

    def _use(self, kind: AbilityKind, index: int) -> None:
        if kind is AbilityKind.WEAPONS and fight_of(self._editor):
            open_strike(self._editor, self, index)
        else:
            take_step(partial(offers.use_ability, kind=kind, index=index), self._editor, self)


def _label(ability: Ability) -> str:
    bonus = "" if ability.bonus is None else f" {signed(ability.bonus)}"
    uses = f" · {ability.uses.current} left" if ability.uses.max else ""
    return f"{shortened(ability.title, 22)}{bonus}{uses}"
