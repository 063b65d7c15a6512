"""The chances of an exchange, for each defence that its target could choose."""

from collections.abc import Mapping
from fractions import Fraction

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from cybersheet.common.words import percent
from cybersheet.games.sevenstats.model.result_rows import Guard, Severity, Stun
from cybersheet.games.sevenstats.odds.exchange import Odds
from cybersheet.ui.widgets.controls.labels import Label, caption
from cybersheet.ui.widgets.layout.card import Card
from cybersheet.ui.widgets.style import theme
from cybersheet.ui.widgets.style.theme import em

_GROUPS = {
    "Chance": ["Hit"],
    "Stun": [level.label for level in Stun if level is not Stun.NONE],
    "Wound": [severity.label for severity in Severity],
    "Worse": ["Coma", "Maimed", "Death"],
}
_RIGHT = Qt.AlignmentFlag.AlignRight


class OddsTable(Card):
    def __init__(self) -> None:
        grid = QGridLayout()
        grid.setHorizontalSpacing(em(0.7))
        grid.setVerticalSpacing(em(0.1))
        super().__init__(grid)
        self.set_padding(1, 0.5, 1)
        self._names = {guard: Label(guard.label) for guard in Guard}
        self._cells: dict[Guard, list[Label]] = {guard: [] for guard in Guard}
        for line, label in enumerate(self._names.values(), 2):
            grid.addWidget(label, line, 0)
        place = 1
        for group, columns in _GROUPS.items():
            grid.setColumnStretch(place, 1)  # a gap before each group
            grid.addWidget(caption(group), 0, place + 1, 1, len(columns))
            for at, name in enumerate(columns, place + 1):
                grid.addWidget(Label(name, scale=0.88, muted=True), 1, at, _RIGHT)
                for line, guard in enumerate(Guard, 2):
                    cell = Label()
                    cell.setAccessibleDescription(f"{guard.label}: {group} {name}")
                    cell.setMinimumWidth(em(2.9))
                    cell.setAlignment(_RIGHT)
                    grid.addWidget(cell, line, at)
                    self._cells[guard].append(cell)
            place += len(columns) + 1

    def show_odds(self, odds: Mapping[Guard, Odds], chosen: Guard) -> None:
        names = (
            f"{name} {group.lower()}" if group in ("Stun", "Wound") else name
            for group, columns in _GROUPS.items()
            for name in columns
        )
        chances = zip(names, _in_columns(odds[chosen]), strict=True)
        in_words = ", ".join(
            f"{name} {percent(float(chance))}" for name, chance in chances if chance
        )
        self.setAccessibleDescription(f"Against a {chosen}: {in_words or 'no hit'}")
        for guard, each in odds.items():
            for cell, chance in zip(self._cells[guard], _in_columns(each), strict=True):
                cell.setText(percent(float(chance)))
                cell.setToolTip(f"{float(chance):.3%} of attacks")
            for label in self._names[guard], *self._cells[guard]:
                label.setFont(theme.font(bold=guard is chosen))


def _in_columns(odds: Odds) -> tuple[Fraction, ...]:
    worse = odds.coma, odds.maiming, odds.death
    return odds.hit, *odds.stuns.values(), *odds.wounds.values(), *worse
