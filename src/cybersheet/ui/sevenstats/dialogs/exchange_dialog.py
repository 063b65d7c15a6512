"""An exchange in stages: the attack contest, then stun and wound only on a hit."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from PySide6.QtWidgets import QWidget

from cybersheet.common.refusal import Refusal
from cybersheet.common.words import signed
from cybersheet.games.rules.receipt import Receipt
from cybersheet.games.rules.table import Who
from cybersheet.games.sevenstats.deeds.exchanges import ContestRolls, exchange_of
from cybersheet.games.sevenstats.model.attack_table import ATTACK_TABLE, HIT_ROWS, AttackRow, Guard
from cybersheet.games.sevenstats.model.contest import Exchange
from cybersheet.games.sevenstats.model.dice import Dice
from cybersheet.games.sevenstats.model.stun_table import STUN_TABLE
from cybersheet.games.sevenstats.model.wound_table import WOUND_TABLE
from cybersheet.games.sevenstats.rules.duel import Ratings
from cybersheet.ui.documents.act_reports import Outcomes
from cybersheet.ui.parts.dialogs.preview_dialog import ReceiptDialog
from cybersheet.ui.parts.dialogs.receipt_card import ReceiptCard
from cybersheet.ui.parts.fields.bound_fields import labelled
from cybersheet.ui.sevenstats.dialogs.contest_form import ContestForm, Roller
from cybersheet.ui.sevenstats.dialogs.other_sheets import SheetDocument, SheetEditor, receipt_about
from cybersheet.ui.sevenstats.dialogs.roll_field import RollField
from cybersheet.ui.sevenstats.dialogs.roll_form import (
    RollOptions,
    focus_first_empty,
    leave_focus_in_the_rolls,
)
from cybersheet.ui.widgets.access.focus import TabColumnFirst
from cybersheet.ui.widgets.controls.buttons import Button, Check, Segments
from cybersheet.ui.widgets.controls.choice import Choice
from cybersheet.ui.widgets.controls.labels import hint
from cybersheet.ui.widgets.controls.number_fields import NumberField
from cybersheet.ui.widgets.layout.boxes import STRETCH, Item, column
from cybersheet.ui.widgets.layout.card import Card, Divider
from cybersheet.ui.widgets.layout.flow import Flow
from cybersheet.ui.widgets.layout.reflow import columns
from cybersheet.ui.widgets.platform.keys import with_own_keys
from cybersheet.ui.widgets.style.theme import em

GUARDS = tuple(Guard)
Rollers = tuple[Roller, Roller, Roller]


def attacker_rolls(name: str, ratings: Ratings) -> Rollers:
    attack, stun, wound = ratings
    return (
        Roller(name, "attack", attack),
        Roller(name, "damage", stun),
        Roller(name, "damage", wound),
    )


def defender_rolls(name: str, guard: Guard, ratings: Ratings) -> Rollers:
    stun, wound = (Roller(name, "toughness", each) for each in (ratings.stun, ratings.wound))
    return Roller(name, guard.value, ratings.attack), stun, wound


@dataclass
class FoeWithNoSheet:
    """As they were in the last exchange. A board has one for all of its members."""

    scores: dict[tuple[bool, int], int | None] = field(default_factory=dict)  # by role and contest
    guard: Guard = Guard.PARRY
    is_ranged: bool = False


class ExchangeDialog(ReceiptDialog):
    _editor: SheetEditor

    def __init__(
        self,
        editor: SheetEditor,
        others: Iterable[SheetDocument],
        parent: QWidget,
        title: str,
        attacking: bool,
    ) -> None:
        self._name = editor.name
        super().__init__(editor, [editor.document, *others], parent, f"{self._name}: {title}", 72)
        self._attacking, self._options = attacking, RollOptions(self)
        holder = editor.board.document if editor.board else editor.document
        self._foe: FoeWithNoSheet = holder.remembered.setdefault(FoeWithNoSheet, FoeWithNoSheet())
        self._sheet = editor.sheet
        tables = {"Attack": ATTACK_TABLE, "Stun": STUN_TABLE, "Wound": WOUND_TABLE}
        self._contests = [
            ContestForm(name, table, attacking, self._options) for name, table in tables.items()
        ]
        self._answers: list[NumberField] = []
        for place, contest in enumerate(self._contests):
            contest.score.set_number(self._foe.scores.get((attacking, place)))
        self._new_foe = Button("Another foe", self._forget_foe, about="Clear the last foe’s scores")
        self._guards = Segments(*(guard.label for guard in GUARDS), "No defence")
        rows = ((f"{each.name}: {signed(each.modifier or 0)} damage", each) for each in HIT_ROWS)
        self._picked = Choice("The hit", rows)
        self._picked.setCurrentIndex(1)
        self._picked_row = Flow(labelled("The GM picks the hit", self._picked))
        self._by_margin = Check("Margins only: the GM hides totals")
        self._options.add(self._by_margin)
        self._modifier_note = hint()
        self._no_counter = Button("Apply only", self._apply, about="With no counter attack")
        self.receipt = ReceiptCard()
        self.receipt.setMinimumHeight(em(16))

    @property
    def guard(self) -> Guard:
        """With no defence it is of no account."""
        return GUARDS[self._guards.index % len(GUARDS)]

    @property
    def picked(self) -> AttackRow | None:
        """The attack's row, where there is no defence."""
        return self._picked.value() if self._guards.index == len(GUARDS) else None

    def choose_guard(self, guard: Guard | None) -> None:
        self._guards.buttons[GUARDS.index(guard) if guard else -1].setChecked(True)

    def remember(self) -> None:
        """Keeps what the next exchange will start from: here, a foe with no sheet's scores."""
        for place, contest in enumerate(self._contests):
            self._foe.scores[self._attacking, place] = contest.score.number()

    def has_both_sheets(self) -> bool:
        return False

    def counter_attack(self, parent: QWidget) -> None:
        raise NotImplementedError

    def may_counter(self) -> bool:
        """Asked only once there is a result."""
        raise NotImplementedError

    def receipt_of(self, outcomes: Outcomes) -> Receipt:
        return receipt_about(self._editor.document, outcomes, self._editor)

    def show_preview(self, outcomes: Outcomes, message: str) -> None:
        counters = bool(outcomes) and self.may_counter()
        self._no_counter.setVisible(counters)
        plain = "Apply to both sheets" if self.has_both_sheets() else "Apply to sheet"
        self.confirm.set_label("Apply and counter attack" if counters else plain)
        super().show_preview(outcomes, message)

    def accept(self) -> None:
        """A counter attack that the parry has earned opens next, where Esc passes it up."""
        window, counters = self.parentWidget(), self._previewed and self.may_counter()
        self._apply()
        if counters and window:
            self.counter_attack(window)

    def prompt(self) -> None:
        """Enter rolls the contest whose empty total it is in, and moves on to the next number."""
        for contest in self._contests:
            contest.form.roll_if_asked()
        self.refresh()
        focus_first_empty(self._answers)

    def _assemble(self, top: Flow, *above_receipt: Item) -> None:
        attack, stun, wound = self._contests
        self._damage = Card(stun, Divider(), wound, self._modifier_note, gap=0.45)
        self._damage.hide()  # before it is first measured, or the dialog opens too tall
        self._on_a_hit = hint("If the attack hits, the rolls for stun and wound follow here.")
        self._on_a_hit.setIndent(em(1))
        first = Card(attack, self._picked_row, leading=True)
        inputs = TabColumnFirst(RollField, column(first, self._damage, self._on_a_hit, STRETCH))
        middle = columns((inputs, 3), (column(*above_receipt, (self.receipt, 1)), 2), least=46)
        self.set_content(column(top, (middle, 1), self._options), self._new_foe, self._no_counter)
        for contest in self._contests:
            contest.changed.connect(self.refresh)
        self._options.changed.connect(self.refresh)
        for key, button in zip("1230", self._guards.buttons, strict=True):
            self.add_shortcut(f"Ctrl+{key}", button.click)
            button.setToolTip(with_own_keys(f"Ctrl+{key}"))
        leave_focus_in_the_rolls([*self._guards.buttons, self._picked, self._new_foe])
        self._guards.chosen.connect(self._refresh_in_place)
        self._picked.activated.connect(self.refresh)
        self._by_margin.toggled.connect(self._refresh_in_place)
        self.refresh()
        focus_first_empty(self._answers)

    def _refresh_in_place(self) -> None:
        """After a choice that may hide the number being typed, or bring back an earlier one."""
        self.refresh()
        if self.focusWidget() not in self._guards.buttons:
            focus_first_empty(self._answers)

    def _forget_foe(self) -> None:
        for contest in self._contests:
            contest.score.set_number(None)
        self._refresh_in_place()

    def _exchange(
        self, ours: Rollers, theirs: Rollers | None, dice: Dice | None, warnings: Iterable[str]
    ) -> Exchange:
        """Also shows the stage that the answers have reached."""
        picked, by_margin = self.picked, self._by_margin.isChecked()
        first, *damage = self._contests
        self._options.set_in_use(not by_margin)
        first.setVisible(picked is None)
        self._picked_row.setVisible(picked is not None)
        first.show_sides(ours[0], theirs[0] if theirs else None, dice, 0, by_margin)
        is_rolled = picked is not None or first.result() is not None
        attack = (
            exchange_of(picked, (first.result(), None, None)).attack_margin if is_rolled else None
        )
        modifier = None if attack is None else Exchange(attack).attack.modifier
        for index, contest in enumerate(damage, 1):
            other = theirs[index] if theirs else None
            contest.show_sides(ours[index], other, dice, modifier or 0, by_margin)
        self._damage.setVisible(modifier is not None)
        self._on_a_hit.setVisible(attack is None)
        hit = Exchange(attack or 0).attack.name.lower()
        note = f"The {signed(modifier or 0)} is for the {hit}. Leave it out, as the app adds it."
        self._modifier_note.show_text(note if modifier else "")
        exchange = exchange_of(picked, [each.result() for each in self._contests])
        self._ask_for_scores(exchange if attack is not None else None, theirs is None)
        if attack is None:
            can_roll = any(each.can_roll and each.number() is None for each in first.form.fields)
            request = "Type the margin." if by_margin else self._options.request(can_roll)
            raise Refusal("\n".join([request, *warnings]))
        return exchange

    def _given(self) -> tuple[Who, Guard, tuple[ContestRolls, ...], AttackRow | None, bool]:
        """What an attack's deed and a defence's both start with."""
        rolls = tuple(each.rolls() for each in self._contests)
        return self._editor.who, self.guard, rolls, self.picked, self._by_margin.isChecked()

    def _ask_for_scores(self, exchange: Exchange | None, has_no_sheet: bool) -> None:
        """Last, and only those of an attacker with no sheet that the result needs."""
        needed = exchange.scores_needed if exchange and not self._attacking else set()
        self._answers = [each for contest in self._contests for each in contest.answers]
        for name, contest in zip(("attack", "stun", "wound"), self._contests, strict=True):
            contest.show_score(name in needed)
            self._answers += [contest.score] * (name in needed)
        is_known = any(contest.score.text() for contest in self._contests)
        self._new_foe.setVisible(has_no_sheet and is_known)

    def _apply(self) -> None:
        if self._previewed:
            self.remember()
        super().accept()
