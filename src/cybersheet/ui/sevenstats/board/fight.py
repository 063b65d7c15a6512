"""A squad's rules, joined to the documents on its board."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from cybersheet.common.refusal import Refusal
from cybersheet.games.sevenstats.model.dice import Dice
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet, SevenStatsTable
from cybersheet.games.sevenstats.model.squad import SevenStatsSquad
from cybersheet.games.sevenstats.rules import turn_order
from cybersheet.games.sevenstats.rules.duel import Named
from cybersheet.games.sevenstats.rules.turn_order import SquadAct
from cybersheet.games.sevenstats.wording import offers, squad_offers
from cybersheet.ui.documents.act_reports import Outcomes
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.documents.members import Members
from cybersheet.ui.documents.seating import Seat
from cybersheet.ui.parts.dialogs.group_dialog import GroupDialog, take_step_for_all
from cybersheet.ui.parts.dialogs.step_dialog import take_step
from cybersheet.ui.sevenstats.dialogs.attack_dialog import AttackDialog, last_opponent
from cybersheet.ui.sevenstats.dialogs.other_sheets import SheetEditor

SquadRule = Callable[[SevenStatsSquad, turn_order.Members], SquadAct]


class Fight:
    def __init__(self, editor: Editor[SevenStatsSquad]) -> None:
        self.editor, self.members = editor, Members[SevenStatsSheet](editor)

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
    def seats_in_order(self) -> list[Seat]:
        seats = self.seats
        return [seats[index] for index in turn_order.order(self.squad) if index in seats]

    @property
    def acting(self) -> SheetEditor | None:
        """Whose turn it is."""
        index = turn_order.whose_turn(self.squad)
        seat = None if index is None else self.seats.get(index)
        return self.members.editor_of(seat.document) if seat and seat.document else None

    def outcomes(self, act: SquadAct) -> Outcomes:
        documents = {index: seat.document for index, seat in self.seats.items() if seat.document}
        return {
            self.editor.document: act.squad,
            **{documents[index]: outcome for index, outcome in act.members.items()},
        }

    def perform(self, rule: SquadRule) -> None:
        try:
            self.members.squad.record(self.outcomes(rule(self.squad, self.named)))
        except Refusal as refusal:
            self.editor.refuse(str(refusal))

    def attack(self, parent: QWidget) -> None:
        if acting := self._acting_or_refuse():
            dialog = AttackDialog(acting, target := last_opponent(acting), parent)
            dialog.open()
            if target is None:
                dialog.ask_for_target()

    def spend_turn(self, parent: QWidget) -> None:
        if acting := self._acting_or_refuse():
            take_step(offers.turn, acting, parent)

    def pass_days(self, parent: QWidget) -> None:
        step = offers.PASS_DAYS
        GroupDialog(
            self.members.squad,
            self.members.labels,
            parent,
            title=step.label,
            note=step.note,
            asks=step.asks,
            rule=lambda days: self.outcomes(turn_order.pass_days(self.squad, self.named, days)),
        ).open()

    def choose_table_rules(self, parent: QWidget) -> None:
        table = next((sheet.table for sheet in self.members.sheets), SevenStatsTable())
        take_step_for_all(squad_offers.choose(table), self.members, parent)

    def _acting_or_refuse(self) -> SheetEditor | None:
        if (acting := self.acting) is None:
            way_on = "Go on to the next turn" if self.squad.round else "Roll initiative"
            self.editor.refuse(f"It is nobody’s turn. {way_on}, or use a member’s own buttons.")
        return acting
