import pytest

from cybersheet.games.cybercore.rules.fight import next_round
from cybersheet.games.model.sheet import Game
from cybersheet.storage.sheets.sheet_files import open_file
from tests.characters import written
from tests.frozen import NEWEST
from tests.pdfs import Pdf
from tests.printing.choices import EFFECTS, USUAL, traits

ATTACK = "--tl 60 --hits 3 --type slash"
FLAGS = {
    "paper": "--paper letter",
    "clear": "--clear",
    "log": "--log",
    "attach": "--no-attach",
    "notes": "--no-notes",
    "fillable": "--fillable",
    "backup": "--backup",
}


@pytest.fixture
def path(tmp_path):
    return written(tmp_path, "griffin")


def test_show_explains_each_value_to_people(cybersheet, path, tmp_path):
    assert "14 = Fortitude 1 + Mass 3 + Armour 9 + Rank 1" in cybersheet("show", path).out
    assert "10 = PRO 13 − wounds 3" in cybersheet("show", written(tmp_path, "mara")).out


def test_a_roll_changes_the_file_only_with_apply(cybersheet, path):
    before = path.read_bytes()
    tried = cybersheet("roll", path, "dodge", ATTACK, "--die 20 --json").json
    assert path.read_bytes() == before
    assert cybersheet("roll", path, "dodge", ATTACK, "--die 20 --apply --json").json == tried
    assert cybersheet("show", path, "--json").json == tried["after"]
    assert [entry.title for entry in open_file(path).sheets[0].log.root] == ["Griffin: Grazed"]


def test_the_app_rolls_when_no_die_is_given(cybersheet, path):
    rolls = [cybersheet("roll", path, "armour", ATTACK, "--json").json for _ in range(5)]
    assert all(roll["total"] == roll["die"] + 14 for roll in rolls)
    assert len({roll["die"] for roll in rolls}) > 1


def test_next_round_gives_attempts_back_and_ending_clears_bother(cybersheet, path):
    cybersheet("roll", path, "dodge", ATTACK, "--die 20 --apply")
    shown = []
    for flag in "", "--end-fight":
        assert cybersheet("next-round", path, flag).code == 0
        fields = cybersheet("show", path, "--json").json
        shown.append([fields[key] for key in ("round", "dodges_left", "bother")])
    assert shown == [[2, 5, 1], [0, 5, 0]]


def test_arguments_as_people_type_them(cybersheet, path):
    clean = cybersheet("roll", path, "armour", ATTACK, "--die 100 --json")
    typed = cybersheet("roll", path, "ARMOR --tl 60.0 --hits 3 --type Slash --die 00 --json")
    assert typed.json == clean.json


def test_a_flag_that_is_not_needed_is_ignored(cybersheet, path):
    flags = "--die 60 --glitch fail --out-of-blast --json"
    rolled = cybersheet("roll", path, "armour", ATTACK, flags).json
    assert (rolled["through"], rolled["after"]["quality"]) == (1, 6)


def test_a_misspelt_damage_type_warns(cybersheet, path):
    run = cybersheet("roll", path, "armour --tl 60 --hits 3 --type slahs --die 60 --json")
    assert run.json["through"] == 3
    assert 'no damage type "slahs"' in run.err


def test_odds_for_people(cybersheet, path):
    out = cybersheet("odds", path, ATTACK, "--rounds 3").out
    assert "Punishing 1–15 · Clean Hit 16–45 · Solid Hit 46–75 · Deflect 76–95" in out
    assert "Best choice now: Dodge." in out


@pytest.mark.parametrize(
    "flags", ["--die 0", "--die 101", "--tl 0", "--tl 1.5", "--hits -1", "--glitch maybe", "--what"]
)
def test_wrong_usage_is_exit_2(cybersheet, path, flags):
    run = cybersheet("roll", path, "armour", ATTACK, flags)
    assert (run.code, run.out) == (2, "")
    assert flags.split()[0] in run.err.splitlines()[-1]


@pytest.mark.parametrize(
    ("command", "flags"), [("roll", f"dodge {ATTACK}"), ("odds", ATTACK), ("next-round", "")]
)
def test_a_cybercore_command_refuses_the_other_game(cybersheet, tmp_path, command, flags):
    run = cybersheet(command, written(tmp_path, "mara"), flags)
    assert run.code == 2
    assert f"is a Seven Stats sheet, and {command} is for Cybercore only" in run.err


def test_a_bad_file_is_exit_1_and_named(cybersheet, tmp_path):
    bad = written(tmp_path, "griffin", rank=11)
    assert cybersheet("show", bad) == (
        1,
        "",
        f"cybersheet: {bad}: rank: must be at most 10, not 11\n",
    )
    assert cybersheet("show", tmp_path / "gone.json").code == 1
    assert cybersheet("show", tmp_path).code == 1


