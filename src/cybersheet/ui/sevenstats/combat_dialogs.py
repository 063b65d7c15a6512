"""Defending and attacking, in stages: the attack contest, then stun and wound only on a hit."""

from PySide6.QtWidgets import QWidget

from cybersheet.games.problems import Refusal
from cybersheet.games.sevenstats import combat, derived
from cybersheet.games.sevenstats.contest import Exchange, MissingScore, Scores
from cybersheet.games.sevenstats.receipts import Result
from cybersheet.games.sevenstats.sheet import SevenStatsSheet, Weapon, WeaponKind
from cybersheet.games.sevenstats.stats import Stat
from cybersheet.games.sevenstats.tables import ATTACK_TABLE, STUN_TABLE, WOUND_TABLE, Guard
from cybersheet.games.terms import number, signed
from cybersheet.ui.documents.editor import Editor
from cybersheet.ui.parts.fields import labelled, options_of
from cybersheet.ui.parts.preview_dialog import PreviewDialog
from cybersheet.ui.parts.receipt_card import ReceiptCard
from cybersheet.ui.sevenstats.contest_form import ContestForm
from cybersheet.ui.sevenstats.number_fields import rating_field
from cybersheet.ui.widgets.buttons import Check, Segments
from cybersheet.ui.widgets.card import Card
from cybersheet.ui.widgets.choice import Choice
from cybersheet.ui.widgets.flow import Flow
from cybersheet.ui.widgets.layout import STRETCH, Item, column, row
from cybersheet.ui.widgets.numbers import Stepper
from cybersheet.ui.widgets.text import hint
from cybersheet.ui.widgets.theme import em

_GUARDS = tuple(Guard)
_SCORE_HELP = "That is their STR or damage substat, plus their weapon, with no dice."


def open_defence(guard: Guard, editor: Editor[SevenStatsSheet], parent: QWidget) -> None:
    DefenceDialog(guard, editor, parent).open()


def open_attack(editor: Editor[SevenStatsSheet], parent: QWidget) -> None:
    AttackDialog(editor, parent).open()


class _ExchangeDialog(PreviewDialog[SevenStatsSheet]):
    def __init__(
        self, editor: Editor[SevenStatsSheet], parent: QWidget, title: str, attacking: bool
    ) -> None:
        super().__init__(editor, parent, title, width=76)
        self._attacking = attacking
        self._contests = self.attack, self.stun, self.wound = tuple(
            ContestForm(name, table, attacking, self._sheet.dice)
            for name, table in (
                ("Attack", ATTACK_TABLE),
                ("Stun", STUN_TABLE),
                ("Wound", WOUND_TABLE),
            )
        )
        self._answers = [field for contest in self._contests for field in contest.answers]
        self._by_margin = Check("Margins only: the GM hides totals")
        self._modifier_note = hint()
        self.receipt = ReceiptCard()
        self.receipt.setMinimumHeight(em(22))

    def _assemble(self, top: Item, *after_damage: Item) -> None:
        self._damage = Card(self._modifier_note, self.stun, self.wound, *after_damage, gap=0.7)
        about = hint("Type whole totals, with every bonus and wound penalty already in them.")
        inputs = column(Card(about, self.attack, self._by_margin), self._damage, STRETCH)
        self.set_content(column(top, (row((inputs, 3), (self.receipt, 2), gap=0.7), 1)))
        for contest in self._contests:
            contest.changed.connect(self.refresh)
        self._by_margin.toggled.connect(self._use_margins)
        self.refresh()
        self.attack.theirs.setFocus()

    def _exchange(self) -> Exchange:
        """Also shows the stage that the answers have reached."""
        margin = self.attack.margin()
        exchange = Exchange(margin or 0, self.stun.margin(), self.wound.margin())
        modifier = None if margin is None else exchange.attack.modifier
        self._damage.setVisible(modifier is not None)
        self._modifier_note.setText(
            f"Leave the damage modifier of {signed(modifier or 0)} out: the app adds it."
        )
        self._show_ratings(modifier or 0)
        if margin is None:
            warnings = combat.roll_warnings(self._sheet, is_action=self._attacking)
            raise Refusal("\n".join(["Type the attack contest to see the result.", *warnings]))
        return exchange

    def _show_ratings(self, modifier: int) -> None:
        raise NotImplementedError

    def prompt(self) -> None:
        """Enter moves on to the next number that is needed."""
        for field in self._answers:
            if field.isVisible() and field.number() is None:
                field.setFocus()
                field.selectAll()
                return

    def _use_margins(self, on: bool) -> None:
        for contest in self._contests:
            contest.use_margin(on)
        self.refresh()
        self.prompt()


