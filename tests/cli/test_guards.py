"""Each option of the command reaches its output, and no command overwrites another's work."""

import pytest

from cybersheet.cli import sheets
from cybersheet.games.cybercore.fight import next_round
from cybersheet.games.sheet import Game
from cybersheet.storage import folders
from cybersheet.storage.sheet_files import open_file, save_sheet
from tests.characters import FROZEN, griffin, vex, written
from tests.printing.choices import EFFECTS, USUAL, traits

ATTACK = "--tl 60 --hits 3 --type slash"
SAVING = [
    ("roll", f"armour {ATTACK} --die 20 --apply"),
    ("next-round", ""),
    ("next-round", "--end-fight"),
]
FLAGS = {
    "paper": "--paper letter",
    "clear": "--clear",
    "log": "--log",
    "attach": "--no-attach",
    "notes": "--no-notes",
    "fillable": "--fillable",
}


@pytest.mark.usefixtures("qapp")
@pytest.mark.parametrize("option", [None, *EFFECTS])
def test_each_option_of_pdf_reaches_the_file(cybersheet, tmp_path, option):
    game, out = Game.SEVENSTATS, tmp_path / "out.pdf"
    what = f"--blank {game}" if option == "blank" else FROZEN / f"{game}.json"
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


@pytest.mark.parametrize(("command", "flags"), SAVING)
@pytest.mark.parametrize("theirs", [vex(), None], ids=["changed", "deleted"])
def test_a_file_that_changes_while_the_command_runs_is_not_overwritten(
    cybersheet, tmp_path, monkeypatch, command, flags, theirs
):
    def open_and_be_overtaken(path, on_form):
        opened = open_file(path, on_form)
        save_sheet(path, theirs) if theirs else path.unlink()
        return opened

    monkeypatch.setattr(sheets, "open_file", open_and_be_overtaken)
    run = cybersheet(command, path := written(tmp_path, "griffin"), flags)
    assert (run.code, run.out, str(path) in run.err) == (1, "", True)
    assert (open_file(path).sheets[0] if path.exists() else None) == theirs


@pytest.mark.parametrize(("command", "flags"), SAVING)
def test_a_warning_about_a_save_is_passed_on(cybersheet, tmp_path, command, flags):
    folders.data_folder().mkdir(parents=True)
    folders.versions_folder().write_text("in the way")
    run = cybersheet(command, path := written(tmp_path, "griffin", bother=1), flags)
    assert (run.code, str(folders.versions_folder()) in run.err) == (0, True)
    assert open_file(path).sheets != [griffin(bother=1)]


def test_a_rules_warning_is_printed(cybersheet, tmp_path):
    path = written(tmp_path, "griffin", wounds=5, coma={"rounds_ended": 2})
    [warning] = next_round(open_file(path).sheets[0]).receipt.warnings
    assert warning in cybersheet("next-round", path).err
