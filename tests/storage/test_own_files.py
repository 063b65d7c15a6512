"""Settings and the player's library."""

from pathlib import Path

import pytest

from cybersheet.games.cybercore.gear import Consumable
from cybersheet.games.sheet import Game
from cybersheet.storage import folders, settings
from cybersheet.storage.library import change_own_library, own_library
from tests.characters import griffin


@pytest.mark.parametrize("content", ["", "[]", '{"theme": "pink"}', '{"recent": ["\\u0000"]}'])
def test_damaged_settings_mean_defaults(content):
    settings.update(theme="light")
    folders.settings_file().write_text(content)
    assert settings.load() == settings.Settings()


def test_recent_files_are_the_last_ten_once_each():
    for number in *range(12), 5:
        settings.add_recent(Path(str(number)))
    assert settings.load().recent == ("5", "11", "10", "9", "8", "7", "6", "4", "3", "2")


def test_a_new_character_has_the_table_rules_last_used():
    table = griffin(table={"bother_penalty": 9}).table
    settings.remember_table(Game.CYBERCORE, table)
    assert settings.new_sheet(Game.CYBERCORE).table == table


def test_a_damaged_library_is_kept_when_a_new_one_is_begun():
    folders.data_folder().mkdir(parents=True)
    folders.library_file().write_text("{oops")
    stim = Consumable(name="Stim", heals=3)
    assert "damaged" in change_own_library(lambda library: library.adding("consumables", stim))
    assert own_library().consumables == (stim,)
    assert [old.read_text() for old in folders.data_folder().glob("*damaged*")] == ["{oops"]
