"""Every step that a sheet offers does its job, and does it to the one thing that it is beside."""

from fractions import Fraction

import pytest

from cybersheet.games.rules.steps import AskChoice, AskNumber
from cybersheet.games.sevenstats.formulas import ratings
from cybersheet.games.sevenstats.formulas.state import state
from cybersheet.games.sevenstats.model.dice import Dice
from cybersheet.games.sevenstats.model.harm import Loss, Stunned
from cybersheet.games.sevenstats.model.stats import Stat
from cybersheet.games.sevenstats.model.stun_table import Stun
from cybersheet.games.sevenstats.model.wound_table import Severity
from cybersheet.games.sevenstats.wording import offers
from tests.characters import mara
from tests.games.sevenstats.fights import (
    HIGH_DICE,
    LOW_DICE,
    answer,
    hit,
    offered,
    owed,
    press,
    prompts,
    taken,
    unhurt,
)

SLEEP = {"difficulty": 17, "stun_score": 11, "die": 100}


def mind(sheet):
    return [ratings.score(sheet, stat).total for stat in (Stat.AWARENESS, Stat.WILLPOWER)]


def edited(sheet, **answers):
    return answer(sheet, sheet.wounds[0].title, "Edit wound", **answers)


@pytest.mark.parametrize(
    ("keys", "steps"),
    [
        ({}, []),
        ({"stun": {"level": "tie"}}, [("Tied stun", "Turn passed")]),
        ({"stun": {"level": "normal"}}, [("Normal stun", "Turn passed")]),
        ({"stun": {"level": "special"}}, [("Shake off the stun", "Passed Failed")]),
        (
            {"stun": {"level": "special", "score": 9}, "table": {"dice": "3d6"}},
            [("Shake off the stun", "Passed Failed Type the roll Roll 3d6")],
        ),
        (
            {"stun": {"level": "special", "score": 9}},
            [("Shake off the stun", "Passed Failed Type the roll")],
        ),
        ({"stun": {"level": "exceptional"}}, [("Knocked out", "Woken")]),
        (
            {"coma": SLEEP, "stun": {"level": "exceptional"}},
            [("Length of the coma", "Coma length"), ("Coma", "Treat GM override: awake")],
        ),
        ({"coma": SLEEP | {"days": 5, "days_passed": 5}}, [("Coma", "Wakes up")]),
        ({"death": {"difficulty": 20}}, [("Medically dead", "Revive Final death")]),
        (
            {"death": {}, "coma": SLEEP, "stun": {"level": "tie"}},
            [("Dead", "GM override: alive")],
        ),
        ({"wounds": [{"severity": "deep"}]}, [("Deep wound", "Tend Healed Edit wound")]),
        (
            {"wounds": [{"severity": "deep", "tended": True, "infection_roll": 10}]},
            [("Deep wound", "Healed Edit wound")],
        ),
        (
            {"maimings": [{"difficulty": 18}]},
            [
                ("What the maiming took", "Pick the stat It is a bone"),
                ("Maimed", "Treat Name the part"),
            ],
        ),
        (
            {"maimings": [{"difficulty": 18, "amount": 0}]},
            [("Maimed", "Treat Name the part Change the stat")],
        ),
        ({"losses": [{}, {"stat": "stealth"}]}, [("Lasting loss", "Pick the stat")]),
    ],
)
def test_what_each_state_offers(keys, steps):
    found = [(p.title, " ".join(s.label for s in p.steps)) for p in prompts(unhurt(**keys))]
    assert found == steps


@pytest.mark.parametrize(
    ("keys", "title", "label", "after"),
    [
        ({"stun": {"level": "tie"}}, "Tied stun", "Turn passed", "up"),
        ({"stun": {"level": "normal"}}, "Normal stun", "Turn passed", "up"),
        ({"stun": {"level": "special"}}, "Shake off the stun", "Passed", "up"),
        ({"stun": {"level": "critical"}}, "Knocked out", "Woken", "up"),
        ({"coma": SLEEP, "stun": {"level": "critical"}}, "Coma", "GM override: awake", "up"),
        ({"coma": SLEEP | {"days": 0}}, "Coma", "Wakes up", "up"),
        ({"death": {}}, "Dead", "GM override: alive", "up"),
        ({"death": {"difficulty": 20}}, "Medically dead", "Final death", "dead"),
    ],
)
def test_each_way_out_of_a_state(keys, title, label, after):
    outcome = press(unhurt(**keys), title, label)
    assert (state(outcome.sheet), outcome.sheet.stun) == (after, Stunned())
    assert bool(outcome.receipt.warnings) is (label == "GM override: awake")


