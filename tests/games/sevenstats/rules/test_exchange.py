"""An exchange between two sheets, and its odds."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from cybersheet.games.rules.derived_values import Derived, Term
from cybersheet.games.sevenstats.formulas.injury import with_harm
from cybersheet.games.sevenstats.model.attack_table import Guard
from cybersheet.games.sevenstats.model.contest import Contest, Exchange, Scores, Total
from cybersheet.games.sevenstats.model.dice import Dice
from cybersheet.games.sevenstats.model.sheet import Weapon
from cybersheet.games.sevenstats.odds.exchange import exchange_odds
from cybersheet.games.sevenstats.rules import combat, duel
from cybersheet.games.sevenstats.rules.duel import Named, Ratings
from tests.characters import mara, stats
from tests.games.receipts import told
from tests.games.sevenstats.fights import unhurt

SWORD, BOW = Weapon(name="Sword", stun=1, wound=4), Weapon(name="Bow", kind="missile")


def brak(**keys):
    return unhurt(name="Brak", in_combat=False, **keys)


def strike(weapon, guard, *totals, aim=None):
    contests = tuple(Contest(Total(a), Total(d)) for a, d in totals)
    exchange = Exchange(*(contest.margin for contest in contests), contests=contests)
    return duel.strike(
        Named(mara(), "Mara 2"), weapon, Named(brak(), "Brak 2"), guard, exchange, aim
    )


def totals(ratings):
    return [each.total for each in ratings]


def test_each_sides_ratings_come_from_its_sheet_as_of():
    sheet = mara(in_combat=False, armour=[{"stun": 2, "wound": 3}], aim=9)
    assert totals(duel.attacking(sheet, SWORD, "sword", None)) == [12, 11, 14]
    assert [duel.attacking(sheet, BOW, None, aim).attack.total for aim in (None, 2)] == [3, 5]
    assert totals(duel.defending(sheet, Guard.DODGE)) == [8, 12, 13]


def test_the_best_guard_is_offered_and_among_equals_the_parry():
    nimble = mara(stats=stats("mara", athleticism=14))
    assert [duel.best_guard(sheet) for sheet in (mara(), nimble)] == ["parry", "dodge"]


def test_a_hit_is_each_sheets_own_rule_with_the_attackers_scores():
    attack, defence = strike(SWORD, Guard.BLOCK, (21, 13), (14, 16), (9, 11))
    alone = combat.defend(brak(), Guard.BLOCK, Exchange(8, -2, -2), Scores(11, 14))
    assert (attack.source, attack.sheet, defence.sheet) == (mara(), mara(), alone.sheet)
    assert (defence.sheet.stun.score, defence.sheet.wounds[0].bone_roll) == (11, 11)
    assert told(attack) == (
        "Mara hits Brak 2 with Sword. Exceptional hit: Brak 2 takes a deep wound and "
        "cannot act until a WIL roll meets 11 + dice."
    )
    assert ("from Mara 2" in told(defence), attack.receipt.title) == (True, "Attack on Brak 2")
    for outcome in attack, defence:
        assert outcome.receipt.details[:3] == (
            "Attack against block: 21 against 13, margin 8, exceptional hit",
            "Stun: 20 (14 + exceptional hit 6) against 16",
            "Wound: 15 (9 + exceptional hit 6) against 11",
        )


def test_a_miss_logs_only_its_own_contest_and_the_aim():
    attack, defence = strike(BOW, Guard.DODGE, (3, 13), (14, 16), (9, 11), aim=2)
    line = "Attack against dodge: 3 against 13, margin −10, the attacker’s critical failure"
    assert attack.receipt.details == (line, "Aimed, for +2")
    assert defence.receipt.details == (line, "Now in combat")
    assert attack.receipt.tone == "plain"


@pytest.mark.parametrize(
    ("weapon", "guard", "margin", "allowed", "counter"),
    [
        (SWORD, "parry", -3, "", False),
        (SWORD, "parry", -4, "Brak 2 may counter attack.", True),
        (None, "parry", -7, "Brak 2 may counter with a special maneuver.", True),
        (
            SWORD,
            "parry",
            -10,
            "Brak 2 may counter with a special maneuver, or take one full action.",
            True,
        ),
        (BOW, "parry", -4, "", False),
        (BOW, "parry", -10, "Brak 2 may take one full action.", False),
        (SWORD, "block", -7, "Brak 2 may try to disarm, in melee.", False),
        (BOW, "block", -7, "", False),
        (SWORD, "block", -10, "A melee weapon may break.", False),
        (BOW, "block", -10, "A missile may ricochet.", False),
        (SWORD, "dodge", -10, "", False),
    ],
)
def test_what_a_miss_allows_depends_on_the_weapon(weapon, guard, margin, allowed, counter):
    guard = Guard(guard)
    attack, defence = strike(weapon, guard, (margin, 0))
    assert defence.receipt.summary == (allowed or "No harm.")
    assert attack.receipt.summary == (allowed or f"Brak 2 {guard.verb}.")
    assert combat.may_counter(brak(), guard, Exchange(margin), combat.is_melee(weapon)) is counter


def test_the_stunned_do_not_counter():
    sheet = brak(stun={"level": "special", "score": 9})
    assert not combat.may_counter(sheet, Guard.PARRY, Exchange(-4), melee=True)


@pytest.mark.parametrize(
    ("dice", "leads"), [("1d7", (5, -3, 1)), ("2d3+1", (7, -1, -4)), ("1d4", (-3, 4, 12))]
)
def test_the_odds_equal_putting_every_roll_on_a_sheet(dice, leads):
    dice = Dice.read(dice)
    sums = [sum(faces) for faces in product(range(dice.sides), repeat=dice.number)]
    gaps = Counter(a - d for a, d in product(sums, sums))
    counts, target = Counter(), brak()
    for rolls in product(gaps, repeat=3):
        exchange = Exchange(*(gap + lead for gap, lead in zip(rolls, leads, strict=True)))
        if exchange.attack_margin >= 0:
            after = with_harm(target, exchange, Scores(10, 10))
            worse = (name for name in ("coma", "maimings", "death") if getattr(after, name))
            wounds = (("wound", wound.severity) for wound in after.wounds)
            for event in "hit", ("stun", after.stun.level), *wounds, *worse:
                counts[event] += gaps[rolls[0]] * gaps[rolls[1]] * gaps[rolls[2]]

    def chance(event):
        return Fraction(counts[event], len(sums) ** 6)

    def ratings(*scores):
        return Ratings(*(Derived((Term("", score),)) for score in scores))

    odds = exchange_odds(dice, ratings(*(10 + lead for lead in leads)), ratings(10, 10, 10))
    assert odds == (
        chance("hit"),
        {
            key: chance(("stun", key))
            for key in ("tie", "normal", "special", "exceptional", "critical")
        },
        {key: chance(("wound", key)) for key in ("flesh", "normal", "deep", "mortal", "critical")},
        *map(chance, ("coma", "maimings", "death")),
    )
