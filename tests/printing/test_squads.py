"""`cybersheet pdf` for a squad: its members' pages, or its roster."""

import json

import pytest

from cybersheet.cli import main
from cybersheet.printing.sevenstats.roster import KEY
from cybersheet.storage.sheets.sheet_files import open_file
from tests.characters import contents_of, modifier, suit, values
from tests.frozen import NEWEST
from tests.pdfs import Pdf
from tests.printing.extremes import ITEMS, TYPES, WORDS
from tests.printing.marks import Marks
from tests.printing.reading import assert_tidy, missing_from
from tests.squads import squad_of
from tests.ui.ambush import AMBUSH

pytestmark = pytest.mark.usefixtures("qapp")

HEAVY = {
    "cybercore": values(
        "griffin",
        name=" ".join(WORDS[:150]),
        rank=10,
        armour=[suit(**dict.fromkeys(TYPES, 12))],
        modifiers=[modifier("hits", 200), modifier("max_wounds", 40)],
        conditions=ITEMS[:50],
    ),
    "sevenstats": values("mara", wounds=[{"severity": "deep", "note": item} for item in ITEMS]),
}


def export(squad, *flags):
    out = squad.with_suffix(".pdf")
    assert main(["pdf", str(squad), "-o", str(out), *flags]) == 0
    return out


def test_a_squad_prints_each_member_under_a_label_of_its_own(tmp_path):
    out = export(squad_of(tmp_path, values("vex"), values("griffin"), values("vex", wounds=3)))
    titles = [page.split(" Cyborg")[0].split()[:2] for page in Pdf(out).pages]
    assert (titles[0], titles[1][0], titles[2]) == (["Vex"], "Griffin", ["Vex", "2"])
    assert contents_of(out) == [open_file(tmp_path / f"{n}.json").sheets[0] for n in range(3)]


def test_a_cybercore_roster_says_what_each_has_left(tmp_path):
    down = values("griffin", hits_marked=15, wounds=1, prone=True, fight={"round": 3})
    threats = values("squad")["threats"]
    out = export(squad_of(tmp_path, values("vex"), down, threats=threats), "--roster")
    words = [
        "Nightjar 2 members · Round 3",
        "Grenade: TL 60",
        "Vex AF 14 · DF 34 · EF 41 · Dodges 3/3",
        "HITS 12 of 19 left",
        "Blunt 2/4",
        "Griffin AF 14 · DF 16 · EF 14 · Dodges 5/5 · Evades 2/2 DOWN",
        "Prone",
    ]
    assert missing_from(Pdf(out), words) == []
    assert [run.count("x") for _, run in Marks(out).runs if "x" in run] == [7, 1, 2, 2, 15, 1]


def test_a_seven_stats_roster_says_what_each_has_left(tmp_path):
    out = export(squad_of(tmp_path, values("mara", stun={"level": "special"}), round=2), "--roster")
    words = [
        "1 member · Round 2",
        "Mara Unarmed · No armour Stunned",
        "Parry 10",
        "Wound penalty −3",
        "Deep wound",
    ]
    assert missing_from(Pdf(out), words) == []
    assert (Marks(out)["Deep"], Marks(out)["Stunned"], Marks(out)["Coma"]) == ("x..", "x", ".")


def test_a_seven_stats_roster_is_enough_to_run_a_fight_from(tmp_path):
    armour = [{"name": "Mail", "wound": 2}, {"name": "Helm", "stun": 5, "worn": False}]
    mara = values("mara", **AMBUSH["mara"] | {"armour": armour})
    out = export(squad_of(tmp_path, *[mara] * 8), "--roster", "--paper", "letter")
    words = ["Init Mara 8 Sword · Mail", "Initiative 9 · Damage 11/14 · Toughness 10/12"]
    assert (missing_from(Pdf(out), words), len(Pdf(out).pages)) == ([], 1)
    assert [piece.name for piece in open_file(out).sheets[0].armour] == ["Mail"]


@pytest.mark.parametrize("paper", ["a4", "letter", "phone"])
def test_a_seven_stats_roster_has_its_whole_key_and_the_fight_as_it_stands(tmp_path, paper):
    members = [
        {"path": "0.json", "initiative": {"total": 17}},
        {"path": "1.json", "initiative": {"total": 21}, "side": "foes", "fled": True},
    ]
    squad = squad_of(tmp_path, values("mara"), values("mara", name="Bandit"), members=members)
    pdf = Pdf(export(squad, "--roster", "--paper", paper))
    words = [KEY, "Init 17 Mara", "Init 21 FOE Bandit", "WIL 6 · STR 10", "Fled"]
    assert missing_from(pdf, words) == []


@pytest.mark.parametrize("game", HEAVY)
@pytest.mark.parametrize(("members", "pages"), [(8, 1), (9, 2)])
def test_eight_members_fit_one_page_however_much_they_hold(tmp_path, game, members, pages):
    full = json.loads((NEWEST / f"{game}.json").read_bytes())
    squad = squad_of(tmp_path, full, *[HEAVY[game]] * (members - 1), name="N" * 1_000)
    pdf = Pdf(export(squad, "--roster", "--paper", "letter"))
    assert len(pdf.pages) == pages
    assert_tidy(pdf)


def test_a_member_that_cannot_be_read_is_named_and_nothing_is_written(tmp_path, capsys):
    squad = squad_of(tmp_path, values("vex"), values("griffin"))
    (tmp_path / "1.json").unlink()
    out = tmp_path / "out.pdf"
    assert main(["pdf", str(squad), "-o", str(out)]) == 1
    assert ("1.json" in capsys.readouterr().err, out.exists()) == (True, False)


@pytest.mark.parametrize(
    ("given", "cause"),
    [(["0.json", "--roster"], "--roster takes one squad"), (["squad.json"], "has no members")],
)
def test_what_has_no_such_page_is_refused(tmp_path, monkeypatch, capsys, given, cause):
    squad_of(tmp_path, values("vex"), members=[])
    monkeypatch.chdir(tmp_path)
    assert main(["pdf", *given, "-o", "out.pdf"]) == 2
    assert cause in capsys.readouterr().err


def test_a_roster_has_a_threats_dr_and_further_attacks_but_not_its_note(tmp_path):
    tail = {"name": "Tail", "tl": 55, "hits": 2, "type": "blunt"}
    more = {"dr": {"slash": {"current": 2, "max": 2}}, "more_attacks": [tail], "note": "Coward"}
    threats = [tail | more | {"name": "Brute"}]
    out = export(squad_of(tmp_path, values("vex"), threats=threats), "--roster")
    assert missing_from(Pdf(out), ["DR: Slash 2", "Tail: TL 55, 2 Blunt", "Coward"]) == ["Coward"]