class TestRolls:
    CASES = pytest.mark.parametrize(
        ("margins", "title", "difficulty", "went_badly"),
        [
            ({"wound": 4}, "Resist infection", 10, lambda sheet: sheet.wounds[0].infected),
            ({"wound": 4}, "Bone may break", 9, lambda sheet: sheet.wounds[0].broken_bone),
            ({"wound": 10}, "A body part may be lost", 15, lambda sheet: bool(sheet.losses)),
            ({"stun": 4}, "Shake off the stun", 11, lambda sheet: sheet.stun.level == "special"),
        ],
    )

    @CASES
    def test_each_answer_settles_it(self, margins, title, difficulty, went_badly):
        def result(label, table=None, **answers):
            outcome = press(hit(unhurt(table=table or {}), **margins), title, label, **answers)
            failed = went_badly(outcome.sheet)
            assert (title in dict(owed(outcome.sheet))) is (failed and "stun" in margins)
            assert (outcome.receipt.tone == "good") is not failed
            return "failed" if failed else "passed", outcome.receipt.arithmetic

        fixed, low = {"difficulties": "fixed"}, difficulty - 1
        assert [result("Passed"), result("Failed")] == [("passed", ""), ("failed", "")]
        assert result("Type the roll", total=20, against=20) == ("passed", "20 against 20")
        assert result("Type the roll", total=20, against=21) == ("failed", "20 against 21")
        assert result("Type the roll", fixed, total=difficulty)[0] == "passed"
        assert result("Type the roll", fixed, total=low) == (
            "failed",
            f"{low} against {difficulty}",
        )
        assert result(f"Roll {HIGH_DICE}", fixed | {"dice": HIGH_DICE})[0] == "passed"
        assert result(f"Roll {LOW_DICE}", fixed | {"dice": LOW_DICE})[0] == "failed"

    def test_a_difficulty_gets_the_dice_too(self, monkeypatch):
        faces = iter([11, 12])
        monkeypatch.setattr(Dice, "roll", lambda _: next(faces))
        sheet = hit(unhurt(table={"dice": "3d6"}), wound=4)
        outcome = press(sheet, "Resist infection", "Roll 3d6")
        assert outcome.sheet.wounds[0].infected
        assert outcome.receipt.arithmetic == (
            "21 (3d6 rolled 11 + STR 10) against 22 (3d6 rolled 12 + difficulty 10)"
        )

    @pytest.mark.parametrize(("rule", "chances"), [("rolled", [54.6, 36.3]), ("fixed", [100, 100])])
    def test_the_chances_follow_the_table_rule(self, rule, chances):
        sheet = hit(unhurt(table={"dice": "3d6", "difficulties": rule}), wound=7, scores=(0, 12))
        sheet = hit(sheet, wound=4)
        rolls = (
            offered(sheet, t, "Type the roll").roll for t in ("Resist infection", "Bone may break")
        )
        exact = [roll.chance(sheet, sheet.dice, roll.rating) for roll in rolls]
        assert [float(round(chance * 100, 1)) for chance in exact] == chances
        assert offers.owed(sheet)[0].detail.endswith(
            f"12{' + 3d6' * (rule == 'rolled')}, {round(exact[1] * Fraction(100))}% to pass"
        )

    @pytest.mark.parametrize(
        ("substats", "infection"),
        [
            ({}, "STR 10"),
            ({"constitution": 12}, "Constitution 12"),
            ({"constitution": 12, "disease": 7}, "Constitution 12"),
        ],
    )
    def test_only_infection_is_resisted_with_a_substat(self, substats, infection):
        table = {"difficulties": "fixed"}
        sheet = hit(unhurt(substats={"strength": substats}, table=table), stun=4, wound=4)
        assert [prompt.detail for prompt in offers.owed(sheet)] == [
            "WIL 9 − wounds 3 against 11",
            f"Deep wound, unless it is tended: {infection} against 10",
            "Deep wound: STR 10 against 9",
        ]

    def test_a_lost_part_costs_the_books_figures_and_a_bad_bone_the_players(self):
        sheet = answer(hit(wound=10), "A body part may be lost", "Failed")
        assert sheet.losses[0].amount == -3
        _, amount = offered(sheet, "Lost body part", "Pick the stat").asks
        assert [value for _, value in amount.options] == [-3, -6]
        sheet = answer(sheet, "Critical wound", "Healed")
        stat, amount = offered(sheet, "Badly set bone", "Pick the stat").asks
        assert (amount.low, amount.high, amount.start) == (-999, 0, -1)
        assert [value for _, value in stat.options] == list(Stat)


