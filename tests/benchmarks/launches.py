"""From starting a second launch to the first window's paint of its tab."""

import signal
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from tests.benchmarks.measuring import PAIRS, Figure
from tests.benchmarks.start import APP, EMPTY, started
from tests.characters import written

# It reports each new tab once that is painted, and closes it again.
FIRST = """
from PySide6.QtCore import QTimer
from cybersheet.cli import main
from cybersheet.ui.shell.sheet_view import SheetView
from cybersheet.ui.shell.window import MainWindow
seen = set()
def painted(view, _):
    window = view.window()
    if (key := window.workspace.current.key) not in seen:
        seen.add(key)
        QTimer.singleShot(0, lambda: report(window))
def report(window):
    print(flush=True)
    if len(window.workspace.tabs) > 1:
        window.files.close(window.workspace.current)
SheetView.paintEvent = painted
main()
"""


def handed_over(first, path):
    start = time.perf_counter()
    with subprocess.Popen([sys.executable, "-m", "cybersheet", path]):
        first.stdout.readline()
        taken = time.perf_counter() - start
    time.sleep(0.3)  # for the tab to close
    return taken


def figures(home):
    words = [sys.executable, "-c", FIRST, written(Path(home), "griffin")]
    with subprocess.Popen(words, stdout=subprocess.PIPE) as first:
        try:
            first.stdout.readline()
            for character, game in ("vex", "Cybercore"), ("mara", "Seven Stats"):
                path = written(Path(home), character)
                pairs = [(started({}, EMPTY)[0], handed_over(first, path)) for _ in range(PAIRS)]
                name, taken = f"{game}: a second launch", median(ours for _, ours in pairs)
                yield Figure(f"{name}, to its painted tab", taken * 1000, "ms")
                ratio = median(ours / floor for floor, ours in pairs)
                yield Figure(f"{name}, against an empty window", ratio, "×", 1.5)
            first.send_signal(signal.SIGSTOP)
            alone = median(started({}, APP, path)[0] for _ in range(3))
            yield Figure("Beside a hung window: start to a painted sheet", alone * 1000, "ms", 2000)
        finally:
            first.kill()
    after_kill = started({}, APP, path)[0]
    yield Figure("After a killed window: start to a painted sheet", after_kill * 1000, "ms", 2000)
