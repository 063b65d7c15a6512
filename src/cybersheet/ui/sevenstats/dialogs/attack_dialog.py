"""Attacking: another sheet, whose side the dialog then holds too, or someone with no sheet."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from cybersheet.common.words import number
from cybersheet.games.rules.receipt import Receipt
from cybersheet.games.sevenstats.formulas import derived
from cybersheet.games.sevenstats.model.contest import Exchange
from cybersheet.games.sevenstats.model.dice import Dice
from cybersheet.games.sevenstats.odds.exchange import exchange_odds
from cybersheet.games.sevenstats.rules import combat, duel, turns
from cybersheet.games.sevenstats.rules.duel import Named, Ratings
from cybersheet.ui.documents.act_reports import Outcomes
from cybersheet.ui.parts.fields.bound_fields import labelled
from cybersheet.ui.sevenstats.dialogs.exchange_dialog import (
    GUARDS,
    ExchangeDialog,
    attacker_rolls,
    defender_rolls,
    leave_focus_in_the_totals,
)
from cybersheet.ui.sevenstats.dialogs.odds_table import OddsTable
from cybersheet.ui.sevenstats.dialogs.other_sheets import (
    NO_SHEET,
    SheetDocument,
    SheetEditor,
    others,
    receipt_about,
)
from cybersheet.ui.sevenstats.dialogs.weapon_choices import WeaponChoices
from cybersheet.ui.widgets.controls.choice import Choice
from cybersheet.ui.widgets.controls.menus import Menu
from cybersheet.ui.widgets.layout.flow import Flow


def last_opponent(editor: SheetEditor) -> SheetDocument | None:
    key = editor.document.remembered.get(AttackDialog)  # a key, so that a closed sheet can go
    return next((each for each in editor.friends() if each.key == key), None)


def open_attack(editor: SheetEditor, parent: QWidget) -> None:
    AttackDialog(editor, last_opponent(editor), parent).open()


def fill_with_targets(editor: SheetEditor, parent: QWidget, menu: Menu) -> None:
    def attack(target: SheetDocument | None) -> None:
        AttackDialog(editor, target, parent).open()

    for document, (sheet, name) in others(editor).items():
        state = derived.state(sheet)
        text = name if state is derived.State.UP else f"{name} ({state.label.lower()})"
        menu.add_item(text, partial(attack, document))
    menu.addSeparator()
    menu.add_item(NO_SHEET, partial(attack, None))


class AttackDialog(ExchangeDialog):
    def __init__(self, editor: SheetEditor, target: SheetDocument | None, parent: QWidget) -> None:
        super().__init__(editor, editor.friends(), parent, "Attack", attacking=True)
        self._others = others(editor)
        targets = [(NO_SHEET, None), *((each.name, d) for d, each in self._others.items())]
        self._targets = Choice[SheetDocument | None]("Target", targets)
        self._targets.set_value(target)
        self._targets.activated.connect(self._choose_target)
        leave_focus_in_the_totals([self._targets])
        self._arms = WeaponChoices(self._sheet, self)
        self._arms.changed.connect(self.refresh)
        self._odds = OddsTable()
        self._odds_of: object = None
        choices = [labelled("Attack", self._targets)] if self._others else []
        choices += [*self._arms.widgets, labelled("against a", self._guards)]
        self._show_target()
        self._assemble([Flow(*choices, gap=0.7), self._odds])

    def ask_for_target(self) -> None:
        if self._others:
            self._targets.setFocus()

    def outcomes(self) -> Outcomes:
        arms, exchange = self._arms, self._answered()
        if (target := self._targets.value()) is None:
            alone = combat.attack(self._sheet, arms.weapon, self.guard, exchange, aim=arms.aim)
            return {self._editor.document: alone}
        attacker, defender = Named(self._sheet, self._name), self._others[target]
        both = duel.strike(attacker, arms.weapon, defender, self.guard, exchange, arms.aim)
        return dict(zip((self._editor.document, target), both, strict=True))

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
        AttackDialog(replace(self._editor, document=target), self._editor.document, parent).open()

    def accept(self) -> None:
        attacker, target = self._editor.document, self._targets.value()
        if self._previewed and target:
            attacker.remembered[AttackDialog] = target.key
            target.remembered[AttackDialog] = attacker.key
        elif self._previewed:
            attacker.remembered.pop(AttackDialog, None)
        super().accept()

    def _target(self) -> Named | None:
        document = self._targets.value()
        return self._others[document] if document else None

    def _answered(self) -> Exchange:
        sheet, arms, target = self._sheet, self._arms, self._target()
        ratings = duel.attacking(sheet, arms.weapon, arms.skill, arms.aim)
        dice, theirs = sheet.dice, None
        warnings = turns.roll_warnings(sheet, is_action=True)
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
        if (question := (dice, ratings, target, self.guard)) != self._odds_of:
            self._odds_of = question
            odds = {
                g: exchange_odds(dice, ratings, duel.defending(target.sheet, g)) for g in GUARDS
            }
            self._odds.show_odds(odds, self.guard)

    def _choose_target(self) -> None:
        self._show_target()
        self.refresh()

    def _show_target(self) -> None:
        target = self._target()
        for guard, button in zip(GUARDS, self._guards.buttons, strict=True):
            rating = number(duel.defending(target.sheet, guard).attack.total) if target else ""
            button.set_label(f"{guard.label} {rating}".strip())
            if target and guard is duel.best_guard(target.sheet):
                button.setChecked(True)
        self.confirm.set_label("Apply to both sheets" if target else "Apply to sheet")
