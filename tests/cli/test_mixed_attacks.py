"""`odds` for a mix and for a squad's foes, and `plan`."""

import json

import pytest

from tests.characters import modifier, suit, values, written
from tests.ui.cybercore.fights import SENTRY, on, written_fight

MIX = "--threat 62 3 slash --threat 50 2 pierce --rounds 2"


def test_a_mix_of_like_attacks_is_that_many_attacks(cybersheet, tmp_path):
    path, threat = written(tmp_path, "vex"), "--threat 62 4 Slash"
    same = cybersheet("odds", path, "--tl 62 --hits 4 --type slash --attacks 2 --rounds 3 --json")
    assert cybersheet("odds", path, threat, threat, "--rounds 3 --json").json == {
        "best": same.json["best"]
    }
    assert "Best choice now: Dodge." in cybersheet("odds", path, MIX).out


def test_each_member_meets_the_standing_foes_that_are_on_them(cybersheet, tmp_path):
    members = {"vex": {"hits_marked": 14}, "koda": {}, "doc": {"hits_marked": 15}}
    foes = [on("vex"), on("koda", hits_marked=8), on("vex", SENTRY), on("doc"), on("gone")]
    path = written_fight(tmp_path, members, foes=foes)
    alone = cybersheet("odds", tmp_path / "vex.json", MIX, "--json").json["best"]["down_within"]
    run = cybersheet("odds", path, "--rounds 2 --json")
    assert [each["down_within"] for each in run.json["members"]] == [alone, [0, 0], [1, 1]]
    assert (run.json["anyone"], "Husk has no target" in run.err) == (pytest.approx(alone), True)
    assert "Doc 100% 100%" in " ".join(cybersheet("odds", path, "--rounds 2").out.split())


def test_a_foes_further_attacks_count_as_a_second_foes_would(cybersheet, tmp_path):
    def danger(*foes):
        path = written_fight(tmp_path, {"vex": {"hits_marked": 14}}, foes=list(foes))
        return cybersheet("odds", path, "--rounds 2 --json").json["anyone"]

    further = {key: SENTRY[key] for key in ("tl", "hits", "type")}
    both = danger(on("vex", more_attacks=[further]))
    assert danger(on("vex")) < both == danger(on("vex"), on("vex", further))


def test_each_option_of_a_plan_is_the_odds_of_that_change(cybersheet, tmp_path):
    keys = {
        "armour": [*values("griffin")["armour"], suit("heavy", keys={"worn": False}, slash=6)],
        "modifiers": [modifier("df", 20, active=False)],
    }
    mix = "--threat 70 5 slash --threat 60 4 pierce --rounds 2"
    path = written(tmp_path, "griffin", hits_marked=9, **keys)
    options = cybersheet("plan", path, mix, "--json").json["options"]
    kinds = sorted(each["kind"] for each in options)
    assert kinds == ["modifier", "rank", *["stat"] * 7, "suit", "unarmoured"]
    assert options == sorted(options, key=lambda each: each["down"])
    assert "Rank 2: AF +1, DF +11, EF +11, HITS +3" in cybersheet("plan", path, mix).out
    for kind, change in ("rank", {"rank": 2}), ("modifier", {"modifiers": [modifier("df", 20)]}):
        changed = written(tmp_path, "griffin", **keys | change)
        down = cybersheet("odds", changed, mix, "--json").json["best"]["down_within"][-1]
        assert [each["down"] for each in options if each["kind"] == kind] == [down]


@pytest.mark.parametrize(
    ("command", "file", "flags", "said"),
    [
        ("odds", "vex", "--threat 62 3 slash", "needs --rounds"),
        ("odds", "vex", f"{MIX} --tl 60 --attacks 2", "in place of --tl and --attacks"),
        ("odds", "vex", "--tl 60", "needs --hits and --type"),
        ("odds", "vex", "--threat 62 slash 3 --rounds 1", "not 'slash'"),
        ("odds", "squad", "", "needs --rounds N"),
        ("odds", "squad", MIX, "only --rounds N"),
        ("plan", "squad", MIX, "takes one character"),
        ("plan", "vex", "--rounds 2", "--threat"),
    ],
)
def test_wrong_usage_is_exit_2(cybersheet, tmp_path, command, file, flags, said):
    written_fight(tmp_path)
    run = cybersheet(command, tmp_path / f"{file}.json", flags)
    assert (run.code, run.out, said in run.err) == (2, "", True)


def test_next_round_clears_the_ticks_and_end_fight_the_foes(cybersheet, tmp_path):
    path = written_fight(tmp_path, foes=[on("vex", acted=True)], acted=["vex.json"])
    cybersheet("next-round", path)
    stored = json.loads(path.read_bytes())
    assert (stored["acted"], stored["foes"][0]["acted"]) == ([], False)
    cybersheet("next-round", path, "--end-fight")
    assert json.loads(path.read_bytes())["foes"] == []


def test_next_round_says_when_a_foes_condition_ends(cybersheet, tmp_path):
    stunned = on("vex", conditions=[{"name": "Stunned", "rounds_left": 1}])
    path = written_fight(tmp_path, foes=[stunned])
    said = ["Stunned has ended on Husk" in cybersheet("next-round", path).err for _ in range(2)]
    assert (said, json.loads(path.read_bytes())["foes"][0]["conditions"]) == ([False, True], [])
