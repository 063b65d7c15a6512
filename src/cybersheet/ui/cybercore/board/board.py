"""The board: who is ticked, what threatens each member, and whose turn it is."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import cast

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from cybersheet.common.text import shortened
from cybersheet.common.words import listed, plural
from cybersheet.games.cybercore.formulas.defence_tables import Defence
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.model.squad import CybercoreSquad
from cybersheet.games.cybercore.model.table_rules import SETTINGS
from cybersheet.games.cybercore.odds.danger import Matchup, against_foes
from cybersheet.games.cybercore.odds.forecast import MOST_ROUNDS
from cybersheet.games.cybercore.rules import foes
from cybersheet.games.cybercore.rules.board_acts import on_those_ticked
from cybersheet.games.cybercore.rules.foes import Turn
from cybersheet.games.cybercore.wording import offers
from cybersheet.games.rules.steps import AskFlag
from cybersheet.ui.cybercore.board.attacks.foes_dialog import FoesDialog
from cybersheet.ui.cybercore.board.attacks.threat_dialog import ThreatDialog
from cybersheet.ui.cybercore.board.columns import headings, outlook_heading
from cybersheet.ui.cybercore.board.danger import DangerHeading, chance_for_anyone
from cybersheet.ui.cybercore.board.encounters import EncountersCard
from cybersheet.ui.cybercore.board.foe_acts import ask_for_foes, fill_add_menu
from cybersheet.ui.cybercore.board.foe_list import FoesCard
from cybersheet.ui.cybercore.board.row import CybercoreRow
from cybersheet.ui.cybercore.board.threats import ThreatsCard
from cybersheet.ui.cybercore.dialogs.fighters import Fighters
from cybersheet.ui.cybercore.dialogs.outlooks import Outlooks
from cybersheet.ui.cybercore.dialogs.strike_dialog import open_strike
from cybersheet.ui.documents.binding import SheetBinder
from cybersheet.ui.documents.document import Document
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.documents.members import Members
from cybersheet.ui.parts.acts import Run
from cybersheet.ui.parts.board.heading import TableRulesNotice
from cybersheet.ui.parts.board.member_list import MemberList, MembersChanged, board_page
from cybersheet.ui.parts.dialogs.group_dialog import GroupDialog
from cybersheet.ui.parts.fields.bound_fields import labelled
from cybersheet.ui.widgets.access.focus import scroll_to
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.menus import MenuButton
from cybersheet.ui.widgets.controls.number_fields import Stepper
from cybersheet.ui.widgets.layout.boxes import as_widget, column
from cybersheet.ui.widgets.platform.keys import with_own_keys

_USUAL_ROUNDS = 3
_ALL_HAVE_ACTED = (
    "Every foe has acted. Ctrl+R starts the next round, and a foe’s More lets it attack again."
)
Member = Document[CybercoreSheet]


class Board(QWidget):
    def __init__(self, binder: SheetBinder[CybercoreSquad]) -> None:
        super().__init__()
        self._members = members = Fighters(binder.editor)
        self._ticked: set[Member] = set()
        self._matchups: dict[Member, Matchup] = {}
        self._list = MemberList(members, self._new_row)
        self._attack = Button("", self.attack, accented=True)
        self._attack.setAccessibleName("Attack")
        self._rounds = Stepper("Rounds ahead", 1, MOST_ROUNDS, _USUAL_ROUNDS)
        add = MenuButton("Add foes", partial(fill_add_menu, members, self))
        self._threats = ThreatsCard(
            binder, self._attack, add, labelled("Rounds ahead", self._rounds)
        )
        self._encounters = EncountersCard(binder, members)
        self._foes = FoesCard(binder, members, self.foes_attack)
        self.danger, self.outlooks = DangerHeading(), Outlooks(self)
        titles, self._outlook_title = headings()
        page = board_page(
            binder,
            as_widget(column(self.danger, titles, gap=0)),
            self._list,
            self._encounters,
            self._threats,
            foot=TableRulesNotice(members, SETTINGS),
            below=self._foes,
        )
        self.setLayout(column(page))
        self._threats.chosen.connect(self._follow)
        self._rounds.changed.connect(self._follow)
        self._rounds.finished.connect(lambda: self._rounds.set_number(self._rounds.value()))
        self.outlooks.advanced.connect(self._show_outlooks)
        changed = MembersChanged(members, self, self._follow)
        self._list.rows_changed.connect(self._follow)
        self._encounters.rows.rows_changed.connect(changed.fire_soon)

    def attack(self) -> None:
        """With the chosen threat, on those who are ticked, or else on all."""
        if not (targets := self._ticked_labels() or self._members.labels):
            self._members.squad.refuse("Add a member first.")
            return
        advised = {each: None if self._squad.foes else self._advised(each) for each in targets}
        dialog = ThreatDialog(self._members, advised, self._threats.threat, self)
        dialog.accepted.connect(self._clear_ticks)
        dialog.open()

    def foes_attack(self, indexes: list[int] | None = None) -> None:
        """Those at these indexes, or else all who have yet to act."""
        every, documents = self._squad.foes, self._members.documents
        standing = [i for i in indexes or range(len(every)) if every[i].is_standing]
        due = [index for index in standing if indexes or not every[index].acted]
        if attackers := [index for index in due if every[index].target in documents]:
            is_as_forecast = not indexes and due == standing
            advised = {each: self._advised(each) for each in documents.values() if is_as_forecast}
            FoesDialog(self._members, attackers, advised, self).open()
        elif due:
            self._members.squad.refuse("Choose a target first.")
        else:
            reason = with_own_keys(_ALL_HAVE_ACTED) if standing else "No foe is standing."
            self._members.squad.refuse(reason)

    def member_attacks(self) -> None:
        """Whoever has the focus, unless they have acted and another has not."""
        documents, focused = self._members.documents, self._turn_in_focus()
        waiting = foes.yet_to_act(self._squad, self._members.seated, focused)
        turns = [turn for turn in waiting if turn in documents] or list(documents)
        if not turns:
            self._members.squad.refuse("Add a member first.")
            return
        member = documents[str(focused if focused in turns else turns[0])]
        open_strike(self._members.editor_of(member), self)

    def go_to_next_turn(self) -> None:
        waiting = foes.yet_to_act(self._squad, self._members.seated, self._turn_in_focus())
        if not self._squad.foes or (turn := next(waiting, None)) is None:
            done = with_own_keys("Everyone has acted. Ctrl+R starts the next round.")
            self._members.squad.say(
                done if self._squad.foes else "Turns are ticked once there are foes."
            )
            return
        if isinstance(turn, int):
            tick = self._foes.foe_row(turn).acted
        else:
            place = self._list.keys.index(self._members.documents[turn])
            tick = cast(CybercoreRow, self._list.row(place)).acted
        tick.setFocus(Qt.FocusReason.TabFocusReason)
        scroll_to(tick)

    def add_foes(self) -> None:
        ask_for_foes(self._members, self._threats.threat, self)

    def put_on_effect(self) -> None:
        """It starts with those who are ticked, or else with all."""
        labels, step = self._members.labels, offers.TIMED_EFFECT
        chosen = self._ticked_labels() or labels
        whom = (
            AskFlag(d.key, f"On {shortened(label, 30)}", d in chosen) for d, label in labels.items()
        )
        ticked = replace(step.on_the_table(on_those_ticked, step), asks=(*step.asks, *whom))
        dialog = GroupDialog(ticked, self._members.squad, labels, self)
        dialog.accepted.connect(self._clear_ticks)
        dialog.open()

    @property
    def _squad(self) -> CybercoreSquad:
        return self._members.editor.sheet

    def _advised(self, member: Member) -> Defence | None:
        outlook = self.outlooks.of(self._matchups[member]) if member in self._matchups else None
        return outlook.advised if outlook else None

    def _turn_in_focus(self) -> Turn | None:
        if (focused := self.window().focusWidget()) is None:
            return None
        rows = (each for each in self._list.member_rows if each.isAncestorOf(focused))
        return next((each.seat.member.path for each in rows), self._foes.rows.index_of(focused))

    def _clear_ticks(self) -> None:
        """Or the next attack would hit these too."""
        self._ticked = set()
        for row in self._list.member_rows:
            row.tick.setChecked(False)
        self._name_targets()

    def _new_row(self, members: Members[CybercoreSheet], document: Member) -> CybercoreRow:
        row = CybercoreRow(members, document)
        row.tick.setChecked(document in self._ticked)
        row.tick.toggled.connect(partial(self._tick, document))
        return row

    def _tick(self, document: Member, ticked: bool) -> None:
        self._ticked = self._ticked | {document} if ticked else self._ticked - {document}
        self._name_targets()

    def _ticked_labels(self) -> dict[Member, str]:
        return {each: name for each, name in self._members.labels.items() if each in self._ticked}

    def _name_targets(self) -> None:
        names = list(self._ticked_labels().values())
        whom = listed(names) if len("".join(names)) < 14 else plural(len(names), "member")
        self._attack.set_label(f"Attack {whom or 'everyone'}…")
        self._attack.setAccessibleDescription(whom or "Everyone")

    def _follow(self) -> None:
        """Danger comes from the foes, and with none listed from the chosen threat."""
        squad, threat, rounds = self._squad, self._threats.threat, self._rounds.value()
        rows, self._matchups = self._list.member_rows, {}
        if squad.foes:
            for path, each in self._members.documents.items():
                self._matchups[each] = against_foes(
                    each.sheet, foes.foes_on(squad.foes, path), rounds
                )
        elif threat:
            for each in (row.document for row in rows):
                self._matchups[each] = Matchup(each.sheet, threat.round_of_attacks, rounds)
        self.outlooks.follow([*self._matchups.values(), *self._encounters.matchups(rounds)])
        title = outlook_heading(rounds) if squad.foes or threat else ""
        self._outlook_title.setText(title)
        for row in rows:
            on_them = foes.foes_on(squad.foes, row.seat.member.path)
            row.show_situation(squad, next(iter(on_them), None) if squad.foes else threat)
        self._foes.show_targets()
        self._name_targets()
        self._show_outlooks()

    def _show_outlooks(self) -> None:
        listed_foes, rounds = self._squad.foes, self._rounds.value()
        for row in self._list.member_rows:
            matchup = self._matchups.get(row.document)
            on_them = foes.foes_on(listed_foes, row.seat.member.path) if listed_foes else None
            row.show_outlook(matchup, self.outlooks.of(matchup) if matchup else None, on_them)
        if listed_foes:
            anyone = chance_for_anyone(self.outlooks, list(self._matchups.values()), rounds)
            self.danger.show_foes(self._members, anyone, rounds)
        else:
            self.danger.show_threat(self._threats.threat)
        self._encounters.show_danger(self.outlooks, rounds)


def on_the_board(run: Callable[[Board], object]) -> Run[CybercoreSquad]:
    """For the Play menu, from whichever of the squad's pages is in view."""

    def on_shown(editor: Editor[CybercoreSquad], window: QWidget) -> None:
        editor.document.turn_to(0)
        for board in window.findChildren(Board):
            if board.isVisible():
                run(board)

    return on_shown
