"""Every offered step does its job: each answer reaches the sheet, and nothing else changes."""

import pytest

from cybersheet.common.refusal import Refusal
from cybersheet.common.tone import Tone
from cybersheet.games.cybercore.model.abilities import AbilityKind
from cybersheet.games.cybercore.model.sheet import Ending
from cybersheet.games.cybercore.model.table_rules import Downtime
from cybersheet.games.cybercore.wording import offers
from cybersheet.games.rules.steps import AskAmount, AskChoice, AskDie, AskFlag, AskNumber, AskText
from tests.characters import griffin, modifier, suit

DOWN = {"hits_marked": 15, "wounds": 1}
COMA = {"hits_marked": 15, "wounds": 5}
RUN_OUT = COMA | {"coma": {"rounds_ended": 3}}
DEAD = {"hits_marked": 15, "wounds": 6}


def pack(patches=2, nanites=1, kits=1):
    items = [
        {"name": "Patch", "count": patches, "heals": 2},
        {"name": "Nanites", "count": nanites, "treats_wound": True},
        {"name": "Kit", "count": kits, "repairs": True},
    ]
    return {"consumables": items}


def suits(quality=3, slash=1, blunt=2, owed=()):
    """The second is the one that is worn."""
    spare = suit(quality=1, keys={"worn": False, "name": "Spare"}, slash=(0, 4))
    worn = suit(quality=quality, keys={"owed_checks": owed}, slash=(slash, 4), blunt=(blunt, 5))
    return {"armour": [spare, worn]}


def grind(current):
    pools = [{"name": "Credits", "current": 9, "max": 9}]
    return {"pools": [*pools, {"name": "Grind", "current": current, "max": 3}]}


def feats(uses, **figures):
    return {"feats": [{}, {"name": "Hack", "uses": {"current": uses, "max": 3}, **figures}]}


def remedy(label):
    return lambda sheet: next(s for s in offers.remedies(sheet) if s.label.startswith(label))


def answer(label):
    return lambda sheet: next(s for s in offers.owed(sheet)[-1].steps if s.label == label)


def item(index):
    return lambda sheet: offers.use_consumable(sheet, index)


def feat(sheet):
    return offers.use_ability(sheet, AbilityKind.FEATS, 1)


def stim_break(sheet):
    return offers.downtime(sheet, Downtime.STIM_BREAK)


