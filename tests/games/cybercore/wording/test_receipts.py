"""A receipt says who it is about, what changed and by how much, and how it went."""

from functools import partial

import pytest

from cybersheet.common.refusal import Refusal
from cybersheet.games.cybercore.formulas.defence_tables import Blast, Defence
from cybersheet.games.cybercore.model.gear import Consumable
from cybersheet.games.cybercore.model.sheet import Attack, Ending
from cybersheet.games.cybercore.rules import armour, effects, fight, recovery, tracks
from cybersheet.games.cybercore.rules.attack import defend, take_hits
from cybersheet.games.cybercore.wording.receipts import formula_changes
from tests.characters import griffin, modifier, suit

DOWN = {"hits_marked": 15, "wounds": 1, "prone": True}
COMA = DOWN | {"wounds": 5}
DEAD = DOWN | {"wounds": 6}
HURT = {"hits_marked": 5, "wounds": 2}
PATCH = {"name": "Patch", "heals": 1, "count": 2}
UNSET = {"bother": 0, "extra_bane": 0, "round_number": 0, "condition": ""}
UNSET |= {"bonus": False, "bonus_next": False, "aed_used": False}


def met(defence, die, hits=3, name="", **options):
    attack = Attack(tl=60, hits=hits, type="slash", name=name)
    return lambda sheet: defend(sheet, Defence(defence), attack, die, **options).outcome


def act(rule, *given, **answers):
    return lambda sheet: rule(sheet, *given, **answers)


def receipt_of(rule, keys):
    sheet = griffin(**{"armour": [suit(slash=2)]} | keys)
    outcome = rule(sheet)
    assert outcome.source is sheet
    assert outcome.receipt.title
    return outcome.receipt


