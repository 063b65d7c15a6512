"""Working out a forecast between events, so that typing never waits for it."""

import time
from collections.abc import Iterator

from PySide6.QtCore import QObject, QTimer, Signal

from cybersheet.games.cybercore.forecast import MOST_ROUNDS, Forecast, forecast_in_steps
from cybersheet.games.cybercore.sheet import Attack, CybercoreSheet

_SLICE = 0.003  # seconds
_PAUSE = 60  # milliseconds before starting, so that the dialog or the keystroke is drawn first


class Forecaster(QObject):
    """In slices and not on a thread, which would fight the window for the interpreter's lock."""

    finished = Signal()

    def __init__(self, sheet: CybercoreSheet, parent: QObject) -> None:
        super().__init__(parent)
        self.result: Forecast | None = None
        self._sheet = sheet
        self._attack: Attack | None = None
        self._steps: Iterator[Forecast | None] = iter(())
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._work)

    def request(self, attack: Attack) -> None:
        if (attack := attack.but(name="")) != self._attack:
            self._attack, self.result = attack, None
            self._steps = forecast_in_steps(self._sheet, attack, MOST_ROUNDS)
            self._timer.start(_PAUSE)

    def _work(self) -> None:
        until = time.perf_counter() + _SLICE
        while self.result is None and time.perf_counter() < until:
            self.result = next(self._steps)
        if self.result is None:
            self._timer.start(1)
        else:
            self.finished.emit()
