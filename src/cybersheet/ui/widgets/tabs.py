"""A row of tabs, marked by an underline."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QTabBar

from cybersheet.ui.widgets import theme
from cybersheet.ui.widgets.painting import painting, plate, write
from cybersheet.ui.widgets.theme import colours, em


class Tabs(QTabBar):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setExpanding(False)
        self.setDrawBase(False)
        self.setUsesScrollButtons(True)
        self.setElideMode(Qt.TextElideMode.ElideNone)

    def tabSizeHint(self, index: int) -> QSize:
        text = QFontMetrics(theme.font(bold=True)).horizontalAdvance(self._label(index))
        return QSize(text + em(1.6) + self._button_width(index), em(2.3))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            for index in range(self.count()):
                area, current = self.tabRect(index), index == self.currentIndex()
                painter.setFont(theme.font(bold=current))
                inside = area.adjusted(0, 0, -self._button_width(index), 0)
                write(
                    painter,
                    inside,
                    self._label(index),
                    colours().text if current else colours().muted,
                )
                if current:
                    line = QRect(area.left(), area.bottom() - 1, area.width(), 2)
                    painter.fillRect(line, QColor(colours().accent))
                if current and self.hasFocus():
                    plate(painter, area, None, colours().text, weight=2)

    def _label(self, index: int) -> str:
        return self.tabText(index).replace("&&", "&")

    def _button_width(self, index: int) -> int:
        return em(1.9) if self.tabButton(index, QTabBar.ButtonPosition.RightSide) else 0
