"""The board: the members in the order of the fight, and whose turn it is."""

from PySide6.QtWidgets import QWidget

from cybersheet.common.text import shortened
from cybersheet.common.words import plural
from cybersheet.games.sevenstats.formulas.state import State, is_conscious, state
from cybersheet.games.sevenstats.model.sheet import SETTINGS
from cybersheet.games.sevenstats.model.squad import SevenStatsSquad
from cybersheet.games.sevenstats.wording import offers
from cybersheet.games.sevenstats.wording.status import status_of
from cybersheet.ui.documents.binding import SheetBinder
from cybersheet.ui.documents.seating import Seat
from cybersheet.ui.parts.board.heading import TableRulesNotice
from cybersheet.ui.parts.board.member_list import MemberList, MembersChanged, board_page
from cybersheet.ui.sevenstats.board import acts
from cybersheet.ui.sevenstats.board.fight import Fight
from cybersheet.ui.sevenstats.board.row import SevenStatsRow, headings
from cybersheet.ui.sevenstats.dialogs.attack_dialog import fill_with_targets
from cybersheet.ui.widgets.access.focus import scroll_to
from cybersheet.ui.widgets.access.speech import speak
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.labels import Label, caption, hint
from cybersheet.ui.widgets.controls.menus import Menu, MenuButton
from cybersheet.ui.widgets.layout.boxes import as_widget, column, row, set_shown
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.layout.flow import Flow


def board(binder: SheetBinder[SevenStatsSquad]) -> QWidget:
    fight = Fight(binder.editor)
    notice, count = TableRulesNotice(fight.members, SETTINGS), caption("")
    foot = as_widget(column(notice, _for_everyone(binder, fight), gap=0))

    def count_rolls() -> None:
        owed = sum(status_of(sheet).rolls_owed for sheet in fight.members.sheets)
        count.setText(f"{plural(owed, 'roll')} owed".upper() if owed else "")

    MembersChanged(fight.members, count, count_rolls)
    return board_page(
        binder, as_widget(headings(count)), _Rows(fight), foot=foot, turn=_TurnCard(fight)
    )


def _for_everyone(binder: SheetBinder[SevenStatsSquad], fight: Fight) -> QWidget:
    dice = hint()
    choose = Button("Dice and table rules…", lambda: fight.choose_table_rules(dice))

    def show() -> None:
        named = fight.dice
        dice.setText(f"The table rolls {named}." if named else "No dice are named, so you roll.")

    MembersChanged(fight.members, dice, show)
    return as_widget(row(acts.GROUP_CHECK.button(binder), choose, (dice, 1), margin=0.3))


class _Rows(MemberList[SevenStatsRow]):
    def __init__(self, fight: Fight) -> None:
        self._fight = fight
        self._followed: object = None
        super().__init__(fight.members, SevenStatsRow)
        MembersChanged(fight.members, self, self._follow_the_turn)

    def seats_in_order(self) -> list[Seat]:
        return self._fight.seats_in_order

    def reorder(self, index: int, to: int, field: QWidget) -> None:
        if self._fight.squad.round:
            self._fight.editor.refuse("In a fight the order follows initiative. Change it there.")
        else:
            super().reorder(index, to, field)

    def _follow_the_turn(self) -> None:
        acting = self._fight.acting
        before, self._followed = self._followed, acting and acting.document
        if acting and self._followed is not before and self.isVisible():
            speak(self, "turn", f"{acting.name}’s turn")
            scroll_to(self.row(self.keys.index(self._followed)))


class _TurnCard(Card):
    """In view only during a fight."""

    def __init__(self, fight: Fight) -> None:
        self._title, self._about = Label(scale=1.25, bold=True, wrap=True), hint()
        self._attack = MenuButton("Attack", self._fill_with_targets)
        self._other = Button("", lambda: fight.spend_turn(self))
        super().__init__(
            self._title, self._about, Flow(self._attack, self._other, gap=0.4), gap=0.4
        )
        self._fight = fight
        MembersChanged(fight.members, self, self._follow)

    def _fill_with_targets(self, menu: Menu) -> None:
        if acting := self._fight.acting:
            fill_with_targets(acting, self, menu)

    def _follow(self) -> None:
        acting = self._fight.acting
        set_shown(self, acting is not None)
        if acting is None:
            return
        sheet, now = acting.sheet, state(acting.sheet)
        up, stunned = now is State.UP, offers.stun_roll(sheet) is not None
        self._title.setText(f"{shortened(acting.name, 40)}’s turn")
        self._about.show_text("" if up else f"{now.label}.")
        self._other.set_label("Shake off the stun…" if stunned else "Aim…")
        set_shown(self._attack, up)
        set_shown(self._other, offers.can_aim(sheet) if up else stunned and is_conscious(sheet))
