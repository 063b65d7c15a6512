"""A squad is as safe as a sheet, and its members' files may be anywhere or nowhere."""

import json
import shutil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from cybersheet.storage.app_data import folders
from cybersheet.storage.sheets.sheet_files import open_file
from cybersheet.ui.documents.disk_watch import SETTLE
from cybersheet.ui.documents.saving import DISCARD, SAVE, Answer
from cybersheet.ui.parts.dialogs.questions import Questions
from tests.characters import griffin, save_sheet, written
from tests.copies import played
from tests.processes import running
from tests.squads import NIGHTJAR, written_squad
from tests.ui import hands
from tests.ui.player import seated_sheets
from tests.ui.progress import watching_progress

FIGHTER = """
import sys
from pathlib import Path
from cybersheet.ui.app import create_application
from tests.ui.player import Player
application = create_application()
player = Player(Path(sys.argv[1]))
player.menu("Add a member", "A copy of", "Griffin")
player.menu("More for Vex", "Move down")
player.press("Ctrl+R", "Ctrl+R")
player.window.workspace.autosave.flush()
print("played", flush=True)
application.exec()
"""
PAIR = {"vex": {}, "griffin": {}}


@pytest.fixture
def squad(tmp_path):
    return written_squad(tmp_path, PAIR)


def seated(player):
    seats = player.window.workspace.seatings[player.document].seats
    return [(seat.label, seat.document and seat.document.sheet.fight.round) for seat in seats]


def listed_in(squad):
    return [member["path"] for member in json.loads(squad.read_bytes())["members"]]


def round_in(path):
    return open_file(path).sheets[0].fight.round


def test_opening_a_squad_changes_nothing_and_saving_it_saves_its_members(start, squad):
    player = start(squad)
    assert not player.window.isWindowModified()
    player.press("Ctrl+R")
    assert player.window.isWindowModified()
    player.press("Ctrl+S")
    assert [round_in(squad.with_name(name)) for name in listed_in(squad)] == [1, 1]
    assert not player.window.isWindowModified()


@pytest.mark.parametrize(("answer", "kept"), [(SAVE, 1), (DISCARD, 0)])
def test_quitting_asks_once_for_all_and_the_squad_comes_back(start, squad, answer, kept):
    player = start(squad, squad.with_name("vex.json"))
    player.press("Ctrl+Tab", "Ctrl+R")
    with player.answering(answer) as asked:
        player.press("Ctrl+Q")
    assert "Vex, Griffin" in asked[0]
    assert seated(start()) == [("Vex", kept), ("Griffin", kept)]


def test_closing_the_board_asks_only_about_those_with_no_tab(start, squad):
    player = start(squad.with_name("vex.json"), squad)
    player.press("Ctrl+R")
    with player.answering(DISCARD) as asked:
        player.press("Ctrl+W")
    assert ("Griffin" in asked[0], "Vex" in asked[0]) == (True, False)
    assert (player.window.workspace.documents, player.sheet.fight.round) == ([player.document], 1)
    player.press("Ctrl+Z")
    assert player.sheet.fight.round == 0


def test_members_order_and_round_survive_a_kill(start, squad):
    with running(FIGHTER, squad):
        pass
    player = start()
    assert seated(player) == [("Griffin", 2), ("Vex", 2), ("Griffin 2", 2)]
    assert (player.window.tabs.count(), player.text.count("recovered")) == (1, 1)
    player.press("Ctrl+S")
    assert listed_in(squad) == ["griffin.json", "vex.json", "Griffin 2.json"]


def test_a_member_whose_copy_is_lost_in_a_kill_is_named(start, squad):
    with running(FIGHTER, squad):
        pass
    for note in folders.recovery_folder().glob("*/*.home"):
        if json.loads(note.read_bytes())["path"] is None:
            note.with_suffix(".json").write_text("{")
    player = start()
    assert "could not be opened" in player.text
    player.press("Return")
    assert "Griffin 2 cannot be shown" in player.text


