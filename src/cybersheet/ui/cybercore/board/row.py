"""A Cybercore member's row on the board."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from PySide6.QtWidgets import QLayout, QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.common.text import shortened, split_number
from cybersheet.common.tone import Tone
from cybersheet.common.words import listed, listed_briefly, number, plural, sentence
from cybersheet.games.cybercore.formulas import attempts
from cybersheet.games.cybercore.formulas.defence_tables import Defence
from cybersheet.games.cybercore.formulas.effects import Running
from cybersheet.games.cybercore.formulas.state import State
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.model.squad import CybercoreSquad, Foe, Threat
from cybersheet.games.cybercore.odds.advice import why_advised
from cybersheet.games.cybercore.odds.danger import Matchup, Outlook
from cybersheet.games.cybercore.rules import foes
from cybersheet.games.cybercore.wording import marking, offers, squad_offers
from cybersheet.games.cybercore.wording.status import Status, status_of
from cybersheet.games.model.squad import squad_round
from cybersheet.games.rules.derived_values import Derived
from cybersheet.ui.cybercore import acts
from cybersheet.ui.cybercore.board.columns import (
    FACTOR_WIDTHS,
    GAP,
    MENUS,
    NAME,
    TICK,
    TURN,
    WEAR,
    in_columns,
    outlook_heading,
)
from cybersheet.ui.cybercore.board.danger import show_chance, within
from cybersheet.ui.cybercore.board.wear_button import WearButton
from cybersheet.ui.cybercore.dialogs.fighters import Fighters
from cybersheet.ui.cybercore.dialogs.first_aid_menu import (
    Offered,
    fill_help_menu,
    help_from_friends,
)
from cybersheet.ui.cybercore.dialogs.strike_dialog import open_strike
from cybersheet.ui.cybercore.pages.health import attempt_dots, bound_to_hits, bound_to_wounds
from cybersheet.ui.documents.document import Document
from cybersheet.ui.documents.members import Members
from cybersheet.ui.documents.seating import Seat
from cybersheet.ui.parts.acts import list_acts
from cybersheet.ui.parts.board.member_row import MemberRow
from cybersheet.ui.parts.fields.bound_fields import live_label
from cybersheet.ui.parts.pages.prompts import PromptList
from cybersheet.ui.widgets.access.speech import for_the_ear
from cybersheet.ui.widgets.charts.tracks import SlimTrack
from cybersheet.ui.widgets.controls.buttons import Button, Check
from cybersheet.ui.widgets.controls.labels import Label, caption, explain, hint
from cybersheet.ui.widgets.controls.menus import IconMenuButton, Menu
from cybersheet.ui.widgets.controls.small_buttons import SmallChip
from cybersheet.ui.widgets.layout.boxes import (
    STRETCH,
    as_widget,
    at_top,
    column,
    row,
    set_shown,
    sized,
)
from cybersheet.ui.widgets.layout.flow import Flow
from cybersheet.ui.widgets.style.theme import display_font, em

W = TypeVar("W", bound=QWidget)
_ROOM_FOR_FOES = 20  # letters, on the two lines under a member's odds


class CybercoreRow(MemberRow[CybercoreSheet]):
    def __init__(
        self, members: Members[CybercoreSheet], document: Document[CybercoreSheet]
    ) -> None:
        super().__init__(members, document)
        self.set_padding(0.3, 0.35, 0.5)
        self._names: dict[QWidget, str] = {}  # each with a place for the member's label
        self.tick = self._named(Check(""), "Target {}")
        self.tick.setFixedWidth(em(TICK))
        self._wear = self._named(WearButton(), "DR of {}")
        self._wear.clicked.connect(lambda: self.take(squad_offers.set_wear))
        self.binder.watch(lambda sheet: sheet.suit, self._wear.show_suit)
        self._chance, self._advice = Label(), hint()
        self._chance.setFont(display_font(1.5))
        self._outlook_title = caption("")
        self._help = self._named(
            IconMenuButton("Help", partial(fill_help_menu, self.editor, self), Icon("cross")),
            "Help {}",
        )
        self.acted = self._named(Check("Acted"), "{} has acted")
        self.acted.clicked.connect(self._set_acted)
        strike = self._named(Button("Attack", lambda: open_strike(self.editor, self)), "{} attacks")
        self._turn = sized(column(strike, self.acted, STRETCH, gap=0.15), TURN)
        (policy := self._turn.sizePolicy()).setRetainSizeWhenHidden(True)  # under its heading
        self._turn.setSizePolicy(policy)
        self._urgent: Offered | None = None
        self._need, self._first_aid = hint(), Button("", self._give_first_aid)
        self._need.set_tone(Tone.BAD)
        self._needs = as_widget(row((self._need, 1), self._first_aid))
        below = column(
            self._needs,
            PromptList(self.binder, lambda s: status_of(s).owed, wide=True, is_owed=True),
            gap=0.2,
        )
        below.setContentsMargins(em(TICK + GAP), 0, 0, 0)
        self.set_content(
            in_columns(
                (
                    sized(at_top(self.tick), TICK),
                    sized(self._identity(), NAME),
                    as_widget(self._tracks()),
                ),
                (
                    self._factors(),
                    sized(at_top(self._wear), WEAR),
                    as_widget(column(self._chance, self._advice, STRETCH, gap=0)),
                ),
                self._outlook_title,
                self._turn,
                sized(column(self.more, self._help, STRETCH, gap=0.15), MENUS),
            ),
            below,
        )
        self.tick.toggled.connect(lambda on: self.set_tone(Tone.BEST if on else None))

    def show_seat(self, seat: Seat) -> None:
        super().show_seat(seat)
        for widget, name in self._names.items():
            widget.setAccessibleName(name.format(seat.label))

    def show_situation(self, squad: CybercoreSquad, threat: Threat | None) -> None:
        """What depends on more than this member's own sheet. `threat` is the nearest."""
        set_shown(self._turn, bool(squad.foes))
        self.acted.setChecked(foes.has_acted(squad, self.seat.member.path))
        sheet = self.document.sheet
        now = status_of(sheet)
        self.tick.setAccessibleDescription(for_the_ear(now.in_brief(self.seat.label)))
        self._wear.show_threatened(threat.type if threat else "")
        fallen = not now.state.is_active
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
            self._need.setText(now.explained.replace("\n", " "))
            self._first_aid.set_label(self._urgent.label if self._urgent else "")
            set_shown(self._first_aid, self._urgent is not None)

    def show_outlook(
        self, matchup: Matchup | None, outlook: Outlook | None, attackers: Sequence[Foe] | None
    ) -> None:
        """Against these foes, or else against the chosen threat. No outlook is one yet to come."""
        title = outlook_heading(matchup.rounds) if matchup and matchup.is_up else ""
        self._outlook_title.setText(title)
        if matchup is None or not matchup.is_up:
            self._chance.setText("")
            self._advice.setText("")
            return
        chances, advised = (outlook.chances, outlook.advised) if outlook else (None, None)
        show_chance(self._chance, chances)
        note = why = f"{advised.label.lower()} now" if advised else ""
        if outlook and advised:
            why = f"{sentence(note)} {why_advised(outlook, matchup.sheet, matchup.attacks[0])}"
        if attackers is not None:
            names = [foe.title for foe in attackers]
            note = f"from {_in_brief(names)}" if names else "not targeted"
            why = f"From {listed_briefly(names)}. {why}" if names else ""
        if outlook and outlook.refusal:
            note, why = within(chances, matchup.rounds), outlook.refusal
        self._advice.setText(note)
        for label in self._chance, self._advice:
            explain(label, why.strip())

    def standing(self) -> list[str]:
        now = status_of(self.document.sheet)._replace(round=squad_round(self._members.sheets))
        return [
            *now.in_full(self.seat.label),
            self._danger(),
            "Has acted" * self.acted.isChecked(),
        ]

    def figures(self) -> list[str]:
        defences = status_of(self.document.sheet).defences.values()
        return [", ".join(each.with_bonus for each in defences), self._danger()]

    def fill_menu(self, menu: Menu) -> None:
        list_acts(acts.ON_A_ROW, self.editor, self, menu)
        prone = self.document.sheet.prone
        menu.add_item("Stand up" if prone else "Fall Prone", partial(self._set_prone, not prone))
        menu.addSeparator()
        sheet = self.document.sheet
        for step in (*offers.timed_switches(sheet), *offers.refills(sheet)):
            menu.add_item(step.label, partial(self.take, step))

    def _danger(self) -> str:
        chance = self._chance.text()
        return f"{chance} to go DOWN · {self._advice.text()}" if "%" in chance else ""

    def _set_acted(self, acted: bool) -> None:
        turn = partial(foes.with_acted, turn=self.seat.member.path, acted=acted)
        label = f"{self.seat.label} has {'acted' if acted else 'not acted'}"
        Fighters(self._members.squad).editor.change(label, turn)

    def _named(self, widget: W, name: str) -> W:
        self._names[widget] = name
        return widget

    def _set_prone(self, prone: bool) -> None:
        self.editor.take(marking.prone(prone))

    def _give_first_aid(self) -> None:
        if self._urgent:
            self._urgent.take(self)

    def _identity(self) -> QLayout:
        binder, by_hand = self.binder, partial(acts.CONDITIONS.run, self.editor, self)
        state, prone = SmallChip(""), SmallChip("", partial(self._set_prone, False))
        bane, bother, own = (SmallChip("", by_hand) for _ in range(3))

        def show(now: Status) -> None:
            text, names = (now.alarm or now.state.label).upper(), ", ".join(now.own_conditions)
            state.show_state(text, None if now.state is State.UP else now.state.tone)
            prone.show_state("Prone", _if(now.prone), "Click to stand up")
            bane.show_state(f"Bane({now.bane.total})", _if(now.bane.total))
            bother.show_state(f"Bother {now.bother}", _if(now.bother))
            own.show_state(shortened(names, 16), _if(names), names)

        binder.watch(status_of, show)
        about = live_label(
            binder, lambda s: f"{s.core.label} · Rank {s.rank}", Label(scale=0.93, muted=True)
        )
        about.setContentsMargins(em(0.3), 0, 0, 0)
        chips = Flow(prone, bane, bother, own, gap=0.2)
        who = column(row(self.name, state, STRETCH, gap=0.2), about, chips, STRETCH, gap=0.1)
        portrait = at_top(self.portrait(3.2))
        portrait.setContentsMargins(0, em(0.25), 0, 0)
        return row(portrait, (who, 1), gap=0.3)

    def _tracks(self) -> QLayout:
        binder = self.binder
        left = live_label(
            binder, lambda s: str(status_of(s).hits_left), Label(scale=1.15, bold=True)
        )
        binder.watch(lambda s: None if status_of(s).hits_left else Tone.BAD, left.set_tone)
        most = live_label(
            binder, lambda s: f"of {status_of(s).hits.total} left", Label(scale=0.93, muted=True)
        )
        count = live_label(
            binder,
            lambda s: f"Wounds {s.wounds} of {status_of(s).max_wounds.total}",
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

    def _factors(self) -> QWidget:
        """Beneath them stand the effects that are running, and those that count sometimes."""
        effects = SmallChip("", self.more.showMenu)

        def show(now: tuple[Running, ...]) -> None:
            brief = (f"{shortened(each.name, 12)} {each.rounds_left or ''}".strip() for each in now)
            full = "\n".join(f"{each.name}: {each.figures}".removesuffix(": ") for each in now)
            effects.show_state(shortened(", ".join(brief), 24), Tone.BEST if now else None, full)

        def show_sometimes(words: list[str]) -> None:
            more = [f"and {len(words) - 1} more"] if words[2:] else words[1:]
            sometimes.show_text("\n".join([*words[:1], *more]))
            explain(sometimes, "\n".join(words))

        sometimes = Label(scale=0.85, muted=True, wrap=True)
        self.binder.watch(lambda sheet: status_of(sheet).effects, show)
        self.binder.watch(lambda sheet: status_of(sheet).beyond_the_figures, show_sometimes)
        figures = (sized(self._factor(each), width) for each, width in FACTOR_WIDTHS.items())
        lines = column(row(*figures, gap=GAP), row(effects, STRETCH), sometimes, STRETCH, gap=0)
        return sized(lines, sum(FACTOR_WIDTHS.values()) + 2 * GAP)

    def _factor(self, defence: Defence) -> QLayout:
        """With Bother or a Critical Deflect counted, as it will be rolled."""
        figure = Label()
        figure.setFont(display_font(1.5))
        figure.setIndent(em(0.2))

        def show(bonus: Derived) -> None:
            figure.setText(number(bonus.total))
            explain(figure, bonus.working)
            change = bonus.total - bonus.terms[0].value
            figure.set_tone(Tone.WARN if change < 0 else Tone.BEST if change else None)

        self.binder.watch(lambda sheet: status_of(sheet).defences[defence].bonus, show)
        if defence not in attempts.LIMITED:
            return column(figure, STRETCH, gap=0)
        dots = self._named(attempt_dots(self.binder, defence), f"{defence.label}s left to {{}}")
        none = Label("no dodges", scale=0.93, muted=True)
        self.binder.watch(
            lambda s: not status_of(s).limited[defence][1].total, partial(set_shown, none)
        )
        self.binder.watch(
            lambda s: bool(status_of(s).limited[defence][1].total), partial(set_shown, dots)
        )
        return column(figure, dots, none, STRETCH, gap=0)


def _if(in_force: object) -> Tone | None:
    return Tone.WARN if in_force else None


def _in_brief(foes: Sequence[str]) -> str:
    if foes[1:] and len(listed(foes)) > _ROOM_FOR_FOES:
        return plural(len(foes), "foe")
    words, number = split_number(shortened(listed(foes), _ROOM_FOR_FOES))
    return words + number.replace(" ", "\u00a0")  # or the number could wrap to a line of its own
