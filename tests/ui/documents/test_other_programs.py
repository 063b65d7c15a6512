"""What another program saves is never overwritten unasked, and never tears an act."""

import errno
import json
import os

import pytest

from cybersheet.storage.app_data import folders, settings
from cybersheet.storage.sheets.sheet_files import open_file
from cybersheet.ui.documents import autosave
from tests.characters import save_sheet, sheet, vex, written
from tests.squads import written_squad
from tests.ui import hands
from tests.ui.player import seated_sheets


def on_disk(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture
def board(start, tmp_path):
    return start(written_squad(tmp_path))


@pytest.fixture
def reloaded(board, tmp_path, qtbot):
    """From a file with no ancestry, so the reload is an undo step."""
    written(tmp_path, "vex", rank=4)
    qtbot.waitUntil(lambda: seated_sheets(board)["Vex"].rank == 4)
    return board


def test_a_save_after_undoing_a_reload_asks(reloaded, tmp_path):
    before = on_disk(tmp_path)
    reloaded.press("Ctrl+Z")
    with reloaded.answering("Cancel") as asked:
        reloaded.press("Ctrl+S")
    assert asked[0].startswith("vex.json was changed by another program.")
    assert on_disk(tmp_path) == before
    with reloaded.answering("Overwrite"):
        reloaded.press("Ctrl+S")
    assert open_file(tmp_path / "vex.json").sheets[0].rank == 3


def test_it_does_not_ask_once_the_reload_is_redone(reloaded, tmp_path):
    with reloaded.answering():
        reloaded.press("Ctrl+Z", "Ctrl+Y", "Ctrl+R", "Ctrl+S")
    assert open_file(tmp_path / "vex.json").sheets[0].rank == 4


def test_it_asks_even_after_a_save_of_our_own(reloaded):
    reloaded.press("Ctrl+R", "Ctrl+S", "Ctrl+Z", "Ctrl+Z")
    with reloaded.answering("Cancel"):
        reloaded.press("Ctrl+S")
    assert reloaded.window.isWindowModified()


def test_cancel_stops_the_whole_save(board, tmp_path):
    board.press("Ctrl+1")
    hands.enter(board, 2, 2, 2, 2)
    save_sheet(tmp_path / "doc.json", vex(name="Doc"))
    before = on_disk(tmp_path)
    with board.answering("Cancel"):
        board.press("Ctrl+S")
    assert on_disk(tmp_path) == before
    assert hands.toast(board).startswith("Not saved: Nightjar, Vex, Koda, Doc and Griffin")


def test_a_member_who_is_removed_under_an_attack_leaves_nobody_hit(board, tmp_path, qtbot):
    before, path = seated_sheets(board), tmp_path / "squad.json"
    board.press("Ctrl+1")
    hands.enter(board, 2, 2, 2)
    hands.write(board, 2)
    squad = json.loads(path.read_bytes())
    del squad["members"][2], before["Doc"]
    path.write_text(json.dumps(squad))
    qtbot.waitUntil(lambda: "so this cannot be applied" in board.text)
    board.press("Return")
    assert (board.top.confirm.isEnabled(), seated_sheets(board)) == (False, before)


def test_a_save_that_changes_only_notes_costs_no_typed_die(board, tmp_path, qtbot):
    board.press("Ctrl+1")
    hands.enter(board, 2, 2, 2)
    save_sheet(tmp_path / "vex.json", vex(notes="Theirs"))
    qtbot.waitUntil(lambda: seated_sheets(board)["Vex"].notes == "Theirs")
    hands.enter(board, 2)
    after = seated_sheets(board)["Vex"]
    assert (after.notes, after.hits_marked) == ("Theirs", vex().hits_marked + 4)


def test_an_act_on_a_sheet_that_has_closed_is_on_none(board):
    workspace = board.window.workspace
    first, _, gone, _ = workspace.members(board.document)
    sheets = {each: each.sheet.but(bother=3) for each in (first, gone)}
    board.menu("More for Doc", "Remove from the squad")
    assert (workspace.history.commit("Bother", sheets), first.sheet.bother) == (False, vex().bother)
    assert hands.toast(board) == "Doc is no longer open, so nothing was done."


@pytest.mark.parametrize("name", ["Theirs", None], ids=["changed", "the same"])
@pytest.mark.parametrize("meanwhile", [None, "{"], ids=["deleted", "half written"])
def test_a_file_that_is_written_anew_just_reloads(start, path, character, qtbot, meanwhile, name):
    player, content = start(path), path.read_bytes()
    path.write_text(meanwhile) if meanwhile else path.unlink()
    qtbot.waitUntil(lambda: player.document.alert is not None)
    assert player.window.isWindowModified()
    written(path.parent, character, name=name) if name else path.write_bytes(content)
    qtbot.waitUntil(lambda: player.document.alert is None)
    assert (player.sheet, player.window.isWindowModified()) == (open_file(path).sheets[0], False)


def test_that_no_recovery_copy_can_be_kept_stays_in_view_while_it_is_true(play, qtbot, monkeypatch):
    monkeypatch.setattr(autosave, "RETRY", 20)
    folders.data_folder().mkdir(parents=True)
    folders.recovery_folder().write_text("in the way")
    player = play()
    player.press("Ctrl+R")
    qtbot.waitUntil(lambda: "No recovery copy can be kept" in player.text)
    player.press("Ctrl+S")
    player.press("Ctrl+=")
    assert "No recovery copy can be kept" in player.text
    folders.recovery_folder().unlink()
    qtbot.waitUntil(lambda: "No recovery copy" not in player.text)


def test_a_tab_on_a_drive_that_is_gone_costs_no_other(start, path, tmp_path, monkeypatch):
    def realpath(place, real=os.path.realpath, **options):
        if "gone" in str(place)[len(str(tmp_path)) :]:
            raise OSError(errno.EINVAL, "The device is not ready")
        return real(place, **options)

    settings.update(tabs=[{"path": str(tmp_path / "gone" / "a.json")}, {"path": str(path)}])
    monkeypatch.setattr(os.path, "realpath", realpath)
    assert start().window.workspace.files == [path]


def test_undoing_the_edits_that_held_a_reload_back_lets_it_in(start, path, character, qtbot):
    player = start(path)
    hands.overwrite(player, "Name", "Mine")
    save_sheet(path, sheet(character, name="Theirs"))
    qtbot.waitUntil(lambda: player.document.alert is not None)
    player.press("Ctrl+Z")
    qtbot.waitUntil(lambda: player.sheet.name == "Theirs")
