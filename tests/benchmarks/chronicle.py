"""A long life: a full log, and 500 entries in the journal."""

import gc
import json
from itertools import cycle
from pathlib import Path
from statistics import median

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from cybersheet.games.model.log import LOG_LENGTH
from cybersheet.ui.app import create_application
from tests.benchmarks.editing import edits, idle
from tests.benchmarks.measuring import ENTRY, Figure, memory, timed, timings
from tests.characters import values
from tests.ui.player import Player, settle

TEXT = "We went in at low tide, and the relay was still talking. " * 10


def long_life(home):
    """Written in pieces, so that making it is not what the memory's peak measures."""
    log = [ENTRY | {"title": f"Grazed {n}", "summary": "2 Hits."} for n in range(LOG_LENGTH)]
    journal = [{"date": "2026-01-01", "title": f"Day {n}", "text": TEXT} for n in range(500)]
    with (path := Path(home, "vex.json")).open("w", encoding="utf-8") as file:
        json.dump(values("vex", log=log, journal=journal), file, indent=2, ensure_ascii=False)
    return path


def figures(home):
    create_application()
    player = Player(path := long_life(home))
    gc.freeze()  # as the app does
    QTest.qWaitForWindowActive(player.window)
    [edit, _] = edits(player, "A long life: edit a stat", "Mass", Qt.Key.Key_Up, Qt.Key.Key_Down)
    yield edit

    player.menu("View", "Chronicle")
    player.click("Rolls too")
    search, words = player.find("Search"), cycle(["GRAZED", "tide", "day 4", "nowhere", "zed 19"])
    yield timed("A long life: search it", lambda: (search.setText(next(words)), settle()), 100)
    yield Figure("A long life: memory at its peak", memory("VmHWM"), "MiB")

    found = []
    for _ in range(5):
        player.window.workspace.close(player.document)
        idle(0.1)
        found += timings(lambda: (player.window.files.open([path]), settle()), 1)
    yield Figure("A long life: open and show it, median", median(found), "ms", 600)
    player.leave()
