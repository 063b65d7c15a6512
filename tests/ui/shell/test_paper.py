"""Export PDF, Print, and a form's way home, through the window."""

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtPrintSupport import QPrintDialog, QPrintPreviewWidget
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QLineEdit,
    QSpinBox,
)

from cybersheet.games.model.sheet import Game
from cybersheet.printing.options import PrintOptions
from cybersheet.printing.pdf import export_pdf
from cybersheet.storage.app_data import settings
from cybersheet.storage.sheets.sheet_files import open_file
from cybersheet.ui.shell.sheet_view import SheetView
from cybersheet.ui.widgets.controls.tabs import UNSAVED
from tests.characters import contents_of, griffin, mara, save_sheet, values, vex, written
from tests.pdfs import Pdf
from tests.printing.choices import EFFECTS, USUAL, full_sheet, traits
from tests.printing.readers import in_pdfium, taps
from tests.processes import disk_full_at, linux_only
from tests.squads import squad_of
from tests.ui import hands
from tests.ui.hands import export
from tests.ui.progress import watching_progress

CONTROLS = {
    "paper": "Letter",
    "clear": "Boxes left clear",
    "blank": "Blank sheet",
    "log": "With the log",
    "notes": "With the notes",
    "fillable": "Boxes to tick in a PDF reader",
    "attach": "Attach the sheet’s data",
    "backup": "Attach all of it, as a backup",
}
EACH = "A separate PDF for each member"


def bring(player, path):
    with player.answering(path):
        player.press("Ctrl+O")
    player.settle()


class TestChoices:
    def test_every_one_is_remembered(self, start, tmp_path):
        player = start(written(tmp_path, "vex"), written(tmp_path, "mara"))

        def ticks():
            player.press("Ctrl+E")
            found = {each.text() for each in player.widgets(QAbstractButton) if each.isChecked()}
            player.press("Escape")
            return found

        chosen = {"Boxes left clear", "Letter", "With the log", "All 2 open sheets"}
        chosen.add("Boxes to tick in a PDF reader")
        export(player, tmp_path / "a.pdf", *chosen, "With the notes", "Attach the sheet’s data")
        assert ticks() == chosen

    def test_a_phones_pages_are_remembered_and_are_not_for_a_printer(self, start, tmp_path):
        player = start(written(tmp_path, "vex"))
        export(player, tmp_path / "a.pdf", "Phone")
        assert Pdf(export(player, tmp_path / "b.pdf", "With the log")).sizes[0] == (240, 500)
        player.press("Ctrl+P")
        papers = {each.text(): each.isChecked() for each in player.widgets(QAbstractButton)}
        assert ("Phone" in papers, papers["A4"] or papers["Letter"]) == (False, True)
        player.click("Letter", "Preview…")
        player.press("Escape")
        assert Pdf(export(player, tmp_path / "c.pdf", "With the log")).sizes[0] == (240, 500)
        player.press("Ctrl+P")
        assert player.find("Letter").isChecked()

    def test_private_notes_stay_off_the_page_and_out_of_the_sheet_inside(self, start, tmp_path):
        # With a second tab, or the welcome page would be reading the file as it is deleted.
        player = start(written(tmp_path, "mara"), written(tmp_path, "vex", notes="Secret"))
        path = export(player, tmp_path / "a.pdf", "With the notes")
        assert ("Secret" in Pdf(path).text, open_file(path).sheets[0].notes) == (False, "")
        player.press("Ctrl+W")
        (tmp_path / "vex.json").unlink()
        bring(player, path)
        assert "Vex was exported without the notes." in player.text
        with player.answering(tmp_path / "copy.json"):
            player.press("Ctrl+S")
        assert open_file(tmp_path / "copy.json").sheets[0].left_out == ("notes",)

    def test_a_backup_is_never_remembered_and_needs_the_notes(self, start, tmp_path):
        player = start(written(tmp_path, "vex"))
        export(player, tmp_path / "a.pdf", CONTROLS["backup"])
        player.press("Ctrl+E")
        assert not (backup := player.find(CONTROLS["backup"])).isChecked()
        player.click(CONTROLS["backup"], "With the notes")
        assert (backup.isChecked(), backup.isEnabled()) == (False, False)

    def test_a_squads_default_is_a_pdf_for_each_member(self, start, tmp_path):
        twins = (values("vex", notes=secret) for secret in ("Owes Doc", "Is the mole"))
        player = start(squad_of(tmp_path, *twins))
        (folder := tmp_path / "forms").mkdir()
        export(player, folder, CONTROLS["fillable"])
        notes = {path.name: [s.notes for s in open_file(path).sheets] for path in folder.iterdir()}
        assert notes == {"Vex.pdf": ["Owes Doc"], "Vex 2.pdf": ["Is the mole"]}
        ticked = in_pdfium(folder / "Vex.pdf", taps("Prone")).read_bytes()
        player.press("Ctrl+E")
        with player.answering(folder, "Cancel") as asked:
            player.click("Export…")
        assert asked[1] == "forms already has Vex.pdf and Vex 2.pdf."
        assert (folder / "Vex.pdf").read_bytes() == ticked

    def test_a_squad_offers_its_members_or_its_roster(self, start, tmp_path):
        player = start(squad_of(tmp_path, values("vex"), values("griffin")))
        pages = Pdf(export(player, tmp_path / "a.pdf", EACH)).pages
        assert [page.split()[0] for page in pages] == ["Vex", "Griffin"]
        [page] = Pdf(export(player, tmp_path / "b.pdf", "The roster")).pages
        assert page.startswith("Nightjar")

    def test_all_open_sheets_has_a_squads_members_once_and_not_the_squad(self, start, tmp_path):
        player = start(squad_of(tmp_path, values("vex"), values("griffin")), tmp_path / "1.json")
        path = export(player, tmp_path / "a.pdf", "All 2 open sheets")
        assert contents_of(path) == [vex(), griffin()]


