"""What each step tells the player: who it happened to, what came of it, and how it went."""

import pytest

from cybersheet.games.sevenstats.model.attack_table import Guard
from cybersheet.games.sevenstats.model.contest import Exchange
from cybersheet.games.sevenstats.model.stats import Stat
from cybersheet.games.sevenstats.model.stun_table import Stun
from cybersheet.games.sevenstats.model.wound_table import Severity
from cybersheet.games.sevenstats.rules import combat, passing_time
from cybersheet.games.sevenstats.wording import offers
from tests.characters import mara
from tests.games.receipts import told
from tests.games.sevenstats.fights import answer, hit, press, prompts, struck, taken, unhurt

ASLEEP, TRIPLE = (7, 1), (7, 1, 1)
MISS, MEET = {"total": 1}, {"total": 99}


def heard(outcome):
    return f"{outcome.receipt.tone}: {told(outcome)}"


@pytest.mark.parametrize(
    ("margins", "button", "answers", "words"),
    [
        (
            (1, 0),
            "Tied stun/Turn passed",
            {},
            "plain: Mara lets the turn pass. The stun wears off.",
        ),
        ((1, 4), "Shake off the stun/Passed", {}, "good: Mara is back up. Stun shaken off."),
        ((1, 4), "Shake off the stun/Failed", {}, "warn: Mara is still stunned."),
        ((1, 7), "Knocked out/Woken", {}, "good: Mara is back up. Woken."),
        (
            (1, -1, 4),
            "Bone may break/Failed",
            {},
            "bad: Mara breaks a bone. Deep wound: untended, broken bone, heals in 3 months.",
        ),
        (
            (1, -1, 1),
            "Resist infection/Passed",
            {},
            "good: Mara resists infection. Normal wound: untended, heals in a week.",
        ),
        (
            (1, -1, 4),
            "Deep wound/Tend",
            {},
            "good: Mara is tended. The deep wound heals in a week.",
        ),
        (
            (1, -1, 7),
            "Mortal wound/Tend",
            {},
            "good: Mara is tended. The bleeding stops, the mortal wound heals in a month.",
        ),
        (
            (1, -1, 0),
            "Flesh wound/Healed",
            {},
            "good: Mara is healed of a flesh wound. No wound penalty.",
        ),
        (
            (1, -1, 10),
            "Critical wound/Healed",
            {},
            "good: Mara is healed of a critical wound. "
            "No wound penalty, the untended bone leaves a lasting penalty.",
        ),
        (
            (1, -1, 1),
            "Normal wound/Edit wound",
            {"infected": True},
            "plain: Mara: Wound corrected. Normal wound: untended, infected, heals in a week.",
        ),
        (
            ASLEEP,
            "Length of the coma/Coma length",
            {"die": 3},
            "bad: Mara sleeps on. Wakes after 33 days.",
        ),
        (ASLEEP, "Coma/Treat", MISS, "warn: Mara stays in a coma. The healer’s roll fails."),
        (ASLEEP, "Coma/Treat", MEET, "good: Mara is back up. Treated."),
        (ASLEEP, "Coma/GM override: awake", {}, "good: Mara is back up. Out of the coma."),
        (TRIPLE, "Maimed/Treat", MEET, "good: Mara has a maiming mended. Treated."),
        (TRIPLE, "Maimed/Treat", MISS, "warn: Mara stays maimed. The healer’s roll fails."),
        (
            TRIPLE,
            "Maimed/Name the part",
            {"part": "ear"},
            "plain: Mara is maimed. Ear; difficulty 18 + dice to treat.",
        ),
        (
            TRIPLE,
            "Medically dead/Revive",
            MISS,
            "warn: Mara is not revived. The healer’s roll fails.",
        ),
        (
            TRIPLE,
            "Medically dead/Revive",
            MEET,
            "bad: Mara is in a coma. Revived. Bleeding until tended; bone roll owed.",
        ),
        (TRIPLE, "Medically dead/Final death", {}, "bad: Mara is dead. Beyond revival."),
    ],
)
def test_a_step_that_a_hit_leaves(margins, button, answers, words):
    assert heard(press(hit(None, *margins), *button.split("/"), **answers)) == words


