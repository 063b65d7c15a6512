"""The chances of an exchange: the two that matter most, and the rest for each defence, folded."""

from collections.abc import Mapping
from fractions import Fraction
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from cybersheet.common.words import percent
from cybersheet.games.sevenstats.model.attack_table import Guard
from cybersheet.games.sevenstats.model.stun_table import STUN_TABLE
from cybersheet.games.sevenstats.model.wound_table import WOUND_TABLE
from cybersheet.games.sevenstats.odds.exchange import Odds
from cybersheet.storage.app_data import settings
from cybersheet.ui.sevenstats.dialogs.roll_form import leave_focus_in_the_rolls
from cybersheet.ui.widgets.access.speech import describe
from cybersheet.ui.widgets.controls.fold import Fold
from cybersheet.ui.widgets.controls.labels import Label
from cybersheet.ui.widgets.layout.boxes import as_widget, set_shown
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.style import theme
from cybersheet.ui.widgets.style.theme import em

_RESULTS = (
    "Hit",
    *(row.name for row in (*STUN_TABLE[1:], *WOUND_TABLE[1:])),
    "Coma",
    "Maimed",
    "Death",
)
_GUARDS = (*Guard, None)  # None is no defence
_UNFOLDED = "sevenstats.all_odds"


class OddsTable(Card):
    def __init__(self) -> None:
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(em(0.7))
        grid.setVerticalSpacing(0)
        grid.setColumnStretch(0, 1)
        for line, name in enumerate(_RESULTS, 1):
            grid.addWidget(Label(name, scale=0.93, muted=True), line, 0)
        self._columns: dict[Guard | None, list[Label]] = {}
        for place, guard in enumerate(_GUARDS, 1):
            cells = [Label(guard.label if guard else "No defence", scale=0.93)]
            for name in _RESULTS:
                cells.append(Label(scale=0.93))
                cells[-1].setAccessibleDescription(f"{cells[0].text()}: {name}")
            for line, cell in enumerate(cells):
                grid.addWidget(cell, line, place, Qt.AlignmentFlag.AlignRight)
            self._columns[guard] = cells
        self._lead = Label(bold=True, wrap=True)
        self.fold = Fold("All the odds", as_widget(grid), settings.switch(_UNFOLDED))
        self.fold.toggled.connect(partial(settings.remember_switch, _UNFOLDED))
        leave_focus_in_the_rolls([self.fold.button])
        super().__init__(self._lead, self.fold, gap=0.2)
        self.set_padding(1, 0.5, 1)

    def show_odds(
        self, odds: Mapping[Guard | None, Odds], chosen: Guard | None, target: str
    ) -> None:
        now, how = odds[chosen], f"If {target} {chosen.verb}" if chosen else "With no defence"
        hit, out = percent(float(now.hit)), percent(float(now.out))
        self._lead.setText(f"{how}: {hit} to hit, {out} to knock out")
        _, *chances = zip(_RESULTS, _in_order(now), strict=True)
        rest = (f"{name} {percent(float(chance))}" for name, chance in chances if chance)
        describe(self, ", ".join((self._lead.text(), *rest)))
        for guard, cells in self._columns.items():
            for cell in cells:
                set_shown(cell, guard in odds)
                cell.setFont(theme.font(0.93, bold=guard is chosen))
            for cell, chance in zip(cells[1:], _in_order(odds.get(guard, now)), strict=True):
                cell.setText(percent(float(chance)))
                cell.setToolTip(f"{float(chance):.3%} of attacks")


def _in_order(odds: Odds) -> tuple[Fraction, ...]:
    worse = odds.coma, odds.maiming, odds.death
    return odds.hit, *odds.stuns.values(), *odds.wounds.values(), *worse
