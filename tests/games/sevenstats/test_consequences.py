import pytest

from cybersheet.games.problems import Refusal
from cybersheet.games.sevenstats import combat, derived, offers, recovery
from cybersheet.games.sevenstats.contest import Exchange, Scores
from cybersheet.games.sevenstats.sheet import Weapon
from cybersheet.games.sevenstats.stats import Stat
from cybersheet.games.sevenstats.tables import Guard
from tests.characters import mara


def hit(sheet=None, attack=1, stun=-20, wound=-20):
    exchange = Exchange(attack, stun, wound)
    return combat.defend(sheet or mara(wounds=[]), Guard.PARRY, exchange, Scores(11, 12)).sheet


def answer(sheet, title, label, **answers):
    prompts = (*offers.owed(sheet), *offers.state_prompts(sheet), *offers.wounds(sheet))
    [prompt] = (prompt for prompt in prompts if prompt.title == title)
    [step] = (step for step in prompt.steps if step.label == label)
    return step.take(sheet, **answers).sheet


def owed(sheet):
    return [(prompt.title, prompt.detail.split()[-1]) for prompt in offers.owed(sheet)]


@pytest.mark.parametrize(
    ("margin", "rolls", "minutes", "broken"),
    [
        (0, [], None, False),
        (1, [("Resist infection", "4")], None, False),
        (4, [("Resist infection", "10"), ("Bone may break", "9")], None, False),
        (7, [("Bone may break", "12")], 5, False),
        (10, [("Part may be lost", "15")], 3, True),
    ],
)
def test_each_wounds_follow_ups(margin, rolls, minutes, broken):
    sheet = hit(wound=margin)
    assert owed(sheet) == rolls
    assert (sheet.wounds[0].minutes_left, sheet.wounds[0].broken_bone) == (minutes, broken)


def test_a_hit_needs_both_damage_rolls():
    with pytest.raises(Refusal, match="roll stun and wound"):
        hit(wound=None)


def test_a_tied_stun_costs_one_on_the_next_action_only():
    sheet, fist = hit(stun=0), Weapon(name="Fist")
    assert derived.attack(sheet, fist).total == 12
    after = combat.attack(sheet, fist, Guard.DODGE, Exchange(-1)).sheet
    assert derived.attack(after, fist).total == 13


def test_a_special_stun_lasts_until_a_will_roll_meets_the_score():
    sheet = hit(stun=4)
    assert owed(sheet) == [("Shake off the stun", "11")]
    assert derived.state(answer(sheet, "Shake off the stun", "Failed")) == "stunned"
    assert derived.state(answer(sheet, "Shake off the stun", "Passed")) == "up"


def test_a_lighter_stun_never_replaces_a_heavier():
    assert derived.state(hit(hit(stun=7), stun=1)) == "knocked_out"


def test_brain_damage_adds_up_and_outlasts_waking():
    sheet = answer(hit(hit(stun=10), stun=10), "Knocked out", "Woken")
    assert derived.state(sheet) == "up"
    assert [derived.score(sheet, s).total for s in (Stat.AWARENESS, Stat.WILLPOWER)] == [7, 7]
    assert sheet.stats == mara().stats


def test_tending_shortens_recovery_and_only_healing_lifts_the_penalty():
    sheet = hit(wound=4)
    tended = answer(sheet, "Deep wound", "Tend")
    broken = answer(tended, "Bone may break", "Failed")
    assert [s.wounds[0].recovery for s in (sheet, tended, broken)] == [
        "a month",
        "a week",
        "3 weeks",
    ]
    assert derived.penalty(tended).total == -3
    assert derived.penalty(answer(broken, "Deep wound", "Healed")).total == 0


def test_a_failed_infection_roll_infects():
    assert answer(hit(wound=1), "Resist infection", "Failed").wounds[0].infected


def test_an_untended_bone_leaves_a_penalty_for_the_player_to_enter():
    sheet = answer(answer(hit(wound=4), "Bone may break", "Failed"), "Deep wound", "Healed")
    sheet = answer(sheet, "Badly set bone", "Pick the stat", stat=Stat.ATHLETICISM, amount=-2)
    assert (derived.movement(sheet).walk, owed(sheet)) == (30, [])


def test_a_lost_part_lowers_the_stat_that_the_player_picks():
    sheet = answer(hit(wound=10), "Part may be lost", "Failed")
    sheet = answer(sheet, "Lost body part", "Pick the stat", stat=Stat.PROWESS, amount=-6)
    assert derived.score(recovery.heal(sheet, 0).sheet, Stat.PROWESS, "sword").total == 9


def test_bleeding_out_waits_for_the_players_word():
    sheet = hit(wound=10)
    for _ in range(3):
        assert "Bleeding out" not in dict(owed(sheet))
        sheet = recovery.pass_minute(sheet).sheet
    assert derived.state(sheet) == "up"
    assert derived.state(answer(sheet, "Bleeding out", "Confirm death")) == "dead"
    assert not recovery.is_bleeding(answer(sheet, "Bleeding out", "Tend"))


def test_a_comas_length_is_rolled():
    sheet = answer(hit(attack=7, stun=1), "Length of the coma", "Coma length", die=40)
    assert (derived.state(sheet), sheet.coma.days) == ("coma", 440)
    assert derived.state(answer(sheet, "Coma", "Wakes up")) == "up"


def test_the_coma_and_maiming_of_a_triple_outlast_revival():
    sheet = hit(attack=7, stun=1, wound=1)
    assert (derived.state(sheet), sheet.death.difficulty) == ("medically_dead", 24)
    revived = answer(sheet, "Medically dead", "Revived")
    assert (derived.state(revived), len(revived.maimings)) == ("coma", 1)
    assert derived.state(answer(sheet, "Medically dead", "Final death")) == "dead"


def test_a_lesser_triple_does_not_undo_a_final_death():
    assert derived.state(hit(hit(attack=10, stun=1, wound=1), 7, 1, 1)) == "dead"


def test_attacking_reports_the_harm_and_suffers_none():
    axe = Weapon(name="Axe", stun=1, wound=5)
    outcome = combat.attack(mara(), axe, Guard.BLOCK, Exchange(7, 1, 1))
    assert outcome.sheet == mara()
    assert "Target: Medically dead: revive at 27" in outcome.receipt.notes


@pytest.mark.parametrize(("dice", "infected"), [("1d2+90", False), ("1d2-90", True)])
def test_a_follow_up_is_rolled_once_the_table_names_its_dice(dice, infected):
    sheet = hit(mara(wounds=[], table={"dice": dice}), wound=1)
    assert answer(sheet, "Resist infection", f"Roll {dice}").wounds[0].infected is infected
    assert len(offers.owed(hit(wound=1))[0].steps) == 2
