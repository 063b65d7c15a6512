"""A character's history: what is kept, for how long, and what damage to it costs."""

import os
import time

import pytest

from cybersheet.games.copies.lineage import as_written, digest_of
from cybersheet.storage.app_data import folders, versions
from cybersheet.storage.app_data.versions import Reason, Versions, path_key
from cybersheet.storage.files.errors import StorageError
from cybersheet.storage.sheets.sheet_format import encode
from tests.characters import griffin, save_sheet, written
from tests.copies import played, read

HOUR = 3600 * 10**9
DAY = 24 * HOUR


def names(path):
    return [each.read().name for each in Versions(read(path), path).all()]


class Life:
    """A character whose versions are kept at whatever time it is told."""

    def __init__(self, monkeypatch):
        self.sheet = griffin(id="a" * 32)
        self.now = int(time.mktime((2027, 1, 10, 12, 0, 0, 0, 0, -1))) * 10**9
        monkeypatch.setattr(time, "time_ns", lambda: self.now)

    def keep(self, name, reason=Reason.SAVED, after=1, **keys):
        self.now += after
        self.sheet = as_written(self.sheet.but(name=name, **keys))
        Versions(self.sheet).keep(self.sheet, reason)

    @property
    def kept(self):
        return [each.read().name for each in reversed(Versions(self.sheet).all())]


@pytest.fixture
def life(monkeypatch):
    return Life(monkeypatch)


def test_it_follows_the_character_through_a_rename_and_a_move(tmp_path):
    path = played(written(tmp_path, "griffin"), name="One")
    (tmp_path / "club").mkdir()
    path = played(path.rename(tmp_path / "club" / "kit.json"), name="Two")
    assert names(played(path)) == ["Two", "One", "Griffin"]


def test_the_plain_versions_of_a_release_before_ids_carry_over(tmp_path):
    path = written(tmp_path, "griffin")
    (old := folders.versions_folder() / path_key(path)).mkdir(parents=True)
    (old / f"{10**18}.json").write_bytes(encode(griffin(name="Old")))
    path = played(path, name="New").rename(tmp_path / "moved.json")
    assert names(path) == ["New", "Griffin", "Old"]


def test_whatever_a_save_replaces_is_kept(tmp_path):
    path = played(written(tmp_path, "griffin"))
    ours = read(path)
    for content in encode(griffin(name="Stranger")), b"{ half a sheet":
        path.write_bytes(content)
        ours = save_sheet(path, ours.but(notes=str(len(content)))).version
    unreadable, stranger = (each for each in Versions(ours).all() if not each.is_ours)
    assert stranger.read().name == "Stranger"
    with pytest.raises(StorageError, match="is not JSON"):
        unreadable.read()


def test_beyond_the_newest_it_keeps_each_days_last_and_each_ranks_for_good(life, monkeypatch):
    monkeypatch.setattr(versions, "NEWEST_KEPT", 3)
    life.keep("early in Rank 1")
    life.keep("last of Rank 1")
    life.keep("exported", Reason.SHARED, rank=2)
    life.keep("merged", Reason.THEIRS)
    life.keep("last of its day")
    for name in "abcd":
        life.keep(name, after=DAY if name == "a" else 1)
    assert life.kept == ["last of Rank 1", "exported", "merged", "last of its day", *"bcd"]
    monkeypatch.setattr(versions, "DAYS_KEPT", 2)
    life.keep("a third day", after=DAY)
    assert life.kept == ["last of Rank 1", "c", "d", "a third day"]


def test_a_clock_a_year_ahead_neither_prunes_nor_dates_the_later_versions(life):
    for evening in range(20):
        for save in range(12):
            life.keep(f"{evening}.{save}", after=7 * DAY if save == 0 else 10**9)
    life.keep("wrong clock", after=366 * DAY)
    life.keep("next day", after=-365 * DAY)
    assert {f"{evening}.11" for evening in range(20)} <= set(life.kept)
    assert life.kept[-2:] == ["wrong clock", "next day"]
    assert Versions(life.sheet).all()[0].time.timestamp() == life.now // 10**9


def test_the_newest_hundred_are_kept(life):
    for number in range(103):
        life.keep(str(number))
    assert life.kept == list(map(str, range(3, 103)))


def test_over_its_size_the_ordinary_saves_go_first(life, monkeypatch):
    monkeypatch.setattr(versions, "MOST_BYTES", 40_000)
    life.keep("exported", Reason.SHARED, notes=os.urandom(9_000).hex())
    for name in "abcde":
        life.keep(name)
    assert life.kept == ["exported", "d", "e"]


def test_a_clock_that_was_set_back_does_not_reorder_it(life):
    for name in "abc":
        life.keep(name, after=-HOUR)
    assert life.kept == list("abc")


@pytest.mark.parametrize(
    "damage", [lambda d: d[:-9], lambda d: d[:99] + bytes([d[99] ^ 1]) + d[100:], lambda _: b""]
)
def test_a_damaged_version_is_not_at_hand(life, damage):
    life.keep("a")
    [version] = (history := Versions(life.sheet)).all()
    assert history.find(digest_of(life.sheet)) == life.sheet
    version.file.write_bytes(damage(version.file.read_bytes()))
    assert history.find(digest_of(life.sheet)) is None


def test_a_version_under_anothers_name_is_not_at_hand(life):
    life.keep("a")
    life.keep("b")
    newer, older = (history := Versions(life.sheet)).all()
    newer.file.write_bytes(older.file.read_bytes())
    assert history.find(newer.digest) is None


def test_a_version_that_cannot_be_removed_costs_only_a_warning(tmp_path, monkeypatch):
    monkeypatch.setattr(versions, "NEWEST_KEPT", 1)
    path = played(written(tmp_path, "griffin"), name="One")
    (stuck := Versions(read(path)).all()[0].file).unlink()
    stuck.mkdir()
    assert str(stuck) in save_sheet(path, read(path).but(name="Two")).warning
    assert read(path).name == "Two"
