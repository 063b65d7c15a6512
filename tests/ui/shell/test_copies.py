"""Meeting another copy or a form, through the window."""

import os
import re
from datetime import datetime

import pypdf
import pytest
from PySide6.QtWidgets import QListView

from cybersheet.games.model.sheet import as_separate
from cybersheet.printing.options import PrintOptions
from cybersheet.printing.pdf import export_pdf
from cybersheet.storage.app_data import folders
from tests.characters import griffin, save_sheet, values, vex, written
from tests.copies import computer, played, played_elsewhere, read, sent
from tests.printing.readers import in_pdfium, notes, taps
from tests.squads import squad_of, written_squad
from tests.ui import hands
from tests.ui.hands import export
from tests.ui.player import seated_sheets
from tests.ui.progress import watching_progress

CREDITS = {"further_stats": [{"name": "Credits", "value": 500}]}
FORM = "Boxes to tick in a PDF reader"


def credits(value):
    return {"further_stats": [{"name": "Credits", "value": value}]}


@pytest.fixture
def ours(tmp_path):
    return played(written(tmp_path, "vex", **CREDITS))


@pytest.fixture
def theirs(ours, tmp_path):
    return played_elsewhere(ours, tmp_path / "vex (1).json", wounds=3)


def bring(player, *paths):
    hands.drop(player, *paths)
    player.settle()


def tabs(player):
    return player.window.workspace.tabs


def history(player):
    player.menu("File", "History")
    model = player.widgets(QListView)[0].model()
    return [model.index(row).data().partition("  ·  ")[2] for row in range(model.rowCount())]


