"""Scrolling, with a bar that suits the cards."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QScrollBar, QWidget

from cybersheet.ui.widgets.painting import painting, plate
from cybersheet.ui.widgets.theme import colours, em


class Scrolling(QScrollArea):
    """It asks for little room, and scrolls what does not fit."""

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setVerticalScrollBar(ScrollBar(Qt.Orientation.Vertical))
        self.setHorizontalScrollBar(ScrollBar(Qt.Orientation.Horizontal))
        # Our own, as to wrap Qt's PySide would first build every kind of widget that it might be.
        self.setViewport(viewport := QWidget())
        self.setWidgetResizable(True)
        self.setWidget(content)
        content.setAutoFillBackground(False)
        viewport.setAutoFillBackground(False)

    def sizeHint(self) -> QSize:
        return QSize(em(8), em(5))


class ScrollBar(QScrollBar):
    """Only its handle is drawn."""

    def paintEvent(self, event: QPaintEvent) -> None:
        from PySide6.QtWidgets import QStyle, QStyleOptionSlider  # slow, and seldom needed at start

        self.initStyleOption(option := QStyleOptionSlider())
        handle = self.style().subControlRect(
            QStyle.ComplexControl.CC_ScrollBar, option, QStyle.SubControl.SC_ScrollBarSlider, self
        )
        with painting(self) as painter:
            plate(painter, handle.adjusted(4, 4, -4, -4), colours().outline, radius=3)