BY_HAND = {"bother": 2, "extra_bane": -1, "round_number": 4, "aed_used": True}
SET_BY_HAND = {"bother": 2, "extra_bane": -1, "aed_used": True}
# The sheet, the offer, the answers, and the keys that change.
JOBS = {
    "medic": (DOWN, remedy("Medic"), {}, {"hits_marked": 11}),
    "patch": (DOWN | pack(), remedy("Patch"), {}, {"hits_marked": 13} | pack(patches=1)),
    "nanites": (COMA | pack(), remedy("Nanites"), {}, {"wounds": 4} | pack(nanites=0)),
    "use": (DOWN | pack(), item(1), {}, {"wounds": 0} | pack(nanites=0)),
    "heal": (DOWN, remedy("Heal"), {"hits": 6}, {"hits_marked": 9}),
    "treat": (COMA, remedy("Treat"), {}, {"wounds": 4}),
    "stop": (COMA, remedy("Stop"), {}, {"coma": {"stopped": True}}),
    "resume": (COMA | {"coma": {"stopped": True}}, remedy("Resume"), {}, {"coma": {}}),
    "die": (RUN_OUT, answer("Confirm death"), {}, {"wounds": 6}),
    "hold on": (
        RUN_OUT,
        answer("Stop the clock"),
        {},
        {"coma": {"rounds_ended": 3, "stopped": True}},
    ),
    "aed": (
        RUN_OUT | DEAD,
        remedy("Advanced AED"),
        {},
        {"hits_marked": 11, "wounds": 5, "revived": True, "aed_used": True, "coma": {}},
    ),
    "revival": (
        RUN_OUT | DEAD | {"revived": True},
        remedy("Other"),
        {"hits_left": 9, "wounds": 2},
        {"hits_marked": 6, "wounds": 2, "revived": False, "coma": {}},
    ),
    "ending": (
        DEAD,
        remedy("Ending"),
        {"ending": Ending.EPIC, "epitaph": "Bye"},
        {"ending": "epic", "epitaph": "Bye"},
    ),
    "no ending": (
        DEAD | {"ending": "epic"},
        remedy("Ending"),
        {"ending": None, "epitaph": ""},
        {"ending": None},
    ),
    "passed": (suits(owed=["slash", "blunt"]), answer("Passed"), {}, suits(owed=["slash"])),
    "failed": (
        suits(owed=["slash", "blunt"]),
        answer("Failed"),
        {},
        suits(quality=2, blunt=1, owed=["slash"]),
    ),
    "hits": (
        suits(),
        offers.take_hits,
        {"hits": 5, "damage_type": " Blunt", "dr_applies": True},
        {"hits_marked": 3} | suits(blunt=1),
    ),
    "hits past DR": (
        suits(),
        offers.take_hits,
        {"hits": 5, "damage_type": "blunt", "dr_applies": False},
        {"hits_marked": 5},
    ),
    "repair": (
        suits(),
        offers.repair_worn,
        {"dr slash": 2, "dr blunt": 1, "quality": 3},
        suits(quality=6, slash=3, blunt=3),
    ),
    "kit": (
        suits() | pack(),
        item(2),
        {"dr slash": 1, "dr blunt": 0},
        suits(slash=2) | pack(kits=0),
    ),
    "check": (
        DOWN | grind(2),
        offers.check,
        {"purpose": "", "modifier": 0, "die": 1, "burn_grind": True, "to_meet": None},
        grind(1),
    ),
    "use a feat": (feats(2), feat, {}, feats(1)),
    "roll a feat": (
        DOWN | grind(2) | feats(2, bonus=0),
        feat,
        {"die": 1, "modifier": 0, "burn_grind": True, "to_meet": 50},
        grind(1) | feats(1, bonus=0),
    ),
    "bonus now": (
        {"conditions": ["Deaf"]},
        offers.set_by_hand,
        BY_HAND | {"bonus": True, "bonus_next": False, "condition": " Dazed "},
        SET_BY_HAND
        | {"fight": {"round": 4, "deflect_bonus": True}, "conditions": ["Deaf", "Dazed"]},
    ),
    "bonus next": (
        {},
        offers.set_by_hand,
        BY_HAND | {"bonus": False, "bonus_next": True, "condition": " "},
        SET_BY_HAND | {"fight": {"round": 4, "deflect_bonus_next": True}},
    ),
    "next round": (
        {"fight": {"round": 2, "dodges_used": 1, "evades_used": 1, "deflect_bonus_next": True}},
        lambda _: offers.NEXT_ROUND,
        {},
        {"fight": {"round": 3, "deflect_bonus": True}},
    ),
    "end fight": (
        {"fight": {"round": 2}, "bother": 2, "prone": True},
        lambda _: offers.END_FIGHT,
        {},
        {"fight": {}, "bother": 0, "prone": False},
    ),
    "downtime": (
        DOWN | grind(0) | feats(0) | {"armour": suits()["armour"][1:]},
        stim_break,
        {"hits": 5, "dr": 1, "quality": 3, "uses": 2, "pool grind": 1, "pool credits": 0},
        {
            "hits_marked": 10,
            **grind(1),
            **feats(2),
            "armour": suits(quality=6, slash=2, blunt=3)["armour"][1:],
            "table": {
                "stim_break": {"hits": 5, "dr": 1, "quality": 3, "uses": 2, "pools": {"grind": 1}}
            },
        },
    ),
}


@pytest.mark.parametrize("job", JOBS)
def test_every_offered_step_does_its_job(job):
    keys, offer, answers, changed = JOBS[job]
    sheet = griffin(**keys)
    step = offer(sheet)
    outcome = step.take(sheet, **answers)
    assert (outcome.source, outcome.sheet) == (sheet, griffin(**keys | changed))
    assert outcome.receipt.headline.startswith("Griffin")
    shown = step.label, outcome.receipt.title, *(ask.label for ask in step.asks)
    assert all(isinstance(text, str) and text for text in shown)
    assert isinstance(step.note, str)


def limits(step):
    """What each ask allows, and what it starts from."""

    def of(ask):
        match ask:
            case AskNumber():
                return ask.low, ask.high, ask.start
            case AskAmount():
                return 0, ask.all, ask.start
            case AskDie():
                return ask.sides
            case AskFlag() | AskText() | AskChoice():
                return ask.start

    return {ask.key: of(ask) for ask in step.asks}