class TestAnotherCopy:
    def test_it_comes_in_as_one_step_with_a_log_entry(self, start, ours, theirs):
        player, untouched = start(played(ours, rank=4)), theirs.read_bytes()
        before = player.sheet
        bring(player, theirs)
        assert "vex (1).json and your copy have both changed" in player.text
        assert ("3 Wounds" in player.text, "Yours, kept: Rank 4" in player.text) == (True, True)
        player.press("Return")
        assert (player.sheet.rank, player.sheet.wounds, len(tabs(player))) == (4, 3, 1)
        assert player.sheet.log.root[-1].title == "Vex takes in vex (1).json"
        assert (player.sheet.chronicle, theirs.read_bytes()) == (before.chronicle, untouched)
        player.press("Ctrl+Z")
        assert (player.sheet, player.document.modified) == (before, False)

    def test_only_what_both_changed_is_asked_and_nothing_goes_in_unanswered(
        self, start, ours, tmp_path
    ):
        other = played_elsewhere(ours, tmp_path / "b.json", **credits(650), wounds=3)
        player = start(played(ours, **credits(300), hits_marked=0))
        bring(player, other)
        player.press("Return")
        player.click("Credits, Both: 450")
        assert not player.top.confirm.isEnabled()
        player.click("Harm, Theirs: 12 of 19 HITS left, 3 Wounds", "Bring it in")
        sheet = player.sheet
        assert (sheet.further_stats[0].value, sheet.hits_marked, sheet.wounds) == (450, 7, 3)

    @pytest.mark.parametrize("saved_between", [False, True])
    def test_one_that_was_undone_can_come_in_again(self, start, ours, theirs, saved_between):
        player = start(played(ours, rank=4))
        bring(player, theirs)
        player.press("Return", *["Ctrl+S"] * saved_between, "Ctrl+Z", "Ctrl+S")
        bring(player, theirs)
        player.press("Return", "Ctrl+S")
        assert (read(ours).rank, read(ours).wounds) == (4, 3)
        bring(player, theirs)
        assert "vex (1).json is an older copy" in player.text

    def test_two_files_of_one_name_are_told_apart_by_place_and_time(self, start, ours, tmp_path):
        other = played_elsewhere(ours, tmp_path / "club" / "vex.json", wounds=3)
        for path, day in (played(ours, rank=4), 5), (other, 12):
            os.utime(path, (stamp := datetime(2026, 12, day, 21, 30).timestamp(), stamp))
        text = start(ours, other).text
        assert re.search(rf"Yours: in {re.escape(str(ours))}, saved .*\b5\b.*21:30", text)
        assert re.search(rf"Theirs: in {re.escape(str(other))}, saved .*\b12\b.*21:30", text)

    def test_it_finds_a_copy_that_is_not_open(self, start, ours, theirs):
        player = start(theirs)
        player.settle()
        assert "vex (1).json is newer than your copy" in player.text
        player.press("Return")
        assert (player.document.path, player.sheet.wounds) == (ours, 3)

    def test_a_file_that_was_moved_just_opens(self, start, ours, tmp_path):
        player = start(moved := ours.rename(tmp_path / "moved.json"))
        assert (player.top, player.document.path) == (player.window, moved)

    def test_of_two_files_of_the_players_own_only_the_one_behind_hears_of_the_other(
        self, start, ours, tmp_path
    ):
        newer = played(sent(ours, tmp_path / "laptop.json"), rank=4)
        player = start(newer)
        assert player.top is player.window
        player.press("Ctrl+W")
        bring(player, ours)
        player.press("Return")
        assert (player.document.path, player.sheet.rank) == (ours, 4)

    def test_it_can_be_opened_just_to_look(self, start, ours, theirs):
        player = start(ours, theirs)
        player.click("Open it just to look")
        assert [(each.sheet.wounds, each.modified) for each in tabs(player)] == [
            (1, False),
            (3, False),
        ]

    def test_it_can_be_kept_as_a_separate_character(self, start, ours, theirs):
        player = start(ours, theirs)
        player.click("Keep as a separate character")
        assert (player.document.path, player.document.modified) == (theirs, True)
        player.press("Ctrl+S", "Ctrl+W")
        assert (read(theirs).id != read(ours).id, len(read(theirs).ancestry.root)) == (True, 1)
        bring(player, theirs)
        assert (player.top, len(tabs(player))) == (player.window, 2)

    def test_the_file_that_save_as_left_behind_is_not_offered(self, start, ours, tmp_path):
        player = start(ours)
        hands.overwrite(player, "Name", "Kit")
        with player.answering(new := tmp_path / "new.json"):
            player.press("Ctrl+Shift+S")
        bring(player, ours)
        assert (player.top, len(tabs(player)), read(new).id) == (player.window, 2, read(ours).id)

    def test_a_duplicate_and_a_sample_are_nobodys_copy(self, start, ours, tmp_path):
        player = start(ours)
        player.press("Ctrl+D")
        for name in "abc":
            with player.answering(tmp_path / name):
                player.press("Ctrl+S")
            player.menu("File", "Open Sample", "Griffin")
        sheets = [read(ours), *(read(tmp_path / f"{name}.json") for name in "abc")]
        assert len({s.id for s in sheets}) == len({s.ancestry.root[0] for s in sheets}) == 4

    def test_copies_from_before_ids_are_asked_about_once(self, start, tmp_path):
        other = played_elsewhere(path := written(tmp_path, "vex"), tmp_path / "b.json", wounds=3)
        player = start(played(path, rank=4), other)
        assert "may be two characters by now" in player.text
        player.press("Return", "Ctrl+S")
        assert (read(path).other_ids, read(path).wounds) == ((read(other).id,), 3)
        bring(player, other)
        assert "may be two" not in player.text

    def test_a_reload_under_the_dialog_is_not_overwritten(self, start, ours, theirs, qtbot):
        player = start(ours, theirs)
        played(ours, wounds=2)
        qtbot.waitUntil(lambda: "BOTH CHANGED" in player.text)
        assert not player.top.confirm.isEnabled()


