"""Minutes, days, and the healers who cut them short."""

import pytest

from cybersheet.common.refusal import Refusal
from cybersheet.games.sevenstats.formulas.state import state
from cybersheet.games.sevenstats.model.contest import Total
from cybersheet.games.sevenstats.model.harm import MOST_DAYS
from cybersheet.games.sevenstats.rules import checks, passing_time, treatment
from cybersheet.games.sevenstats.rules.duel import Named
from cybersheet.games.sevenstats.wording import offers
from tests.characters import mara
from tests.games.receipts import told
from tests.games.sevenstats.fights import answer, hit, offered, owed, press, taken, unhurt

COMA = {"difficulty": 17, "stun_score": 11, "die": 100, "days": 33}


def later(sheet, days):
    return taken(sheet, offers.PASS_DAYS, days=days)


@pytest.mark.parametrize(
    ("severity", "tended", "untended", "times_for_a_bone"),
    [
        ("flesh", 1, 1, 1),
        ("normal", 3, 7, 1),
        ("deep", 7, 30, 3),
        ("mortal", 30, None, 3),
        ("critical", 365, None, 1),
    ],
)
def test_each_wounds_length(severity, tended, untended, times_for_a_bone):
    states = {"tended": True}, {}, {"tended": True, "broken_bone": True}
    wounds = mara(wounds=[{"severity": severity, **keys} for keys in states]).wounds
    assert [wound.days_left for wound in wounds] == [tended, untended, tended * times_for_a_bone]


def test_wounds_count_down_and_those_that_are_due_are_offered_together():
    wounds = [{"severity": severity} for severity in ("normal", "deep", "flesh")]
    sheet = later(mara(wounds=wounds[:2]), 6).sheet
    assert ([wound.days_left for wound in sheet.wounds], owed(sheet)) == ([1, 24], [])
    outcome = later(later(mara(wounds=wounds), 6).sheet, 1)
    assert told(outcome) == (
        "Mara: 1 day passes. The normal wound has had time to heal, the deep wound heals in "
        "23 days."
    )
    assert len(outcome.sheet.wounds) == 3
    assert [w.severity for w in answer(outcome.sheet, "Time to heal", "Healed").wounds] == ["deep"]


@pytest.mark.parametrize(("extra", "outlook"), [(5, "heals in 35 days"), (-29, "heals in 1 day")])
def test_the_player_may_change_a_wounds_length(extra, outlook):
    assert answer(mara(), "Deep wound", "Edit wound", extra_days=extra).wounds[0].outlook == outlook


def test_a_coma_counts_down_and_its_end_is_offered():
    outcome = later(later(unhurt(coma=COMA).but(in_combat=False), 2).sheet, 30)
    assert told(outcome) == "Mara: 30 days pass. Wakes after 1 day."
    sheet = later(outcome.sheet, 5).sheet
    assert (state(sheet), sheet.coma.outlook) == ("coma", "ready to wake")
    assert state(answer(sheet, "Coma", "Wakes up")) == "up"


def test_days_before_a_comas_length_is_rolled_still_count():
    sheet = later(hit(attack=7, stun=1), 30).sheet
    assert answer(sheet, "Length of the coma", "Coma length", die=10).coma.days_left == 80


def test_the_count_of_days_stops_at_the_files_limit():
    worn = {"days_passed": MOST_DAYS}
    sheet = later(mara(wounds=[{"severity": "deep", **worn}], coma=COMA | worn), 9).sheet
    assert sheet.wounds[0].days_passed == sheet.coma.days_passed == MOST_DAYS


def test_days_end_the_fight():
    sheet = later(mara(aim=2, stun={"level": "normal"}), 1).sheet
    assert (sheet.in_combat, sheet.aim, sheet.stun.level) == (False, None, "none")


