"""One file's contents never take the place of another's, or of what is being typed."""

import os

import pytest
from PySide6.QtWidgets import QApplication

from tests.characters import mara, save_sheet, written
from tests.processes import unix_files


class TestGuardsAgainstOverwriting:
    @pytest.mark.parametrize(
        "link",
        [None, pytest.param(os.symlink, marks=unix_files), os.link],
    )
    def test_save_as_never_writes_over_another_tabs_file(self, start, tmp_path, link):
        theirs, ours = written(tmp_path, "vex"), written(tmp_path, "griffin")
        if link:
            link(theirs, tmp_path / "alias.json")
        player, before = start(theirs, ours), theirs.read_bytes()
        # With no suffix typed, the question about replacing is ours, whatever the platform.
        with player.answering(tmp_path / ("alias" if link else "vex"), "Replace", "Cancel"):
            player.press("Ctrl+Shift+S")
        assert (theirs.read_bytes(), player.document.path) == (before, ours)

    def test_export_never_writes_over_another_tabs_file(self, start, tmp_path, qtbot):
        theirs = written(tmp_path, "vex").rename(tmp_path / "vex.pdf")
        player, before = start(theirs, written(tmp_path, "griffin")), theirs.read_bytes()
        player.press("Ctrl+E")
        with player.answering(tmp_path / "vex", "Replace", "OK") as asked:
            player.click("Export…")
            qtbot.waitUntil(lambda: len(asked) == 3)
        assert (theirs.read_bytes(), str(theirs) in asked[-1]) == (before, True)

    @pytest.mark.parametrize(
        ("page", "name", "typed", "value"),
        [
            ("Alt+1", "Name", "Half", lambda sheet: sheet.name),
            ("Alt+1", "Prowess", "4", lambda sheet: sheet.stats.prowess),
            ("Alt+6", "Dice", "2d6", lambda sheet: sheet.table.dice),  # it waits for Enter
        ],
        ids=["text", "number", "dice"],
    )
    def test_a_change_on_disk_never_drops_what_is_being_typed(
        self, start, tmp_path, page, name, typed, value
    ):
        player = start(path := written(tmp_path, "mara"))
        player.press(page)
        player.fill({name: typed})
        save_sheet(path, mara(name="Theirs", table={"dice": "1d20"}))
        player.window.workspace.disk_watch.check()
        player.settle()
        assert (str(value(player.sheet)), QApplication.focusWidget().text()) == (typed, typed)
        assert (player.document.modified, player.sees("Keep mine")) == (True, True)
