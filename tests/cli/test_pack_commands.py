import json

import pytest

from tests.characters import written
from tests.packs import TABLES, edit, stored


@pytest.fixture
def pack(cybersheet, tmp_path):
    path = tmp_path / "dockside.json"
    assert cybersheet("pack import", path, TABLES / "suits.csv", TABLES / "feats.csv").code == 0
    return path


def table(tmp_path, name, text):
    (path := tmp_path / name).write_text(text, encoding="utf-8")
    return path


def test_a_problem_writes_nothing_unless_its_row_is_skipped(cybersheet, tmp_path):
    arguments = "pack import", (pack := tmp_path / "new.json"), TABLES / "weapons.csv", "--json"
    run = cybersheet(*arguments)
    [problem] = json.loads(run.out)["problems"]
    assert (run.code, pack.exists(), "cp1252" in run.err) == (1, False, True)
    assert problem.pop("text").startswith("“2d6” is dice")
    assert problem == {"table": "weapons.csv", "row": 7, "column": "Damage"}
    assert cybersheet(*arguments, "--skip-unreadable").json["added"] == ["Arc Pistol", "Épée"]
    keys = "format kind game id ancestry name notes table origins suits weapons consumables"
    more = "equipment skills feats tricks talents characters threats encounters"
    assert stored(pack).keys() == {*keys.split(), *more.split()}


def test_importing_the_same_table_leaves_the_file_alone(cybersheet, pack):
    before = pack.read_bytes()
    result = cybersheet("pack import", pack, TABLES / "suits.csv", "--json").json
    assert (len(result["unchanged"]), result["added"], pack.read_bytes()) == (3, [], before)


def test_more_than_five_thousand_rows_are_refused(cybersheet, tmp_path):
    rows = table(tmp_path, "feats.csv", "Name\n" + "Same\n" * 5_001)
    run = cybersheet("pack import", tmp_path / "new.json", rows)
    assert (run.code, "5,000" in run.err) == (1, True)


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("", "named after no shelf"),
        ("--shelf hats", "has no shelf"),
        ("--shelf encounters", "cannot come from a table"),
        ("--shelf feats --game sevenstats", "is a pack for Cybercore"),
    ],
)
def test_an_import_that_makes_no_sense_is_wrong_usage(cybersheet, pack, tmp_path, words, reason):
    run = cybersheet("pack import", pack, table(tmp_path, "list.csv", "Name\nA"), words)
    assert (run.code, reason in run.err) == (2, True)


def test_a_sheet_is_no_pack_and_a_pack_is_no_sheet(cybersheet, pack, tmp_path):
    sheet = written(tmp_path, "griffin")
    for words in ("pack import", sheet, TABLES / "suits.csv"), ("show", pack), ("odds", pack):
        assert cybersheet(*words).code == 2
    assert cybersheet("pack add", pack, written(tmp_path, "mara"), "Surge").code == 2


def test_add_ignores_case_and_accents_and_a_suit_arrives_unworn(cybersheet, pack, tmp_path):
    sheet = written(tmp_path, "griffin")
    shown = cybersheet("pack add", pack, sheet, type(sheet)("ZOE'S MESH"), "--json").json
    assert shown == cybersheet("show", sheet, "--json").json
    mesh = stored(sheet)["armour"][-1]
    assert (mesh["name"], mesh["worn"], "id" in mesh) == ("Zoë’s Mesh", False, False)


def test_a_name_on_two_shelves_needs_its_shelf(cybersheet, pack, tmp_path):
    cybersheet("pack import", pack, table(tmp_path, "tricks.csv", "Name\nSurge"))
    arguments = "pack add", pack, (sheet := written(tmp_path, "griffin")), "surge"
    assert cybersheet(*arguments).code == 2
    assert cybersheet(*arguments, "--shelf trick").code == 0
    assert [each["name"] for each in stored(sheet)["tricks"]][-1:] == ["Surge"]


def test_update_saves_only_when_applied_and_settled(cybersheet, pack, tmp_path):
    sheet = written(tmp_path, "griffin", feats=[])
    cybersheet("pack add", pack, sheet, "Surge")
    edit(sheet, lambda values: values["feats"][0].update(bonus=1, uses={"current": 1, "max": 2}))
    cybersheet("pack import", pack, table(tmp_path, "feats.csv", "Name,Bonus,Uses\nSurge,5,4"))
    before, update = sheet.read_bytes(), ("pack update", pack, sheet, "--json")
    run = cybersheet(*update, "--apply")
    assert (run.code, json.loads(run.out)) == (
        3,
        {
            "changes": [{"name": "Surge", "text": "Uses 2 → 4"}],
            "conflicts": [{"name": "Surge", "part": "Bonus", "ours": "+1", "theirs": "+5"}],
        },
    )
    assert (cybersheet(*update, "--prefer theirs").code, sheet.read_bytes()) == (0, before)
    cybersheet(*update, "--prefer ours --apply")
    [surge] = stored(sheet)["feats"]
    assert (surge["bonus"], surge["uses"]) == (1, {"current": 3, "max": 4})
    assert cybersheet(*update).json == {"changes": [], "conflicts": []}


def test_a_pack_written_by_hand_is_known_by_shelf_and_name(cybersheet, tmp_path):
    values = {"format": 4, "kind": "pack", "game": "sevenstats", "armour": [{"name": "Mail"}]}
    pack, sheet = table(tmp_path, "hand.json", json.dumps(values)), written(tmp_path, "mara")
    cybersheet("pack add", pack, sheet, "mail")
    edit(pack, lambda values: values["armour"][0].update(stun=2))
    cybersheet("pack update", pack, sheet, "--apply")
    cybersheet("pack import", pack, table(tmp_path, "armour.csv", "Name,Wound\nMail,4"))
    cybersheet("pack update", pack, sheet, "--apply")
    mail = stored(sheet)["armour"][-1]
    assert (mail["stun"], mail["wound"], mail["worn"]) == (2, 4, False)


def test_update_reaches_a_squads_threats_and_its_members(cybersheet, pack, tmp_path):
    member, squad = (
        written(tmp_path, "griffin"),
        written(tmp_path, "squad", members=[{"path": "griffin.json"}]),
    )
    husk = "Name,TL,Damage\nHusk,{},2 Slash"
    cybersheet("pack import", pack, table(tmp_path, "threats.csv", husk.format(50)))
    assert cybersheet("pack add", pack, member, "Husk").code == 2
    cybersheet("pack add", pack, squad, "Husk")
    cybersheet("pack add", pack, member, "Surge")
    tables = (
        table(tmp_path, "threats.csv", husk.format(60)),
        table(tmp_path, "feats.csv", "Name,Bonus\nSurge,5"),
    )
    cybersheet("pack import", pack, *tables)
    assert cybersheet("pack update", pack, squad, "--apply").code == 0
    assert (stored(squad)["threats"][-1]["tl"], stored(member)["feats"][-1]["bonus"]) == (60, 5)
