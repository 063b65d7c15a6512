"""The handle by which a row is dragged."""

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from cybersheet.ui.widgets.platform.keys import with_own_keys
from cybersheet.ui.widgets.style.painting import control_height
from cybersheet.ui.widgets.style.theme import em

GRIP_WIDTH = 0.9


class Grip(QWidget):
    dragged = Signal(QPoint)  # on the screen
    dropped = Signal(QPoint)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.setAccessibleName(name)
        self.setToolTip(with_own_keys("Drag to reorder, or press Ctrl+Up or Ctrl+Down in the row"))
        self.setCursor(Qt.CursorShape.SizeVerCursor)
        self.setFixedSize(em(GRIP_WIDTH), control_height())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.setAccepted(event.button() == Qt.MouseButton.LeftButton)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.dragged.emit(event.globalPosition().toPoint())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.dropped.emit(event.globalPosition().toPoint())
