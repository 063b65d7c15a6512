"""An exchange in stages: the attack contest, then stun and wound only on a hit."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from cybersheet.common.refusal import Refusal
from cybersheet.common.words import signed
from cybersheet.games.rules.receipt import Receipt
from cybersheet.games.sevenstats.model.contest import Exchange
from cybersheet.games.sevenstats.model.dice import Dice
from cybersheet.games.sevenstats.model.result_rows import (
    ATTACK_TABLE,
    STUN_TABLE,
    WOUND_TABLE,
    Guard,
)
from cybersheet.games.sevenstats.rules.duel import Ratings
from cybersheet.ui.documents.act_reports import Outcomes
from cybersheet.ui.parts.dialogs.preview_dialog import ReceiptDialog
from cybersheet.ui.parts.dialogs.receipt_card import ReceiptCard
from cybersheet.ui.sevenstats.dialogs.contest_form import ContestForm, Roller
from cybersheet.ui.sevenstats.dialogs.other_sheets import SheetDocument, SheetEditor, receipt_about
from cybersheet.ui.sevenstats.dialogs.roll_form import focus_first_empty
from cybersheet.ui.widgets.controls.buttons import Button, Check, Segments
from cybersheet.ui.widgets.controls.labels import hint
from cybersheet.ui.widgets.layout.boxes import STRETCH, Item, column, row
from cybersheet.ui.widgets.layout.card import Card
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


def leave_focus_in_the_totals(controls: Iterable[QWidget]) -> None:
    """So that after a click on one of these, the next number can be typed at once."""
    for control in controls:
        control.setFocusPolicy(Qt.FocusPolicy.TabFocus)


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
        super().__init__(editor, [editor.document, *others], parent, f"{self._name}: {title}", 76)
        self._sheet = editor.sheet
        tables = {"Attack": ATTACK_TABLE, "Stun": STUN_TABLE, "Wound": WOUND_TABLE}
        self._contests = [ContestForm(name, table, attacking) for name, table in tables.items()]
        self._answers = [field for contest in self._contests for field in contest.answers]
        self._guards = Segments(*(guard.label for guard in GUARDS))
        self._by_margin = Check("Margins only: the GM hides totals")
        self._modifier_note = hint()
        self._counter = Button("Apply and counter attack", self._apply_and_counter)
        self.receipt = ReceiptCard()
        self.receipt.setMinimumHeight(em(21))

    @property
    def guard(self) -> Guard:
        return GUARDS[self._guards.index]

    def counter_attack(self, parent: QWidget) -> None:
        raise NotImplementedError

    def may_counter(self) -> bool:
        """Asked only once there is a result."""
        raise NotImplementedError

    def receipt_of(self, outcomes: Outcomes) -> Receipt:
        return receipt_about(self._editor.document, outcomes, self._editor)

    def show_preview(self, outcomes: Outcomes, message: str) -> None:
        self._counter.setVisible(bool(outcomes) and self.may_counter())
        super().show_preview(outcomes, message)

    def prompt(self) -> None:
        """Enter rolls the contest whose empty total it is in, and moves on to the next number."""
        for contest in self._contests:
            contest.form.roll_if_asked()
        self.refresh()
        focus_first_empty(self._answers)

    def _assemble(self, top: Iterable[Item], *after_damage: Item) -> None:
        attack, stun, wound = self._contests
        self._damage = Card(stun, wound, *after_damage, self._modifier_note, gap=0.5)
        self._damage.hide()  # before it is first measured, or the dialog opens too tall
        inputs = column(Card(attack), self._damage, STRETCH)
        content = column(*top, (row((inputs, 3), (self.receipt, 2), gap=0.7), 1))
        self.set_content(content, self._by_margin, self._counter)
        for contest in self._contests:
            contest.changed.connect(self.refresh)
        for place, button in enumerate(self._guards.buttons, 1):
            self.add_shortcut(f"Ctrl+{place}", button.click)
            button.setToolTip(f"Ctrl+{place}")
        leave_focus_in_the_totals(self._guards.buttons)
        self._guards.chosen.connect(self.refresh)
        self._by_margin.toggled.connect(self.prompt)
        self.refresh()
        focus_first_empty(self._answers)

    def _exchange(
        self, ours: Rollers, theirs: Rollers | None, dice: Dice | None, warnings: Iterable[str]
    ) -> Exchange:
        """Also shows the stage that the answers have reached."""
        modifier = None
        for index, contest in enumerate(self._contests):
            other, by_margin = theirs[index] if theirs else None, self._by_margin.isChecked()
            contest.show_sides(ours[index], other, dice, modifier or 0, by_margin)
            if index == 0 and (margin := contest.margin()) is not None:
                modifier = Exchange(margin).attack.modifier
        self._damage.setVisible(modifier is not None)
        note = f"Leave out the hit’s {signed(modifier or 0)}: the app adds it."
        self._modifier_note.show_text(note if modifier else "")
        attack, stun, wound = (contest.margin() for contest in self._contests)
        if attack is None:
            how = "Type whole totals, with every bonus and wound penalty already in them"
            raise Refusal(
                "\n".join([how + (", or press Enter to roll." if dice else "."), *warnings])
            )
        totals = filter(None, (contest.contest() for contest in self._contests))
        return Exchange(attack, stun, wound, tuple(totals))

    def _apply_and_counter(self) -> None:
        window = self.parentWidget()
        assert window is not None
        self.accept()
        self.counter_attack(window)
