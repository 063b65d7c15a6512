"""A Cybercore member's row on the board."""

from functools import partial
from typing import TypeVar

from PySide6.QtWidgets import QLayout, QWidget

from cybersheet.games.cybercore import attempts, derived, fight, offers, squad_offers, standing
from cybersheet.games.cybercore.defences import Defence, roll_bonus
from cybersheet.games.cybercore.sheet import CybercoreSheet
from cybersheet.games.cybercore.squad import Threat
from cybersheet.games.cybercore.state import State, state, state_explained
from cybersheet.games.log import Tone
from cybersheet.games.terms import Derived, number, percent
from cybersheet.text import shortened
from cybersheet.ui.cybercore.health import attempt_dots, bound_to_hits, bound_to_wounds
from cybersheet.ui.cybercore.help_menu import Offered, fill_help_menu, help_from_friends
from cybersheet.ui.cybercore.roll_dialog import open_roll
from cybersheet.ui.cybercore.squad.wear_button import WearButton
from cybersheet.ui.documents.document import Document
from cybersheet.ui.documents.members import Members
from cybersheet.ui.documents.seating import Seat
from cybersheet.ui.parts.board_row import MemberRow
from cybersheet.ui.parts.fields import live_label
from cybersheet.ui.parts.prompts import PromptList
from cybersheet.ui.widgets.buttons import Button, Check
from cybersheet.ui.widgets.flow import Flow
from cybersheet.ui.widgets.layout import STRETCH, as_widget, at_top, column, row, set_shown, sized
from cybersheet.ui.widgets.menus import Menu, MenuButton
from cybersheet.ui.widgets.small_buttons import SmallChip
from cybersheet.ui.widgets.speech import for_the_ear
from cybersheet.ui.widgets.text import Label, caption, explain, hint
from cybersheet.ui.widgets.theme import em
from cybersheet.ui.widgets.tracks import SlimTrack

W = TypeVar("W", bound=QWidget)
# The columns' widths, which the headings share. HITS takes what is left.
_TICK, _NAME, _AF, _DF, _EF, _WEAR, _OUTLOOK, _BUTTONS = 2, 12.6, 2.8, 5.2, 4.4, 11, 5.8, 5.4
_GAP = 0.45
_FACTOR_WIDTHS = dict(zip(Defence, (_AF, _DF, _EF), strict=True))
_LIKELY, _POSSIBLE = 0.5, 0.15  # chances of going DOWN from which the figure is red, and amber


def headings() -> tuple[QLayout, Label]:
    """With the heading of the last column, which follows the chosen rounds."""
    outlook = caption("")
    line = row(
        sized(caption("Member"), _NAME),
        (caption("HITS and Wounds"), 1),
        *(sized(caption(each.factor_name), width) for each, width in _FACTOR_WIDTHS.items()),
        sized(caption("DR left"), _WEAR),
        sized(outlook, _OUTLOOK + _GAP + _BUTTONS),
        gap=_GAP,
    )
    line.setContentsMargins(em(1.6 + _TICK + _GAP), em(0.2), em(0.3), 0)
    return line, outlook


