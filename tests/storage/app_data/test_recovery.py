"""Recovery copies: what a start finds, however and whenever the last run died."""

import errno
import os
import platform
import shutil
from pathlib import Path

import pytest

from cybersheet.games.model.log import Log, LogEntry
from cybersheet.storage.app_data import folders, recovery
from cybersheet.storage.app_data.recovery import Home, RecoveryCopy, RecoveryStore, new_key
from cybersheet.storage.files.errors import StorageError
from cybersheet.storage.files.locks import Lock
from tests.characters import griffin, mara, save_sheet
from tests.processes import byte_names, disk_full_at, full_disk, running

KEEPER = """
import time
from cybersheet.storage.app_data.recovery import RecoveryCopy, Home, RecoveryStore
from tests.characters import griffin, mara
store = RecoveryStore()
home = Home(path="griffin.json", fingerprint="abc")
store.keep([RecoveryCopy("1", griffin(), home), RecoveryCopy("2", mara(), Home())])
print("written", flush=True)
time.sleep(60)
"""


def copy(key, notes=""):
    return RecoveryCopy(key, griffin(notes=notes), Home(path=f"{key}.json", fingerprint=notes))


def dead_run(*copies):
    """The folder of a run that kept these, and whose lock is free."""
    store = RecoveryStore()
    store.keep(copies)
    store.close()
    return store.folder


def adopted():
    """By a run that then dies in its turn."""
    store = RecoveryStore()
    copies, problems = store.adopt_orphans()
    store.close()
    assert problems == []
    return copies


def left_on_disk():
    return sorted(file.name for file in folders.recovery_folder().rglob("*") if file.is_file())


def test_copies_are_taken_only_from_an_app_that_has_died_and_only_once():
    first, second = RecoveryStore(), RecoveryStore()
    with running(KEEPER):
        assert first.adopt_orphans() == ([], [])
    assert first.adopt_orphans() == (
        [
            RecoveryCopy("1", griffin(), Home(path="griffin.json", fingerprint="abc")),
            RecoveryCopy("2", mara(), Home()),
        ],
        [],
    )
    assert (first.adopt_orphans(), second.adopt_orphans()) == (([], []), ([], []))


MISLEADING_LOCKS = {
    "empty": lambda lines: [],
    "from a renamed machine": lambda lines: [lines[0], lines[1], f"not-{platform.node()}"],
    "with our own process id": lambda lines: [str(os.getpid()), *lines[1:]],
    "with no process's id": lambda lines: [str(2**30), *lines[1:]],
}


@pytest.mark.parametrize("mislead", MISLEADING_LOCKS.values(), ids=MISLEADING_LOCKS)
class TestWhateverTheLockFileSays:
    def test_a_dead_runs_copies_are_adopted(self, mislead):
        store = RecoveryStore()
        store.keep([copy("1")])
        lock = Path(f"{store.folder}.lock")
        lines = lock.read_text().splitlines()
        store.close()
        lock.write_text("".join(f"{line}\n" for line in mislead(lines)))
        assert adopted() == [copy("1")]
        assert left_on_disk() == ["1.home", "1.json"]

    @pytest.mark.skipif(os.name == "nt", reason="Windows lets nothing change a held lock")
    def test_a_living_runs_copies_are_left_alone(self, mislead):
        store = RecoveryStore()
        store.keep([copy("1")])
        lock = Path(f"{store.folder}.lock")
        lock.write_text("".join(f"{line}\n" for line in mislead(lock.read_text().splitlines())))
        assert adopted() == []
        assert left_on_disk() == sorted(["1.home", "1.json", lock.name])


def test_several_dead_runs_come_back_in_order_and_outlast_another_crash():
    old = [dead_run(copy("1"), copy("2")), dead_run(copy("3"))]
    assert adopted() == adopted() == [copy("1"), copy("2"), copy("3")]
    assert not any(folder.exists() for folder in old)