def test_days_never_skip_bleeding_in_silence():
    outcome = later(mara(wounds=[{"severity": "mortal", "minutes_bled": 2}]), 30)
    assert (outcome.receipt.headline, outcome.receipt.tone) == ("Mara is bleeding out", "bad")
    assert "unless it is tended first" in outcome.receipt.warnings[0]
    assert (state(outcome.sheet), outcome.sheet.wounds[0].minutes_bled) == ("up", 5)
    assert answer(outcome.sheet, "Bleeding out", "Tend").wounds[0].days_left == 30


def test_days_never_skip_infection_in_silence():
    outcome = later(hit(wound=4), 30)
    assert outcome.receipt.warnings == ("The deep wound still owes its infection and bone rolls.",)
    assert "Resist infection" in dict(owed(outcome.sheet))
    [warning] = later(mara(wounds=[{"severity": "deep", "infected": True}]), 1).receipt.warnings
    assert "is infected" in warning
    assert later(mara(), 1).receipt.warnings == ()


@pytest.mark.parametrize("death", [{}, {"difficulty": 20}])
def test_the_dead_do_not_mend(death):
    sheet = mara(death=death, coma=COMA)
    outcome = later(sheet, 30)
    assert (outcome.sheet, outcome.receipt.worth_logging) == (sheet.but(in_combat=False), False)


def test_days_are_not_logged_for_the_unhurt():
    assert [later(each, 3).receipt.worth_logging for each in (unhurt(), mara())] == [False, True]


def test_days_are_offered_to_the_living_hurt_who_are_not_bleeding():
    sheets = mara(), unhurt(coma=COMA), unhurt(), mara(death={}), hit(wound=7)
    assert list(map(passing_time.is_mending, sheets)) == [True, True, False, False, False]


def test_a_minute_runs_each_bleeding_clock_and_no_other():
    wounds = [{"severity": "mortal"}, {"severity": "deep"}, {"severity": "critical"}]
    outcome = taken(mara(wounds=wounds), offers.PASS_MINUTE)
    assert [wound.minutes_bled for wound in outcome.sheet.wounds] == [1, 0, 1]
    assert told(outcome) == "Mara bleeds for a minute. 2 minutes left."
    last = passing_time.pass_minute(passing_time.pass_minute(outcome.sheet).sheet)
    assert told(last) == "Mara is bleeding out. Time has run out."
    assert (outcome.receipt.tone, last.receipt.tone) == ("warn", "bad")


@pytest.mark.parametrize("keys", [{}, {"wounds": [{"severity": "mortal"}], "death": {}}])
def test_a_minute_is_refused_where_nobody_bleeds(keys):
    with pytest.raises(Refusal):
        passing_time.pass_minute(mara(**keys))


