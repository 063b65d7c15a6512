import pytest

from cybersheet.games.cybercore.formulas import attempts, defence_factors
from cybersheet.games.cybercore.formulas.defence_tables import TABLES, Blast, Defence, roll_bonus
from cybersheet.games.cybercore.model.sheet import Attack
from cybersheet.games.cybercore.rules import armour, fight
from cybersheet.games.cybercore.rules.attack import defend, take_hits
from tests.characters import griffin, suit

FACTORS = {"armour": 14, "dodge": 16, "evade": 14}
# Each row's least total above TL, the row, and the row below it.
EDGES = [
    ("armour", 60, "critical_deflect", "deflect"),
    ("armour", 30, "deflect", "solid_hit"),
    ("armour", 0, "solid_hit", "clean_hit"),
    ("armour", -30, "clean_hit", "punishing"),
    ("dodge", 30, "reposition", "dodge"),
    ("dodge", 0, "dodge", "grazed"),
    ("dodge", -30, "grazed", "punishing"),
    ("evade", 30, "clear", "partial"),
    ("evade", 0, "partial", "caught"),
    ("evade", -30, "caught", "direct_hit"),
]


def roll(sheet, defence, die, tl=60, hits=3, type="slash", name="", modifier=0, **options):
    attack = Attack(tl=tl, hits=hits, type=type, name=name, modifier=modifier)
    return defend(sheet, Defence(defence), attack, die, **options)


def landing_on(sheet, defence, key, **options):
    row = next(row for row in TABLES[Defence(defence)] if row.key == key)
    return roll(sheet, defence, 50, override=row, **options)


def wear_of(sheet):
    return sheet.suit.dr["slash"].current, sheet.suit.quality.current


@pytest.mark.parametrize(("defence", "margin", "meets", "misses"), EDGES)
def test_both_sides_of_each_edge(defence, margin, meets, misses):
    tl = 80 + FACTORS[defence] - margin
    assert roll(griffin(), defence, 80, tl).row.key == meets
    assert roll(griffin(), defence, 79, tl).row.key == misses


@pytest.mark.parametrize(
    ("defence", "best", "worst"),
    [
        ("armour", "critical_deflect", "punishing"),
        ("dodge", "reposition", "punishing"),
        ("evade", "clear", "direct_hit"),
    ],
)
def test_both_sides_of_the_natural_rolls(defence, best, worst):
    easy = [roll(griffin(), defence, die, modifier=500).row.key for die in (1, 5, 6)]
    hard = [roll(griffin(), defence, die, tl=500).row.key for die in (95, 96, 100)]
    assert (easy, hard) == ([worst, worst, best], [worst, best, best])


@pytest.mark.parametrize(
    ("defence", "row", "hits", "through", "dr", "quality", "owed", "bother", "prone"),
    [
        ("armour", "critical_deflect", 0, 0, 3, 6, 0, 0, False),
        ("armour", "deflect", 0, 0, 3, 6, 0, 0, False),
        ("armour", "solid_hit", 5, 2, 2, 6, 0, 0, False),
        ("armour", "clean_hit", 5, 2, 2, 6, 1, 0, False),
        ("armour", "punishing", 10, 10, 2, 5, 1, 0, False),
        ("dodge", "reposition", 0, 0, 3, 6, 0, 0, False),
        ("dodge", "dodge", 0, 0, 3, 6, 0, 0, False),
        ("dodge", "grazed", 5, 2, 1, 5, 0, 1, False),
        ("dodge", "punishing", 10, 10, 3, 6, 0, 1, True),
        ("evade", "clear", 2, 0, 2, 6, 0, 0, False),
        ("evade", "partial", 2, 0, 2, 6, 0, 0, False),
        ("evade", "caught", 5, 2, 2, 6, 0, 0, False),
        ("evade", "direct_hit", 10, 7, 1, 5, 0, 0, False),
    ],
)
def test_what_each_row_does(defence, row, hits, through, dr, quality, owed, bother, prone):
    rolled = landing_on(griffin(armour=[suit(slash=3)]), defence, row, hits=5)
    after = rolled.outcome.sheet
    assert (rolled.blow.hits, rolled.blow.through, after.hits_marked) == (hits, through, through)
    assert (*wear_of(after), len(after.suit.owed_checks)) == (dr, quality, owed)
    assert (after.bother, after.prone) == (bother, prone)


