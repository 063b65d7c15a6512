"""What 1.1.0 wrote besides sheets opens whole. The files in format-2 are never edited."""

import json
import shutil

from cybersheet.games.model.editing import put
from cybersheet.games.model.sheet import Game, as_separate
from cybersheet.games.sevenstats.model.harm import Wound
from cybersheet.storage.app_data import folders, settings
from cybersheet.storage.sheets.sheet_files import open_file
from tests.characters import save_sheet
from tests.frozen import FORMAT_2, assert_kept


def frozen(game):
    return open_file(FORMAT_2 / f"{game}.json").sheets[0]


def test_a_form_that_was_ticked_in_pdfium_comes_home():
    vex, mara = map(frozen, Game)
    for path, value in {
        ("bother",): 3,
        ("pools", 0, "current"): 0,
        ("pools", 1, "current"): 900,
        ("further_stats", 1, "value"): -5,
        ("notes",): f"{vex.notes}\n\nMet Żaneta.",
    }.items():
        vex = put(vex, path, value)
    mara = mara.but(wounds=(*mara.wounds, Wound(severity="flesh")))
    home = open_file(FORMAT_2 / "form.pdf").sheets
    assert [each.but(log=each.log.root[:-1]) for each in home] == [vex, mara]


def test_settings_open_whole():
    shutil.copytree(FORMAT_2 / "config", folders.settings_file().parent, dirs_exist_ok=True)
    stored = json.loads(folders.settings_file().read_bytes())
    assert_kept(stored, settings.load().model_dump(mode="json"))


def test_a_crashed_squad_comes_back_with_the_member_who_had_no_file(start):
    shutil.copytree(FORMAT_2 / "data", folders.data_folder(), dirs_exist_ok=True)
    player = start()
    members = player.window.workspace.members(player.document)
    assert [each.sheet for each in members] == [frozen(Game.CYBERCORE)]


def test_its_form_comes_home_to_sheets_that_have_changed_since(start, tmp_path):
    opened = open_file(FORMAT_2 / "form.pdf")
    paths = [tmp_path / f"{number}.json" for number in range(len(opened.forms))]
    for path, form in zip(paths, opened.forms, strict=True):
        save_sheet(path, form.exported.but(player="Changed since"))
    player = start(*paths, FORMAT_2 / "form.pdf")
    player.press("Return")
    past = {"log": (), "chronicle": ()}
    assert [as_separate(each.sheet).but(**past) for each in player.window.workspace.tabs] == [
        each.but(player="Changed since", **past) for each in opened.sheets
    ]
