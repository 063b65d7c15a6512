"""A Seven Stats member's row on the board."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QLayout

from cybersheet.artwork.icons import Icon
from cybersheet.common.text import shortened
from cybersheet.common.tone import Tone
from cybersheet.common.words import number, signed
from cybersheet.games.model.editing import put
from cybersheet.games.rules.derived_values import Derived
from cybersheet.games.sevenstats.formulas.movement import Movement
from cybersheet.games.sevenstats.formulas.ratings import Rating
from cybersheet.games.sevenstats.formulas.state import State, is_conscious
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet
from cybersheet.games.sevenstats.model.squad import Fighter, Side
from cybersheet.games.sevenstats.rules import turn_order
from cybersheet.games.sevenstats.rules.turn_order import SquadAct
from cybersheet.games.sevenstats.rules.weapons import with_in_hand
from cybersheet.games.sevenstats.wording.row_chips import is_fighting, row_chips
from cybersheet.games.sevenstats.wording.status import IN_AN_EXCHANGE, status_of
from cybersheet.games.sevenstats.wording.turn_marks import TurnMark
from cybersheet.ui.documents.members import Members
from cybersheet.ui.documents.seating import Seat
from cybersheet.ui.parts.acts import list_acts
from cybersheet.ui.parts.board.member_row import MemberRow
from cybersheet.ui.sevenstats import acts
from cybersheet.ui.sevenstats.board.columns import BUTTONS, FIGURE, NAME, ORDER, in_columns
from cybersheet.ui.sevenstats.board.fight import Fight
from cybersheet.ui.sevenstats.board.prompt_chips import PromptChips
from cybersheet.ui.sevenstats.dialogs.attack_dialog import fill_with_targets
from cybersheet.ui.sevenstats.dialogs.other_sheets import SheetDocument
from cybersheet.ui.widgets.access.speech import speak
from cybersheet.ui.widgets.controls.buttons import Look
from cybersheet.ui.widgets.controls.labels import Label, explain
from cybersheet.ui.widgets.controls.menus import Menu, MenuButton
from cybersheet.ui.widgets.controls.small_buttons import SmallChip
from cybersheet.ui.widgets.layout.boxes import STRETCH, as_widget, column, row, set_shown, sized
from cybersheet.ui.widgets.style import theme
from cybersheet.ui.widgets.style.theme import colours, em

# Each mark's word on the row, its tone, and what a screen reader says for it.
_MARKS = {
    TurnMark.ACTING: ("ACTING", Tone.BEST, "has the turn"),
    TurnMark.NEXT: ("NEXT", Tone.GOOD, "is next"),
    TurnMark.HOLDING: ("HOLDING", Tone.WARN, "is holding a turn"),
    TurnMark.SURPRISED: ("SURPRISED", Tone.WARN, "is surprised"),
    TurnMark.ACTED: ("ACTED", Tone.PLAIN, "has acted"),
}
_NO_MARK = "", Tone.PLAIN, ""


class _WeaponButton(MenuButton):
    """The weapon in hand, which reads as text."""

    padding, is_centred = 0.3, False

    def look(self) -> Look:
        return Look(None, None, colours().text if self.underMouse() else colours().muted)

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width(), em(1.4))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(em(4), em(1.4)))


class SevenStatsRow(MemberRow[SevenStatsSheet]):
    def __init__(self, members: Members[SevenStatsSheet], document: SheetDocument) -> None:
        super().__init__(members, document)
        self.set_padding(0.3, 0.35, 0.5)
        binder, self._fight = self.binder, Fight(members.squad)
        self._mark: TurnMark | None = None
        self._is_foe = False
        self._initiative, self._turn = _large_figure(), Label(scale=0.78, bold=True)
        self._side, aimed = SmallChip(""), SmallChip("")
        self._hidden = SmallChip("", partial(self._set_hidden, False))
        self._fled = SmallChip("", partial(self._perform, turn_order.come_back))
        self._well = Label(muted=True)
        self._chips = PromptChips(self.editor, self._well, self._fled, self._hidden, aimed)
        self._attack = MenuButton("Attack", partial(fill_with_targets, self.editor, self))
        self._order = sized(column(STRETCH, self._initiative, self._turn, STRETCH, gap=0), ORDER)
        harm = column(STRETCH, self._chips, STRETCH, gap=0)
        harm.setContentsMargins(0, 0, em(0.5), 0)
        figures = *map(self._figure, IN_AN_EXCHANGE), self._move_figure()
        self.set_content(
            in_columns(
                (
                    self._order,
                    sized(row(self.portrait(2.7), (self._identity(), 1), gap=0.35), NAME),
                    as_widget(harm),
                ),
                [sized(each, FIGURE) for each in figures],
                sized(row(STRETCH, self._attack, self.more, gap=0.3), BUTTONS),
            )
        )
        binder.watch(
            lambda sheet: sheet.aim,
            lambda by: aimed.show_state(
                f"Aimed {signed(by or 0)}", None if by is None else Tone.GOOD, icon=Icon("target")
            ),
        )
        binder.watch(status_of, lambda _: self._show_harm())
        binder.watch(is_conscious, self._attack.setVisible)

    @property
    def _fighter(self) -> Fighter:
        assert isinstance(self.seat.member, Fighter)
        return self.seat.member

    def show_seat(self, seat: Seat) -> None:
        super().show_seat(seat)
        fighter = self._fighter
        self._is_foe = fighter.is_foe
        self._side.show_state("Foe", Tone.BAD if fighter.is_foe else None)
        about = "The players’ screen leaves them out. Click to show them"
        self._hidden.show_state(
            "Hidden", Tone.PLAIN if fighter.hidden else None, about, Icon("eye-off")
        )
        self._fled.show_state("Fled: bring back", Tone.WARN if fighter.fled else None)
        self._fled.setAccessibleName(f"Bring back {seat.label}")
        self._weapon.setAccessibleName(f"Weapon of {seat.label}")
        self._attack.setAccessibleName(f"Attack by {seat.label}")
        self._initiative.show_text(number(fighter.initiative.total) if fighter.initiative else "")
        self.set_tone(Tone.BEST if fighter.has_turn else None)
        self._show_harm()

    def show_mark(self, mark: TurnMark | None) -> None:
        word, tone, _ = _MARKS.get(mark, _NO_MARK) if mark else _NO_MARK
        self._mark = mark
        set_shown(self._order, mark is not None)
        self._turn.show_text(word)
        self._turn.set_tone(tone, muted=True)
        is_done = mark in (TurnMark.ACTED, TurnMark.OUT)
        self._initiative.set_tone(None, muted=is_done)

    def standing(self) -> list[str]:
        return [*status_of(self.document.sheet).in_full(self.seat.label), self._place()]

    def figures(self) -> list[str]:
        now = status_of(self.document.sheet)
        state = "" if now.state is State.UP else now.state.label
        ratings = ", ".join(map(now.rating_text, IN_AN_EXCHANGE))
        return [self._place(), state, f"{ratings}, Move {now.movement.walk} feet"]

    def fill_menu(self, menu: Menu) -> None:
        list_acts(acts.ON_A_ROW, self.editor, self, menu)
        menu.addSeparator()
        fight, fighter = self._fight, self._fighter
        if fighter.is_holding:
            menu.add_item("Take the held turn", partial(self._perform, turn_order.take_held_turn))
        if fight.squad.round == 1 and (fighter.has_turn or not fighter.had_turn):
            surprise = partial(self._perform, turn_order.set_surprised, not fighter.surprised)
            menu.add_item("Not surprised" if fighter.surprised else "Mark as surprised", surprise)
        if fighter.fled:
            menu.add_item("Return to the fight", partial(self._perform, turn_order.come_back))
        elif fight.squad.round:
            menu.add_item("Flee", partial(self._perform, turn_order.flee))
        hiding = (
            "Show on the players’ screen" if fighter.hidden else "Hide from the players’ screen"
        )
        menu.add_item(hiding, partial(self._set_hidden, not fighter.hidden))
        side = Side.PARTY if fighter.is_foe else Side.FOES
        title = self.document.sheet.title
        alike = [s for s in fight.seats.values() if s.document and s.document.sheet.title == title]
        whose = "the party’s" if fighter.is_foe else "the foes’"
        choices = {f"Move to {whose} side": [self.seat]}
        if alike[1:]:
            choices[f"Move every {shortened(title, 24)} to {whose} side"] = alike
        for label, seats in choices.items():
            menu.add_item(label, partial(self._put_on_side, label, seats, side))

    def _show_harm(self) -> None:
        sheet = self.document.sheet
        in_a_fight = is_fighting(sheet, self._fight.squad)
        chips = row_chips(sheet, in_a_fight=in_a_fight, is_foe=self._is_foe)
        self._chips.show_chips(chips)
        self._well.show_text("" if chips else "Unhurt")

    def _set_hidden(self, hidden: bool) -> None:
        label = f"{'Hide' if hidden else 'Show'} {self.seat.label}"
        path = "members", self._fight.place_of(self.seat), "hidden"
        self._fight.editor.change(label, lambda squad: put(squad, path, hidden))

    def _put_on_side(self, label: str, seats: Sequence[Seat], side: Side) -> None:
        speak(self, "act", f"With the {side}: {', '.join(each.label for each in seats)}")
        self._fight.put_on_side(label, seats, side)

    def _place(self) -> str:
        fighter = self._fighter
        words = (
            "a foe" * fighter.is_foe,
            "hidden" * fighter.hidden,
            "has fled" * fighter.fled,
            f"initiative {number(fighter.initiative.total)}" if fighter.initiative else "",
            _MARKS.get(self._mark, _NO_MARK)[2] if self._mark else "",
        )
        return ", ".join(filter(None, words)).capitalize()

    def _perform(self, rule: Callable[..., SquadAct], *more: object) -> None:
        self._fight.perform(rule, self._fight.place_of(self.seat), *more)

    def _fill_with_weapons(self, menu: Menu) -> None:
        def take(index: int | None) -> None:
            self.editor.change("Change weapon", lambda sheet: with_in_hand(sheet, index))

        for index, weapon in enumerate(self.document.sheet.weapons):
            menu.add_item(weapon.title + " (in hand)" * weapon.in_hand, partial(take, index))
        menu.add_item("Unarmed", partial(take, None))

    def _identity(self) -> QLayout:
        """The name and side, over the weapon in hand and the wound penalty."""
        self._weapon, penalty = (
            _WeaponButton("", self._fill_with_weapons),
            Label(scale=0.88, bold=True),
        )
        self._weapon.setFont(theme.font(0.88))
        penalty.set_tone(Tone.BAD)
        lines = column(
            STRETCH,
            row(self.name, self._side, STRETCH, gap=0.1),
            row(self._weapon, penalty, STRETCH, gap=0.1),
            STRETCH,
            gap=0,
        )
        widget = as_widget(lines)  # so that what is shown has a parent

        def show(now: tuple[bool, str, Derived, bool]) -> None:
            is_up, armed, wounds, in_combat = now
            self._weapon.set_label(armed)
            explain(self._weapon, armed)
            set_shown(self._weapon, is_up)
            # The ratings beside it are always those of a fight.
            text = f"wounds {number(wounds.total)}"
            text = text if in_combat else f"{number(wounds.total)} out of combat"
            penalty.show_text(text if wounds.total and is_up else "")
            explain(penalty, f"The wound penalty: {wounds.working}. {wounds.note}")

        def select(sheet: SevenStatsSheet) -> tuple[bool, str, Derived, bool]:
            armed = sheet.weapon.title if sheet.weapon else "Unarmed"
            return is_conscious(sheet), armed, status_of(sheet).penalty, sheet.in_combat

        self.binder.watch(select, show)
        return column(widget)

    def _figure(self, rating: Rating) -> Label:
        figure = _large_figure()

        def show(now: tuple[Derived, bool]) -> None:
            value, is_in_play = now
            figure.setText(number(value.total))
            figure.set_tone(None, muted=not is_in_play)
            explain(figure, value.working)

        self.binder.watch(lambda s: (status_of(s).ratings[rating], is_conscious(s)), show)
        return figure

    def _move_figure(self) -> Label:
        figure = Label(muted=True)

        def show(movement: Movement) -> None:
            figure.setText(f"{movement.walk} ft")
            explain(figure, str(movement))

        self.binder.watch(lambda sheet: status_of(sheet).movement, show)
        return figure


def _large_figure() -> Label:
    figure = Label()
    figure.setFont(theme.display_font(1.4))
    figure.setMinimumHeight(em(1.6))
    return figure
