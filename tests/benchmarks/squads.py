"""A board of eight, and one of fifty."""

import gc
from pathlib import Path
from statistics import median

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from cybersheet.ui.app import create_application
from tests.benchmarks.editing import idle
from tests.benchmarks.measuring import Figure, memory, timings
from tests.squads import written_squad
from tests.ui.player import Player, settle

TIMES = 7


def opening(player, path):
    workspace, found = player.window.workspace, []
    for _ in range(TIMES):
        if squad := workspace.find(path):
            workspace.close(squad)
        idle(0.05)
        found += timings(lambda: (player.window.files.open([path]), settle()), 1)
    return found


def attacking(player):
    """Opening the dialog, and from Apply to the end of the board's repaint."""
    opened, applied = [], []
    for _ in range(TIMES):
        QTest.qWaitForWindowActive(player.window)
        opened += timings(
            lambda: (QTest.mouseClick(player.find("Attack"), Qt.MouseButton.LeftButton), settle()),
            1,
        )
        dialog = player.top
        player.click("Roll the rest")
        applied += timings(lambda dialog=dialog: (dialog.accept(), settle()), 1)
        player.settle()
        player.window.workspace.history.undo([player.document])
        idle(0.1)
    return median(opened), median(applied)


def figures(home):
    create_application()
    player = Player()
    gc.freeze()  # as the app does
    for size, limits in (8, (500, 100)), (50, (None, None)):
        (folder := Path(home, str(size))).mkdir()
        path = written_squad(folder, {f"member{number}": {"rank": 3} for number in range(size)})
        opened, name = opening(player, path), f"A squad of {size}"
        yield Figure(f"{name}: open, the first time", opened[0], "ms", limits[0])
        yield Figure(f"{name}: open, median", median(opened), "ms", limits[0])
        dialog, applied = attacking(player)
        yield Figure(f"{name}: open an attack on all, median", dialog, "ms")
        yield Figure(f"{name}: apply and paint it, median", applied, "ms", limits[1])
        yield Figure(f"{name}: peak memory", memory("VmHWM"), "MiB")
        player.window.workspace.close(player.document)
    player.leave()