@pytest.mark.parametrize(
    ("step", "answers", "words"),
    [
        (offers.ADD_STUN, {}, "warn: Mara takes a stun. Loses the next action."),
        (
            offers.ADD_STUN,
            {"level": Stun.SPECIAL, "score": 14},
            "warn: Mara is stunned. Special stun: cannot act until a WIL roll meets 14 + dice.",
        ),
        (offers.correct_stun(mara()), {}, "plain: Mara: Stun corrected. No stun."),
        (
            offers.correct_stun(mara()),
            {"level": Stun.TIE},
            "plain: Mara: Stun corrected. −1 on the next action.",
        ),
        (
            offers.ADD_WOUND,
            {"severity": Severity.MORTAL},
            "warn: Mara takes a mortal wound. Untended, bleeds out in 5 min. Bone roll owed.",
        ),
        (offers.AIM, {"bonus": 2}, "plain: Mara takes aim. +2 on the next attack."),
        (offers.PASS_TURN, {}, "plain: Mara lets the turn pass."),
        (offers.END_FIGHT, {}, "plain: Mara is no longer in combat. Wounds now give −6."),
    ],
)
def test_a_step_that_is_always_there(step, answers, words):
    assert heard(taken(mara(), step, **answers)) == words


def test_healing_one_of_two_wounds_gives_the_penalty_that_is_left():
    assert press(mara(), "Deep wound", "Healed").receipt.summary == "Other wounds give −1."


def test_a_lasting_loss_gives_its_size_and_cause():
    sheet = answer(hit(wound=10), "A body part may be lost", "Failed")
    outcome = press(sheet, "Lost body part", "Pick the stat", stat=Stat.STEALTH, amount=-6)
    assert heard(outcome) == "bad: Mara loses 6 Stealth for good. Lost body part."


def test_a_coma_that_was_slept_through_before_its_roll_is_over():
    sheet = passing_time.pass_days(hit(None, *ASLEEP), 40).sheet
    receipt = press(sheet, "Length of the coma", "Coma length", die=3).receipt
    assert (receipt.headline, receipt.summary) == ("Mara is ready to wake", "")
    assert receipt.arithmetic == "Stun score 11 × 3 on the d100 = 33"


def test_days_that_bleed_someone_out_do_not_speak_of_healing():
    sheet = unhurt(wounds=[{"severity": "mortal"}, {"severity": "deep"}])
    assert (
        heard(passing_time.pass_days(sheet, 2))
        == "bad: Mara is bleeding out. Untended for too long."
    )
    assert passing_time.pass_days(mara(), 2).receipt.tone == "plain"


def test_a_wound_added_by_hand_gives_its_rolls_in_the_details():
    outcome = taken(mara(), offers.ADD_WOUND, severity=Severity.DEEP, wound_score=16)
    assert outcome.receipt.notes[0].endswith("bone: STR against 13 + dice")


def test_each_prompt_gives_its_figures_and_how_grave_it_is():
    def shown(sheet):
        return [f"{prompt.tone}: {prompt}" for prompt in prompts(sheet)]

    dead = hit(None, *TRIPLE)
    assert shown(passing_time.pass_days(dead, 1).sheet) == [
        "bad: Medically dead: Difficulty 24 + dice to revive",
        "warn: Mortal wound: Untended",
        "bad: Maimed: A minor body part or a major bone; difficulty 18 + dice to treat",
    ]
    assert shown(passing_time.pass_days(dead.but(death=None), 1).sheet) == [
        "bad: Bleeding out: Mortal wound: time has run out",
        "warn: What the maiming took: A lost body part lowers one stat until a healer treats it. "
        "A broken bone lowers none",
        "warn: Bone may break: Mortal wound: STR 10 + dice against 12 + dice",
        "warn: Length of the coma: 11 × d100 days",
        "bad: Coma: Difficulty 17 + dice to treat; wakes after 11 × d100 days",
        "bad: Mortal wound: Untended, bleeding out",
        "bad: Maimed: A minor body part or a major bone; difficulty 18 + dice to treat",
    ]
    rested = answer(hit(None, *ASLEEP, -6), "Length of the coma", "Coma length", die=1)
    assert shown(passing_time.pass_days(rested, 11).sheet) == [
        "good: Time to heal: Flesh wound",
        "good: Coma: Difficulty 17 + dice to treat; ready to wake",
        "warn: Flesh wound: Untended, has had time to heal",
    ]
    assert shown(hit(stun=7)) == ["bad: Knocked out: They stay out until someone wakes them"]
    assert shown(hit(stun=1)) == ["warn: Normal stun: The next action is lost"]
    assert shown(unhurt(death={})) == ["bad: Dead: No recovery"]


def test_someone_with_no_sheet_goes_unnamed():
    assert told(struck(attack=-1)) == "Mara parries. No harm."
    assert told(struck(attack=1)) == "Mara is hit. Normal hit: no harm."
    hits, misses = (combat.attack(mara(), None, Guard.DODGE, Exchange(m, -9, -9)) for m in (1, -1))
    assert (heard(hits), hits.receipt.title) == ("good: Mara hits. Normal hit: no harm.", "Attack")
    assert heard(misses) == "plain: Mara misses. The target dodges."
