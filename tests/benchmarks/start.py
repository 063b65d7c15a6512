"""From starting the process to the end of its first paint."""

import os
import subprocess
import sys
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
# The real entry point. The window's class exists by the time that it imports a game's pages.
APP = f"""{REPORTING}
import sys
class Onlooker:
    def find_spec(name, *_):
        if name in ("cybersheet.ui.cybercore", "cybersheet.ui.sevenstats"):
            report_when_painted(sys.modules["cybersheet.ui.shell.window"].MainWindow)
sys.meta_path.insert(0, Onlooker)
from cybersheet.cli import main
main()
"""


def started(variables, *arguments):
    command, start = [sys.executable, "-c", *arguments], time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | variables) as process:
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
        yield Figure(f"{name}: against an empty window", ratio, "×", 3)
        yield Figure(f"{name}: peak memory", max(ours[1] for _, ours in pairs), "MiB", 100)
