"""The commands that take a squad."""

import errno
import json
import os
from pathlib import Path

import pytest

from cybersheet.storage.sheets.sheet_files import open_file
from tests.characters import values, written
from tests.squads import squad_of, written_squad

PAIR = {"vex": {"fight": {"round": 3, "dodges_used": 2}, "bother": 1}, "griffin": {}}


@pytest.fixture
def squad(tmp_path):
    return written_squad(tmp_path, PAIR)


def on_disk(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_show_gives_what_it_gives_for_each_member_in_order(cybersheet, squad):
    alone = [cybersheet("show", squad.with_name(f"{name}.json"), "--json").json for name in PAIR]
    heading = {"kind": "squad", "name": "Nightjar", "game": "cybercore", "round": 3}
    assert cybersheet("show", squad, "--json").json == heading | {"members": alone}
    assert cybersheet("show", squad).out.startswith(
        "Nightjar · Cybercore squad · 2 members · Round 3"
    )


@pytest.mark.parametrize(("flag", "number", "bother"), [("", 4, 1), ("--end-fight", 0, 0)])
def test_next_round_moves_every_member_to_one_round(cybersheet, squad, flag, number, bother):
    told = cybersheet("next-round", squad, flag, "--json").json
    vex, griffin = (open_file(squad.with_name(f"{name}.json")).sheets[0] for name in PAIR)
    assert (vex.fight.round, griffin.fight.round, vex.fight.dodges_used) == (number, number, 0)
    assert (vex.bother, told) == (bother, cybersheet("show", squad, "--json").json)


@pytest.mark.parametrize("command", ["show", "next-round"])
@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, ""),
        ("{", "ends too soon"),
        ("mara.json", "Seven Stats"),
        ("squad.json", "is a squad"),
    ],
)
def test_a_member_that_cannot_be_read_is_named_and_nothing_changes(
    cybersheet, squad, command, content, cause
):
    written(squad.parent, "mara")
    (member := squad.with_name("griffin.json")).unlink()
    if content:
        member.write_text(squad.with_name(content).read_text() if "." in content else content)
    before, run = on_disk(squad.parent), cybersheet(command, squad)
    assert (run.code, run.out, f"{member}: " in run.err, cause in run.err) == (1, "", True, True)
    assert on_disk(squad.parent) == before


def test_a_member_that_cannot_be_written_keeps_the_round_from_everyone(cybersheet, squad):
    squad.with_name("griffin.json").chmod(0o444)
    before, run = on_disk(squad.parent), cybersheet("next-round", squad)
    assert (run.code, "griffin.json: is read-only" in run.err) == (1, True)
    assert on_disk(squad.parent) == before


def test_a_refused_rename_takes_back_those_before_it(cybersheet, squad, monkeypatch):
    def replace(temporary, target):
        if target.name == "griffin.json":
            raise OSError(errno.EIO, "Input/output error")
        os.replace(temporary, target)  # noqa: PTH105

    before = on_disk(squad.parent)
    monkeypatch.setattr(Path, "replace", replace)
    run = cybersheet("next-round", squad)
    assert (run.code, "griffin.json: Input/output error" in run.err) == (1, True)
    assert on_disk(squad.parent) == before


def test_a_file_listed_twice_has_one_round(cybersheet, tmp_path):
    squad = written_squad(tmp_path, PAIR, members=[{"path": "vex.json"}, {"path": ".\\VEX.json"}])
    assert [
        each["round"] for each in cybersheet("next-round", squad, "--json").json["members"]
    ] == [4]


def test_a_seven_stats_squad_has_its_own_round_and_no_next_round(cybersheet, tmp_path):
    squad = squad_of(tmp_path, values("mara"), round=5)
    shown = cybersheet("show", squad, "--json").json
    assert (shown["round"], shown["members"][0]["name"]) == (5, "Mara")
    assert cybersheet("next-round", squad).code == 2


@pytest.mark.parametrize("command", ["roll {} armour", "odds {}"])
def test_a_command_for_one_character_says_so(cybersheet, squad, command):
    name, _, rest = command.partition(" {}")
    run = cybersheet(name, squad, rest, "--tl 40 --hits 1 --type slash")
    assert (run.code, "takes one character" in run.err) == (2, True)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"format": 1}, "format: must be at least 2"),
        ({"kind": "party"}, "kind: must be 'squad'"),
        ({"members": [{"path": "vex.json"}] * 51}, "more than the limit of 50"),
        ({"members": ["vex.json"]}, "members[0]: must be a group of keys"),
        (
            {"threats": [{"tl": 1, "hits": 1, "type": "x", "attacks": 7}]},
            "attacks: must be at most 6",
        ),
        ({"treats": []}, 'the nearest known one is "threats"'),
    ],
)
def test_a_squad_is_refused_in_the_words_that_a_sheet_is(cybersheet, tmp_path, keys, cause):
    run = cybersheet("show", written_squad(tmp_path, PAIR, **keys))
    assert (run.code, cause in run.err) == (1, True)


def test_a_squad_is_read_as_leniently_as_a_sheet(cybersheet, squad):
    clean = cybersheet("show", squad, "--json").json
    keys = {f" {key.upper()}": value for key, value in json.loads(squad.read_bytes()).items()}
    squad.write_text(
        json.dumps(keys | {" KIND": "Squad", " FORMAT": "2", "$schema": "x"}), "utf-16"
    )
    assert cybersheet("show", squad, "--json").json == clean
