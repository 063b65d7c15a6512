"""Each member's chance against the chosen threat, worked out one at a time between events."""

from PySide6.QtCore import QObject

from cybersheet.games.cybercore.formulas.defences import Defence
from cybersheet.games.cybercore.formulas.state import state
from cybersheet.games.cybercore.model.squad import Threat
from cybersheet.games.cybercore.odds.forecast import why_advised
from cybersheet.ui.cybercore.board.row import CybercoreRow
from cybersheet.ui.cybercore.dialogs.forecaster import Forecaster, Question


class Outlooks(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._questions: dict[CybercoreRow, Question | None] = {}
        self._waiting: list[CybercoreRow] = []
        self._forecaster = Forecaster(self)
        self._forecaster.advanced.connect(self._advanced)

    def follow(self, rows: list[CybercoreRow], threat: Threat | None, rounds: int) -> None:
        """A figure is taken down the moment that its question changes."""
        asked, self._questions = (
            self._questions,
            {row: _question(row, threat, rounds) for row in rows},
        )
        waiting = self._waiting
        self._waiting = []
        for row, question in self._questions.items():
            if row not in asked or asked[row] != question:
                row.show_outlook(None, "…" if question else "")
            elif row not in waiting:
                continue
            if question:
                self._waiting.append(row)
        self._ask_next()

    def _ask_next(self) -> None:
        self._forecaster.ask(self._questions[self._waiting[0]] if self._waiting else None)

    def _advanced(self) -> None:
        row, ahead = self._waiting[0], self._forecaster.so_far
        question = self._questions[row]
        if question and ahead and self._forecaster.rounds_reached == question.rounds:
            if question.best:
                why = why_advised(ahead.best_now[-1], question.sheet, question.attack)
                row.show_outlook((ahead.best[-1], ahead.best_now[-1]), why=why)
            else:
                row.show_outlook((ahead.down_within[Defence.EVADE][-1], Defence.EVADE))
        elif self._forecaster.refusal:
            row.show_outlook(None, "?", self._forecaster.refusal)
        else:
            return
        self._waiting.pop(0)
        self._forecaster.ask(None)  # the next may be a twin, with the very same question
        self._ask_next()


def _question(row: CybercoreRow, threat: Threat | None, rounds: int) -> Question | None:
    sheet = row.document.sheet
    if threat is None or not state(sheet).is_active:
        return None
    blast = threat.radius is not None
    always = (Defence.EVADE,) if blast else ()
    return Question(sheet, threat.attack, rounds, threat.attacks, always, best=not blast)
