"""The board: the members in the order of the fight, and whose turn it is."""

from functools import partial

from PySide6.QtWidgets import QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.common.words import listed_briefly, plural
from cybersheet.games.sevenstats.model.sheet import SETTINGS
from cybersheet.games.sevenstats.model.squad import SevenStatsSquad
from cybersheet.games.sevenstats.wording.offers import count_of_rolls
from cybersheet.games.sevenstats.wording.row_chips import is_fighting
from cybersheet.games.sevenstats.wording.turn_marks import TurnMark, marks
from cybersheet.ui.documents.binding import SheetBinder
from cybersheet.ui.documents.seating import Seat
from cybersheet.ui.parts.board.heading import TableRulesNotice
from cybersheet.ui.parts.board.member_list import MemberList, MembersChanged, board_page
from cybersheet.ui.sevenstats.board import acts
from cybersheet.ui.sevenstats.board.aftermath_card import AftermathCard
from cybersheet.ui.sevenstats.board.columns import headings
from cybersheet.ui.sevenstats.board.fight import Fight
from cybersheet.ui.sevenstats.board.row import SevenStatsRow
from cybersheet.ui.sevenstats.board.turn_card import TurnCard
from cybersheet.ui.widgets.access.focus import scroll_to
from cybersheet.ui.widgets.access.speech import speak
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.labels import caption, explain, hint
from cybersheet.ui.widgets.layout.boxes import as_widget, column, row, set_shown


def board(binder: SheetBinder[SevenStatsSquad]) -> QWidget:
    fight = Fight(binder.editor)
    notice, count = TableRulesNotice(fight.members, SETTINGS), caption("")
    foot = as_widget(column(notice, _for_everyone(binder, fight), gap=0))

    def count_rolls() -> None:
        foes = fight.foes
        owing = [
            (name, count_of_rolls(sheet, with_infection=not is_fighting(sheet, fight.squad)))
            for place, (sheet, name) in fight.named.items()
            if place not in foes
        ]
        total = sum(rolls for _, rolls in owing)
        count.show_text(f"{plural(total, 'roll')} owed in all".upper() if total else "")
        explain(count, listed_briefly([f"{name} owes {rolls}" for name, rolls in owing if rolls]))

    MembersChanged(fight.members, count, count_rolls)
    order = caption("Order")
    binder.watch(lambda squad: squad.round > 0, partial(set_shown, order))
    return board_page(
        binder,
        as_widget(headings(order, count)),
        _Rows(fight),
        foot=foot,
        turn=_what_now(binder, fight),
    )


def _what_now(binder: SheetBinder[SevenStatsSquad], fight: Fight) -> QWidget:
    """The turn during a fight, and its aftermath afterwards. With neither it takes no room."""
    turn, aftermath = TurnCard(fight), AftermathCard(binder, fight)
    both = as_widget(column(turn, aftermath, gap=0))

    def show() -> None:
        has_turn, has_steps = turn.follow(), aftermath.follow()
        set_shown(turn, has_turn)
        set_shown(aftermath, has_steps)
        set_shown(both, has_turn or has_steps)

    MembersChanged(fight.members, both, show)
    return both


def _for_everyone(binder: SheetBinder[SevenStatsSquad], fight: Fight) -> QWidget:
    dice = hint()
    choose = Button(
        "Dice and table rules…", lambda: fight.choose_table_rules(dice), icon=Icon("scale")
    )

    def show() -> None:
        named = fight.dice
        dice.setText(
            f"Your table rolls {named}."
            if named
            else "No dice are set, so you type your own rolls."
        )

    MembersChanged(fight.members, dice, show)
    return as_widget(row(acts.GROUP_CHECK.button(binder), choose, (dice, 1), margin=0.3))


class _Rows(MemberList[SevenStatsRow]):
    def __init__(self, fight: Fight) -> None:
        self._fight = fight
        self._followed: object = None
        self._marks = self._read_marks()
        super().__init__(fight.members, SevenStatsRow)
        MembersChanged(fight.members, self, self._follow_the_turn)

    def seats_in_order(self) -> list[Seat]:
        return self._fight.seats_in_order

    def build_row(self, key: object) -> QWidget:
        if isinstance(new := super().build_row(key), SevenStatsRow):
            new.show_mark(self._marks.get(new.document))
        return new

    def reorder(self, index: int, to: int, field: QWidget) -> None:
        if self._fight.squad.round:
            self._fight.editor.refuse("In a fight the order follows initiative. Change it there.")
        else:
            super().reorder(index, to, field)

    def _read_marks(self) -> dict[object, TurnMark]:
        fight, seats = self._fight, self._fight.seats
        return {seats[i].document: mark for i, mark in marks(fight.squad, fight.named).items()}

    def _follow_the_turn(self) -> None:
        self._marks = self._read_marks()
        for each in self.member_rows:
            each.show_mark(self._marks.get(each.document))
        acting = self._fight.acting
        before, self._followed = self._followed, acting and acting.document
        if acting and self._followed is not before and self.isVisible():
            speak(self, "turn", f"{acting.name}’s turn")
            scroll_to(self.row(self.keys.index(self._followed)))
