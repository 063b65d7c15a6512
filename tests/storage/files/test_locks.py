"""Running copies of the app that share files."""

import os
import platform
import time

import pytest

from cybersheet.games.model.sheet import Game
from cybersheet.storage.app_data import folders, settings
from cybersheet.storage.app_data.packs import change_own_pack, own_file, own_pack
from cybersheet.storage.files.errors import StorageError
from cybersheet.storage.files.locks import Lock, locked
from tests.processes import running

# Each waits for the other, so that their changes really overlap.
RIVAL = """
import sys, time
from pathlib import Path
from cybersheet.games.model.sheet import Game
from cybersheet.storage.files import locks
from cybersheet.storage.app_data.packs import change_own_pack
folder, name = Path(sys.argv[1]), sys.argv[2]
print("ready", flush=True)
while not (folder / "go").exists():
    time.sleep(0.001)
locks._TRIES = 100_000  # a busy machine is no reason to give up
for number in range(30):
    entry = {"name": f"{name}{number}"}
    change_own_pack(Game.CYBERCORE, lambda pack: pack.but(consumables=(*pack.consumables, entry)))
"""


def test_two_processes_keep_each_others_pack_entries(tmp_path):
    with running(RIVAL, tmp_path, "a") as one, running(RIVAL, tmp_path, "b") as other:
        (tmp_path / "go").touch()
        assert (one.wait(), other.wait()) == (0, 0)
    names = {entry.name for entry in own_pack(Game.CYBERCORE).consumables}
    assert names == {f"{name}{number}" for name in "ab" for number in range(30)}


def test_a_lock_is_one_holders_until_it_is_released(tmp_path):
    first, second, elsewhere = (Lock(tmp_path / "new" / "folder" / name) for name in "aab")
    assert [each.take() for each in (first, first, second, elsewhere)] == [True, True, False, True]
    first.release()
    assert (second.take(), first.take()) == (True, False)


@pytest.mark.qt_log_ignore("unexpected locking error", extend=True)  # Qt's remark, on Windows
def test_a_lock_that_cannot_exist_is_an_error_and_not_a_rival(tmp_path):
    (tmp_path / "file").touch()
    for guarded in tmp_path / "file" / "a", tmp_path / ("a" * 300):
        with pytest.raises(StorageError) as raised:
            Lock(guarded).take()
        assert (raised.value.path, bool(raised.value.cause)) == (guarded, True)


def test_a_change_waits_for_the_holder_and_keeps_what_it_wrote(monkeypatch):
    holder = Lock(folders.settings_file())
    assert holder.take()

    def finish_meanwhile(_seconds):
        folders.settings_file().write_text('{"theme": "dark"}')
        holder.release()

    monkeypatch.setattr(time, "sleep", finish_meanwhile)
    settings.update(text_size=125)
    assert (settings.load().theme, settings.load().text_size) == ("dark", 125)
    assert holder.take()


def test_a_holder_that_never_lets_go_costs_the_change_and_not_the_file(pauses):
    holders = Lock(own_file(Game.CYBERCORE)), Lock(folders.settings_file())
    assert all(holder.take() for holder in holders)
    with pytest.raises(StorageError, match="in use") as raised:
        change_own_pack(Game.CYBERCORE, lambda pack: pack)
    assert (raised.value.path, sum(pauses)) == (own_file(Game.CYBERCORE), pytest.approx(2))
    settings.update(theme="dark")
    assert not own_file(Game.CYBERCORE).exists()
    assert not folders.settings_file().exists()


def test_a_lock_that_is_just_being_made_is_not_taken_for_a_dead_one(tmp_path, monkeypatch):
    """Qt creates the file, and only then locks it. It also unlocks it before removing it."""
    (half_made := tmp_path / "shared.lock").touch()
    waits = []

    def let_its_maker_finish(seconds):
        waits.append(seconds)
        half_made.unlink()

    monkeypatch.setattr(time, "sleep", let_its_maker_finish)
    with locked(tmp_path / "shared"):
        assert len(waits) == 1


@pytest.mark.usefixtures("pauses")
@pytest.mark.parametrize(
    "content", ["", f"{os.getpid()}\n\n{platform.node()}\n"], ids=["empty", "ours"]
)
def test_a_lock_left_by_a_crash_does_not_block_changes(content):
    folders.settings_file().parent.mkdir(parents=True)
    folders.settings_file().with_suffix(".json.lock").write_text(content)
    settings.update(theme="dark")
    assert settings.load().theme == "dark"
