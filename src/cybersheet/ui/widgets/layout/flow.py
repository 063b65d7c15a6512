"""A row of widgets that wraps like words."""

from collections.abc import Iterator

from PySide6.QtCore import QEvent, QRect, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from cybersheet.ui.widgets.layout.boxes import discard
from cybersheet.ui.widgets.style.theme import em


class Flow(QWidget):
    def __init__(
        self,
        *widgets: QWidget,
        gap: float = 0.5,
        line_gap: float | None = None,
        right: bool = False,
        spread: bool = False,
    ) -> None:
        """`right` sets every line at the right edge, and `spread` only the last widget."""
        super().__init__()
        self._gap, self._right, self._spread = em(gap), right, spread
        self._line_gap = em(gap if line_gap is None else line_gap)
        self._widgets: list[QWidget] = []
        # SPEED: layouts ask for the same height dozens of times in one pass.
        self._heights: dict[int, int] = {}
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.add(*widgets)

    def add(self, *widgets: QWidget) -> None:
        for widget in widgets:
            widget.setParent(self)
            self._widgets.append(widget)
            if self.isVisible():
                widget.show()
        self._measure_again()

    def remove(self, widget: QWidget) -> None:
        self._widgets.remove(widget)
        discard(widget)

    def heightForWidth(self, width: int) -> int:
        if width not in self._heights:
            bottoms = (area.bottom() + 1 for _, area in self._places(width))
            self._heights[width] = max(bottoms, default=0)
        return self._heights[width]

    def sizeHint(self) -> QSize:
        sizes = list(map(_size_of, self._shown()))
        width = sum(size.width() + self._gap for size in sizes) - self._gap
        return QSize(max(0, width), max((size.height() for size in sizes), default=0))

    def minimumSizeHint(self) -> QSize:
        return QSize(max((w.minimumSizeHint().width() for w in self._shown()), default=0), 0)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Show):
            self._measure_again()
            self._arrange()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _measure_again(self) -> None:
        self._heights.clear()
        self.updateGeometry()

    def _arrange(self) -> None:
        for widget, area in self._places(self.width()):
            widget.setGeometry(area)

    def _shown(self) -> list[QWidget]:
        explicit = Qt.WidgetAttribute.WA_WState_ExplicitShowHide
        return [w for w in self._widgets if not (w.isHidden() and w.testAttribute(explicit))]

    def _places(self, width: int) -> Iterator[tuple[QWidget, QRect]]:
        lines: list[list[tuple[QWidget, QRect]]] = []
        x = width
        for widget in self._shown():
            size = _size_of(widget)
            size.setWidth(min(size.width(), width))
            if widget.hasHeightForWidth():
                size.setHeight(widget.heightForWidth(size.width()))
            if not lines or x + size.width() > width:
                lines.append([])
                x = 0
            lines[-1].append((widget, QRect(x, 0, size.width(), size.height())))
            x += size.width() + self._gap
        if self._spread and lines:
            lines[-1][-1][1].moveRight(width - 1)
        y = 0
        for line in lines:
            height = max(area.height() for _, area in line)
            shift = width - 1 - line[-1][1].right() if self._right else 0
            for widget, area in line:
                yield widget, area.translated(shift, y + (height - area.height()) // 2)
            y += height + self._line_gap


def _size_of(widget: QWidget) -> QSize:
    return widget.sizeHint().boundedTo(widget.maximumSize())