def test_one_hit_halved_is_none_and_wears_nothing():
    assert wear_of(landing_on(griffin(), "evade", "clear", hits=1).outcome.sheet) == (2, 6)


def test_a_type_that_the_suit_lacks_meets_no_dr():
    rolled = landing_on(griffin(), "dodge", "grazed", type="acid")
    assert (rolled.blow.through, rolled.outcome.sheet.suit.quality.current) == (3, 5)
    assert "acid" not in rolled.outcome.sheet.suit.dr


def test_the_hit_that_breaks_a_suit_is_absorbed_and_the_next_is_not():
    first = landing_on(griffin(armour=[suit(quality=1, slash=6)]), "dodge", "grazed")
    second = landing_on(first.outcome.sheet, "armour", "punishing")
    assert (first.blow.through, wear_of(first.outcome.sheet)) == (0, (4, 0))
    assert (second.blow.through, wear_of(second.outcome.sheet)) == (6, (4, 0))


@pytest.mark.parametrize("armour", [[], [suit(quality=1, slash=2)]])
def test_no_glitch_check_unarmoured_or_just_broken(armour):
    assert not landing_on(griffin(armour=armour), "armour", "punishing").blow.glitch_check


@pytest.mark.parametrize(
    ("answer", "left"),
    [
        ({"glitch_passed": True}, (2, 4)),
        ({"glitch_passed": False}, (1, 3)),
        ({"glitch_die": 4}, (2, 4)),
        ({"glitch_die": 5}, (1, 3)),
    ],
)
def test_a_failed_glitch_check_is_a_quality_loss(answer, left):
    sheet = griffin(armour=[suit(quality=4, slash=3)])
    after = landing_on(sheet, "armour", "clean_hit", **answer).outcome.sheet
    assert (wear_of(after), after.suit.owed_checks) == (left, ())


def test_an_owed_check_stays_with_its_suit():
    sheet = griffin(armour=[suit(slash=3), suit(keys={"worn": False}, slash=9)])
    sheet = armour.wear(landing_on(sheet, "armour", "clean_hit").outcome.sheet, 1).sheet
    after = armour.answer_glitch_check(sheet, 0, "slash", passed=False).sheet
    assert wear_of(after) == (9, 6)
    assert wear_of(armour.wear(after, 0).sheet) == (1, 5)


def test_the_deflect_bonus_is_for_the_next_round_only_and_does_not_stack():
    sheet = roll(roll(griffin(), "armour", 100).outcome.sheet, "armour", 100).outcome.sheet
    totals = []
    for _ in range(3):
        totals.append((roll(sheet, "armour", 50).total, roll(sheet, "dodge", 50).total))
        sheet = fight.next_round(sheet).sheet
    assert totals == [(64, 66), (69, 66), (64, 66)]


@pytest.mark.parametrize(("penalty", "dodge"), [(5, 56), (0, 66), (12, 42)])
def test_bother_hinders_dodges_alone_and_bane_nothing(penalty, dodge):
    sheet = griffin(bother=2, wounds=3, table={"bother_penalty": penalty})
    assert [roll(sheet, each, 50).total for each in Defence] == [64, dodge, 64]


def test_with_no_attempts_left_the_roll_warns_and_goes_on():
    sheet = griffin()
    for _ in range(2):
        outcome = roll(sheet, "evade", 100, hits=0).outcome
        assert not outcome.receipt.warnings
        sheet = outcome.sheet
    assert "No evades left" in roll(sheet, "evade", 100).outcome.receipt.warnings[0]
    assert attempts.left(fight.next_round(sheet).sheet, Defence.EVADE) == 2


@pytest.mark.parametrize(
    ("row", "blast", "hits"),
    [
        ("clear", Blast(radius=2, distance=2, move=2), 0),
        ("clear", Blast(radius=2, distance=1, move=2), 0),
        ("clear", Blast(radius=2, distance=0, move=2), 2),
        ("partial", Blast(radius=2, distance=1, move=3), 2),
        ("partial", Blast(radius=2, distance=2, move=2), 0),
        ("partial", True, 0),
        ("caught", True, 4),
        ("direct_hit", True, 8),
    ],
)
def test_getting_out_of_the_blast(row, blast, hits):
    assert landing_on(griffin(), "evade", row, hits=4, blast=blast).blow.hits == hits


