"""A row of tabs, marked by an underline."""

import re

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFontMetrics, QWheelEvent
from PySide6.QtWidgets import QTabBar

from cybersheet.ui.widgets.controls.labels import Label
from cybersheet.ui.widgets.style import theme
from cybersheet.ui.widgets.style.theme import em

UNSAVED = " •"


class Badge(Label):
    """An alarm on a tab, such as DOWN."""


class Tabs(QTabBar):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setExpanding(False)
        self.setDrawBase(False)
        self.setUsesScrollButtons(True)
        self.setElideMode(Qt.TextElideMode.ElideNone)

    def set_tab(self, index: int, text: str, badge: str = "") -> None:
        """A badge is an alarm, such as DOWN."""
        if (text, badge) != (self.tabText(index), self.badge(index)):
            if badge != self.badge(index):
                self._set_badge(index, badge)
            self.setTabText(index, text)  # which measures the tabs again
            name = re.sub(f"{UNSAVED}$", ", unsaved", self._label(index))
            self.setAccessibleTabName(index, f"{name}, {badge}" if badge else name)

    def badge(self, index: int) -> str:
        shown = self.tabButton(index, QTabBar.ButtonPosition.LeftSide)
        return shown.text() if isinstance(shown, Badge) else ""

    def tabSizeHint(self, index: int) -> QSize:
        text = QFontMetrics(theme.font(bold=True)).horizontalAdvance(self._label(index))
        beside = filter(None, (self.tabButton(index, side) for side in QTabBar.ButtonPosition))
        extras = sum(each.sizeHint().width() + em(0.4) for each in beside)
        return QSize(text + em(1.6) + extras, em(2.3))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def _set_badge(self, index: int, text: str) -> None:
        side = QTabBar.ButtonPosition.LeftSide
        if old := self.tabButton(index, side):
            old.deleteLater()
        self.setTabButton(index, side, Badge(text, scale=0.8, bold=True) if text else None)

    def _label(self, index: int) -> str:
        return self.tabText(index).replace("&&", "&")
