"""One line of Play's Use card."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from cybersheet.artwork import symbols
from cybersheet.artwork.icons import Icon
from cybersheet.common.text import shortened
from cybersheet.common.tone import Tone
from cybersheet.ui.widgets.controls.buttons import Button
from cybersheet.ui.widgets.controls.icon_labels import IconPlate
from cybersheet.ui.widgets.controls.labels import Label, OneLineLabel, explain, hint
from cybersheet.ui.widgets.layout.boxes import at_top, column, row
from cybersheet.ui.widgets.layout.card import Divider
from cybersheet.ui.widgets.layout.flow import Flow
from cybersheet.ui.widgets.style import theme
from cybersheet.ui.widgets.style.theme import em


class UsableRow(QWidget):
    """A thing's icon, name, figures and text, and the button that rolls or uses it."""

    def __init__(self, icon: Icon, use: Callable[[], object], *beside_name: QWidget) -> None:
        super().__init__()
        self._icon, self.button = IconPlate(icon), Button("", use, accented=True)
        self._name, self._about = OneLineLabel(), OneLineLabel(scale=0.93, muted=True)
        self._note, self._effects = Label(muted=True, wrap=True), hint()
        self._effects.setForegroundRole(theme.EFFECT_ROLE)
        self._effects.show_text("")
        self._name.setFont(theme.font(1.08, bold=True))
        self.button.setMinimumWidth(em(4.8))
        title = Flow(self._name, self._about, *beside_name, gap=0.6, line_gap=0)
        text = column(title, self._effects, self._note, gap=0.1)
        text.addStretch(0)
        line = row(at_top(self._icon), (text, 1), at_top(self.button), gap=0.7)
        self.setLayout(column(Divider(), (line, 1), gap=0.4))

    def show_icon(self, icon: Icon) -> None:
        self._icon.show_icon(icon, Tone.BEST)

    def show_thing(self, name: str, about: str, note: str, effects: str = "") -> None:
        self._name.setText(shortened(name, 60))
        self._about.show_text(about)
        self._effects.show_text(effects)
        self._note.show_text(note)

    def show_roll(self, figure: str | None, name: str, about: str) -> None:
        """With no `figure` the thing is only used. `name` and `about` are the button's."""
        self.button.set_label("Use" if figure is None else figure)
        self.button.set_icon(None if figure is None else symbols.DICE)
        self.button.setAccessibleName(name)
        explain(self.button, about)
