from itertools import permutations

import pytest

from cybersheet.games.sevenstats.formulas import ratings
from cybersheet.games.sevenstats.formulas.movement import movement, movement_working
from cybersheet.games.sevenstats.model.sheet import Weapon, WeaponKind, new_sheet
from cybersheet.games.sevenstats.model.stats import Stat, band
from tests.characters import mara, stats


def totals(sheet):
    return {each.label: each.of(sheet).total for each in ratings.Rating}


@pytest.mark.parametrize(
    ("low", "high", "name"),
    [
        (-2, 1, "Infantile"),
        (2, 4, "Childlike"),
        (5, 7, "Below average"),
        (8, 10, "Average"),
        (11, 13, "Professional"),
        (14, 16, "Elite"),
        (17, 19, "Superlative"),
        (20, 22, "Record-breaking"),
        (23, 42, "Beyond mortal"),
        (43, 89, "Inmortal"),
        (90, 999, "Divine"),
    ],
)
def test_both_ends_of_each_band(low, high, name):
    assert band(low) == band(high) == name


def test_walking_by_athleticism():
    sheets = (mara(stats=stats("mara", athleticism=n)) for n in range(1, 13))
    feet = [movement(sheet).walk for sheet in sheets]
    assert feet == [0, 0, 5, 10, 15, 15, 15, 30, 30, 30, 35, 40]


@pytest.mark.parametrize(
    ("keys", "modes"),
    [
        ({}, (35, 11, 11, None)),
        ({"flies": True, "adapted": "swim"}, (11, 35, 11, 70)),
        ({"adapted": "climb"}, (11, 11, 35, None)),
        ({"substats": {"athleticism": {"Speed": 14}}}, (50, 16, 16, None)),
    ],
)
def test_each_way_of_moving(keys, modes):
    assert movement(mara(**keys)) == modes


@pytest.mark.parametrize(
    ("severity", "inside", "outside"),
    [
        ("flesh", 0, 0),
        ("normal", -1, -3),
        ("deep", -3, -6),
        ("mortal", -6, -9),
        ("critical", -9, -12),
    ],
)
def test_each_wounds_penalty(severity, inside, outside):
    sheets = (mara(wounds=[{"severity": severity}], in_combat=on) for on in (True, False))
    assert [ratings.penalty(sheet).total for sheet in sheets] == [inside, outside]


def test_wounds_add_up_only_if_the_table_says_so():
    assert ratings.penalty(mara()).working == "Deep wound −3"
    assert ratings.penalty(mara(table={"wound_penalties": "sum"})).total == -4


def test_the_fighting_ratings_take_substats_gear_and_wounds():
    sheet = mara(
        substats={"prowess": {"sword": 15, "block": 11}, "awareness": {"reaction": 12}},
        weapons=[{"name": "Sword", "stun": 1, "wound": 4, "in_hand": True}],
        armour=[{"stun": 2, "wound": 3}, {"wound": 1}, {"stun": 9, "worn": False}],
    )
    assert totals(sheet) == {
        "Attack": 12,
        "Parry": 10,
        "Block": 8,
        "Dodge": 8,
        "Initiative": 9,
        "Stun damage": 11,
        "Wound damage": 14,
        "Stun toughness": 12,
        "Wound toughness": 14,
    }


def test_a_missile_is_a_skill_or_awareness_less_its_penalty():
    bow = Weapon(name="Bow", kind="missile", unskilled=-5)
    assert ratings.attack(mara(), bow).working == "AWA 9 − wounds 3 − unskilled 5"
    assert ratings.attack(mara(missile_skills={"bow": 14}, aim=2), bow).total == 13


@pytest.mark.parametrize(("awareness", "thrown"), [(13, False), (14, True)])
def test_what_may_be_aimed(awareness, thrown):
    sheet = mara(stats=stats("mara", awareness=awareness))
    assert [ratings.may_aim(sheet, kind) for kind in WeaponKind] == [False, thrown, True]


def test_lasting_losses_add_up_and_reach_substats():
    sheet = mara(losses=[{"stat": "prowess", "amount": -3}, {"stat": "prowess", "amount": -6}])
    assert ratings.score(sheet, Stat.PROWESS).total == 4
    assert ratings.score(sheet, Stat.PROWESS, "sword").total == 6


def test_aim_helps_no_melee_attack_and_a_substat_can_be_left_out():
    sheet, sword = mara(aim=2), Weapon(name="Sword")
    assert [ratings.attack(sheet, each).total for each in (sword, None)] == [12, 10]
    assert ratings.attack_by(sheet, sword, None).total == 10


def test_damage_toughness_and_dodge_take_their_substats():
    substats = {"strength": {"damage": 14, "toughness": 7}, "athleticism": {"dodge": 16}}
    found = totals(mara(substats=substats))
    names = "Stun damage", "Wound damage", "Stun toughness", "Wound toughness", "Dodge"
    assert [found[name] for name in names] == [14, 14, 7, 7, 13]


def test_a_fight_takes_the_in_combat_penalty_from_its_first_roll():
    sheet = mara(in_combat=False)
    rolls = ratings.Rating.PARRY, ratings.Rating.DODGE, ratings.Rating.INITIATIVE
    assert [each.of(sheet).total for each in rolls] == [10, 8, 6]


@pytest.mark.parametrize(
    ("keys", "working"),
    [
        ({"stats": stats("mara", athleticism=2)}, "ATH 2 gives under a foot to walk"),
        ({"adapted": "swim", "flies": True}, "ATH 11 gives 35 ft to swim"),
    ],
)
def test_movement_explains_itself(keys, working):
    flight = " of that, and flying covers double" if "flies" in keys else ""
    ending = f". Other ways of moving cover a third{flight}."
    assert movement_working(mara(**keys)) == working + ending


def test_movement_in_words_leaves_out_flight_for_those_who_cannot():
    assert str(movement(mara())) == "Walk 35 ft · Swim 11 ft · Climb 11 ft"


def test_a_new_character_is_average():
    assert {score for _, score in new_sheet().stats} == {9}


def test_the_worst_wound_counts_wherever_it_stands():
    for severities in permutations(("normal", "deep", "mortal")):
        sheet = mara(wounds=[{"severity": severity} for severity in severities])
        assert ratings.penalty(sheet).total == -6
