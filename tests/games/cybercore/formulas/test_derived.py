import pytest

from cybersheet.games.cybercore.formulas import derived
from cybersheet.games.cybercore.formulas.state import State, state
from cybersheet.games.cybercore.rules.armour import wear
from cybersheet.games.model.editing import put
from tests.characters import griffin, modifier, stats, suit, vex


def test_each_value_shows_its_terms():
    sheet = vex()
    assert derived.af(sheet).working == "Fortitude 2 + Mass 3 + Armour 6 + Rank 3"
    assert derived.df(sheet).working == "Rank 3 × 11 + Agility 3 + Perception 2 − 4"
    assert derived.ef(sheet).working == (
        "Rank 3 × 11 + Foresight 2 + Reflex 3 + Trajectory AI Mod 3"
    )
    assert derived.hits(sheet).working == "8 + Fortitude 2 + Mass 3 + Rank 3 × 2"
    assert derived.max_wounds(sheet).working == "Fortitude 2 + Willpower 1 + Mass 3"


@pytest.mark.parametrize(
    ("core", "hits"), [("combat", 42), ("engineering", 32), ("overwatch", 22), ("sysops", 22)]
)
def test_the_core_sets_hits_per_rank(core, hits):
    assert derived.hits(griffin(core=core, rank=10)).total == hits


@pytest.mark.parametrize(
    ("armour", "df", "arc"),
    [([], 21, 5), ([suit("light")], 16, 5), ([suit("medium")], 11, 3), ([suit("heavy")], 6, 0)],
)
def test_the_class_sets_df_and_arc(armour, df, arc):
    sheet = griffin(armour=armour)
    assert (derived.df(sheet).total, derived.arc(sheet).total) == (df, arc)


@pytest.mark.parametrize(("reflex", "arc"), [(0, 5), (5, 5), (6, 6)])
def test_unarmoured_arc_is_reflex_and_at_least_5(reflex, arc):
    assert derived.arc(griffin(armour=[], stats=stats("griffin", reflex=reflex))).total == arc


def test_there_is_always_one_evade():
    assert derived.evades(griffin(stats=stats("griffin", agility=0))).total == 1


def test_rounding_follows_the_rule_and_says_that_the_example_differs():
    by_rule, by_example = griffin(), griffin(table={"armour_af_rounding": "up"})
    assert (derived.af(by_rule).total, derived.af(by_example).total) == (14, 15)
    assert "its example rounds up" in derived.af(by_rule).note
    assert list(map(derived.af_by_other_rounding, (by_rule, by_example))) == [15, 14]
    assert derived.af_by_other_rounding(vex()) is None


def test_armour_af_can_follow_current_dr():
    assert derived.af(vex(table={"armour_af_from": "current"})).total == 13


def test_dodges_by_reflex_are_capped_before_modifiers():
    table, mods = {"dodges": "reflex"}, [modifier("arc", 2)]
    assert derived.dodges(griffin(table=table)).total == 2
    assert derived.dodges(griffin(table=table, modifiers=mods)).total == 4
    assert derived.dodges(griffin(table=table, modifiers=mods, armour=[suit("heavy")])).total == 2


def test_added_types_count_toward_af_unless_environmental():
    sheet = griffin(armour=[suit(slash=2, acid=4, grav=9)])
    assert derived.af(sheet).total == 8
    assert derived.af(put(sheet, ("armour", 0, "dr", "acid", "environmental"), True)).total == 6


def test_a_broken_suit_gives_no_af_but_still_sets_arc_and_df():
    sheet = griffin(armour=[suit("heavy", quality=0, keys={"powered": True}, slash=8)])
    assert [f(sheet).total for f in (derived.af, derived.df, derived.arc)] == [5, 6, 0]
    assert sheet.suit.description == "Heavy, broken, powered down"


@pytest.mark.parametrize(
    ("target", "floor"),
    [("af", -85), ("df", -83), ("ef", -85), ("arc", 0), ("hits", 1), ("max_wounds", 0)],
)
def test_only_some_values_have_a_floor(target, floor):
    assert getattr(derived, target)(griffin(modifiers=[modifier(target, -99)])).total == floor


def test_a_modifier_counts_while_active_and_while_its_suit_is_worn():
    assert derived.ef(griffin(modifiers=[modifier("ef", 3, active=False)])).total == 14
    sheet = griffin(armour=[suit(keys={"modifiers": [modifier("ef", 3)]})])
    assert derived.ef(sheet).total == 17
    assert derived.ef(wear(sheet, None).sheet).total == 14


def test_a_typo_in_a_stat_is_harmless_and_reversible():
    sheet = vex(hits_marked=18)
    typo = put(sheet, ("stats", "mass"), 0)
    assert (derived.hits_left(typo), typo.wounds, state(typo)) == (0, 1, State.DOWN)
    assert put(typo, ("stats", "mass"), 3) == sheet


def test_dodges_by_reflex_stop_at_0_and_name_the_table_setting():
    dodges = derived.dodges(griffin(table={"dodges": "reflex"}, modifiers=[modifier("arc", -9)]))
    assert (dodges.total, "Table setting" in dodges.note) == (0, True)


@pytest.mark.parametrize("rounding", ["down", "up"])
@pytest.mark.parametrize(("dr", "rounded"), [(3, True), (4, False)])
def test_the_note_on_af_speaks_of_rounding_only_where_there_was_any(rounding, dr, rounded):
    note = derived.af(griffin(armour=[suit(slash=dr)], table={"armour_af_rounding": rounding})).note
    assert (f"DR of {dr}" in note, f"rounded {rounding}" in note) == (True, rounded)


def test_each_factor_notes_the_origins_base():
    for factor, base in (
        (derived.af, "AF is Fortitude 1"),
        (derived.df, "DF is Agility 2"),
        (derived.ef, "EF is Foresight 1"),
    ):
        assert f"base {base}" in factor(griffin()).note
