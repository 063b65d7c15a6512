"""A board of eight members and twenty foes, and one of a hundred foes."""

import gc
import time
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from cybersheet.ui.app import create_application
from cybersheet.ui.cybercore.board.board import Board
from tests.benchmarks.measuring import Figure, memory, timings
from tests.benchmarks.waiting import longest_stall
from tests.characters import stats
from tests.ui.cybercore.fights import CARBINE, HUSK, SENTRY, on, written_fight
from tests.ui.player import Player, settle

TIMES = 5
VOLLEY = "Ctrl+3", "Roll the rest"
A_HIT = "Ctrl+2", "Roll for me", "Hit (H)"


def opened(player, folder, count):
    """No two members are alike, so none shares another's forecast."""
    folder.mkdir()
    members = {
        f"member{n}": {"rank": 3, "stats": stats("griffin", mass=1 + n), "weapons": [CARBINE]}
        for n in range(8)
    }
    pairs = islice(zip(cycle(members), cycle([HUSK, HUSK, SENTRY])), count)
    player.window.files.open([written_fight(folder, members, foes=[on(*pair) for pair in pairs])])
    player.settle()
    return player.window.view.findChild(Board)


def applying(player, keys, *buttons):
    """From Apply to the end of the board's repaint."""
    found = []
    for _ in range(TIMES):
        player.press(keys)
        player.click(*buttons)
        found += timings(lambda: (player.top.accept(), settle()), 1)
        player.settle()
        player.press("Ctrl+Z")
    return median(found)


def figures(home):
    create_application()
    player = Player()
    gc.freeze()  # as the app does
    board, start = opened(player, Path(home, "20"), 20), time.perf_counter()
    stall = longest_stall(lambda: board.outlooks.is_complete)
    yield Figure("20 foes: every danger figure", (time.perf_counter() - start) * 1000, "ms", 2000)
    yield Figure("20 foes: longest stall meanwhile", stall, "ms", 100)
    yield Figure("20 foes: a member's attack, painted", applying(player, *A_HIT), "ms", 100)
    yield Figure("20 foes: all their attacks, painted", applying(player, *VOLLEY), "ms", 100)
    yield Figure("20 foes: peak memory", memory("VmHWM"), "MiB")
    player.press("Ctrl+Shift+P")
    player.window.players_screen.window.resize(1920, 1080)
    for act, keys in {"a member's attack": A_HIT, "all their attacks": VOLLEY}.items():
        yield Figure(f"20 foes, with the screen: {act}", applying(player, *keys), "ms", 100)
    player.window.players_screen.close()
    player.window.workspace.close(player.document)

    board, start = opened(player, Path(home, "100"), 100), time.perf_counter()
    stall = longest_stall(lambda: board.outlooks.is_complete)
    yield Figure("100 foes: every danger figure", (time.perf_counter() - start) * 1000, "ms")
    yield Figure("100 foes: longest stall meanwhile", stall, "ms")
    yield Figure("100 foes: a member's attack, painted", applying(player, *A_HIT), "ms")
    yield Figure("100 foes: peak memory", memory("VmHWM"), "MiB")
    player.leave()
