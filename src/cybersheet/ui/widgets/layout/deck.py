"""A stack of widgets, one in view, each built when it is first wanted."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QWidget

from cybersheet.ui.widgets.access.focus import hide
from cybersheet.ui.widgets.layout.boxes import column, discard

K = TypeVar("K")


class Deck(QWidget, Generic[K]):
    """SPEED: not a QStackedWidget, which measures its hidden pages at every edit."""

    def __init__(self, build: Callable[[K], QWidget]) -> None:
        super().__init__()
        self._build = build
        self._column = column()
        self.setLayout(self._column)
        self.built: dict[K, QWidget] = {}

    def ready(self, key: K) -> QWidget:
        """If it is built now, it is not shown."""
        if key not in self.built:
            self.built[key] = self._build(key)
            self._column.addWidget(self.built[key])
            self.built[key].hide()
        return self.built[key]

    def turn_to(self, key: K) -> QWidget:
        self.ready(key)
        for other, widget in self.built.items():
            if other != key:
                hide(widget)
        self.built[key].show()
        return self.built[key]

    def focusOutEvent(self, event: QFocusEvent) -> None:
        """It only holds the focus, and Qt's default would repaint it all as each dialog opens."""

    focusInEvent = focusOutEvent

    def drop(self, key: K) -> None:
        if key in self.built:
            discard(self.built.pop(key))
