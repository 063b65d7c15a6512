"""What 1.1.0 and later releases wrote besides sheets opens whole.

A `campaign` is what one left when it was killed. Griffin was saved four times, and exported as a
form after the third, which has two Hits ticked. He then joined the squad Nightjar. Unsaved are his
player, Mara's notes, and Wren, who has no file.
"""

import json
import shutil

import pytest
from PySide6.QtWidgets import QRadioButton

from cybersheet.games.copies.lineage import as_read, digest_of
from cybersheet.games.model.editing import put
from cybersheet.games.model.sheet import Game, as_separate
from cybersheet.games.sevenstats.model.harm import Wound
from cybersheet.storage.app_data import folders, packs, places, settings
from cybersheet.storage.sheets.sheet_files import open_file
from cybersheet.storage.sheets.sheet_format import encode
from tests.characters import save_sheet
from tests.frozen import FORMAT_2, FORMAT_3, FORMAT_4, assert_kept, move_in
from tests.ui import hands
from tests.ui.player import seated_sheets

RELEASES = [FORMAT_2, FORMAT_3, FORMAT_4]


@pytest.fixture(params=RELEASES, ids=lambda path: path.name)
def campaign(request, tmp_path):
    move_in(request.param / "campaign", tmp_path)
    return request.param / "campaign"


def stored(path):
    values = json.loads(path.read_bytes())
    values.pop("format", None)
    return values


def history(player):
    player.menu("File", "History")
    rows = player.find("Earlier versions, newest first").model()
    return [rows.index(row).data().split("·  ")[1] for row in range(rows.rowCount())]


@pytest.mark.parametrize("name", ["format-2", *(f"{each.name}/campaign" for each in RELEASES)])
def test_settings_open_whole(name):
    config = FORMAT_2.parent / name / "config"
    shutil.copytree(config, folders.settings_file().parent, dirs_exist_ok=True)
    assert_kept(stored(config / "settings.json"), settings.load().model_dump(mode="json"))


def test_the_tabs_and_all_unsaved_work_come_back(start, campaign):
    workspace = start().window.workspace
    assert [each.label for each in workspace.tabs] == ["Nightjar", "Mara", "Wren"]
    unsaved = {each.label: each.sheet for each in workspace.documents if each.has_edits}
    for copy in map(stored, campaign.glob("data/recovery/*/*.json")):
        assert_kept(copy, json.loads(encode(unsaved.pop(copy["name"]))))
    assert unsaved == {}


def test_recovered_work_is_saved_as_a_child_of_its_file(start, campaign, tmp_path):
    [before] = open_file(tmp_path / "Mara.json").sheets
    player = start()
    player.press("Ctrl+S")
    [after] = open_file(tmp_path / "Mara.json").sheets
    assert digest_of(as_read(before)) in after.ancestry.root
    rows = history(player)
    assert (rows[0], [row for row in rows if "copy" in row]) == ("Notes “Not yet saved.”", [])


def test_every_save_is_in_the_history_and_can_be_restored(start, campaign, tmp_path):
    player = start(tmp_path / "Griffin.json")
    earlier = ["Notes “Owes Doc and Koda.”", "Notes", "The earliest that is kept"]
    assert history(player) == ["Notes “Paid Doc.”", *earlier]
    player.press("Down", "Down")
    player.click("Restore")
    assert player.sheet.notes == "Owes Doc."


def keep_own_changes(player):
    """A form of format 2 does not say which version it is of, so each difference is asked about."""
    player.settle()
    for option in player.widgets(QRadioButton):
        if option.text() == "Yours":
            option.click()


def test_a_ticked_form_comes_home_and_undoes_no_later_change(start, campaign, tmp_path):
    player = start(tmp_path / "Nightjar.json")
    hands.drop(player, tmp_path / "form.pdf")
    keep_own_changes(player)
    player.press("Return")
    [griffin] = seated_sheets(player).values()
    assert (griffin.hits_marked, griffin.notes, griffin.player) == (2, "Paid Doc.", "Sam")


@pytest.mark.parametrize("game", Game)
def test_the_packs_that_were_in_use_still_are(tmp_path, game):
    move_in(campaign := FORMAT_4 / "campaign", tmp_path)
    (*in_use, _sample), problems = packs.packs_in_use(game)
    files = {each.name: each for each in (campaign / "data" / "packs" / game).iterdir()}
    assert ({each.path.name for each in in_use}, problems) == (set(files), [])
    for path, pack in in_use:
        assert_kept(stored(files[path.name]), json.loads(encode(pack)))


@pytest.mark.parametrize("release", RELEASES[1:], ids=lambda path: path.name)
def test_a_characters_file_is_still_known(tmp_path, release):
    move_in(release / "campaign", tmp_path)
    [mara] = open_file(path := tmp_path / "Mara.json").sheets
    [place] = places.places_of(mara)
    assert (place, place.digest) == (places.place_at(path), digest_of(as_read(mara)))


def frozen(game):
    return open_file(FORMAT_2 / f"{game}.json").sheets[0]


class TestTheFullSheetsOfFormat2:
    def test_a_form_that_was_ticked_in_pdfium_comes_home(self):
        vex, mara = frozen(Game.CYBERCORE), frozen(Game.SEVENSTATS)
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

    def test_a_crashed_squad_comes_back_with_the_member_who_had_no_file(self, start):
        shutil.copytree(FORMAT_2 / "data", folders.data_folder(), dirs_exist_ok=True)
        player = start()
        members = player.window.workspace.members(player.document)
        assert [each.sheet for each in members] == [frozen(Game.CYBERCORE)]

    def test_its_form_comes_home_to_sheets_that_have_changed_since(self, start, tmp_path):
        opened = open_file(FORMAT_2 / "form.pdf")
        paths = [tmp_path / f"{number}.json" for number in range(len(opened.forms))]
        for path, form in zip(paths, opened.forms, strict=True):
            save_sheet(path, form.exported.but(player="Changed since"))
        player = start(*paths, FORMAT_2 / "form.pdf")
        keep_own_changes(player)
        player.press("Return")
        past = {"log": (), "chronicle": ()}
        assert [as_separate(each.sheet).but(**past) for each in player.window.workspace.tabs] == [
            each.but(player="Changed since", **past) for each in opened.sheets
        ]
