"""Checks, abilities, and the pools that they spend."""

import pytest

from cybersheet.common.refusal import Refusal
from cybersheet.games.cybercore.model.abilities import Ability, AbilityKind
from cybersheet.games.cybercore.rules import checks
from cybersheet.games.cybercore.rules.pools import with_pool_renamed
from tests.characters import griffin
from tests.games.receipts import told

SKILLS = AbilityKind.SKILLS


def pools(**currents):
    return [{"name": name, "current": n, "max": 9_999_999} for name, n in currents.items()]


@pytest.mark.parametrize(
    ("keys", "grind"),
    [
        ({"wounds": 1}, 2),
        ({"extra_bane": 1}, 0),
        ({"wounds": 1, "extra_bane": -1}, 0),
        ({"wounds": 1, "pools": pools(Credits=5)}, 0),
    ],
)
def test_grind_burns_only_against_a_wounds_bane(keys, grind):
    assert checks.grind_to_burn(griffin(**{"pools": pools(Credits=5, Grind=2)} | keys)) == grind


@pytest.mark.parametrize(
    ("penalty", "burn", "arithmetic", "summary"),
    [
        (0, False, "40 + Hack 12 − modifier 5 = 47", "At Bane(2)."),
        (10, False, "40 + Hack 12 − modifier 5 − Bane 2 × 10 = 27", "Counting Bane(2)."),
        (
            10,
            True,
            "40 + Hack 12 − modifier 5 − Bane 1 × 10 = 37",
            "Counting Bane(1), 1 Grind burnt to ignore a Wound.",
        ),
    ],
)
def test_a_skill_adds_its_bonus_and_bane_costs_what_the_table_says(
    penalty, burn, arithmetic, summary
):
    sheet = griffin(
        wounds=2,
        skills=[{"name": "Hack", "bonus": 12}],
        pools=pools(Grind=2),
        table={"bane_penalty": penalty},
    )
    outcome = checks.roll_ability(sheet, SKILLS, 0, die=40, modifier=-5, burn_grind=burn)
    assert outcome.receipt.arithmetic == arithmetic
    assert told(outcome) == f"Griffin rolls {arithmetic[-2:]} for Hack. {summary}"
    assert outcome.sheet.pools[0].current == 2 - burn


def test_grind_lifts_one_bane_of_several():
    sheet = griffin(wounds=3, pools=pools(Grind=1), table={"bane_penalty": 10})
    assert checks.check(
        sheet, purpose="", modifier=0, die=50, burn_grind=True
    ).receipt.title.endswith(" 30")


def test_a_bare_die_needs_no_arithmetic():
    outcome = checks.check(griffin(), purpose=" ", modifier=0, die=50)
    assert (told(outcome), outcome.receipt.details) == ("Griffin rolls 50.", ())
    added = checks.check(griffin(), purpose="", modifier=5, die=50)
    assert added.receipt.details == ("50 + modifier 5 = 55",)


@pytest.mark.parametrize("rolled", [False, True])
@pytest.mark.parametrize(
    ("figures", "uses", "left", "summary", "warns"),
    [
        ({"uses": {"current": 3, "max": 3}}, 2, 5, "2 uses left.", ""),
        ({"uses": {"current": 1, "max": 3}}, 0, 5, "No uses left.", ""),
        ({"uses": {"current": 0, "max": 3}}, 0, 5, "", "Hack has no uses left"),
        ({"pool": "credits", "cost": 2}, 0, 3, "2 Credits spent.", ""),
        ({"pool": "Credits", "cost": 5}, 0, 0, "5 Credits spent.", ""),
        ({"pool": "Credits", "cost": 6}, 0, 0, "5 Credits spent.", "costs 6 Credits, with only 5"),
        ({"pool": "Ammo"}, 0, 5, "", "no pool called Ammo"),
    ],
)
def test_an_ability_is_paid_for_as_far_as_it_can_be(rolled, figures, uses, left, summary, warns):
    sheet = griffin(skills=[{}, {"name": "Hack", **figures}], pools=pools(Grind=1, Credits=5))
    if rolled:
        outcome = checks.roll_ability(sheet, SKILLS, 1, die=40, modifier=0)
    else:
        outcome = checks.use_ability(sheet, SKILLS, 1)
    after, warnings = outcome.sheet, outcome.receipt.warnings
    assert (after.skills[1].uses.current, [p.current for p in after.pools]) == (uses, [1, left])
    assert (
        told(outcome) == f"Griffin {'rolls 40 for' if rolled else 'uses'} Hack. {summary}".strip()
    )
    assert [warns in warning for warning in warnings] == [True] * bool(warns)


def test_the_last_grind_cannot_be_both_spent_and_burnt():
    sheet = griffin(wounds=1, skills=[{"bonus": 0, "pool": "Grind"}], pools=pools(Grind=1))
    with pytest.raises(Refusal, match="no Grind"):
        checks.roll_ability(sheet, SKILLS, 0, die=40, modifier=0, burn_grind=True)


@pytest.mark.parametrize(
    ("new", "entry"),
    [
        (1_000, "Griffin spends 1,500 XP. 1,000 left."),
        (0, "Griffin spends 2,500 XP. None left."),
        (9_999_999, "Griffin gains 9,997,499 XP. 9,999,999 now."),
        (2_500, None),
    ],
)
def test_spending_and_gaining_are_logged(new, entry):
    sheet = griffin(
        pools=pools(Grind=1, XP=2_500), further_stats=[{}, {"name": "XP", "value": 2_500}]
    )
    pool, stat = checks.set_pool(sheet, 1, new), checks.set_further_stat(sheet, 1, new)
    assert list(map(str, pool.receipt.changes)) == [f"XP 2,500 → {new:,}"] * bool(entry)
    assert "XP" in pool.receipt.title
    assert (pool.sheet.pools[1].current, stat.sheet.further_stats[1].value) == (new, new)
    assert [told(each) if each.receipt.worth_logging else None for each in (pool, stat)] == [
        entry
    ] * 2


def test_an_ability_of_words_alone_reads_as_any_entry():
    assert str(Ability(name="Lore", note="Old")) == "Lore: Old"
    assert str(Ability(bonus=-2)) == "Unnamed (−2)"


def spenders(first, second, spent, restored):
    return griffin(
        pools=[{"name": name, "current": 0, "max": 1} for name in (first, second)],
        weapons=[{"pool": "Grind"}, {"pool": spent}],
        table={"lockdown": {"pools": {"grind": 1, restored: 2}}},
    )


def test_what_names_a_pool_follows_it_to_a_name_of_its_own():
    renamed = with_pool_renamed(spenders("Grind", "Ammo", "ammo", "ammo"), 1, "Shells")
    assert renamed == spenders("Grind", "Shells", "Shells", "Shells")


@pytest.mark.parametrize(("name", "reason"), [(" ", "Ammo is in use"), ("GRIND", "already a pool")])
def test_a_pool_takes_no_name_that_they_could_not_follow_it_to(name, reason):
    with pytest.raises(Refusal, match=reason):
        with_pool_renamed(spenders("Grind", "Ammo", "ammo", "ammo"), 1, name)


@pytest.mark.parametrize("old", ["", "Grind"])
def test_nothing_follows_a_pool_that_had_no_name_of_its_own(old):
    renamed = with_pool_renamed(spenders("Grind", old, "", "ammo"), 1, "Shells")
    assert renamed == spenders("Grind", "Shells", "", "ammo")
