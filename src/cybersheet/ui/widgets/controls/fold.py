"""Something that most players do not need, a click away."""

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.ui.widgets.controls.buttons import FlatButton
from cybersheet.ui.widgets.layout.boxes import STRETCH, column, row, set_shown
from cybersheet.ui.widgets.style.theme import em


class Fold(QWidget):
    toggled = Signal(bool)

    def __init__(self, title: str, content: QWidget, is_open: bool = False) -> None:
        super().__init__()
        self._content = content
        self.button = FoldButton(title)
        self.setLayout(column(row(self.button, STRETCH), content, gap=0.3))
        self.button.toggled.connect(self._show)
        self.button.setChecked(is_open)
        self._show(is_open)
        self.button.toggled.connect(self.toggled)

    @property
    def is_open(self) -> bool:
        return self.button.isChecked()

    def _show(self, is_open: bool) -> None:
        set_shown(self._content, is_open)


class FoldButton(FlatButton):
    padding, is_centred = 0.3, False

    def __init__(self, title: str) -> None:
        super().__init__(title)
        self.setCheckable(True)
        self.toggled.connect(self._point)
        self._point(False)

    def _point(self, is_open: bool) -> None:
        self.set_icon(Icon("chevron-down") if is_open else Icon("chevron-right"))

    def sizeHint(self) -> QSize:
        return QSize(super().sizeHint().width(), em(1.7))