# The sheet, the rule, the tone, and what is told after "Griffin".
TOLD = [
    (
        {},
        met("armour", 99, name="Husk"),
        "best",
        ": Critical Deflect. No Hits from Husk. +5 AF next round.",
    ),
    (
        {},
        met("armour", 70, 2, "Husk"),
        "plain",
        ": Solid Hit. 2 Hits from Husk absorbed. Slash DR down to 1.",
    ),
    (
        {},
        met("armour", 30, glitch_passed=True),
        "warn",
        ": Clean Hit. 1 Hit through, 2 absorbed, Glitch Check passed. Slash DR down to 1.",
    ),
    (
        {},
        met("armour", 30, 2, glitch_passed=False),
        "warn",
        ": Clean Hit. 2 Hits absorbed, Glitch Check failed. Suit damaged.",
    ),
    ({}, met("dodge", 99, glitch_passed=False), "best", ": Reposition. Move 1 square, no Hits."),
    ({}, met("dodge", 2, name="Husk"), "bad", ": Punishing. 6 Hits from Husk, Bother 1, Prone."),
    ({"prone": True}, met("dodge", 2), "bad", ": Punishing. 6 Hits, Bother 1."),
    (
        {"armour": [suit(quality=1)]},
        met("dodge", 30),
        "warn",
        ": Grazed. 3 Hits, Bother 1. Suit broken.",
    ),
    ({}, met("evade", 99, blast=True), "best", ": Clear. Out of the blast, no Hits."),
    ({"armour": []}, met("evade", 60), "good", ": Partial. Still in the blast, 1 Hit."),
    ({"armour": []}, met("evade", 30, blast=True), "warn", ": Caught. No move, 3 Hits."),
    ({}, act(take_hits, 3, "acid", True), "warn", " is hit, with no roll. 3 Hits."),
    (
        {"wounds": 4},
        act(tracks.mark_hits, 15),
        "bad",
        " is in a coma. Marked by hand: 15 Hits, fifth Wound. Death in 2 rounds after this one.",
    ),
    (HURT, act(tracks.mark_hits, 6), "warn", " is hit. 1 Hit."),
    (HURT, act(tracks.mark_hits, 4), "plain", " recovers. 1 HIT back."),
    (HURT, act(tracks.mark_wounds, 4), "bad", " is badly hurt. 4 Wounds now."),
    (HURT, act(tracks.mark_wounds, 0), "plain", " recovers. No Wounds left."),
    (HURT, act(recovery.heal, 9), "good", " heals. 5 HITS back."),
    (HURT, recovery.treat_wound, "good", " is treated. 1 Wound left."),
    (
        COMA | {"hits_marked": 5, "revived": True},
        act(recovery.treat_wound, "Doc"),
        "good",
        " is treated by Doc. 4 Wounds left.",
    ),
    (
        HURT | {"consumables": [PATCH]},
        act(recovery.use_consumable, 0),
        "good",
        " uses Patch. 1 HIT back.",
    ),
    (
        HURT,
        act(recovery.receive_item, Consumable(**PATCH), "Doc"),
        "good",
        " gets Patch from Doc. 1 HIT back.",
    ),
    (DOWN, recovery.stabilise, "good", " is back up. Stabilised by a Medic: 4 HITS back."),
    (DOWN, act(recovery.stabilise, "Doc"), "good", " is back up. Stabilised by Doc: 4 HITS back."),
    (COMA, fight.next_round, "plain", " is still in a coma. Death in 2 rounds."),
    (COMA, act(recovery.stop_coma_clock, True), "plain", " holds on. The clock is stopped."),
    (COMA, recovery.die_of_coma, "bad", " is clinically dead. The coma ran out: sixth Wound."),
    (
        DEAD,
        act(recovery.advanced_aed, "Doc"),
        "warn",
        " is revived. Advanced AED from Doc: 4 HITS back, 5 Wounds left.",
    ),
    (DEAD, act(recovery.give_ending, None, "Bye"), "plain", ": Epitaph. Bye."),
    (
        {"fight": {"deflect_bonus_next": True}},
        fight.next_round,
        "plain",
        " starts the round. +5 AF this round.",
    ),
    (
        {"prone": True, "bother": 1},
        fight.end_fight,
        "plain",
        " ends the fight. No longer Prone, no more Bother.",
    ),
    ({"prone": True}, act(fight.set_prone, False), "plain", " stands up."),
    ({}, act(fight.set_prone, True), "plain", " goes to ground. Prone."),
    ({}, act(fight.set_wounded, True), "plain", " is Wounded."),
    (DOWN, act(fight.set_wounded, False), "plain", " is no longer Wounded."),
    (
        {},
        act(
            fight.set_by_hand,
            **UNSET
            | {
                "round_number": 2,
                "extra_bane": 3,
                "bonus": True,
                "aed_used": True,
                "condition": "Dazed",
            },
        ),
        "plain",
        ": Set by hand. Dazed, round 2, Bane(3), +5 AF this round, Advanced AED used.",
    ),
    (
        {
            "aed_used": True,
            "fight": {"round": 1, "deflect_bonus": True, "deflect_bonus_next": True},
        },
        act(fight.set_by_hand, **UNSET),
        "plain",
        ": Set by hand. No fight, no +5 AF this round, no +5 AF next round, "
        "Advanced AED ready again.",
    ),
    (
        {"modifiers": [modifier("hits", 3, active=False)], "hits_marked": 2},
        act(effects.switch_modifier, ("modifiers", 0), True),
        "plain",
        " switches Mod on. HITS +3. Max HITS are now 18.",
    ),
    (
        {"armour": [suit(keys={"modifiers": [modifier("af", 2)]})]},
        act(effects.switch_modifier, ("armour", 0, "modifiers", 0), False),
        "plain",
        " switches Mod off. No more AF +2.",
    ),
    (DEAD, act(recovery.give_ending, Ending.EPIC, ""), "plain", ": Epic ending."),
    (
        DEAD | {"epitaph": "Bye"},
        act(recovery.give_ending, None, ""),
        "plain",
        " has no ending yet.",
    ),
    (
        DEAD,
        act(recovery.other_revival, 1, 0),
        "good",
        " is back up. Revival: 1 HIT back, no Wounds left.",
    ),
    (
        COMA | {"coma": {"stopped": True}},
        act(recovery.stop_coma_clock, False),
        "plain",
        " is fading again. Death in 2 rounds after this one.",
    ),
    (
        COMA | {"coma": {"rounds_ended": 9, "stopped": True}},
        act(recovery.stop_coma_clock, False),
        "plain",
        " is fading again. The clock has run out.",
    ),
    ({}, act(armour.wear, None), "plain", " wears no armour."),
    ({"armour": [suit(keys={"worn": False})]}, act(armour.wear, 0), "plain", " wears Suit."),
    (
        {"armour": [suit(slash=(0, 4))]},
        act(armour.repair, 0, {"slash": 3}, by="Vex"),
        "good",
        " gets repairs from Vex. Suit regains 3 DR.",
    ),
    (
        {"armour": [suit(quality=1)]},
        act(armour.repair, 0, {}, 2),
        "good",
        " makes repairs. Suit regains 2 Quality.",
    ),
    (
        {"armour": [suit(keys={"owed_checks": ["slash"]})]},
        act(armour.answer_glitch_check, 0, "slash", True),
        "good",
        ": Glitch Check passed. Suit holds.",
    ),
    (
        {"armour": [suit(keys={"owed_checks": ["slash"]})]},
        act(armour.answer_glitch_check, 0, "slash", False),
        "warn",
        ": Glitch Check failed. Suit damaged.",
    ),
]


