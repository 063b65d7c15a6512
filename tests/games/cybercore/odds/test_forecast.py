"""The forecast, against playing every die through the real rules."""

import random
from collections import Counter
from functools import cache

import pytest

from cybersheet.common.refusal import Refusal
from cybersheet.games.cybercore.formulas import attempts, health
from cybersheet.games.cybercore.formulas.defence_tables import Defence, roll_bonus, row_for
from cybersheet.games.cybercore.model.sheet import MOST_ATTACKS, Attack
from cybersheet.games.cybercore.odds import forecast_limits
from cybersheet.games.cybercore.odds.forecast import MOST_ROUNDS, forecast, forecast_in_steps
from cybersheet.games.cybercore.odds.forecast_fight import Onslaught, Tactic
from cybersheet.games.cybercore.odds.forecast_search import Search
from cybersheet.games.cybercore.rules import fight
from cybersheet.games.cybercore.rules.attack import defend
from cybersheet.storage.sheets.sheet_format import decode, encode
from tests.characters import griffin, modifier, stats, suit, vex

ARMOUR, DODGE, EVADE = Defence.ARMOUR, Defence.DODGE, Defence.EVADE
ATTACK = Attack(tl=55, hits=4, type="slash", modifier=-2)
ONE_DODGE = [modifier("arc", -4)]  # in light armour, or none
SHEETS = {
    "worn rig": lambda: vex(hits_marked=11),
    "no dodge left": lambda: vex(hits_marked=13, fight={"round": 2, "dodges_used": 3}),
    "no dodges at all": lambda: griffin(hits_marked=9, armour=[suit("heavy", slash=2)]),
    "AF from current DR": lambda: griffin(
        hits_marked=8, armour=[suit(quality=2, slash=3)], table={"armour_af_from": "current"}
    ),
    "dodges by Reflex": lambda: griffin(
        hits_marked=6, armour=[], stats=stats("griffin", reflex=1), table={"dodges": "reflex"}
    ),
    "heavy Bother": lambda: griffin(
        hits_marked=4, armour=[], bother=1, table={"bother_penalty": 12}
    ),
    "the +5 now": lambda: griffin(
        hits_marked=6, armour=[], modifiers=ONE_DODGE, fight={"round": 2, "deflect_bonus": True}
    ),
    "the +5 next": lambda: griffin(
        hits_marked=6, armour=[], fight={"round": 2, "deflect_bonus_next": True}
    ),
}


@cache
def loaded(saved):
    """Sheets cannot be hashed, so the brute force passes them about as saved."""
    return decode(saved)


@cache
def after_attack(saved, defence, attack):
    """The chance of each sheet that an attack can leave."""
    sheet, ends = loaded(saved), Counter()
    edge = roll_bonus(sheet, defence, attack).total - attack.tl
    rows = [row_for(defence, die, edge) for die in range(1, 101)]
    for row, faces in Counter(rows).items():
        glitch_dice = range(1, 7) if row.glitch_check else [None]
        for glitch_die in glitch_dice:
            rolled = defend(sheet, defence, attack, rows.index(row) + 1, glitch_die=glitch_die)
            after = rolled.outcome.sheet.but(prone=False, recent_attacks=())
            ends[encode(after)] += faces / 100 / len(glitch_dice)
    return ends


def played_out(sheet, attack, rounds, attacks, choices, opening_modifier=0):
    """The chance of going DOWN for each opening choice."""

    def by_choice(saved, met):
        now = attack.but(modifier=attack.modifier + opening_modifier) if met == 0 else attack
        return {
            each: sum(p * down(end, met + 1) for end, p in after_attack(saved, each, now).items())
            for each in choices(loaded(saved))
        }

    @cache
    def down(saved, met):
        sheet = loaded(saved)
        if not health.hits_left(sheet):
            return 1
        if met == rounds * attacks:
            return 0
        if met % attacks == 0:
            saved = encode(fight.next_round(sheet).sheet)
        return min(by_choice(saved, met).values())

    return by_choice(encode(sheet), 0)


def dodge_or_armour(sheet):
    return [DODGE] if attempts.left(sheet, DODGE) else [ARMOUR]


