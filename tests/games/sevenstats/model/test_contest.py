from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from cybersheet.games.rules.derived_values import Derived, Term
from cybersheet.games.sevenstats.formulas.injury import grave_harm
from cybersheet.games.sevenstats.model.attack_table import ATTACK_TABLE, Guard
from cybersheet.games.sevenstats.model.contest import Exchange, MissingScore, Scores
from cybersheet.games.sevenstats.model.dice import Dice
from cybersheet.games.sevenstats.model.margins import margins, row_for
from cybersheet.games.sevenstats.model.wound_table import WOUND_TABLE
from cybersheet.games.sevenstats.wording.exchange_text import report


def exchange(rows):
    """Of three rows, each special, exceptional or critical, named by their initials."""
    attack, stun, wound = ({"s": 6, "e": 7, "c": 10}[letter] for letter in rows)
    modifier = Exchange(attack).attack.modifier
    return Exchange(attack, stun - modifier, wound - modifier)


@pytest.mark.parametrize(
    ("low", "high", "key", "modifier"),
    [
        (-99, -10, "critical_failure", None),
        (-9, -7, "exceptional_failure", None),
        (-6, -4, "special_failure", None),
        (-3, -1, "normal_failure", None),
        (0, 0, "graze", -3),
        (1, 3, "normal", 0),
        (4, 6, "special", 3),
        (7, 9, "exceptional", 6),
        (10, 99, "critical", 9),
    ],
)
def test_both_ends_of_each_attack_row(low, high, key, modifier):
    for margin in low, high:
        assert (Exchange(margin).attack.key, Exchange(margin).attack.modifier) == (key, modifier)


@pytest.mark.parametrize(
    ("low", "high", "stun", "wound"),
    [
        (-99, -1, "none", None),
        (0, 0, "tie", "flesh"),
        (1, 3, "normal", "normal"),
        (4, 6, "special", "deep"),
        (7, 9, "exceptional", "mortal"),
        (10, 99, "critical", "critical"),
    ],
)
@pytest.mark.parametrize(("attack", "modifier"), [(0, -3), (1, 0), (10, 9)])
def test_both_ends_of_each_damage_row(low, high, stun, wound, attack, modifier):
    for margin in low, high:
        found = Exchange(attack, margin - modifier, margin - modifier)
        assert (found.stun.key, found.wound.key) == (stun, wound)


def test_a_miss_ignores_the_damage_rolls():
    miss = Exchange(-1, 20, 20)
    assert (miss.stun, miss.wound, *grave_harm(miss, Scores())) == (None,) * 5


@pytest.mark.parametrize(
    ("rows", "difficulty", "die"),
    [("ees", 16, 100), ("ecs", 19, 1000), ("ces", 19, 1000), ("ccs", 22, None)],
)
def test_each_coma(rows, difficulty, die):
    coma, maiming, death = grave_harm(exchange(rows), Scores(stun=10))
    assert (coma.difficulty, coma.die, maiming, death) == (difficulty, die, None, None)


@pytest.mark.parametrize(
    ("rows", "difficulty", "major"),
    [("ese", 17, False), ("esc", 20, False), ("cse", 20, False), ("csc", 23, True)],
)
def test_each_maiming(rows, difficulty, major):
    coma, maiming, death = grave_harm(exchange(rows), Scores(wound=11))
    assert (maiming.difficulty, maiming.major, coma, death) == (difficulty, major, None, None)


@pytest.mark.parametrize("rows", ["".join(rows) for rows in product("ec", repeat=3)])
@pytest.mark.parametrize(
    ("scores", "by_criticals"),
    [
        (Scores(3, 6), [19, 22, 25, None]),
        (Scores(8, 2), [20, 23, 26, None]),
        (Scores(10, 14), [26, 29, 32, None]),
    ],
)
def test_each_triple(rows, scores, by_criticals):
    coma, maiming, death = grave_harm(exchange(rows), scores)
    assert death.difficulty == by_criticals[rows.count("c")]
    assert None not in (coma, maiming)


