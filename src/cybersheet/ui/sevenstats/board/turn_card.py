"""Whose turn it is, what they can do with it, and who comes next."""

from functools import partial

from PySide6.QtWidgets import QWidget

from cybersheet.artwork import symbols
from cybersheet.artwork.icons import Icon
from cybersheet.common.text import shortened
from cybersheet.common.tone import Tone
from cybersheet.games.sevenstats.formulas.ratings import Rating
from cybersheet.games.sevenstats.formulas.state import State, is_conscious
from cybersheet.games.sevenstats.rules import turn_order
from cybersheet.games.sevenstats.wording import offers
from cybersheet.games.sevenstats.wording.status import status_of
from cybersheet.ui.sevenstats.board.fight import Fight
from cybersheet.ui.sevenstats.dialogs.attack_dialog import fill_with_targets
from cybersheet.ui.sevenstats.dialogs.other_sheets import SheetEditor
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.icon_labels import IconLabel
from cybersheet.ui.widgets.controls.labels import Label, hint
from cybersheet.ui.widgets.controls.menus import Menu, MenuButton
from cybersheet.ui.widgets.layout.boxes import STRETCH, as_widget, column, row, set_shown
from cybersheet.ui.widgets.layout.card import Card, Divider
from cybersheet.ui.widgets.layout.flow import Flow
from cybersheet.ui.widgets.layout.reflow import Reflow
from cybersheet.ui.widgets.style.theme import display_font

_HOLD = "They may then act after anyone later in this round"


class TurnCard(Card):
    def __init__(self, fight: Fight) -> None:
        self._title, self._about = Label(wrap=True), hint()
        self._title.setFont(display_font(1.4))
        self._attack = MenuButton("Attack", self._fill_with_targets, symbols.RATINGS[Rating.ATTACK])
        self._other = Button("", lambda: fight.spend_turn(self))
        hold = partial(fight.perform, turn_order.hold_turn)
        self._hold = Button("Hold", hold, icon=Icon("pause"), about=_HOLD)
        self._next = IconLabel("", Icon("skip-forward"), tone=Tone.GOOD, wrap=True)
        self._holders, self._held = Flow(gap=0.4), dict[tuple[int, str], QWidget]()
        buttons = Flow(self._attack, self._other, self._hold, gap=0.4)
        now = as_widget(column(self._title, self._about, buttons, gap=0.4))
        then = as_widget(column(self._next, self._holders, gap=0.5))
        arranged = Reflow(
            (40, lambda: row((now, 3), (column(STRETCH, then, STRETCH, gap=0), 2))),
            (0, lambda: column(now, Divider(), then, gap=0.6)),
            usual=1,
        )
        super().__init__(arranged, leading=True)
        self._fight = fight

    def _fill_with_targets(self, menu: Menu) -> None:
        if acting := self._fight.acting:
            fill_with_targets(acting, self, menu)

    def follow(self) -> bool:
        """Shows the fight as it now is. Gives whether it is anybody's turn."""
        if acting := self._fight.acting:
            self._show_turn(acting)
            self._show_what_follows()
        return acting is not None

    def _show_turn(self, acting: SheetEditor) -> None:
        squad, sheet, now = self._fight.squad, acting.sheet, status_of(acting.sheet)
        is_up, is_stunned = now.state is State.UP, offers.stun_roll(sheet) is not None
        about = now.state.label
        if is_up:
            armed = shortened(now.weapon.title, 24) if now.weapon else "Unarmed"
            about = f"{armed} · {now.rating_text(Rating.ATTACK)} · Move {now.movement.walk} ft"
        if any(each.has_turn and each.held for each in squad.members):
            about += "\nThis is the held turn. It is lost if it is not used now."
        self._title.setText(f"{shortened(acting.name, 40)}’s turn")
        self._about.setText(about)
        self._other.set_label("Shake off the stun…" if is_stunned else "Aim…")
        set_shown(self._attack, is_up)
        set_shown(
            self._other, offers.can_aim(sheet) if is_up else is_stunned and is_conscious(sheet)
        )
        set_shown(self._hold, turn_order.may_hold(squad, self._fight.named))

    def _show_what_follows(self) -> None:
        fight, named = self._fight, self._fight.named
        ahead, text = next(turn_order.upcoming(fight.squad, named), None), "Nobody can act next."
        if ahead:
            when = "" if ahead.round == fight.squad.round else f", in round {ahead.round}"
            text = f"{shortened(named[ahead.place].name, 40)} is next{when}."
        if fight.foes and not fight.foes.keys() & fight.able.keys():
            text += " No foe can fight on."
        self._next.setText(text)
        holders = [(place, each.name) for place, each in fight.holders.items()]
        for gone in self._held.keys() - holders:
            self._holders.remove(self._held.pop(gone))
        for place, name in (each for each in holders if each not in self._held):
            take = partial(fight.take_held_turn, place)
            about = "They take the turn that they have been holding"
            button = Button(
                f"End turn: {shortened(name, 16)} acts", take, icon=Icon("play"), about=about
            )
            self._holders.add(self._held.setdefault((place, name), button))
        set_shown(self._holders, bool(holders))
