"""From the shortcut to a painted roll dialog, among ten full sheets."""

import gc
import os
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from statistics import median

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from cybersheet.ui.app import create_application
from tests.benchmarks.editing import idle
from tests.benchmarks.measuring import Figure, timings, veteran
from tests.characters import save_sheet, sheet
from tests.ui.player import Player, settle

STARTS = 7  # as each has only one first time


def openings(paths):
    create_application()
    player, found = Player(*paths), []
    gc.freeze()  # as the app does

    def show():
        QTest.keyClick(player.window, Qt.Key.Key_1, Qt.KeyboardModifier.ControlModifier)
        while not QApplication.activeModalWidget().windowHandle().isExposed():
            QApplication.processEvents()
        settle()

    for _ in range(7):
        player.settle()
        QTest.qWaitForWindowActive(player.window)
        idle(0.3)  # for the look at every file that follows the window's coming to the front
        found += timings(show, 1)
        idle(0.1)
        player.top.reject()
    player.leave()
    Path(os.environ["XDG_CONFIG_HOME"], "cybersheet/settings.json").unlink()
    return found


def figures(home):
    paths = [Path(home, f"{number}.json") for number in range(10)]
    for character in "vex", "mara":
        game, full = sheet(character).game.label, veteran(character)
        for path in paths:
            save_sheet(path, full)
        with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
            runs = list(pool.map(openings, [paths] * STARTS))
        first, later = [run[0] for run in runs], [each for run in runs for each in run[1:]]
        yield Figure(f"{game}: open a roll dialog, the first time", median(first), "ms", 60)
        yield Figure(f"{game}: open a roll dialog, later", median(later), "ms", 60)
