"""The board: who is ticked, which threat is chosen, and what follows from the two."""

from functools import partial

from PySide6.QtWidgets import QWidget

from cybersheet.common.words import listed, plural
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.model.squad import CybercoreSquad
from cybersheet.games.cybercore.model.table_rules import SETTINGS
from cybersheet.games.cybercore.odds.forecast import MOST_ROUNDS
from cybersheet.ui.cybercore.board.attack_dialog import SquadAttackDialog
from cybersheet.ui.cybercore.board.outlooks import Outlooks
from cybersheet.ui.cybercore.board.row import CybercoreRow, headings
from cybersheet.ui.cybercore.board.threats import ThreatsCard
from cybersheet.ui.documents.binding import SheetBinder
from cybersheet.ui.documents.document import Document
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.documents.members import Members
from cybersheet.ui.parts.board.heading import TableRulesNotice
from cybersheet.ui.parts.board.member_list import MemberList, MembersChanged, board_page
from cybersheet.ui.parts.fields.bound_fields import labelled
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.number_fields import Stepper
from cybersheet.ui.widgets.layout.boxes import column

_USUAL_ROUNDS = 3


class Board(QWidget):
    def __init__(self, binder: SheetBinder[CybercoreSquad]) -> None:
        super().__init__()
        self._members = members = Members[CybercoreSheet](binder.editor)
        self._ticked: set[Document[CybercoreSheet]] = set()
        self._list = MemberList(members, self._new_row)
        self._attack = Button("", self.attack, primary=True)
        self._attack.setAccessibleName("Attack")
        self._rounds = Stepper("Rounds ahead", 1, MOST_ROUNDS, _USUAL_ROUNDS)
        self._threats = ThreatsCard(binder, self._attack, labelled("Rounds ahead", self._rounds))
        self._outlooks = Outlooks(self)
        titles, self._outlook_title = headings()
        notice = TableRulesNotice(members, SETTINGS)
        self.setLayout(column(board_page(binder, titles, self._list, self._threats, foot=notice)))
        self._threats.chosen.connect(self._follow)
        self._rounds.changed.connect(self._follow)
        self._rounds.finished.connect(lambda: self._rounds.set_number(self._rounds.value()))
        self._list.rows_changed.connect(self._follow)
        MembersChanged(members, self, self._follow)

    def attack(self) -> None:
        if not (targets := self._ticked_labels() or self._members.labels):  # none ticked is all
            self._members.squad.refuse("Add a member first.")
            return
        advised = {each.document: each.advised for each in self._list.member_rows}
        advice = {document: advised.get(document) for document in targets}
        dialog = SquadAttackDialog(self._members, advice, self._threats.threat, self)
        dialog.accepted.connect(self._clear_ticks)
        dialog.open()

    def _clear_ticks(self) -> None:
        """Or the next attack would hit these too."""
        self._ticked = set()
        for row in self._list.member_rows:
            row.tick.setChecked(False)
        self._name_targets()

    def _new_row(
        self, members: Members[CybercoreSheet], document: Document[CybercoreSheet]
    ) -> CybercoreRow:
        row = CybercoreRow(members, document)
        row.tick.setChecked(document in self._ticked)
        row.tick.toggled.connect(partial(self._tick, document))
        return row

    def _tick(self, document: Document[CybercoreSheet], ticked: bool) -> None:
        self._ticked = self._ticked | {document} if ticked else self._ticked - {document}
        self._name_targets()

    def _ticked_labels(self) -> dict[Document[CybercoreSheet], str]:
        return {each: name for each, name in self._members.labels.items() if each in self._ticked}

    def _name_targets(self) -> None:
        names = list(self._ticked_labels().values())
        whom = listed(names) if len("".join(names)) < 14 else plural(len(names), "member")
        self._attack.set_label(f"Attack {whom or 'everyone'}…")

    def _follow(self) -> None:
        threat, rounds, rows = self._threats.threat, self._rounds.value(), self._list.member_rows
        self._outlook_title.setText(f"DOWN IN {plural(rounds, 'round').upper()}" if threat else "")
        self._outlooks.follow(rows, threat, rounds)
        for each in rows:
            each.show_situation(threat)
        self._name_targets()


def attack_from_board(_editor: Editor[CybercoreSquad], window: QWidget) -> None:
    for board in window.findChildren(Board):
        if board.isVisible():
            board.attack()
