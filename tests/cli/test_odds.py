"""`odds --attacks`. The figures themselves are in the worked cases and the forecast's tests."""

import pytest

from cybersheet.games.cybercore.model.sheet import MOST_ATTACKS, Attack
from cybersheet.games.cybercore.odds.forecast import forecast
from tests.characters import modifier, suit, vex, written

ATTACK = "--tl 62 --hits 4 --type slash"
NO_DODGE_LEFT = {"round": 2, "dodges_used": 3}


@pytest.fixture
def path(tmp_path):
    return written(tmp_path, "vex", fight=NO_DODGE_LEFT)


def test_several_attacks_give_one_figure_a_round(cybersheet, path):
    found = cybersheet("odds", path, ATTACK, f"--rounds 2 --attacks {MOST_ATTACKS} --json").json
    attack = Attack(tl=62, hits=4, type="slash")
    ahead = forecast(vex(fight=NO_DODGE_LEFT), attack, 2, MOST_ATTACKS)
    assert found["best"] == {"choose_now": ["armour", "armour"], "down_within": list(ahead.best)}
    for defence, chances in ahead.down_within.items():
        assert found[defence]["down_within"] == list(chances)


@pytest.mark.parametrize(
    ("flag", "note"),
    [
        ("", "1 attack a round; the Dodge row ignores attempts."),
        ("--attacks 3", "3 attacks a round; the Dodge row turns to armour when"),
    ],
)
def test_the_text_says_how_dodges_are_counted(cybersheet, path, flag, note):
    out = cybersheet("odds", path, ATTACK, "--rounds 3", flag).out
    assert "Best choice now: Armour." in out
    assert note in out


@pytest.mark.parametrize(
    "flags", ["--attacks 2", "--rounds 2 --attacks 0", f"--rounds 2 --attacks {MOST_ATTACKS + 1}"]
)
def test_wrong_usage_is_exit_2(cybersheet, path, flags):
    run = cybersheet("odds", path, ATTACK, flags)
    assert (run.code, run.out) == (2, "")
    assert "--attacks" in run.err.splitlines()[-1]


def test_a_freak_sheet_is_told_what_to_lower(cybersheet, tmp_path):
    freak = written(tmp_path, "vex", armour=[suit(slash=30)], modifiers=[modifier("hits", 999)])
    run = cybersheet("odds", freak, "--tl 62 --hits 35 --type slash --rounds 10 --attacks 6")
    assert (run.code, run.out) == (2, "")
    assert "Lower the rounds to" in run.err
