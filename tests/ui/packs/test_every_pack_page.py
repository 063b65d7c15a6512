"""A pack's pages and dialogs, held to what holds on a character's."""

import shutil

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QScreen

from cybersheet.games.catalogue import pack_rules_of
from cybersheet.games.model.editing import put
from cybersheet.games.model.sheet import Game
from cybersheet.storage.app_data import settings
from tests.characters import sheet
from tests.frozen import NEWEST
from tests.packs import WEAPONS, pack_of, saved, with_things
from tests.ui import hands
from tests.ui.packs.test_using_packs import pack_in, wait_for_news
from tests.ui.player import name_of
from tests.ui.test_any_screen import SIZES, all_faults
from tests.ui.test_every_page import controls

each_size = pytest.mark.parametrize("text_size", SIZES)


@pytest.fixture(autouse=True)
def _screen_and_text(monkeypatch, text_size):
    monkeypatch.setattr(QScreen, "availableSize", lambda _: QSize(1920, 1040))
    settings.update(text_size=text_size)


def with_names_checked(player, tour):
    for stop in tour:
        assert [each for each in controls(player) if not name_of(each)] == [], stop
        yield stop


def pages(player):
    for shelf in pack_rules_of(player.sheet.game).shelves:
        player.window.resize(1920, 1040)
        player.settle()
        player.click(shelf.title)
        player.click(player.sheet.shelf(shelf.key)[0].name)
        yield shelf.title
    for keys in "Alt+2", "Alt+3":
        player.press(keys)
        yield keys


def dialogs(player, folder):
    hands.paste(player, WEAPONS + "\nScrap Gun,2d6")
    yield "import"
    player.press("Escape", "Ctrl+Tab", "Alt+2")
    wait_for_news(player)
    yield "gear"
    player.click("Review…")
    yield "update"
    player.press("Escape")
    player.click("Add Weapon")
    yield "add"
    player.press("Escape")
    player.click("Arc Pistol", "Save to a pack…")
    yield "save"
    player.press("Escape")
    player.window.files.open([shutil.copy(NEWEST / "cybercore-pack.json", folder / "pack.json")])
    player.press("Ctrl+N", "Return")
    assert player.top is not player.window
    yield "new character"


@each_size
@pytest.mark.parametrize("game", Game)
def test_every_shelf_and_page_fits_and_names_its_controls(start, tmp_path, game, text_size):
    player = start(shutil.copy(NEWEST / f"{game}-pack.json", tmp_path / "pack.json"))
    assert all_faults(player, with_names_checked(player, pages(player)), text_size) == []


@each_size
def test_so_does_every_dialog(start, tmp_path, dockside, text_size):
    pack = pack_in(dockside)
    griffin = with_things(sheet("griffin"), pack, "Arc Pistol")
    saved(path := tmp_path / "griffin.json", put(griffin, ("weapons", -1, "note"), "Won from Doc"))
    saved(dockside, pack_of(pack, weapons=WEAPONS.replace("+15,6,20", "+20,8,25")))
    player = start(path, dockside)
    assert (
        all_faults(player, with_names_checked(player, dialogs(player, tmp_path)), text_size) == []
    )
