"""A squad's rules, joined to the documents on its board."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from PySide6.QtWidgets import QWidget

from cybersheet.games.model.squad import Member
from cybersheet.games.rules.row_index import RowIndex
from cybersheet.games.rules.steps import TableStep
from cybersheet.games.sevenstats.deeds.squads import in_the_fight
from cybersheet.games.sevenstats.model.dice import Dice
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet, SevenStatsTable
from cybersheet.games.sevenstats.model.squad import Fighter, SevenStatsSquad, Side
from cybersheet.games.sevenstats.rules import sides, turn_order
from cybersheet.games.sevenstats.rules.duel import Named
from cybersheet.games.sevenstats.rules.turn_order import SquadAct
from cybersheet.games.sevenstats.wording import offers, squad_offers
from cybersheet.ui.documents.editor import AnyEditor, Editor
from cybersheet.ui.documents.members import Members, seated_like
from cybersheet.ui.documents.seating import Seat
from cybersheet.ui.parts.dialogs.group_dialog import take_step_for_all
from cybersheet.ui.parts.dialogs.steps import take_step
from cybersheet.ui.sevenstats.dialogs.attack_dialog import open_attack
from cybersheet.ui.sevenstats.dialogs.other_sheets import SheetEditor

SquadRule = Callable[[SevenStatsSquad, turn_order.Members], SquadAct]


@seated_like.register
def _on_the_same_side(namesake: Fighter, newcomer: Member) -> Member:
    return Fighter(path=newcomer.path, side=namesake.side)


class Fighters(Members[SevenStatsSheet]):
    """One who leaves in mid-fight hands the turn on."""

    def _unseat(self, seat: Seat, others: tuple[Member, ...]) -> bool:
        fight, labels = Fight(self.squad), {each.path: each.label for each in others}

        def leave(squad: SevenStatsSquad, members: turn_order.Members) -> SquadAct:
            act = turn_order.leave(squad, members, fight.place_of(seat), seat.label)
            left = act.squad.sheet
            kept = [x.but(label=labels.pop(x.path)) for x in left.members if x.path in labels]
            return act._replace(squad=replace(act.squad, sheet=left.but(members=kept)))

        if seat.document:
            self.squad.workspace.keep(seat.document)
        return fight.change_members(leave)


class Fight:
    def __init__(self, editor: AnyEditor) -> None:
        self.editor: Editor[SevenStatsSquad] = editor
        self.members = Fighters(editor)

    @property
    def squad(self) -> SevenStatsSquad:
        return self.editor.sheet

    @property
    def dice(self) -> Dice | None:
        return next((sheet.dice for sheet in self.members.sheets if sheet.dice), None)

    @property
    def seats(self) -> dict[int, Seat]:
        """By their place in the squad's list, where a file may stand twice."""
        paths = [member.path for member in self.squad.members]
        seats = self.members.seating.seats
        return {paths.index(s.member.path): s for s in seats if s.member.path in paths}

    @property
    def named(self) -> dict[int, Named]:
        return {i: Named(s.document.sheet, s.label) for i, s in self.seats.items() if s.document}

    @property
    def able(self) -> dict[int, Named]:
        return turn_order.able(self.squad, self.named)

    @property
    def foes(self) -> dict[int, Named]:
        return {i: each for i, each in self.named.items() if self.squad.members[i].is_foe}

    @property
    def holders(self) -> dict[int, Named]:
        """Those who are holding a turn and could take it, in order."""
        able, fighters = self.able, self.squad.members
        places = turn_order.order(self.squad)
        return {i: able[i] for i in places if i in able and fighters[i].is_holding}

    @property
    def seats_in_order(self) -> list[Seat]:
        seats = self.seats
        return [seats[index] for index in turn_order.order(self.squad) if index in seats]

    @property
    def acting(self) -> SheetEditor | None:
        """Whose turn it is."""
        index = turn_order.whose_turn(self.squad)
        seat = None if index is None else self.seats.get(index)
        return self.members.editor_of(seat.document) if seat and seat.document else None

    def place_of(self, seat: Seat) -> RowIndex:
        return RowIndex(
            "members", [each.path for each in self.squad.members].index(seat.member.path)
        )

    def perform(self, rule: Callable[..., SquadAct], *given: object) -> bool:
        """`rule(squad, members, *given)`, as an act that can be corrected."""
        return self.members.squad.take(in_the_fight(TableStep("", rule, given)))

    def change_members(self, rule: SquadRule) -> bool:
        """A correction carries a change of who is listed over like an edit."""
        return self.members.squad.take(in_the_fight(TableStep("", rule, is_edit=True)))

    def put_on_side(self, label: str, seats: Iterable[Seat], side: Side) -> None:
        places = set(map(self.place_of, seats))
        self.editor.change(label, lambda squad: sides.with_side(squad, places, side))

    def attack(self, parent: QWidget) -> None:
        if acting := self._acting_or_refuse():
            open_attack(acting, parent)

    def spend_turn(self, parent: QWidget) -> None:
        if acting := self._acting_or_refuse():
            take_step(offers.turn, acting, parent)

    def take_held_turn(self, place: int | None = None) -> None:
        """By default, that of the first in the order who is holding one."""
        if (place := next(iter(self.holders), None) if place is None else place) is None:
            self.editor.refuse("Nobody is holding a turn.")
        else:
            self.perform(turn_order.take_held_turn, RowIndex("members", place))

    def choose_table_rules(self, parent: QWidget) -> None:
        table = next((sheet.table for sheet in self.members.sheets), SevenStatsTable())
        take_step_for_all(squad_offers.choose(table), self.members, parent)

    def _acting_or_refuse(self) -> SheetEditor | None:
        if (acting := self.acting) is None:
            way_on = "Go on to the next turn" if self.squad.round else "Roll initiative"
            self.editor.refuse(f"It is nobody’s turn. {way_on}, or use a member’s own buttons.")
        return acting
