"""Merging another copy, and saving beside a long history."""

import gc
from pathlib import Path
from statistics import median

from cybersheet.games.copies.lineage import as_written
from cybersheet.games.model.log import LOG_LENGTH
from cybersheet.storage.app_data.versions import Reason, Versions
from cybersheet.storage.sheets.sheet_files import Save, save_sheets
from cybersheet.ui.app import create_application
from tests.benchmarks.measuring import ENTRY, Figure, timings
from tests.characters import vex, written
from tests.copies import played, played_elsewhere, read
from tests.ui.player import Player, settle


def log(first, last, hour=20):
    return [
        ENTRY | {"title": f"Grazed {n}", "time": f"2026-12-05T{hour}:00:00"}
        for n in range(first, last)
    ]


def meeting(folder, name, shared, limit):
    """From the drop to the painted dialog. Each side has 50 log entries of its own."""
    folder.mkdir()
    ours = played(written(folder, "vex", log=log(0, shared)))
    theirs = played_elsewhere(
        ours, folder / "theirs.json", wounds=3, log=log(0, shared) + log(0, 50, 21)
    )
    player = Player(played(ours, rank=4, hits_marked=0, log=log(0, shared) + log(0, 50, 22)))
    gc.freeze()  # as the app does
    found = []
    for _ in range(7):
        found += timings(
            lambda: (player.window.files.open([theirs]), settle(), player.top.repaint()), 1
        )
        assert "BOTH CHANGED" in player.text
        player.top.reject()
        settle()
    player.window.files.close(player.document)
    player.leave()
    return Figure(f"{name}, to its painted dialog, median", median(found), "ms", limit)


def saving(folder):
    """By turns, so that the disk treats both alike."""
    sheet = read(path := played(written(folder, "vex")))
    for number in range(500):
        sheet = as_written(sheet.but(player=str(number)))
        Versions(sheet).keep(sheet, Reason.SHARED)
    [(sheet, *_)] = save_sheets([Save(path, sheet)])
    first, later = [], []
    for number in range(21):
        new, old = Save(folder / f"{number}.json", vex()), Save(path, sheet.but(notes=str(number)))
        first += timings(lambda new=new: save_sheets([new]), 1)
        later += timings(lambda old=old: save_sheets([old]), 1)
        sheet = read(path)
    yield Figure("A first save, median", median(first), "ms", None)
    yield Figure(
        "A save with 500 versions kept, against a first save",
        median(later) / median(first),
        "×",
    )


def figures(home):
    create_application()
    yield meeting(Path(home, "usual"), "A usual merge", 200, 100)
    yield meeting(Path(home, "full"), "A merge of two full logs", LOG_LENGTH - 101, 1000)
    yield from saving(Path(home))