@pytest.mark.parametrize("rows", ["scc", "css"])
def test_a_double_needs_an_exceptional_hit_and_one_more(rows):
    assert grave_harm(exchange(rows), Scores()) == (None, None, None)


@pytest.mark.parametrize(("rows", "name"), [("ees", "stun"), ("ese", "wound")])
def test_a_double_asks_for_its_score(rows, name):
    with pytest.raises(MissingScore, match=f"{name} score"):
        grave_harm(exchange(rows), Scores())


@pytest.mark.parametrize(
    ("guard", "margin", "words"),
    [
        ("parry", -4, "counter attack"),
        ("block", -4, "No harm"),
        ("block", -7, "disarm"),
        ("parry", -10, "full action"),
        ("dodge", -10, "ricochet"),
    ],
)
def test_what_a_failure_allows_depends_on_the_guard(guard, margin, words):
    assert words in report(Guard(guard), Exchange(margin), Scores())[0]


@pytest.mark.parametrize(
    ("text", "tidy"),
    [("d20", "1d20"), (" 3D6 ", "3d6"), ("2d10 + 1", "2d10+1"), ("2d6-1", "2d6-1")],
)
def test_dice_as_people_write_them(text, tidy):
    assert str(Dice.read(text)) == tidy


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("banana", "is not dice"),
        ("1d2 0", "is not dice"),
        ("0d6", "at least one die"),
        ("3d1", "two sides"),
        ("21d2", "too large"),
        ("999999d999999", "too large"),
    ],
)
def test_nonsense_and_enormous_dice(text, cause):
    with pytest.raises(ValueError, match=cause):
        Dice.read(text)


def test_the_odds_equal_counting_every_roll():
    dice, sums = Dice.read("2d6+1"), [a + b + 1 for a, b in product(range(1, 7), repeat=2)]
    rows = Counter(row_for(ATTACK_TABLE, 2 + a - d) for a, d in product(sums, sums))
    assert dice.contest_odds(ATTACK_TABLE, 2) == {
        row: Fraction(rows[row], 36**2) for row in ATTACK_TABLE
    }
    assert dice.chance_of(10, 21) == Fraction(6, 36)


def test_rolls_reach_every_total_and_no_other():
    dice, rating = Dice.read("2d3+1"), Derived((Term("STR", 10),))
    assert {dice.total(dice.roll(), rating)[0] for _ in range(200)} == {13, 14, 15, 16, 17}


def test_the_largest_dice_and_the_smallest_are_taken():
    assert [Dice.read(text) for text in ("20d20", "1d2")] == [(20, 20, 0), (1, 2, 0)]
    with pytest.raises(ValueError, match="too large"):
        Dice.read("1d401")


def test_each_rows_range_in_words():
    ranges = [margins(WOUND_TABLE, row) for row in WOUND_TABLE]
    assert ranges == ["≤ −1", "0", "1 to 3", "4 to 6", "7 to 9", "≥ 10"]


@pytest.mark.parametrize(
    ("score", "figures"),
    [(None, ["wound score − 3", "wound score", "wound score + 3"]), (10, ["7", "10", "13"])],
)
def test_a_wounds_rolls_are_given_as_figures_once_the_score_is_known(score, figures):
    texts = (row.effects(score) for row in WOUND_TABLE[3:])
    assert [text.split("STR against ")[1].split(";")[0] for text in texts] == figures


def test_a_wounds_effects_are_only_its_own():
    flesh, critical = WOUND_TABLE[1], WOUND_TABLE[-1]
    assert flesh.effects() == "no penalty"
    assert critical.effects(10).split("; ")[1:] == [
        "a bone breaks",
        "body part: STR against 13",
        "bleeds out in 3 minutes untended",
    ]


def test_a_report_lists_every_consequence():
    lines = report(Guard.PARRY, exchange("ccc"), Scores(10, 11))
    assert [line.split(":")[0] for line in lines] == [
        "Critical stun (margin 10)",
        "Critical wound (margin 10)",
        "Coma",
        "Maimed",
        "Dead",
    ]
    assert "knocked out" in lines[0]
    assert report(Guard.PARRY, Exchange(1), Scores()) == []