class TestHealers:
    CASES = pytest.mark.parametrize(
        ("keys", "title", "label", "difficulty"),
        [
            ({"coma": COMA, "stun": {"level": "exceptional"}}, "Coma", "Treat", 17),
            ({"maimings": [{"difficulty": 18}]}, "Maimed", "Treat", 18),
            ({"death": {"difficulty": 24}}, "Medically dead", "Revive", 24),
        ],
    )

    @CASES
    def test_a_typed_total_must_meet_the_stored_difficulty(self, keys, title, label, difficulty):
        table = {"difficulties": "fixed"}
        sheet = mara(table=table, **keys)
        for total, after, tone in (
            (difficulty - 1, sheet, "warn"),
            (difficulty, mara(table=table), "good"),
        ):
            outcome = press(sheet, title, label, total=total)
            assert (outcome.sheet, outcome.receipt.tone) == (after, tone)
            assert outcome.receipt.arithmetic == f"{total} against {difficulty}"

    @CASES
    @pytest.mark.parametrize(
        ("against", "cured"), [(None, True), (Total(30), True), (Total(31), False)]
    )
    def test_from_another_sheet_it_is_the_healers_action(
        self, keys, title, label, difficulty, against, cured
    ):
        doc, sheet = unhurt(name="Doc", stun={"level": "normal"}), mara(**keys)
        roll, check = offered(sheet, title, label).roll, treatment.usual_check(doc)
        own, treated = treatment.attend(
            Named(doc, "Doc 2"), check, Named(sheet, "Mara"), roll, Total(30, "dice"), against
        )
        assert (own.source, own.sheet) == (doc, unhurt(name="Doc"))
        assert treated.sheet == (mara() if cured else sheet)
        assert told(own) == (
            f"Doc {'treats' if cured else 'fails to treat'} Mara. "
            f"Awareness 30 against {against or difficulty}."
        )
        assert ("Doc 2" in told(treated), own.receipt.arithmetic) == (True, "dice")
        assert own.receipt.tone == ("good" if cured else "warn")
        assert own.receipt.title.startswith(label)
        assert "lost to a stun" in own.receipt.warnings[0]

    @pytest.mark.parametrize(("against", "left"), [(20, 0), (21, 1)])
    def test_treating_oneself_is_an_action_too(self, against, left):
        sheet = mara(maimings=[{"difficulty": 18}], stun={"level": "normal"})
        roll = offered(sheet, "Maimed", "Treat").roll
        outcome = treatment.attend_self(sheet, roll, Total(20), Total(against))
        assert (outcome.source, outcome.sheet.stun.level) == (sheet, "none")
        assert (len(outcome.sheet.maimings), len(outcome.receipt.warnings)) == (left, 1)

    def test_the_best_at_medicine_is_offered_first(self):
        healers = {
            "hurt": mara(skills={"cookery": 20, "medicine": 15}, stun={"level": "tie"}),
            "fit": unhurt(skills={"medicine": 12}),
            "layman": unhurt(stats=dict(mara().stats) | {"awareness": 20}, stun={"level": "tie"}),
        }
        named = {key: Named(sheet, key) for key, sheet in healers.items()}
        usual = [treatment.usual_check(sheet) for sheet in healers.values()]
        assert [check.rating.total for check in usual] == [11, 12, 19]
        assert all(c in checks.actions(s) for c, s in zip(usual, healers.values(), strict=True))
        assert treatment.likeliest_healer(named) == "fit"
        assert treatment.likeliest_healer({"layman": named["layman"]}) is None

    def test_a_revival_says_what_remains(self):
        def notes(**keys):
            sheet = mara(death={"difficulty": 20}, **keys)
            return len(press(sheet, "Medically dead", "Revive", total=20).receipt.notes)

        assert [notes(), notes(coma=COMA), notes(maimings=[{"difficulty": 9}])] == [0, 1, 1]


@pytest.mark.parametrize(
    ("level", "left"),
    [
        ("tie", "none"),
        ("normal", "none"),
        ("special", "none"),
        *[(x, x) for x in ("exceptional", "critical")],
    ],
)
def test_a_day_ends_any_stun_short_of_a_knock_out(level, left):
    outcome = later(unhurt(stun={"level": level, "score": 20}), 1)
    assert (outcome.sheet.stun.level, owed(outcome.sheet)) == (left, [])
    assert ("stun wears off" in told(outcome)) == (left == "none")


def test_bleeding_out_is_greater_news_than_the_end_of_a_stun():
    assert later(hit(stun=4, wound=7), 1).receipt.headline == "Mara is bleeding out"


def test_what_the_medically_dead_had_waits_for_their_revival():
    dead = hit(hit(wound=4), 7, 1, 1)
    with pytest.raises(Refusal):
        passing_time.pass_minute(dead)
    outcome = later(dead, 60)
    assert (outcome.sheet.wounds, outcome.receipt.warnings) == (dead.wounds, ())
    assert (owed(dead), offers.count_of_rolls(dead, with_infection=True)) == ([], 0)
    revived = answer(outcome.sheet, "Medically dead", "Revive", total=99)
    assert (
        passing_time.minutes_left(revived),
        offers.count_of_rolls(revived, with_infection=True),
    ) == (5, 4)
