import pytest

from cybersheet.common.refusal import Refusal
from cybersheet.games.sevenstats.formulas import ratings
from cybersheet.games.sevenstats.formulas.movement import movement
from cybersheet.games.sevenstats.formulas.state import state
from cybersheet.games.sevenstats.model.attack_table import Guard
from cybersheet.games.sevenstats.model.contest import Exchange, MissingScore
from cybersheet.games.sevenstats.model.harm import Coma
from cybersheet.games.sevenstats.model.sheet import Weapon
from cybersheet.games.sevenstats.model.stats import Stat
from cybersheet.games.sevenstats.rules import combat, follow_ups, passing_time
from cybersheet.games.sevenstats.wording import offers
from tests.characters import mara
from tests.games.receipts import told
from tests.games.sevenstats.fights import answer, hit, owed, press, struck, unhurt


@pytest.mark.parametrize(
    ("margin", "rolls", "minutes", "broken"),
    [
        (0, [], None, False),
        (1, [("Resist infection", "4")], None, False),
        (4, [("Resist infection", "10"), ("Bone may break", "9")], None, False),
        (7, [("Bone may break", "12")], 5, False),
        (10, [("A body part may be lost", "15")], 3, True),
    ],
)
def test_each_wounds_follow_ups(margin, rolls, minutes, broken):
    sheet = hit(wound=margin)
    assert owed(sheet) == rolls
    assert (sheet.wounds[0].minutes_left, sheet.wounds[0].broken_bone) == (minutes, broken)


def test_a_hit_needs_both_damage_rolls():
    with pytest.raises(Refusal, match="Now roll wound"):
        hit(wound=None)


def test_a_tied_stun_costs_one_on_the_next_action_only():
    sheet, fist = hit(stun=0), Weapon(name="Fist")
    assert ratings.attack(sheet, fist).total == 12
    after = combat.attack(sheet, fist, Guard.DODGE, Exchange(-1)).sheet
    assert ratings.attack(after, fist).total == 13


def test_a_special_stun_lasts_until_a_will_roll_meets_the_score():
    sheet = hit(stun=4)
    assert owed(sheet) == [("Shake off the stun", "11")]
    assert state(answer(sheet, "Shake off the stun", "Failed")) == "stunned"
    assert state(answer(sheet, "Shake off the stun", "Passed")) == "up"


def test_a_lighter_stun_never_replaces_a_heavier():
    assert state(hit(hit(stun=7), stun=1)) == "knocked_out"


def test_brain_damage_adds_up_and_outlasts_waking():
    sheet = answer(hit(hit(stun=10), stun=10), "Knocked out", "Woken")
    assert state(sheet) == "up"
    assert [ratings.score(sheet, s).total for s in (Stat.AWARENESS, Stat.WILLPOWER)] == [7, 7]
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
    assert (ratings.penalty(tended).total, tended.wounds[0].infection_roll) == (-3, None)
    assert ratings.penalty(answer(broken, "Deep wound", "Healed")).total == 0


def test_a_failed_infection_roll_infects():
    assert answer(hit(wound=1), "Resist infection", "Failed").wounds[0].infected


def test_an_untended_bone_leaves_a_penalty_for_the_player_to_enter():
    sheet = answer(answer(hit(wound=4), "Bone may break", "Failed"), "Deep wound", "Healed")
    sheet = answer(sheet, "Badly set bone", "Pick the stat", stat=Stat.ATHLETICISM, amount=-2)
    assert (movement(sheet).walk, owed(sheet)) == (30, [])


def test_a_lost_part_lowers_the_stat_that_the_player_picks():
    sheet = answer(hit(wound=10), "A body part may be lost", "Failed")
    sheet = answer(sheet, "Lost body part", "Pick the stat", stat=Stat.PROWESS, amount=-6)
    assert ratings.score(follow_ups.heal(sheet, 0).sheet, Stat.PROWESS, "sword").total == 9


