import time
from itertools import pairwise

from PySide6.QtCore import QEventLoop, QTimer


def longest_stall(is_done):
    """Runs the window until it is done. Gives the longest wait for an event, in milliseconds."""
    loop, timer, ticks = QEventLoop(), QTimer(), [time.perf_counter()]

    def tick():
        ticks.append(time.perf_counter())
        if is_done():
            loop.quit()

    timer.timeout.connect(tick)
    timer.start(5)
    loop.exec()
    timer.stop()
    return max(after - before for before, after in pairwise(ticks)) * 1000
