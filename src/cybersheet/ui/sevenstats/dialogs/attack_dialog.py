"""Attacking: another sheet, whose side the dialog then holds too, or someone with no sheet."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import groupby

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from cybersheet.artwork import symbols
from cybersheet.common.text import shortened
from cybersheet.common.words import number
from cybersheet.games.rules.receipt import Receipt
from cybersheet.games.sevenstats.deeds.exchanges import Attack
from cybersheet.games.sevenstats.formulas.state import is_conscious
from cybersheet.games.sevenstats.model.contest import Exchange
from cybersheet.games.sevenstats.model.dice import Dice
from cybersheet.games.sevenstats.model.sheet import Weapon
from cybersheet.games.sevenstats.odds.exchange import exchange_odds
from cybersheet.games.sevenstats.rules import combat, duel, turns
from cybersheet.games.sevenstats.rules.duel import Named, Ratings
from cybersheet.games.sevenstats.rules.sides import Standing
from cybersheet.ui.documents.act_reports import Outcomes
from cybersheet.ui.parts.fields.bound_fields import labelled
from cybersheet.ui.sevenstats.dialogs.exchange_dialog import (
    GUARDS,
    ExchangeDialog,
    attacker_rolls,
    defender_rolls,
)
from cybersheet.ui.sevenstats.dialogs.odds_table import OddsTable
from cybersheet.ui.sevenstats.dialogs.other_sheets import (
    NO_SHEET,
    SheetDocument,
    SheetEditor,
    others,
    receipt_about,
    standings,
)
from cybersheet.ui.sevenstats.dialogs.roll_field import RollField
from cybersheet.ui.sevenstats.dialogs.roll_form import (
    focus_first_empty,
    leave_focus_in_the_rolls,
)
from cybersheet.ui.sevenstats.dialogs.weapon_choices import WeaponChoices
from cybersheet.ui.widgets.access.focus import tab_stops
from cybersheet.ui.widgets.controls.buttons import Check
from cybersheet.ui.widgets.controls.choice import Choice
from cybersheet.ui.widgets.controls.labels import Label, explain
from cybersheet.ui.widgets.controls.menus import Menu
from cybersheet.ui.widgets.layout.flow import Flow


def _targets(editor: SheetEditor) -> Iterator[tuple[str, SheetDocument, Standing]]:
    names = editor.friends()
    for document, standing in standings(editor).items():
        why_not = f" ({standing.why_not})" if standing.why_not else ""
        yield shortened(names[document], 50) + why_not, document, standing


def open_attack(editor: SheetEditor, parent: QWidget, weapon: Weapon | None = None) -> None:
    """On their last opponent, while that one is still in the fight. Otherwise it asks.

    With no `weapon`, it starts on the one in hand.
    """
    last = editor.document.remembered.get(AttackDialog, "")  # a key, so that a closed sheet can go
    standing = {d: each for d, each in standings(editor).items() if not each.is_out}
    target = next((each for each in standing if each.key == last), None)
    foes = [each for each in standing if not standing[each].is_friend]
    asks = target is None and last is not None and bool(last or foes or editor.board)
    dialog = AttackDialog(editor, foes[0] if asks and foes else target, parent, weapon=weapon)
    dialog.open()
    if asks:
        dialog.ask_for_target()


def fill_with_targets(editor: SheetEditor, parent: QWidget, menu: Menu) -> None:
    def attack(target: SheetDocument | None) -> None:
        AttackDialog(editor, target, parent).open()

    for _, group in groupby(_targets(editor), lambda each: each[2][:2]):
        for text, document, _ in group:
            menu.add_item(text, partial(attack, document))
        menu.addSeparator()
    menu.add_item(NO_SHEET, partial(attack, None))


class _TargetChoice(Choice[SheetDocument | None]):
    """A digit typed here starts the first roll, or every later one would be out of step."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        fields = [each for each in tab_stops(self.window()) if isinstance(each, RollField)]
        if event.text().isdecimal() and focus_first_empty(fields):
            QApplication.sendEvent(self.window().focusWidget(), event)
        else:
            super().keyPressEvent(event)


