"""The roll dialog's comparison of defences, and its forecast."""

from PySide6.QtWidgets import QGridLayout

from cybersheet.games.cybercore.defences import Blast, Defence
from cybersheet.games.cybercore.forecast import ASSUMPTIONS, MOST_ROUNDS
from cybersheet.games.cybercore.odds import odds
from cybersheet.games.cybercore.sheet import Attack, CybercoreSheet
from cybersheet.games.terms import percent, plural
from cybersheet.ui.cybercore.forecaster import Forecaster
from cybersheet.ui.widgets.card import Card
from cybersheet.ui.widgets.chart import Chart, Series
from cybersheet.ui.widgets.layout import STRETCH, row
from cybersheet.ui.widgets.numbers import Stepper
from cybersheet.ui.widgets.text import Label, caption
from cybersheet.ui.widgets.theme import em

_HEADINGS = ("", "No Hits\nthrough", "Hits on\naverage", "DOWN\nnow", "")
_USUAL_ROUNDS = 5


class OddsCard(Card):
    def __init__(self, sheet: CybercoreSheet) -> None:
        grid = QGridLayout()
        grid.setVerticalSpacing(em(0.1))
        self.cells = [[Label(text, scale=0.93, muted=True) for text in _HEADINGS]]
        self.cells += [[Label(bold=bold) for _ in _HEADINGS] for bold in (True, False)]
        for line, labels in enumerate(self.cells):
            for place, label in enumerate(labels):
                grid.addWidget(label, line, place)
        self.chart = Chart("Chance of being DOWN within 1 to 10 rounds", MOST_ROUNDS)
        self.advice = Label(wrap=True)
        self._rounds = Stepper("Rounds ahead", 1, MOST_ROUNDS, _USUAL_ROUNDS)
        super().__init__(
            grid,
            row(caption("DOWN within"), self._rounds, caption("rounds"), STRETCH),
            (self.chart, 1),
            self.advice,
            Label(ASSUMPTIONS, scale=0.85, muted=True, wrap=True),
            gap=0.35,
        )
        self._sheet = sheet
        self._compared: list[Defence] = []
        self._forecaster = Forecaster(sheet, self)
        self._forecaster.finished.connect(self._show_forecast)
        self._rounds.changed.connect(self._show_forecast)

    def show_odds(self, defence: Defence, attack: Attack, blast: Blast | bool) -> None:
        # Evade answers only blasts, so it is never set beside the other two.
        other = {Defence.ARMOUR: [Defence.DODGE], Defence.DODGE: [Defence.ARMOUR]}
        self._compared = [defence, *other.get(defence, [])]
        for label in self.cells[2]:
            label.setText(" ")
        for each, labels in zip(self._compared, self.cells[1:], strict=False):
            one = odds(self._sheet, each, attack, blast)
            texts = each.label, percent(one.unharmed), f"{one.expected_hits:.1f}", percent(one.down)
            for label, text in zip(labels, texts, strict=False):
                label.setText(text)
        self._forecaster.request(attack)
        self._show_forecast()

    def _show_forecast(self) -> None:
        ahead, rounds = self._forecaster.result, self._rounds.value()
        self.cells[0][-1].setText(f"DOWN in\n{plural(rounds, 'round')}")
        for each, labels in zip(self._compared, self.cells[1:], strict=False):
            labels[-1].setText(percent(ahead.down_within[each][rounds - 1]) if ahead else "…")
        if ahead is None:
            self.chart.show_series((), rounds)
            self.advice.setText("Working out the forecast…")
            return
        shown = [each for each in Defence if each in self._compared]
        series = [Series(each.label, ahead.down_within[each]) for each in shown]
        if len(shown) == 1:
            self.advice.setText("For blasts only. The forecast keeps you in the blast.")
        else:
            series.append(Series("Best play", ahead.best))
            choice, chance = ahead.best_now[rounds - 1], percent(ahead.best[rounds - 1])
            self.advice.setText(f"Best choice now: {choice.label}. Best play: {chance} DOWN.")
        self.chart.show_series(series, rounds)