def test_a_copy_equal_to_its_saved_file_is_dropped(tmp_path):
    home = Home(path=str(tmp_path / "griffin.json"), fingerprint="from before the save")
    save_sheet(Path(home.path), griffin(notes="saved"))
    unsaved = RecoveryCopy("2", griffin(notes="newer"), home)
    dead_run(RecoveryCopy("1", griffin(notes="saved"), home), unsaved)
    assert (adopted(), left_on_disk()) == ([unsaved], ["2.home", "2.json"])


def test_a_run_that_ends_with_nothing_unsaved_leaves_nothing():
    store = RecoveryStore()
    store.keep([], discarded=["never kept"])
    assert not folders.recovery_folder().exists()
    store.keep([copy("1"), copy("2")])
    store.keep([], discarded=["1", "2"])
    store.close()
    assert list(folders.recovery_folder().iterdir()) == []


def test_keys_are_unique_and_sort_in_the_order_of_asking(monkeypatch):
    monkeypatch.setattr(recovery.time, "time_ns", iter([10, 11, 11]).__next__)
    first, *others = new_key(), new_key(), new_key()
    assert first < min(others) < max(others)


@pytest.fixture
def crashes(monkeypatch, tmp_path):
    """Does something, and then puts the disk back as a kill at each step would have left it."""

    def during(action):
        root, states = folders.recovery_folder(), []

        def photographed(change):
            def step(*arguments, **keywords):
                states.append(tmp_path / str(len(states)))
                shutil.copytree(root, states[-1])
                return change(*arguments, **keywords)

            return step

        with monkeypatch.context() as patch:
            for name in "fsync", "replace", "rename", "unlink", "rmdir":
                patch.setattr(os, name, photographed(getattr(os, name)))
            action()
        for state in states:
            shutil.rmtree(root)
            state.rename(root)
            yield

    return during


def test_a_batch_killed_at_any_point_is_wholly_there_or_not_at_all(crashes):
    old = [copy("1", "old"), copy("2", "old"), copy("3", "old")]
    new = [copy("1", "new"), copy("2", "new"), copy("4", "new")]
    store, found = RecoveryStore(), []
    store.keep(old)

    def write():
        store.keep(new, discarded=["3"])
        store.close()

    for _ in crashes(write):
        found.append(adopted())
        assert left_on_disk() == [f"{c.key}.{end}" for c in found[-1] for end in ("home", "json")]
    turn = found.index(new)
    assert (turn > 0, found) == (True, [old] * turn + [new] * (len(found) - turn))


def test_a_kill_at_any_point_of_adopting_loses_nothing_and_doubles_nothing(crashes):
    dead_run(*(copies := [copy("1"), copy("2")]))
    found = [adopted() for _ in crashes(adopted)]
    assert found == [copies] * max(1, len(found))


@full_disk
def test_on_a_full_disk_the_old_batch_stays_but_saved_work_does_not_come_back():
    store = RecoveryStore()
    store.keep([copy("1", "old"), copy("2", "old"), copy("3")])
    with disk_full_at(50_000), pytest.raises(StorageError):
        store.keep([copy("1", "new"), copy("2", "x" * 100_000)], discarded=["3"])
    store.close()
    assert left_on_disk() == ["1.home", "1.json", "2.home", "2.json"]
    assert adopted() == [copy("1", "old"), copy("2", "old")]


@full_disk
def test_copies_adopted_on_a_full_disk_stay_until_newer_ones_replace_them():
    dead_run(large := copy("1", "x" * 100_000))
    store = RecoveryStore()
    with disk_full_at(50_000):
        assert adopted() == [large]
        assert store.adopt_orphans() == ([large], [])
    store.keep([copy("1", "edited since")])
    store.close()
    assert (adopted(), left_on_disk()) == ([copy("1", "edited since")], ["1.home", "1.json"])


def test_a_batch_that_could_not_be_put_in_place_is_finished_before_the_next():
    store = RecoveryStore()
    (in_the_way := store.folder / "1.json").mkdir(parents=True)
    with pytest.raises(StorageError) as raised:
        store.keep([copy("1"), copy("2")])
    assert raised.value.path == store.folder
    in_the_way.rmdir()
    store.keep([copy("3")], discarded=["2"])
    store.close()
    assert adopted() == [copy("1"), copy("3")]


