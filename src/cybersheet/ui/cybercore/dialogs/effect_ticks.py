"""The effects that count for a roll only if they are asked for."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Signal

from cybersheet.common.text import shortened
from cybersheet.ui.widgets.controls.buttons import Check
from cybersheet.ui.widgets.controls.labels import literal
from cybersheet.ui.widgets.layout.boxes import set_shown
from cybersheet.ui.widgets.layout.flow import Flow
from cybersheet.ui.widgets.platform.keys import with_own_keys
from cybersheet.ui.widgets.windows.dialog import Dialog

_KEYS = tuple(f"Ctrl+{digit}" for digit in range(4, 10))  # after those of the three defences


class EffectTicks(Flow):
    """A tick for each that would count. With none, it takes no room and no key."""

    changed = Signal()

    def __init__(self, whose: str = "") -> None:
        super().__init__(gap=0.9, line_gap=0)
        self._whose = whose and f", for {whose}"
        self._ticks: dict[str, Check] = {}
        self._offered: list[str] = []
        self.hide()

    @property
    def asked(self) -> tuple[str, ...]:
        return tuple(key for key in self._offered if self._ticks[key].isChecked())

    def offer(self, askable: Mapping[str, str]) -> None:
        """A tick that is out of sight does not count, but is still there if it comes back."""
        for key in askable:
            if key not in self._ticks:
                self._ticks[key] = tick = Check("")
                tick.toggled.connect(self.changed)
                self.add(tick)
        self._offered = [key for key in self._ticks if key in askable]
        for key, tick in self._ticks.items():
            set_shown(tick, key in askable)
        for place, key in enumerate(self._offered):
            words = shortened(askable[key], 44)
            keys = "".join(with_own_keys(f" ({each})") for each in _KEYS[place : place + 1])
            self._ticks[key].setText(literal(words + keys, 60))
            self._ticks[key].setAccessibleName(words + self._whose)
            self._ticks[key].setAccessibleDescription(keys.strip(" ()"))
        set_shown(self, bool(askable))

    def toggle(self, place: int) -> None:
        for key in self._offered[place : place + 1]:
            self._ticks[key].toggle()


def add_tick_keys(dialog: Dialog, in_use: Callable[[], EffectTicks | None]) -> None:
    """They leave the focus where it is, so the die is typed as ever."""

    def toggle(place: int) -> None:
        if ticks := in_use():
            ticks.toggle(place)

    for place, keys in enumerate(_KEYS):
        dialog.add_shortcut(keys, partial(toggle, place))
