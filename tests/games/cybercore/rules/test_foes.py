"""Bringing foes in, and a member's attack on one."""

import random
from collections import Counter

import pytest

from cybersheet.common.refusal import Refusal
from cybersheet.games.cybercore.model.squad import Threat
from cybersheet.games.cybercore.rules import checks, foes
from cybersheet.games.cybercore.rules.strike import Strike, strike_foe, verdict_by_total
from tests.characters import griffin, sheet

HUSK = Threat(name="Husk", tl=40, hits=2, type="slash", max_hits=3)


@pytest.mark.parametrize("seed", range(10))
def test_foes_get_names_that_differ_and_are_spread_evenly_over_those_who_are_up(seed):
    pick, squad = random.Random(seed).choice, sheet("squad")
    seated = {f"{n}.json": griffin() for n in range(pick([1, 3, 4]))} | {
        "down": griffin(hits_marked=15)
    }
    for _ in range(4):
        threat = HUSK.but(name=pick(["Husk", "Husk 2", "Sentry", "", "x" * 1000]))
        squad = foes.add_foes(squad, seated, foes.new_batch(), threat, pick([1, 2, 5])).sheet
    loads = Counter(foe.target for foe in squad.foes)
    assert len({foe.name for foe in squad.foes}) == len(squad.foes)
    assert "down" not in loads
    assert max(loads.values()) - min(loads[path] for path in seated if path != "down") <= 1


@pytest.mark.parametrize(
    ("track", "hits", "left", "told"),
    [
        (3, None, 3, "Griffin misses Husk. "),
        (3, 2, 1, "Griffin hits Husk. 2 Hits, 1 of 3 left."),
        (3, 9, 0, "Griffin hits Husk. 9 Hits, Husk is DOWN."),
        (None, 9, None, "Griffin hits Husk. 9 Hits."),
    ],
)
def test_only_a_full_track_brings_a_foe_down(track, hits, left, told):
    squad = sheet("squad").but(foes=[HUSK.but(max_hits=track).as_foe()])
    own, theirs = strike_foe(squad, {"g": griffin()}, "g", "Griffin", 0, Strike(None, None, hits))
    [foe] = theirs.sheet.foes
    assert (foe.hits_left, foe.is_standing) == (left, left != 0)
    assert (f"{own.receipt.headline}. {own.receipt.summary}", own.sheet.fight.round) == (told, 1)


def test_a_foe_with_a_full_track_gets_up_with_one_box_clear():
    squad = sheet("squad").but(foes=[HUSK.as_foe().but(hits_marked=3)])
    assert foes.put_down(squad, {}, squad.key_of(0), down=False).sheet.foes[0].hits_left == 1


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Husk", ["Husk", "Husk 2", "Husk 3", "Husk 4"]),
        ("Unit 7", ["Unit 7", "Unit 7 (2)", "Unit 7 (3)", "Unit 7 (4)"]),
        ("T800", ["T800", "T800 (2)", "T800 (3)", "T800 (4)"]),
    ],
)
def test_a_number_follows_the_whole_name(name, expected):
    squad = sheet("squad")
    for number in 1, 2, 1:
        squad = foes.add_foes(squad, {}, foes.new_batch(), HUSK.but(name=name), number).sheet
    assert [foe.name for foe in squad.foes] == expected


def armoured(current):
    return HUSK.as_foe().but(max_hits=9, dr={"slash": {"current": current, "max": 3}})


@pytest.mark.parametrize(
    ("dr", "kind", "hits", "marked", "dr_left", "told"),
    [
        (3, "slash", 5, 2, 2, "5 Slash Hits, 3 absorbed, 7 of 9 left. Slash DR down to 2."),
        (3, "slash", 2, 0, 2, "2 Slash Hits, 2 absorbed, 9 of 9 left. Slash DR down to 2."),
        (3, "slash", 0, 0, 3, "0 Slash Hits, 9 of 9 left."),
        (3, "slash", None, 0, 3, ""),
        (0, "slash", 5, 5, 0, "5 Slash Hits, 4 of 9 left."),
        (3, "pierce", 5, 5, 3, "5 Pierce Hits, 4 of 9 left."),
    ],
)
def test_a_foes_dr_soaks_and_wears_as_a_suits_does(dr, kind, hits, marked, dr_left, told):
    squad, strike = (
        sheet("squad").but(foes=[armoured(dr)]),
        Strike(None, None, hits, damage_type=kind),
    )
    own, theirs = strike_foe(squad, {"g": griffin()}, "g", "Griffin", 0, strike)
    [foe] = theirs.sheet.foes
    assert (foe.hits_marked, foe.current_dr("slash"), own.receipt.summary) == (
        marked,
        dr_left,
        told,
    )
    assert foe.as_foe().current_dr("slash") == 3


@pytest.mark.parametrize(
    ("rule", "die", "modifier", "verdict"),
    [
        ("total", 30, 10, (True, "40 meets TL 40")),
        ("total", 29, 10, (False, "39 is below TL 40")),
        ("total", 5, 90, (False, "A natural 5 always misses")),
        ("total", 6, 90, (True, "96 meets TL 40")),
        ("total", 95, -90, (False, "5 is below TL 40")),
        ("total", 96, -90, (True, "A natural 96 always hits")),
        ("total", None, 0, None),
        ("table", 99, 0, None),
    ],
)
def test_only_the_table_rule_lets_a_total_say_hit_or_miss(rule, die, modifier, verdict):
    member = griffin(table={"hit_or_miss": rule})
    assert verdict_by_total(member, HUSK.as_foe(), Strike(None, die, 1, modifier)) == verdict


@pytest.mark.parametrize(
    ("to_meet", "told"), [(None, ""), (60, "Success against 60."), (61, "Failure against 61.")]
)
def test_a_check_succeeds_if_its_total_meets_the_number(to_meet, told):
    rolled = checks.check(griffin(), purpose="", modifier=10, die=50, to_meet=to_meet)
    assert rolled.receipt.summary == told


def test_a_foes_condition_counts_its_first_round_restarts_by_name_and_says_when_it_ends():
    squad = sheet("squad").but(foes=[HUSK.as_foe()])
    key = squad.key_of(0)
    for name, rounds in ("stunned", 9), ("Marked", None), ("Stunned", 2):
        squad = foes.put_on_condition(squad, {}, key, name=name, rounds=rounds).sheet
    seen = []
    for number in 1, 2, 3:
        outcome = foes.next_round(squad, number)
        squad = outcome.sheet
        seen.append(([*map(str, squad.foes[0].conditions)], outcome.receipt.warnings))
    assert seen == [
        (["Marked", "Stunned, 2 rounds left"], ()),
        (["Marked", "Stunned, 1 round left"], ()),
        (["Marked"], ("Stunned has ended on Husk.",)),
    ]
    assert foes.end_condition(squad, {}, key, "marked").sheet.foes[0].conditions == ()


def test_a_key_finds_its_foe_after_others_have_gone_and_tells_old_namesakes_apart():
    old = sheet("squad").but(foes=[HUSK.as_foe()] * 2)
    squad = foes.add_foes(old, {}, foes.new_batch(), HUSK, 2).sheet
    keys = [squad.key_of(index) for index in range(4)]
    assert [squad.index_of(key) for key in keys] == [0, 1, 2, 3]
    last_alone = squad.but(foes=[squad.foes[3].but(name="Boss")])
    assert last_alone.index_of(keys[3]) == 0
    with pytest.raises(Refusal, match="Husk 2 is not in the fight"):
        last_alone.index_of(keys[2])
