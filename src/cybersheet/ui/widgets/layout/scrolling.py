"""Scrolling, for what does not fit."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from cybersheet.ui.widgets.style.theme import em


class Scrolling(QScrollArea):
    """It asks for little room, and shows the card behind it."""

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidgetResizable(True)
        self.setViewport(QWidget())  # Qt's own would fill its background
        self._content = content
        content.setParent(self.viewport())

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Qt lays out the content as soon as it has it, so that waits until the room is known."""
        if self.widget() is None:
            self._content.resize(event.size())
            self.setWidget(self._content)
            self._content.setAutoFillBackground(False)
        super().resizeEvent(event)

    def sizeHint(self) -> QSize:
        return QSize(em(8), em(5))


class Snug(Scrolling):
    """It is never taller than its content, so that what is under it gets the rest."""

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            height = self._content.heightForWidth(self.viewport().width())
            self.setMaximumHeight(max(height, self._content.minimumSizeHint().height()))
        return handled


class Pane(Snug):
    """One of several in a dialog. If it is shown whole, the dialog scrolls in its place."""

    _is_whole = False

    def set_whole(self, is_whole: bool) -> None:
        self._is_whole = is_whole
        self.setMinimumHeight(self.maximumHeight() if is_whole and self.widget() else 0)

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if self._is_whole and event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self.setMinimumHeight(self.maximumHeight())
        return handled
