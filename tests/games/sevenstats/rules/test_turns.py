"""One character's turn and rolls."""

import pytest

from cybersheet.common.refusal import Refusal
from cybersheet.games.sevenstats.formulas import ratings
from cybersheet.games.sevenstats.formulas.state import state
from cybersheet.games.sevenstats.model.attack_table import Guard
from cybersheet.games.sevenstats.model.contest import Exchange, Total
from cybersheet.games.sevenstats.rules import checks, combat, turns
from cybersheet.games.sevenstats.wording import offers
from tests.characters import mara, stats
from tests.games.receipts import told
from tests.games.sevenstats.fights import (
    LOST,
    OUT,
    STUNNED,
    TIED,
    hit,
    holding,
    struck,
    taken,
    unhurt,
)


def attack(sheet, **options):
    return combat.attack(sheet, sheet.weapon, Guard.DODGE, Exchange(-1), **options)


def check(sheet, total=10, against=None):
    against = None if against is None else Total(against)
    return checks.roll(sheet, checks.actions(sheet)[0], Total(total, "dice"), against)


def initiative(sheet):
    return checks.roll(sheet, checks.initiative(sheet), Total(10, "dice"))


def aim(sheet):
    return taken(sheet, offers.AIM, bonus=2)


def defend(sheet):
    return struck(sheet, attack=-1)


@pytest.mark.parametrize(
    ("act", "is_action", "is_fighting"),
    [
        (attack, True, True),
        (aim, True, True),
        (check, True, False),
        (initiative, False, True),
        (defend, False, True),
    ],
)
def test_what_is_an_action_and_what_starts_a_fight(act, is_action, is_fighting):
    for keys in TIED, LOST:
        sheet = holding("missile", in_combat=False, **keys)
        first = act(sheet)
        assert first.sheet.stun.level == ("none" if is_action else sheet.stun.level)
        assert first.sheet.in_combat is is_fighting
        assert first.receipt.title
        assert len(first.receipt.warnings) == (is_action and keys is LOST)
        assert act(first.sheet).receipt.warnings == ()
    stunned = act(holding("missile", **STUNNED))
    assert len(stunned.receipt.warnings) == (act is not initiative)
    [warning] = act(holding("missile", **OUT)).receipt.warnings
    assert "while knocked out" in warning
    assert stunned.sheet.stun.level == "special"


def test_a_tied_stun_hinders_every_roll_but_initiative():
    sheet = mara(in_combat=False, missile_skills={"bow": 14}, skills={"medicine": 12}, **TIED)
    found = {each.label: each.rating.total for each in checks.actions(sheet)}
    labels = "Prowess", "Prowess: sword", "Strength", "Missile: bow", "Medicine"
    assert [found[label] for label in labels] == [6, 8, 9, 7, 5]
    assert (checks.initiative(sheet).rating.total, turns.aim_rating(sheet).total) == (6, 5)


@pytest.mark.parametrize(
    ("against", "ending", "tone"),
    [
        (None, "", "plain"),
        (10, " Success against 10.", "good"),
        (11, " Failure against 11.", "warn"),
    ],
)
def test_a_roll_that_meets_the_difficulty_succeeds(against, ending, tone):
    outcome = check(mara(), 10, against)
    assert (told(outcome), outcome.receipt.tone) == (f"Mara rolls 10 for Prowess.{ending}", tone)
    assert outcome.receipt.arithmetic == initiative(mara()).receipt.arithmetic == "dice"


def test_aim_counts_for_the_next_attack_only():
    sheet = aim(holding("missile")).sheet
    assert ratings.Rating.ATTACK.of(sheet).total == 5
    assert ratings.Rating.ATTACK.of(attack(sheet).sheet).total == 3
    assert turns.take_aim(sheet, 1, Total(17)).receipt.arithmetic == "Awareness: 17"


@pytest.mark.parametrize(
    ("sheet", "allowed"),
    [
        (mara(), False),
        (holding("melee"), False),
        (holding("thrown"), False),
        (holding("thrown", stats=stats("mara", awareness=14)), True),
        (holding("missile"), True),
    ],
)
def test_aiming_what_cannot_be_aimed_only_warns(sheet, allowed):
    assert offers.can_aim(sheet) is allowed
    for outcome in aim(sheet), attack(sheet, aim=0):
        assert len(outcome.receipt.warnings) == (not allowed)


def test_an_attack_gives_every_warning_that_applies():
    assert len(attack(holding("thrown", **LOST), aim=2).receipt.warnings) == 2


def test_a_turn_goes_on_the_lost_action_the_will_roll_or_aim():
    sheets = holding("missile", **LOST), holding("missile", **STUNNED), holding("missile"), mara()
    steps = [offers.turn(sheet) for sheet in sheets]
    assert [step.label for step in steps] == [
        "Turn passed",
        "Shake off the stun",
        "Aim",
        "Turn passed",
    ]
    assert told(steps[0].take(sheets[0])) == "Mara loses this turn to the stun."
    assert state(taken(sheets[1], steps[1], total=11).sheet) == "up"
    for keys in OUT, {"stun": {"level": "special"}}:
        with pytest.raises(Refusal):
            offers.turn(mara(**keys))


@pytest.mark.parametrize(
    ("sheet", "summary"),
    [
        (unhurt(aim=2), ""),
        (mara(**LOST), "Wounds now give −6, the stun wears off."),
        (hit(stun=4, wound=7), "Wounds now give −9, still bleeding."),
        (hit(None, 10, 1, 1), ""),
    ],
)
def test_the_end_of_a_fight_keeps_the_harm(sheet, summary):
    outcome = offers.END_FIGHT.take(sheet)
    after = outcome.sheet
    assert (after.in_combat, after.aim, after.wounds) == (False, None, sheet.wounds)
    assert state(after) == state(sheet)
    assert (outcome.receipt.summary, outcome.receipt.worth_logging) == (summary, bool(summary))