class TestCompareWith:
    def compare(self, player, path):
        actions = player.window.menuBar().actions()[0].menu().actions()
        [action] = (each for each in actions if each.text() == "Compare &With…")
        with player.answering(path):
            action.trigger()
        player.settle()

    def test_an_older_copy_can_give_a_part_back(self, start, ours, tmp_path):
        older = sent(ours, tmp_path / "older.json")
        player = start(played(ours, rank=4, **credits(0)))
        self.compare(player, older)
        player.click("Choose part by part", "Credits, Theirs: 500", "Bring it in")
        assert (player.sheet.rank, player.sheet.further_stats[0].value) == (4, 500)

    @pytest.mark.parametrize("has_id", [False, True])
    def test_another_character_gives_parts_and_no_past(self, start, ours, tmp_path, has_id):
        other = written(tmp_path, "griffin", equipment=[{"name": "Rope"}], log=[{"title": "Own"}])
        if has_id:
            played(other)
        player, before = start(ours), read(ours)
        self.compare(player, other)
        player.click("Equipment: Rope, Theirs: Rope", "Bring it in")
        player.press("Ctrl+S")
        after = read(ours)
        assert (after.other_ids, after.ancestry.root[:-1]) == ((), before.ancestry.root)
        assert after.but(log=(), ancestry=()) == before.but(
            equipment=[{"name": "Rope"}], ancestry=()
        )
        assert [each.title for each in after.log.root] == ["Vex takes in griffin.json"]

    @pytest.mark.parametrize(
        ("content", "words"), [("{", "ends too soon"), (None, "is a Seven Stats")]
    )
    def test_a_damaged_or_foreign_file_is_named(self, start, ours, tmp_path, content, words):
        path = written(tmp_path, "mara")
        if content:
            path.write_text(content)
        player = start(ours)
        self.compare(player, path)
        assert (words in player.text, player.document.modified) == (True, False)


class TestItsOwnFile:
    def test_an_older_copy_never_replaces_it_unasked(self, start, ours, qtbot):
        old = ours.read_bytes()
        player = start(played(ours, rank=4))
        ours.write_bytes(old)
        qtbot.waitUntil(lambda: "has been replaced by an older copy" in player.text)
        assert (player.sheet.rank, player.document.modified) == (4, True)

    @pytest.mark.parametrize(("answer", "rank"), [("Keep mine", 4), ("Load that version", 3)])
    def test_nor_one_that_came_while_the_app_was_closed(self, start, ours, answer, rank):
        old = ours.read_bytes()
        played(ours, rank=4).write_bytes(old)
        player = start(ours)
        assert (player.sheet.rank, "older copy" in player.text) == (4, True)
        player.click(answer)
        player.press("Ctrl+S", "Ctrl+W")
        bring(player, ours)
        assert (player.sheet.rank, player.document.alert) == (rank, None)

    def test_a_diverged_one_is_merged_and_undoing_that_makes_a_save_ask(self, start, ours, theirs):
        sent(theirs, played(ours, rank=4))
        player = start(ours)
        player.click("Compare…", "Bring it in")
        player.press("Ctrl+S")
        assert (read(ours).rank, read(ours).wounds) == (4, 3)
        player.press("Ctrl+Z")
        with player.answering("Cancel"):
            player.press("Ctrl+S")

    def test_a_reload_that_was_undone_can_come_in_later(self, start, ours, theirs, qtbot):
        player = start(ours)
        for name in "Kat", "Kit":
            hands.overwrite(player, "Name", name)
            player.press("Ctrl+S")
        saved = read(ours).ancestry.root
        sent(theirs, ours)
        qtbot.waitUntil(lambda: player.sees("Load that version"))
        player.click("Load that version")
        with player.answering("Overwrite"):
            player.press("Ctrl+Z", "Ctrl+S")
        assert read(ours).ancestry.root[: len(saved)] == saved
        bring(player, theirs)
        player.press("Return")
        assert (player.sheet.name, player.sheet.wounds) == ("Kit", 3)

    def test_a_newer_one_that_came_through_a_pdf_does_not_erase_the_log(
        self, start, ours, tmp_path, qtbot
    ):
        player = start(played(ours, log=[{"title": "Mine"}]))
        save_sheet(
            other := tmp_path / "b.json", read(export(player, tmp_path / "a.pdf")).but(rank=4)
        )
        sent(other, ours)
        qtbot.waitUntil(lambda: player.sees("Compare…"))
        player.click("Compare…", "Bring it in")
        assert (player.sheet.rank, player.sheet.log.root[0].title) == (4, "Mine")

    @pytest.mark.parametrize("sign", ["was seen here", "has a shorter log"])
    def test_nor_does_an_older_one_with_no_id_replace_it(self, start, tmp_path, sign):
        log = [{"title": "Later"}] * (sign == "has a shorter log")
        if not log:
            start(written(tmp_path, "vex")).press("Ctrl+W")
        start(written(tmp_path, "vex", rank=5, log=log)).press("Ctrl+W")
        player = start(written(tmp_path, "vex"))
        assert (player.sheet.rank, player.sees("Load that version")) == (5, True)

    def test_one_edit_by_hand_after_another_reloads_and_merges(self, start, ours, qtbot):
        player, text = start(ours), ours.read_text()
        for rank in 4, 5:
            ours.write_text(text.replace('"rank": 3', f'"rank": {rank}'))
            qtbot.waitUntil(lambda rank=rank: player.sheet.rank == rank)
        hands.overwrite(player, "Name", "Kit")
        ours.write_text(text.replace('"rank": 3', '"rank": 6'))
        qtbot.waitUntil(lambda: player.sees("Compare…"))
        player.click("Compare…", "Bring it in")
        assert (player.sheet.name, player.sheet.rank) == ("Kit", 6)


