"""The handle by which a row is dragged."""

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.ui.widgets.platform.keys import with_own_keys
from cybersheet.ui.widgets.style.painting import control_height, draw_icon, painting
from cybersheet.ui.widgets.style.theme import colours, em

GRIP_WIDTH = 0.9


class Grip(QWidget):
    dragged = Signal(QPoint)  # on the screen
    dropped = Signal(QPoint)

    def __init__(self, name: str, icon: Icon | None = None) -> None:
        """It shows the row's `icon`, if there is one, until it is pointed at."""
        super().__init__()
        self._icon = icon
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setAccessibleName(name)
        self.setToolTip(with_own_keys("Drag to reorder, or press Ctrl+Up or Ctrl+Down in the row"))
        self.setCursor(Qt.CursorShape.SizeVerCursor)
        self.setFixedSize(em(1.8 if icon else GRIP_WIDTH), control_height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            if self._icon and not self.underMouse():
                draw_icon(painter, self._icon, self.rect(), colours().muted, 1.25)
            else:
                draw_icon(painter, Icon("grip-vertical"), self.rect(), colours().outline, 1.1)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.setAccepted(event.button() == Qt.MouseButton.LeftButton)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.dragged.emit(event.globalPosition().toPoint())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.dropped.emit(event.globalPosition().toPoint())
