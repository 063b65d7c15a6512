"""A Seven Stats squad, as the window sees it."""

from PySide6.QtWidgets import QWidget

from cybersheet.games.sevenstats import derived, offers
from cybersheet.games.sevenstats.sheet import SETTINGS, SevenStatsSheet
from cybersheet.games.sevenstats.squad import SevenStatsSquad
from cybersheet.ui.documents.binding import SheetBinder
from cybersheet.ui.documents.document import Document
from cybersheet.ui.documents.members import Members
from cybersheet.ui.parts.board import MemberList, board_page
from cybersheet.ui.parts.board_heading import TableRulesNotice, beside_name
from cybersheet.ui.parts.board_row import MemberRow
from cybersheet.ui.parts.fields import live_label
from cybersheet.ui.parts.game_ui import GameUi, Page
from cybersheet.ui.parts.prompts import PromptList
from cybersheet.ui.widgets.layout import STRETCH, row
from cybersheet.ui.widgets.text import caption


class SevenStatsRow(MemberRow[SevenStatsSheet]):
    def __init__(
        self, members: Members[SevenStatsSheet], document: Document[SevenStatsSheet]
    ) -> None:
        super().__init__(members, document)
        state = live_label(self.binder, lambda sheet: derived.state(sheet).label)
        owed = PromptList(self.binder, offers.owed, wide=True)
        self.set_content(row(self.name, state, STRETCH, self.more), owed)


def _board(binder: SheetBinder[SevenStatsSquad]) -> QWidget:
    members = Members[SevenStatsSheet](binder.editor)
    rows, notice = MemberList(members, SevenStatsRow), TableRulesNotice(members, SETTINGS)
    return board_page(binder, row(caption("Member")), rows, foot=notice)


UI = GameUi[SevenStatsSquad](
    beside_name, lambda _: [], alarm=lambda _: "", pages={0: Page("Board", _board)}, commands=()
)