@pytest.mark.parametrize(("keys", "rule", "tone", "told"), TOLD, ids=[row[-1] for row in TOLD])
def test_what_happened_to_whom_and_then_its_effects(keys, rule, tone, told):
    receipt = receipt_of(rule, keys)
    assert f"{receipt.headline}. {receipt.summary}".strip() == f"Griffin{told}"
    assert (receipt.tone, receipt.worth_logging, receipt.warnings) == (tone, True, ())


@pytest.mark.parametrize("rule", [fight.next_round, fight.end_fight])
@pytest.mark.parametrize("keys", [{}, DOWN, COMA | {"coma": {"stopped": True}}])
def test_a_round_in_which_nothing_happens_leaves_no_entry(rule, keys):
    assert not receipt_of(rule, keys).worth_logging


def test_an_entry_belongs_to_the_round_that_it_leaves_the_sheet_in():
    rules = met("armour", 99), fight.next_round, act(fight.next_round, 7), fight.end_fight
    assert [receipt_of(rule, {"fight": {"round": 3}}).round for rule in rules] == [3, 4, 7, 0]
    assert receipt_of(met("armour", 99), {}).round == 1


@pytest.mark.parametrize(
    ("keys", "rule", "details"),
    [
        (
            {"hits_marked": 14, "armour": [suit(quality=2, slash=4)]},
            met("armour", 5, glitch_die=2),
            [
                "5 + AF 7 = 12 against TL 60",
                "Natural 5: always Punishing",
                "6 Slash Hits (doubled): no DR, 6 through",
                "Glitch Check failed: d6 2 against Quality 1 (a ruling from an earlier rulebook)",
                "HITS left 1 → 0 · ruling: excess Hits are lost",
                "Wounds 0 → 1 · the last box",
                "Slash DR 4 → 2 · worn by the Quality loss and the failed check",
                "Quality 2 → 0",
                "Broken · ruling: no DR and no Armour AF",
                "AF 7 → 5",
                "Prone",
                "Wounded",
            ],
        ),
        (
            {"fight": {"deflect_bonus": True}},
            met("armour", 96),
            [
                "96 + AF 6 + Critical Deflect 5 = 107 against TL 60",
                "Natural 96: always Critical Deflect",
                "+5 AF next round · ruling: a flat bonus that does not stack",
            ],
        ),
        (
            {},
            met("evade", 60, 4, blast=Blast(radius=3, distance=1, move=3)),
            [
                "60 + EF 14 = 74 against TL 60",
                "A half move ends 2 squares from the centre, against a radius of 3 "
                "(the edge is inside)",
                "2 Slash Hits (halved): 2 absorbed, 0 through",
                "Slash DR 2 → 1 · worn by absorbing",
                "Evades left 2 → 1",
            ],
        ),
        (
            DOWN | {"table": {"wound_while_down": True}},
            act(take_hits, 3, "slash", True),
            [
                "3 Slash Hits: 2 absorbed, 1 through",
                "Wounds 1 → 2 · Hits on a full track (table rule)",
                "Slash DR 2 → 1 · worn by absorbing",
            ],
        ),
        (
            DOWN,
            act(take_hits, 1, "acid", True),
            [
                "1 Acid Hit: 0 absorbed, 1 through",
                "The track is full already, so they do no more harm (table rule)",
            ],
        ),
        (
            DEAD,
            recovery.advanced_aed,
            [
                "Ruling: conscious, with no coma clock",
                "HITS left 0 → 4 · a quarter of max, rounded up",
                "Wounds 6 → 5",
                "No longer Wounded",
                "Advanced AED used",
            ],
        ),
        (
            DOWN,
            recovery.stabilise,
            [
                "All Actions regained",
                "HITS left 0 → 4 · a quarter of max, rounded up",
                "No longer Wounded",
            ],
        ),
        (
            HURT | {"consumables": [{}, PATCH]},
            act(recovery.use_consumable, 1),
            ["HITS left 10 → 11", "Patch 2 → 1"],
        ),
        (
            {"hits_marked": 14, "prone": True, "wounded": True},
            act(take_hits, 1, "acid", True),
            ["1 Acid Hit: 0 absorbed, 1 through", "HITS left 1 → 0", "Wounds 0 → 1 · the last box"],
        ),
        (
            {"armour": []},
            met("armour", 90, glitch_die=6),
            ["90 + AF 5 = 95 against TL 60"],
        ),
        (
            {"armour": [suit(quality=0)]},
            act(armour.repair, 0, {}, 1),
            ["Quality 0 → 1", "No longer broken"],
        ),
        ({"fight": {"deflect_bonus_next": True}}, fight.next_round, ["+5 AF this round"]),
        (
            {"prone": True, "fight": {"deflect_bonus": True}},
            fight.end_fight,
            ["No longer Prone", "The +5 AF ends"],
        ),
    ],
)
def test_the_arithmetic_and_the_rulings_are_always_there(keys, rule, details):
    assert list(receipt_of(rule, keys).details) == details