class TestAForm:
    @pytest.fixture
    def ticked(self, qapp, tmp_path):
        """With no id and no ancestry, as 1.1.0 exported it."""

        def ticked(sheets, edits):
            export_pdf(
                path := tmp_path / "form.pdf", sheets, PrintOptions(fillable=True, backup=True)
            )
            return in_pdfium(path, edits)

        return ticked

    def test_what_was_ticked_is_listed_and_goes_in_as_one_step(self, start, tmp_path, ticked):
        player = start(written(tmp_path, "griffin"))
        bring(
            player,
            ticked([griffin()], [*taps("HITS", *range(1, 16)), *taps("Wound"), *notes("<b>Hi")]),
        )
        assert ("→ DOWN, 1 Wound" in player.text, "Prone is not crossed" in player.text) == (
            True,
            True,
        )
        assert "Notes: “<b>Hi” added" in player.text
        player.press("Return")
        sheet = player.sheet
        assert (sheet.hits_marked, sheet.notes) == (15, f"{griffin().notes}\n\n<b>Hi")
        assert [each.title for each in sheet.log.root] == ["Griffin is back from the table"]
        assert [each.kind for each in sheet.chronicle.root] == ["fall"]
        player.press("Ctrl+Z")
        assert player.sheet == griffin()

    def test_one_with_no_id_goes_to_a_namesake_that_has_changed_since(
        self, start, tmp_path, ticked
    ):
        player = start(
            written(tmp_path, "griffin", bother=2),
            written(tmp_path, "vex"),
            ticked([griffin()], taps("HITS")),
        )
        player.click("Bring it in")
        assert (player.sheet.name, player.sheet.hits_marked, player.sheet.bother) == (
            "Griffin",
            1,
            2,
        )

    def test_between_twins_with_no_id_the_player_says(self, start, tmp_path, ticked):
        player = start(squad_of(tmp_path, *[values("griffin")] * 2))
        bring(player, ticked([griffin()], taps("HITS")))
        assert not player.top.confirm.isEnabled()
        player.choose("Where Griffin from form.pdf goes", "Griffin 2")
        player.click("Bring it in")
        assert [each.hits_marked for each in seated_sheets(player).values()] == [0, 1]

    def test_twins_each_get_their_own_after_a_reorder(self, start, tmp_path):
        player = start(squad_of(tmp_path, *[values("griffin")] * 3))
        members = player.window.workspace.members(player.document)
        path = export(player, tmp_path / "form.pdf", FORM, "A separate PDF for each member")
        player.editor.change("Reorder", lambda squad: squad.but(members=squad.members[::-1]))
        bring(player, in_pdfium(path, [*taps("HITS", page=1), *taps("HITS", 1, 2, page=2)]))
        player.click("Bring them in")
        assert [each.sheet.hits_marked for each in members] == [0, 1, 2]
        player.press("Ctrl+Z")
        assert [each.sheet for each in members] == [griffin()] * 3

    def test_it_waits_for_slow_files_that_are_opened_with_it(self, start, tmp_path, ticked):
        player, form = start(), ticked([griffin()], taps("HITS", 1))
        with watching_progress():
            hands.drop(player, form, squad_of(tmp_path, values("griffin")))
        player.settle()
        player.press("Return")
        assert seated_sheets(player)["Griffin"].hits_marked == 1

    def test_with_no_sheet_of_its_own_it_is_a_new_one_unless_cancelled(self, start, ticked):
        player = start(path := ticked([vex()], taps("Prone")))
        player.press("Escape")
        assert player.document is None
        bring(player, path)
        player.click("Open")
        assert (player.sheet.prone, player.document.path, player.document.modified) == (
            True,
            None,
            True,
        )

    def test_an_untouched_one_opens_with_no_question(self, start, ticked):
        player = start(ticked([vex()], []))
        assert (player.top, as_separate(player.sheet)) == (player.window, vex())

    def test_one_that_was_only_drawn_on_says_so(self, start, ticked):
        writer = pypdf.PdfWriter(clone_from=(path := ticked([vex()], [])))
        writer.add_annotation(0, {"/Type": "/Annot", "/Subtype": "/Ink", "/Rect": [9, 9, 99, 99]})
        writer.write(path)
        assert "What was drawn or written on page 1 cannot be read" in start(path).text

    def test_a_sheet_made_from_an_export_is_filled_by_the_whole_one(self, start, ours, tmp_path):
        player = start(played(ours, notes="Secret."))
        pdf = export(player, tmp_path / "vex.pdf", "With the notes")
        with computer(tmp_path / "phone"):
            other = start(pdf)
            bring(other, ours)
            other.press("Return")
            assert (other.sheet.notes, other.sheet.left_out) == ("Secret.", ())