def test_a_member_that_cannot_be_saved_is_named_and_stays_modified(start, squad):
    player = start(squad)
    player.press("Ctrl+R")
    squad.with_name("vex.json").chmod(0o444)
    with player.answering("Cancel") as asked:
        player.press("Ctrl+S")
    assert (asked[0].startswith("Vex could not be saved"), hands.toast(player)) == (
        True,
        "Not saved: Vex and Griffin.",
    )
    assert round_in(squad.with_name("griffin.json")) == 0
    assert player.window.isWindowModified()


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (lambda path: path.unlink(), "vex.json: "),
        (lambda path: path.write_text("{"), "the file ends too soon"),
        (lambda path: written(path.parent, "mara").replace(path), "is a Seven Stats sheet"),
        (lambda path: shutil.copy(path.with_name("squad.json"), path), "is a squad"),
    ],
    ids=["missing", "damaged", "other game", "a squad"],
)
def test_a_member_that_cannot_be_read_is_a_row_and_the_rest_play_on(start, squad, harm, cause):
    found = shutil.copy(squad.with_name("vex.json"), squad.with_name("found.json"))
    harm(squad.with_name("vex.json"))
    player = start(squad)
    assert ("vex cannot be shown" in player.text, cause in player.text) == (True, True)
    player.press("Ctrl+R", "Ctrl+S")
    assert (seated(player), listed_in(squad)[0]) == ([("vex", None), ("Griffin", 1)], "vex.json")
    player.click("Remove vex")
    assert seated(player) == [("Griffin", 1)]
    player.press("Ctrl+Z")
    with player.answering(squad.with_name(found.name)):
        player.click("Locate vex")
    player.press("Ctrl+S")
    assert (seated(player)[0], listed_in(squad)[0]) == (("Vex", 0), "found.json")


def test_a_missing_member_takes_its_seat_when_its_file_is_back(start, squad):
    away = squad.with_name("vex.json").rename(squad.with_name("away"))
    player = start(squad)
    away.rename(squad.with_name("vex.json"))
    player.press("F1", "Escape")
    assert seated(player)[0] == ("Vex", 0)


def test_a_file_listed_twice_by_any_spelling_is_one_member(start, tmp_path):
    spellings = [
        "vex.json",
        "./vex.json",
        "VEX.JSON",
        f"..\\{tmp_path.name}\\vex.json",
        str(tmp_path / "vex.json"),
    ]
    squad = written_squad(tmp_path, PAIR, members=[{"path": each} for each in spellings])
    assert seated(start(squad)) == [("Vex", 0)]


def test_a_folder_from_windows_opens_and_is_written_with_slashes(start, tmp_path):
    (tmp_path / "Party").mkdir()
    written(tmp_path / "Party", "vex")
    paths = ["party\\Vex.json", "C:\\Users\\GM\\Games\\griffin.json"]
    squad = written_squad(tmp_path, {"griffin": {}}, members=[{"path": each} for each in paths])
    player = start(squad)
    player.press("Ctrl+S")
    assert [each.lower() for each in listed_in(squad)] == ["party/vex.json", "griffin.json"]


def test_a_squad_and_a_member_saved_elsewhere_still_find_each_other(start, squad, tmp_path):
    (tmp_path / "new").mkdir()
    player = start(squad)
    with player.answering("Share them", moved := tmp_path / "new" / "crew.json"):
        player.press("Ctrl+Shift+S")
    assert listed_in(moved) == ["../vex.json", "../griffin.json"]
    player.click("Open Vex")
    with player.answering(tmp_path / "new" / "vex two.json"):
        player.press("Ctrl+Shift+S")
    assert hands.toast(player).endswith("will use this file from now on")
    player.press("Ctrl+W")
    assert player.window.isWindowModified()
    player.press("Ctrl+S")
    assert listed_in(moved) == ["vex two.json", "../griffin.json"]


def test_a_member_with_no_tab_is_watched_and_its_conflict_shows_on_its_row(start, squad, qtbot):
    player, path = start(squad), squad.with_name("griffin.json")
    save_sheet(path, griffin(hits_marked=2))
    qtbot.waitUntil(lambda: player.find("HITS marked on Griffin").value() == 2)
    player.click_box("HITS marked on Griffin", 5)
    save_sheet(path, griffin(hits_marked=9))
    qtbot.waitUntil(lambda: player.sees("Load that version"))
    player.click("Load that version")
    assert player.find("HITS marked on Griffin").value() == 9