class DefenceDialog(_ExchangeDialog):
    def __init__(self, guard: Guard, editor: Editor[SevenStatsSheet], parent: QWidget) -> None:
        super().__init__(editor, parent, "Defend", attacking=False)
        self._guards = Segments(
            *(f"{g.label} {number(derived.guard(self._sheet, g).total)}" for g in _GUARDS)
        )
        self._guards.buttons[_GUARDS.index(guard)].setChecked(True)
        self._guards.chosen.connect(self.refresh)
        self._scores = {
            name: rating_field(f"Attacker’s {name} score") for name in ("stun", "wound")
        }
        self._score_rows = {
            name: labelled(field.accessibleName(), field) for name, field in self._scores.items()
        }
        self._answers += self._scores.values()
        for field in self._scores.values():
            field.changed.connect(self.refresh)
            field.setToolTip(_SCORE_HELP)
        self._assemble(row(self._guards, STRETCH), Flow(*self._score_rows.values(), gap=0.8))

    def outcome(self) -> Result:
        exchange = self._exchange()
        scores = []
        for (name, field), contest in zip(self._scores.items(), self._contests[1:], strict=True):
            given = contest.their_score  # for the odds, which saves asking again
            self._score_rows[name].setVisible(given is None and name in exchange.scores_needed)
            scores.append(field.number() if given is None else given)
        guard, totals = _GUARDS[self._guards.index], self.attack.totals()
        try:
            return combat.defend(self._sheet, guard, exchange, Scores(*scores), totals)
        except MissingScore as missing:
            rows = (each.name for each in (exchange.attack, exchange.stun, exchange.wound) if each)
            raise Refusal(f"{' · '.join(rows)}\n{missing}\n{_SCORE_HELP}") from None

    def _show_ratings(self, modifier: int) -> None:
        guard = _GUARDS[self._guards.index]
        self.attack.show_rating(guard, derived.guard(self._sheet, guard))
        self.stun.show_rating("toughness", derived.toughness(self._sheet, "stun"), modifier)
        self.wound.show_rating("toughness", derived.toughness(self._sheet, "wound"), modifier)


class AttackDialog(_ExchangeDialog):
    def __init__(self, editor: Editor[SevenStatsSheet], parent: QWidget) -> None:
        super().__init__(editor, parent, "Attack", attacking=True)
        sheet = self._sheet
        self._weapons = Choice(
            "Weapon", [("Unarmed", None), *((w.title, w) for w in sheet.weapons)]
        )
        self._weapons.set_value(sheet.weapon)
        self._kind = Choice("Kind of attack", options_of(WeaponKind))
        self._skill = Choice[str]("Rolled with")
        self._aimed, self._aim_bonus = Check("Aimed"), Stepper("Aim bonus", -99, 99, digits=2)
        self._guard = Choice("Their defence", options_of(Guard))
        self._choose_weapon()
        self._weapons.activated.connect(self._choose_weapon)
        self._kind.activated.connect(self._choose_kind)
        for choice in self._weapons, self._kind, self._skill, self._guard:
            choice.activated.connect(self.refresh)
        self._aimed.toggled.connect(self.refresh)
        self._aim_bonus.changed.connect(self.refresh)
        self._aimed.setToolTip("Aiming takes a turn and an AWA roll. The GM gives the bonus.")
        self._assemble(
            Flow(
                self._weapons,
                self._kind,
                labelled("with", self._skill),
                labelled("against a", self._guard),
                self._aimed,
                self._aim_bonus,
                gap=0.7,
            )
        )
        self.confirm.set_label("Add to log")

    def outcome(self) -> Result:
        return combat.attack(
            self._sheet,
            self._weapon(),
            self._guard.value(),
            self._exchange(),
            self.attack.totals(),
            self._aim(),
        )

    def _weapon(self) -> Weapon:
        """The chosen weapon, as it is used this time."""
        weapon: Weapon = self._weapons.value() or Weapon(name="Unarmed")
        return weapon.but(kind=self._kind.value(), skill=self._skill.value())

    def _aim(self) -> int | None:
        return self._aim_bonus.value() if self._aimed.isChecked() else None

    def _choose_weapon(self) -> None:
        weapon = self._weapons.value()
        self._kind.set_value(weapon.kind if weapon else WeaponKind.MELEE)
        self._choose_kind()

    def _choose_kind(self) -> None:
        missile = self._kind.value() is WeaponKind.MISSILE
        sheet, weapon = self._sheet, self._weapons.value()
        names = sheet.missile_skills if missile else sheet.substats.get(Stat.PROWESS, {})
        # No substat or skill can have a blank name, so a space stands for none.
        plain = ("No skill (AWA)" if missile else "Prowess", " ")
        self._skill.set_options([plain, *((name.capitalize(), name) for name in names)])
        if weapon:
            self._skill.set_value(weapon.skill_name)
        self._aimed.setEnabled(self._kind.value() is not WeaponKind.MELEE)
        self._aimed.setChecked(self._aimed.isChecked() and self._aimed.isEnabled())

    def _show_ratings(self, modifier: int) -> None:
        sheet, weapon = self._sheet, self._weapon()
        self._aim_bonus.setEnabled(self._aimed.isChecked())
        self.attack.show_rating("attack", derived.attack(sheet, weapon, self._aim() or 0))
        self.stun.show_rating("damage", derived.damage(sheet, "stun", weapon), modifier)
        self.wound.show_rating("damage", derived.damage(sheet, "wound", weapon), modifier)
