"""The round, and the ways on from it, at the head of a Seven Stats board."""

from functools import partial

from PySide6.QtWidgets import QWidget

from cybersheet.games.sevenstats.model.squad import SevenStatsSquad
from cybersheet.ui.documents.binding import SheetBinder
from cybersheet.ui.parts.acts import Act, list_acts
from cybersheet.ui.sevenstats.board import acts
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.labels import Label
from cybersheet.ui.widgets.controls.menus import MenuButton


def at_right(binder: SheetBinder[SevenStatsSquad]) -> list[QWidget]:
    editor, clock = binder.editor, Label(scale=1.15, bold=True)

    def next_act() -> Act[SevenStatsSquad]:
        return acts.NEXT_TURN if editor.sheet.round else acts.INITIATIVE

    def show_round(number: int) -> None:
        clock.setText(f"Round {number} " if number else "")
        onward.set_label(next_act().label)

    onward = Button("", lambda: next_act().run(editor, clock), primary=True)
    binder.watch(lambda squad: squad.round, show_round)
    time = MenuButton("Time", partial(list_acts, acts.OF_TIME, editor, clock))
    return [clock, onward, acts.END_FIGHT.button(binder), time]
