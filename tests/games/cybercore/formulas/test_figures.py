import pytest

from cybersheet.games.cybercore.formulas import defence_factors, health
from cybersheet.games.cybercore.formulas.arc import arc, dodges, evades
from cybersheet.games.cybercore.formulas.state import State, state
from cybersheet.games.cybercore.rules.armour import wear
from cybersheet.games.model.editing import put
from tests.characters import griffin, modifier, stats, suit, vex


def test_each_value_shows_its_terms():
    sheet = vex()
    assert defence_factors.af(sheet).working == "Fortitude 2 + Mass 3 + Armour 6 + Rank 3"
    assert defence_factors.df(sheet).working == "Rank 3 × 11 + Agility 3 + Perception 2 − 4"
    assert defence_factors.ef(sheet).working == (
        "Rank 3 × 11 + Foresight 2 + Reflex 3 + Trajectory AI Mod 3"
    )
    assert health.hits(sheet).working == "8 + Fortitude 2 + Mass 3 + Rank 3 × 2"
    assert health.max_wounds(sheet).working == "Fortitude 2 + Willpower 1 + Mass 3"


@pytest.mark.parametrize(
    ("core", "hits"), [("combat", 42), ("engineering", 32), ("overwatch", 22), ("sysops", 22)]
)
def test_the_core_sets_hits_per_rank(core, hits):
    assert health.hits(griffin(core=core, rank=10)).total == hits


@pytest.mark.parametrize(
    ("armour", "df", "allowed"),
    [([], 21, 5), ([suit("light")], 16, 5), ([suit("medium")], 11, 3), ([suit("heavy")], 6, 0)],
)
def test_the_class_sets_df_and_arc(armour, df, allowed):
    sheet = griffin(armour=armour)
    assert (defence_factors.df(sheet).total, arc(sheet).total) == (df, allowed)


@pytest.mark.parametrize(("reflex", "allowed"), [(0, 5), (5, 5), (6, 6)])
def test_unarmoured_arc_is_reflex_and_at_least_5(reflex, allowed):
    assert arc(griffin(armour=[], stats=stats("griffin", reflex=reflex))).total == allowed


def test_there_is_always_one_evade():
    assert evades(griffin(stats=stats("griffin", agility=0))).total == 1


def test_rounding_follows_the_rule_and_says_that_the_example_differs():
    by_rule, by_example = griffin(), griffin(table={"armour_af_rounding": "up"})
    assert (defence_factors.af(by_rule).total, defence_factors.af(by_example).total) == (14, 15)
    assert "its example rounds up" in defence_factors.af(by_rule).note
    assert list(map(defence_factors.af_by_other_rounding, (by_rule, by_example))) == [15, 14]
    assert defence_factors.af_by_other_rounding(vex()) is None


def test_armour_af_can_follow_current_dr():
    assert defence_factors.af(vex(table={"armour_af_from": "current"})).total == 13


def test_dodges_by_reflex_are_capped_before_modifiers():
    table, mods = {"dodges": "reflex"}, [modifier("arc", 2)]
    assert dodges(griffin(table=table)).total == 2
    assert dodges(griffin(table=table, modifiers=mods)).total == 4
    assert dodges(griffin(table=table, modifiers=mods, armour=[suit("heavy")])).total == 2


def test_added_types_count_toward_af_unless_environmental():
    sheet = griffin(armour=[suit(slash=2, acid=4, grav=9)])
    assert defence_factors.af(sheet).total == 8
    assert (
        defence_factors.af(put(sheet, ("armour", 0, "dr", "acid", "environmental"), True)).total
        == 6
    )


def test_a_broken_suit_gives_no_af_but_still_sets_arc_and_df():
    sheet = griffin(armour=[suit("heavy", quality=0, keys={"powered": True}, slash=8)])
    assert [f(sheet).total for f in (defence_factors.af, defence_factors.df, arc)] == [5, 6, 0]
    assert sheet.suit.description == "Heavy, broken, powered down"


@pytest.mark.parametrize(
    ("formula", "floor"),
    [
        (defence_factors.af, -85),
        (defence_factors.df, -83),
        (defence_factors.ef, -85),
        (arc, 0),
        (health.hits, 1),
        (health.max_wounds, 0),
    ],
)
def test_only_some_values_have_a_floor(formula, floor):
    assert formula(griffin(modifiers=[modifier(formula.__name__, -99)])).total == floor


def test_a_modifier_counts_while_active_and_while_its_suit_is_worn():
    assert defence_factors.ef(griffin(modifiers=[modifier("ef", 3, active=False)])).total == 14
    sheet = griffin(armour=[suit(keys={"modifiers": [modifier("ef", 3)]})])
    assert defence_factors.ef(sheet).total == 17
    assert defence_factors.ef(wear(sheet, None).sheet).total == 14


def test_a_typo_in_a_stat_is_harmless_and_reversible():
    sheet = vex(hits_marked=18)
    typo = put(sheet, ("stats", "mass"), 0)
    assert (health.hits_left(typo), typo.wounds, state(typo)) == (0, 1, State.DOWN)
    assert put(typo, ("stats", "mass"), 3) == sheet


def test_dodges_by_reflex_stop_at_0_and_name_the_table_setting():
    allowed = dodges(griffin(table={"dodges": "reflex"}, modifiers=[modifier("arc", -9)]))
    assert (allowed.total, "Table rule" in allowed.note) == (0, True)


@pytest.mark.parametrize("rounding", ["down", "up"])
@pytest.mark.parametrize(("dr", "rounded"), [(3, True), (4, False)])
def test_the_note_on_af_speaks_of_rounding_only_where_there_was_any(rounding, dr, rounded):
    note = defence_factors.af(
        griffin(armour=[suit(slash=dr)], table={"armour_af_rounding": rounding})
    ).note
    assert (f"DR of {dr}" in note, f"rounded {rounding}" in note) == (True, rounded)


def test_each_factor_notes_the_origins_base():
    for factor, base in (
        (defence_factors.af, "AF is Fortitude 1"),
        (defence_factors.df, "DF is Agility 2"),
        (defence_factors.ef, "EF is Foresight 1"),
    ):
        assert f"base {base}" in factor(griffin()).note