class CybercoreRow(MemberRow[CybercoreSheet]):
    def __init__(
        self, members: Members[CybercoreSheet], document: Document[CybercoreSheet]
    ) -> None:
        super().__init__(members, document)
        self.advised: Defence | None = None
        self._names: dict[QWidget, str] = {}  # each with a place for the member's label
        self.tick = self._named(Check(""), "Target {}")
        self._wear = self._named(WearButton(), "DR of {}")
        self._wear.clicked.connect(lambda: self.take(squad_offers.set_wear))
        self.binder.watch(lambda sheet: sheet.suit, self._wear.show_suit)
        self._chance, self._advice = Label(scale=1.4, bold=True), hint()
        self._help = self._named(
            MenuButton("Help", partial(fill_help_menu, self.editor, self)), "Help {}"
        )
        self._urgent: Offered | None = None
        self._need, self._first_aid = hint(), Button("", self._give_first_aid)
        self._need.set_tone(Tone.BAD)
        self._needs = as_widget(row((self._need, 1), self._first_aid))
        below = column(self._needs, PromptList(self.binder, offers.owed, wide=True), gap=0.2)
        below.setContentsMargins(em(_TICK + _GAP), 0, 0, 0)
        self.set_content(
            row(
                sized(at_top(self.tick), _TICK),
                sized(self._identity(), _NAME),
                (self._tracks(), 1),
                *(sized(self._factor(each), width) for each, width in _FACTOR_WIDTHS.items()),
                sized(at_top(self._wear), _WEAR),
                sized(column(self._chance, self._advice, STRETCH, gap=0), _OUTLOOK),
                sized(column(self.more, self._help, STRETCH, gap=0.15), _BUTTONS),
                gap=_GAP,
            ),
            below,
        )
        self.tick.toggled.connect(lambda on: self.set_tone(Tone.BEST if on else None))

    def show_seat(self, seat: Seat) -> None:
        super().show_seat(seat)
        for widget, name in self._names.items():
            widget.setAccessibleName(name.format(seat.label))

    def show_situation(self, threat: Threat | None) -> None:
        """What depends on more than this member's own sheet."""
        sheet = self.document.sheet
        self.tick.setAccessibleDescription(for_the_ear(standing.in_brief(sheet, self.seat.label)))
        self._wear.show_threatened(threat.type if threat else "")
        fallen = not state(sheet).is_active
        worn = (
            any(gauge.current < gauge.max for _, gauge in sheet.suit.gauges)
            if sheet.suit
            else False
        )
        set_shown(self._help, bool(fallen or worn or sheet.hits_marked or sheet.wounds))
        set_shown(self._needs, fallen)
        if fallen:
            able = [each for each in help_from_friends(self.editor) if each.is_in_order]
            urgent = [each for each in able if each.help.is_rescue]
            self._urgent = min(urgent, key=lambda each: each.help.role is None, default=None)
            self._need.setText(state_explained(sheet).replace("\n", " "))
            self._first_aid.set_label(self._urgent.label if self._urgent else "")
            set_shown(self._first_aid, self._urgent is not None)

    def show_outlook(
        self, outlook: tuple[float, Defence] | None, mark: str = "", why: str = ""
    ) -> None:
        """The chance of going DOWN and the defence to choose now; or else a mark, and why."""
        chance, self.advised = outlook or (0.0, None)
        tone = Tone.BAD if chance >= _LIKELY else Tone.WARN if chance >= _POSSIBLE else Tone.GOOD
        self._chance.set_tone(tone if outlook else None)
        self._chance.setText(percent(chance) if outlook else mark)
        for label in self._chance, self._advice:
            explain(label, why)
        self._advice.setText(self.advised.label.lower() + " now" if self.advised else "")

    def standing(self) -> list[str]:
        outlook = (
            f"{self._chance.text()} to go DOWN · {self._advice.text()}" if self.advised else ""
        )
        return [*standing.in_full(self.document.sheet, self.seat.label), outlook]

    def fill_menu(self, menu: Menu) -> None:
        for each in Defence:
            menu.add_item(f"Roll {each.label}…", partial(open_roll, each, self.editor, self))
        menu.add_item("Take Hits…", partial(self.take, offers.take_hits))
        menu.add_item("Conditions…", partial(self.take, offers.set_by_hand))
        prone = self.document.sheet.prone
        menu.add_item("Stand up" if prone else "Fall Prone", partial(self._set_prone, not prone))

    def _named(self, widget: W, name: str) -> W:
        self._names[widget] = name
        return widget

    def _set_prone(self, prone: bool) -> None:
        self.editor.perform(partial(fight.set_prone, prone=prone))

    def _give_first_aid(self) -> None:
        if self._urgent:
            self._urgent.take(self)

    def _identity(self) -> QLayout:
        binder, by_hand = self.binder, partial(self.take, offers.set_by_hand)
        now, prone = SmallChip(""), SmallChip("", partial(self._set_prone, False))
        bane, bother, own = (SmallChip("", by_hand) for _ in range(3))

        def show_state(value: State) -> None:
            text = "DEAD" if value is State.DEAD else value.label.upper()
            now.show_state(text, None if value is State.UP else value.tone)

        binder.watch(state, show_state)
        binder.watch(
            lambda s: s.prone, lambda on: prone.show_state("Prone", _if(on), "Click to stand up")
        )
        binder.watch(
            lambda s: derived.bane(s).total, lambda n: bane.show_state(f"Bane({n})", _if(n))
        )
        binder.watch(lambda s: s.bother, lambda n: bother.show_state(f"Bother {n}", _if(n)))
        binder.watch(
            lambda sheet: ", ".join(sheet.conditions),
            lambda names: own.show_state(shortened(names, 16), _if(names), names),
        )
        about = live_label(
            binder, lambda s: f"{s.core.label} · Rank {s.rank}", Label(scale=0.93, muted=True)
        )
        about.setContentsMargins(em(0.2), 0, 0, 0)
        chips = Flow(prone, bane, bother, own, gap=0.2)
        return column(row(self.name, now, STRETCH, gap=0.2), about, chips, STRETCH, gap=0.1)

    def _tracks(self) -> QLayout:
        binder = self.binder
        left = live_label(binder, lambda s: str(derived.hits_left(s)), Label(scale=1.15, bold=True))
        binder.watch(lambda s: None if derived.hits_left(s) else Tone.BAD, left.set_tone)
        most = live_label(
            binder, lambda s: f"of {derived.hits(s).total} left", Label(scale=0.93, muted=True)
        )
        count = live_label(
            binder,
            lambda s: f"Wounds {s.wounds} of {derived.max_wounds(s).total}",
            Label(scale=0.93, muted=True),
        )
        hits = bound_to_hits(binder, self._named(SlimTrack("", Tone.WARN), "HITS marked on {}"))
        wounds = bound_to_wounds(
            binder, self._named(SlimTrack("", Tone.BAD, last_is_fatal=True), "Wounds of {}")
        )
        left.setContentsMargins(em(0.25), 0, 0, 0)
        count.setContentsMargins(0, 0, em(0.6), 0)
        return column(
            row(left, most, STRETCH, gap=0.4),
            hits,
            row((wounds, 1), count, gap=0.2),
            STRETCH,
            gap=0,
        )

    def _factor(self, defence: Defence) -> QLayout:
        """With Bother or a Critical Deflect counted, as it will be rolled."""
        figure = Label(scale=1.4, bold=True)

        def show(bonus: Derived) -> None:
            figure.setText(number(bonus.total))
            explain(figure, bonus.working)
            change = bonus.total - bonus.terms[0].value
            figure.set_tone(Tone.WARN if change < 0 else Tone.BEST if change else None)

        self.binder.watch(partial(roll_bonus, defence=defence), show)
        if defence not in attempts.LIMITED:
            return column(figure, STRETCH, gap=0)
        dots = self._named(attempt_dots(self.binder, defence), f"{defence.label}s left to {{}}")
        none = Label("no dodges", scale=0.93, muted=True)
        self.binder.watch(
            lambda s: not attempts.allowed(s, defence).total, partial(set_shown, none)
        )
        self.binder.watch(
            lambda s: bool(attempts.allowed(s, defence).total), partial(set_shown, dots)
        )
        return column(figure, dots, none, STRETCH, gap=0)


def _if(in_force: object) -> Tone | None:
    return Tone.WARN if in_force else None