def test_bleeding_out_waits_for_the_players_word():
    sheet = hit(wound=10)
    for _ in range(3):
        assert "Bleeding out" not in dict(owed(sheet))
        sheet = passing_time.pass_minute(sheet).sheet
    assert state(sheet) == "up"
    assert state(answer(sheet, "Bleeding out", "Confirm death")) == "dead"
    assert not passing_time.is_bleeding(answer(sheet, "Bleeding out", "Tend"))


def test_a_comas_length_is_rolled():
    sheet = answer(hit(attack=7, stun=1), "Length of the coma", "Coma length", die=40)
    assert (state(sheet), sheet.coma.days) == ("coma", 440)
    assert state(answer(sheet, "Coma", "GM override: awake")) == "up"


def test_the_coma_and_maiming_of_a_triple_outlast_revival():
    sheet = hit(attack=7, stun=1, wound=1)
    assert (state(sheet), sheet.death.difficulty) == ("medically_dead", 24)
    revived = answer(sheet, "Medically dead", "Revive", total=24)
    assert (state(revived), len(revived.maimings)) == ("coma", 1)
    assert state(answer(sheet, "Medically dead", "Final death")) == "dead"


def test_a_lesser_triple_does_not_undo_a_final_death():
    assert state(hit(hit(attack=10, stun=1, wound=1), 7, 1, 1)) == "dead"


def test_attacking_reports_the_harm_and_suffers_none():
    axe = Weapon(name="Axe", stun=1, wound=5)
    outcome = combat.attack(mara(), axe, Guard.BLOCK, Exchange(7, 1, 1))
    assert outcome.sheet == mara()
    assert "Target: Medically dead: difficulty 27 + dice to revive" in outcome.receipt.notes


def test_a_hit_asks_for_the_stun_score_before_the_wound_score():
    with pytest.raises(MissingScore) as missing:
        hit(attack=7, stun=1, wound=1, scores=())
    assert missing.value.name == "stun"


@pytest.mark.parametrize("scores", [(11, 15), (15, 11)])
def test_of_two_special_stuns_the_higher_score_stays(scores):
    first, second = scores
    assert hit(hit(stun=4, scores=[first]), stun=4, scores=[second]).stun.score == 15


@pytest.mark.parametrize("scores", [(11, 15), (15, 11)])
def test_of_two_deaths_the_harder_revival_stays(scores):
    first, second = ((score, score) for score in scores)
    sheet = hit(hit(None, 7, 1, 1, first), 7, 1, 1, second)
    assert (sheet.death.difficulty, len(sheet.maimings), len(sheet.wounds)) == (27, 2, 2)


def test_a_triple_critical_is_final_for_one_who_could_have_been_revived():
    assert state(hit(hit(None, 7, 1, 1), 10, 1, 1)) == "dead"


class TestTwoComas:
    def test_one_that_never_ends_outlasts_a_lighter_one_that_is_harder_to_treat(self):
        endless = hit(attack=10, stun=1, scores=[10])
        for score, difficulty in (16, 22), (17, 23):
            sheet = hit(endless, attack=7, stun=1, scores=[score])
            assert str(sheet.coma) == f"difficulty {difficulty} to treat; never wakes untreated"
            assert owed(sheet) == []

    def test_one_that_never_ends_replaces_a_counted_one(self):
        sheet = unhurt(coma={"difficulty": 30, "stun_score": 9, "die": 100, "days": 9})
        coma = hit(sheet, attack=10, stun=1, scores=[10]).coma
        assert (coma.difficulty, coma.days_left, coma.rolls_owed) == (30, None, ())

    @pytest.mark.parametrize(("days", "die", "left"), [(9_000, 2, 9_000), (20, 2, 26)])
    def test_the_longer_sleep_stays(self, days, die, left):
        sheet = unhurt(coma={"difficulty": 18, "stun_score": 9, "die": 1000, "days": days})
        sheet = hit(sheet, attack=7, stun=1, scores=[13])
        assert str(sheet.coma) == f"difficulty 19 to treat; wakes after {days:,} days or more"
        outcome = press(sheet, "Length of the coma", "Coma length", die=die)
        assert (outcome.sheet.coma.days_left, owed(outcome.sheet)) == (left, [])
        assert ("longer sleep stays" in told(outcome)) is (left == days)

    def test_each_is_rolled_with_its_own_score_and_die(self):
        sheet = hit(attack=10, stun=-2, scores=[5])
        sheet = hit(hit(sheet, attack=7, stun=1, scores=[13]), attack=7, stun=1, scores=[7])
        for roll, die, days in ("5 × d1000", 10, 50), ("13 × d100", 9, 117), ("7 × d100", 2, 117):
            assert [prompt.detail for prompt in offers.owed(sheet)] == [f"{roll} days"]
            sheet = answer(sheet, "Length of the coma", "Coma length", die=die)
            assert sheet.coma.days == days

    def test_the_new_sleep_counts_from_the_new_hit(self):
        coma = Coma(difficulty=18, stun_score=9, die=100, days=100, days_passed=90)
        sheet = hit(unhurt().but(coma=coma), attack=7, stun=1, scores=[13])
        assert sheet.coma.days_left == 10
        assert answer(sheet, "Length of the coma", "Coma length", die=2).coma.days_left == 26


