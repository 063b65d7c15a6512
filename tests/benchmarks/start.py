"""From starting the process to the end of its first paint."""

import os
import subprocess
import sys
import tempfile
import time
from itertools import product
from pathlib import Path
from statistics import median

from tests.benchmarks.measuring import PAIRS, Figure
from tests.characters import written

REPORTING = """
def report_when_painted(window_class):
    from PySide6.QtCore import QTimer
    def report():
        import os
        print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0], flush=True)
        os._exit(0)
    window_class.paintEvent = lambda *_: QTimer.singleShot(0, report)
"""
EMPTY = f"""{REPORTING}
from PySide6.QtWidgets import QApplication, QMainWindow
class Window(QMainWindow): pass
report_when_painted(Window)
application, window = QApplication([]), Window()
window.resize(1280, 700)
window.show()
application.exec()
"""
# Through the app's own start, so that it imports all in its own order.
APP = f"""{REPORTING}
from contextlib import contextmanager
from cybersheet.cli import main, window
@contextmanager
def then_reporting(start_qt=window.explaining_failure):
    with start_qt():
        yield
    from cybersheet.ui.shell.window import MainWindow
    report_when_painted(MainWindow)
window.explaining_failure = then_reporting
main()
"""


def started(variables, *arguments):
    with (
        tempfile.TemporaryDirectory() as locks
    ):  # or it would find the last run's, as after a crash
        variables = os.environ | variables | {"XDG_RUNTIME_DIR": locks}
        command, start = [sys.executable, "-c", *arguments], time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=variables) as process:
            peak = int(process.stdout.readline())
            return time.perf_counter() - start, peak / 1024


def figures(home):
    games = ("vex", "Cybercore"), ("mara", "Seven Stats")
    screens = ("on screen", {}), ("offscreen", {"QT_QPA_PLATFORM": "offscreen"})
    for (character, game), (where, variables) in product(games, screens):
        path, name = written(Path(home), character), f"{game}, {where}"
        Path(home, "CONFIG/cybersheet/settings.json").unlink(missing_ok=True)
        pairs = [(started(variables, EMPTY), started(variables, APP, path)) for _ in range(PAIRS)]
        app = median(ours[0] for _, ours in pairs)
        yield Figure(f"{name}: start to a painted sheet", app * 1000, "ms")
        ratio = median(ours[0] / floor[0] for floor, ours in pairs)  # of neighbours, against drift
        yield Figure(f"{name}: against an empty window", ratio, "×", 4.2)
        yield Figure(f"{name}: peak memory", max(ours[1] for _, ours in pairs), "MiB")