@pytest.mark.usefixtures("pauses")
def test_a_scanner_that_holds_each_new_file_for_a_moment_stops_no_batch(monkeypatch):
    def held_at_first(real):
        def method(file, *arguments):
            if (file, real) not in scanned and file.parent == store.folder:
                scanned.add((file, real))
                raise PermissionError(errno.EACCES, "Access is denied")
            return real(file, *arguments)

        return method

    store, scanned = RecoveryStore(), set()
    store.keep([copy("1"), copy("2")])
    with monkeypatch.context() as patch:
        for name in "replace", "unlink":
            patch.setattr(Path, name, held_at_first(getattr(Path, name)))
        store.keep([copy("1", "new")], discarded=["2"])
    store.close()
    assert left_on_disk() == ["1.home", "1.json"]
    assert adopted() == [copy("1", "new")]


def test_a_dead_run_that_cannot_be_tidied_is_reported_and_the_others_come_back():
    stuck = dead_run(copy("1"))
    (stuck / "1.json.staged").mkdir()
    dead_run(copy("2"))
    copies, [problem] = RecoveryStore().adopt_orphans()
    assert (copies, problem.path, (stuck / "1.json").exists()) == ([copy("2")], stuck, True)


def test_a_sheet_too_large_to_copy_is_an_error_of_storage():
    huge = griffin().but(log=Log((LogEntry(lines=("x" * 5_000,) * 100),) * 45))
    store = RecoveryStore()
    with pytest.raises(StorageError, match="limit of 20 MB") as raised:
        store.keep([RecoveryCopy("1", huge, Home())])
    assert raised.value.path.parent == store.folder


def test_no_copy_is_kept_in_a_folder_that_is_not_ours():
    store = RecoveryStore()
    rival = Lock(store.folder)
    assert rival.take()
    with pytest.raises(StorageError, match="locked") as held:
        store.keep([copy("1")])
    rival.release()
    store.folder.touch()
    with pytest.raises(StorageError) as blocked:
        store.keep([copy("1")])
    assert held.value.path == blocked.value.path == store.folder


def test_a_damaged_copy_is_set_aside_once_and_the_rest_come_back():
    folder = dead_run(copy("1"), copy("2"))
    (folder / "1.json").write_text("")
    store = RecoveryStore()
    copies, [problem] = store.adopt_orphans()
    store.close()
    assert (copies, problem.cause, problem.path.read_text()) == ([copy("2")], "is empty", "")
    assert (adopted(), folder.exists()) == ([copy("2")], False)


def test_a_damaged_copy_that_cannot_be_set_aside_stays_where_it_is():
    (damaged := dead_run(copy("1")) / "1.json").write_text("{")
    (folders.recovery_folder() / "damaged-1.json").mkdir()
    copies, [problem] = RecoveryStore().adopt_orphans()
    assert (copies, problem.path, damaged.read_text()) == ([], damaged, "{")
    assert damaged.with_suffix(".home").exists()


def test_a_dead_runs_scraps_are_cleared_and_nothing_else():
    folder = dead_run(copy("1"))
    for name in "2.home", ".cybersheet-0123.tmp", "mine.txt":
        (folder / name).touch()
    assert (adopted(), [file.name for file in folder.iterdir()]) == ([copy("1")], ["mine.txt"])


def test_a_copy_whose_note_is_damaged_comes_back_with_no_file():
    (dead_run(copy("1")) / "1.home").write_text("{")
    assert adopted() == [copy("1")._replace(home=Home())]


def test_a_batch_whose_list_is_damaged_is_still_finished():
    folder = dead_run(copy("1"))
    (folder / "1.json").rename(folder / "1.json.staged")
    (folder / "batch").write_text("{")
    assert adopted() == [copy("1")]


@byte_names
def test_a_copy_remembers_a_file_name_that_is_not_utf_8():
    kept = RecoveryCopy("1", griffin(), Home(path=os.fsdecode(b"/sheets/Zo\xeb.json")))
    dead_run(kept)
    assert adopted() == [kept]
