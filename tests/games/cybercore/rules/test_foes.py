"""Bringing foes in, and a member's attack on one."""

import random
from collections import Counter

import pytest

from cybersheet.games.cybercore.model.squad import Threat
from cybersheet.games.cybercore.rules import foes
from cybersheet.games.cybercore.rules.strike import Strike, strike_foe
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
