"""Rows that the player can put in another order, by their grips or by keys."""

from PySide6.QtCore import QPoint
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QWidget

from cybersheet.artwork.icons import Icon
from cybersheet.ui.widgets.layout.grip import Grip
from cybersheet.ui.widgets.layout.row_stack import K, RowStack
from cybersheet.ui.widgets.style.painting import painting
from cybersheet.ui.widgets.style.theme import colours, em


class Reorderable(RowStack[K]):
    _drop_row: int | None = None

    def reorder(self, index: int, to: int, field: QWidget) -> None:
        """`field` is the part of the row that was in use."""
        raise NotImplementedError

    def new_grip(self, name: str, icon: Icon | None = None) -> Grip:
        grip = Grip(name, icon)
        grip.dragged.connect(self._show_drop)
        grip.dropped.connect(lambda place: self._drop(grip, place))
        return grip

    def move_row(self, field: QWidget, by: int) -> None:
        """The row that holds this field."""
        if (index := self.index_of(field)) is not None:
            self._move(field, index, index + by)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._drop_row is not None:
            with painting(self) as painter:
                painter.setOpacity(0.35)
                area = self.area_of(self._drop_row).adjusted(0, -em(0.2), 0, em(0.2))
                painter.fillRect(area, QColor(colours().accent))

    def _move(self, field: QWidget, index: int, to: int) -> None:
        if (to := max(0, min(to, len(self.keys) - 1))) != index:
            self.reorder(index, to, field)

    def _show_drop(self, place: QPoint) -> None:
        self._drop_row = self.index_at(self.mapFromGlobal(place).y())
        self.update()

    def _drop(self, grip: Grip, place: QPoint) -> None:
        self._drop_row = None
        self.update()
        if (index := self.index_of(grip)) is not None:
            self._move(grip, index, self.index_at(self.mapFromGlobal(place).y()))


def move_focused_row(window: QWidget, by: int) -> bool:
    """False if the focus is in no list."""
    field = window.focusWidget()
    # A list holds the focus itself once a row is removed, and must not move the row around it.
    parent: QWidget | None = None if isinstance(field, Reorderable) else field
    while parent and (parent := parent.parentWidget()):
        if isinstance(parent, Reorderable):
            parent.move_row(field, by)
            return True
    return False
