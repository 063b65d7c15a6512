"""A pack's pages and dialogs, held to what holds on a character's."""

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QScreen

from cybersheet.games.model.sheet import Game
from cybersheet.storage.app_data import settings
from tests.ui.player import name_of
from tests.ui.test_any_screen import SIZES, all_faults
from tests.ui.test_every_page import controls
from tests.ui.tour import full_pack, shelves, with_packs

each_size = pytest.mark.parametrize("text_size", SIZES)


@pytest.fixture(autouse=True)
def _screen_and_text(monkeypatch, text_size):
    monkeypatch.setattr(QScreen, "availableSize", lambda _: QSize(1920, 1040))
    settings.update(text_size=text_size)


def with_names_checked(player, tour):
    for stop in tour:
        assert [each for each in controls(player) if not name_of(each)] == [], stop
        yield stop


@each_size
@pytest.mark.parametrize("game", Game)
def test_every_shelf_and_page_fits_and_names_its_controls(start, tmp_path, game, text_size):
    player = start(full_pack(tmp_path, game))
    assert all_faults(player, with_names_checked(player, shelves(player)), text_size) == []


@each_size
def test_so_does_every_dialog(start, tmp_path, text_size):
    tour = with_packs(player := start(), tmp_path)
    assert all_faults(player, with_names_checked(player, tour), text_size) == []
