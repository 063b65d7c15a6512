"""Corrections and Undo, where another copy of the sheet comes into it."""

import pytest

from cybersheet.common import clock
from cybersheet.games.copies.merge import merge
from cybersheet.games.copies.parts import Pick
from tests.copies import played, read
from tests.squads import written_squad
from tests.ui import hands
from tests.ui.corrections.test_on_a_sheet import DODGE, correct, meet
from tests.ui.player import seated_sheets


@pytest.fixture
def versions(play):
    """Vex, before and after a fall was found never to have happened."""
    player = play("vex", hits_marked=15, wounds=0, log=[])
    meet(player, DODGE, 4, (62, 4, "Blunt"))
    player.click("Medic: 5 HITS")
    wrong = player.sheet
    correct(player, 44, back=1)
    player.press("Return")
    return wrong, player.sheet


@pytest.mark.parametrize("pick", Pick)
@pytest.mark.parametrize("order", [1, -1])
def test_no_merge_brings_back_what_was_corrected_even_with_no_history(versions, order, pick):
    wrong, right = versions
    later = right.log.root[0].but(title="Vex heals", was=(), time="2999-01-01T00:00:00+00:00")
    stale = wrong.but(log=(*wrong.log.root, later))
    merged = merge(*(stale, right)[::order], [], {}, unpicked=pick).sheet
    assert [each.title for each in merged.log.root] == ["Vex: Dodge", "Vex heals"]
    assert (merged.chronicle.root, sorted(merged.withdrawn)) == ((), sorted(right.withdrawn))


def test_a_correction_that_was_undone_gives_way_in_a_copy_that_has_it(versions):
    wrong, right = versions
    merged = merge(right.but(notes="Theirs"), wrong, [right], {}).sheet
    assert merged == wrong.but(notes="Theirs")


def test_of_two_entries_alike_only_the_one_that_was_taken_back_goes(play, monkeypatch):
    player = play("vex", log=[])
    now = clock.now()
    monkeypatch.setattr(clock, "now", lambda: now)
    for _ in range(2):
        player.press("Ctrl+4")
        player.fill({"d100": 50})
        player.press("Return")
    both = player.sheet
    assert both.log.root[0] == both.log.root[1]
    player.press("Ctrl+B", "Alt+T", "Return")
    merged = merge(both, player.sheet, [], {})
    assert len(merged.sheet.log.root) == 1
    assert [each.text for each in merged.changes] == ["1 log entry corrected or taken back"]


@pytest.fixture
def board(start, tmp_path):
    """The GM has marked one more box on Vex, and saved."""
    player = start(written_squad(tmp_path, {"vex": {"hits_marked": 2}, "koda": {}}))
    player.click_box("HITS marked on Vex", 3)
    player.press("Ctrl+S")
    return player


def vex_saves(board, tmp_path, qtbot, **keys):
    played(tmp_path / "vex.json", **keys)
    qtbot.waitUntil(lambda: seated_sheets(board)["Vex"].rank == keys["rank"])


def vex_now(board):
    vex = seated_sheets(board)["Vex"]
    return vex.rank, vex.hits_marked


def test_undo_passes_over_the_players_rank_and_takes_back_the_gms_box(board, tmp_path, qtbot):
    vex_saves(board, tmp_path, qtbot, rank=4)
    board.press("Ctrl+Z")
    assert (vex_now(board), board.sheet.log.root) == ((4, 2), ())
    assert hands.toast(board) == "Undone: Marked by hand"
    board.press("Ctrl+Z")
    assert (vex_now(board), hands.toast(board)) == ((4, 2), "Nothing to undo.")
    board.press("Ctrl+Y")
    assert (vex_now(board), len(board.sheet.log.root)) == ((4, 3), 1)
    board.press("Ctrl+Y")
    assert hands.toast(board) == "Nothing to redo."
    with board.answering():  # as nothing of the player's is lost
        board.press("Ctrl+Z", "Ctrl+S")
    saved = read(tmp_path / "vex.json")
    assert (saved.rank, saved.hits_marked) == (4, 2)


def test_it_goes_on_back_through_acts_corrections_and_reloads(board, tmp_path, qtbot):
    board.press("Ctrl+B")
    hands.enter(board, 4)
    board.press("Ctrl+S")
    vex_saves(board, tmp_path, qtbot, rank=4)
    board.click_box("HITS marked on Vex", 8)
    board.press("Ctrl+S")
    vex_saves(board, tmp_path, qtbot, rank=5)
    seen = []
    for key in ["Ctrl+Z"] * 3 + ["Ctrl+Y"] * 3:
        board.press(key)
        seen.append(vex_now(board))
    assert seen == [(5, boxes) for boxes in (6, 3, 2, 3, 6, 8)]


def test_a_correction_carries_the_reload_over(board, tmp_path, qtbot):
    vex_saves(board, tmp_path, qtbot, rank=4)
    board.press("Ctrl+B")
    hands.enter(board, 5)
    assert vex_now(board) == (4, 7)
    with board.answering():
        board.press("Ctrl+S")


def test_an_undo_that_collides_with_the_reload_asks(board, tmp_path, qtbot):
    vex_saves(board, tmp_path, qtbot, rank=4, hits_marked=9)
    board.press("Ctrl+Z")
    assert vex_now(board) == (4, 9)
    board.choose("Vex: Harm", "As corrected")
    board.press("Return")
    assert vex_now(board) == (4, 2)


def test_load_that_version_stays_an_undo_step(board, tmp_path, qtbot):
    board.click_box("HITS marked on Vex", 5)
    played(tmp_path / "vex.json", rank=4)
    qtbot.waitUntil(lambda: board.sees("Load that version"))
    board.click("Load that version")
    assert vex_now(board) == (4, 3)
    board.press("Ctrl+Z")
    assert vex_now(board) == (3, 5)
