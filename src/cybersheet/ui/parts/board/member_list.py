"""The frame of a squad's board, for either game: its members' rows, and what stands beside them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, Generic, TypeVar, cast

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QLayout, QWidget

from cybersheet.games.model.sheet import C
from cybersheet.ui.documents.binding import Binder
from cybersheet.ui.documents.document import AnyDocument, Document
from cybersheet.ui.documents.editor import AnyEditor
from cybersheet.ui.documents.members import Members
from cybersheet.ui.documents.seating import Seat
from cybersheet.ui.parts.acts import Act
from cybersheet.ui.parts.board.log_card import LogCard
from cybersheet.ui.parts.board.member_row import EmptySeat, MemberRow
from cybersheet.ui.parts.pages.go_to_owed import GO_TO_OWED, go_to_owed
from cybersheet.ui.parts.pages.story import LARGE_SCREEN, story
from cybersheet.ui.widgets.access.focus import scroll_to
from cybersheet.ui.widgets.controls.labels import hint
from cybersheet.ui.widgets.layout.boxes import STRETCH, Item, as_widget, column, row
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.layout.reflow import Reflow
from cybersheet.ui.widgets.layout.reorderable import Reorderable
from cybersheet.ui.widgets.layout.scrolling import Scrolling, Snug
from cybersheet.ui.widgets.style.theme import em

R = TypeVar("R", bound=MemberRow[Any])
_MOST_OVER_THE_STORY = 7  # members; any more need all the height


class MembersChanged(QObject):
    """It fires once after any act that changes who the members are, or any of their sheets."""

    def __init__(self, members: Members[Any], parent: QWidget, run: Callable[[], object]) -> None:
        super().__init__(parent)
        self._members, self._run = members, run
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._fire)
        members.seating.changed.connect(self.fire_soon)
        members.squad.workspace.sheet_changed.connect(self._sheet_changed)
        run()

    def _sheet_changed(self, document: AnyDocument) -> None:
        if document is self._members.squad.document or document in self._members.labels:
            self.fire_soon()

    def fire_soon(self) -> None:
        self._timer.start(0)

    def _fire(self) -> None:
        self._run()


class MemberList(Reorderable[object], Generic[R]):
    """Only the rows in view exist, so whatever must outlast scrolling belongs to the board."""

    def __init__(
        self, members: Members[C], make_row: Callable[[Members[C], Document[C]], R]
    ) -> None:
        super().__init__(gap=0.15)
        self._members: Members[Any] = members
        self._make_row: Callable[[Members[Any], AnyDocument], R] = make_row
        self._seats: dict[object, Seat] = {}
        members.seating.changed.connect(self._show_seats)
        self._show_seats()

    @property
    def member_rows(self) -> list[R]:
        rows = (self.built.get(key) for key in self.keys)
        return [cast(R, each) for each in rows if isinstance(each, MemberRow)]

    def seats_in_order(self) -> list[Seat]:
        return self._members.seating.seats

    def build_row(self, key: object) -> QWidget:
        if (seat := self._seats.get(key)) is None:
            return as_widget(
                row(hint("No members yet. Add some, or drop their files here."), margin=0.8)
            )
        members = self._members
        new = self._make_row(members, seat.document) if seat.document else EmptySeat(members, seat)
        new.set_grip(self.new_grip("Move member"), partial(self.move_row, new))
        new.show_seat(seat)
        return new

    def reorder(self, index: int, to: int, field: QWidget) -> None:
        self._members.move(index, to)
        QTimer.singleShot(0, field, lambda: scroll_to(field))

    def _show_seats(self) -> None:
        self._seats = {seat.document or seat: seat for seat in self.seats_in_order()}
        self.show_keys(list(self._seats) or [None])
        for each in self.member_rows:
            each.show_seat(self._seats[each.document])


def go_to_owed_on_a_board(owes: Callable[[Any], object]) -> Act[Any]:
    def run(editor: AnyEditor, window: QWidget) -> None:
        editor.document.turn_to(0)
        for rows in window.findChildren(MemberList):
            for index, seat in enumerate(rows.seats_in_order() if rows.isVisible() else ()):
                if seat.document and owes(seat.document.sheet):
                    rows.row(index)  # which builds one that is out of view
        go_to_owed(editor, window)

    return replace(GO_TO_OWED, run=run)


def board_page(
    binder: Binder[Any],
    headings: QWidget,
    members: QWidget,
    *beside: QWidget,
    foot: QWidget,
    turn: QWidget | None = None,
    below: QWidget | None = None,
) -> QWidget:
    """Whose `turn` it is heads what stands `beside` the members, or in one column heads it all."""
    table = as_widget(column(headings, members, foot, STRETCH, gap=0.3))
    table.setContentsMargins(em(0.2), em(0.1), em(0.2), 0)
    log = LogCard(binder.at("log"))
    top, under = [turn] if turn else [], [below] if below else []

    def board(content: QWidget) -> Card:
        card = Card(content, leading=True)
        card.set_padding(0, 0.4, 0.1)
        return card

    def beside_the_news(*main: Item) -> QLayout:
        """Each part scrolls by itself, so that no scroll bar is out of sight."""
        log.set_beside(True)
        side = Scrolling(as_widget(column(*top, *beside, (log, 1), gap=0.7)))
        side.setMinimumWidth(em(20))
        return row((column(*main, gap=0.5), 31), (side, 9), gap=0.7)

    def side_by_side() -> QLayout:
        rows = board(Scrolling(as_widget(column(table))))
        return beside_the_news((rows, 3), *((each, 2) for each in under))

    def with_the_story() -> QLayout:
        """It has whatever height the fight leaves."""
        fight = (Snug(board(table)), 60), *((each, 40) for each in under)
        rest = story(binder, lambda squad: len(squad.members) <= _MOST_OVER_THE_STORY)
        return beside_the_news(*fight, (column((rest, 100), STRETCH, gap=0), 1))

    def in_one() -> QLayout:
        log.set_beside(False)
        rest = row(gap=0.5)
        if beside:
            rest.addLayout(column(*beside, STRETCH, gap=0.5), 1)
        rest.addWidget(log, 1)
        return column(*top, board(table), *under, (rest, 1), gap=0.5)

    return Reflow(
        (LARGE_SCREEN, with_the_story),
        (93, side_by_side),
        (0, in_one),
        usual=1,
    )
