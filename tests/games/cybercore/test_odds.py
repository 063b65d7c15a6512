"""The odds and the forecast, against playing every die through the real rules."""

from collections import Counter
from functools import cache

import pytest

from cybersheet.games.cybercore import derived, fight
from cybersheet.games.cybercore.attack import defend
from cybersheet.games.cybercore.defences import Defence
from cybersheet.games.cybercore.forecast import forecast
from cybersheet.games.cybercore.odds import odds
from cybersheet.games.cybercore.sheet import Attack
from cybersheet.storage.sheet_format import decode, encode
from tests.characters import griffin, suit, vex

ATTACK = Attack(tl=55, hits=4, type="slash", modifier=-2)
SHEETS = {
    "worn rig": lambda: vex(),
    "suit about to break": lambda: griffin(
        hits_marked=8, armour=[suit(quality=2, slash=3)], table={"armour_af_from": "current"}
    ),
    "no dodges": lambda: griffin(hits_marked=9, armour=[suit("heavy", slash=2)]),
    "unarmoured, mid-fight": lambda: griffin(
        hits_marked=6, armour=[], bother=1, fight={"round": 2, "deflect_bonus_next": True}
    ),
}


@cache
def one_round(saved, defence):
    """The chance of each sheet that a round can end with."""
    sheet, ends = decode(saved), Counter()
    rolls = [defend(sheet, defence, ATTACK, die) for die in range(1, 101)]
    for row, faces in Counter(roll.row for roll in rolls).items():
        die = 1 + [roll.row for roll in rolls].index(row)
        for glitch_die in range(1, 7):
            after = defend(sheet, defence, ATTACK, die, glitch_die=glitch_die).outcome.sheet
            ends[encode(fight.next_round(after).sheet)] += faces / 600
    return ends


def played_out(saved, choices, rounds):
    if not derived.hits_left(decode(saved)):
        return 1
    if not rounds:
        return 0
    return min(
        sum(p * played_out(end, choices, rounds - 1) for end, p in one_round(saved, each).items())
        for each in choices
    )


@pytest.mark.parametrize("name", SHEETS)
@pytest.mark.parametrize("defence", Defence)
def test_the_odds_count_the_faces_of_the_die(name, defence):
    sheet = SHEETS[name]()
    rolls = [defend(sheet, defence, ATTACK, die) for die in range(1, 101)]
    found = odds(sheet, defence, ATTACK)
    assert Counter({key: round(p * 100) for key, p in found.results.items()}) == Counter(
        roll.row.key for roll in rolls
    )
    assert found.expected_hits == sum(roll.blow.through for roll in rolls) / 100
    assert found.unharmed == sum(not roll.blow.through for roll in rolls) / 100
    assert found.down == sum(roll.outcome.sheet.wounds > sheet.wounds for roll in rolls) / 100


@pytest.mark.parametrize("name", SHEETS)
def test_the_forecast_equals_brute_force_play(name):
    sheet, lengths = SHEETS[name](), (1, 2, 3) if name == "worn rig" else (1, 2)
    found = forecast(sheet, ATTACK, lengths[-1])

    def chances(*choices):
        return pytest.approx([played_out(encode(sheet), choices, n) for n in lengths], abs=1e-12)

    assert found.down_within == {each: chances(each) for each in Defence}
    dodge = [Defence.DODGE] if derived.dodges(sheet).total else []
    assert found.best == chances(Defence.ARMOUR, *dodge)
    assert found.best[-1] > 0


def test_a_full_track_cannot_go_down_and_already_has():
    sheet = griffin(hits_marked=15, wounds=1)
    assert odds(sheet, Defence.ARMOUR, ATTACK).down == 0
    assert forecast(sheet, ATTACK, 2).best == (1, 1)