class AttackDialog(ExchangeDialog):
    icon = symbols.RATINGS["attack"]

    def __init__(
        self,
        editor: SheetEditor,
        target: SheetDocument | None,
        parent: QWidget,
        *,
        weapon: Weapon | None = None,
        is_counter: bool = False,
    ) -> None:
        title = "Counter attack" if is_counter else "Attack"
        super().__init__(editor, editor.friends(), parent, title, attacking=True)
        self._others = others(editor)
        targets = [(NO_SHEET, None), *((text, document) for text, document, _ in _targets(editor))]
        self._targets = _TargetChoice("Target", targets)
        self._targets.set_value(target)
        self._targets.activated.connect(self._choose_target)
        self._is_counter = Check("Counter attack", is_counter)
        explain(self._is_counter, "It is not a turn, so it spends no lost action")
        self._is_counter.toggled.connect(self.refresh)
        leave_focus_in_the_rolls([self._targets, self._is_counter])
        self._arms = WeaponChoices(self._sheet, weapon or self._sheet.weapon, self)
        self._arms.changed.connect(self.refresh)
        self._odds = OddsTable()
        self._odds.fold.toggled.connect(self.grow_to_fit)
        self._odds_of: object = None
        choices: list[QWidget] = (
            [labelled("Attack", self._targets)] if self._others else [Label("Attack", muted=True)]
        )
        choices += [*self._arms.widgets, labelled("against", self._guards)]
        if is_counter or turns.has_lost_action(self._sheet):
            choices.append(self._is_counter)
        self._show_target()
        self._assemble(Flow(*choices, gap=0.7), self._odds)

    def ask_for_target(self) -> None:
        if self._others:
            self._targets.setFocus()

    def deed(self) -> Attack:
        self._answered()
        arms, target = self._arms, self._targets.value()
        return Attack(
            *self._given(),
            target.key if target else None,
            arms.weapon,
            arms.skill,
            arms.aim,
            self._is_counter.isChecked(),
        )

    def receipt_of(self, outcomes: Outcomes) -> Receipt:
        """Between two sheets, the news is what happens to the target."""
        return receipt_about(self._targets.value() or self._editor.document, outcomes, self._editor)

    def odds_in_words(self) -> list[str]:
        table = self._odds.accessibleDescription() if self._odds.isVisible() else ""
        return [table, *super().odds_in_words()]

    def may_counter(self) -> bool:
        target, melee = self._target(), combat.is_melee(self._arms.weapon)
        return bool(
            target and combat.may_counter(target.sheet, self.guard, self._answered(), melee)
        )

    def counter_attack(self, parent: QWidget) -> None:
        target = self._targets.value()
        assert target is not None
        theirs = replace(self._editor, document=target)
        AttackDialog(theirs, self._editor.document, parent, is_counter=True).open()

    def has_both_sheets(self) -> bool:
        return self._targets.value() is not None

    def remember(self) -> None:
        attacker, target = self._editor.document, self._targets.value()
        if target:
            attacker.remembered[AttackDialog] = target.key
            target.remembered[AttackDialog] = attacker.key
        else:
            attacker.remembered[AttackDialog] = None
            super().remember()
            self._foe.guard = self._foe.guard if self.picked else self.guard

    def _target(self) -> Named | None:
        document = self._targets.value()
        return self._others[document] if document else None

    def _answered(self) -> Exchange:
        sheet, arms, target = self._sheet, self._arms, self._target()
        ratings = duel.attacking(sheet, arms.weapon, arms.skill, arms.aim)
        dice, theirs = sheet.dice, None
        warnings = turns.roll_warnings(sheet, is_action=not self._is_counter.isChecked())
        if target:
            dice = dice or target.sheet.dice
            defence = duel.defending(target.sheet, self.guard)
            theirs = defender_rolls(target.name, self.guard, defence)
            doubts = turns.roll_warnings(target.sheet, is_action=False)
            warnings += (f"{target.name}: {text}" for text in doubts)
        self._odds.setVisible(bool(dice and target))
        if dice and target:
            self._show_odds(dice, ratings, target)
        return self._exchange(attacker_rolls(self._name, ratings), theirs, dice, warnings)

    def _show_odds(self, dice: Dice, ratings: Ratings, target: Named) -> None:
        """Not again for each digit that is typed."""
        lines = [contest.form.lines for contest in self._contests]
        ratings = ratings.modified(ours.modifier - theirs.modifier for ours, theirs in lines)
        picked, chosen = self.picked, None if self.picked else self.guard
        if (question := (dice, ratings, target, chosen, picked)) != self._odds_of:
            self._odds_of = question
            odds = {
                guard: exchange_odds(
                    dice, ratings, duel.defending(target.sheet, guard or self.guard), picked
                )
                for guard in ((None,) if picked else GUARDS)
            }
            self._odds.show_odds(odds, chosen, shortened(target.name, 24))

    def _choose_target(self) -> None:
        self._show_target()
        self.refresh()
        if not self._targets.hasFocus():
            focus_first_empty(self._answers)

    def _show_target(self) -> None:
        target = self._target()
        for guard, button in zip(GUARDS, self._guards.buttons, strict=False):
            rating = number(duel.defending(target.sheet, guard).attack.total) if target else ""
            button.set_label(f"{guard.label} {rating}".strip())
        if target is None:
            self.choose_guard(self._foe.guard)
        else:
            is_helpless = not is_conscious(target.sheet)
            self.choose_guard(None if is_helpless else duel.best_guard(target.sheet))