def either(sheet):
    return {ARMOUR, *dodge_or_armour(sheet)}


def assert_equals_play(sheet, attack, rounds, attacks, opening_modifier=0):
    found = forecast(sheet, attack, rounds, attacks, opening_modifier=opening_modifier)
    always = {each: lambda _, each=each: [each] for each in Defence}
    if attacks:
        always[DODGE] = dodge_or_armour
    for index in range(rounds):
        fight_of = sheet, attack, index + 1, attacks or 1
        for defence, choices in always.items():
            [chance] = played_out(*fight_of, choices, opening_modifier).values()
            assert found.down_within[defence][index] == pytest.approx(chance, abs=1e-12)
        openings = played_out(*fight_of, either, opening_modifier)
        least = pytest.approx(min(openings.values()), abs=1e-12)
        assert (found.best[index], openings[found.best_now[index]]) == (least, least)
        otherwise = pytest.approx(max(openings.values()), abs=1e-12) if len(openings) > 1 else None
        assert found.otherwise[index] == otherwise


@pytest.mark.parametrize("name", SHEETS)
@pytest.mark.parametrize(("rounds", "attacks"), [(3, None), (2, 2)])
def test_it_equals_brute_force_play(name, rounds, attacks):
    assert_equals_play(SHEETS[name](), ATTACK, rounds, attacks)


@pytest.mark.parametrize("seed", range(10))
def test_it_equals_brute_force_play_of_random_fights(seed):
    pick = random.Random(seed).choice
    sheet = griffin(
        hits_marked=pick(range(11, 14)),
        armour=pick([[], *([suit(each, pick(range(3)), slash=2)] for each in ("light", "medium"))]),
        modifiers=[modifier("arc", pick([-3, -2, -1])), modifier("af", pick([0, 15]))],
        bother=pick(range(3)),
        fight={"round": 1, "dodges_used": pick(range(3)), "deflect_bonus": pick([False, True])},
        table={"bother_penalty": pick([0, 5, 20]), "armour_af_from": pick(["max", "current"])},
    )
    attack = Attack(tl=pick(range(20, 90)), hits=pick([1, 2, 3]), type="slash")
    rounds, attacks = pick([(4, 1), (3, 2), (2, 3), (1, 5)])
    assert_equals_play(sheet, attack, rounds, attacks, opening_modifier=pick([0, -15, 20]))


def best_by_brute_force(sheet, mix, rounds):
    @cache
    def down(saved, met):
        sheet, attack = loaded(saved), mix[met % len(mix)]
        if not health.hits_left(sheet) or met == rounds * len(mix):
            return int(not health.hits_left(sheet))
        if met and met % len(mix) == 0:
            saved = encode(fight.next_round(sheet).sheet)
        return min(
            sum(p * down(end, met + 1) for end, p in after_attack(saved, each, attack).items())
            for each in ([EVADE] if attack.area else either(loaded(saved)))
        )

    return down(encode(sheet), 0)


@pytest.mark.parametrize("seed", range(12))
def test_a_mix_with_timed_modifiers_equals_brute_force_play(seed):
    pick = random.Random(seed).choice
    timed = modifier(*pick([("df", 30), ("af", 25), ("arc", 2), ("ef", 30)]), rounds=pick([1, 2]))
    sheet = griffin(
        hits_marked=pick(range(11, 14)),
        armour=[suit(pick(["light", "medium"]), pick([1, 2]), slash=2, pierce=1)],
        modifiers=[modifier("arc", -3), timed],
        fight={"round": pick([0, 2])},
        table={"armour_af_from": pick(["max", "current"])},
    )
    types, rounds = pick(
        [(("slash", "pierce"), 2), (("pierce", "slash", "acid"), 1), (("slash",), 3)]
    )
    mix = tuple(
        Attack(tl=pick(range(20, 80)), hits=pick([1, 2]), type=each, area=pick(range(4)) == 0)
        for each in types
    )
    expected = [best_by_brute_force(sheet, mix, n + 1) for n in range(rounds)]
    assert forecast(sheet, mix, rounds, always=()).best == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize(("target", "value"), [("df", 40), ("af", 40), ("arc", 2), ("ef", 40)])