def test_a_member_who_joins_later_is_watched_and_told_from_a_namesake(start, squad, qtbot):
    (elsewhere := squad.with_name("elsewhere")).mkdir()
    player, path = start(squad), written(elsewhere, "griffin")
    qtbot.wait(2 * SETTLE)  # for the look at the disk that follows any start
    hands.drop(player, path)
    latecomer = player.window.workspace.find(path)
    assert latecomer.label == f"Griffin ({path.relative_to(squad.parent)})"
    save_sheet(path, griffin(hits_marked=2))
    qtbot.waitUntil(lambda: latecomer.sheet.hits_marked == 2)


def test_a_members_row_follows_their_name_through_an_edit_and_its_undo(start, squad):
    player = start(squad)
    board = player.document
    player.click("Open Vex")
    player.fill({"Name": "Wren"})
    player.press("Ctrl+Tab")
    assert player.document is board
    assert player.sees("HITS marked on Wren")
    player.press("Ctrl+Z")
    assert player.sees("HITS marked on Vex")


def test_the_squads_own_file_is_watched_and_has_versions(start, squad, qtbot):
    player = start(squad)
    player.press("Ctrl+S")
    played(squad, members=[{"path": "vex.json"}])
    qtbot.waitUntil(lambda: seated(player) == [("Vex", 0)])
    player.menu("File", "History")
    player.press("Down", "Return")
    assert [label for label, _ in seated(player)] == ["Vex", "Griffin"]
    assert "members’ sheets each have a history of their own" in hands.toast(player)


def test_a_member_of_two_squads_is_one_document(start, squad):
    other = shutil.copy(squad, squad.with_name("other.json"))
    player = start(squad, other)
    player.press("Ctrl+R", "Ctrl+W")  # unasked: the other squad keeps them
    assert seated(player) == [("Vex", 1), ("Griffin", 1)]


def test_undo_reaches_a_saved_member_who_left_and_came_back(start, squad):
    player = start(squad)
    player.press("Ctrl+R", "Ctrl+S")
    player.menu("More for Vex", "Remove")
    player.press("Ctrl+Z", "Ctrl+Z")
    assert seated(player) == [("Vex", 0), ("Griffin", 0)]


def test_redo_reaches_a_member_whose_joining_was_undone(start, tmp_path):
    player = start(written_squad(tmp_path, {"vex": {}}))
    hands.drop(player, written(tmp_path, "griffin"))
    player.press("Ctrl+R", "Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Ctrl+Y")
    assert seated(player) == [("Vex", 1), ("Griffin", 1)]


def test_a_latecomer_is_logged_in_the_squads_round(start, tmp_path):
    player = start(written_squad(tmp_path, {"vex": {"fight": {"round": 3}}, "griffin": {}}))
    player.click_box("HITS marked on Griffin", 15)
    assert [entry.round for entry in player.sheet.log.root] == [3]


def test_a_new_squad_takes_only_the_sheets_that_have_tabs(start, squad):
    player = start(squad)
    player.click("Open Vex")
    player.menu("File", "New Squad", "Of Vex")
    assert seated(player) == [("Vex", 0)]


class TestASquadThatIsSlowToOpen:
    def test_its_members_are_counted_and_read_once(self, start, tmp_path, monkeypatch):
        player, squad, read = start(), written_squad(tmp_path), []
        monkeypatch.setattr(
            "cybersheet.storage.sheets.member_files.open_file",
            lambda path: read.append(path.stem) or open_file(path),
        )
        with watching_progress() as said:
            hands.drop(player, squad)
        assert said == [f"Reading member {number} of 4…" for number in (1, 2, 3, 4)]
        assert read == ["vex", "koda", "doc", "griffin"]
        assert len(player.window.workspace.members(player.document)) == 4

    def test_cancel_loads_none_of_it_and_keeps_the_files_before_it(self, start, tmp_path):
        player, squad = start(), written_squad(tmp_path)
        with watching_progress("Reading member 3 of 4…") as said:
            hands.drop(player, written(tmp_path, "mara"), squad, tmp_path / "vex.json")
        assert said[-1] == "Reading member 3 of 4…"
        assert [each.label for each in player.window.workspace.documents] == ["Mara"]
        assert (player.top, player.document.label) == (player.window, "Mara")

    def test_cancel_at_the_start_keeps_the_other_tabs(self, start, tmp_path):
        start(written_squad(tmp_path), written(tmp_path, "mara")).window.close()
        with watching_progress("Reading member 2 of 4…"):
            player = start()
        assert [each.label for each in player.window.workspace.documents] == ["Mara"]

    def test_one_cancel_is_enough_for_a_remembered_one_that_is_also_named(self, start, tmp_path):
        start(squad := written_squad(tmp_path)).window.close()
        with watching_progress("Reading member 2 of 4…"):
            player = start(squad, written(tmp_path, "mara"))
        assert [each.label for each in player.window.workspace.documents] == ["Mara"]

    def test_adding_files_can_be_cancelled_and_then_adds_none(self, start, tmp_path):
        written_squad(tmp_path)
        player = start(written_squad(tmp_path, {"vex": {}}))
        files = [tmp_path / f"{name}.json" for name in ("koda", "doc", "griffin")]
        with watching_progress("Reading member 3 of 3…"):
            hands.drop(player, *files)
        assert (len(player.window.workspace.documents), player.document.modified) == (2, False)
        with watching_progress() as said:
            hands.drop(player, *files)
        assert (said[-1], len(seated(player))) == ("Reading member 3 of 3…", 4)

    def test_a_member_added_again_is_read_afresh(self, start, tmp_path):
        player = start(written_squad(tmp_path))
        player.menu("More for Vex", "Remove")
        hands.drop(player, written(tmp_path, "vex", rank=9))
        assert player.window.workspace.members(player.document)[-1].sheet.rank == 9


