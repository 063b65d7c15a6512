"""The roll dialog's comparison of defences, and its forecast."""

from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout

from cybersheet.common.words import percent, plural
from cybersheet.games.cybercore.formulas import health
from cybersheet.games.cybercore.formulas.defence_tables import Blast, Defence
from cybersheet.games.cybercore.model.sheet import MOST_ATTACKS, Attack, CybercoreSheet
from cybersheet.games.cybercore.odds.advice import why_advised
from cybersheet.games.cybercore.odds.danger import Outlook
from cybersheet.games.cybercore.odds.forecast import ASSUMPTIONS, MOST_ROUNDS
from cybersheet.games.cybercore.odds.one_attack import odds
from cybersheet.storage.app_data import settings
from cybersheet.ui.cybercore.dialogs.forecaster import Forecaster, ForecastRequest
from cybersheet.ui.parts.fields.bound_fields import labelled
from cybersheet.ui.widgets.charts.line_chart import Chart, Series
from cybersheet.ui.widgets.controls.fold import Fold
from cybersheet.ui.widgets.controls.labels import Label, Readout
from cybersheet.ui.widgets.controls.number_fields import Stepper
from cybersheet.ui.widgets.layout.boxes import STRETCH, as_widget, column
from cybersheet.ui.widgets.layout.card import Card, Divider
from cybersheet.ui.widgets.layout.flow import Flow
from cybersheet.ui.widgets.style.theme import em

_HEADINGS = ("", "No Hits\nthrough", "Hits on\naverage", "DOWN\nnow", "")
_CHART_SHOWN = "forecast_chart"
_USUAL = 5, 1  # rounds ahead, and attacks in each
# Evade answers only blasts, so it is never set beside the other two.
_COMPARED = {
    Defence.ARMOUR: (Defence.ARMOUR, Defence.DODGE),
    Defence.DODGE: (Defence.DODGE, Defence.ARMOUR),
    Defence.EVADE: (Defence.EVADE,),
}


class OddsCard(Card):
    changed = Signal()

    def __init__(self, sheet: CybercoreSheet, remembered: dict[object, Any]) -> None:
        grid = QGridLayout()
        grid.setVerticalSpacing(em(0.1))
        self.cells = [[Label(text, scale=0.93, muted=True) for text in _HEADINGS]]
        self.cells += [[Label(scale=1.15, bold=bold) for _ in _HEADINGS] for bold in (True, False)]
        for line, labels in enumerate(self.cells):
            for place, label in enumerate(labels):
                grid.addWidget(label, line, place)
        self.chart = Chart("Chance of being DOWN within 1 to 10 rounds", MOST_ROUNDS)
        self.advice = Readout(wrap=True)
        assumptions = Readout(ASSUMPTIONS, scale=0.85, muted=True, wrap=True)
        more = as_widget(column(self.chart, assumptions, gap=0.35))
        fold = Fold("Chart and assumptions", more, settings.switch(_CHART_SHOWN))
        rounds, attacks = remembered.get(OddsCard, _USUAL)
        self._rounds = Stepper("Rounds ahead", 1, MOST_ROUNDS, rounds)
        self._attacks = Stepper("Attacks a round", 1, MOST_ATTACKS, attacks, digits=1)
        super().__init__(
            grid,
            Divider(),
            Flow(
                labelled("Rounds", self._rounds),
                labelled("Attacks a round", self._attacks),
                gap=0.8,
            ),
            self.advice,
            fold,
            STRETCH,
            gap=0.45,
        )
        self._sheet, self._remembered = sheet, remembered
        self._compared: tuple[Defence, ...] = ()
        self._forecaster = Forecaster(self)
        self._forecaster.advanced.connect(self._show_forecast)
        fold.toggled.connect(partial(settings.remember_switch, _CHART_SHOWN))
        fold.toggled.connect(self.changed)  # so that the dialog makes room
        self._rounds.changed.connect(self.changed)
        self._attacks.changed.connect(self.changed)

    def show_odds(
        self, defence: Defence, attack: Attack, blast: Blast | bool, asked: tuple[str, ...]
    ) -> None:
        self._clear()
        self._compared, self._attack, self._asked = _COMPARED[defence], attack, asked
        for each, labels in zip(self._compared, self.cells[1:], strict=False):
            one = odds(self._sheet, each, attack, blast, asked)
            down = percent(one.down) if health.hits_left(self._sheet) else "already"
            hits = "<0.1" if 0 < one.expected_hits < 0.05 else f"{one.expected_hits:.1f}"
            texts = each.label, percent(one.unharmed), hits, down
            for label, text in zip(labels, texts, strict=False):
                label.setText(text)
        attacks, always = self._attacks.value(), tuple(sorted(self._compared))
        self._remembered[OddsCard] = self._rounds.value(), attacks
        best = defence is not Defence.EVADE
        plain = attack.but(name="", modifier=0)  # a typed modifier is for the first roll only
        self._forecaster.ask(
            ForecastRequest(
                self._sheet, plain, MOST_ROUNDS, attacks, always, best, attack.modifier, asked=asked
            )
        )
        self._show_forecast()

    def show_no_odds(self) -> None:
        self._clear()
        self._forecaster.ask(None)
        self.chart.show_series((), self._rounds.value())
        self.advice.setText("")

    def in_words(self) -> list[str]:
        headings = [label.text().replace("\n", " ") for label in self.cells[0][1:]]
        lines = [
            f"{name.text()}: "
            + ", ".join(f"{h} {cell.text()}" for h, cell in zip(headings, cells, strict=True))
            for name, *cells in self.cells[1:]
            if name.text().strip()
        ]
        return [*lines, self.advice.text()]

    def _clear(self) -> None:
        for labels in self.cells[1:]:
            for label in labels:
                label.setText(" ")

    def _show_forecast(self) -> None:
        forecaster, rounds = self._forecaster, self._rounds.value()
        ahead = forecaster.so_far
        reached = ahead if forecaster.rounds_reached >= rounds else None
        self.cells[0][-1].setText(f"DOWN in\n{plural(rounds, 'round')}")
        for each, labels in zip(self._compared, self.cells[1:], strict=False):
            labels[-1].setText(percent(reached.down_within[each][rounds - 1]) if reached else "…")
        series = (
            [Series(d.label, chances) for d, chances in ahead.down_within.items()] if ahead else []
        )
        if ahead and ahead.best:
            series.append(Series("Best play", ahead.best))
        self.chart.show_series(series, rounds)
        if reached is None:
            self.advice.setText(forecaster.refusal or "Working out the forecast…")
        elif reached.best:
            why = why_advised(Outlook.of(reached, rounds), self._sheet, self._attack, self._asked)
            self.advice.setText(f"Best choice now: {reached.best_now[rounds - 1].label}. {why}")
        else:
            self.advice.setText(
                "Evade is only for blasts. The odds assume that you stay in the blast."
            )