class TestABoard:
    @pytest.fixture
    def board(self, start, tmp_path):
        squad = written_squad(tmp_path)
        for name in "vex", "koda", "doc", "griffin":
            played(tmp_path / f"{name}.json")
        return start(squad)

    def test_the_round_trip(self, board, tmp_path):
        (out := tmp_path / "out").mkdir()
        form = export(board, out, FORM) / "Koda.pdf"
        ranked = played_elsewhere(tmp_path / "vex.json", tmp_path / "in" / "vex.json", rank=4)
        named = played_elsewhere(tmp_path / "koda.json", tmp_path / "in" / "k.json", player="Ana")
        stranger = written(tmp_path / "in", "griffin", name="Kit")
        bring(board, ranked, named, in_pdfium(form, taps("Wound")), stranger)
        board.click("Bring them in")
        sheets = seated_sheets(board)
        assert (sheets["Vex"].rank, sheets["Koda"].player, sheets["Koda"].wounds) == (4, "Ana", 1)
        assert list(sheets) == ["Vex", "Koda", "Doc", "Griffin", "Kit"]
        with board.answering(out):
            board.click("Send copies back…")
        assert (read(out / "Koda.json").wounds, read(out / "Koda.json").id) == (1, read(named).id)
        board.press("Ctrl+Z")
        assert [seated_sheets(board)[name].rank for name in ("Vex", "Koda")] == [3, 3]
        assert seated_sheets(board)["Koda"].wounds == 0

    def test_a_newcomers_file_and_form_are_one_fighter(self, board, tmp_path):
        (tmp_path / "in").mkdir()
        new = played(written(tmp_path / "in", "griffin", name="Kit"))
        export_pdf(form := tmp_path / "kit.pdf", [read(new)], PrintOptions(fillable=True))
        bring(board, new, in_pdfium(form, taps("Wound")))
        board.press("Return")
        assert (len(seated_sheets(board)), seated_sheets(board)["Kit"].wounds) == (5, 1)

    def test_copies_that_are_sent_replace_only_older_ones(self, board, tmp_path):
        (out := tmp_path / "out").mkdir()
        sent(tmp_path / "doc.json", out / "Doc.json")
        back = played_elsewhere(tmp_path / "vex.json", out / "Vex.json", rank=4).read_bytes()
        with board.answering(out):
            board.menu("File", "Send Copies")
        names = {each.name for each in out.glob("*.json")}
        assert names == {"Vex.json", "Vex 2.json", "Koda.json", "Doc.json", "Griffin.json"}
        assert (out / "Vex.json").read_bytes() == back

    def test_two_files_of_one_id_are_two_fighters(self, start, tmp_path):
        squad = squad_of(tmp_path, *[values("griffin")] * 2)
        sent(played(tmp_path / "0.json"), tmp_path / "1.json")
        player = start(squad)
        player.press("Ctrl+S")
        assert (player.top, len(seated_sheets(player))) == (player.window, 2)
        assert read(tmp_path / "0.json").id != read(tmp_path / "1.json").id

    @pytest.mark.parametrize("keys", [("Ctrl+Shift+S",), ("Ctrl+D", "Ctrl+S")])
    @pytest.mark.parametrize("answer", ["Copy the members", "Share them"])
    def test_a_new_squad_has_copied_or_shared_members(self, board, tmp_path, keys, answer):
        (tmp_path / "new").mkdir()
        with board.answering(answer, new := tmp_path / "new" / "crew.json"):
            board.press(*keys)
        first = read(new).members[0].path
        assert first == ("../vex.json" if answer == "Share them" else "Vex.json")
        assert (read(new.parent / first).id == read(tmp_path / "vex.json").id) == (
            answer == "Share them"
        )


