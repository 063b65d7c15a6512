"""The round, and the ways on from it, at the head of a Seven Stats board."""

from functools import partial

from PySide6.QtWidgets import QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.games.sevenstats.model.squad import SevenStatsSquad
from cybersheet.ui.documents.binding import SheetBinder
from cybersheet.ui.parts.acts import Act, list_acts
from cybersheet.ui.parts.board.member_list import MembersChanged
from cybersheet.ui.parts.pages.fight_clock import RoundClock
from cybersheet.ui.sevenstats.board import acts
from cybersheet.ui.sevenstats.board.fight import Fight
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.menus import MenuButton
from cybersheet.ui.widgets.layout.boxes import set_shown


def at_right(binder: SheetBinder[SevenStatsSquad]) -> list[QWidget]:
    """An attack puts both of its sides in combat, so a fight may be on before it has rounds."""
    editor, clock, members = binder.editor, RoundClock(), Fight(binder.editor).members

    def is_fight_on() -> bool:
        return bool(editor.sheet.round) or any(each.in_combat for each in members.sheets)

    def next_act() -> Act[SevenStatsSquad]:
        if editor.sheet.round:
            return acts.NEXT_TURN
        return acts.LATE_INITIATIVE if is_fight_on() else acts.INITIATIVE

    def show_buttons() -> None:
        onward.set_label(next_act().label)
        set_shown(end, is_fight_on())

    onward = Button(
        "", lambda: next_act().run(editor, clock), accented=True, icon=acts.NEXT_TURN.icon
    )
    end = acts.END_FIGHT.button(binder)
    binder.watch(lambda squad: squad.round, clock.show_round)
    MembersChanged(members, end, show_buttons)
    time = MenuButton("Time", partial(list_acts, acts.OF_TIME, editor, clock), Icon("hourglass"))
    return [clock, onward, end, time]