def test_a_score_below_one_makes_a_coma_of_no_days():
    sheet = hit(attack=7, stun=1, scores=[-2])
    assert answer(sheet, "Length of the coma", "Coma length", die=5).coma.days == 0


@pytest.mark.parametrize(
    ("margins", "words", "tone"),
    [
        ((-2,), "Mara parries Brak’s attack. No harm.", "good"),
        ((-4,), "Mara parries Brak’s attack. Mara may counter attack.", "best"),
        ((1,), "Mara is hit. Normal hit from Brak: no harm.", "warn"),
        ((0, 3), "Mara is hit. Graze from Brak: Mara has −1 on the next action.", "warn"),
        (
            (1, 1, 4),
            "Mara takes a deep wound. Normal hit from Brak: Mara loses the next action. "
            "Infection and bone rolls owed.",
            "warn",
        ),
        (
            (1, 4, 0),
            "Mara is stunned. Normal hit from Brak: Mara takes a flesh wound and "
            "cannot act until a WIL roll meets 11 + dice.",
            "warn",
        ),
        ((1, 7), "Mara is knocked out. Normal hit from Brak.", "bad"),
        ((7, 4), "Mara is in a coma. Exceptional hit from Brak: Mara has brain damage.", "bad"),
        (
            (7, -20, 1),
            "Mara takes a mortal wound. Exceptional hit from Brak: Mara bleeds and is maimed. "
            "Bone roll owed.",
            "bad",
        ),
        (
            (10, 1, 1),
            "Mara is dead. Critical hit from Brak: Mara takes a critical wound, is maimed, "
            "is in a coma and has brain damage.",
            "bad",
        ),
    ],
)
def test_a_defence_is_told_as_a_player_would(margins, words, tone):
    outcome = struck(None, *margins, attacker="Brak")
    assert (told(outcome), outcome.receipt.tone) == (words, tone)


def test_the_details_give_final_margins_and_difficulties():
    assert struck(None, 7, -2, -2, scores=(11, 16)).receipt.details == (
        "Attack against parry: margin 7, exceptional hit",
        "Special stun (margin 4): cannot act until a WIL roll meets 11 + dice",
        "Deep wound (margin 4): −3 in combat, −6 out; infection against 10 + dice if untended; "
        "bone: STR against 13 + dice",
        "Wound penalty 0 → −3",
    )


def test_the_details_say_how_several_wounds_were_counted():
    def reasons(**table):
        sheet = hit(unhurt(table=table, in_combat=False), wound=1)
        return [str(change) for change in struck(sheet, stun=10, wound=4).receipt.changes]

    assert reasons()[0] == "Wound penalty −1 → −3 · the worst (table rule)"
    assert reasons(wound_penalties="sum") == [
        "Wound penalty −1 → −4 · added up (table rule)",
        "Awareness 9 → 8",
        "Willpower 9 → 8",
    ]


def test_only_a_special_stun_keeps_a_score_and_brain_damage_is_named_as_a_cause():
    sheet = hit(stun=10)
    assert (sheet.stun.score, ratings.score(sheet, Stat.WILLPOWER).working) == (
        None,
        "WIL 9 − Brain damage 1",
    )
