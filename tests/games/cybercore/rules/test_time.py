"""Timed modifiers, and uses that come back."""

from functools import partial

import pytest

from cybersheet.games.cybercore.formulas import defence_factors
from cybersheet.games.cybercore.formulas.effects import carried
from cybersheet.games.cybercore.model.abilities import Moment
from cybersheet.games.cybercore.model.modifiers import Target
from cybersheet.games.cybercore.model.table_rules import Downtime, Restores
from cybersheet.games.cybercore.odds.plan import options
from cybersheet.games.cybercore.rules import effects, fight
from cybersheet.games.cybercore.rules.downtime import take_downtime
from tests.characters import griffin, modifier, suit

STIM = modifier("df", 20, source="Stim", rounds=2)


def downtime(kind, uses=0):
    return partial(take_downtime, downtime=kind, restores=Restores(uses=uses))


MOMENTS = [fight.next_round, fight.end_fight, *map(downtime, Downtime)]


def test_the_step_that_starts_a_fight_takes_no_round_off():
    sheet, seen = griffin(modifiers=[STIM]), []
    for _ in range(3):
        outcome = fight.next_round(sheet)
        sheet = outcome.sheet
        seen.append((defence_factors.df(sheet).total, outcome.receipt.summary))
    assert seen == [(36, ""), (36, ""), (16, "Stim ends.")]


@pytest.mark.parametrize("rule", MOMENTS[1:])
def test_the_end_of_a_fight_and_any_downtime_end_only_what_is_timed(rule):
    spare = suit(keys={"worn": False, "modifiers": [STIM]})
    sheet = griffin(modifiers=[STIM, modifier("af", 1)], armour=[spare])
    for after in rule(sheet).sheet, sheet.rested():
        assert [m.active for m in (*after.modifiers, *after.armour[0].modifiers)] == [
            False,
            True,
            False,
        ]


@pytest.mark.parametrize("length", range(5))
def test_each_moment_refills_what_recharges_at_it_or_sooner(length):
    feats = [{"uses": {"current": 0, "max": 3}, "recharge": each} for each in (*Moment, None)]
    after = MOMENTS[length](griffin(feats=feats)).sheet
    assert [each.uses.current for each in after.feats] == [3] * (length + 1) + [0] * (5 - length)


def test_the_tables_amount_is_only_for_those_with_no_recharge():
    feats = [{"uses": {"current": 0, "max": 3}, "recharge": each} for each in ("lockdown", None)]
    after = downtime(Downtime.STIM_BREAK, uses=1)(griffin(feats=feats)).sheet
    assert [each.uses.current for each in after.feats] == [0, 1]


def test_an_effect_that_is_put_on_again_starts_afresh_and_does_not_stack():
    sheet = griffin(modifiers=[STIM | {"rounds_left": 1}])
    after = effects.put_on_effect(sheet, source=" stim", target=Target.DF, value=10, rounds=3).sheet
    assert [each.figures for each in after.modifiers] == ["DF +10, 3 rounds left"]


def running(sheet):
    return [e.modifier.figures for e in carried(sheet) if e.is_in_reach and e.modifier.active]


def named(sheet, rounds=None, **figures):
    figures = {"target": None, "value": 0} | figures
    return effects.put_on_effect(sheet, source="stim", rounds=rounds, **figures).sheet


def wearing(*modifiers):
    return [suit(keys={"modifiers": list(modifiers)})]


READY = STIM | {"active": False, "rounds": 3}


@pytest.mark.parametrize(
    "keys",
    [
        {"modifiers": [READY]},
        {"modifiers": [READY | {"active": True, "rounds_left": 1}]},
        {"armour": wearing(READY)},
        {"modifiers": [READY], "armour": wearing(READY | {"active": True})},
    ],
)
def test_a_name_alone_restarts_the_effect_with_its_figures_whatever_carries_it(keys):
    sheet = griffin(**keys)
    assert running(named(sheet)) == ["DF +20, 3 rounds left"]
    assert running(named(sheet, rounds=5)) == ["DF +20, 5 rounds left"]
    ended = fight.end_fight(named(sheet, rounds=5)).sheet
    assert carried(ended) == carried(fight.end_fight(sheet).sheet)


def test_starting_an_effect_ends_a_suits_of_that_name_and_leaves_it_its_figures():
    sheet = griffin(modifiers=[READY], armour=wearing(STIM))
    switched = effects.switch_modifier(sheet, ("modifiers", 0), True)
    assert switched.receipt.summary == "DF +20 for 3 rounds, the earlier Stim ends."
    assert running(switched.sheet) == ["DF +20, 3 rounds left"]
    after = named(sheet, target=Target.AF, value=5)
    assert running(after) == ["AF +5, 3 rounds left"]
    assert after.suit.modifiers[0].figures == "DF +20, for 2 rounds"


def test_the_parts_of_one_effect_start_and_end_together():
    sheet = griffin(modifiers=[READY, READY | {"target": "af", "value": 5}])
    for after in named(sheet), effects.switch_modifier(sheet, ("modifiers", 0), True).sheet:
        assert running(after) == ["DF +20, 3 rounds left", "AF +5, 3 rounds left"]
        assert running(effects.switch_modifier(after, ("modifiers", 1), False).sheet) == []
    assert [each.label for each in options(sheet) if each.kind == "modifier"] == [
        "Stim on for 3 rounds"
    ]


def test_a_standing_modifier_outlasts_an_effect_of_its_name():
    sheet = griffin(modifiers=[modifier("df", 5, source="Stim")])
    assert running(fight.end_fight(named(sheet)).sheet) == ["DF +5"]
