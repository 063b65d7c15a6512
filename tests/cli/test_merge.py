"""`cybersheet merge`, between people who each have a data folder of their own."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pypdf
import pytest

from cybersheet.cli import main
from cybersheet.games.model.sheet import as_separate
from cybersheet.storage.app_data import folders
from tests.characters import values, written
from tests.copies import computer, played, played_elsewhere, read, sent
from tests.printing.readers import fields_of, in_pdfium, notes, taps, typed
from tests.squads import written_squad


@pytest.fixture
def merge(capsys, qapp):
    def merge(*words):
        capsys.readouterr()
        code = main(["merge", *map(str, words), "--json"])
        out, err = capsys.readouterr()
        return code, json.loads(out) if out else err

    return merge


@pytest.fixture
def ours(tmp_path):
    return played(written(tmp_path, "griffin", consumables=[{"name": "Patch", "count": 5}]))


def form_of(path, *flags):
    pdf = path.with_suffix(".pdf")
    assert main(["pdf", str(path), "--fillable", *flags, "-o", str(pdf)]) == 0
    return pdf


def files_in(*folders):
    return {p: p.read_bytes() for folder in folders for p in folder.rglob("*") if p.is_file()}


def test_without_an_output_nothing_is_written(merge, ours, tmp_path):
    theirs = played_elsewhere(ours, tmp_path / "theirs.json", wounds=2)
    played(ours, rank=2)
    before = files_in(tmp_path, folders.data_folder())
    code, found = merge(ours, theirs)
    assert (code, found["relation"], found["conflicts"]) == (0, "diverged", [])
    assert [each["part"] for each in found["changes"]] == ["Harm"]
    assert (found["after"]["hits"], found["after"]["wounds"]) == (18, 2)
    assert files_in(tmp_path, folders.data_folder()) == before


def test_the_result_has_our_id_and_descends_from_both(merge, ours, tmp_path):
    theirs = played_elsewhere(ours, tmp_path / "theirs.json", wounds=2)
    assert merge(ours, theirs)[1]["relation"] == "newer"
    merge(played(ours, rank=2), theirs, "-o", both := tmp_path / "both.json")
    assert read(both).id == read(ours).id
    assert [merge(both, each)[1]["relation"] for each in (ours, theirs, both)] == [
        "older",
        "older",
        "same",
    ]


def test_a_conflict_writes_nothing_until_it_is_settled(merge, ours, tmp_path):
    theirs = played_elsewhere(ours, tmp_path / "theirs.json", rank=3)
    before = played(ours, rank=2).read_bytes()
    conflicts = [{"part": "Rank", "ours": "2", "theirs": "3", "both": None}]
    code, found = merge(ours, theirs, "-o", ours)
    assert (code, found["conflicts"], found["after"], ours.read_bytes()) == (
        3,
        conflicts,
        None,
        before,
    )
    code, found = merge(ours, theirs, "--prefer", "theirs", "-o", ours)
    assert (code, found["conflicts"], read(ours).rank) == (0, conflicts, 3)


def test_with_no_history_it_asks_unless_given_a_base(merge, ours, tmp_path):
    base, theirs = (
        sent(ours, tmp_path / "base.json"),
        played_elsewhere(ours, tmp_path / "t.json", wounds=1),
    )
    played(ours, rank=2)
    shutil.rmtree(folders.versions_folder())
    code, found = merge(ours, theirs)
    assert (code, found["relation"], len(found["conflicts"])) == (3, "unknown", 2)
    code, found = merge(ours, theirs, "--base", base)
    assert (code, found["relation"], found["after"]["wounds"]) == (0, "diverged", 1)


def test_copies_from_before_ids_are_joined_once(merge, tmp_path):
    theirs = played_elsewhere(ours := written(tmp_path, "griffin"), tmp_path / "t.json", wounds=1)
    assert merge(ours, theirs)[1]["relation"] == "newer"
    code, error = merge(played(ours, rank=2), theirs)
    assert (code, "--same" in error) == (2, True)
    assert merge(ours, theirs, "--same", "-o", ours)[1]["relation"] == "diverged"
    with computer(tmp_path / "their computer"):
        played(theirs, player="Ana")
    assert merge(ours, theirs, "-o", ours)[0] == 0
    assert (read(ours).rank, read(ours).wounds, read(ours).player) == (2, 1, "Ana")


def test_another_game_a_squad_or_a_damaged_file_changes_nothing(merge, ours, tmp_path):
    (tmp_path / "crew").mkdir()
    (broken := tmp_path / "broken.json").write_text("{")
    before = ours.read_bytes()
    for theirs, wanted, words in (
        (written(tmp_path, "mara"), 2, "is a Seven Stats character"),
        (written_squad(tmp_path / "crew"), 2, "is a Cybercore squad"),
        (broken, 1, "ends too soon"),
    ):
        code, error = merge(ours, theirs, "--same", "-o", ours)
        assert (code, words in error, ours.read_bytes()) == (wanted, True, before)


def test_a_squads_members_match_by_file_from_another_folder(merge, tmp_path):
    ours = played(written_squad(tmp_path))
    members = [{"path": f"../{name}.json"} for name in ("vex", "koda", "doc")]
    theirs = played_elsewhere(ours, tmp_path / "club" / "squad.json", members=members)
    _, found = merge(played(ours, name="Owls"), theirs, "-o", ours)
    assert [each["text"] for each in found["changes"]] == ["Members: griffin.json removed"]
    assert (read(ours).name, read(ours).members[0].path) == ("Owls", "vex.json")
    merge(ours, theirs, "-o", elsewhere := tmp_path / "club" / "both.json")
    assert read(elsewhere).members[0].path == "../vex.json"


class TestAForm:
    def test_it_comes_home_once_to_a_renamed_character_and_brings_back_no_healed_harm(
        self, merge, ours
    ):
        form = in_pdfium(form_of(ours), [*taps("Patch", 1, 2), *taps("Wound"), *notes("Met Kai.")])
        played(ours, name="Kit", notes="Owes Doc.")
        for _ in range(2):
            assert merge(ours, form, "-o", ours)[0] == 0
            assert (read(ours).consumables[0].count, read(ours).notes) == (
                3,
                "Owes Doc.\n\nMet Kai.",
            )
        assert read(ours).wounds == 1
        played(ours, wounds=0)
        in_pdfium(form, taps("Patch", 3))
        assert merge(ours, form, "-o", ours)[0] == 0
        assert (read(ours).consumables[0].count, read(ours).wounds) == (2, 0)
        assert read(ours).notes == "Owes Doc.\n\nMet Kai."

    def test_a_reading_that_is_not_at_hand_is_not_guessed(self, merge, ours):
        merge(ours, form := in_pdfium(form_of(ours), taps("Wound")), "-o", ours)
        played(ours, wounds=0)
        shutil.rmtree(folders.versions_folder())
        code, found = merge(ours, in_pdfium(form, taps("Prone")))
        assert (code, found["relation"], found["conflicts"][0]["part"]) == (3, "unknown", "Harm")

    def test_it_needs_no_history_and_deletes_nothing_that_it_left_out(self, merge, ours):
        played(ours, log=[{"title": "Old"}], equipment=[{"name": "Rope", "note": "cut"}])
        form = in_pdfium(form_of(ours, "--no-notes"), taps("HITS", 1, 2))
        before = read(played(ours, rank=2))
        shutil.rmtree(folders.versions_folder())
        assert merge(ours, form, "-o", ours)[0] == 0
        assert read(ours).but(ancestry=()) == before.but(hits_marked=2, ancestry=())

    def test_an_untouched_one_is_the_same_version(self, merge, ours):
        _, found = merge(played(ours, log=[{"title": "Old"}]), form_of(ours))
        assert (found["relation"], found["changes"]) == ("same", [])

    def test_a_clear_one_that_comes_to_a_hurt_sheet_is_asked_about_once(self, merge, ours):
        form = in_pdfium(form_of(played(ours, wounds=3), "--clear"), taps("Prone"))
        code, found = merge(ours, form)
        assert (code, [each["part"] for each in found["conflicts"]]) == (3, ["Harm"])
        merge(ours, form, "--prefer", "ours", "-o", ours)
        assert merge(ours, in_pdfium(form, taps("Patch", 1)), "-o", ours)[0] == 0
        assert (read(ours).wounds, read(ours).prone, read(ours).consumables[0].count) == (
            3,
            True,
            4,
        )

    def test_the_gms_form_brings_the_gms_evening_with_it(self, merge, ours, tmp_path):
        theirs = played_elsewhere(ours, tmp_path / "gm.json", wounds=2)
        with computer(tmp_path / "their computer"):
            form = form_of(theirs)
        assert merge(played(ours, rank=2), form, "-o", ours)[0] == 0
        assert (read(ours).rank, read(ours).wounds) == (2, 2)

    @pytest.mark.parametrize("flag", ["--no-notes", "--log"])
    @pytest.mark.parametrize("sends_file_too", [False, True])
    def test_what_a_newer_one_left_out_is_not_deleted_on_the_way_back(
        self, merge, ours, tmp_path, flag, sends_file_too
    ):
        gms, diary = sent(ours, tmp_path / "gm.json"), [{"date": "2026-12-05", "title": "Diary"}]
        played(ours, journal=diary, notes=f"{read(ours).notes}\n\nSecret.", log=[{"title": "Mine"}])
        form = in_pdfium(form_of(ours, flag), taps("Wound"))
        with computer(tmp_path / "gm"):
            assert merge(played(gms, player="Ana"), form, "-o", gms)[0] == 0
            if sends_file_too:
                merge(gms, ours, "-o", gms)
                assert (read(gms).journal, read(gms).left_out) == (read(ours).journal, ())
        before = read(ours)
        assert merge(ours, gms, "-o", ours)[0] == 0
        assert as_separate(read(ours)) == as_separate(before).but(wounds=1, player="Ana")

    def test_two_of_one_version_each_count(self, merge, ours):
        first = form_of(ours).rename(ours.with_name("first.pdf"))
        second = in_pdfium(form_of(ours), [*taps("Patch", 1), *notes("Two.")])
        for form in in_pdfium(first, [*taps("Wound"), *notes("One.")]), second:
            assert merge(ours, form, "-o", ours)[0] == 0
        assert (read(ours).wounds, read(ours).notes[-10:]) == (1, "One.\n\nTwo.")

    def test_of_several_it_takes_the_one_with_our_id(self, merge, ours, tmp_path):
        (tmp_path / "twin").mkdir()
        twin = played(written(tmp_path / "twin", "griffin"))
        pdf = tmp_path / "a.pdf"
        assert main(["pdf", str(twin), str(ours), "--fillable", "-o", str(pdf)]) == 0
        in_pdfium(pdf, taps("HITS", 1, 2, 3, page=1))
        assert [len(merge(each, pdf)[1]["changes"]) for each in (twin, ours)] == [0, 1]


class TestAFormThatComesHomeAgain:
    def test_boxes_that_were_cleared_are_news_unless_it_is_an_old_save(self, merge, ours):
        merge(ours, form := in_pdfium(form_of(ours), taps("HITS", 1, 2, 3)), "-o", ours)
        code, found = merge(ours, in_pdfium(form, taps("HITS", 1, 2, 3)))
        assert (code, found["relation"]) == (3, "diverged")
        assert [each["part"] for each in found["conflicts"]] == [
            "This form lacks what was on it when you last brought it in"
        ]
        assert merge(ours, form, "--prefer", "ours")[1]["after"]["hits"] == 15
        merge(ours, form, "--prefer", "theirs", "-o", ours)
        assert read(ours).hits_marked == 0
        assert merge(ours, form)[1]["changes"] == []

    @pytest.mark.parametrize(("answer", "left"), [("both", 750), ("theirs", 950), ("ours", 800)])
    def test_a_signed_number_that_was_replaced_is_further_or_in_all(
        self, merge, ours, answer, left
    ):
        form = form_of(played(ours, further_stats=[{"name": "Credits", "value": 1000}]))
        [box] = (tooltip for _, tooltip, *_ in fields_of(form) if "Credits" in tooltip)
        merge(ours, in_pdfium(form, typed(box, "-200")), "-o", ours)
        assert merge(ours, in_pdfium(form, typed(box, "-50")), "-o", ours)[0] == 3
        merge(ours, form, "--prefer", answer, "-o", ours)
        assert read(ours).further_stats[0].value == left

    def test_the_question_about_such_a_number_says_what_each_answer_counts(
        self, merge, ours, capsys
    ):
        form = form_of(played(ours, further_stats=[{"name": "Credits", "value": 1000}]))
        [box] = (tooltip for _, tooltip, *_ in fields_of(form) if "Credits" in tooltip)
        merge(ours, in_pdfium(form, typed(box, "-200")), "-o", ours)
        main(["merge", str(ours), str(in_pdfium(form, typed(box, "-50")))])
        assert [line.strip() for line in capsys.readouterr().out.splitlines()][-4:] == [
            "Credits: the form said −200 when you last brought it in, and now says −50",
            "ours (only the old one): −200, as before",
            "theirs (only the new one): −50, in place of −200",
            "both (count both): −200, and then −50",
        ]

    @pytest.mark.parametrize("keeps_annotation_names", [True, False])
    def test_two_whose_subject_was_dropped_do_not_undo_each_other(
        self, merge, ours, keeps_annotation_names
    ):
        first = in_pdfium(form_of(ours).rename(ours.with_name("first.pdf")), taps("Wound"))
        second = in_pdfium(form_of(ours), taps("Patch", 1))
        for form in first, second:
            writer = pypdf.PdfWriter(clone_from=form)
            writer.metadata = {"/Keywords": writer.metadata["/Keywords"]}
            for annotation in () if keeps_annotation_names else writer.pages[0]["/Annots"]:
                del annotation.get_object()["/NM"]
            writer.write(form)
            _, found = merge(ours, form, "--prefer", "ours", "-o", ours)
        assert (read(ours).wounds, read(ours).consumables[0].count) == (1, 4)
        assert len(found["conflicts"]) == (not keeps_annotation_names)


def test_a_ticked_form_with_no_common_version_brings_its_ticks_and_asks_about_the_rest(
    merge, ours, tmp_path
):
    theirs = played_elsewhere(ours, tmp_path / "gm.json", rank=3)
    with computer(tmp_path / "their computer"):
        form = in_pdfium(form_of(theirs), taps("Wound"))
    played(ours, player="Ana")
    shutil.rmtree(folders.versions_folder())
    code, found = merge(ours, form)
    assert (code, [each["part"] for each in found["conflicts"]]) == (3, ["Player", "Rank"])
    assert [each["part"] for each in found["changes"]] == ["Harm"]


@pytest.mark.parametrize("flags", [(), ("--roster",)])
def test_a_deletion_holds_when_the_file_follows_its_export(merge, ours, tmp_path, flags):
    diary = [{"date": "2026-12-05", "title": title} for title in ("Old", "New")]
    played(ours, journal=diary[:1], equipment=[{"name": "Rope"}], notes="Secret.")
    theirs = played_elsewhere(ours, tmp_path / "gm" / "0.json", journal=diary, rank=2)
    (squad := theirs.with_name("squad.json")).write_text(
        json.dumps(values("squad", members=[{"path": theirs.name}]))
    )
    with computer(theirs.parent / "their computer"):
        pdf = tmp_path / "a.pdf"
        assert main(["pdf", str(squad if flags else theirs), *flags, "-o", str(pdf)]) == 0
    assert merge(ours, pdf, "-o", ours)[0] == 0
    played(ours, journal=[], equipment=[], notes="")
    assert merge(ours, theirs, "-o", ours)[0] == 0
    sheet = read(ours)
    assert [each.title for each in sheet.journal.root] == ["New"]
    assert (sheet.rank, sheet.equipment, sheet.notes, sheet.left_out) == (2, (), "", ())


def test_prefer_both_settles_only_what_has_a_both(merge, ours, tmp_path):
    patches = {"consumables": [{"name": "Patch", "count": 4}]}
    theirs = played_elsewhere(ours, tmp_path / "theirs.json", **patches, rank=2)
    assert merge(played(ours, **patches), theirs)[0] == 3
    merge(ours, theirs, "--prefer", "both", "-o", both := tmp_path / "both.json")
    assert read(both).consumables[0].count == 3
    assert merge(played(ours, rank=3), theirs, "--prefer", "both")[0] == 3


@pytest.mark.skipif(not shutil.which("git") or sys.platform == "win32", reason="needs git and sh")
class TestAsGitsMergeDriver:
    """With the two files of the manual's recipe, as they stand there."""

    @pytest.fixture
    def git(self, tmp_path):
        def git(*words):
            who = ("-c", "user.name=test", "-c", "user.email=test@example.invalid")
            subprocess.run(["git", "-C", tmp_path, *who, *words], check=True, capture_output=True)

        manual = (Path(__file__).parents[2] / "docs" / "command-line.md").read_text("utf-8")
        [driver] = re.findall(r" +\[merge .*\n.*\n", manual)
        [pattern] = re.findall(r"\S+ merge=cybersheet\n", manual)
        git("init", "-b", "home")
        with (tmp_path / ".git" / "config").open("a") as config:
            config.write(driver.replace("= cybersheet", f"= {sys.executable} -m cybersheet"))
        (tmp_path / ".gitattributes").write_text(pattern)
        (tmp_path / "characters").mkdir()
        return git

    def branches_merged(self, git, in_the_club, at_home):
        git("add", ".")
        git("commit", "-m", "Start")
        for switch, edit in (("-c", "club"), in_the_club), (("home",), at_home):
            git("switch", *switch)
            edit()
            git("add", ".")
            git("commit", "-m", "Play")
        git("merge", "club", "-m", "Merge")

    @pytest.mark.parametrize("has_id", [True, False])
    def test_it_merges_a_sheet_and_leaves_other_json_to_git(self, git, tmp_path, has_id):
        path = written(tmp_path / "characters", "griffin", name="Żaneta")
        (other := tmp_path / "map.json").write_text("a\n\n\n\nb\n")
        if has_id:
            played(path)

        def edit(old, new, **keys):
            played(path, **keys)
            other.write_text(other.read_text().replace(old, new))

        self.branches_merged(git, lambda: edit("a", "A", wounds=2), lambda: edit("b", "B", rank=2))
        assert (read(path).name, read(path).rank, read(path).wounds) == ("Żaneta", 2, 2)
        assert other.read_text().split() == ["A", "B"]

    def test_it_merges_a_sheet_that_both_branches_added(self, git, ours, tmp_path):
        path = tmp_path / "characters" / "griffin.json"
        self.branches_merged(
            git,
            lambda: played(sent(ours, path), wounds=2),
            lambda: played(sent(ours, path), rank=2),
        )
        assert (read(path).rank, read(path).wounds) == (2, 2)