@pytest.mark.parametrize(
    ("keys", "offer", "expected"),
    [
        (DOWN, offers.heal, {"hits": (1, 999, 1)}),
        (DEAD, remedy("Other"), {"hits_left": (0, 15, 1), "wounds": (0, 5, 4)}),
        (
            DEAD | {"modifiers": [modifier("max_wounds", -5)]},
            remedy("Other"),
            {"hits_left": (0, 15, 1), "wounds": (0, 0, 0)},
        ),
        (
            DEAD | {"ending": "epic", "epitaph": "Bye"},
            remedy("Ending"),
            {"ending": "epic", "epitaph": "Bye"},
        ),
        ({}, offers.take_hits, {"hits": (1, 999, 1), "damage_type": "Blunt", "dr_applies": True}),
        (
            {"recent_attacks": [{"tl": 1, "hits": 1, "type": each} for each in ("acid", "slash")]},
            offers.take_hits,
            {"hits": (1, 999, 1), "damage_type": "Acid", "dr_applies": True},
        ),
        (
            {},
            offers.check,
            {"purpose": "", "modifier": (-999, 999, 0), "die": 100, "to_meet": None},
        ),
        (
            DOWN | grind(1) | feats(1, bonus=5),
            feat,
            {"die": 100, "modifier": (-999, 999, 0), "burn_grind": False, "to_meet": None},
        ),
        (suits(blunt=5), offers.repair_worn, {"dr slash": (0, 3, 3), "quality": (0, 3, 3)}),
        (suits(blunt=5) | pack(), item(2), {"dr slash": (0, 3, 0)}),
        (
            SET_BY_HAND | {"fight": {"round": 4, "deflect_bonus": True}},
            offers.set_by_hand,
            {
                "bother": (0, 999, 2),
                "extra_bane": (-999, 999, -1),
                "round_number": (0, 999, 4),
                "bonus": True,
                "bonus_next": False,
                "aed_used": True,
                "condition": "",
            },
        ),
        (
            {"bother": 1000, "fight": {"round": 2000, "deflect_bonus_next": True}},
            offers.set_by_hand,
            {
                "bother": (0, 1000, 1000),
                "extra_bane": (-999, 999, 0),
                "round_number": (0, 2000, 2000),
                "bonus": False,
                "bonus_next": True,
                "aed_used": False,
                "condition": "",
            },
        ),
        ({}, stim_break, dict.fromkeys(("hits", "dr", "quality"), (0, 999, 0))),
        (
            grind(0)
            | feats(0)
            | {
                "table": {
                    "lockdown": {
                        "hits": 1,
                        "wounds": 2,
                        "dr": 3,
                        "quality": 4,
                        "uses": 5,
                        "pools": {"grind": 6},
                    }
                }
            },
            lambda sheet: offers.downtime(sheet, Downtime.LOCKDOWN),
            {
                **{
                    key: (0, 999, n)
                    for n, key in enumerate(("hits", "wounds", "dr", "quality", "uses"), 1)
                },
                "pool credits": (0, 9_999_999, 0),
                "pool grind": (0, 9_999_999, 6),
            },
        ),
    ],
)
def test_each_ask_starts_from_what_the_sheet_knows(keys, offer, expected):
    assert limits(offer(griffin(**keys))) == expected


def test_the_choices_on_offer():
    [ending, _] = remedy("Ending")(griffin(**DEAD)).asks
    assert [value for _, value in ending.options] == [None, "epic", "heroic", "infamous", "iconic"]
    sheet = griffin(armour=[suit(acid=1)], recent_attacks=[{"tl": 1, "hits": 1, "type": "sonic"}])
    assert offers.take_hits(sheet).asks[1].suggestions[-3:] == ("Grav", "Acid", "Sonic")


@pytest.mark.parametrize(
    ("keys", "offer", "reason"),
    [
        ({"armour": []}, offers.repair_worn, "No armour"),
        ({}, offers.repair_worn, "nothing to repair"),
        (suits(slash=4, blunt=5) | pack(), item(2), "no DR to repair"),
        (suits() | pack(kits=0), item(2), "no Kit left"),
        (pack(), item(0), "no HITS marked"),
        (pack(), item(1), "no Wound"),
        (DEAD | pack(), item(0), "Revival comes first"),
        (COMA | pack(), item(0), "Treat a Wound first"),
        (DEAD | pack(), item(1), "must be revived"),
        (DEAD, remedy("Ending"), "Choose an ending"),
        ({}, offers.set_by_hand, "Nothing has been changed"),
    ],
)
def test_a_step_that_would_do_nothing_says_why(keys, offer, reason):
    def take_as_offered(sheet):
        step = offer(sheet)
        step.take(sheet, **{ask.key: ask.start for ask in step.asks})

    with pytest.raises(Refusal, match=reason):
        take_as_offered(griffin(**keys))


