"""Keeping the keyboard's focus where the player expects it."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QApplication, QLayout, QScrollArea, QWidget

_LAYOUT_DEPTH = 6


class OwnTabOrder(QWidget):
    """It has no layout to tell the order of its children."""

    def in_tab_order(self) -> list[QWidget]:
        raise NotImplementedError


class TabColumnFirst(QWidget):
    """Within it, Tab runs down all the fields of one kind before it visits the rest."""

    def __init__(self, kind: type[QWidget], layout: QLayout) -> None:
        super().__init__()
        self.kind = kind
        self.setLayout(layout)


def hide(widget: QWidget) -> None:
    """Any focus stays close by. Qt would pass it on, often to the top of the window."""
    focused = QApplication.focusWidget()
    if focused and widget.isAncestorOf(focused) and (parent := widget.parentWidget()):
        parent.setFocus()
    widget.hide()


def enter_holder(root: QWidget) -> bool:
    """If a mere container holds the focus, give it to the nearest field within."""
    holder: QWidget | None = root.focusWidget()
    if holder is None or holder.focusPolicy() != Qt.FocusPolicy.NoFocus:
        return False
    while holder:
        for first in tab_stops(holder):
            if first.isEnabled():
                first.setFocus(Qt.FocusReason.TabFocusReason)
                return True
        holder = holder.parentWidget()
    return False


def order_tabs(root: QWidget) -> None:
    """Make Tab follow the layout. Qt's own order is that of creation, which rows upset."""
    for first, second in pairwise(tab_stops(root)):
        QWidget.setTabOrder(first, second)


def tab_stops(item: QWidget | QLayout) -> Iterator[QWidget]:
    if isinstance(item, QLayout):
        for entry in map(item.itemAt, range(item.count())):
            if entry and (inner := entry.widget() or entry.layout()):
                yield from tab_stops(inner)
    elif not item.isVisible():
        return
    elif item.focusPolicy() & Qt.FocusPolicy.TabFocus:
        yield item
    elif isinstance(item, OwnTabOrder):
        for row in item.in_tab_order():
            yield from tab_stops(row)
    elif layout := item.layout():
        stops = list(tab_stops(layout))
        if isinstance(item, TabColumnFirst):
            kind = item.kind
            stops.sort(key=lambda stop: not isinstance(stop, kind))
        yield from stops
    else:
        for child in item.children():
            if isinstance(child, QWidget) and not child.isWindow():
                yield from tab_stops(child)


def finish_layouts() -> None:
    for _ in range(_LAYOUT_DEPTH):  # each layout tells only its parent that it has changed
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


def scroll_to(field: QWidget, within: QWidget | None = None) -> None:
    finish_layouts()
    for area in (within or field.window()).findChildren(QScrollArea):
        if (content := area.widget()) and content.isAncestorOf(field):
            area.ensureWidgetVisible(field)
