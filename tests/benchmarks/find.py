"""Find, on a full sheet and on a board in a fight."""

import gc
from itertools import cycle
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from cybersheet.ui.app import create_application
from tests.benchmarks.measuring import timed
from tests.ui.player import Player, settle
from tests.ui.tour import FILES

SEARCHES = "dodge", "level up", "e", "wound"


def figures(home):
    create_application()
    for kind in "cybercore", "sevenstats board":
        player = Player(FILES[kind](Path(home)))
        gc.freeze()  # as the app does
        QTest.qWaitForWindowActive(player.window)
        yield from _in(player, "a board" if "board" in kind else "a full sheet")
        player.leave()


def _in(player, where):
    def open_and_close():
        player.window.open_find()
        player.window.repaint()
        QTest.keyClick(player.window.focusWidget(), Qt.Key.Key_Escape)

    yield timed(f"Find, on {where}: open it", open_and_close, 60, 7)
    player.press("Ctrl+F", "Down")
    typing = [key for text in SEARCHES for key in (*text, *[Qt.Key.Key_Backspace] * len(text))]
    field, keys = player.window.focusWidget(), cycle(typing)

    def press():
        QTest.keyClick(field, next(keys))
        settle()

    yield timed(f"Find, on {where}: a key", press, 16, 3 * len(typing))