@pytest.mark.parametrize(
    ("keys", "labels"),
    [
        (pack(), []),
        ({"wounds": 1} | pack(), ["Nanites: a Wound", "Treat a Wound"]),
        ({"hits_marked": 1} | pack(patches=0), ["Heal by an amount"]),
        (RUN_OUT, ["Treat a Wound"]),
    ],
)
def test_a_remedy_that_cannot_help_is_not_offered(keys, labels):
    assert [step.label for step in offers.remedies(griffin(**keys))] == labels


@pytest.mark.parametrize(("die", "after"), [(3, suits()), (4, suits(quality=2, slash=0))])
def test_a_rolled_glitch_check_fails_above_the_quality(die, after):
    sheet = griffin(**suits(owed=["slash"]))
    outcome = answer("Roll d6")(sheet).take(sheet, die=die)
    assert outcome.sheet == griffin(**after)
    assert outcome.receipt.arithmetic.startswith(f"d6 {die} against Quality 3")


def test_a_death_with_nothing_more_to_tell_is_one_line():
    [prompt] = offers.state_prompts(griffin(**DEAD))
    assert prompt.detail == "Wounds are above Max."


def test_a_repair_names_whoever_makes_it():
    receipt = offers.repair_as_answered(griffin(**suits()), 1, None, "Vex", quality=1).receipt
    assert receipt.headline.endswith("from Vex")


def test_checks_of_one_type_are_owed_together():
    sheet = griffin(**RUN_OUT, **suits(owed=["slash", "blunt", "slash"]))
    assert [(str(prompt), prompt.tone) for prompt in offers.owed(sheet)] == [
        ("Coma clock ran out: One more Wound, and death", Tone.BAD),
        ("Glitch Check × 2: Suit, Slash", Tone.WARN),
        ("Glitch Check: Suit, Blunt", Tone.WARN),
    ]


@pytest.mark.parametrize(
    ("keys", "title", "tone", "says"),
    [
        (DOWN, "DOWN", Tone.BAD, "Every HITS box is marked"),
        (COMA, "Coma", Tone.BAD, "Death in 2 rounds after this one."),
        (COMA | {"coma": {"rounds_ended": 1}}, "Coma", Tone.BAD, "Death in 2 rounds."),
        (COMA | {"coma": {"rounds_ended": 2}}, "Coma", Tone.BAD, "Death in 1 round."),
        (COMA | {"coma": {"stopped": True}}, "Coma", Tone.BAD, "clock is stopped"),
        (RUN_OUT, "Coma", Tone.BAD, "clock has run out"),
        (COMA | {"revived": True}, "Revived", Tone.WARN, "one more Wound kills"),
        (
            DEAD | {"aed_used": True, "ending": "epic", "epitaph": "Bye"},
            "Clinically dead",
            Tone.BAD,
            "used this mission.\nEpic ending.\nBye",
        ),
    ],
)
def test_each_state_but_up_is_explained_with_its_remedies(keys, title, tone, says):
    [prompt] = offers.state_prompts(sheet := griffin(**keys))
    assert (prompt.title, prompt.tone, prompt.steps) == (title, tone, offers.remedies(sheet))
    assert says in prompt.detail
    assert offers.state_prompts(griffin()) == ()


def test_a_roll_is_offered_with_its_bane_and_the_grind_that_is_left():
    sheet = griffin(wounds=2, **grind(1), **feats(1, bonus=5, pool="Credits", note="Very\nquietly"))
    assert feat(sheet).note.splitlines() == [
        "Hack (+5, 1 of 3 uses, costs 1 Credits): Very quietly",
        offers.check(sheet).note,
    ]
    assert ("Bane(2)" in offers.check(sheet).note, offers.check(griffin()).note) == (True, "")
    assert "(1 left)" in feat(sheet).asks[-2].label