def test_every_derived_value_is_compared():
    after = griffin(rank=2, modifiers=[modifier("arc", 1), modifier("max_wounds", 1)])
    assert " · ".join(map(str, formula_changes(griffin(), after))) == (
        "Rank 1 → 2 · AF 14 → 15 · DF 16 → 27 · EF 14 → 25 · ARC 5 → 6 · HITS 15 → 18 · "
        "Max Wounds 5 → 6"
    )


@pytest.mark.parametrize(
    ("keys", "rule", "warning"),
    [
        (DOWN, met("armour", 99), "Griffin is DOWN"),
        ({"fight": {"evades_used": 2}}, met("evade", 99), "No evades left"),
        (COMA, act(tracks.mark_hits, 14), "Wounds are at Max"),
        (COMA | {"coma": {"rounds_ended": 2}}, fight.next_round, "has run out"),
        (DEAD | {"aed_used": True}, recovery.advanced_aed, "once a mission"),
        (DEAD | {"aed_used": True}, act(recovery.advanced_aed, "Doc"), None),
        (DEAD, recovery.advanced_aed, None),
        (
            {"armour": [suit(quality=0, slash=(0, 1))]},
            act(armour.repair, 0, {"slash": 1}),
            "still broken",
        ),
        (
            DOWN | {"modifiers": [modifier("hits", 1)]},
            act(effects.switch_modifier, ("modifiers", 0), False),
            "With Mod off, Griffin is DOWN",
        ),
        (
            DOWN | {"modifiers": [modifier("af", 1)]},
            act(effects.switch_modifier, ("modifiers", 0), False),
            None,
        ),
        (
            DOWN | {"modifiers": [modifier("hits", 1, active=False)]},
            act(effects.switch_modifier, ("modifiers", 0), True),
            None,
        ),
    ],
)
def test_what_the_rules_may_not_allow_goes_ahead_with_a_warning(keys, rule, warning):
    assert [warning in each for each in receipt_of(rule, keys).warnings] == [True] * bool(warning)


@pytest.mark.parametrize(
    ("rule", "reason"),
    [
        (recovery.stabilise, "who is DOWN"),
        (recovery.advanced_aed, "clinically dead"),
        (partial(recovery.other_revival, hits_left=1, wounds=0), "clinically dead"),
        (met("evade", 2, blast=Blast(radius=2, distance=3, move=2)), "Griffin is beyond the blast"),
    ],
)
def test_what_does_not_apply_is_refused(rule, reason):
    with pytest.raises(Refusal, match=reason):
        rule(griffin(**HURT))
