"""An exchange between two sheets, made of each one's own side of it."""

from collections.abc import Iterable
from typing import NamedTuple

from cybersheet.games.rules.derived_values import Derived, Term
from cybersheet.games.sevenstats.formulas import ratings
from cybersheet.games.sevenstats.model.attack_table import Guard
from cybersheet.games.sevenstats.model.contest import Exchange
from cybersheet.games.sevenstats.model.sheet import SevenStatsSheet, Weapon
from cybersheet.games.sevenstats.rules import combat
from cybersheet.games.sevenstats.wording.receipts import Result, kept_from_the_squad


class Named(NamedTuple):
    sheet: SevenStatsSheet
    name: str  # such as "Bandit 2"


class Ratings(NamedTuple):
    """What one side adds to its dice in each contest."""

    attack: Derived
    stun: Derived
    wound: Derived

    def modified(self, modifiers: Iterable[int]) -> "Ratings":
        pairs = zip(self, modifiers, strict=True)
        return Ratings(*(rating.plus(Term("modifier", by)) for rating, by in pairs))


def attacking(
    sheet: SevenStatsSheet, weapon: Weapon | None, skill: str | None, aim: int | None
) -> Ratings:
    sheet = ratings.fighting(sheet).but(aim=aim)
    return Ratings(
        ratings.attack_by(sheet, weapon, skill),
        ratings.damage(sheet, "stun", weapon),
        ratings.damage(sheet, "wound", weapon),
    )


def defending(sheet: SevenStatsSheet, guard: Guard) -> Ratings:
    sheet = ratings.fighting(sheet)
    return Ratings(
        ratings.guard(sheet, guard),
        ratings.toughness(sheet, "stun"),
        ratings.toughness(sheet, "wound"),
    )


def best_guard(sheet: SevenStatsSheet) -> Guard:
    """Among equals a parry, which alone can earn a counter attack."""
    return max(Guard, key=lambda guard: ratings.guard(sheet, guard).total)


def strike(
    attacker: Named,
    weapon: Weapon | None,
    defender: Named,
    guard: Guard,
    exchange: Exchange,
    aim: int | None = None,
    *,
    is_counter: bool = False,
) -> tuple[Result, Result]:
    """What it does to the attacker, and to the defender."""
    scores, melee = ratings.scores(attacker.sheet, weapon), combat.is_melee(weapon)
    made = combat.attack(
        attacker.sheet,
        weapon,
        guard,
        exchange,
        target=defender.name,
        target_sheet=defender.sheet,
        aim=aim,
        is_counter=is_counter,
    )
    met = combat.defend(
        defender.sheet,
        guard,
        exchange,
        scores,
        name=defender.name,
        attacker=attacker.name,
        melee=melee,
    )
    return kept_from_the_squad(made), met
