"""A Seven Stats member's row on the board."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QLayout, QWidget

from cybersheet.common.text import shortened
from cybersheet.common.tone import Tone
from cybersheet.common.words import number, signed
from cybersheet.games.rules.derived_values import Derived
from cybersheet.games.sevenstats.formulas.ratings import Rating
from cybersheet.games.sevenstats.formulas.state import State, is_conscious, state
from cybersheet.games.sevenstats.model.harm import Wound
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet
from cybersheet.games.sevenstats.model.squad import Fighter, SevenStatsSquad, Side
from cybersheet.games.sevenstats.rules import turn_order
from cybersheet.games.sevenstats.rules.turn_order import SquadAct
from cybersheet.games.sevenstats.rules.weapons import with_in_hand
from cybersheet.games.sevenstats.wording.status import IN_AN_EXCHANGE, status_of
from cybersheet.ui.documents.members import Members
from cybersheet.ui.documents.seating import Seat
from cybersheet.ui.parts.acts import list_acts
from cybersheet.ui.parts.board.member_row import MemberRow, over_rows
from cybersheet.ui.sevenstats import acts
from cybersheet.ui.sevenstats.board.fight import Fight
from cybersheet.ui.sevenstats.board.prompt_chips import Captioned, PromptChips
from cybersheet.ui.sevenstats.dialogs.attack_dialog import fill_with_targets
from cybersheet.ui.sevenstats.dialogs.other_sheets import SheetDocument
from cybersheet.ui.widgets.access.speech import speak
from cybersheet.ui.widgets.controls.labels import Label, caption, explain
from cybersheet.ui.widgets.controls.menus import Menu, MenuButton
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
from cybersheet.ui.widgets.layout.reflow import Reflow
from cybersheet.ui.widgets.style import theme
from cybersheet.ui.widgets.style.painting import RIGHT
from cybersheet.ui.widgets.style.theme import em

# The columns' widths, which the headings share. Harm takes what is left.
_ORDER, _NAME, _FIGURE, _PENALTY, _BUTTONS = 3, 10, 4.3, 5, 12
_GAP, _LEAST_FOR_HARM = 0.4, 14
_ON_ONE_LINE = 66  # the least width for it


def headings(owed: Label) -> QLayout:
    """`owed` stands over the buttons."""
    who = sized(caption("Init"), _ORDER), sized(caption("Member"), _NAME)
    titles = (sized(caption(each.label), _FIGURE) for each in IN_AN_EXCHANGE)
    figures = sized(caption("Penalty"), _PENALTY), *titles
    owed.setAlignment(RIGHT)

    def on_one_line() -> QLayout:
        harm = caption("Wounds")
        harm.setMinimumWidth(em(_LEAST_FOR_HARM))
        return row(*who, (harm, 1), *figures, sized(row(owed), _BUTTONS), gap=_GAP)

    return over_rows(
        Reflow((_ON_ONE_LINE, on_one_line), (0, lambda: row(*who, *figures, (owed, 1), gap=_GAP)))
    )


def _in_columns(
    who: tuple[QWidget, QWidget, QWidget], figures: Sequence[QWidget], buttons: QWidget
) -> Reflow:
    """Where there is little room, the harm and the buttons take a second line."""
    order, name, harm = who
    harm.setMinimumWidth(em(_LEAST_FOR_HARM))

    def on_two_lines() -> QLayout:
        second = row((harm, 1), buttons, gap=_GAP)
        second.setContentsMargins(em(_ORDER) + em(_GAP), 0, 0, 0)
        return column(row(order, name, *figures, STRETCH, gap=_GAP), second, gap=0.2)

    return Reflow(
        (_ON_ONE_LINE, lambda: row(order, name, (harm, 1), *figures, buttons, gap=_GAP)),
        (0, on_two_lines),
    )


def _wounds(sheet: SevenStatsSheet) -> Captioned:
    if sheet.death:
        return []
    captions = [*map(_in_brief, sheet.wounds), *(_maimed(each.part) for each in sheet.maimings)]
    return list(zip(captions, status_of(sheet).wounds, strict=True))


def _in_brief(wound: Wound) -> str:
    return f"{wound.severity.label}{', infected' if wound.infected else ''}: {wound.outlook}"


def _maimed(part: str) -> str:
    return f"Maimed: {shortened(part, 24)}" if part.strip() else "Maimed"


def _waiting(sheet: SevenStatsSheet) -> Captioned:
    prompts = *status_of(sheet).state_prompts, *status_of(sheet).asked_now
    captions = [each.title for each in prompts]
    if sheet.coma and state(sheet) is State.COMA:  # whose prompt then comes first
        captions[0] += f": {sheet.coma.outlook}"
    return list(zip(captions, prompts, strict=True))


def _armed(sheet: SevenStatsSheet) -> str:
    return sheet.weapon.title if sheet.weapon else "Unarmed"


class _WeaponButton(MenuButton):
    def __init__(self, text: str, fill: Callable[[Menu], object]) -> None:
        super().__init__(text, fill)
        self.setFont(theme.font(0.85))

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width() - em(0.6), em(1.5))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(em(5), em(1.5)))


class SevenStatsRow(MemberRow[SevenStatsSheet]):
    def __init__(self, members: Members[SevenStatsSheet], document: SheetDocument) -> None:
        super().__init__(members, document)
        binder, self._fight = self.binder, Fight(members.squad)
        self._side = Label(scale=0.8, bold=True)
        self._side.set_tone(Tone.BAD)
        self._fled = SmallChip("", partial(self._perform, turn_order.come_back))
        self._initiative, self._turn = Label(scale=1.3, bold=True), Label(scale=0.8, bold=True)
        self._turn.set_tone(Tone.BEST)
        self._attack = MenuButton("Attack", partial(fill_with_targets, self.editor, self))
        well, aimed = Label(muted=True), SmallChip("")
        harm = column(
            row(self._fled, aimed, STRETCH, gap=0.25),
            PromptChips(binder, _wounds),
            PromptChips(binder, _waiting),
            well,
            STRETCH,
            gap=0.25,
        )
        harm.setContentsMargins(0, em(0.15), 0, 0)
        self.set_content(
            _in_columns(
                (
                    sized(column(self._initiative, self._turn, STRETCH, gap=0), _ORDER),
                    sized(self._identity(), _NAME),
                    as_widget(harm),
                ),
                (
                    sized(self._penalty(), _PENALTY),
                    *(sized(at_top(self._figure(each)), _FIGURE) for each in IN_AN_EXCHANGE),
                ),
                sized(row(STRETCH, at_top(self._attack), at_top(self.more), gap=0.3), _BUTTONS),
            )
        )
        binder.watch(lambda s: "" if _wounds(s) or _waiting(s) else "Unhurt", well.show_text)
        binder.watch(
            lambda sheet: sheet.aim,
            lambda by: aimed.show_state(
                f"Aimed {signed(by or 0)}", None if by is None else Tone.GOOD
            ),
        )
        binder.watch(is_conscious, self._attack.setVisible)

    @property
    def _fighter(self) -> Fighter:
        assert isinstance(self.seat.member, Fighter)
        return self.seat.member

    def show_seat(self, seat: Seat) -> None:
        super().show_seat(seat)
        fighter = self._fighter
        self._side.show_text("FOE" if fighter.side is Side.FOES else "")
        self._fled.show_state("Fled: bring back", Tone.WARN if fighter.fled else None)
        self._fled.setAccessibleName(f"Bring back {seat.label}")
        self._weapon.setAccessibleName(f"Weapon of {seat.label}")
        self._initiative.setText(number(fighter.initiative.total) if fighter.initiative else "")
        self._turn.setText("TURN" if fighter.has_turn else "")
        self.set_tone(Tone.BEST if fighter.has_turn else None)
        self._attack.setAccessibleName(f"Attack by {seat.label}")

    def standing(self) -> list[str]:
        return [*status_of(self.document.sheet).in_full(self.seat.label), self._place()]

    def figures(self) -> list[str]:
        now = status_of(self.document.sheet)
        state = "" if now.state is State.UP else now.state.label
        return [self._place(), state, ", ".join(map(now.rating_text, IN_AN_EXCHANGE))]

    def fill_menu(self, menu: Menu) -> None:
        list_acts(acts.ON_A_ROW, self.editor, self, menu)
        menu.addSeparator()
        fight = self._fight
        if self._fighter.fled:
            menu.add_item("Return to the fight", partial(self._perform, turn_order.come_back))
        elif fight.squad.round:
            menu.add_item("Flee", partial(self._perform, turn_order.flee))
        side = Side.FOES if self._fighter.side is Side.PARTY else Side.PARTY
        title = self.document.sheet.title
        alike = [s for s in fight.seats.values() if s.document and s.document.sheet.title == title]
        choices = {f"Move to the {side}": [self.seat]}
        if alike[1:]:
            choices[f"Move every {shortened(title, 24)} to the {side}"] = alike
        for label, seats in choices.items():
            menu.add_item(label, partial(self._put_on_side, label, seats, side))

    def _put_on_side(self, label: str, seats: Sequence[Seat], side: Side) -> None:
        speak(self, "act", f"With the {side}: {', '.join(each.label for each in seats)}")
        self._fight.put_on_side(label, seats, side)

    def _place(self) -> str:
        fighter = self._fighter
        words = (
            "a foe" * (fighter.side is Side.FOES),
            "has fled" * fighter.fled,
            f"initiative {number(fighter.initiative.total)}" if fighter.initiative else "",
            "has the turn" * fighter.has_turn,
        )
        return ", ".join(filter(None, words)).capitalize()

    def _perform(
        self, rule: Callable[[SevenStatsSquad, turn_order.Members, int], SquadAct]
    ) -> None:
        self._fight.perform(rule, self._fight.place_of(self.seat))

    def _fill_with_weapons(self, menu: Menu) -> None:
        def take(index: int | None) -> None:
            self.editor.change("Change weapon", lambda sheet: with_in_hand(sheet, index))

        for index, weapon in enumerate(self.document.sheet.weapons):
            menu.add_item(weapon.title + " (in hand)" * weapon.in_hand, partial(take, index))
        menu.add_item("Unarmed", partial(take, None))

    def _identity(self) -> QLayout:
        """Any worse state than a stun has a chip of its own, with the ways out of it."""
        stunned, self._weapon = SmallChip(""), _WeaponButton("", self._fill_with_weapons)
        below = row(stunned, self._weapon, STRETCH, gap=0)
        lines = column(row(self.name, self._side, STRETCH, gap=0.1), below, STRETCH, gap=0)
        widget = as_widget(lines)  # so that what is shown has a parent

        def show(now: tuple[State, str]) -> None:
            state, armed = now
            stunned.show_state(state.label.upper(), state.tone if state is State.STUNNED else None)
            self._weapon.set_label(armed)
            explain(self._weapon, armed)
            set_shown(self._weapon, state is State.UP)

        self.binder.watch(lambda sheet: (state(sheet), _armed(sheet)), show)
        return column(widget)

    def _penalty(self) -> QLayout:
        figure, when = Label(scale=1.3, bold=True), Label(scale=0.8, muted=True, wrap=True)

        def show(now: tuple[Derived, bool]) -> None:
            penalty, in_combat = now
            figure.setText(number(penalty.total) if penalty.total else "")
            explain(figure, f"{penalty.working}. {penalty.note}")
            # The ratings beside it are always those of a fight.
            when.setText("out of combat" if penalty.total and not in_combat else "")

        figure.set_tone(Tone.BAD)
        self.binder.watch(lambda sheet: (status_of(sheet).penalty, sheet.in_combat), show)
        return column(figure, when, STRETCH, gap=0)

    def _figure(self, rating: Rating) -> Label:
        figure = Label(scale=1.3, bold=True)

        def show(value: Derived) -> None:
            figure.setText(number(value.total))
            explain(figure, value.working)

        self.binder.watch(lambda sheet: status_of(sheet).ratings[rating], show)
        return figure