def test_escape_codes_are_shown_and_not_obeyed(cybersheet, tmp_path, character):
    path = written(tmp_path, character, name="\x1b[2JBad\x9b")
    assert cybersheet("show", path).out.startswith("\\x1b[2JBad\\x9b")
    assert cybersheet("show", path, "--json").json["name"] == "\x1b[2JBad\x9b"


def test_a_damaged_portrait_costs_a_warning(cybersheet, tmp_path):
    run = cybersheet("show", written(tmp_path, "griffin", portrait="?!"), "--json")
    assert run.json["af"] == 14
    assert "portrait is damaged" in run.err


def test_contest_takes_totals_below_zero(cybersheet):
    fields = cybersheet("contest dodge --attack -2:-3 --stun -1:-1 --wound 3:-1 --json").json
    assert [fields[key] for key in ("attack", "stun", "wound")] == ["normal", "tie", "deep"]


def test_contest_asks_for_a_score_that_a_double_needs(cybersheet):
    run = cybersheet("contest parry --attack 20:10 --stun 10:10 --wound 1:20")
    assert run.code == 2
    assert "--stun-score" in run.err


@pytest.mark.usefixtures("qapp")
class TestPdf:
    def test_several_sheets_come_back_from_one_pdf(self, cybersheet, path, tmp_path):
        out = tmp_path / "party.pdf"
        run = cybersheet("pdf", path, written(tmp_path, "mara"), "-o", out, "--paper Letter")
        assert "holds only what it shows" in run.out
        assert Pdf(out).sizes == [(612, 792)] * 2
        assert cybersheet("show", out, "--json").json == cybersheet("show", path, "--json").json
        assert cybersheet("show", out, "--number 2 --json").json["name"] == "Mara"

    def test_a_roll_is_never_saved_into_a_pdf(self, cybersheet, path, tmp_path):
        cybersheet("pdf", path, "-o", out := tmp_path / "griffin.pdf")
        before = out.read_bytes()
        assert cybersheet("roll", out, "armour", ATTACK, "--apply").code == 1
        assert out.read_bytes() == before

    def test_the_choices(self, cybersheet, path, tmp_path):
        out = tmp_path / "out.pdf"
        cybersheet("roll", path, "dodge", ATTACK, "--die 20 --apply")
        cybersheet("pdf", path, "-o", out, "--log --no-attach")
        assert "against TL 60" in Pdf(out).text
        assert "no character inside" in cybersheet("show", out).err
        cybersheet("pdf --blank sevenstats -o", out)
        assert "prowess" in Pdf(out).text.lower()

    def test_a_failed_export_is_exit_1(self, cybersheet, path, tmp_path):
        before = path.read_bytes()
        assert cybersheet("pdf", path, "-o", tmp_path / "gone" / "out.pdf").code == 1
        assert cybersheet("pdf", path, "-o", path).code == 1
        assert (path.read_bytes(), list(tmp_path.iterdir())) == (before, [path])


@pytest.mark.usefixtures("qapp")
@pytest.mark.parametrize("option", [None, *EFFECTS])
def test_each_option_of_pdf_reaches_the_file(cybersheet, tmp_path, option):
    game, out = Game.SEVENSTATS, tmp_path / "out.pdf"
    what = f"--blank {game}" if option == "blank" else NEWEST / f"{game}.json"
    assert cybersheet("pdf", what, "-o", out, "--paper a4", FLAGS.get(option, "")).code == 0
    assert traits(out, game) == USUAL | EFFECTS.get(option, {})


@pytest.mark.parametrize(
    ("command", "usual", "option"),
    [
        ("roll", f"armour {ATTACK} --die 50", "--modifier 40"),
        ("roll", f"armour {ATTACK} --die 8 --glitch pass", "--glitch fail"),
        ("roll", f"armour {ATTACK} --die 8", "--glitch pass"),
        ("roll", f"armour {ATTACK} --die 50", "--type grav"),
        ("roll", f"evade {ATTACK} --die 60", "--out-of-blast"),
        ("odds", ATTACK, "--modifier 40"),
        ("odds", f"{ATTACK} --rounds 1", "--rounds 2"),
        ("next-round", "", "--end-fight"),
    ],
)
def test_each_option_of_play_changes_the_result(cybersheet, tmp_path, command, usual, option):
    def result(flags):
        fields = cybersheet(command, written(tmp_path, "griffin"), flags, "--json").json
        return fields.get("after", fields)

    assert result(usual) == result(usual) != result(f"{usual} {option}")


def test_a_rules_warning_is_printed(cybersheet, tmp_path):
    path = written(tmp_path, "griffin", wounds=5, coma={"rounds_ended": 2})
    [warning] = next_round(open_file(path).sheets[0]).receipt.warnings
    assert warning in cybersheet("next-round", path).err
