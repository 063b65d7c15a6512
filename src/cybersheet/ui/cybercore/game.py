"""Cybercore, as the window sees it.

SPEED: a sheet opens on Play, so its other pages and the board are imported when they are wanted.
"""

from PySide6.QtWidgets import QWidget

from cybersheet.artwork import symbols
from cybersheet.artwork.icons import Icon
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.model.squad import CybercoreSquad
from cybersheet.games.cybercore.wording.status import status_of
from cybersheet.ui.cybercore import acts
from cybersheet.ui.cybercore.pages import heading, play
from cybersheet.ui.documents.binding import SheetBinder
from cybersheet.ui.parts.game_ui import EntryEditors, GameUi, Page, SheetUi


def _gear(binder: SheetBinder[CybercoreSheet]) -> QWidget:
    from cybersheet.ui.cybercore.pages.gear import gear_page

    return gear_page(binder)


def _profile(binder: SheetBinder[CybercoreSheet]) -> QWidget:
    from cybersheet.ui.cybercore.pages.profile import profile_page

    return profile_page(binder)


def _table_rules(binder: SheetBinder[CybercoreSheet]) -> QWidget:
    from cybersheet.ui.cybercore.pages.table_rules import table_page

    return table_page(binder)


def _squad() -> SheetUi[CybercoreSquad]:
    from cybersheet.ui.cybercore.board import acts, board, heading
    from cybersheet.ui.parts.board.heading import beside_name

    return SheetUi(
        beside_name,
        heading.at_right,
        (Page("Board", symbols.SQUAD, board.Board),),
        acts.IN_THE_MENU,
    )


def _entry_editors() -> EntryEditors:
    from cybersheet.ui.cybercore.pages.effect_editor import effects_line

    return {"modifiers": effects_line}


UI = GameUi(
    SheetUi[CybercoreSheet](
        heading.under_name,
        heading.at_right,
        pages=(
            Page("Play", symbols.DICE, play.page),
            Page("Gear", symbols.GEAR, _gear),
            Page("Profile", Icon("id-card"), _profile),
            Page("Table rules", Icon("scale"), _table_rules),
        ),
        menu=acts.IN_THE_MENU,
        alarm=lambda sheet: status_of(sheet).alarm,
        in_brief=lambda sheet: sheet.identity,
        states=heading.states,
        ending=acts.ENDING,
        preloads=("cybersheet.ui.cybercore.dialogs.roll_dialog",),
    ),
    _squad,
    _entry_editors,
)
