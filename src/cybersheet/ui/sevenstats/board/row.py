"""A Seven Stats member's row on the board."""

from functools import partial

from PySide6.QtWidgets import QLayout

from cybersheet.common.text import shortened
from cybersheet.common.tone import Tone
from cybersheet.common.words import number, signed
from cybersheet.games.rules.derived_values import Derived
from cybersheet.games.sevenstats.formulas import derived
from cybersheet.games.sevenstats.formulas.derived import Rating, State
from cybersheet.games.sevenstats.model.harm import Wound
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet
from cybersheet.games.sevenstats.model.squad import Fighter
from cybersheet.games.sevenstats.wording.status import IN_AN_EXCHANGE, status_of
from cybersheet.ui.documents.members import Members
from cybersheet.ui.documents.seating import Seat
from cybersheet.ui.parts.acts import list_acts
from cybersheet.ui.parts.board.member_row import MemberRow
from cybersheet.ui.parts.fields.bound_fields import live_label
from cybersheet.ui.sevenstats import acts
from cybersheet.ui.sevenstats.board.prompt_chips import Captioned, PromptChips
from cybersheet.ui.sevenstats.dialogs.attack_dialog import fill_with_targets
from cybersheet.ui.sevenstats.dialogs.other_sheets import SheetDocument
from cybersheet.ui.widgets.controls.labels import Label, caption, explain
from cybersheet.ui.widgets.controls.menus import Menu, MenuButton
from cybersheet.ui.widgets.controls.small_buttons import SmallChip
from cybersheet.ui.widgets.layout.boxes import STRETCH, as_widget, at_top, column, row, sized
from cybersheet.ui.widgets.style.theme import em

# The columns' widths, which the headings share. Harm takes what is left.
_ORDER, _NAME, _FIGURE, _PENALTY, _BUTTONS = 3, 10, 4.3, 5, 12
_GAP = 0.4


def headings() -> QLayout:
    line = row(
        sized(caption("Init"), _ORDER),
        sized(caption("Member"), _NAME),
        (caption("Wounds and owed rolls"), 1),
        sized(caption("Penalty"), _PENALTY),
        *(sized(caption(each.label), _FIGURE) for each in IN_AN_EXCHANGE),
        sized(caption(""), _BUTTONS),
        gap=_GAP,
    )
    line.setContentsMargins(em(1.6), em(0.2), em(0.5), 0)
    return line


def _wounds(sheet: SevenStatsSheet) -> Captioned:
    if derived.state(sheet) is State.DEAD:
        return []
    captions = [*map(_in_brief, sheet.wounds), *(_maimed(each.part) for each in sheet.maimings)]
    return list(zip(captions, status_of(sheet).wounds, strict=True))


def _in_brief(wound: Wound) -> str:
    return f"{wound.severity.label}{', infected' if wound.infected else ''}: {wound.outlook}"


def _maimed(part: str) -> str:
    return f"Maimed: {shortened(part, 24)}" if part.strip() else "Maimed"


def _waiting(sheet: SevenStatsSheet) -> Captioned:
    prompts = *status_of(sheet).state_prompts, *status_of(sheet).owed
    captions = [each.title for each in prompts]
    if sheet.coma and derived.state(sheet) is State.COMA:  # whose prompt then comes first
        captions[0] += f": {sheet.coma.outlook}"
    return list(zip(captions, prompts, strict=True))


def _armed(sheet: SevenStatsSheet) -> str:
    weapon = shortened(sheet.weapon.title, 16) if sheet.weapon else "Unarmed"
    return weapon if sheet.aim is None else f"{weapon}, aimed {signed(sheet.aim)}"


class SevenStatsRow(MemberRow[SevenStatsSheet]):
    def __init__(self, members: Members[SevenStatsSheet], document: SheetDocument) -> None:
        super().__init__(members, document)
        binder = self.binder
        self._initiative, self._turn = Label(scale=1.3, bold=True), Label(scale=0.8, bold=True)
        self._turn.set_tone(Tone.BEST)
        self._attack = MenuButton("Attack", partial(fill_with_targets, self.editor, self))
        well = Label(muted=True)
        harm = column(
            PromptChips(binder, _wounds), PromptChips(binder, _waiting), well, STRETCH, gap=0.25
        )
        harm.setContentsMargins(0, em(0.15), 0, 0)
        self.set_content(
            row(
                sized(column(self._initiative, self._turn, STRETCH, gap=0), _ORDER),
                sized(self._identity(), _NAME),
                (harm, 1),
                sized(self._penalty(), _PENALTY),
                *(sized(at_top(self._figure(each)), _FIGURE) for each in IN_AN_EXCHANGE),
                sized(row(STRETCH, at_top(self._attack), at_top(self.more), gap=0.3), _BUTTONS),
                gap=_GAP,
            )
        )
        binder.watch(lambda s: "" if _wounds(s) or _waiting(s) else "Unhurt", well.show_text)
        binder.watch(derived.is_conscious, self._attack.setVisible)

    def show_seat(self, seat: Seat) -> None:
        super().show_seat(seat)
        fighter = seat.member
        assert isinstance(fighter, Fighter)
        self._initiative.setText(number(fighter.initiative.total) if fighter.initiative else "")
        self._turn.setText("TURN" if fighter.has_turn else "")
        self.set_tone(Tone.BEST if fighter.has_turn else None)
        self._attack.setAccessibleName(f"Attack by {seat.label}")

    def standing(self) -> list[str]:
        return status_of(self.document.sheet).in_full(self.seat.label)

    def fill_menu(self, menu: Menu) -> None:
        list_acts(acts.ON_A_ROW, self.editor, self, menu)

    def _identity(self) -> QLayout:
        state = SmallChip("")
        armed = live_label(self.binder, _armed, Label(scale=0.93, muted=True, wrap=True))
        armed.setContentsMargins(em(0.2), 0, 0, 0)

        def show(now: State) -> None:
            state.show_state(now.label.upper(), None if now is State.UP else now.tone)
            armed.setHidden(now is not State.UP)

        lines = column(row(self.name, STRETCH), row(state, STRETCH), armed, STRETCH, gap=0)
        widget = as_widget(lines)  # so that what is shown has a parent
        self.binder.watch(derived.state, show)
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