def test_af_from_current_dr_is_read_before_the_attack():
    rolled = roll(griffin(table={"armour_af_from": "current"}), "dodge", 20)
    assert defence_factors.af(rolled.outcome.sheet).total == 13
    assert roll(griffin(table={"armour_af_from": "current"}), "armour", 8).total == 22


@pytest.mark.parametrize(("dr_applies", "marked", "dr"), [(True, 1, 1), (False, 3, 2)])
def test_hits_with_no_roll(dr_applies, marked, dr):
    after = take_hits(griffin(), 3, "slash", dr_applies).sheet
    assert (after.hits_marked, wear_of(after)) == (marked, (dr, 6))


def test_the_receipt_gives_the_arithmetic_and_every_change():
    assert roll(griffin(bother=1), "dodge", 30, name="Drone").outcome.receipt.details == (
        "30 + DF 16 − Bother 1 × 5 = 41 against TL 60",
        "3 Slash Hits: 2 absorbed, 1 through",
        "HITS left 15 → 14",
        "Slash DR 2 → 0 · worn by absorbing and the Quality loss",
        "Quality 6 → 5",
        "Bother 1 → 2 · −5 on later dodges (table rule)",
        "Dodges left 5 → 4",
    )


def test_the_receipt_leads_with_what_happened_to_whom():
    receipt = roll(griffin(hits_marked=11), "armour", 3, tl=40, hits=2).outcome.receipt
    assert (receipt.headline, receipt.summary) == (
        "Griffin is DOWN",
        "Punishing: 4 Hits, first Wound. Syntheleather Vest damaged; Glitch Check owed.",
    )


def test_an_override_is_marked():
    receipt = landing_on(griffin(), "armour", "deflect").outcome.receipt
    assert receipt.title == "Deflect (GM override)"
    assert "GM override: the roll gave Solid Hit" in receipt.notes


def test_the_last_five_attacks_are_kept_once_each():
    sheet = griffin()
    for tl in 41, 42, 43, 44, 45, 46, 43:
        sheet = roll(sheet, "armour", 100, tl).outcome.sheet
    assert [attack.tl for attack in sheet.recent_attacks] == [43, 46, 45, 44, 42]


def test_an_attack_with_a_name_of_its_own_is_kept_beside_its_like():
    sheet = griffin()
    for name, bonus in ("", 0), ("Husk", 5), ("Drone", 0), ("Husk", 0):
        sheet = roll(sheet, "armour", 100, name=name, modifier=bonus).outcome.sheet
    assert list(map(str, sheet.recent_attacks)) == ["Husk: TL 60, 3 Slash", "Drone: TL 60, 3 Slash"]


@pytest.mark.parametrize(("radius", "shape"), [(3, "blast 3"), (None, "area")])
def test_the_sheet_keeps_its_move_and_an_evaded_attack_its_radius(radius, shape):
    attack, blast = Attack(tl=60, hits=3, type="slash", radius=radius), Blast(3, 1, move=4)
    after = defend(griffin(), Defence.EVADE, attack, 99, blast=blast).outcome.sheet
    assert (after.move, str(after.recent_attacks[0])) == (4, f"TL 60, 3 Slash, {shape}")
    assert roll(after, "armour", 99).outcome.sheet.move == 4


def test_a_modifier_is_added_to_the_roll():
    rolled = roll(griffin(), "armour", 50, modifier=-5)
    assert (rolled.total, rolled.row.key) == (59, "clean_hit")


def test_what_is_added_to_the_die():
    assert roll_bonus(griffin(), Defence.ARMOUR).working == "AF 14"
    assert (
        roll_bonus(griffin(), Defence.EVADE, Attack(tl=1, hits=1, type="grav", modifier=5)).working
        == "EF 14 + modifier 5"
    )


def test_with_no_suit_a_clean_hit_calls_for_no_glitch_check():
    assert not landing_on(griffin(armour=[]), "armour", "clean_hit").blow.glitch_check
