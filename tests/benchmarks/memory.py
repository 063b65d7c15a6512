import gc
from itertools import cycle
from pathlib import Path

from PySide6.QtWidgets import QApplication

from cybersheet.ui.app import create_application
from cybersheet.ui.shell.games import ui_for
from tests.benchmarks.editing import idle
from tests.benchmarks.measuring import Figure, memory
from tests.characters import written
from tests.ui.player import Player, settle


def figures(home):
    create_application()
    player, paths = Player(), cycle([written(Path(home), name) for name in ("vex", "mara")])

    def after_opening(count, pause=0):
        for _ in range(count):
            player.window.files.open([next(paths)])
            player.document.turn_to(1)
            ui_for(player.sheet).acts[0].run(player.editor, player.window)
            settle()
            idle(pause)
            QApplication.activeModalWidget().reject()
            player.window.files.close(player.document)
            settle()
        idle(1.5)  # for what follows a pause, such as speech
        gc.collect()
        counts = len(QApplication.allWidgets()), len(gc.get_objects())
        return memory("VmRSS"), *counts  # read last, as counting takes memory of its own

    # The pause lets a forecast run, which builds some validators once and for all.
    before, after = after_opening(40, pause=0.1), after_opening(200)
    name = "Growth over 200 sheets and dialogs"
    yield Figure(f"{name}: memory", after[0] - before[0], "MiB")
    yield Figure(f"{name}: widgets", after[1] - before[1], "", 0)
    yield Figure(f"{name}: Python objects", after[2] - before[2], "", 100)
    yield Figure("And over the next 200: memory", after_opening(200)[0] - after[0], "MiB")