class TestASquadThatIsSlowToSave:
    @pytest.fixture
    def player(self, start, tmp_path):
        player = start(written_squad(tmp_path))
        player.press("Ctrl+R")
        return player

    def rounds_on_disk(self, folder):
        return [open_file(folder / f"{name}.json").sheets[0].own_round for name in NIGHTJAR]

    def test_cancel_leaves_every_file_as_it_was(self, player, tmp_path):
        old, new = self.rounds_on_disk(tmp_path)[0], seated_sheets(player)["Vex"].own_round
        with watching_progress("Saving sheet 3 of 5…"):
            player.press("Ctrl+S")
        assert self.rounds_on_disk(tmp_path) == [old] * 4
        assert "Doc and Griffin." in player.text.partition("Not saved: ")[2]
        with watching_progress() as said:
            player.press("Ctrl+S")
        assert (len(said), self.rounds_on_disk(tmp_path)) == (5, [new] * 4)

    def test_cancel_on_the_way_out_keeps_the_window(self, player, monkeypatch):
        monkeypatch.setattr(Questions, "ask", lambda *_: Answer.SAFE)
        with watching_progress("Saving sheet 2 of 5…"):
            assert not player.window.close()
        assert player.window.workspace.has_unsaved_changes(player.document)

    def test_enter_does_not_cancel_it(self, player):
        def press_enter():
            QTest.keyClick(player.top.focusWidget(), Qt.Key.Key_Return)

        with watching_progress("Saving sheet 2 of 5…", press_enter):
            player.press("Ctrl+S")
        assert not player.window.workspace.has_unsaved_changes(player.document)

    def test_a_change_to_its_file_meanwhile_waits_and_is_asked_about(self, player, monkeypatch):
        path, asked, names = player.document.path, [], []
        monkeypatch.setattr(
            Questions, "ask", lambda _, text, *__: asked.append(text) or Answer.CANCEL
        )

        def change_it():
            path.write_text(path.read_text().replace("Nightjar", "Theirs"))
            player.window.workspace.disk_watch.check()
            names.append((player.sheet.name, player.document.alert))

        with watching_progress("Saving sheet 2 of 5…", change_it):
            player.press("Ctrl+S")
        assert names == [("Nightjar", None)]
        assert asked == ["squad.json was changed by another program."]
        assert open_file(path).sheets[0].name == "Theirs"


def test_a_crowd_that_joins_is_not_all_named(start, tmp_path):
    written_squad(tmp_path, crowd := {f"m{number}": {} for number in range(9)})
    player = start(written_squad(tmp_path, {}))
    hands.drop(player, *(tmp_path / f"{name}.json" for name in crowd))
    assert "M0, M1, M2, M3, M4 and 4 more joined the squad." in player.text


def test_a_squads_heading_has_room_for_its_name(start, tmp_path):
    name = "The Midnight Wreckers"
    field = start(written_squad(tmp_path, name=name)).find("Name")
    assert field.width() > field.fontMetrics().horizontalAdvance(name)