class TestByHand:
    @pytest.mark.parametrize(
        ("margin", "severity"), list(zip((0, 1, 4, 7, 10), Severity, strict=True))
    )
    def test_a_wound_is_the_same_as_a_rolled_one(self, margin, severity):
        added = taken(mara(), offers.ADD_WOUND, severity=severity, note="arm", wound_score=12)
        rolled = hit(wound=margin).wounds[0].but(note="arm")
        assert added.sheet.wounds == (*mara().wounds, rolled)
        assert added.receipt.headline == f"Mara takes a {severity} wound (arm)"

    @pytest.mark.parametrize(
        ("margin", "level"), list(zip((0, 1, 4, 7, 10), list(Stun)[1:], strict=True))
    )
    def test_a_stun_is_the_same_as_a_rolled_one(self, margin, level):
        for step in offers.ADD_STUN, offers.correct_stun(unhurt()):
            outcome = taken(unhurt(), step, level=level, score=11)
            assert (outcome.sheet, outcome.receipt.warnings) == (hit(stun=margin), ())
        assert mind(outcome.sheet) == ([8, 8] if level is Stun.CRITICAL else [9, 9])

    def test_a_further_stun_never_wakes_anyone_but_a_correction_can(self):
        sheet = hit(stun=7)
        added = taken(sheet, offers.ADD_STUN, level=Stun.TIE)
        assert (added.sheet, added.receipt.summary) == (sheet, "Already knocked out.")
        assert taken(sheet, offers.correct_stun(sheet), level=Stun.TIE).sheet.stun.level == "tie"

    @pytest.mark.parametrize("margin", [-1, 4, 10])
    def test_a_correction_opens_on_the_stun_as_it_is(self, margin):
        sheet = hit(stun=margin)
        outcome = taken(sheet, offers.correct_stun(sheet))
        assert (outcome.sheet, outcome.receipt.warnings) == (sheet, ())

    def test_correcting_a_critical_stun_points_out_the_brain_damage(self):
        sheet = hit(stun=10)
        outcome = taken(sheet, offers.correct_stun(sheet), level=Stun.NONE)
        assert (mind(outcome.sheet), len(outcome.receipt.warnings)) == ([8, 8], 1)


class TestEditingAWound:
    @pytest.mark.parametrize(
        "wound",
        [
            {"severity": "deep", "score": 14, "broken_bone": True, "infected": True, "note": "leg"},
            {"severity": "deep", "score": 0, "infection_roll": 10, "bone_roll": -3},
            {"severity": "deep", "score": 14, "tended": True, "days_passed": 2, "extra_days": -1},
            {"severity": "critical", "score": 14, "broken_bone": False, "minutes_bled": 2},
            {"severity": "critical", "score": 14, "broken_bone": True, "part_roll": 17},
        ],
    )
    def test_the_form_opens_on_the_wound_as_it_is(self, wound):
        sheet = mara(wounds=[wound])
        assert edited(sheet) == sheet

    @pytest.mark.parametrize(
        ("key", "value", "still_owed"),
        [
            ("note", "leg", ["infection", "bone"]),
            ("extra_days", 5, ["infection", "bone"]),
            ("tended", True, ["bone"]),
            ("infected", True, ["bone"]),
            ("broken_bone", True, ["infection"]),
        ],
    )
    def test_each_answer_is_kept(self, key, value, still_owed):
        [wound] = edited(hit(wound=4), **{key: value}).wounds
        assert (getattr(wound, key), list(wound.rolls_owed)) == (value, still_owed)

    @pytest.mark.parametrize(("old", "new"), [(1, 4), (10, 0), (1, 10), (4, 7)])
    def test_a_new_severity_owes_the_new_rows_rolls(self, old, new):
        rolled = hit(wound=new)
        assert edited(hit(wound=old), severity=rolled.wounds[0].severity) == rolled

    def test_a_new_score_moves_the_rolls_that_are_still_owed(self):
        sheet = answer(hit(wound=4), "Resist infection", "Passed")
        assert owed(edited(sheet, wound_score=16)) == [("Bone may break", "13")]

    def test_a_wound_that_was_not_tended_after_all_risks_infection_again(self):
        sheet = answer(hit(wound=1), "Normal wound", "Tend")
        assert owed(edited(sheet, tended=False)) == [("Resist infection", "4")]

    @pytest.mark.parametrize(
        ("wound", "score"),
        [
            ({"severity": "deep", "bone_roll": 13}, 16),
            ({"severity": "critical", "part_roll": 13}, 10),
            ({"severity": "normal", "bone_roll": 13}, None),
        ],
    )
    def test_a_format_1_wound_gives_its_score_away(self, wound, score):
        assert mara(wounds=[wound]).wounds[0].known_score == score


