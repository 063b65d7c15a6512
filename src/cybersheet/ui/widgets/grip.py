"""The handle by which a row is dragged."""

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from cybersheet.ui.widgets.painting import control_height, painting
from cybersheet.ui.widgets.theme import colours, em


class Grip(QWidget):
    dragged = Signal(QPoint)  # on the screen
    dropped = Signal(QPoint)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setToolTip("Drag to reorder, or press Ctrl+Up or Ctrl+Down in the row")
        self.setCursor(Qt.CursorShape.SizeVerCursor)
        self.setFixedSize(em(0.9), control_height())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.setAccepted(event.button() == Qt.MouseButton.LeftButton)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.dragged.emit(event.globalPosition().toPoint())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.dropped.emit(event.globalPosition().toPoint())

    def paintEvent(self, event: QPaintEvent) -> None:
        centre = QRectF(self.rect()).center()
        with painting(self) as painter:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours().outline))
            for x in -0.17, 0.17:
                for y in -0.34, 0, 0.34:
                    painter.drawEllipse(centre + QPointF(x, y) * em(1), em(1) / 11, em(1) / 11)
