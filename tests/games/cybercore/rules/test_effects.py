import pytest

from cybersheet.common.refusal import Refusal
from cybersheet.games.cybercore.formulas.defence_tables import Defence
from cybersheet.games.cybercore.formulas.state import State
from cybersheet.games.cybercore.formulas.terms import extra_dr
from cybersheet.games.cybercore.model.abilities import AbilityKind
from cybersheet.games.cybercore.model.sheet import Attack
from cybersheet.games.cybercore.odds import plan
from cybersheet.games.cybercore.odds.one_attack import odds
from cybersheet.games.cybercore.rules import armour, checks, effects, fight, first_aid, recovery
from cybersheet.games.cybercore.rules.attack import askable, defend, take_hits
from cybersheet.games.cybercore.wording.status import status_of
from tests.characters import griffin, stats, suit, vex
from tests.games.cybercore.kit import STIM, effect, kitted, thing

ARMOUR, DODGE = Defence.ARMOUR, Defence.DODGE
FLAME = Attack(tl=62, hits=5, type="thermal")


def df(sheet):
    return status_of(sheet).defences[DODGE].factor


def running(sheet):
    return {each.name: each.figures for each in status_of(sheet).effects}


def used(sheet, index=0):
    return recovery.use_consumable(sheet, index).sheet


def test_a_raised_stat_shows_its_base_and_counts_wherever_the_stat_does():
    implant = thing("Implant", *(effect(name, 2) for name in stats("griffin")))
    by_hand = {name: value + 2 for name, value in stats("griffin").items()}
    raised = griffin(armour=[], equipment=[implant, thing("Wire", effect("reflex", 3))])
    same = griffin(armour=[], stats=by_hand | {"reflex": by_hand["reflex"] + 3})
    assert plan.figures(raised) == plan.figures(same) != plan.figures(griffin(armour=[]))
    assert status_of(kitted()).stats["agility"].working == "3 + Reflex Booster 1"
    assert "base DF is Agility 3 + Perception 2" in df(kitted()).note


def test_a_stat_and_extra_dr_stop_at_0_and_a_shorter_track_costs_no_wound():
    sapped = thing("Curse", effect("mass", -9), effect("fortitude", -9), effect("dr", -4))
    now = status_of(sheet := vex(equipment=[sapped], hits_marked=15, wounds=0))
    assert (now.stats["mass"].total, now.hits.total, extra_dr(sheet).total) == (0, 14, 0)
    assert (now.state, now.wounds) == (State.DOWN, 0)
    assert defend(sheet, ARMOUR, FLAME, 50).blow.absorbed == 3  # the suit's is untouched


@pytest.mark.parametrize(
    ("worn", "bonus"), [([], 5), ([suit("light", 0)], 7), ([suit("heavy")], 0)]
)
def test_when_goes_by_the_class_of_the_worn_suit_even_a_broken_one(worn, bonus):
    feat = thing("Feat", effect("df", 5, when="unarmoured"), effect("df", 7, when="light"))
    assert df(vex(armour=worn, feats=[feat])).total - df(vex(armour=worn)).total == bonus


def test_each_term_is_named_by_its_source_or_else_by_what_carries_it():
    rig = suit("medium", keys=thing("Rig", effect("df", 1), effect("df", 2, source="Servos")))
    spare = suit(keys=thing("Spare", effect("df", 50), worn=False))
    off = thing("Off", effect("df", 60, active=False))
    sheet = vex(armour=[rig, spare], weapons=[thing("Knife", effect("df", -3))], equipment=[off])
    assert df(sheet).working.endswith("− 4 + Rig 1 + Servos 2 − Knife 3")


def test_extra_dr_says_what_it_soaked_and_wears_nothing():
    receipt = defend(kitted(), ARMOUR, FLAME, 50).outcome.receipt
    assert "5 Thermal Hits: 4 absorbed (1 by Heat Sink), 1 through" in receipt.notes
    broken = kitted(armour=[suit("medium", 0, thermal=3)])
    for dr_applies, through in (True, 4), (False, 5):
        after = take_hits(broken, 5, "Thermal", dr_applies).sheet
        assert (after.hits_marked - broken.hits_marked, after.armour) == (through, broken.armour)


def test_a_tick_counts_for_the_defence_and_type_that_it_names():
    ward = thing("Ward", effect("dr", 2, when="asked", against="slash"))
    sheet = kitted(tricks=[ward])
    assert askable(sheet, [ARMOUR], "slash") == {"shield": "Shield: AF +15", "ward": "Ward: DR +2"}
    assert askable(sheet, [DODGE], "thermal") == {}
    receipt = defend(sheet, ARMOUR, FLAME, 50, asked={"shield", "ward"}).outcome.receipt
    assert receipt.arithmetic == "50 + AF 14 + Shield 15 = 79 against TL 62"


@pytest.mark.parametrize("defence", Defence)
@pytest.mark.parametrize("asked", [(), ("shield",)])
def test_the_odds_of_one_attack_are_those_of_its_hundred_dice(defence, asked):
    through = [defend(kitted(), defence, FLAME, d, asked=asked).blow.through for d in range(1, 101)]
    found = odds(kitted(), defence, FLAME, asked=asked)
    assert (found.expected_hits, found.unharmed) == (sum(through) / 100, through.count(0) / 100)


def test_using_a_stim_spends_it_and_runs_its_clock_down_to_nothing():
    taken = recovery.use_consumable(kitted(fight={"round": 1}), 0)
    assert taken.receipt.summary == "DF +10 for 3 rounds."
    sheet, seen = taken.sheet, []
    for _ in range(3):
        seen.append((df(sheet).total, running(sheet)["Combat Stim"]))
        sheet = (outcome := fight.next_round(sheet)).sheet
    assert seen == [(45, f"DF +10, {n} left") for n in ("3 rounds", "2 rounds", "1 round")]
    assert outcome.receipt.warnings == ("Combat Stim has ended.",)
    assert (sheet.modifiers, sheet.consumables[0].count) == (kitted().modifiers, 1)


