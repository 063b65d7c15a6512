from tests.characters import written
from tests.games.cybercore.kit import KIT

ROLL = "--tl 62 --hits 3 --type slash --die 63"


def test_show_gives_a_raised_stat_and_what_counts_only_sometimes(cybersheet, tmp_path):
    lines = cybersheet("show", written(tmp_path, "vex", **KIT)).out.splitlines()
    assert "Agility       4 = 3 + Reflex Booster 1" in lines
    assert {"AF +15 with Shield", "DF +10 against Thermal", "DR +1 against Thermal"} < set(lines)


def test_with_takes_any_case_and_refuses_a_source_that_the_sheet_lacks(cybersheet, tmp_path):
    path = written(tmp_path, "vex", **KIT)
    assert cybersheet("roll", path, "armour", ROLL, "--with SHIELD --json").json["total"] == 92
    refused = cybersheet("roll", path, "armour", ROLL, "--with Shield --with Sheild")
    assert refused.code == 2
    assert 'no "Sheild" that counts when asked; it has Shield' in refused.err
    assert (
        "adds nothing to this roll" in cybersheet("roll", path, "dodge", ROLL, "--with Shield").err
    )


def test_plan_keeps_its_five_kinds_of_option(cybersheet, tmp_path):
    path = written(tmp_path, "vex", **KIT)
    found = cybersheet("plan", path, "--threat 62 5 thermal --rounds 1 --json").json
    assert found["now"]["df"] == 35
    assert {each["kind"] for each in found["options"]} <= {
        *("suit", "unarmoured", "stat", "rank", "modifier")
    }