class TestHistory:
    @pytest.fixture
    def player(self, start, ours):
        played(ours, rank=4, wounds=2)
        return start(played(ours, equipment=[{"name": "Rope"}], log=[{"title": "Found"}]))

    def test_each_version_says_what_changed(self, player):
        assert history(player)[:2] == ["Rope added", "Rank 4, 2 Wounds"]

    def test_restoring_is_one_step_and_keeps_the_log(self, player, ours):
        before = player.sheet
        history(player)
        player.press("Down", "Down", "Return", "Ctrl+S")
        assert (read(ours).rank, read(ours).log, read(ours).chronicle) == (
            3,
            before.log,
            before.chronicle,
        )
        assert read(ours).ancestry.root[:-1] == before.ancestry.root
        player.press("Ctrl+Z")
        assert player.sheet == before

    def test_one_can_be_compared_or_looked_at(self, player):
        history(player)
        player.press("Down", "Down")
        player.click("Compare…", "Rank, Theirs: 3", "Bring it in")
        assert (player.sheet.rank, player.sheet.wounds) == (3, 2)
        history(player)
        player.click("Open it just to look")
        assert (player.sheet.rank, len(tabs(player)), player.document.modified) == (4, 2, False)

    def test_a_rank_opens_as_it_was_from_the_chronicle(self, player):
        player.menu("View", "Chronicle")
        player.click("Open Rank 3 as it was")
        assert (player.sheet.rank, "This is Vex at Rank 3" in player.text) == (3, True)

    def test_it_can_be_deleted(self, player):
        history(player)
        with player.answering("Delete"):
            player.click("Delete the history…")
        assert (history(player), list(folders.versions_folder().rglob("*.gz"))) == ([], [])

    def test_a_version_that_is_damaged_or_of_another_game_is_not_restored(self, start, tmp_path):
        save_sheet(path := written(tmp_path, "griffin"), read(written(tmp_path, "mara")))
        player = start(path)
        history(player)
        player.press("Down", "Return")
        assert ("is a Cybercore character" in player.text, player.sheet.name) == (True, "Mara")
        player.press("Escape", "Escape")
        for file in folders.versions_folder().rglob("*.gz"):
            file.write_bytes(b"damaged")
        assert history(player) == ["Cannot be read"] * 2
