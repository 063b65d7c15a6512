"""The planner's options, a row for each."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple, cast

from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from cybersheet.common.text import shortened
from cybersheet.common.tone import Tone
from cybersheet.common.words import percent, points
from cybersheet.ui.widgets.access.speech import for_the_ear
from cybersheet.ui.widgets.charts.chance_bar import ChanceBar
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.labels import Label, Readout, caption, hint
from cybersheet.ui.widgets.layout.boxes import STRETCH, as_widget, column, row, set_shown, sized
from cybersheet.ui.widgets.layout.card import TableRow
from cybersheet.ui.widgets.layout.row_stack import RowStack
from cybersheet.ui.widgets.style.painting import RIGHT
from cybersheet.ui.widgets.style.theme import em

_CHANCE, _POINTS, _TAKE = 5, 4.2, 4.6  # widths, which the headings share


class Ranked(NamedTuple):
    """What one row shows."""

    label: str
    about: str
    can_be_taken: bool
    chance: float | None = None  # None until it is worked out
    now: float | None = None
    worst: float = 1  # the chance that fills a bar


def headings() -> tuple[QLayout, Label]:
    """With the heading of the chances, which follows the rounds."""
    chances, gains = caption(""), caption("vs now")
    for label in chances, gains:
        label.setAlignment(RIGHT)
    line = row(
        caption("One change, best first"), (chances, 1), sized(gains, _POINTS + 0.4), gap=0.2
    )
    line.setContentsMargins(em(0.9), 0, em(_TAKE + 1.1), 0)
    return line, chances


class PlanRows(RowStack[int]):
    def __init__(self, take: Callable[[int], object]) -> None:
        super().__init__(gap=0, few=20)
        self._take = take
        self._ranked: Mapping[int, Ranked] = {}

    def show_ranked(self, ranked: Mapping[int, Ranked]) -> None:
        """In this order."""
        self._ranked = ranked
        self.show_keys(list(ranked))
        for key, built in self.built.items():
            cast(_Row, built).show_ranked(ranked[key])

    def build_row(self, key: int) -> QWidget:
        new = _Row(partial(self._take, key), self._ranked[key].can_be_taken)
        new.show_ranked(self._ranked[key])
        return new


class _Row(TableRow):
    def __init__(self, take: Callable[[], object], can_be_taken: bool) -> None:
        self._label = (Label if can_be_taken else Readout)(bold=True, wrap=True)
        self._about, self._bar = hint(), ChanceBar()
        self._chance, self._points = Label(scale=1.15, bold=True), Label()
        self._take = Button("Take", take)
        for label in self._chance, self._points:
            label.setAlignment(RIGHT)
        text = as_widget(column(STRETCH, self._label, self._about, STRETCH, gap=0))
        text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        text.setMinimumWidth(em(8))
        super().__init__(
            row(
                (text, 5),
                (self._bar, 2),
                sized(self._chance, _CHANCE),
                sized(self._points, _POINTS),
                sized(row(STRETCH, self._take, gap=0), _TAKE),
            )
        )
        self.set_padding(0.9, 0.35, 0.5)

    def show_ranked(self, ranked: Ranked) -> None:
        label, about, can_be_taken, chance, now, worst = ranked
        self._label.setText(shortened(label, 60))
        self._about.show_text(about)
        self._chance.setText("…" if chance is None else percent(chance, 1))
        gain, tone = "" if can_be_taken else "now", Tone.BEST
        if chance is None or now is None:
            self._bar.show_chance(None)
        else:
            if can_be_taken:
                gain = points(chance, now)
                tone = Tone.GOOD if chance < now else Tone.WARN if chance > now else Tone.PLAIN
            self._bar.show_chance((chance / worst, now / worst, tone))
        self._points.setText(gain)
        self._points.set_tone(tone)
        self.set_tone(None if can_be_taken else Tone.BEST)
        set_shown(self._take, can_be_taken)
        said = ", ".join(filter(None, (f"{self._chance.text()} to go DOWN", about)))
        if can_be_taken:
            self._take.setAccessibleName(f"Take: {shortened(label, 60)}")
            self._take.setAccessibleDescription(for_the_ear(said))
        else:
            self._label.setAccessibleName(for_the_ear(f"{label}\n{said}"))
