"""Seven Stats, as the window sees it.

SPEED: a sheet opens on Play, so its other pages and the board are imported when they are wanted.
"""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from cybersheet.artwork import symbols
from cybersheet.artwork.icons import Icon
from cybersheet.games.sevenstats.model.sheet import SETTINGS, SevenStatsSheet
from cybersheet.games.sevenstats.model.squad import SevenStatsSquad
from cybersheet.games.sevenstats.wording.status import status_of
from cybersheet.ui.documents.binding import SheetBinder
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.parts.game_ui import GameUi, Page, SheetUi
from cybersheet.ui.parts.pages.table_rules import table_rules_page
from cybersheet.ui.sevenstats import acts
from cybersheet.ui.sevenstats.pages import heading, play
from cybersheet.ui.widgets.style.colours import INDIGO


def _skills(binder: SheetBinder[SevenStatsSheet]) -> QWidget:
    from cybersheet.ui.sevenstats.pages.skills import skills_page

    return skills_page(binder)


def _gear(binder: SheetBinder[SevenStatsSheet]) -> QWidget:
    from cybersheet.ui.sevenstats.pages.gear import gear_page

    return gear_page(binder)


def _profile(binder: SheetBinder[SevenStatsSheet]) -> QWidget:
    from cybersheet.ui.sevenstats.pages.profile import profile_page

    return profile_page(binder)


def _squad() -> SheetUi[SevenStatsSquad]:
    from cybersheet.ui.parts.board.heading import beside_name
    from cybersheet.ui.sevenstats.board import acts, board, heading

    return SheetUi(
        beside_name,
        heading.at_right,
        (Page("Board", symbols.SQUAD, board.board),),
        acts.IN_THE_MENU,
        accent=INDIGO,
    )


def _next_turn(editor: Editor[SevenStatsSheet], window: QWidget) -> None:
    from cybersheet.ui.sevenstats.board.acts import next_turn_from_a_sheet

    next_turn_from_a_sheet(editor, window)


_NEXT_TURN = replace(acts.NEXT_TURN, run=_next_turn)
UI = GameUi(
    SheetUi[SevenStatsSheet](
        heading.under_name,
        partial(heading.at_right, _NEXT_TURN),
        pages=(
            Page("Play", symbols.DICE, play.page),
            Page("Skills", symbols.ABILITIES["skills"], _skills),
            Page("Gear", symbols.GEAR, _gear),
            Page("Profile", Icon("id-card"), _profile),
            Page("Table rules", Icon("scale"), partial(table_rules_page, table_rules=SETTINGS)),
        ),
        menu=tuple(
            tuple(_NEXT_TURN if act is acts.NEXT_TURN else act for act in group)
            for group in acts.IN_THE_MENU
        ),
        alarm=lambda sheet: status_of(sheet).alarm,
        states=heading.states,
        ending=acts.ENDING,
        preloads=("cybersheet.ui.sevenstats.dialogs.defence_dialog",),
        accent=INDIGO,
    ),
    _squad,
)
