"""Suits, consumables, roles and Origins."""

import pytest

from cybersheet.common.refusal import Refusal
from cybersheet.games.cybercore.formulas import attempts
from cybersheet.games.cybercore.formulas.defence_tables import Defence
from cybersheet.games.cybercore.model.gear import BOOK_TYPES, Consumable, Suit, new_suit
from cybersheet.games.cybercore.model.pack import Origin
from cybersheet.games.cybercore.model.sheet import new_sheet
from cybersheet.games.cybercore.rules import armour, recovery
from cybersheet.games.cybercore.rules.attack import dr_against, read_damage_type
from tests.characters import griffin, stats, suit, vex


def test_a_new_character_and_a_new_suit_start_plain():
    sheet, vest = new_sheet(), new_suit()
    assert (sheet.core, sheet.rank, set(sheet.stats.model_dump().values())) == ("combat", 1, {1})
    assert [(pool.name, pool.current, pool.max) for pool in sheet.pools] == [("Grind", 0, 0)]
    assert (vest.armour_class, vest.quality.current, bool(vest.name)) == ("light", 6, True)
    assert {name: dr.max for name, dr in vest.dr.items()} == dict.fromkeys(BOOK_TYPES, 0)


def test_one_suit_is_worn_at_a_time_and_each_keeps_its_wear():
    one = armour.with_suit_added(griffin(armour=[]), vex().suit.but(worn=False))
    two = armour.with_suit_added(one, new_suit())
    assert [each.worn for each in two.armour] == [True, False]
    swapped = armour.wear(two, 1).sheet
    assert (swapped.worn_index, armour.wear(two, None).sheet.worn_index) == (1, None)
    assert armour.wear(swapped, 0).sheet == two


def test_a_pack_keeps_a_suit_as_new():
    worn = Suit.model_validate(suit(quality=1, keys={"owed_checks": ["slash"]}, slash=(0, 4)))
    assert worn.as_new() == Suit.model_validate(suit(keys={"worn": False}, slash=4))


def test_a_consumable_joins_only_its_like():
    sheet = griffin(consumables=[{"name": "Patch", "heals": n, "count": 2} for n in (1, 2)])
    for heals, counts in (2, [2, 5]), (3, [2, 2, 3]):
        after = armour.with_consumable_added(sheet, Consumable(name="Patch", heals=heals, count=3))
        assert [item.count for item in after.consumables] == counts


@pytest.mark.parametrize(
    ("before", "after"),
    [((15, 5), (13, 4)), ((0, 1), (0, 0)), ((3, 0), (1, 0))],
)
def test_an_item_that_heals_and_treats_does_what_it_can(before, after):
    nanites = Consumable(heals=2, treats_wound=True)
    sheet = recovery.receive_item(
        griffin(hits_marked=before[0], wounds=before[1]), nanites, "Vex"
    ).sheet
    assert (sheet.hits_marked, sheet.wounds) == after


def test_dr_is_met_only_in_a_whole_suit_that_has_it():
    assert [dr_against(griffin(armour=[suit(quality=q, slash=3)]), "slash") for q in (1, 0)] == [
        3,
        0,
    ]
    assert dr_against(griffin(), "acid") == dr_against(griffin(armour=[]), "slash") == 0


def test_any_name_of_up_to_100_letters_is_a_damage_type():
    assert (read_damage_type(" X "), read_damage_type("x" * 100)) == ("x", "x" * 100)
    for text in " ", "x" * 101:
        with pytest.raises(Refusal, match="damage type"):
            read_damage_type(text)


def test_attempts_can_be_set_by_hand():
    after = attempts.with_left(griffin(), Defence.DODGE, 1)
    assert after == griffin(fight={"dodges_used": 4})


def test_only_the_engineering_core_starts_with_a_role():
    assert (vex().role_names, griffin().role_names) == (["Engineer"], [])
    assert vex(roles={"engineer": False, "medic": True}).role_names == ["Medic"]


def test_an_origin_sets_only_the_stats_that_it_has():
    after = Origin(name="Rodi", stats={"mass": 9}).applied_to(griffin())
    assert after == griffin(origin="Rodi", stats=stats("griffin", mass=9))
    assert Origin.of(vex()).applied_to(griffin()) == griffin(origin="Cyborg", stats=stats("vex"))


def test_an_item_that_neither_heals_nor_treats_is_only_used_up():
    assert recovery.use_consumable(griffin(consumables=[{}]), 0).sheet == griffin(
        consumables=[{"count": 0}]
    )