@linux_only
class TestPrintToFile:
    @pytest.fixture
    def player(self, start, tmp_path):
        names = ("Ada", "Bea", "Cy")
        return start(squad_of(tmp_path, *(values("vex", name=name) for name in names)))

    @staticmethod
    def print_to(player, path, pages=None, reverse=False):
        def answer():
            if not isinstance(dialog := QApplication.activeModalWidget(), QPrintDialog):
                return
            timer.stop()
            dialog.findChild(QLineEdit, "filename").setText(str(path))
            dialog.findChild(QAbstractButton, "reverse").setChecked(reverse)
            if pages:
                dialog.findChild(QAbstractButton, "printRange").click()
                for name, page in zip(("from", "to"), pages, strict=True):
                    dialog.findChild(QSpinBox, name).setValue(page)
            dialog.accept()

        player.press("Ctrl+P", "Return")
        timer = QTimer()
        timer.timeout.connect(answer)
        timer.start(1)
        player.click("Print…")

    @pytest.mark.parametrize(
        ("pages", "reverse", "names"), [((2, 2), False, "Bea"), ((2, 9), True, "Cy Bea")]
    )
    def test_it_obeys_the_range_and_order(self, player, tmp_path, pages, reverse, names):
        self.print_to(player, path := tmp_path / "out.pdf", pages, reverse)
        assert [page.split()[0] for page in Pdf(path).pages] == names.split()
        assert player.top is player.window

    def test_a_range_past_the_end_is_named(self, player, tmp_path):
        self.print_to(player, path := tmp_path / "out.pdf", (7, 8))
        assert ("the last is page 3" in player.top.text(), path.exists()) == (True, False)

    def test_it_never_replaces_a_sheet(self, player, tmp_path):
        before = (path := tmp_path / "0.json").read_bytes()
        self.print_to(player, path)
        assert ("never replaces a sheet" in player.top.text(), path.read_bytes()) == (True, before)

    def test_a_full_disk_is_named_and_the_old_file_kept(self, player, tmp_path):
        (path := tmp_path / "out.pdf").write_text("good")
        with disk_full_at(5_000):
            self.print_to(player, path)
        assert ("Nothing was printed" in player.top.text(), path.read_text()) == (True, "good")