def test_a_second_stim_ends_the_first_and_all_of_its_own_parts_count():
    double = thing("Stim", effect("df", 10, rounds=3), effect("df", 5, active=False), count=2)
    once = fight.next_round(used(kitted(consumables=[double], fight={"round": 1}))).sheet
    again = recovery.use_consumable(once, 0)
    assert running(again.sheet) == {"Stim": "DF +10 and DF +5, 3 rounds left"}
    assert again.receipt.summary == "DF +10 and DF +5 for 3 rounds, the earlier Stim ends."
    assert df(again.sheet).total == 50


def test_a_clause_is_not_read_as_every_parts():
    item = thing("Stim", effect("df", 10), effect("dr", 3, against="thermal"))
    assert running(used(kitted(consumables=[item]))) == {
        "Stim": "DF +10, and DR +3 against Thermal"
    }


def test_a_part_that_ends_sooner_is_named():
    mixed = thing("Stim", effect("df", 10, rounds=1), effect("af", 5, rounds=2))
    outcome = fight.next_round(used(kitted(consumables=[mixed], fight={"round": 1})))
    assert outcome.receipt.warnings == ("DF +10 from Stim has ended.",)


def test_one_with_no_rounds_lasts_until_it_is_ended():
    sheet = used(kitted(consumables=[thing("Salve", effect("dr", 1, per="rank"))]))
    later = fight.end_fight(sheet).sheet
    assert running(later) == {"Salve": "DR +3"}
    assert effects.end_effect(later, "salve").sheet.modifiers == kitted().modifiers
    with pytest.raises(Refusal, match="Stim is not running on Vex"):
        effects.end_effect(later, "Stim")


def test_removing_a_thing_ends_its_standing_effects_but_not_what_it_started():
    assert df(used(kitted()).but(equipment=[], consumables=[])).total == 44


def test_a_stim_that_also_heals_starts_with_nothing_to_heal_or_when_it_cannot():
    item = STIM | {"heals": 2}
    assert used(kitted(consumables=[item])).hits_marked == kitted().hits_marked - 2
    assert "Combat Stim" in running(used(kitted(consumables=[item], hits_marked=0)))
    barred = recovery.use_consumable(kitted(consumables=[item], wounds=6), 0)
    assert (barred.sheet.hits_marked, len(barred.receipt.warnings)) == (kitted().hits_marked, 1)


def test_a_friend_who_is_given_a_stim_gets_its_effect_by_their_own_scores():
    item = thing("Stim", effect("df", 2, per="rank", rounds=2))
    giver = first_aid.Named(kitted(consumables=[item]), "Vex")
    [offer] = first_aid.helps(patient := first_aid.Named(griffin(), "Griffin"), giver)
    given, paid = (each.sheet for each in offer.rule(patient, giver, *offer.given))
    assert (offer.label, offer.is_rescue) == ("Stim from Vex: DF +2 per Rank for 2 rounds", False)
    assert running(given) == {"Stim": "DF +2, 2 rounds left"}
    assert (running(paid), paid.consumables[0].count) == ({}, 0)


def test_a_repair_kit_starts_its_effects_too():
    sheet = kitted(consumables=[thing("Foam", effect("dr", 1, rounds=2), repairs=True)])
    assert "Foam" in running(armour.repair(sheet, 0, {"blunt": 1}, kit=0).sheet)


def test_an_ability_with_rounds_counts_only_once_it_is_used():
    outcome = checks.use_ability(kitted(), AbilityKind.FEATS, 2)
    assert (running(kitted()), outcome.receipt.summary) == ({}, "AF +20 for 2 rounds.")
    assert status_of(outcome.sheet).defences[ARMOUR].factor.working.endswith("+ Surge 20")
    assert fight.end_fight(outcome.sheet).sheet.feats == kitted().feats


def test_equipments_timed_effect_runs_down_and_yields_to_a_stim_of_its_name():
    pump = thing("Pump", effect("df", 7, rounds=2, source="Combat Stim"))
    sheet = kitted(equipment=[pump], fight={"round": 1})
    assert running(fight.next_round(sheet).sheet) == {"Combat Stim": "DF +7, 1 round left"}
    assert running(used(sheet)) == {"Combat Stim": "DF +10, 3 rounds left"}


def test_naming_a_carried_stim_starts_it_with_its_figures_and_spends_none():
    after = effects.put_on_effect(kitted(), source="combat stim", target=None, value=0, rounds=None)
    assert running(after.sheet) == {"Combat Stim": "DF +10, 3 rounds left"}
    assert after.sheet.consumables == kitted().consumables


def test_a_bonus_follows_the_rank_and_the_raised_stats_that_it_adds():
    sheet = kitted(skills=[{"name": "Climb", "bonus": 5, "adds": ["rank", "agility"]}], wounds=0)
    receipt = checks.roll_ability(sheet, AbilityKind.SKILLS, 0, die=40, modifier=0).receipt
    assert receipt.arithmetic == "40 + Climb 5 + Rank 3 + Agility 4 = 52"


def test_what_if_tries_without_each_thing_that_counts_and_with_each_that_can_be_started():
    rested = kitted().rested()
    assert {
        each.label: plan.differences(rested, each.take(rested).sheet)
        for each in plan.options_with_things(rested)
    } == {
        "Without Heat Sink": "DF −10 against Thermal, DR −1 against Thermal",
        "With Surge running": "AF +20",
        "With Combat Stim running": "DF +10",
        "Without Reflex Booster": "DF −1, evades −1",
    }
