"""From a key press to the end of the repaint that it causes."""

import gc
import time
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from cybersheet.printing.drawing.portrait import portrait_image
from cybersheet.ui.app import create_application
from tests.benchmarks.measuring import Figure, timings, veteran
from tests.characters import save_sheet, sheet
from tests.ui.player import Player, settle

EDITS = 500


def idle(seconds):
    """QTest.qWait would keep the interpreter's lock from the thread that writes recovery copies."""
    time.sleep(seconds)
    settle()


def edits(player, name, field, *keys):
    widget, keys = player.find(field), cycle(keys)
    widget.setFocus()
    player.document.mark_unsaved()  # or each pair of edits would end on a saved sheet

    def edit():
        before = player.sheet
        QTest.keyClick(widget, next(keys))
        settle()
        assert player.sheet is not before

    found = []
    for _ in range(EDITS):  # paced, so that recovery copies are written meanwhile
        found += timings(edit, 1)
        idle(0.01)
    yield Figure(f"{name}, median", median(found), "ms", 8)
    yield Figure(f"{name}, 99th percentile", quantiles(found, n=100)[-1], "ms", 16)


def opening(player, name, path):
    workspace, found = player.window.workspace, []
    for _ in range(11):
        workspace.close(workspace.find(path))
        portrait_image.cache_clear()
        idle(0.05)
        found += timings(lambda: (player.window.files.open([path]), settle()), 1)
    return Figure(f"{name}: open and show a full sheet, median", median(found), "ms", 200)


def figures(home):
    create_application()
    for character, stat in ("vex", "Mass"), ("mara", "Strength"):
        game = sheet(character).game.label
        for count, each in (1, sheet(character)), (10, veteran(character)):
            paths = [Path(home, f"{number}.json") for number in range(count)]
            for path in paths:
                save_sheet(path, each)
            player = Player(*paths)
            gc.freeze()  # as the app does
            for _ in paths:
                player.press("Ctrl+Tab")
            QTest.qWaitForWindowActive(player.window)
            name = f"{game}, {'1 sheet' if count == 1 else '10 full sheets'}"
            yield from edits(player, f"{name}: edit a stat", stat, Qt.Key.Key_Up, Qt.Key.Key_Down)
            if count > 1:
                if character == "vex":
                    keys = Qt.Key.Key_Right, Qt.Key.Key_Left
                    yield from edits(player, f"{name}: mark a box", "HITS marked", *keys)
                yield opening(player, game, paths[0])
            player.leave()
            Path(home, "CONFIG/cybersheet/settings.json").unlink()
