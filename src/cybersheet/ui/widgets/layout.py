"""Short ways to say rows, columns and scrolling."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import QEvent, QRect, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from cybersheet.ui.theme import em

STRETCH = None

# An item may come with its share of the spare room.
Item = QWidget | QLayout | tuple[QWidget | QLayout, int] | None


def row(*items: Item, gap: float = 0.6, margin: float = 0) -> QBoxLayout:
    return _filled(QHBoxLayout(), items, gap, margin)


def column(*items: Item, gap: float = 0.6, margin: float = 0) -> QBoxLayout:
    return _filled(QVBoxLayout(), items, gap, margin)


def _filled(layout: QBoxLayout, items: tuple[Item, ...], gap: float, margin: float) -> QBoxLayout:
    layout.setSpacing(em(gap))
    layout.setContentsMargins(*[em(margin)] * 4)
    for entry in items:
        item, share = entry if isinstance(entry, tuple) else (entry, 0)
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item, share)
        else:
            layout.addWidget(item, share)
    return layout


def holding(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def set_shown(widget: QWidget, shown: bool) -> None:
    """Like setVisible, which would make a window of a widget that has no parent yet."""
    if widget.parentWidget() or not shown:
        widget.setVisible(shown)


def discard(widget: QWidget) -> None:
    """Gone at once, but deleted later, as one of its own signals may still be running."""
    widget.hide()
    if (parent := widget.parentWidget()) and (layout := parent.layout()):
        layout.removeWidget(widget)
    widget.deleteLater()


class Scrolling(QScrollArea):
    """It asks for little room, and scrolls what does not fit."""

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidgetResizable(True)
        self.setWidget(content)
        content.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)

    def sizeHint(self) -> QSize:
        return QSize(em(8), em(5))


class Flow(QWidget):
    """Its children in a row that wraps like words."""

    def __init__(self, *widgets: QWidget, gap: float = 0.5, right: bool = False) -> None:
        super().__init__()
        self._gap, self._right = em(gap), right
        self._widgets: list[QWidget] = []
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
        self.updateGeometry()

    def remove(self, widget: QWidget) -> None:
        self._widgets.remove(widget)
        discard(widget)

    def heightForWidth(self, width: int) -> int:
        return max((area.bottom() + 1 for _, area in self._places(width)), default=0)

    def sizeHint(self) -> QSize:
        sizes = [widget.sizeHint() for widget in self._shown()]
        width = sum(size.width() + self._gap for size in sizes) - self._gap
        return QSize(max(0, width), max((size.height() for size in sizes), default=0))

    def minimumSizeHint(self) -> QSize:
        return QSize(max((w.minimumSizeHint().width() for w in self._shown()), default=0), 0)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Show):
            self.updateGeometry()
            self._arrange()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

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
            size = widget.sizeHint()
            size.setWidth(min(size.width(), width))
            if not lines or x + size.width() > width:
                lines.append([])
                x = 0
            lines[-1].append((widget, QRect(x, 0, size.width(), size.height())))
            x += size.width() + self._gap
        y = 0
        for line in lines:
            height = max(area.height() for _, area in line)
            shift = width - 1 - line[-1][1].right() if self._right else 0
            for widget, area in line:
                yield widget, area.translated(shift, y + (height - area.height()) // 2)
            y += height + self._gap


def order_tabs(root: QWidget) -> None:
    """Make Tab follow the layout. Qt's own order is that of creation, which rows upset."""
    for first, second in pairwise(_tab_stops(root)):
        QWidget.setTabOrder(first, second)


def _tab_stops(item: QWidget | QLayout) -> Iterator[QWidget]:
    if isinstance(item, QLayout):
        for entry in map(item.itemAt, range(item.count())):
            if entry and (inner := entry.widget() or entry.layout()):
                yield from _tab_stops(inner)
    elif not item.isVisible():
        return
    elif item.focusPolicy() & Qt.FocusPolicy.TabFocus:
        yield item
    elif layout := item.layout():
        yield from _tab_stops(layout)
    else:
        for child in item.children():
            if isinstance(child, QWidget) and not child.isWindow():
                yield from _tab_stops(child)
