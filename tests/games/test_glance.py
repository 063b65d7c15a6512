from datetime import date, timedelta

import pytest

from cybersheet.common.words import how_long_ago
from cybersheet.games.catalogue import glance_at
from cybersheet.games.model.sheet import Game
from cybersheet.games.sevenstats.model.sheet import new_sheet
from cybersheet.storage.sheets.samples import sample_squad
from tests.characters import griffin


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({"hits_marked": 1}, ("14 of 15 HITS", "Up", "good")),
        ({"hits_marked": 15, "wounds": 1}, ("0 of 15 HITS", "DOWN", "bad")),
        ({"ending": "heroic"}, ("15 of 15 HITS", "Heroic ending", "plain")),
    ],
)
def test_a_cybercore_character_gives_hits_and_a_state_or_an_ending(keys, expected):
    assert glance_at(griffin(**keys))[1:4] == expected


def test_a_seven_stats_character_who_is_up_but_bleeding_says_so():
    bleeding = new_sheet().but(wounds=[{"severity": "mortal"}])
    assert glance_at(bleeding)[:4] == ("Unarmed", "1 wound", "Bleeding", "warn")


def test_a_squad_counts_its_foes_apart_and_gives_its_round():
    squad, members = sample_squad(Game.SEVENSTATS)
    assert len(members) == 5
    assert glance_at(squad.but(round=2))[:3] == ("3 members, 2 foes", "", "Round 2")


@pytest.mark.parametrize(
    ("days", "words"),
    {-1: "Today", 1: "Yesterday", 6: "6 days ago", 7: "1 week ago", 800: "2 years ago"}.items(),
)
def test_how_long_ago(days, words):
    today = date(2026, 12, 1)
    assert how_long_ago(today - timedelta(days), today) == words