@pytest.mark.parametrize("lasts", [1, 2])
def test_a_timed_modifier_counts_for_the_rounds_that_it_has_left(target, value, lasts):
    def wearing(**keys):
        slowed = [modifier("arc", -5)] * (target == "arc")
        return griffin(
            hits_marked=11, armour=[], modifiers=[*slowed, modifier(target, value, **keys)]
        )

    mix = (Attack(tl=75, hits=2, type="slash", area=target == "ef"),)
    timed, lasting = wearing(rounds=5, rounds_left=lasts), wearing()
    found = forecast(timed, mix, 3).best[-1]
    assert found == pytest.approx(best_by_brute_force(timed, mix, 3), abs=1e-12)
    assert found > forecast(lasting, mix, 3).best[-1]


def test_the_opening_modifier_is_for_the_first_roll_only():
    # A miss brings this sheet back to just where it began.
    sheet = griffin(hits_marked=9, armour=[], modifiers=ONE_DODGE)
    assert_equals_play(sheet, ATTACK, 3, 1, opening_modifier=30)


def test_best_play_never_opens_with_a_dodge_that_is_not_left():
    spent = vex(fight={"round": 2, "dodges_used": 3})
    assert forecast(vex(), ATTACK, 3).best_now == (DODGE,) * 3
    assert forecast(spent, ATTACK, 3).best_now == (ARMOUR,) * 3


def test_with_nothing_at_stake_best_play_takes_fewer_hits():
    found = forecast(vex(hits_marked=0), ATTACK, 1, 2)
    assert (found.best, found.best_now) == ((0,), (DODGE,))


def test_a_full_track_is_down_already():
    found = forecast(griffin(hits_marked=15, wounds=1), ATTACK, 2, 3)
    assert {found.best, *found.down_within.values()} == {(1, 1)}


def test_each_round_comes_out_as_it_is_reached():
    steps = list(forecast_in_steps(vex(), ATTACK, 3, 3))
    assert list(filter(None, steps)) == [forecast(vex(), ATTACK, n, 3) for n in (1, 2, 3)]
    assert steps.index(forecast(vex(), ATTACK, 1, 3)) < len(steps) / 4


def test_only_the_figures_that_are_wanted_are_found():
    whole = forecast(vex(), ATTACK, 2, 2)
    evade = {EVADE: whole.down_within[EVADE]}
    assert forecast(vex(), ATTACK, 2, 2, always=[EVADE], best=False) == (evade, (), (), ())
    assert forecast(vex(), ATTACK, 2, 2, always=()) == whole._replace(down_within={})


def champion(armour_class, quality, dr, more_hits=0):
    return griffin(
        rank=10,
        stats=stats("griffin", fortitude=10, mass=10),
        armour=[
            suit(armour_class, keys={"quality": {"current": quality, "max": quality}}, slash=dr)
        ],
        modifiers=[modifier("hits", more_hits)],
    )


def test_a_freak_is_refused_with_no_round_worked_out(monkeypatch):
    monkeypatch.delattr(Search, "look_a_round_further")
    freak = champion("medium", quality=30, dr=30, more_hits=200)
    with pytest.raises(Refusal, match=r"Lower the rounds to \d, or the attacks a round"):
        forecast(freak, ATTACK.but(hits=8), MOST_ROUNDS, MOST_ATTACKS)


@pytest.mark.parametrize("limit", ["_MOST_KEPT", "_MOST_WEIGHED"])
def test_in_steps_the_rounds_before_a_refusal_are_kept(monkeypatch, limit):
    monkeypatch.setattr(forecast_limits, limit, 3_000)
    sheet, reached = vex(hits_marked=0), []
    steps = forecast_in_steps(sheet, ATTACK, MOST_ROUNDS, 3)
    with pytest.raises(Refusal) as refusal:
        reached.extend(filter(None, steps))
    assert f"Lower the rounds to {len(reached)}," in str(refusal.value)
    assert reached[-1] == forecast(sheet, ATTACK, len(reached), 3)


