"""Settings, and where the app keeps its files."""

import errno
import os
import sys
from pathlib import Path

import platformdirs
import pytest

from cybersheet.games.model.sheet import Game
from cybersheet.storage.app_data import folders, settings
from cybersheet.storage.app_data.own_files import write_model
from cybersheet.storage.files.errors import AccessError, StorageError
from tests.characters import griffin
from tests.processes import byte_names


@pytest.mark.parametrize("content", ["", "[]", '{"theme": "pink"}', '{"recent": ["\\u0000"]}'])
def test_damaged_settings_mean_defaults(content):
    settings.update(theme="light")
    folders.settings_file().write_text(content)
    assert settings.load() == settings.Settings()


def test_settings_that_cannot_be_read_just_now_are_not_replaced(monkeypatch):
    settings.update(theme="light")

    def held(path):
        raise AccessError(path, PermissionError(errno.EACCES, "Permission denied"))

    with monkeypatch.context() as patch:
        patch.setattr("cybersheet.storage.app_data.own_files.read_bytes", held)
        settings.update(text_size=150)
    assert settings.load().theme == "light"


def test_damaged_settings_are_replaced_by_the_next_change():
    settings.update(theme="light")
    folders.settings_file().write_text("[")
    settings.update(text_size=150)
    assert settings.load().text_size == 150


def test_recent_files_are_the_last_ten_once_each():
    for number in *range(12), 5:
        settings.add_recent(Path(str(number)))
    assert settings.load().recent == ("5", "11", "10", "9", "8", "7", "6", "4", "3", "2")


def test_a_new_character_has_the_table_rules_last_used():
    table = griffin(table={"bother_penalty": 9}).table
    settings.remember_table(Game.CYBERCORE, table)
    assert settings.new_sheet(Game.CYBERCORE).table == table


def test_a_file_of_our_own_is_never_written_too_large_to_read(tmp_path):
    huge = settings.Settings(tables={"x": {"y": "," * 800_000}})
    with pytest.raises(StorageError, match="limit of 800,000") as raised:
        write_model(path := tmp_path / "huge.json", huge)
    assert (raised.value.path, path.exists()) == (path, False)


@byte_names
@pytest.mark.parametrize("name", [b"Zo\xeb", b"a\\udceb\\\xff", "Żółć 狼".encode()])
def test_any_file_name_comes_back_from_settings(name):
    path = os.fsdecode(b"/sheets/" + name)
    settings.update(tabs=[{"path": "plain"}, {"path": path, "page": 2}], current_tab=path)
    settings.add_recent(Path(path))
    now = settings.load()
    assert [(tab.path, tab.page) for tab in now.tabs] == [("plain", 0), (path, 2)]
    assert (now.current_tab, now.recent) == (path, (path,))


def test_settings_are_written_only_when_they_change():
    settings.update(theme="system")
    assert not folders.settings_file().exists()


def test_table_rules_that_no_longer_fit_give_the_usual_ones():
    usual = settings.new_sheet(Game.CYBERCORE)
    settings.update(tables={"cybercore": {"bother_penalty": "lots"}})
    assert settings.new_sheet(Game.CYBERCORE) == usual


def test_the_apps_files_are_apart_and_in_the_users_folders(home):
    places = {
        folders.settings_file(): "config",
        folders.tabs_lock(): "config",
        folders.library_file(): "data",
        folders.versions_folder(): "data",
        folders.recovery_folder(): "data",
        folders.error_log(): "log",
    }
    roots = {kind: home / kind / "cybersheet" for kind in places.values()}
    if sys.platform == "win32":
        roots |= {"config": roots["data"], "log": roots["data"] / "Logs"}
    elif sys.platform == "darwin":
        roots["log"] = home / "Library/Logs/cybersheet"
    else:
        roots["log"] /= "log"
    assert [place.parent for place in places] == [roots[kind] for kind in places.values()]
    assert len(places) == 6


def test_on_windows_the_folder_is_not_inside_an_authors(monkeypatch):
    def as_on_windows(app, appauthor=None):
        return Path(app) if appauthor is False else Path("author", app)

    for kind in "config", "data", "log":
        monkeypatch.setattr(platformdirs, f"user_{kind}_path", as_on_windows)
    files = folders.settings_file(), folders.library_file(), folders.error_log()
    assert {file.parent for file in files} == {Path("cybersheet")}


def test_an_unknown_setting_is_named():
    with pytest.raises(TypeError, match="theem"):
        settings.update(theem="dark")
