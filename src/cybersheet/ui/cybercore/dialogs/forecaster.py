"""Working out a forecast between events, so that typing never waits for it."""

import time
from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from cybersheet.common.refusal import Refusal
from cybersheet.games.cybercore.formulas.defence_tables import Defence
from cybersheet.games.cybercore.model.sheet import CybercoreSheet
from cybersheet.games.cybercore.odds.forecast import Attacks, Forecast, forecast_in_steps

_SLICE = 0.003  # seconds
PAUSE = 60  # milliseconds before starting, so that the dialog or the keystroke is drawn first


class ForecastRequest(NamedTuple):
    sheet: CybercoreSheet
    attack: Attacks
    rounds: int
    attacks: int
    always: tuple[Defence, ...]
    best: bool
    opening_modifier: int = 0
    share: float = 1  # of the most work that a forecast may be
    asked: tuple[str, ...] = ()  # for the first roll


class Forecaster(QObject):
    """In slices and not on a thread, which would fight the window for the interpreter's lock."""

    advanced = Signal()  # by a round, or to its end

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.so_far: Forecast | None = None
        self.rounds_reached = 0
        self.refusal = ""
        self._question: ForecastRequest | None = None
        self._steps: Iterator[Forecast | None] = iter(())
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._work)

    def ask(self, question: ForecastRequest | None, pause: int = PAUSE) -> None:
        """The last answer is dropped at once, so that it is never taken for this one's."""
        if question == self._question:
            return
        self._question, self.so_far, self.rounds_reached, self.refusal = question, None, 0, ""
        self._steps = iter(())
        if question:
            self._steps = forecast_in_steps(
                question.sheet,
                question.attack,
                question.rounds,
                question.attacks,
                always=question.always,
                best=question.best,
                opening_modifier=question.opening_modifier,
                asked=question.asked,
                share=question.share,
            )
            self._timer.start(pause)

    def _work(self) -> None:
        until, reached = time.perf_counter() + _SLICE, self.rounds_reached
        try:
            for forecast in self._steps:
                if forecast:
                    self.so_far = forecast
                    self.rounds_reached += 1
                if time.perf_counter() > until:
                    self._timer.start(1)
                    break
        except Refusal as refusal:
            self.refusal = str(refusal)
        if self.refusal or self.rounds_reached > reached:
            self.advanced.emit()
