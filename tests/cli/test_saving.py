"""A command that saves never overwrites another's work, and passes on the save's warnings."""

import pytest

from cybersheet.cli import sheets
from cybersheet.storage.app_data import folders
from cybersheet.storage.sheets.sheet_files import open_file
from tests.characters import contents_of, griffin, save_sheet, vex, written

ATTACK = "--tl 60 --hits 3 --type slash"
SAVING = [
    ("roll", f"armour {ATTACK} --die 20 --apply"),
    ("next-round", ""),
    ("next-round", "--end-fight"),
]


@pytest.mark.parametrize(("command", "flags"), SAVING)
@pytest.mark.parametrize("theirs", [vex(), None], ids=["changed", "deleted"])
def test_a_file_that_changes_while_the_command_runs_is_not_overwritten(
    cybersheet, tmp_path, monkeypatch, command, flags, theirs
):
    def open_and_be_overtaken(path):
        opened = open_file(path)
        save_sheet(path, theirs) if theirs else path.unlink()
        return opened

    monkeypatch.setattr(sheets, "open_file", open_and_be_overtaken)
    run = cybersheet(command, path := written(tmp_path, "griffin"), flags)
    assert (run.code, run.out, str(path) in run.err) == (1, "", True)
    assert (contents_of(path)[0] if path.exists() else None) == theirs


@pytest.mark.parametrize(("command", "flags"), SAVING)
def test_a_warning_about_a_save_is_passed_on(cybersheet, tmp_path, command, flags):
    folders.data_folder().mkdir(parents=True)
    folders.versions_folder().write_text("in the way")
    run = cybersheet(command, path := written(tmp_path, "griffin", bother=1), flags)
    assert (run.code, str(folders.versions_folder()) in run.err) == (0, True)
    assert open_file(path).sheets != [griffin(bother=1)]