class TestALongJob:
    @pytest.fixture
    def player(self, start, tmp_path):
        return start(squad_of(tmp_path, *[values("vex")] * 3))

    def test_it_counts_the_sheets_and_pages(self, player, tmp_path):
        with watching_progress() as said:
            export(player, path := tmp_path / "out.pdf", EACH)
        stages = "Preparing member", "Preparing sheet", "Laying out sheet", "Drawing page"
        assert said == [f"{stage} {n} of 3…" for stage in stages for n in (1, 2, 3)]
        assert (len(Pdf(path).pages), player.top) == (3, player.window)

    @pytest.mark.parametrize("stage", ["Laying out sheet 2 of 3…", "Drawing page 2 of 3…"])
    def test_a_cancelled_export_leaves_no_file_and_can_be_tried_again(
        self, player, tmp_path, stage
    ):
        before = set(tmp_path.iterdir())
        with watching_progress(stage) as said:
            export(player, path := tmp_path / "out.pdf", EACH)
        assert (said[-1], set(tmp_path.iterdir())) == (stage, before)
        with player.answering(path):
            player.click("Export…")
        assert len(Pdf(path).pages) == 3

    def test_a_cancelled_preview_never_opens(self, player):
        with watching_progress("Drawing page 2 of 3…") as said:
            player.press("Ctrl+P", "Return")
        assert (said[-1], player.top) == ("Drawing page 2 of 3…", player.window)


def test_print_previews_the_chosen_sheets(start, tmp_path):
    player = start(written(tmp_path, "vex"), written(tmp_path, "mara"))
    player.press("Ctrl+P")
    player.click("All 2 open sheets", "Preview…")
    assert player.top.findChild(QPrintPreviewWidget).pageCount() == 2
    player.top.reject()


class TestEachOptionReachesTheOutput:
    @pytest.mark.parametrize("option", [None, *EFFECTS])
    def test_of_export(self, start, tmp_path, option):
        game = Game.CYBERCORE
        settings.update(paper="a4")
        save_sheet(path := tmp_path / "full.json", full_sheet(game))
        player = start(path)
        out = export(player, tmp_path / "out.pdf", *[CONTROLS[option]] if option else [])
        assert traits(out, game) == USUAL | EFFECTS.get(option, {})

    @pytest.mark.parametrize("every", [False, True])
    def test_other_tabs_are_exported_only_if_asked(self, start, tmp_path, every):
        player = start(written(tmp_path, "vex"), written(tmp_path, "mara"))
        out = export(player, tmp_path / "out.pdf", *["All 2 open sheets"] * every)
        assert contents_of(out) == [vex()] * every + [mara()]


class TestAPdfOfMany:
    @pytest.fixture
    def path(self, qapp, tmp_path):
        export_pdf(path := tmp_path / "all.pdf", [vex(), griffin(), mara()], PrintOptions())
        return path

    def test_each_gets_a_tab_and_only_the_first_is_built(self, start, path, tmp_path):
        player = start(written(tmp_path, "vex", name="Koda"))
        hands.drop(player, path)
        tabs = player.find("Open sheets")
        names = [tabs.tabText(index).removesuffix(UNSAVED) for index in range(tabs.count())]
        assert (names, tabs.currentIndex()) == (["Koda", "Vex", "Griffin", "Mara"], 1)
        assert len(player.window.findChildren(SheetView)) == 2

    def test_what_is_said_of_it_at_the_start_is_not_covered(self, start, path):
        window = start(path).window
        siblings = [each for each in window.children() if each in (window.toast, window.menuBar())]
        assert (siblings[-1], window.toast.isVisible()) == (window.toast, True)
        assert "as new sheets. Save them" in window.toast.label.text()

    @pytest.mark.parametrize("stage", ["Reading page 2 of 3…", "Reading sheet 3 of 3…"])
    def test_reading_it_can_be_cancelled(self, start, path, stage):
        player = start()
        with watching_progress(stage):
            hands.drop(player, path)
        assert (player.window.workspace.documents, player.top) == ([], player.window)


def test_a_blank_sheet_has_no_use_for_the_other_choices(play):
    player = play()
    player.press("Ctrl+E")
    notes = player.find("With the notes")
    player.click("Blank sheet")
    assert not notes.isEnabled()
    player.click("Boxes left clear")
    assert notes.isEnabled()
