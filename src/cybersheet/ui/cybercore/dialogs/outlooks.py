"""Many forecasts of best play, worked out one at a time between events."""

from collections.abc import Hashable, Iterable

from PySide6.QtCore import QObject, Signal

from cybersheet.games.cybercore.odds.danger import Matchup, Outlook
from cybersheet.ui.cybercore.dialogs.forecaster import PAUSE, Forecaster, ForecastRequest

_SHARE = 0.25  # of a lone forecast's limits, as the others wait behind it
_REMEMBERED = 1_000  # answers, so that Undo or a changed mind has its figures at once


class Outlooks(QObject):
    advanced = Signal()  # one more is in

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._known: dict[Hashable, Outlook] = {}
        self._waiting: dict[Hashable, Matchup] = {}
        self._asked: Matchup | None = None
        self._forecaster = Forecaster(self)
        self._forecaster.advanced.connect(self._take_answer)

    @property
    def is_complete(self) -> bool:
        return not self._waiting

    def of(self, matchup: Matchup) -> Outlook | None:
        """None until it is worked out, so an old figure never passes for a new one."""
        return matchup.foregone or self._known.get(matchup.signature)

    def follow(self, matchups: Iterable[Matchup]) -> None:
        """These are now wanted, in this order. Work that is under way for one of them goes on."""
        wanted = {each.signature: each for each in matchups}
        if len(self._known) > _REMEMBERED:
            self._known = {key: self._known[key] for key in wanted if key in self._known}
        self._waiting = {key: each for key, each in wanted.items() if self.of(each) is None}
        if self._asked is None or self._asked.signature not in self._waiting:
            self._ask_next(PAUSE)

    def _ask_next(self, pause: int) -> None:
        self._forecaster.ask(None)
        self._asked = asked = next(iter(self._waiting.values()), None)
        if asked:
            question = ForecastRequest(
                asked.sheet, asked.attacks, asked.rounds, 1, (), True, share=_SHARE
            )
            self._forecaster.ask(question, pause)

    def _take_answer(self) -> None:
        asked, found, refusal = self._asked, self._forecaster.so_far, self._forecaster.refusal
        if asked and (refusal or self._forecaster.rounds_reached == asked.rounds):
            outlook = Outlook.of(found, len(found.best)) if found else Outlook(())
            self._known[asked.signature] = outlook._replace(refusal=refusal)
            del self._waiting[asked.signature]
            self._ask_next(0)
            self.advanced.emit()
