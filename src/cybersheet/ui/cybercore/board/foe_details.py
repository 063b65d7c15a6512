"""A second line for a foe that has more to it than its figures."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.common.text import shortened
from cybersheet.common.tone import Tone
from cybersheet.games.cybercore.model.squad import Condition, Foe
from cybersheet.ui.widgets.controls.labels import Readout
from cybersheet.ui.widgets.controls.small_buttons import SmallChip
from cybersheet.ui.widgets.layout.boxes import row, set_shown
from cybersheet.ui.widgets.style.theme import em

_MOST_CHIPS = 3  # any further conditions join the text


def has_details(foe: Foe) -> bool:
    return bool(foe.hidden or foe.conditions or foe.details)


class FoeDetails(QWidget):
    HEIGHT = 1.7

    def __init__(self, show: Callable[[], object], end_condition: Callable[[str], object]) -> None:
        super().__init__()
        self._end_condition = end_condition
        self._conditions: tuple[Condition, ...] = ()
        self._hidden = SmallChip("", show)
        self._chips = [SmallChip("", partial(self._end, place)) for place in range(_MOST_CHIPS)]
        self._text = Readout(scale=0.93, muted=True)
        self._text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._words = ""
        self._line = row(self._hidden, *self._chips, (self._text, 1), gap=0.4)
        self.setLayout(self._line)
        self._line.setContentsMargins(em(0.5), 0, 0, 0)
        self.setFixedHeight(em(self.HEIGHT))

    def show_foe(self, foe: Foe) -> None:
        self._conditions, title = foe.conditions, shortened(foe.title, 40)
        about = "Click to show it on the players’ screen"
        tone = Tone.PLAIN if foe.hidden else None
        self._hidden.show_state("Hidden", tone, about, Icon("eye-off"))
        self._hidden.setAccessibleName(f"{title} is hidden")
        for chip in self._chips[len(foe.conditions) :]:
            chip.show_state("", None)
        for chip, each in zip(self._chips, foe.conditions, strict=False):
            text = shortened(each.title, 20) + str(each).removeprefix(each.title)
            chip.show_state(text, Tone.WARN, "Click to end it")
            chip.setAccessibleName(f"{title}: {text}")
        self._words = " · ".join((*map(str, foe.conditions[_MOST_CHIPS:]), *foe.details))
        self._text.say(self._words)
        self._fit()
        set_shown(self, has_details(foe))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        self._line.activate()
        metrics, width = self._text.fontMetrics(), self._text.width()
        self._text.setText(metrics.elidedText(self._words, Qt.TextElideMode.ElideRight, width))

    def _end(self, place: int) -> None:
        self._end_condition(self._conditions[place].title)