def test_without_a_number_of_attacks_nothing_is_refused(monkeypatch):
    monkeypatch.setattr(forecast_limits, "_MOST_KEPT", 0)
    assert list(forecast_in_steps(vex(), ATTACK, 2))[-1] == forecast(vex(), ATTACK, 2)


def test_hits_that_cannot_run_out_are_no_reason_to_refuse():
    titan = champion("medium", quality=999, dr=999, more_hits=999)
    assert forecast(titan, ATTACK, MOST_ROUNDS, MOST_ATTACKS).best == (0,) * MOST_ROUNDS


@pytest.mark.parametrize(("armour_class", "hits"), [("light", 1), ("medium", 3)])
def test_the_toughest_of_rank_10_is_not_refused(monkeypatch, armour_class, hits):
    def no_search(search):
        yield
        return {ARMOUR: 0.0}

    monkeypatch.setattr(Search, "look_a_round_further", no_search)
    tough = champion(armour_class, quality=8, dr=20, more_hits=10)
    found = forecast(tough, ATTACK.but(hits=hits), MOST_ROUNDS, MOST_ATTACKS)
    assert len(found.best) == MOST_ROUNDS


def test_the_estimate_never_counts_too_few_situations(monkeypatch):
    onslaught = Onslaught(vex(hits_marked=0), [ATTACK.but(hits=2)] * 4, 3)
    tactic = Tactic((ARMOUR, DODGE), with_none_left=(ARMOUR,))
    search, budget = Search(onslaught, tactic), forecast_limits.Budget(onslaught, [tactic])
    for _ in range(onslaught.rounds):
        list(search.look_a_round_further())
    met = sum(len(layer.numbers) for layer in search._layers)
    monkeypatch.setattr(forecast_limits, "_POSITION_SIZE", 0)
    monkeypatch.setattr(forecast_limits, "_MOST_KEPT", met - 1)
    for _ in range(onslaught.rounds):
        list(budget.spend_a_round())
    assert budget.is_overspent


@pytest.mark.parametrize("attacks", [None, 2])
def test_in_steps_counts_dodges_as_in_one_go(attacks):
    spent = vex(fight={"round": 2, "dodges_used": 3})
    assert list(forecast_in_steps(spent, ATTACK, 2, attacks))[-1] == forecast(
        spent, ATTACK, 2, attacks
    )


def size_by_round(rounds, attacks):
    survey = forecast_limits._Survey(
        Onslaught(griffin(hits_marked=6), [ATTACK.but(hits=1)] * attacks, rounds),
        Tactic((DODGE,), with_none_left=(DODGE,)),
    )

    def size():
        steps = survey.meet_an_attack()
        while True:
            try:
                next(steps)
            except StopIteration as end:
                return end.value

    return [sum(size() for _ in range(attacks)) for _ in range(rounds)]


def test_the_estimate_keeps_what_it_has_met_and_drops_what_can_no_longer_go_down():
    # With 9 HITS left and at most 2 an attack, only five doubled hits in a row bring Griffin DOWN.
    assert size_by_round(4, 1) == [4, 4, 4, 4]
    assert size_by_round(5, 1) == [4, 8, 12, 16, 20]


@pytest.mark.parametrize(
    ("limit", "most", "attacks", "remedy"),
    [
        ("_MOST_KEPT", 0, 1, "the sheet’s"),
        ("_MOST_KEPT", 0, 2, "the attacks a round, or the sheet’s"),
        ("_MOST_KEPT", 12, 1, "the rounds to 3, or the sheet’s"),
        ("_MOST_WEIGHED", 4 + 8 + 12, 1, "the rounds to 3, or the sheet’s"),
        ("_MOST_WEIGHED", 4 + 8 + 11, 1, "the rounds to 2, or the sheet’s"),
    ],
)
def test_a_refusal_names_only_what_can_be_lowered(monkeypatch, limit, most, attacks, remedy):
    monkeypatch.setattr(forecast_limits, limit, most)
    with pytest.raises(Refusal, match=f"Lower {remedy}"):
        forecast(griffin(hits_marked=6), ATTACK.but(hits=1), 5, attacks, always=[DODGE], best=False)
