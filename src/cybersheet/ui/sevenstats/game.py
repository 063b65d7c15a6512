"""Seven Stats, as the window sees it."""

from functools import partial

from cybersheet.games.sevenstats.model.sheet import SETTINGS, SevenStatsSheet
from cybersheet.games.sevenstats.model.squad import SevenStatsSquad
from cybersheet.games.sevenstats.wording.status import status_of
from cybersheet.ui.parts.board.heading import beside_name
from cybersheet.ui.parts.game_ui import GameUi, Page, SheetUi
from cybersheet.ui.parts.pages.table_rules import table_rules_page
from cybersheet.ui.sevenstats import acts
from cybersheet.ui.sevenstats.board import acts as squad_acts
from cybersheet.ui.sevenstats.board import heading as squad_heading
from cybersheet.ui.sevenstats.board.board import board
from cybersheet.ui.sevenstats.pages import heading, play
from cybersheet.ui.sevenstats.pages.gear import gear_page
from cybersheet.ui.sevenstats.pages.profile import profile_page
from cybersheet.ui.sevenstats.pages.skills import skills_page

UI = GameUi(
    SheetUi[SevenStatsSheet](
        heading.under_name,
        heading.at_right,
        pages=(
            Page("Play", play.page),
            Page("Skills", skills_page),
            Page("Gear", gear_page),
            Page("Profile", profile_page),
            Page("Table rules", partial(table_rules_page, table_rules=SETTINGS)),
        ),
        acts=tuple(
            squad_acts.NEXT_TURN_FROM_A_SHEET if act is acts.NEXT_TURN else act
            for act in acts.IN_THE_MENU
        ),
        alarm=lambda sheet: status_of(sheet).alarm,
    ),
    SheetUi[SevenStatsSquad](
        beside_name, squad_heading.at_right, (Page("Board", board),), squad_acts.IN_THE_MENU
    ),
)