class TestTwoOfAThing:
    TWO = pytest.mark.parametrize("nth", [0, 1])

    @TWO
    @pytest.mark.parametrize(
        ("margin", "title", "label", "answers"),
        [
            (4, "Deep wound", "Tend", {}),
            (4, "Deep wound", "Edit wound", {"infected": True}),
            (4, "Resist infection", "Failed", {}),
            (4, "Bone may break", "Passed", {}),
            (4, "Bone may break", "Type the roll", {"total": 1}),
        ],
    )
    def test_a_step_changes_its_own_wound(self, nth, margin, title, label, answers):
        sheet = hit(hit(wound=margin), wound=margin, scores=(11, 17))
        after = answer(sheet, title, label, nth, **answers)
        changed = [old != new for old, new in zip(sheet.wounds, after.wounds, strict=True)]
        assert changed == [nth == 0, nth == 1]
        assert [wound.score for wound in after.wounds] == [12, 17]

    @TWO
    def test_healed_removes_its_own_wound(self, nth):
        sheet = hit(hit(wound=4), wound=4, scores=(11, 17))
        assert answer(sheet, "Deep wound", "Healed", nth).wounds == (sheet.wounds[1 - nth],)

    @TWO
    def test_the_wound_that_is_bleeding_out_is_the_one_tended(self, nth):
        wounds = [{"severity": "mortal", "minutes_bled": 5 * (i == nth)} for i in (0, 1)]
        after = answer(mara(wounds=wounds), "Bleeding out", "Tend")
        assert [wound.tended for wound in after.wounds] == [nth == 0, nth == 1]

    @TWO
    def test_a_maiming_is_named_and_treated_by_itself(self, nth):
        sheet = mara(maimings=[{"difficulty": 18}, {"difficulty": 24, "major": True}])
        named = answer(sheet, "Maimed", "Name the part", nth, part="left  hand")
        assert named.maimings[nth].what == "left hand"
        assert named.maimings[1 - nth].what.split()[1] == ["major", "minor"][nth]
        assert answer(named, "Maimed", "Name the part", nth) == named
        assert offered(named, "Maimed", "Treat", nth).roll.difficulty == (18, 24)[nth]
        assert answer(named, "Maimed", "Treat", nth, total=30).maimings == (
            sheet.maimings[1 - nth],
        )

    @TWO
    def test_a_loss_is_settled_by_itself(self, nth):
        sheet = mara(losses=[{"amount": -2}, {"amount": -4}])
        after = answer(sheet, "Lasting loss", "Pick the stat", nth, stat=Stat.STEALTH)
        assert after.losses[1 - nth] == sheet.losses[1 - nth]
        assert after.losses[nth] == Loss(stat=Stat.STEALTH, amount=(-2, -4)[nth])


class TestHealed:
    @pytest.mark.parametrize(
        ("wound", "doubts"),
        [
            ({"severity": "deep", "tended": True}, []),
            ({"severity": "deep", "bone_roll": 13}, ["bone roll against 13"]),
            ({"severity": "normal", "infection_roll": 4}, ["infection roll against 4"]),
            ({"severity": "normal", "infected": True}, ["was infected"]),
            ({"severity": "critical", "part_roll": 15}, ["by itself", "body part roll against 15"]),
        ],
    )
    def test_a_warning_names_what_was_left_undone(self, wound, doubts):
        sheet = mara(wounds=[wound])
        outcome = press(sheet, sheet.wounds[0].title, "Healed")
        assert outcome.sheet.wounds == ()
        for doubt, warning in zip(doubts, outcome.receipt.warnings, strict=True):
            assert doubt in warning

    @pytest.mark.parametrize(
        ("broken", "tended", "losses"), [(True, False, 2), (True, True, 1), (False, False, 1)]
    )
    def test_only_an_untended_bone_sets_badly(self, broken, tended, losses):
        wound = {"severity": "deep", "broken_bone": broken, "tended": tended}
        sheet = mara(wounds=[wound], losses=[{"stat": "stealth"}])
        assert len(answer(sheet, "Deep wound", "Healed").losses) == losses


def test_every_form_has_labels_and_opens_on_answers_that_it_allows():
    dead = hit(hit(stun=4, wound=10), 7, 1, 1)
    sheet = answer(dead.but(death=None), "Another body part may be lost", "Failed")
    sheet = answer(sheet, "Critical wound", "Edit wound", extra_days=-30, broken_bone=False)
    steps = [step for prompt in (*prompts(sheet), *prompts(dead)) for step in prompt.steps]
    for ask in (ask for step in (*steps, offers.correct_stun(sheet)) for ask in step.asks):
        assert ask.label
        if isinstance(ask, AskNumber):
            assert ask.low <= ask.start <= ask.high
        elif isinstance(ask, AskChoice):
            assert ask.start in (None, *(value for _, value in ask.options))
    assert offered(sheet, "Length of the coma", "Coma length").asks[0].sides == 100
    assert offered(dead, "Medically dead", "Revive").asks[1].start == 24
