"""What 1.0.0 wrote besides sheets opens whole. The files in format-1 are never edited.

They hold the two full sheets beside them. The crashed run's lock names a made-up machine.
"""

import json
import os
import shutil
from pathlib import Path

import pytest

from cybersheet.games.model.sheet import Game
from cybersheet.storage.app_data import folders, settings
from cybersheet.storage.app_data.recovery import Home, RecoveryStore
from cybersheet.storage.app_data.versions import Versions
from cybersheet.storage.sheets.sheet_files import fingerprint_of, open_file
from cybersheet.storage.sheets.sheet_format import encode
from tests.characters import vex
from tests.frozen import FORMAT_1, assert_kept
from tests.processes import unix_files


def contents(folder):
    return {f.relative_to(folder): f.read_bytes() for f in folder.rglob("*") if f.is_file()}


@pytest.fixture(autouse=True)
def _as_the_release_left_them(home):
    """Where the release put them, and not wherever `folders` says today."""
    for kind in "config", "data":
        place = home / ("data" if os.name == "nt" else kind) / "cybersheet"
        shutil.copytree(FORMAT_1 / kind, place, dirs_exist_ok=True)


def assert_whole(sheets, *games):
    for sheet, game in zip(sheets, games, strict=True):
        stored = json.loads((FORMAT_1 / f"{game}.json").read_bytes())
        del stored["format"]
        assert_kept(stored, json.loads(encode(sheet)))


def test_settings_open_whole_and_a_change_keeps_the_rest(home):
    before = contents(home)
    stored = json.loads((FORMAT_1 / "config" / "settings.json").read_bytes())
    assert_kept(stored, settings.load().model_dump(mode="json"))
    assert contents(home) == before
    settings.update(theme="dark")
    assert_kept(stored | {"theme": "dark"}, json.loads(folders.settings_file().read_bytes()))
    for game in map(Game, stored["tables"]):
        assert_kept(stored["tables"][game], settings.new_sheet(game).table.model_dump(mode="json"))


@unix_files
def test_an_earlier_version_is_found_by_its_sheets_path():
    [version] = Versions(vex(), Path("/sheets/Vex.json")).all()
    assert_whole([version.read()], Game.CYBERCORE)
    assert round(version.time.timestamp()) == 1_798_271_918
    assert contents(folders.data_folder()) == contents(FORMAT_1 / "data")


def test_a_crashed_runs_copies_come_back():
    copies, problems = RecoveryStore().adopt_orphans()
    assert_whole([copy.sheet for copy in copies], Game.CYBERCORE, Game.SEVENSTATS)
    home = Home(path="/sheets/Vex.json", fingerprint=fingerprint_of(b"as last saved"))
    assert ([copy.home for copy in copies], problems) == ([home, Home()], [])


def test_a_pdf_gives_back_its_sheets(tmp_path):
    pdf = Path(shutil.copy(FORMAT_1 / "backup.pdf", tmp_path))
    assert_whole(open_file(pdf).sheets, Game.CYBERCORE, Game.SEVENSTATS)
    assert pdf.read_bytes() == (FORMAT_1 / "backup.pdf").read_bytes()
